//! Fields with a round or polygonal outline: their walls, their goals and the mistakes in them.

use glam::Vec2;
use rebote::pack::Files;
use rebote::session::Session;

use crate::support::seats::{seats_cli, seats_packs, start_seats};
use crate::support::{assert_contains, base, edited, first_problem, pack, start, wait};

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
fn a_box_turns_where_its_corner_meets_a_round_wall() {
    let script = "game.actor('crate', { width = 60, height = 60, contact = 'ignore' })
        mode('round', { field = { outline = 'circle' }, on = { level_started = function(ctx)
            ctx:spawn_actor('crate', { vx = 130 })
        end } })";
    let mut session = start_seats(&seats_packs(script), "round", 1, 1);
    let mut furthest = 0.0f32;
    for _ in 0..300 {
        wait(&mut session, 1);
        furthest = furthest.max((session.world().actors[0].position + 30.0).distance(Vec2::splat(300.0)));
    }
    assert!((298.0..300.0).contains(&furthest), "{furthest}");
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

#[test]
fn a_shallow_exit_is_by_the_goal_that_the_ball_crossed_at_any_speed() {
    let halves = "goals = [{ from = 180, to = 233 }, { from = 126, to = 180 }, { side = 'right' }]";
    // The ball crosses the floor at an angle of 3 degrees, 38 units on.
    for (x, expected) in [(300, "goal 1 at 338, 600"), (700, "goal 2 at 738, 600")] {
        for speed in [1, 20, 125] {
            let spawn = format!(
                "level_started = function(ctx) ctx:spawn_ball({{ x = {x}, y = 598, angle = 93, speed = {speed} }}) end"
            );
            let mut session = start(&packs("", halves, &spawn), "t:arena");
            wait(&mut session, 120);
            assert_eq!(lost(&session).as_deref(), Some(expected), "{x} {speed}");
        }
    }
}

#[test]
fn a_ball_that_glances_off_a_post_is_never_lost_by_the_shut_goal_beside_it() {
    let level = "goals = [{ from = 180, to = 220 }, { from = 140, to = 180, seat = 2 }]";
    let handlers = "level_started = function(ctx)
            for _, speed in ipairs({ 3, 40, 125 }) do for angle = 92, 150, 4 do for y = 560, 604, 2 do
                ctx:spawn_ball({ x = 370, y = y, angle = angle, speed = speed })
            end end end
        end,
        balls_lost = function(ctx, event) ctx:add_score(event.count) end";
    let watch = "game.rule('watch', { modes = { 'arena' }, on = { ball_lost = function(ctx, event)
        assert(event.goal == 1 and event.seat == 1, event.x)
    end } })\ngame.actor('puck'";
    let mut packs = packs("", level, handlers);
    packs[1] = edited(&packs[1], "scripts/init.lua", "game.actor('puck'", watch);
    let mut session = start(&packs, "t:arena");
    wait(&mut session, 60);
    assert!(session.world().score > 100, "{}", session.world().score);
}

#[test]
fn a_paddle_on_a_side_stays_inside_the_outline_and_no_held_ball_is_lost() {
    let serve = "level_started = function(ctx) ctx:serve() ctx:move_paddle(200) end";
    let side = "paddles = [{ track = 'bottom' }]";
    let line = "paddles = [{ track = 'line', from = [0, 570], to = [800, 570] }]";
    for (level, is_cut) in [(side, true), (line, false)] {
        let mut session = start(&packs("outline = 'circle'", level, serve), "t:arena");
        wait(&mut session, 10);
        let (world, center) = (session.world(), Vec2::new(400.0, 300.0));
        assert!(world.balls.get(0).position.distance(center) < 300.0, "{level}");
        let tip = Vec2::new(world.paddle.center.x - world.paddle.size.x / 2.0, world.paddle.top());
        assert_eq!((tip.distance(center) - 300.0).abs() < 0.01, is_cut, "{level}");
    }
}

#[test]
fn an_actor_that_stops_at_edges_slides_along_a_straight_wall() {
    let script =
        "game.actor('sled', { width = 32, height = 32, edges = 'stop', gravity = 500, contact = 'ignore' })
        mode('slope', { field = { goals = {} }, on = { level_started = function(ctx)
            ctx:spawn_actor('sled', { x = 100, y = 580, vx = 100 })
        end } })";
    let mut session = start_seats(&seats_packs(script), "slope", 1, 1);
    wait(&mut session, 240);
    let place = session.world().actors[0].position;
    assert!(place.distance(Vec2::new(300.0, 584.0)) < 1.5, "{place}");
}

#[test]
fn a_new_shape_from_a_script_gives_each_seat_its_goal_as_a_level_would() {
    let script = "mode('round', { seats = 3, on = { level_started = function(ctx)
        ctx:set_outline({ outline = 'circle' })
        for _, goal in ipairs(ctx:outline().goals) do ctx:add_score(math.floor(goal.to), goal.seat) end
    end } })";
    let session = start_seats(&seats_packs(script), "round", 3, 1);
    assert_eq!([0, 1, 2].map(|seat| session.world().score_of(seat)), [225, 45, 315]);
}

#[test]
fn check_warns_of_a_required_brick_that_is_outside_the_outline() {
    let script = "mode('round', { field = { outline = 'circle' }, levels = { 'grid', 'group', 'fine' } })";
    let levels = [
        ("levels/grid.toml", "left = 0\ntop = 0\nbricks = '''\n#.....1\n11\n'''"),
        ("levels/group.toml", "[[groups]]\nbricks = [\n{ brick = 'one_hit', at = [570, 20] },\n]"),
        // The grid's brick is partly inside, and the group's comes in as it spins.
        (
            "levels/fine.toml",
            "left = 60\ntop = 80\nbricks = '1'
            [[groups]]\nat = [500, 100]\nspin = 9\nbricks = [{ brick = 'one_hit', at = [70, -70] }]",
        ),
    ];
    let (_, warnings) = seats_cli(script, &levels).expect(0, "check t");
    for part in ["it is outside the outline, like 1 more", "grid.toml:5:1", "group.toml:3"] {
        assert_contains(&warnings, part);
    }
    assert!(!warnings.contains("fine.toml"), "{warnings}");
}
