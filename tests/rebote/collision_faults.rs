//! One test for each collision bug that is common in Breakout games.

use glam::Vec2;
use rebote::sim::{EventKind, Input, Rng, Side, Surface, angle_of};

use crate::support::physics::{FIELD, Rig};
use crate::support::{LAUNCH, arena, rule, run};

const CELL: Vec2 = Vec2::new(48.0, 24.0);

fn pointing_at(x: f32) -> Input {
    Input { pointer: Some(x), ..Input::NONE }
}

#[test]
fn at_top_speed_a_ball_still_hits_a_thin_brick() {
    let mut rig = Rig::new(Vec2::new(48.0, 1.0), 0.0, 20_000.0, 1.0).with(&["#"]);
    rig.ball(124.0, 200.0, 0.0);
    assert_eq!(rig.ticks(1), [Surface::Brick { column: 0, row: 0 }]);
    // The ball travels 166.67 units: 98 up to the brick, and the rest back down.
    assert!((rig.first().position.y - 170.667).abs() < 1e-2);
}

#[test]
fn a_tick_can_hold_any_number_of_bounces() {
    let mut rig = Rig::new(CELL, 0.0, 20_000.0, 11.75).with(&["###", "...", "###"]);
    rig.ball(172.0, 136.0, 0.0);
    // The ball has half a unit of room, and starts in the middle of it.
    assert_eq!(rig.ticks(1).len(), 333);
}

#[test]
fn a_corner_deflects_along_its_true_normal_and_a_near_miss_is_a_miss() {
    let mut rig = Rig::new(CELL, 0.0, 400.0, 10.0).with(&["#"]);
    rig.ball(153.0, 160.0, 0.0);
    assert_eq!(rig.ticks(12).len(), 1);
    // Half a radius past the corner, the normal is 30° from vertical.
    assert!((angle_of(rig.first().direction) - 120.0).abs() < 1e-3);

    // This path cuts the corner of the brick's bounding box grown by the radius, but not its arc.
    let mut rig = Rig::new(CELL, 0.0, 400.0, 10.0).with(&["#"]);
    rig.ball(136.0, 152.0, 45.0);
    assert_eq!(rig.ticks(20), []);
}

#[test]
fn a_shallow_hit_on_a_seam_is_one_clean_bounce() {
    let mut rng = Rng::new(1, "seams");
    for case in 0..3_000 {
        let gap = [0.0, 1.0, 4.0][case % 3];
        let mut rig = Rig::new(CELL, gap, 400.0, 7.0).with(&["########"]);
        let (angle, miss) =
            (rng.between(70.0, 89.0), if case % 2 == 0 { 0.0 } else { rng.between(-4.0, 4.0) });
        let touch = Vec2::new(292.0 - gap / 2.0 + miss as f32, 124.0 - gap + 7.0);
        let start = touch - rebote::sim::direction_of(angle) * rng.between(20.0, 40.0) as f32;
        rig.ball(start.x, start.y, angle);
        assert_eq!(rig.ticks(24).len(), 1, "gap {gap}, angle {angle}");
        assert!((angle_of(rig.first().direction) - (180.0 - angle)).abs() < 0.01, "gap {gap}, angle {angle}");
    }
}

#[test]
fn in_a_one_cell_gap_it_bounces_off_both_sides() {
    let mut rig = Rig::new(Vec2::splat(24.0), 0.0, 400.0, 7.0).with(&["#.#"; 6]);
    rig.ball(136.0, 230.0, 40.0);
    let columns: Vec<_> = rig
        .ticks(40)
        .iter()
        .map(|hit| if let Surface::Brick { column, .. } = hit { *column } else { -1 })
        .collect();
    assert_eq!(columns, [2, 0, 2, 0, 2, 0, 2, 0, 2]);
    assert!(rig.first().position.y < 130.0);
}

#[test]
fn in_a_gap_of_exactly_its_width_it_slides_out() {
    let mut rig = Rig::new(Vec2::splat(14.0), 0.0, 400.0, 7.0).with(&["#.#"; 6]);
    rig.ball(121.0, 150.0, 60.0);
    assert!(rig.ticks(30).len() <= 2);
    assert!(rig.first().position.y < 90.0);
}

#[test]
fn shut_in_on_all_sides_it_waits_and_then_goes_on() {
    let mut rig = Rig::new(Vec2::splat(14.0), 0.0, 400.0, 7.0).with(&["###", "#.#", "###"]);
    rig.ball(121.0, 121.0, 30.0);
    rig.ticks(10);
    assert_eq!(rig.first().position, Vec2::splat(121.0));
    let lid = rig.world.bricks.at(1, 2).unwrap().id;
    rig.world.bricks.remove(lid);
    rig.ticks(20);
    assert!(rig.first().position.y > 150.0);
}

#[test]
fn an_inside_corner_sends_it_straight_back_without_jitter() {
    for gap in [0.0, 4.0, 7.0] {
        let mut rig = Rig::new(CELL, gap, 400.0, 7.0).with(&["###", "#..", "#.."]);
        rig.ball(148.0 - gap + 37.0, 124.0 - gap + 37.0, -45.0);
        assert_eq!(rig.ticks(30).len(), 2);
        assert!((angle_of(rig.first().direction) - 135.0).abs() < 1e-3);
    }
}

#[test]
fn a_brick_that_appears_on_a_ball_pushes_it_out() {
    let mut rig = Rig::new(CELL, 4.0, 400.0, 7.0);
    rig.ball(170.0, 136.0, 0.0);
    rig = rig.with(&["###", "###", "###"]);
    rig.world.make_room(&rig.stats);
    rig.assert_all_clear();
    assert!(rig.first().position.distance(Vec2::new(170.0, 136.0)) < 50.0);
}

#[test]
fn a_ball_in_a_gap_grows_only_once_it_has_room() {
    let mut rig = Rig::new(Vec2::splat(24.0), 0.0, 400.0, 7.0).with(&["#.#"; 4]);
    rig.ball(136.0, 120.0, 180.0);
    rig.stats.ball_radius = 20.0;
    rig.ticks(10);
    assert_eq!(rig.first().radius, 7.0);
    rig.ticks(30);
    assert_eq!(rig.first().radius, 20.0);
}

#[test]
fn where_the_ball_meets_the_paddle_aims_it() {
    for (from_center, angle) in [(0.0, 0.0), (25.0, 30.0), (-50.0, -60.0), (54.0, 60.0)] {
        let mut rig = Rig::new(CELL, 0.0, 400.0, 7.0);
        rig.ball(400.0 + from_center, 500.0, 180.0);
        assert!(matches!(rig.ticks(24)[..], [Surface::Paddle { .. }]));
        assert!((angle_of(rig.first().direction) - angle).abs() < 1e-3);
    }
}

#[test]
fn the_side_of_a_fast_paddle_sends_the_ball_up() {
    let mut rig = Rig::new(CELL, 0.0, 400.0, 7.0);
    rig.stats.floor = 0.0;
    rig.ball(530.0, rig.world.paddle.center.y, 170.0);
    // At neither end of this tick does the paddle touch the ball.
    assert_eq!(rig.tick_with(pointing_at(600.0)), [Surface::Paddle { offset: 1.0 }]);
    assert_eq!(rig.ticks(30), []);
    assert!(rig.first().position.y < 520.0);
}

#[test]
fn squeezed_between_paddle_and_wall_it_neither_escapes_nor_sticks() {
    for step in 0..200 {
        let mut rig = Rig::new(CELL, 0.0, 400.0, 7.0);
        rig.stats.floor = 0.0;
        rig.world.place_paddle(720.0, &rig.stats);
        rig.ball(
            FIELD.x - 7.0 - 0.05 * step as f32,
            552.0 + 0.06 * step as f32,
            95.0 + 0.8 * f64::from(step),
        );
        let hits: Vec<_> = (0..60).flat_map(|_| rig.tick_with(pointing_at(2000.0))).collect();
        assert!(hits.len() <= 4, "{hits:?}");
        assert!(rig.first().position.y < 480.0);
    }
}

#[test]
fn a_floor_that_closes_lifts_a_ball_that_was_leaving() {
    let mut rig = Rig::new(CELL, 0.0, 400.0, 7.0);
    rig.stats.floor = 0.0;
    rig.ball(100.0, 590.0, 180.0);
    rig.ticks(4);
    rig.stats.floor = 1.0;
    assert_eq!(rig.ticks(1), [Surface::Wall(Side::Floor)]);
}

#[test]
fn two_balls_in_one_tick_both_bounce_and_the_brick_breaks_once() {
    let mut rig = Rig::new(CELL, 0.0, 400.0, 7.0);
    rig.brick(0, 0, Some(1));
    let first = rig.ball(110.0, 132.0, 0.0);
    rig.ball(130.0, 131.5, 0.0);
    assert_eq!(rig.ticks(1).len(), 2);
    let events: Vec<_> = rig.world.queue.iter().map(|event| (event.kind, event.ball)).collect();
    assert_eq!(events, [(EventKind::BrickHit, Some(first)), (EventKind::BrickBroken, Some(first))]);
}

#[test]
fn losing_one_ball_of_several_costs_no_life_and_leaves_the_others() {
    let mut session = arena(&rule(
        "level_started = function(ctx)
            ctx:set_modifier('floor', { mul = 0 })
            for x = 100, 300, 100 do ctx:spawn_ball{ x = x, y = 500, angle = x == 200 and 180 or 0 } end
        end",
    ));
    let before = session.world().balls.ids().to_vec();
    run(&mut session, 60, LAUNCH);
    assert_eq!(session.world().lives, 3);
    assert_eq!(session.world().balls.ids(), [before[0], before[1], before[3]]);
}

#[test]
fn a_tick_allocates_nothing() {
    let mut session = arena(
        "game.mode('arena', { closed = true, stats = { floor = 1 }, next_level = function(ctx)
            for i = 1, 2000 do ctx:spawn_ball{ x = ctx:random(800), y = 300 + ctx:random(200), angle = ctx:random(360) } end
            return { bricks = ('w.w.3.w.3.w.w\\n\\n'):rep(4), legend = { w = 'post' } }
        end })
        game.brick('post', { unbreakable = true, required = true })",
    );
    let bricks = session.world().bricks.all().len();
    let counted = allocation_counter::measure(|| (0..600).for_each(|_| session.step(&LAUNCH)));
    assert_eq!(counted.count_total, 0);
    assert_eq!(session.world().bricks.all().len(), bricks - 8);
}
