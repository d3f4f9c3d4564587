//! Fields with a round or polygonal outline: their walls, their goals and the mistakes in them.

use glam::Vec2;
use rebote::pack::Files;
use rebote::session::Session;

use crate::support::{assert_contains, base, first_problem, pack, start, wait};

/// A mode with this `field` and this level file. It notes the last lost ball in the HUD.
fn packs(field: &str, level: &str, handlers: &str) -> Vec<Files> {
    let script = format!(
        "game.mode('arena', {{ closed = true, field = {{ {field} }}, levels = {{ 'one' }},
            stats = {{ auto_serve = 0, paddle_solid = 0 }},
            on = {{ ball_lost = function(ctx, event)
                ctx:hud('lost', ('goal %d at %.0f, %.0f'):format(event.goal, event.x, event.y))
            end, {handlers} }} }})
        game.actor('puck', {{ contact = 'ignore', collider = {{ shape = 'circle', radius = 10 }} }})"
    );
    let level = format!("top = 200\nbricks = '1'\n{level}");
    vec![base(), pack("t", &[("scripts/init.lua", &script), ("levels/one.toml", &level)])]
}

fn lost(session: &Session) -> Option<String> {
    session.world().hud.iter().find(|item| item.label == "lost").map(|item| item.text.clone())
}

/// What becomes of a ball that sets off from the middle, until just after it has reached the edge.
fn fate(field: &str, level: &str, angle: i32, speed: i32) -> Option<String> {
    let spawn = format!(
        "level_started = function(ctx) ctx:spawn_ball({{ x = 400, y = 300, angle = {angle}, speed = {speed} }}) end"
    );
    let mut session = start(&packs(field, level, &spawn), "t:arena");
    wait(&mut session, 130 / speed as u64 + 1);
    lost(&session)
}

const DIAMOND: &str = "outline = [[400, 0], [700, 300], [400, 600], [100, 300]]";

#[test]
fn a_ball_leaves_by_a_goal_and_bounces_off_the_rest_at_any_speed() {
    let (edge, sides) =
        (format!("{DIAMOND}\ngoals = [{{ edge = 2 }}]"), "goals = [{ side = 'left' }, { side = 'right' }]");
    for (field, level, angle, expected) in [
        ("outline = 'circle'", "", 180, Some("goal 1 at 400, 600")),
        ("outline = 'circle'", "", 90, None),
        ("outline = 'circle', goals = { { from = 80, to = 100 } }", "", 90, Some("goal 1 at 700, 300")),
        ("outline = 'circle'", "goals = [{ from = 260, to = -80 }]", -90, Some("goal 1 at 100, 300")),
        ("outline = 'circle'", "goals = []", 180, None),
        ("outline = 'circle'", DIAMOND, 225, Some("goal 1 at 250, 450")),
        ("", &edge, 135, Some("goal 1 at 550, 450")),
        ("", &edge, 225, None),
        ("", sides, 90, Some("goal 2 at 800, 300")),
        ("", sides, 180, None),
        ("", "goals = [{ side = 'right', seat = 2 }]", 90, None),
    ] {
        for speed in [1, 20, 125] {
            assert_eq!(
                fate(field, level, angle, speed).as_deref(),
                expected,
                "{field} {level} {angle} {speed}"
            );
        }
    }
}

#[test]
fn the_floor_shuts_every_goal_even_on_a_ball_that_is_half_way_out() {
    let handlers = "level_started = function(ctx) ctx:spawn_ball({ x = 690, y = 300, angle = 90 }) end,
        tick = function(ctx) if ctx.tick == 4 then
            assert(ctx:outline().goals[1].open and ctx:all_balls()[1].x > 700)
            ctx:set_modifier('floor', { add = 1 })
            assert(not ctx:outline().goals[1].open)
        end end";
    let mut session =
        start(&packs("outline = 'circle', goals = { { side = 'right' } }", "", handlers), "t:arena");
    wait(&mut session, 600);
    assert_eq!((lost(&session), session.world().balls.len()), (None, 1));
}

#[test]
fn a_ball_that_grazes_a_round_wall_goes_on_round_it_at_full_speed() {
    let spawn = "level_started = function(ctx) ctx:spawn_ball({ x = 400, y = 7, angle = 90 }) end";
    let mut session = start(&packs("outline = 'circle', goals = {}", "", spawn), "t:arena");
    wait(&mut session, 138);
    assert!(session.world().balls.get(0).position.distance(Vec2::new(693.0, 300.0)) < 3.0);
}

#[test]
fn actors_bounce_off_an_outline_and_leave_by_its_goals() {
    let spawn = "level_started = function(ctx)
        ctx:spawn_actor('puck', { vx = 300, vy = 0 }) ctx:spawn_actor('puck', { vx = 20000 }) ctx:spawn_actor('puck', { vy = 300 })
    end";
    let mut session = start(&packs("outline = 'circle'", "", spawn), "t:arena");
    for _ in 0..600 {
        wait(&mut session, 1);
        assert!(session.world().actors[..2].iter().all(|actor| (actor.position.x - 400.0).abs() <= 300.0));
    }
    assert_eq!(session.world().actors.len(), 2);
}

#[test]
fn a_shot_ends_as_it_leaves_by_a_goal_but_can_come_in_by_one() {
    let fire = "level_started = function(ctx)
        ctx:fire({ x = 690, y = 300, angle = 90 }) ctx:fire({ x = 790, y = 300, angle = -90 })
    end";
    let mut session =
        start(&packs("outline = 'circle', goals = { { side = 'right' } }", "", fire), "t:arena");
    wait(&mut session, 4);
    assert!(matches!(&session.world().shots[..], [shot] if shot.velocity.x < 0.0));
}

#[test]
fn an_outline_that_a_script_sets_moves_balls_in_and_lasts_through_a_reload_until_the_level_changes_its_own() {
    let handlers = "level_started = function(ctx)
            assert(ctx:outline() == nil)
            ctx:spawn_ball({ x = 20, y = 20, speed = 0 })
            ctx:set_outline({ outline = 'circle' })
        end,
        tick = function(ctx) ctx:hud('shape', ctx:outline().shape) end";
    let mut session = start(&packs("", "", handlers), "t:arena");
    assert!(session.world().balls.get(0).position.distance(Vec2::new(400.0, 300.0)) < 293.01);
    for (level, shape) in [("name = 'Edited'", "circle"), (DIAMOND, "polygon")] {
        session.reload(&packs("", level, handlers)).unwrap();
        wait(&mut session, 1);
        assert_eq!(session.world().hud[0].text, shape);
    }
}

#[test]
fn a_bad_outline_is_refused_with_its_file_line_and_cause() {
    for (level, cause) in [
        ("outline = 'round'", "\"circle\", \"rectangle\" or a list of points"),
        ("outline = [[0, 0], [800, 0], [400, 100], [400, 600]]", "is not at point 3"),
        ("outline = [[0, 0], [900, 0], [400, 600]]", "point 2 of the outline is outside the 800 × 600 field"),
        ("outline = [[0, 0], [20, 0], [10, 20]]", "at least 40 units across"),
        ("outline = [[0, 0], [nan, 0], [10, 20]]", "must be within 8192"),
        ("goals = [{ edge = 1 }]", "needs an `outline` beside it"),
        ("goals = [{ from = 10 }]", "both `from` and `to`"),
        ("goals = [{ from = 10, to = 10 }]", "different angles"),
        ("goals = [{ side = 'top', seat = 5 }]", "from 1 to 4, not 5"),
    ] {
        let problem = first_problem(&packs("", level, ""), "t:arena");
        assert_contains(&problem.to_string(), "levels/one.toml:3");
        assert_contains(&problem.to_string(), cause);
    }
    let field = "outline = { {0, 0}, {800, 0}, {400, 600} }, goals = { { edge = 4 } }";
    let problem = first_problem(&packs(field, "", ""), "t:arena").to_string();
    assert_contains(&problem, "scripts/init.lua:1");
    assert_contains(&problem, "edge 4, but the outline has 3 edges");
}
