//! Input that is past a limit is refused with a message that names the limit. Within the limits, the work grows
//! no faster than the input.
//! The limits on scripts are in `sandbox.rs`.

use std::fs;
use std::path::Path;

use glam::UVec2;
use rebote::cli::SAMPLES;
use rebote::pack::{LOOSE_LEVELS, Source, decode, zip_up};
use rebote::render::Image;
use rebote::script::Scripts;
use rebote::session::{LEVEL_TIMEOUT, Playback, Replay};
use rebote::store::{Fault, FileError, Progress, Scores};
use serde_json::{Value, json};

use crate::fuzzing::games::{recording, zipped};
use crate::fuzzing::readers::files;
use crate::support::{Cli, assert_contains, base};

/// Runs `work` and returns its result. Fails if it ever holds more than this many megabytes.
#[track_caller]
fn with_memory_limit<T>(megabytes: u64, work: impl FnOnce() -> T) -> T {
    let mut result = None;
    let used = allocation_counter::measure(|| result = Some(work())).bytes_max;
    assert!(used < megabytes << 20, "it took {used} bytes");
    result.unwrap()
}

#[test]
fn a_level_past_a_limit_is_refused_by_name() {
    let mut scripts = Scripts::load(&[base()]).ok().unwrap().0;
    let picture = |x: u32, y: u32| {
        Image { size: UVec2::new(x, y), pixels: vec![[9; 3]; (x * y) as usize] }.to_png().unwrap()
    };
    for (name, bytes, refusal) in [
        ("a.toml", format!("bricks = '{}'", "1".repeat(1025)).into_bytes(), "at most 1024 rows and columns"),
        ("a.toml", format!("bricks = [{}]", "'1',".repeat(1025)).into(), "at most 1024 rows and columns"),
        ("a.toml", format!("bricks = {}", "[".repeat(100_000)).into(), "recurs"),
        ("a.js", "[".repeat(100_000).into(), "lists can nest 32 deep"),
        ("a.js", format!("[{}]", "{bricks:['1']},".repeat(5_001)).into(), "at most 5000 levels"),
        ("set", format!("Version:\n{}", "Level:\n".repeat(5_001)).into(), "at most 5000 levels"),
        ("a.png", picture(1025, 1), "at most 1024 each way"),
        ("a.png", picture(1, 1024), "the field has room for"),
    ] {
        let loose = files(&[(&format!("levels/{name}"), &bytes)], true);
        assert_contains(
            &with_memory_limit(32, || scripts.set_loose_levels(Some(loose))).unwrap_err().message,
            refusal,
        );
    }
}

#[test]
fn a_set_has_a_thousand_warnings_at_most_and_a_level_a_thousand_characters_of_name() {
    let mut scripts = Scripts::load(&[base()]).ok().unwrap().0;
    let grid = "d\n".repeat(18);
    let set = format!("Level:\nA\n{}\nBricks:\n{grid}Bonus:\n{}", "é".repeat(1_001), "?!\n".repeat(50_000));
    with_memory_limit(16, || scripts.set_loose_levels(Some(files(&[("levels/set", set.as_bytes())], true))))
        .unwrap();
    assert_eq!(scripts.rules.set_problems.len(), 1_000);
    assert_eq!(scripts.rules.levels_of(LOOSE_LEVELS)[0].plan.name.chars().count(), 1_000);
}

#[test]
fn a_file_or_a_folder_past_a_limit_is_refused_without_being_read_whole() {
    let cli = Cli::new();
    for (path, refusal) in [
        ("a/pack.toml".to_owned(), "4 MB any other file"),
        ("b/assets/sprites/a.png".to_owned(), "32 MB a picture"),
        (format!("c/levels/{}a.toml", "a/".repeat(16)), "folders nest more than 16 deep"),
    ] {
        fs::create_dir_all(cli.path(&path).parent().unwrap()).unwrap();
        fs::File::create(cli.path(&path)).unwrap().set_len(1 << 30).unwrap();
        let read = with_memory_limit(100, || Source::Folder(cli.path(&path[..1])).read());
        assert_contains(&read.unwrap_err().message, refusal);
    }
}

/// A zip whose first entry says that it unpacks to a gigabyte.
fn zip_bomb(name: &str) -> Vec<u8> {
    let mut zip = zip_up([(name, &b"{}"[..])]).unwrap();
    let directory = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[directory + 24..][..4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    zip
}

#[test]
fn a_players_file_past_its_limit_is_kept_and_the_limit_is_named() {
    let (cli, mut file_errors) = (Cli::new(), Vec::new());
    let home = cli.home();
    home.write(&home.save_path("a"), &zip_bomb("save.json")).unwrap();
    for name in ["settings.toml", "scores.json", "progress.json"] {
        fs::File::create(cli.path("home").join(name)).unwrap().set_len(1 << 30).unwrap();
    }
    with_memory_limit(64, || {
        home.settings(decode, &mut file_errors);
        drop((home.read::<Scores>(&mut file_errors), home.read::<Progress>(&mut file_errors)));
        home.saves(&mut file_errors)
    });
    let limit = |trouble: &FileError| match &trouble.fault {
        Fault::Unreadable(cause) => cause.strip_prefix("it is over the limit of ").map(str::to_owned),
        _ => None,
    };
    assert_eq!(
        file_errors.iter().filter_map(limit).collect::<Vec<_>>(),
        ["128 KB", "16 MB", "16 MB", "512 MB"]
    );
    assert!(cli.path("home/scores.json.damaged-1").exists() && home.save_path("a").exists());
}

fn replay_with(change: impl FnOnce(&mut Value)) -> Result<Replay, String> {
    let mut entries = recording(false).0;
    let mut index = serde_json::from_slice(&entries[0].1).unwrap();
    change(&mut index);
    entries[0].1 = index.to_string().into();
    entries.push(("large".to_owned(), vec![b' '; 3 << 20]));
    let zip = zipped(&entries);
    with_memory_limit(64, || Replay::from_bytes(&zip, Path::new("a"))).map_err(|problem| problem.message)
}

#[test]
fn a_replay_past_a_limit_is_refused_by_name() {
    let pack = |files: usize| {
        let files: serde_json::Map<_, _> =
            (0..files).map(|n| (format!("levels/{n}.toml"), json!("large"))).collect();
        json!({ "origin": "", "loose": false, "files": files })
    };
    for (place, value, refusal) in [
        ("/inputs/0/0", json!(1000 * 3600 * 120), "limit of 1,000 hours"),
        ("/checkpoints/0/tick", json!(u64::MAX), "limit of 1,000 hours"),
        ("/revisions", json!(vec![json!({ "tick": 0, "packs": [] }); 100_001]), "100000 edits"),
        ("/revisions/0/packs", json!(vec![pack(0); 1_001]), "1000 packs"),
        ("/revisions/0/packs/0", pack(33), "96 MB a pack"),
        ("/revisions/0/packs", json!(vec![pack(30); 6]), "more than 512 MB"),
    ] {
        assert_contains(
            &replay_with(|index| *index.pointer_mut(place).unwrap() = value).err().unwrap(),
            refusal,
        );
    }
    let refusal =
        with_memory_limit(1, || Replay::from_bytes(&zip_bomb("replay.json"), Path::new("a"))).err().unwrap();
    assert_contains(&refusal.message, "more than 512 MB");
}

#[test]
fn a_seek_with_no_snapshot_to_go_by_stops_after_twenty_minutes() {
    let replay = replay_with(|index| {
        (index["inputs"], index["checkpoints"]) = (json!([[400_000_000, {}]]), json!([]));
        index["revisions"][1]["command"] = json!({ "lua": "ctx:end_game('lost')" });
        index["revisions"].as_array_mut().unwrap().truncate(2);
    });
    let (mut playback, mut session) = Playback::start(replay.unwrap()).unwrap();
    playback.seek(&mut session, 300_000_000).unwrap();
    assert_eq!(playback.tick(), LEVEL_TIMEOUT);
}

#[test]
fn ten_times_the_input_takes_no_more_than_ten_times_the_memory() {
    for sample in SAMPLES {
        let [usual, large] = [1, 10].map(|times| {
            let folder = tempfile::tempdir().unwrap();
            let mut read = (sample.make)(times, folder.path()).unwrap();
            allocation_counter::measure(|| read().unwrap())
        });
        // A buffer doubles as it grows, so it can be nearly twice what it holds.
        let is_linear = large.count_total <= 11 * usual.count_total
            && large.bytes_total <= 18 * usual.bytes_total
            && large.bytes_max <= 18 * usual.bytes_max;
        assert!(is_linear, "{}: {usual:?}, then {large:?}", sample.name);
    }
}
