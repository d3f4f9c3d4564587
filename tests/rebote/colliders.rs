//! Actors with colliders as a script meets them: rebounds, normals, pushes, touches and steered shots.

use glam::Vec2;
use rebote::session::Session;
use rebote::sim::{Ball, angle_of};

use crate::support::{assert_contains, check_in_lua, first_problem, scripted, start, wait};

/// An empty field whose script notes each hit's normal in the HUD. `setup` runs as the level starts.
fn field(declarations: &str, stats: &str, setup: &str) -> Session {
    let script = format!(
        "{declarations}
        local function note(ctx, event)
            ctx.state.count = ctx.state.count + 1
            ctx:hud('normal', ('%.0f'):format(event.normal))
            ctx:hud('count', ctx.state.count)
        end
        game.mode('arena', {{ closed = true, state = {{ count = 0 }},
            stats = {{ floor = 1, auto_serve = 0, auto_clear = 0, {stats} }},
            next_level = function() return {{ left = 0, top = 0, bricks = '.' }} end,
            on = {{ level_started = function(ctx) {setup} end, actor_hit = note, brick_hit = note, wall_hit = note,
                paddle_hit = note, actor_met = note }} }})"
    );
    start(&scripted(&script), "t:arena")
}

fn noted(session: &Session, label: &str) -> Option<i32> {
    session.world().hud.iter().find(|item| item.label == label).map(|item| item.text.parse().unwrap())
}

fn ball(session: &Session) -> Ball {
    session.world().balls.get(0)
}

const PEG: &str = "game.actor('peg', { unbreakable = true, collider = { shape = 'circle', radius = 13 } })";

#[test]
fn a_ball_that_falls_on_the_side_of_a_round_peg_goes_off_sideways() {
    let setup =
        "ctx:spawn_actor('peg', { x = 400, y = 300 }) ctx:spawn_ball({ x = 410, y = 250, angle = 180 })";
    let mut session = field(PEG, "", setup);
    wait(&mut session, 20);
    assert_eq!((noted(&session, "normal"), angle_of(ball(&session).direction).round()), (Some(30), 60.0));
}

#[test]
fn a_box_collider_turns_with_its_actor_and_a_plain_actor_does_not() {
    for (collider, normal) in [("{ shape = 'box' }", 45), ("nil", 0)] {
        let slab = format!("game.actor('slab', {{ width = 100, height = 10, collider = {collider} }})");
        let setup = "ctx:spawn_actor('slab', { x = 400, y = 300, angle = 45 }) ctx:spawn_ball({ x = 400, y = 250, angle = 180 })";
        let mut session = field(&slab, "", setup);
        wait(&mut session, 20);
        assert_eq!(noted(&session, "normal"), Some(normal));
        assert_eq!(angle_of(ball(&session).direction).round(), f64::from(2 * normal));
    }
}

#[test]
fn walls_paddles_bricks_and_shots_all_give_their_normal() {
    for (setup, normal) in [
        ("ctx:spawn_ball({ x = 20, y = 300, angle = -80 })", 90),
        ("ctx:spawn_ball({ x = 430, y = 530, angle = 180 })", 0),
        ("ctx:add_brick('one_hit', 3, 3) ctx:spawn_ball({ x = 170, y = 58, angle = -90 })", 90),
        ("ctx:spawn_actor('peg', { x = 400, y = 300 }) ctx:fire({ x = 350, y = 300, angle = 90 })", -90),
    ] {
        let mut session = field(PEG, "", setup);
        wait(&mut session, 20);
        assert_eq!(noted(&session, "normal"), Some(normal), "{setup}");
    }
}

#[test]
fn bounce_scales_only_the_speed_towards_the_surface() {
    for (collider, bounce) in
        [("{ shape = 'box' }", 0.5), ("nil", 0.5), ("{ shape = 'box' }", 2.0), ("{ shape = 'box' }", 0.0)]
    {
        let slab = format!(
            "game.actor('slab', {{ width = 300, height = 10, bounce = {bounce}, unbreakable = true, collider = {collider} }})"
        );
        let setup =
            "ctx:spawn_actor('slab', { x = 400, y = 300 }) ctx:spawn_ball({ x = 350, y = 270, angle = 135 })";
        let mut session = field(&slab, "", setup);
        wait(&mut session, 20);
        let velocity = ball(&session).direction * ball(&session).speed * std::f32::consts::SQRT_2;
        assert!(velocity.distance(Vec2::new(1.0, -bounce)) < 1e-4, "{collider} {bounce}: {velocity}");
    }
}

#[test]
fn a_ball_comes_to_rest_on_a_soft_slab_and_stops_hitting_it() {
    let slab = "game.actor('slab', { width = 300, height = 10, bounce = 0.5, unbreakable = true, collider = { shape = 'box' } })";
    let setup =
        "ctx:spawn_actor('slab', { x = 400, y = 300 }) ctx:spawn_ball({ x = 400, y = 250, angle = 180 })";
    let mut session = field(slab, "ball_gravity = 900", setup);
    wait(&mut session, 400);
    let hits = noted(&session, "count");
    wait(&mut session, 400);
    assert!(hits < Some(12) && hits == noted(&session, "count"), "{hits:?}");
    assert!((ball(&session).position.y - 288.0).abs() < 0.1);
}

const RAM: &str = "game.actor('ram', { width = 4, height = 200, unbreakable = true, edges = 'stop', collider = { shape = 'box' } })";

#[test]
fn a_shape_that_is_faster_than_a_ball_pushes_it_with_one_hit() {
    let setup = "ctx:spawn_actor('ram', { x = 100, y = 300, vx = 1200 }) ctx:spawn_ball({ x = 150, y = 300, angle = 90 })";
    let mut session = field(RAM, "ball_speed = 100", setup);
    wait(&mut session, 40);
    assert!(ball(&session).position.distance(Vec2::new(509.0, 300.0)) < 0.01, "{:?}", ball(&session));
    assert_eq!((noted(&session, "count"), ball(&session).speed), (Some(1), 1.0));
}

#[test]
fn a_squeezed_ball_comes_out_behind_the_shape_and_not_through_the_bricks() {
    let setup = "for row = 9, 17 do ctx:add_brick('unbreakable', 9, row) end
        ctx:spawn_actor('ram', { x = 300, y = 300, vx = 120, width = 120 }) ctx:spawn_ball({ x = 372, y = 300, angle = 90 })";
    let mut session = field(RAM, "ball_speed = 10", setup);
    for _ in 0..40 {
        wait(&mut session, 1);
        assert!(ball(&session).position.x < 384.0, "{:?}", ball(&session));
    }
    assert!(session.world().actors[0].rect().distance(ball(&session).position.as_dvec2()) > 6.99);
}

#[test]
fn a_collider_that_a_script_puts_on_a_ball_moves_it_aside_at_once() {
    let rule = "game.rule('r', { modes = { 'arena' }, on = { tick = function(ctx) ctx:spawn_actor('peg', { x = 398, y = 300 }) end } })";
    let mut session =
        field(&format!("{PEG} {rule}"), "ball_speed = 0", "ctx:spawn_ball({ x = 400, y = 300 })");
    wait(&mut session, 1);
    assert!(ball(&session).position.distance(Vec2::new(418.0, 300.0)) < 0.01, "{:?}", ball(&session));
}

#[test]
fn a_round_actor_that_balls_pass_through_is_hit_once_and_only_within_its_circle() {
    let gate = "game.actor('gate', { width = 60, height = 60, unbreakable = true, contact = 'pass', collider = { shape = 'circle' } })";
    for (from, hits) in [("x = 350, y = 350", Some(1)), ("x = 340, y = 300", None)] {
        let mut session = field(
            gate,
            "",
            &format!(
                "ctx:spawn_actor('gate', {{ x = 400, y = 300 }}) ctx:spawn_ball({{ {from}, angle = 45 }})"
            ),
        );
        wait(&mut session, 50);
        assert_eq!((noted(&session, "count"), angle_of(ball(&session).direction).round()), (hits, 45.0));
    }
}

#[test]
fn an_actor_meets_the_kinds_that_it_notices_once_for_each_touch_even_at_speed() {
    let dart = "game.actor('dart', { touches = { 'peg' }, contact = 'ignore', edges = 'leave', collider = { shape = 'circle', radius = 2 } })";
    for (speed, y, meetings) in [(300, 300, Some(1)), (30_000, 300, Some(1)), (300, 316, None)] {
        let setup = format!(
            "ctx:spawn_actor('peg', {{ x = 400, y = 300 }}) for _ = 1, 12 do ctx:spawn_actor('peg', {{ y = 50 }}) end
            ctx:spawn_actor('dart', {{ x = 350, y = {y} }}) ctx:spawn_actor('dart', {{ x = 300, y = {y}, vx = {speed} }})"
        );
        let mut session = field(&format!("{PEG} {dart}"), "", &setup);
        wait(&mut session, 100);
        assert_eq!(noted(&session, "count"), meetings, "{speed} {y}");
    }
}

#[test]
fn a_round_actor_turns_where_its_circle_meets_a_wall_or_a_brick() {
    let puck =
        "game.actor('puck', { blocked_by_bricks = true, collider = { shape = 'circle', radius = 5 } })";
    let setup = "ctx:add_brick('unbreakable', 3, 3) ctx:spawn_actor('puck', { x = 50, y = 58, vx = 120 })";
    let mut session = field(puck, "", setup);
    let places: Vec<_> =
        (0..200).map(|_| (wait(&mut session, 1), session.world().actors[0].position.x).1).collect();
    let (least, most) =
        (places.iter().copied().fold(800.0, f32::min), places.iter().copied().fold(0.0, f32::max));
    assert_eq!((least, most), (5.0, 90.0));
}

#[test]
fn shots_can_be_read_steered_and_removed() {
    let session = check_in_lua(
        "",
        "local kept, gone = ctx:fire({ x = 400, y = 300 }), ctx:fire({ x = 1, y = 1 })
        assert(ctx:set_shot(kept, { angle = 90 }) and math.abs(ctx:shot(kept).speed - 700) < 0.01)
        assert(ctx:set_shot(kept, { speed = 120 }) and math.abs(ctx:shot(kept).angle - 90) < 0.01)
        assert(ctx:remove_shot(gone) and not ctx:shot(gone) and not ctx:set_shot(gone, {}))",
    );
    let shots = &session.world().shots;
    assert!(shots.len() == 1 && shots[0].velocity.distance(Vec2::new(120.0, 0.0)) < 1e-3, "{shots:?}");
}

#[test]
fn a_patch_can_resize_a_collider_or_give_another_shape() {
    for (change, width) in [("radius = 4", 8.0), ("shape = 'box'", 32.0)] {
        let patched = format!("{PEG} game.patch('peg', {{ collider = {{ {change} }} }})");
        assert_eq!(field(&patched, "", "ctx:spawn_actor('peg')").world().actors[0].rect().size().x, width);
    }
}

#[test]
fn a_bad_collider_is_refused_with_its_line_and_cause() {
    for (collider, cause) in [
        ("{ shape = 'circel' }", "circle"),
        ("{ shape = 'box', radius = 3 }", "a box collider has no `radius`; it takes `corner`"),
        ("{ shape = 'arc', radius = 30, span = 90 }", "an arc collider needs `thickness`"),
        (
            "{ shape = 'arc', radius = 5, thickness = 20, span = 90 }",
            "`thickness` must be from 1 to 10, not 20",
        ),
        (
            "{ shape = 'polygon', points = { {0, 0}, {9, 9} } }",
            "from 3 to 16 different points, but this has 2",
        ),
        ("{ shape = 'polygon', points = { {0, 0}, {5, 5}, {9, 9} } }", "in a line"),
        ("{ shape = 'polygon', points = { {0, 0}, {9, 0}, {2, 2}, {0, 9} } }", "is not at point 3"),
        ("{ shape = 'circle', radius = 0/0 }", "radius"),
    ] {
        let declared = format!("\ngame.actor('a', {{ collider = {collider} }})");
        let set = format!(
            "game.actor('a', {{}}) game.rule('r', {{ modes = {{ 'arena' }}, on = {{ tick = function(ctx)
            ctx:spawn_actor('a', {{ collider = {collider} }}) end }} }})"
        );
        for script in [declared, set] {
            let problem = first_problem(&scripted(&script), "t:arena");
            assert_contains(&problem.to_string(), cause);
            assert_eq!(problem.line, Some(2), "{problem}");
        }
    }
}

#[test]
fn a_list_of_touches_past_its_limit_is_refused_with_its_line() {
    let script = "local kinds = {}
        for n = 1, 65 do kinds[n] = 'a' .. n game.actor(kinds[n], {}) end
        game.actor('nosy', { touches = kinds })";
    let problem = first_problem(&scripted(script), "t:arena").to_string();
    assert_contains(&problem, "init.lua:3");
    assert_contains(&problem, "`touches` can list 64 kinds");
}
