//! The basic rules of the pack `base`: its plain bricks, first power-ups, combos, lives and difficulties.

use rebote::session::{Options, Session};
use rebote::sim::ticks;

use crate::support::{LAUNCH, base, check_in_lua, options, pack, run, start, wait};

fn campaign_with(handlers: &str) -> Session {
    let script =
        format!("game.patch('drops', {{ disabled = true }}) game.rule('r', {{ on = {{ {handlers} }} }})");
    start(&[base(), pack("t", &[("scripts/init.lua", &script)])], "campaign")
}

#[test]
fn the_default_legend_has_bricks_by_hits_and_an_unbreakable_one() {
    check_in_lua(
        "game.mode('arena', { closed = true, next_level = function() return { bricks = '123#.0 1' } end })",
        "assert(#ctx:all_bricks() == 5 and ctx.bricks_left == 4)
        for column = 1, 3 do
            local id = ctx:brick_at(column, 1).id
            for _ = 1, column do assert(ctx:damage_brick(id)) end
            assert(not ctx:exists(id))
        end
        ctx:damage_brick(ctx:brick_at(4, 1).id, 1000)
        assert(ctx:brick_at(4, 1).hits_left == nil)",
    );
}

#[test]
fn wide_and_narrow_replace_each_other_and_then_wear_off() {
    let mut session = check_in_lua(
        "",
        "ctx:grant('wide') assert(ctx:paddle().width == 150)
        ctx:grant('narrow') assert(ctx:paddle().width == 65)",
    );
    wait(&mut session, ticks(9.0) - 1);
    assert_eq!(session.world().paddle.size.x, 65.0);
    wait(&mut session, 1);
    assert_eq!(session.world().paddle.size.x, 100.0);
}

#[test]
fn slow_slows_the_ball() {
    let mut session = check_in_lua("", "ctx:grant('slow')");
    run(&mut session, 1, LAUNCH);
    let from = session.world().balls.get(0).position.y;
    wait(&mut session, 120);
    assert!((from - session.world().balls.get(0).position.y - 280.0).abs() < 0.01);
}

#[test]
fn multiball_triples_the_balls_and_extra_life_adds_one() {
    let session = check_in_lua("", "ctx:grant('multiball') ctx:grant('extra_life')");
    assert_eq!((session.world().balls.len(), session.world().lives), (3, 4));
}

#[test]
fn a_combo_multiplies_up_to_eight_and_the_paddle_resets_it() {
    let mut session = campaign_with(
        "tick = function(ctx)
            local bricks = ctx:all_bricks()
            if ctx.tick == 1 then for i = 1, 10 do ctx:break_brick(bricks[i].id) end end
            if ctx.tick == 2 then ctx:spawn_ball{ x = 400, y = 540, angle = 180 } end
            if ctx.tick == 20 then ctx:break_brick(bricks[1].id) end
        end",
    );
    wait(&mut session, 1);
    assert_eq!(session.world().score, 10 * (36 + 8 + 8));
    wait(&mut session, 19);
    assert_eq!(session.world().score, 10 * (36 + 8 + 8 + 1));
}

#[test]
fn losing_a_life_ends_timed_effects_and_serves_again() {
    let mut session = campaign_with(
        "tick = function(ctx) if ctx.tick == 1 then ctx:grant('wide') ctx:set_ball(ctx:all_balls()[1].id, { held = false, x = 20, angle = 180 }) end end",
    );
    wait(&mut session, 120);
    let world = session.world();
    assert_eq!((world.lives, world.effects.len(), world.balls.get(0).held), (2, 0, Some(0.0)));
}

#[test]
fn a_level_ball_is_tilted_at_the_next_wall() {
    let mut session =
        campaign_with("level_started = function(ctx) ctx:spawn_ball{ x = 780, y = 400, angle = 90 } end");
    wait(&mut session, 20);
    assert!((rebote::sim::angle_of(session.world().balls.get(1).direction) + 104.0).abs() < 1e-3);
}

#[test]
fn difficulty_changes_speed_paddle_and_lives() {
    let at = |difficulty: &str| {
        let settings = [("difficulty".to_owned(), difficulty.to_owned())].into();
        let session = Session::start(&[base()], &Options { settings, ..options("campaign") }).unwrap();
        let stats = session.game().stats();
        (stats.ball_speed.round(), stats.paddle_width.round(), session.world().lives)
    };
    assert_eq!(
        [at("easy"), at("normal"), at("hard")],
        [(312.0, 130.0, 5), (390.0, 108.0, 3), (468.0, 92.0, 3)]
    );
}
