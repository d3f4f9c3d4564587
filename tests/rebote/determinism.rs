use std::io::{Read, Write};
use std::path::Path;

use glam::UVec2;
use rebote::app::{Driver, Stage};
use rebote::session::{Bot, Playback, Replay, Session, Skill, Snapshot, Verdict};
use rebote::sim::Rng;
use rebote::ui::Status;
use serde_json::{Value, json};

use crate::support::{Cli, ROOT, assert_contains, base, edited, pack, start, write_files};

/// A script that uses everything that differs from process to process in standard Lua.
const UNRULY: &str = "
game.rule('unruly', {
  state = { bag = { apple = 1, pear = 2, fig = 3, plum = 4, lime = 5 }, best = math.huge },
  timers = { tock = function(ctx, note) ctx:add_score(note.worth) end },
  on = { brick_broken = function(ctx, event)
    local state, order = ctx.state, {}
    for name, count in pairs(state.bag) do order[#order + 1] = { name = name, rank = count % 2 } end
    table.sort(order, function(a, b) return a.rank < b.rank end)
    state.bag[order[1].name] = state.bag[order[1].name] + ctx:random(3)
    state.alias, state.loop = state.alias or state.bag, state
    state.alias.fig = state.alias.fig + #tostring(order) + #next(state.bag)
    event.points = event.points + state.bag.fig + math.sin(event.x) * 100
    ctx:after(2, 'tock', { worth = #order[1].name })
  end },
})";

fn unruly() -> [rebote::pack::Files; 2] {
    [base(), pack("t", &[("scripts/init.lua", UNRULY)])]
}

#[test]
fn two_processes_agree_and_another_seed_does_not() {
    let cli = Cli::new();
    write_files(&cli.path("t"), &unruly()[1]);
    let games = cli.json(0, "sim --pack t --seed 5 --games 2 --ticks 20000 --json");
    assert_eq!(games, cli.json(0, "sim --pack t --seed 5 --games 2 --ticks 20000 --json"));
    assert_eq!(games[1], cli.json(0, "sim --pack t --seed 6 --ticks 20000 --json")[0]);
    // The seed is part of the hash, so only the play itself can show that another seed makes another game.
    assert_ne!(games[0]["score"], games[1]["score"]);
}

#[test]
fn the_hash_is_the_same_on_any_number_of_threads() {
    let cli = Cli::new();
    let script =
        "game.rule('r', { modifiers = { rebound_jitter = { add = 10 } }, on = { level_started = function(ctx)
        for i = 1, 30000 do ctx:spawn_ball{ x = 20 + i % 760, y = 300 + i % 200, angle = i * 7 } end end } })
        game.patch('no_flat_rallies', { disabled = true }) game.patch('one_hit', { hits = 100000 })";
    write_files(&cli.path("t"), &pack("t", &[("scripts/init.lua", script)]));
    let lines = ["1", "2", "7"].map(|threads| {
        crate::support::finished(
            0,
            cli.command("sim --pack t --bot idle --ticks 120 --json")
                .env("RAYON_NUM_THREADS", threads)
                .output()
                .unwrap(),
        )
        .0
    });
    assert!(lines[0] == lines[1] && lines[1] == lines[2], "{lines:?}");
    let balls = lines[0].parse::<Value>().unwrap()["balls"].as_u64().unwrap();
    assert!((10_000..29_000).contains(&balls), "{balls}");
}

#[test]
fn the_hash_is_the_same_at_any_frame_rate() {
    // A perfect smash is shown in slow motion, which would put the ticks behind the clock.
    let script = "game.patch('ability', { disabled = true }) game.patch('pull', { disabled = true })";
    let packs = [base(), pack("t", &[("scripts/init.lua", script)])];
    let mut reference = (start(&packs, "campaign"), Bot::new(Skill::Casual, 1));
    let hashes: Vec<_> = (0..2_500)
        .map(|_| {
            let (hash, input) = (reference.0.hash(), reference.1.input(&reference.0.game()));
            reference.0.step(&input);
            hash
        })
        .collect();
    let status = Status::QUIET;
    let mut uneven = Rng::new(1, "frames");
    for rate in [Some(30.0), Some(60.0), Some(144.0), Some(1000.0), None] {
        let mut stage = Stage::new(start(&packs, "campaign"), Driver::Bot(Bot::new(Skill::Casual, 1).into()));
        let mut elapsed = 0.0;
        while elapsed < 20.0 {
            let seconds = rate.map_or_else(|| uneven.between(0.0, 0.09), |rate| 1.0 / rate);
            elapsed += seconds;
            stage.advance(seconds, 1.0, |_| rebote::sim::Input::NONE);
            stage.frame(UVec2::new(640, 480), &status);
        }
        let tick = stage.session.world().tick;
        assert!((tick as f64 - elapsed * 120.0).abs() <= 1.001, "{rate:?}: tick {tick} after {elapsed} s");
        assert_eq!(stage.session.hash(), hashes[tick as usize], "{rate:?}");
    }
}

#[test]
fn a_long_frame_slows_the_game_instead_of_skipping_it() {
    let mut stage = Stage::new(start(&[base()], "campaign"), Driver::Person);
    stage.advance(3600.0, 1.0, |_| rebote::sim::Input::NONE);
    assert_eq!(stage.session.world().tick, 12);
}

#[test]
fn a_restored_game_runs_on_exactly_like_the_original() {
    let (mut straight, mut bot) = (start(&unruly(), "campaign"), Bot::new(Skill::Expert, 1));
    let mut restored: Option<Session> = None;
    for tick in 0..6_000 {
        if tick % 500 == 250 {
            let snapshot: Snapshot =
                serde_json::from_str(&serde_json::to_string(&straight.snapshot().unwrap()).unwrap()).unwrap();
            restored.insert(start(&unruly(), "campaign")).restore(snapshot).unwrap();
        }
        let input = bot.input(&straight.game());
        straight.step(&input);
        if let Some(restored) = &mut restored {
            restored.step(&input);
            assert_eq!(restored.hash(), straight.hash(), "tick {tick}");
        }
    }
    assert!(straight.problems().is_empty() && straight.world().score > 1000);
}

#[test]
fn a_recorded_game_verifies_without_its_packs() {
    let cli = Cli::new();
    write_files(&cli.path("t"), &unruly()[1]);
    let played = cli.json(
        0,
        "sim --pack t --bot casual --set difficulty=hard --level 2 --ticks 9000 --record game.replay --json",
    );
    std::fs::remove_dir_all(cli.path("t")).unwrap();
    assert_eq!(cli.json(0, "replay game.replay --verify --json"), played);
}

#[test]
fn a_game_with_a_live_edit_verifies() {
    let (cli, packs) = (Cli::new(), [base()]);
    let (mut session, mut bot) = (start(&packs, "campaign"), Bot::new(Skill::Expert, 1));
    let mut replay = Replay::record(&session, &packs);
    for tick in 0..3_000 {
        if tick == 1_200 {
            let packs = [edited(&packs[0], "scripts/modes/campaign.lua", "390", "700")];
            session.reload(&packs).unwrap();
            replay.add_packs(&session, &packs);
        }
        let input = bot.input(&session.game());
        replay.step(&mut session, &input);
    }
    replay.save(&session, &cli.path("edit.replay")).unwrap();
    let (mut playback, mut rerun) = Playback::start(Replay::open(&cli.path("edit.replay")).unwrap()).unwrap();
    assert_eq!(playback.finish(&mut rerun), Verdict::Verified);
    assert!(rerun.game().stats().ball_speed >= 490.0 && rerun.hash() == session.hash());
}

/// A copy of the checked-in replay with its index changed.
fn tampered(cli: &Cli, change: impl FnOnce(&mut Value)) {
    let mut original = zip::ZipArchive::new(
        std::fs::File::open(Path::new(ROOT).join("tests/fixtures/format-1.replay")).unwrap(),
    )
    .unwrap();
    let (mut copy, mut text) =
        (zip::ZipWriter::new(std::fs::File::create(cli.path("copy.replay")).unwrap()), String::new());
    original.by_name("replay.json").unwrap().read_to_string(&mut text).unwrap();
    let mut index: Value = text.parse().unwrap();
    change(&mut index);
    copy.start_file("replay.json", zip::write::SimpleFileOptions::default()).unwrap();
    copy.write_all(index.to_string().as_bytes()).unwrap();
    (1..original.len()).for_each(|entry| copy.raw_copy_file(original.by_index(entry).unwrap()).unwrap());
    copy.finish().unwrap();
}

/// This pins the simulation: if it fails, play has changed and `SIMULATION_VERSION` must go up.
#[test]
fn the_checked_in_replay_verifies() {
    let cli = Cli::new();
    tampered(&cli, |_| {});
    assert_eq!(cli.json(0, "replay copy.replay --verify --json")[0]["ticks"], 3600);
}

#[test]
fn a_replay_that_was_tampered_with_does_not_verify() {
    let cli = Cli::new();
    tampered(&cli, |index| index["end"]["score"] = json!(999_999));
    assert_contains(
        &cli.expect(1, "replay copy.replay --verify").1,
        "differs from the recording by tick 3600",
    );
    tampered(&cli, |index| index["options"]["seed"] = json!(99));
    assert_contains(
        &cli.expect(1, "replay copy.replay --verify").1,
        "differs from the recording by tick 1200",
    );
}

#[test]
fn under_another_simulation_a_replay_plays_from_its_snapshots_marked_unverified() {
    let (cli, mut recorded) = (Cli::new(), Value::Null);
    tampered(&cli, |index| {
        // A different seed simulates a change to the physics.
        (index["simulation"], index["options"]["seed"]) = (json!(0), json!(99));
        recorded = index["end"].clone();
    });
    let (line, message) = cli.expect(1, "replay copy.replay --verify --json");
    assert_contains(&message, "is unverified");
    assert_eq!(line.parse::<Value>().unwrap(), recorded);
}

#[test]
fn a_damaged_or_newer_replay_is_refused_by_name() {
    let cli = Cli::new();
    tampered(&cli, |index| index["format"] = json!(99));
    assert_contains(&cli.expect(1, "replay copy.replay --verify").1, "a newer Rebote wrote this replay");
    tampered(&cli, |index| index["revisions"] = json!([]));
    assert_contains(&cli.expect(1, "replay copy.replay --verify").1, "damaged");
    let bytes = std::fs::read(cli.path("copy.replay")).unwrap();
    std::fs::write(cli.path("half.replay"), &bytes[..bytes.len() / 2]).unwrap();
    assert_contains(&cli.expect(1, "replay half.replay --verify").1, "half.replay");
}
