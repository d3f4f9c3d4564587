//! Fuzz targets for snapshots, replays and a player's files. Each starts from a valid file and changes its JSON.

use std::cell::RefCell;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use glam::UVec2;
use rebote::app::{Live, Opening, Program};
use rebote::pack::{Files, Source};
use rebote::scene::{DisplayOptions, Scene};
use rebote::session::{Bots, Command, Options, Playback, Replay, Session, Skill, Snapshot};
use rebote::sim::{Input, MAX_SEATS, SeatInput, TICK_SECONDS};
use rebote::store::{Home, Progress, SavedPlayer, Scores};
use rebote::ui::{Screen, Status, compose};
use serde_json::{Value, json};

use super::dice::Dice;
use super::json::mutate;
use super::readers::show;

const SIZE: UVec2 = UVec2::new(1280, 720);

pub fn base() -> Files {
    Source::Embedded.read().unwrap()
}

/// A `base` that loads in a moment. It cannot be drawn, because checking real shaders would take most of each run.
pub fn small_base() -> Files {
    let view = "struct View { background: vec4f } @group(0) @binding(0) var<uniform> view: View;";
    let own = [
        ("pack.toml", "id = 'base'\nversion = '1.0.0'\napi = 1"),
        ("scripts/init.lua", include_str!("_small.lua")),
        ("levels/one.toml", "bricks = ['1221', '1.11']"),
        ("shaders/view.wgsl", view),
        ("shaders/backdrops/plain.wgsl", "fn backdrop(point: vec2f) -> vec3f { return vec3f(); }"),
    ];
    let empty = ["background", "tone", "quads", "particles", "glow", "ground"];
    let empty = empty.map(|name| (format!("shaders/{name}.wgsl"), ""));
    let all = own.map(|(path, text)| (path.to_owned(), text)).into_iter().chain(empty);
    let contents = all.map(|(path, text)| (path, text.as_bytes().into())).collect();
    Files { origin: "base".to_owned(), contents, loose: false }
}

/// Steps with any input at all in some seats and with bots in the others, and turns the game into frames.
pub fn play(session: &mut Session, dice: &mut Dice, ticks: usize) {
    const NUMBERS: [f32; 7] = [0.0, 400.0, -1.0, 1e30, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
    let (mut scene, status) = (
        Scene::default(),
        Status { comfort: DisplayOptions { aim_guide: true, ..DisplayOptions::USUAL }, ..Status::QUIET },
    );
    scene.cut_to(&session.game());
    compose(&session.game(), &scene, 1.0, SIZE, &status);
    let mut any_input = || SeatInput {
        input: Input {
            pointer: dice.one_in(2).then(|| *dice.pick(&NUMBERS)),
            axis: *dice.pick(&NUMBERS),
            launch: !dice.one_in(4),
            actions: *dice.pick(&[0, 1, u64::MAX]),
            card: Some(*dice.pick(&[0, 1, 255])),
        },
        pointer_y: dice.one_in(2).then(|| *dice.pick(&NUMBERS)),
        axis_y: *dice.pick(&NUMBERS),
        analogue: [*dice.pick(&NUMBERS); SeatInput::MAX_ANALOGUE],
    };
    let held: Vec<_> = (0..session.seat_count()).map(|_| any_input()).collect();
    let mut bots = Bots::new(*dice.pick(&[Skill::Expert, Skill::Casual]), 1);
    let people = if dice.one_in(4) { dice.below(held.len()) } else { held.len() };
    // A game with very many balls is allowed to be slow, so it is not stepped.
    for _ in 0..ticks {
        if session.world().balls.len() < 2_000 {
            let mut inputs = bots.inputs(session);
            inputs[..people].copy_from_slice(&held[..people]);
            session.step_seats(&inputs);
            scene.observe(&session.game());
            scene.advance(TICK_SECONDS);
        }
    }
    compose(&session.game(), &scene, 0.5, SIZE, &status);
    show(session.problems().last());
}

/// A game after so many ticks, or at its first offer, with its snapshot.
pub fn moment(packs: &[Files], mode: &str, level: u32, ticks: u64) -> (Session, Value) {
    moment_with_seats(packs, mode, level, ticks, 1)
}

fn moment_with_seats(packs: &[Files], mode: &str, level: u32, ticks: u64, seats: usize) -> (Session, Value) {
    let options = Options { mode: mode.to_owned(), level, ..Options::default() };
    let mut session = Session::start_with_seats(packs, &options, seats).unwrap();
    let mut bots = Bots::new(Skill::Expert, 1);
    while session.world().tick < ticks && session.would_step(&Input::NONE) {
        let inputs = bots.inputs(&mut session);
        session.step_seats(&inputs);
    }
    let snapshot = serde_json::to_value(session.snapshot().unwrap()).unwrap();
    (session, snapshot)
}

pub fn snapshot(bytes: &[u8]) -> bool {
    thread_local! {
        static MOMENTS: RefCell<Vec<(Session, Value)>> = {
            let real = [("campaign", 10, 1_500), ("campaign", 44, 2_000), ("gauntlet", 1, 30_000), ("turtle_plus", 1, 900)];
            let real = real.map(|(mode, level, ticks)| moment(&[base()], mode, level, ticks));
            let small = [1, MAX_SEATS].map(|seats| moment_with_seats(&[small_base()], "campaign", 1, 50, seats));
            RefCell::new(small.into_iter().chain(real).collect())
        };
    }
    MOMENTS.with_borrow_mut(|moments| {
        let mut dice = Dice(bytes);
        // The two small games get over half of the runs.
        let which = dice.below(2 * moments.len());
        let which = if which < moments.len() { which } else { which % 2 };
        let (mut json, session) = (moments[which].1.clone(), &mut moments[which].0);
        mutate(&mut json, &mut dice);
        let accepted = resume(session, &json, &mut dice);
        // Reload, as resuming a save does when its packs have changed. Only the small games load quickly enough.
        if accepted && which < 2 && dice.one_in(4) && session.reload(&[small_base()]).is_ok() {
            play(session, &mut dice, 3);
        }
        accepted
    })
}

pub fn resume(session: &mut Session, snapshot: &Value, dice: &mut Dice) -> bool {
    let read = Snapshot::from_json(snapshot.to_string().as_bytes());
    let restored = read.is_ok_and(|snapshot| session.restore(snapshot).is_ok());
    if restored {
        play(session, dice, 30);
        session.hash();
    }
    restored
}

pub type Entries = Vec<(String, Vec<u8>)>;

pub fn unzipped(bytes: &[u8]) -> Entries {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = zip.len();
    let entry = |index| {
        let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (entry.name().unwrap().into_owned(), bytes)
    };
    (0..count).map(entry).collect()
}

/// A zip that is not compressed, as that is many times quicker to make.
pub fn zipped(entries: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in entries {
        zip.start_file(name.as_ref(), options).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn mutated(json: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut json = serde_json::from_slice(json).unwrap();
    mutate(&mut json, dice);
    json.to_string().into()
}

/// A replay of one seat or of several, with a snapshot, an edit and commands, and the snapshot at its end.
pub fn recording(has_seats: bool) -> (Entries, Vec<u8>) {
    thread_local!(static RECORDINGS: [(Entries, Vec<u8>); 2] = [1, 3].map(record));
    RECORDINGS.with(|recordings| recordings[usize::from(has_seats)].clone())
}

fn record(seats: usize) -> (Entries, Vec<u8>) {
    let packs = [small_base()];
    let mut session = Session::start_with_seats(&packs, &Options::default(), seats).unwrap();
    let mut replay = Replay::record(&session, &packs);
    for tick in 0..1_220 {
        let command = [Command::Jump(1), Command::Grant("boon".to_owned()), Command::Lua("1".to_owned())];
        if let Some(command) = command.get(tick % 1_190).filter(|_| tick > 0) {
            session.obey(command).unwrap();
            replay.add_command(&session, command);
        } else if tick == 1_210 {
            session.reload(&packs).unwrap();
            replay.add_packs(&session, &packs);
        }
        let pointer = Some((tick / 300 * 100) as f32);
        let input = Input { pointer, axis: 0.5, actions: 1, ..Input::NONE };
        let other = SeatInput { input, pointer_y: pointer, axis_y: 0.5, analogue: [0.5, 0.0, 0.0, 0.0] };
        replay.step_seats(&mut session, &[input.into(), other, other]);
    }
    let bytes = replay.catch_up(&session).to_bytes().unwrap();
    (unzipped(&bytes), serde_json::to_vec(&session.snapshot().unwrap()).unwrap())
}

fn mutated_replay(dice: &mut Dice) -> Vec<u8> {
    let mut entries = recording(dice.one_in(2)).0;
    for (_, bytes) in entries.iter_mut().filter(|(name, _)| name.ends_with(".json")) {
        if !dice.one_in(3) {
            *bytes = mutated(bytes, dice);
        }
    }
    if dice.one_in(16) { damaged(zipped(&entries), dice) } else { zipped(&entries) }
}

/// Overwrites a few bytes near the end of a zip, where its directory is.
fn damaged(mut zip: Vec<u8>, dice: &mut Dice) -> Vec<u8> {
    for _ in 0..=dice.below(4) {
        let position = zip.len() - 1 - dice.below(zip.len().min(1_500));
        zip[position] = dice.byte();
    }
    zip
}

pub fn replay(bytes: &[u8]) -> bool {
    let mut dice = Dice(bytes);
    Replay::from_bytes(&mutated_replay(&mut dice), Path::new("a"))
        .is_ok_and(|replay| watch(replay, &mut dice))
}

pub fn watch(replay: Replay, dice: &mut Dice) -> bool {
    drop(replay.last_packs());
    let Ok((mut playback, mut session)) = Playback::start(replay) else { return false };
    // A seek to just before the first snapshot plays ten seconds, so it is rare.
    let last = if dice.one_in(32) { 1_199 } else { *dice.pick(&[1_230, 0, 1_201]) };
    for tick in [2, 1_205, last] {
        let _ = playback.seek(&mut session, tick);
        (0..8).for_each(|_| _ = playback.step(&mut session));
    }
    compose(&session.game(), &Scene::default(), 1.0, SIZE, &Status::QUIET);
    true
}

/// Changes a save, the scores and the progress, and then reads them and plays on.
pub fn home(bytes: &[u8]) -> bool {
    // The game only reads this folder, so one serves every run.
    thread_local! {
        static FOLDER: tempfile::TempDir = {
            let folder = tempfile::tempdir().unwrap();
            small_base().contents.iter().for_each(|(path, bytes)| write(&folder.path().join("base").join(path), bytes));
            folder
        };
    }
    let (mut dice, folder) = (Dice(bytes), FOLDER.with(|folder| folder.path().to_owned()));
    let summary = json!({
        "format": 1, "mode": "base:campaign", "packs": { "base": "Base" }, "players": 1, "turn": 0, "level": 1,
        "score": 5, "time": 0, "marks": [], "levels": null, "scores": [null],
    });
    let scores = json!({ "format": 1, "scores": [{
        "id": "a", "table": { "mode": "base:campaign", "settings": { "base:skill": "low" }, "levels": null },
        "name": "Ana", "score": 9, "won": false, "first_level": 1, "last_level": 2, "time": 0, "marks": ["packs"],
    }] });
    let progress = json!({ "format": 1, "modes": { "base:campaign": { "base:one": { "unlocked": true, "medals": ["base:neat"] } } } });
    let (entries, snapshot) = recording(dice.one_in(4));
    let mut parts = [summary, scores, progress].map(|json| json.to_string().into_bytes()).to_vec();
    parts.extend([snapshot, zipped(&entries)]);
    match dice.below(6) {
        which @ ..4 => parts[which] = mutated(&parts[which], &mut dice),
        4 => parts[4] = mutated_replay(&mut dice),
        _ => {}
    }
    let save =
        zipped(&[("save.json", &parts[0]), ("player-1.json", &parts[3]), ("player-1.replay", &parts[4])]);
    let save = if dice.one_in(8) { damaged(save, &mut dice) } else { save };
    write(&folder.join("saves/a.save"), &save);
    write(&folder.join("scores.json"), &parts[1]);
    write(&folder.join("progress.json"), &parts[2]);
    write(&folder.join("replays/a.replay"), &parts[4]);
    // The menus take many times as long. A hash picks the runs that use them, or the fuzzer would learn to favour those.
    let is_through_menus = BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes).is_multiple_of(8);
    let resume = if is_through_menus { resume_through_menus } else { resume_directly };
    resume(folder, &mut dice)
}

fn resume_directly(folder: PathBuf, dice: &mut Dice) -> bool {
    let (home, mut errors) = (Home::at(folder).read_only(), Vec::new());
    let scores: Scores = home.read(&mut errors);
    scores.tables().for_each(|table| drop(scores.ranked(table)));
    home.read::<Progress>(&mut errors).of("base:campaign", "base:one");
    home.saves(&mut errors);
    let resume = |player: &SavedPlayer| {
        let mut replay = Replay::from_bytes(&player.replay, Path::new("a")).ok()?;
        replay.resume(Snapshot::from_json(&player.snapshot).ok()?).ok()
    };
    let session = home.read_save("a").ok().and_then(|save| resume(save.players.first()?));
    session.map(|mut session| play(&mut session, dice, 4)).is_some()
}

fn resume_through_menus(folder: PathBuf, dice: &mut Dice) -> bool {
    let mut live = Live::new(Program {
        sources: vec![Source::Folder(folder.join("base"))],
        kept_on: Vec::new(),
        options: Options::default(),
        keep_seed: true,
        record: None,
        opening: Opening::Title,
        home: Home::at(folder).read_only(),
        language: None,
        system_language: "en".to_owned(),
    })
    .unwrap();
    let screen = *dice.pick(&[Screen::Levels, Screen::Saves, Screen::Save, Screen::Scores, Screen::Score]);
    let _ = live.prepare_screenshot(screen);
    live.frame(SIZE);
    let _ = live.prepare_screenshot(Screen::Title);
    for key in ["enter", "enter", "space"] {
        live.press(key, SIZE);
        live.release(key);
        live.advance(0.02, SIZE);
    }
    live.frame(SIZE);
    let resumed = live.stage.session.world().tick > 1_220;
    live.close().is_ok() && resumed
}

fn write(path: &Path, bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    // A disk may flush a file that is cut short and written again, which a new one is spared.
    let _ = fs::remove_file(path);
    fs::write(path, bytes).unwrap();
}
