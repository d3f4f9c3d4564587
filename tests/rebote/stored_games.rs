//! Saves and replays that earlier releases wrote. No file in `tests/fixtures/format-*` may be changed or taken out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use rebote::session::{Bots, Command, Playback, Replay, Session, Skill, Snapshot, Verdict};
use rebote::ui::Screen;
use serde_json::{Value, json};

use crate::fuzzing::games::unzipped;
use crate::support::{Cli, LAUNCH, ROOT, rule, run, scripted, start, write_files};

/// Each save and player, with the score and the hash that the release which wrote it reached after 600 more ticks of
/// the casual bot.
const GAMES: &[(&str, usize, i64, &str)] = &[
    ("format-1/installed-pack", 1, 1, "e2f46068aa8da7b3"),
    ("format-1/boss", 1, 3660, "ab8432d400e6f078"),
    ("format-1/offer", 1, 2050, "daa871b7606bdb4d"),
    ("format-1/storm", 1, 12365, "b62ae65868fd07ad"),
    ("format-1/lbreakout", 1, 1400, "630ba3bf6439a1a9"),
    ("format-1/turns", 1, 155, "edcbdaa5b9c9458b"),
    ("format-1/turns", 2, 95, "44fb19ce3abb9247"),
    ("format-1/live-edit", 1, 180, "4b2056a0595ed944"),
    ("format-2/drawings", 1, 0, "79e8b8ec3149b365"),
    ("format-2/updated", 1, 5, "9be55e80f891baeb"),
    ("format-2/seats-and-shapes", 1, 110, "36bd7ded437b4e15"),
    ("format-2/look", 1, 0, "644ea9dd6208c9f2"),
    ("format-2/screens", 1, 202, "35018ccc3c20f257"),
    ("format-2/profile", 1, 209393, "1592c7faeab86bf9"),
    ("format-2/materials", 1, 7, "a636ff373ff521bc"),
];

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(ROOT).join(format!("tests/fixtures/{name}.save"))).unwrap()
}

/// A player's replay and the JSON of their snapshot.
fn stored_game(name: &str, player: usize) -> (Replay, Vec<u8>) {
    let mut entries: BTreeMap<_, _> = unzipped(&fixture(name)).into_iter().collect();
    let mut part = |extension| entries.remove(&format!("player-{player}.{extension}")).unwrap();
    (Replay::from_bytes(&part("replay"), Path::new(name)).unwrap(), part("json"))
}

fn migrated(snapshot: &[u8]) -> Value {
    serde_json::to_string(&Snapshot::from_json(snapshot).unwrap()).unwrap().parse().unwrap()
}

#[track_caller]
fn verified(replay: Replay) -> Session {
    let (mut playback, mut session) = Playback::start(replay).unwrap();
    assert_eq!(playback.finish(&mut session), Verdict::Verified);
    session
}

#[test]
fn every_old_game_verifies_and_its_snapshot_plays_on_as_it_did_then() {
    for &(name, player, score, hash) in GAMES {
        let (replay, snapshot) = stored_game(name, player);
        let end = replay.end.hash.clone();
        // Writing it in today's format and reading that back must lose nothing either.
        let mut session = verified(Replay::from_bytes(&replay.to_bytes().unwrap(), Path::new(name)).unwrap());
        session.restore(Snapshot::from_json(migrated(&snapshot).to_string().as_bytes()).unwrap()).unwrap();
        assert_eq!(session.report().hash, end, "{name}");

        let mut bots = Bots::new(Skill::Casual, 1);
        for _ in 0..600 {
            let inputs = bots.inputs(&mut session);
            session.step_seats(&inputs);
        }
        let report = session.report();
        assert_eq!((report.score, report.hash.as_str()), (score, hash), "{name}");
    }
}

#[test]
fn every_old_save_continues_in_the_window_and_its_replay_still_verifies() {
    for &(name, ..) in GAMES.iter().filter(|(_, player, ..)| *player == 1) {
        let cli = Cli::new();
        cli.home().write(&cli.home().save_path("old"), &fixture(name)).unwrap();
        let summary = cli.home().saves(&mut Vec::new()).remove(0);
        let (replay, _) = stored_game(name, summary.turn + 1);
        // The pack `unused` was on as well, but took no part.
        for pack in replay.last_packs().iter().filter(|pack| ["sampler", "t"].contains(&&*pack.origin)) {
            write_files(&cli.home().packs().join(&pack.origin), pack);
        }

        let mut window = cli.title(&summary.mode);
        window.choose("Continue");
        let screen = if replay.seat_count() > 1 { Screen::Join } else { Screen::Pause };
        assert_eq!((window.screen(), window.score()), (screen, summary.score), "{name}");
        assert_eq!(window.stage.session.world().tick, replay.end.ticks);
        if screen == Screen::Join {
            // One press takes the free seat, and the next goes on with the game.
            window.tap("space space");
        }
        window.let_a_bot_play(Skill::Expert, 1_300, false);
        assert!(window.stage.session.world().tick > replay.end.ticks, "{name}");
        let stage = &mut window.stage;
        verified(stage.recording.as_mut().unwrap().catch_up(&stage.session).clone());
    }
}

#[test]
fn a_campaign_and_a_gauntlet_from_release_1_play_on_under_todays_rules() {
    for name in ["format-1/boss", "format-1/offer"] {
        let cli = Cli::new();
        cli.home().write(&cli.home().save_path("old"), &fixture(name)).unwrap();
        let summary = cli.home().saves(&mut Vec::new()).remove(0);
        let mut window = cli.title(&summary.mode);
        window.choose("Continue");
        let session = &mut window.stage.session;
        let mut bots = Bots::new(Skill::Expert, 1);
        // This goes past a fork of the Gauntlet's route.
        let last = summary.level + 4;
        for tick in 0..20_000 {
            if session.world().level >= last {
                break;
            }
            if tick % 120 == 119 && session.world().offers.is_empty() {
                session.obey(&Command::Lua("ctx:clear_level()".to_owned())).unwrap();
            }
            let inputs = bots.inputs(session);
            session.step_seats(&inputs);
        }
        assert_eq!(session.problems(), [], "{name}");
        assert_eq!(session.world().level, last, "{name}");
        assert!(session.game().rules.mode("base:boss_rush").is_some(), "{name}");
    }
}

#[test]
fn an_old_replay_loses_its_local_paths() {
    let (replay, _) = stored_game("format-1/installed-pack", 1);
    let origins: Vec<_> = replay.last_packs().into_iter().map(|pack| pack.origin).collect();
    assert_eq!(origins, ["base", "sampler", "unused"]);
    assert!(replay.end.errors[0].starts_with("sampler/scripts/init.lua:"), "{:?}", replay.end.errors);
}

/// Calls `visit` with each value that is not a list or an object: its JSON pointer, and its path without positions.
fn for_each_leaf(value: &Value, pointer: &str, path: &str, visit: &mut impl FnMut(&str, &str, &Value)) {
    match value {
        Value::Object(fields) if !fields.is_empty() => fields.iter().for_each(|(key, inner)| {
            let escaped = key.replace('~', "~0").replace('/', "~1");
            for_each_leaf(inner, &format!("{pointer}/{escaped}"), &format!("{path}.{key}"), visit)
        }),
        Value::Array(items) if !items.is_empty() => items.iter().enumerate().for_each(|(position, inner)| {
            for_each_leaf(inner, &format!("{pointer}/{position}"), path, visit)
        }),
        leaf => visit(pointer, path, leaf),
    }
}

/// A field that the world gains is empty in the old fixtures, and so fails here until a new one has a value for it.
#[test]
fn the_fixtures_of_todays_format_have_a_value_for_every_stored_field() {
    let (mut empty, mut filled) = (BTreeSet::new(), BTreeSet::new());
    let folder = format!("format-{}/", migrated(&stored_game("format-1/boss", 1).1)["format"]);
    for &(name, player, ..) in GAMES.iter().filter(|(name, ..)| name.starts_with(&folder)) {
        for_each_leaf(&migrated(&stored_game(name, player).1), "", "", &mut |_, path, leaf| {
            let is_empty = [json!(null), json!([]), json!({}), json!(""), json!(false), json!(0), json!(0.0)];
            if is_empty.contains(leaf) { &mut empty } else { &mut filled }.insert(path.to_owned());
        });
    }
    empty.retain(|path| !filled.iter().any(|other| other == path || other.starts_with(&format!("{path}."))));
    // The outermost table of some data is always at position 0.
    empty.retain(|path| !path.ends_with(".root.table"));
    // A game that has a winner is not saved. The others cannot be in one game with a shared score and a seat that is out.
    let expected = [".world.seats.others.score", ".world.seats.shared_lives", ".world.seats.winner"];
    assert_eq!(Vec::from_iter(empty), expected);
    assert!(filled.len() > 150, "{}", filled.len());
}

/// The test above cannot see a field that is left out while it is empty, so this one looks for their names.
#[test]
fn the_fixtures_have_every_field_that_can_be_left_out() {
    let mut stored = String::new();
    for &(name, player, ..) in GAMES.iter().filter(|(name, ..)| !name.starts_with("format-1/")) {
        let (replay, snapshot) = stored_game(name, player);
        let entries = unzipped(&replay.to_bytes().unwrap());
        let index = entries.into_iter().find(|(entry, _)| entry == "replay.json").unwrap().1;
        stored.extend([index, snapshot].map(|json| String::from_utf8(json).unwrap()));
    }
    let mut optional = BTreeSet::new();
    for file in fs::read_dir(Path::new(ROOT).join("src/session/format")).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap_or_default();
        let fields = source.split("skip_serializing_if =").skip(1).filter_map(|rest| rest.lines().nth(1));
        optional
            .extend(fields.filter_map(|field| Some(field.split_once(':')?.0.rsplit(' ').next()?.to_owned())));
    }
    assert!(optional.len() > 30, "{optional:?}");
    optional.retain(|field| !stored.contains(&format!("\"{field}\":")));
    assert_eq!(optional, BTreeSet::new());
}

/// The paths in a stored game's world at which a change leaves the hash as it is, apart from the HUD, the look and the
/// ending.
fn outside_the_hash(name: &str) -> String {
    let (mut replay, snapshot) = stored_game(name, 1);
    let mut session = replay.resume(Snapshot::from_json(&snapshot).unwrap()).unwrap();
    let (original, hash) = (migrated(&snapshot), session.hash());
    let (mut covered, mut left_out) = (0, BTreeSet::new());
    for_each_leaf(&original["world"], "/world", "", &mut |pointer, path, leaf| {
        let other = match leaf {
            Value::Bool(flag) => json!(!flag),
            Value::Number(number) if number.is_f64() => json!(number.as_f64().unwrap() + 0.004),
            Value::Number(number) => json!(number.as_i128().unwrap() ^ 1),
            Value::String(text) if text.starts_with('#') => json!("#123456"),
            _ => json!("other"),
        };
        let mut changed = original.clone();
        *changed.pointer_mut(pointer).unwrap() = other;
        // Some changes give a world that no game could have, and that is refused.
        if let Ok(snapshot) = Snapshot::from_json(changed.to_string().as_bytes()) {
            session.restore(snapshot).unwrap();
            match session.hash() == hash {
                true => drop(left_out.insert(path.to_owned())),
                false => covered += 1,
            }
        }
    });
    left_out.retain(|path| ![".hud.", ".look.", ".ending."].iter().any(|part| path.starts_with(part)));
    assert!(covered > 250, "{covered}");

    session.restore(Snapshot::from_json(&snapshot).unwrap()).unwrap();
    session.edit_world(|world| (world.hud, world.look) = Default::default());
    assert_eq!(session.hash(), hash);
    Vec::from_iter(left_out).join(" ")
}

/// The list is the one in `docs/formats.md`.
#[test]
fn the_hash_covers_all_but_what_is_only_shown() {
    let expected = ".music .offers.cards.color .offers.cards.glyph .offers.cards.name .offers.cards.text \
        .offers.title .plan.author .plan.description .plan.name";
    assert_eq!(outside_the_hash("format-1/installed-pack"), expected);
}

#[test]
fn the_hash_covers_seats_and_shapes() {
    // A free brick's column and row are worked out again from its place. `entry` only says where a brick is written.
    let expected = ".bricks.bricks.column .bricks.bricks.row .music .offers.cards.glyph .offers.cards.name \
        .offers.cards.text .offers.title .plan.author .plan.description .plan.groups.bricks.entry .plan.name .seats.colors.1";
    assert_eq!(outside_the_hash("format-2/seats-and-shapes"), expected);
}

#[test]
fn a_snapshot_from_a_later_release_is_refused_as_that() {
    let mut snapshot = migrated(&stored_game("format-1/boss", 1).1);
    snapshot["format"] = json!(99);
    let refusal = Snapshot::from_json(snapshot.to_string().as_bytes()).unwrap_err();
    assert!(refusal.starts_with("a newer Rebote wrote this snapshot (format 99"), "{refusal}");
}

#[test]
fn a_game_of_seats_and_shapes_goes_on_alike_from_each_snapshot() {
    let (mut replay, snapshot) = stored_game("format-2/seats-and-shapes", 1);
    let [mut straight, mut restored] =
        [(); 2].map(|()| replay.resume(Snapshot::from_json(&snapshot).unwrap()).unwrap());
    let mut bots = Bots::new(Skill::Casual, 2);
    for tick in 0..900 {
        if tick % 7 == 0 {
            let stored = serde_json::to_vec(&restored.snapshot().unwrap()).unwrap();
            restored.restore(Snapshot::from_json(&stored).unwrap()).unwrap();
        }
        let inputs = bots.inputs(&mut straight);
        straight.step_seats(&inputs);
        restored.step_seats(&inputs);
        assert_eq!(restored.hash(), straight.hash(), "{tick} ticks on");
    }
    assert_eq!(straight.problems(), []);
    assert!(straight.world().tick > replay.end.ticks + 600);
}

#[test]
fn a_snapshot_whose_outline_is_outside_its_field_is_refused() {
    let mut snapshot = migrated(&stored_game("format-2/seats-and-shapes", 1).1);
    snapshot["world"]["outline"]["shape"] = json!({ "polygon": [[0, 0], [8000, 0], [0, 8000]] });
    let refusal = Snapshot::from_json(snapshot.to_string().as_bytes()).unwrap_err();
    assert!(refusal.contains("outline"), "{refusal}");
}

/// A script may copy a whole table into its state, which is hashed, so one more field would spoil its replays.
#[test]
fn under_release_1s_base_events_and_shots_have_only_the_fields_that_they_had() {
    let note_keys = "local function note(ctx, label, fields)
        local keys = {}
        for key in pairs(fields) do keys[#keys + 1] = key end
        ctx:hud(label, table.concat(keys, ' '))
    end\n";
    let handlers = "ball_launched = function(ctx)
            ctx:fire({ x = 700, y = 500 })
            note(ctx, 'shot', ctx:all_shots()[1])
        end,
        wall_hit = function(ctx, event) note(ctx, 'hit', event) end";
    let mut packs = scripted(&format!("{note_keys}{}", rule(handlers)));
    let keys = |packs: &[_]| {
        let mut session = start(packs, "t:arena");
        run(&mut session, 300, LAUNCH);
        Vec::from_iter(session.world().hud.iter().map(|item| item.text.clone()))
    };
    assert_eq!(
        keys(&packs),
        ["angle hostile id speed x y", "ball normal pitch points seat shake side sparks x y"]
    );
    packs[0] = stored_game("format-1/boss", 1).0.last_packs().remove(0);
    assert_eq!(keys(&packs), ["hostile id x y", "ball pitch points shake side sparks x y"]);
}
