//! An edit to the level in play gives it all that it would have had from its start.

use rebote::pack::{Files, Source};
use rebote::session::{Playback, Replay, Session, Verdict};
use rebote::sim::Input;

use crate::level_sets::loose;
use crate::support::{LAUNCH, base, edited, run, start, wait};

const LEGEND: &str = "[legend]\nm = 'moving'\nM = 'moving_steel'\no = 'orbiting'\nO = 'orbiting_steel'\nh = 'hub'\n\
    p = 'portal_a'\ns = 'shutter_a'\nS = 'shutter_b'\ng = 'gate_a'\nP = 'growing'\nB = 'furnace_lair'\nN = 'nautilus_lair'";

/// `base`, and a level with these rows below one plain brick.
fn level(rows: &str, data: &str) -> [Files; 2] {
    [base(), loose("a.toml", format!("left = 16\nbricks = '''\n1\n{rows}'''\n{LEGEND}\n[data]\n{data}"))]
}

fn playing(rows: &str, data: &str) -> Session {
    start(&level(rows, data), "campaign")
}

/// Each actor's kind, place, size and velocity, and each brick's kind and cell.
fn things(session: &Session) -> Vec<String> {
    let world = session.world();
    let actors =
        world.actors.iter().map(|it| format!("{} {} {} {}", it.kind.id, it.position, it.size, it.velocity));
    let kinds = world.bricks.kinds();
    let bricks = world
        .bricks
        .all()
        .iter()
        .map(|it| format!("{} {} {}", kinds[it.kind as usize].id, it.column, it.row));
    let mut things: Vec<_> = actors.chain(bricks).collect();
    things.sort();
    things
}

fn count(session: &Session, kind: &str) -> usize {
    things(session).iter().filter(|thing| thing.starts_with(&format!("base:{kind} "))).count()
}

fn lua(session: &mut Session, code: &str) -> String {
    session.obey(&rebote::session::Command::Lua(code.to_owned())).unwrap()
}

#[test]
fn an_edited_level_goes_on_like_one_that_started_so() {
    let versions = [
        ("", ""),
        ("..m\n....MM\n.p...p\n......o.h.O\nsS", ""),
        ("..m\n....MM\n.p...p\n......o.h.O\nsS", "speed = 2\nbeat = 1.5"),
        (".\n...m..m\n....MMM\n.p....p\n......o..hO\nSs", ""),
        (".\n.\n.....B", ""),
        (".\n.\n.......B", ""),
        (".\n.\n.......N", ""),
        ("", ""),
    ];
    let mut reloaded = playing("1", "");
    for (rows, data) in versions {
        reloaded.reload(&level(rows, data)).unwrap();
        let mut fresh = playing(rows, data);
        for session in [&mut reloaded, &mut fresh] {
            wait(session, 200);
        }
        assert_eq!(things(&reloaded), things(&fresh), "{rows} {data}");
    }
}

#[test]
fn what_was_broken_stays_broken_and_a_boss_keeps_its_fight() {
    let mut session = playing("m..m\n.o.h\n.....B", "");
    wait(&mut session, 30);
    lua(
        &mut session,
        "ctx:destroy_actor(ctx:all_actors('moving_brick')[1].id) ctx:break_brick(ctx:all_bricks('hub')[1].id)",
    );
    let boss = |session: &mut Session| lua(session, "ctx:all_actors('furnace')[1].id");
    let first_boss = boss(&mut session);
    session.reload(&level("m..m\n.o.h\n.....B...1", "")).unwrap();
    assert_eq!(
        (count(&session, "moving_brick"), count(&session, "hub"), boss(&mut session)),
        (1, 0, first_boss.clone())
    );
    assert_eq!(lua(&mut session, "ctx:all_actors('orbiting_brick')[1].vy ~= 0"), "true");
    session.reload(&level("m..m\n.o.h\n.....B...1", "toughness = 2")).unwrap();
    assert_ne!(boss(&mut session), first_boss);
}

#[test]
fn pods_gates_and_a_levels_data_take_effect_at_once() {
    let mut session = playing("", "");
    lua(&mut session, "ctx:set_modifier('ball_speed', { mul = 0.02 })");
    run(&mut session, 2, LAUNCH);
    let data = "enemy = 'jelly'\nenemy_every = 1\ndarkness = 0.5\npar = 90";
    session.reload(&level("....P....g", data)).unwrap();
    wait(&mut session, 7 * 120);
    assert!(count(&session, "sprout") > 0 && count(&session, "jelly") > 0, "{:?}", things(&session));
    assert_eq!((count(&session, "gate_a"), session.game().stats().darkness), (0, 0.5));
    let has_clock =
        |session: &Session| session.world().hud.iter().any(|item| item.label.contains("hud-clock"));
    assert!(has_clock(&session));

    session.reload(&level("....P....g", "")).unwrap();
    lua(&mut session, "for _, jelly in ipairs(ctx:all_actors('jelly')) do ctx:remove(jelly.id) end");
    wait(&mut session, 3 * 120);
    assert_eq!(
        (count(&session, "jelly"), session.game().stats().darkness, has_clock(&session)),
        (0, 0.0, false)
    );
}

#[test]
fn a_replay_of_such_an_edit_verifies() {
    let (before, after) = (level("", ""), level("..m\n.p...p", ""));
    let mut session = start(&before, "campaign");
    let mut replay = Replay::record(&session, &before);
    for tick in 0..60 {
        if tick == 30 {
            session.reload(&after).unwrap();
            replay.add_packs(&session, &after);
        }
        replay.step(&mut session, &Input::NONE);
    }
    replay.catch_up(&session);
    let (mut playback, mut rerun) = Playback::start(replay).unwrap();
    assert_eq!((playback.finish(&mut rerun), count(&rerun, "moving_brick")), (Verdict::Verified, 1));
}

#[test]
fn bricks_that_are_added_in_diario_hide_the_capsules_that_have_not_fallen() {
    let wall = |row: &str, rows| [base(), loose("a.js", format!("[{{ bricks: {:?} }}]", vec![row; rows]))];
    let break_wall = |session: &mut Session| {
        lua(session, "for _, it in ipairs(ctx:all_bricks('diario_one_hit')) do ctx:break_brick(it.id) end");
        session.world().capsules.len()
    };
    let mut session = start(&wall("3", 1), "diario");
    session.reload(&wall("311111111111111", 5)).unwrap();
    let fallen = break_wall(&mut session);
    assert!(fallen >= 4, "{fallen}");
    session.reload(&wall("311111111111111", 12)).unwrap();
    assert!((fallen..=8).contains(&break_wall(&mut session)));
}

#[test]
fn the_swarm_example_starts_its_wave_again_only_when_that_is_redrawn() {
    let swarm =
        Source::at(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/packs/swarm").as_ref()).read().unwrap();
    let mut session = start(&[base(), swarm.clone()], "swarm:invasion");
    lua(&mut session, "ctx:remove(ctx:all_actors('swarm:moth')[1].id)");
    for (from, to, insects, has_queen) in [
        ("Scouts", "Spies", 18, false),
        ("...mmmmm...", "...mmQmm...", 19, true),
        ("...mmmmm...", "m", 15, false),
    ] {
        session.reload(&[base(), edited(&swarm, "levels/scouts.toml", from, to)]).unwrap();
        wait(&mut session, 2);
        let shows_health = session.world().hud.iter().any(|item| item.label.contains("hud-queen"));
        assert_eq!((session.world().actors.len(), shows_health), (insects, has_queen), "{to}");
    }
}
