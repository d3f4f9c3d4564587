//! Saving while the process is killed, on a full disk and in a read-only folder. Each test starts a copy of itself to
//! run under those conditions.
#![cfg(target_os = "linux")]

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, thread};

use egui::{Key, Modifiers, PointerButton, vec2};
use rebote::pack::{Source, decode};
use rebote::sim::Rng;
use rebote::store::{
    Home, Progress, Save, SavedPlayer, Score, Scores, Table, Value, setting, write_atomically,
};
use serde_json::json;

use crate::support::studio::{LEVEL, SCRIPT, TestStudio};
use crate::support::window::CHEATS;
use crate::support::{Cli, assert_contains, finished};

const COPY: &str = "REBOTE_TEST_COPY";

/// A command that runs the current test again, through a shell and with `prefix` in front of it.
fn copy_of_this_test(prefix: &str, folder: &Path) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{prefix} \"$@\""), "sh"]).arg(env::current_exe().unwrap());
    command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]).env(COPY, folder);
    command
}

/// Returns true in the copy of the test. In the original, it runs the copy, checks that it passes, and returns false.
fn is_the_copy(prefix: &str) -> bool {
    if env::var_os(COPY).is_none() {
        let folder = tempfile::tempdir().unwrap();
        let output = copy_of_this_test(prefix, folder.path()).env("TMPDIR", folder.path()).output();
        assert_contains(&finished(0, output.unwrap()).0, "1 passed");
    }
    env::var_os(COPY).is_some()
}

fn all_under(folder: &Path) -> Vec<PathBuf> {
    let inner =
        fs::read_dir(folder).into_iter().flatten().flat_map(|entry| all_under(&entry.unwrap().path()));
    inner.chain([folder.to_owned()]).collect()
}

fn drafts_under(folder: &Path) -> usize {
    all_under(folder)
        .iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "draft"))
        .count()
}

fn filler(round: i64) -> Vec<u8> {
    format!("{round} ").repeat(4_000).into()
}

fn store_everything(folder: &Path, round: i64) {
    let (home, mut file_errors) = (Home::at(folder.to_owned()), Vec::new());
    let summary = json!({ "mode": "m", "packs": {}, "players": 1, "turn": 0, "level": 1, "score": round, "time": 0, "marks": [] });
    let players = vec![SavedPlayer { replay: filler(round), snapshot: filler(round) }];
    let mut save = Save { summary: serde_json::from_value(summary).unwrap(), players };
    save.summary.id = "a".to_owned();
    home.write_save(&save).unwrap();
    let score = Score {
        id: round.to_string(),
        table: Table::default(),
        name: String::new(),
        score: round,
        won: false,
        first_level: 1,
        last_level: 1,
        time: 0,
        marks: Default::default(),
    };
    home.put_score(score, Some(&filler(round)), &mut file_errors);
    home.store_setting(decode, "player", "name", Some(&Value::Text(round.to_string())), &mut file_errors);
    home.update(&mut file_errors, |progress: &mut Progress| {
        progress.of_mut("m", &round.to_string()).unlocked = true;
        true
    });
    // The studio's editor and its Keep button write a pack's files like this.
    home.write(&folder.join("pack/levels/a.toml"), &filler(round)).unwrap();
    assert_eq!(file_errors, []);
}

/// Checks that each file is whole, and is from this round or a later one.
fn assert_stored(folder: &Path, round: i64) {
    let (home, mut file_errors) = (Home::at(folder.to_owned()), Vec::new());
    assert_eq!(home.saves(&mut file_errors).len(), 1);
    let Save { summary, players } = home.read_save("a").unwrap();
    assert!(
        summary.score >= round
            && players[0].replay == filler(summary.score)
            && players[0].snapshot == players[0].replay
    );
    let scores = home.read::<Scores>(&mut file_errors);
    let ranked = scores.ranked(&Table::default());
    assert!(ranked[0].score >= round);
    for (place, score) in (0..).zip(&ranked) {
        assert!(
            score.score == ranked[0].score - place
                && fs::read(home.replay_of(&score.id)).unwrap() == filler(score.score)
        );
    }
    assert!(home.settings(decode, &mut file_errors).text(setting::NAME).parse::<i64>().unwrap() >= round);
    let progress = home.read::<Progress>(&mut file_errors);
    assert!((0..=round).all(|round| progress.of("m", &round.to_string()).unlocked));
    let pack = Source::Folder(folder.join("pack")).read().unwrap().contents;
    assert!(pack.len() == 1 && (round..=round + 1).any(|round| *pack["levels/a.toml"] == filler(round)));
    assert_eq!(file_errors, []);
}

#[test]
fn two_hundred_kills_while_saving_lose_nothing_and_leave_no_pile_of_drafts() {
    if let Some(folder) = env::var_os(COPY) {
        let first: i64 = env::var("ROUND").unwrap().parse().unwrap();
        eprintln!("{first}");
        return (first + 1..first + 1_000).for_each(|round| {
            store_everything(folder.as_ref(), round);
            eprintln!("{round}");
        });
    }
    let (cli, mut rng, start) = (Cli::new(), Rng::new(1, "kills"), Instant::now());
    let (folder, mut round, mut kills_in_mid_write) = (cli.0.path(), 0, 0);
    store_everything(folder, round);
    let one_round = start.elapsed();
    for _ in 0..200 {
        let mut command = copy_of_this_test("exec", folder);
        command.env("ROUND", round.to_string()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut copy = command.spawn().unwrap();
        let mut finished_rounds = BufReader::new(copy.stderr.take().unwrap()).lines();
        finished_rounds.next();
        thread::sleep(one_round.min(std::time::Duration::from_millis(20)).mul_f64(rng.between(0.0, 1.5)));
        copy.kill().unwrap();
        copy.wait().unwrap();
        round = finished_rounds.map(|line| line.unwrap().parse().unwrap()).fold(round, i64::max);
        assert_stored(folder, round);
        // Each of the four folders has at most one draft.
        assert!(drafts_under(folder) <= 4);
        kills_in_mid_write += usize::from(drafts_under(folder) > 0);
    }
    println!("{round} rounds were finished, and a draft lay there after {kills_in_mid_write} kills");
    assert!(kills_in_mid_write > 0);
}

/// `obstruct` makes writing under a folder fail, or work again.
fn assert_nothing_is_lost(obstruct: impl Fn(&Path, bool)) {
    let contents = |folder: &Path| {
        all_under(folder)
            .iter()
            .filter_map(|path| Some((fs::read(path).ok()?, path.clone())))
            .filter(|(_, path)| !path.ends_with("filler"))
            .collect::<std::collections::BTreeSet<_>>()
    };
    let cli = Cli::new().with(CHEATS);
    let (home, mut window) = (cli.path("home"), cli.play("arena"));
    window.finish_with(1);
    let mut window = cli.play("arena");
    window.tap("x x");
    window.quit();
    let mut window = cli.title("arena");
    window.choose("Continue");
    let before = contents(&home);
    obstruct(&home, true);
    window.tap("enter x m");
    window.pass(3.1);
    assert_contains(&window.text(), "cannot be saved");
    window.ask_to_quit();
    assert!(!window.quitting);
    window.tap("enter");
    window.finish_with(0);
    assert!(contents(&home) == before);
    obstruct(&home, false);
    window.quit();
    let window = cli.title("arena");
    let scores = window.profile.scores.ranked(window.profile.scores.tables().next().unwrap());
    assert_eq!(scores.iter().map(|score| score.score).collect::<Vec<_>>(), [300, 100]);
    assert!(window.profile.settings.flag(setting::MUTED) && window.profile.saves.is_empty());
    assert!(cli.home().replay_of(&scores[0].id).exists());

    let mut studio = TestStudio::new();
    let (pack, slider) = (studio.cli.path("t"), studio.find("girth") + vec2(150.0, 0.0));
    studio.drag(PointerButton::Primary, &[slider, slider + vec2(40.0, 0.0), slider + vec2(170.0, 0.0)]);
    let before = contents(&pack);
    obstruct(&pack, true);
    studio.click("Keep");
    assert_contains(&studio.live.problems()[0].to_string(), "init.lua:10: cannot be written");
    studio.click("Level/Ice");
    studio.drag(PointerButton::Primary, &[studio.cell(1, 2)]);
    studio.key(Modifiers::COMMAND, Key::S);
    assert_contains(&studio.live.problems()[0].to_string(), "one.toml: cannot be written");
    assert!(contents(&pack) == before);
    obstruct(&pack, false);
    studio.key(Modifiers::COMMAND, Key::S);
    studio.click("Tune/Keep");
    assert_eq!(studio.read("levels/one.toml"), LEVEL.replace("1i....", "1ii..."));
    assert_eq!(studio.read("scripts/init.lua"), SCRIPT.replace(", 100 ,", ", 400 ,"));
}

#[test]
fn a_write_that_runs_out_of_room_loses_nothing() {
    if is_the_copy("trap '' XFSZ; exec") {
        assert_nothing_is_lost(|_, on| {
            let limit = if on { "--fsize=64:" } else { "--fsize=unlimited:" };
            let pid = format!("--pid={}", std::process::id());
            finished(0, Command::new("prlimit").args([limit, &pid]).output().unwrap());
        });
    }
}

#[test]
#[ignore = "it fills the disk that TMPDIR is on, which must be of 32 MB or less"]
fn a_full_disk_loses_nothing() {
    assert_nothing_is_lost(|folder, on| {
        let filler = folder.join("filler");
        if on {
            let full = File::create(filler).unwrap().write_all(&vec![1; 33 << 20]);
            assert_eq!(full.unwrap_err().kind(), ErrorKind::StorageFull);
        } else {
            fs::remove_file(filler).unwrap();
        }
    });
}

/// A shell prefix under which file permissions apply. Root has to give up its right to write anywhere.
fn bound_by_permissions() -> &'static str {
    let is_root = fs::metadata("/proc/self").unwrap().uid() == 0;
    if is_root { "exec setpriv --bounding-set=-dac_override --inh-caps=-dac_override" } else { "exec" }
}

fn make_read_only(folder: &Path, on: bool) {
    for folder in all_under(folder).iter().filter(|path| path.is_dir()) {
        fs::set_permissions(folder, Permissions::from_mode(if on { 0o555 } else { 0o755 })).unwrap();
    }
}

#[test]
fn a_read_only_folder_loses_nothing() {
    if is_the_copy(bound_by_permissions()) {
        assert_nothing_is_lost(make_read_only);

        let mut studio = TestStudio::new();
        studio.click("Level/Ice");
        studio.drag(PointerButton::Primary, &[studio.cell(1, 2)]);
        make_read_only(&studio.cli.path("t"), true);
        studio.live.close().unwrap();
        make_read_only(&studio.cli.path("t"), false);
        let rescued = fs::read_to_string(env::temp_dir().join("levels-one.unsaved-1.toml~"));
        assert_eq!(rescued.unwrap(), LEVEL.replace("1i....", "1ii..."));
    }
}

#[test]
fn a_file_keeps_its_permissions_and_a_read_only_one_is_not_replaced() {
    let cli = Cli::new();
    for (mode, expected) in [(0o600, "new"), (0o775, "new"), (0o444, "old")] {
        let path = cli.path(&mode.to_string());
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
        assert_eq!(write_atomically(&path, b"new").is_ok(), expected == "new");
        assert_eq!(
            (fs::read_to_string(&path).unwrap().as_str(), path.metadata().unwrap().mode() & 0o777),
            (expected, mode)
        );
    }
}

#[test]
fn an_abandoned_draft_is_removed_and_one_that_is_being_written_is_not() {
    let cli = Cli::new();
    let [abandoned, in_use] = [".rebote-a.draft", ".rebote-b.draft"].map(|name| cli.path(name));
    let (_, writer) = (File::create(&abandoned).unwrap(), File::create(&in_use).unwrap());
    writer.lock().unwrap();
    write_atomically(&cli.path("a"), b"a").unwrap();
    assert!(!abandoned.exists() && in_use.exists());
}
