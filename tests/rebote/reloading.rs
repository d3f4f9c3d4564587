//! What a reload keeps, and that it is all or nothing.

use glam::UVec2;
use rebote::app::Change;
use rebote::pack::Files;
use rebote::render::{Gpu, Image, Renderer};
use rebote::session::{Session, Skill};
use rebote::sim::Input;

use crate::support::{
    arena, assert_contains, base, bot_plays, check_in_lua, edited, pack, rule, scripted, start, wait,
};

#[test]
fn reloading_the_same_files_changes_nothing() {
    let mut session = start(&[base()], "campaign");
    for _ in 0..20 {
        bot_plays(&mut session, Skill::Expert, 400);
        let before = session.hash();
        assert_eq!(session.reload(&[base()]), Ok(Vec::new()));
        assert_eq!(session.hash(), before);
    }
}

#[test]
fn an_edited_power_up_acts_at_once_and_keeps_its_time_left() {
    let packs = scripted(&rule("level_started = function(ctx) ctx:grant('wide') ctx:add_score(1) end"));
    let mut session = start(&packs, "arena");
    wait(&mut session, 600);
    let wider = edited(
        &edited(&base(), "scripts/powerups/wide.lua", "1.5", "3"),
        "scripts/powerups/wide.lua",
        "14",
        "99",
    );
    session.reload(&[wider, packs[1].clone()]).unwrap();
    assert_eq!(session.world().paddle.size.x, 300.0);
    wait(&mut session, 14 * 120 - 601);
    assert_eq!(session.world().paddle.size.x, 300.0);
    wait(&mut session, 1);
    assert_eq!((session.world().paddle.size.x, session.world().score), (100.0, 1));
}

#[test]
fn state_is_kept_and_newly_declared_keys_are_added() {
    let version = |state: &str, body: &str| {
        format!(
            "game.rule('r', {{ modes = {{ 'arena' }}, state = {state}, on = {{ tick = function(ctx) local s = ctx.state {body} end }} }})"
        )
    };
    let mut session = arena(&version("{ n = 0, once = true, box = {} }", "s.n = s.n + 1 s.once = nil"));
    wait(&mut session, 5);
    let new = version(
        "{ n = 1000, once = true, box = { extra = 20 }, bonus = 300 }",
        "assert(not s.once) ctx:add_score(s.n + s.box.extra + s.bonus)",
    );
    session.reload(&scripted(&new)).unwrap();
    wait(&mut session, 1);
    assert_eq!(session.world().score, 325);
}

#[test]
fn an_edited_level_keeps_the_damage_of_cells_that_it_left_alone() {
    let version = |hits: u32, level: &str| {
        let script = format!(
            "game.brick('b', {{ hits = {hits}, symbol = 'b' }}) game.mode('arena', {{ closed = true, levels = {{ 'one' }} }}) {}",
            rule(
                "level_started = function(ctx) for column = 1, 3 do ctx:damage_brick(ctx:brick_at(column, 1).id, 4 - column) end end"
            )
        );
        [base(), pack("t", &[("scripts/init.lua", &script), ("levels/one.toml", level)])]
    };
    let row = |session: &Session| {
        let bricks = &session.world().bricks;
        (0..6)
            .map(|column| bricks.at(column, 0).and_then(|brick| bricks.hits_left(brick)).unwrap_or(0))
            .collect::<Vec<_>>()
    };
    let mut session = start(&version(3, "bricks = 'bbbbb'"), "arena");
    assert_eq!(row(&session), [0, 1, 2, 3, 3, 0]);
    session.reload(&version(5, "top = 200\nbricks = 'bbb.21'")).unwrap();
    assert_eq!(row(&session), [0, 3, 4, 0, 2, 1]);
    assert_eq!(session.world().bricks.layout().origin.y, 200.0);
    session.reload(&version(1, "top = 200\nbricks = 'bbb.21'")).unwrap();
    assert_eq!(row(&session), [0, 1, 1, 0, 2, 1]);
}

#[test]
fn effects_and_timers_whose_definition_is_gone_end_with_a_notice() {
    let mut session = check_in_lua(
        "game.powerup('p', { duration = 9, timers = { later = print }, on = { collected = function(ctx) ctx:after(5, 'later') end } })",
        "ctx:grant('p') ctx:drop('p', 10, 10)",
    );
    let notices = session.reload(&scripted("")).unwrap();
    assert_eq!(
        notices,
        ["`t:p` is gone, so its effect ended", "timer `later` of `t:p` is gone, so it ended"]
    );
    let world = session.world();
    assert!(world.effects.is_empty() && world.timers.is_empty() && world.capsules.is_empty());
}

#[test]
fn a_broken_save_leaves_the_old_rules_running() {
    let good = rule("tick = function(ctx) ctx:add_score(1) end");
    let mut session = arena(&good);
    let before = session.hash();
    let no_mode = vec![base(), pack("t", &[("scripts/init.lua", "-- nothing")])];
    for (packs, message) in
        [(scripted(&format!("{good}\nend")), "init.lua:2"), (no_mode, "unknown mode `t:arena`")]
    {
        assert_contains(&session.reload(&packs).unwrap_err()[0].to_string(), message);
        assert_eq!(session.hash(), before);
    }
    wait(&mut session, 3);
    assert_eq!(session.world().score, 3);
}

#[test]
fn a_reload_switches_a_failed_definition_back_on() {
    let mut session = arena(&rule("tick = function() error('oops') end"));
    session.step(&Input::NONE);
    assert_eq!(session.problems().len(), 1);
    session.reload(&scripted(&rule("tick = function(ctx) ctx:add_score(1) end"))).unwrap();
    wait(&mut session, 2);
    assert_eq!(session.world().score, 2);
}

#[test]
fn scripts_shaders_and_sounds_reload_together_or_not_at_all() {
    let (cli, size) = (crate::support::Cli::new(), UVec2::new(320, 240));
    let mut live = cli.play("campaign");
    let mut renderer =
        Renderer::new(&Gpu::headless().unwrap(), Image::FORMAT, &live.assets.shaders, &live.assets.sprites)
            .unwrap();
    let mut apply = |files: Files| {
        live.apply(Change::Edited(vec![files]), &mut renderer);
        let corner = renderer.capture(&live.frame(size), size).unwrap().pixels[320 * 239];
        let sound = crate::sound::peak(&crate::sound::mix(&live.assets.sounds, &["base:paddle_hit"]));
        let width = live.stage.session.world().paddle.size.x;
        (live.problems().first().map(|problem| problem.place()), width, corner[0] > 200, sound > 0.1)
    };
    let wide = edited(&base(), "scripts/modes/campaign.lua", "108", "200");
    let wide_and_quiet = edited(&wide, "scripts/sounds/events.lua", "volume = 0.42", "volume = 0.01");
    let with_background =
        |text| edited(&wide_and_quiet, "shaders/background.wgsl", "return vec4f(color, 1.0);", text);
    let line = base().text("shaders/background.wgsl").unwrap().text.lines().count() - 1;

    let (place, rest) = (Some(format!("base/shaders/background.wgsl:{line}:12")), (108.0, false, true));
    assert_eq!(apply(with_background("return colour;")), (place, rest.0, rest.1, rest.2));
    let mut bad_sound = with_background("return vec4f(0.7, 0.0, 0.0, 1.0);");
    bad_sound.contents.insert("assets/sounds/paddle_hit.wav".to_owned(), b"RIFF".as_slice().into());
    assert_eq!(
        apply(bad_sound),
        (Some("base/assets/sounds/paddle_hit.wav".to_owned()), rest.0, rest.1, rest.2)
    );
    // This compiles alone, but does not fit the renderer.
    assert_eq!(apply(edited(&wide, "shaders/glow.wgsl", "fn compose", "fn composed")).1, 108.0);

    assert_eq!(apply(with_background("return vec4f(0.7, 0.0, 0.0, 1.0);")), (None, 200.0, true, false));
}

#[test]
fn a_rule_that_is_disabled_takes_its_modifiers_and_hud_with_it() {
    let script = rule(
        "level_started = function(ctx) ctx:set_modifier('paddle_width', { mul = 3 }) ctx:hud('a', 1) end",
    );
    let mut session = arena(&script);
    session.reload(&scripted(&format!("{script} game.patch('r', {{ disabled = true }})"))).unwrap();
    assert_eq!((session.world().paddle.size.x, session.world().hud.len()), (100.0, 0));
}

#[test]
fn the_players_place_survives_edits_to_the_order_and_the_rows() {
    const SUNRISE: &str = "levels/shallows/sunrise.toml";
    let mut session = start(&[base()], "campaign");
    bot_plays(&mut session, Skill::Expert, 1500);
    let left = session.world().bricks.required();
    assert!(left < 40);

    session.reload(&[edited(&base(), SUNRISE, "....yyyy....", "............\n....yyyy....")]).unwrap();
    assert_eq!(session.world().bricks.required(), left);
    session
        .reload(&[edited(
            &base(),
            "scripts/modes/campaign.lua",
            "local levels, chapters = {}, {}",
            "local levels, chapters = { 'shallows/crab' }, {}",
        )])
        .unwrap();
    assert_eq!((session.world().level, session.world().bricks.required()), (2, left));

    let mut emptied = base();
    emptied.contents.insert(SUNRISE.to_owned(), b"bricks = ''".as_slice().into());
    assert_contains(
        &session.reload(&[emptied]).unwrap_err()[0].to_string(),
        "sunrise.toml:1: nothing in the level being played",
    );
}
