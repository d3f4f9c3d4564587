//! A benchmark of how the time to read each kind of input grows with its size.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use cpu_time::ProcessTime;
use serde::Serialize;

use super::{median, rounded};
use crate::app::AppError;
use crate::pack::{Files, MANIFEST, Pack, Source, Translations, decode, zip_up};
use crate::render::Image;
use crate::script::Scripts;
use crate::session::{Options, Replay, Session, Snapshot};
use crate::sim::Input;
use crate::store::{Home, Scores};

type Outcome<T> = Result<T, Box<dyn Error>>;
/// Reads an input that has been made ready.
pub type Reading = Box<dyn FnMut() -> Outcome<()>>;

pub struct Sample {
    pub name: &'static str,
    /// Makes the input at the given multiple of its usual size. Any files go in the given folder, which is
    /// empty.
    pub make: fn(usize, &Path) -> Outcome<Reading>,
}

pub const SAMPLES: &[Sample] = &[
    Sample { name: "level", make: |times, _| levels("a.toml", native_level(200 * times)) },
    Sample { name: "lbreakout", make: |times, _| levels("set", lbreakout_level('.').repeat(25 * times)) },
    Sample {
        name: "damaged set",
        make: |times, _| levels("set", lbreakout_level('\u{a7}').repeat(25 * times)),
    },
    Sample {
        name: "levels.js",
        make: |times, _| levels("levels.js", format!("[{}]", "{bricks:['0110','1221']},".repeat(25 * times))),
    },
    Sample { name: "picture", make: |times, _| levels("a.png", picture(1_000 * times)?) },
    Sample { name: "zip", make: zip },
    Sample { name: "translation", make: translation },
    Sample { name: "settings", make: settings },
    Sample { name: "scores", make: scores },
    Sample { name: "snapshot", make: snapshot },
    Sample { name: "replay", make: replay },
];

#[derive(Serialize)]
pub struct Figures {
    input: &'static str,
    /// The processor time at the usual size, and at ten and a hundred times that.
    ms: Vec<f64>,
}

pub fn run(sample: &Sample) -> Result<Figures, AppError> {
    let time = |times| -> Outcome<f64> {
        let folder = tempfile::tempdir()?;
        let mut read = (sample.make)(times, folder.path())?;
        let mut ms = [0.0; 9];
        for took in &mut ms {
            let start = ProcessTime::now();
            read()?;
            *took = start.elapsed().as_secs_f64() * 1e3;
        }
        Ok(rounded(median(&mut ms), 3))
    };
    let ms = [1, 10, 100].into_iter().map(time).collect::<Outcome<_>>();
    Ok(Figures { input: sample.name, ms: ms.map_err(|error| AppError::Failed(error.to_string()))? })
}

const MANIFEST_TEXT: &str = "id = 'a'\nversion = '1.0.0'\napi = 1";

fn files<const N: usize>(files: [(&str, Vec<u8>); N], loose: bool) -> Files {
    let contents = files.map(|(path, bytes)| (path.to_owned(), bytes.into())).into();
    Files { origin: String::new(), contents, loose }
}

fn levels(name: &str, bytes: impl Into<Vec<u8>>) -> Outcome<Reading> {
    let loose = files([(&format!("levels/{name}"), bytes.into())], true);
    let (mut scripts, _) =
        Scripts::load(&[Source::Embedded.read()?]).map_err(|problems| problems[0].clone())?;
    Ok(Box::new(move || Ok(scripts.set_loose_levels(Some(loose.clone()))?)))
}

fn native_level(bricks: usize) -> String {
    format!("cell = [2, 2]\nbricks = '''\n{}'''", format!("{}\n", "1".repeat(100)).repeat(bricks / 100))
}

fn lbreakout_level(bonus: char) -> String {
    let grid = |symbol: char| format!("{symbol}.............\n").repeat(18);
    format!("Level:\nAn author\nA name\nBricks:\n{}Bonus:\n{}", grid('d'), grid(bonus))
}

fn picture(pixels: usize) -> Outcome<Vec<u8>> {
    let side = pixels.isqrt();
    let pixels = (0..side * side).map(|pixel| [pixel as u8, 90, 200]).collect();
    Ok(Image { size: glam::UVec2::splat(side as u32), pixels }.to_png()?)
}

fn write_file(path: PathBuf, bytes: impl AsRef<[u8]>) -> Outcome<PathBuf> {
    Ok(fs::write(&path, bytes).map(|()| path)?)
}

fn zip(times: usize, folder: &Path) -> Outcome<Reading> {
    let names: Vec<_> = (0..30 * times).map(|n| format!("levels/{n}.toml")).collect();
    let level = native_level(200);
    let entries = names.iter().map(|name| (name.as_str(), level.as_bytes()));
    let path =
        write_file(folder.join("a.zip"), zip_up(entries.chain([(MANIFEST, MANIFEST_TEXT.as_bytes())]))?)?;
    Ok(Box::new(move || Ok(Pack::open(Source::Zip(path.clone()).read()?).map(drop)?)))
}

fn translation(times: usize, _: &Path) -> Outcome<Reading> {
    let text: String = (0..90 * times).map(|n| format!("message-{n} = There are {{ $count }}.\n")).collect();
    let pack =
        Pack::open(files([(MANIFEST, MANIFEST_TEXT.into()), ("assets/locale/en.ftl", text.into())], false))?;
    Ok(Box::new(move || Ok(Translations::default().add(&pack).map(drop)?)))
}

/// Reads one of a player's files, and fails if there is any trouble with it.
fn from_home(folder: &Path, read: fn(&Home, &mut Vec<crate::store::FileError>)) -> Outcome<Reading> {
    let home = Home::at(folder.to_owned()).read_only();
    Ok(Box::new(move || {
        let mut file_errors = Vec::new();
        read(&home, &mut file_errors);
        file_errors.pop().map_or(Ok(()), |file_error| Err(format!("{file_error:?}").into()))
    }))
}

fn settings(times: usize, folder: &Path) -> Outcome<Reading> {
    let lines: String = (0..40 * times).map(|n| format!("'a:option_{n}' = 'on'\n")).collect();
    write_file(folder.join("settings.toml"), format!("[options]\n{lines}"))?;
    from_home(folder, |home, file_errors| drop(home.settings(decode, file_errors)))
}

fn scores(times: usize, folder: &Path) -> Outcome<Reading> {
    let score = |n| {
        serde_json::json!({
            "id": format!("{n}"), "table": { "mode": format!("a:{}", n / 10), "settings": {} }, "name": "Ana",
            "score": n, "won": false, "first_level": 1, "last_level": 1, "time": 0, "marks": [],
        })
    };
    let json = serde_json::json!({ "format": 1, "scores": (0..100 * times).map(score).collect::<Vec<_>>() });
    write_file(folder.join("scores.json"), json.to_string())?;
    from_home(folder, |home, file_errors| drop(home.read::<Scores>(file_errors)))
}

fn game_on(level: String) -> Outcome<(Session, [Files; 2])> {
    let packs = [Source::Embedded.read()?, files([("levels/a.toml", level.into())], true)];
    Ok((Session::start(&packs, &Options::default()).map_err(|error| format!("{error:?}"))?, packs))
}

fn snapshot(times: usize, _: &Path) -> Outcome<Reading> {
    let (mut session, _) = game_on(native_level(200 * times))?;
    let json = serde_json::to_vec(&session.snapshot()?)?;
    Ok(Box::new(move || Ok(session.restore(Snapshot::from_json(&json)?)?)))
}

/// The usual size is ten seconds, with a mouse that moves on every tick.
fn replay(times: usize, _: &Path) -> Outcome<Reading> {
    let (mut session, packs) = game_on(native_level(200))?;
    // The replay leaves out `base`, whose size is the same however long the game is.
    let mut replay = Replay::record(&session, &packs[1..]);
    for tick in 0..1_200 * times {
        replay.step(&mut session, &Input { pointer: Some((tick % 800) as f32), ..Input::NONE });
    }
    let bytes = replay.catch_up(&session).to_bytes()?;
    Ok(Box::new(move || Ok(Replay::from_bytes(&bytes, Path::new("a.replay")).map(drop)?)))
}
