//! Games with very many balls: the fast paths that move them, and their batched events.

use glam::Vec2;
use rebote::session::Session;
use rebote::sim::{EventKind, Lanes, Rng, Surface};

use crate::support::physics::Rig;
use crate::support::{arena, check_in_lua, scripted, start, wait};

/// A closed field with a wall of 6,000 small bricks, under which `balls` start.
fn swarm(balls: u32, script: &str) -> Session {
    let mode = format!(
        "game.brick('b', {{ points = 3, hit_points = 1, hits = 2 }})
        game.mode('m', {{ closed = true, stats = {{ floor = 1, ball_radius = 1.5, rebound_jitter = 3 }},
          next_level = function() return {{ cell = {{ 4, 4 }}, gap = 1, bricks = (('b'):rep(150) .. '\\n'):rep(40), legend = {{ b = 'b' }} }} end,
          on = {{ level_started = function(ctx)
            for i = 1, {balls} // 4 do ctx:spawn_ball{{ x = 20 + i % 760, y = 240 + i % 300, angle = i * 7.1, speed = 1 + i % 3 / 2 }} end
            ctx:split_balls({{ 90, 180, -70 }})
          end }} }})"
    );
    start(&scripted(&format!("{mode}\n{script}")), "m")
}

#[test]
fn the_hash_is_the_same_for_every_vector_width_and_number_of_threads() {
    let run = |(lanes, threads): (Lanes, usize)| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let mut session = swarm(20_000, "");
            session.edit_world(|world| world.use_lanes(lanes));
            wait(&mut session, 60);
            assert!(
                (500..5_500).contains(&session.world().bricks.required()) && session.problems().is_empty()
            );
            session.hash()
        })
    };
    let hashes = [(Lanes::One, 1), (Lanes::Baseline, 2), (Lanes::Widest, 1), (Lanes::Widest, 7)].map(run);
    assert_eq!(hashes, [hashes[0]; 4]);
}

#[test]
fn one_sweep_of_a_block_agrees_with_the_general_sweep() {
    let (mut hits, mut rng) = (0, Rng::new(1, "blocks"));
    for (cell, gap, speed, radius) in [
        (1.0, 0.0, 400.0, 2.0),
        (3.0, 1.0, 900.0, 1.5),
        (8.0, 2.0, 400.0, 2.0),
        (20.0, 4.0, 700.0, 3.0),
        (20.0, 4.0, 1500.0, 7.0),
    ] {
        let mut quick = Rig::new(Vec2::splat(cell), gap, speed, radius);
        for _ in 0..60 {
            let [column, row, columns, rows] =
                [600.0, 400.0, 50.0, 30.0].map(|most| rng.between(0.0, most / f64::from(cell)) as i32);
            (0..=rows).for_each(|down| {
                (0..=columns).for_each(|right| _ = quick.brick(column + right, row + down, None))
            });
        }
        (0..2_000).for_each(|_| {
            _ = quick.ball(
                rng.between(0.0, 800.0) as f32,
                rng.between(0.0, 600.0) as f32,
                rng.between(0.0, 360.0),
            )
        });
        for _ in 0..40 {
            let mut general = quick.world.clone();
            general.use_lanes(Lanes::NoShortCuts);
            for world in [&mut quick.world, &mut general] {
                world.queue.clear();
                world.move_everything(&Default::default(), &quick.stats);
            }
            for (one, other) in quick.world.balls.iter().zip(general.balls.iter()) {
                assert!(
                    one.position.abs_diff_eq(other.position, 1e-3)
                        && one.direction.abs_diff_eq(other.direction, 1e-3),
                    "{one:?} {other:?}"
                );
            }
            assert_eq!(quick.world.contacts.len(), general.contacts.len());
            for contact in &quick.world.contacts {
                if let Surface::Brick { column, row } = contact.surface {
                    let brick = quick.world.bricks.at(column, row).unwrap();
                    assert!(
                        quick.world.bricks.rect(brick).distance(contact.at.as_dvec2())
                            <= f64::from(gap) / 2.0 + 1e-3
                    );
                    hits += 1;
                }
            }
        }
    }
    assert!(hits > 10_000, "{hits}");
}

#[test]
fn a_batch_stands_for_the_same_events_whether_or_not_they_are_heard_singly() {
    let counting = "game.rule('bulk', { modes = { 'm' }, state = { broken = 0, walls = 0, sum = 0 }, on = {
        bricks_broken = function(ctx, event)
          ctx.state.broken = ctx.state.broken + event.count
          for i = 1, event.count do
            assert(event.kinds[i] == 't:b' and event.worths[i] == 3 and event.balls[i] and not ctx:exists(event.bricks[i]))
            ctx.state.sum = ctx.state.sum + event.xs[i] + event.ys[i]
          end
          assert(event.points == 3 * event.count)
          event.points = event.points * 10
        end,
        wall_hits = function(ctx, event) ctx.state.walls = ctx.state.walls + #event.balls end,
    } })";
    let listening = "game.rule('each', { modes = { 'm' }, on = { brick_broken = function() end, wall_hit = function() end, brick_hit = function() end } })";
    let [(plain, made, _), (bulk, made_in_bulk, state), (both, made_singly, same_state)] =
        [String::new(), counting.to_owned(), format!("{counting} {listening}")].map(|script| {
            let (mut session, mut made) = (swarm(40_000, &script), 0);
            for _ in 0..50 {
                wait(&mut session, 1);
                made +=
                    session.game().events.iter().filter(|event| event.kind == EventKind::BrickBroken).count()
                        as i64;
            }
            assert_eq!(session.problems(), []);
            let state: String = session.states().described().map(|(.., describe)| describe()).collect();
            (session.report(), made, state)
        });
    let broken = 6_000 - plain.bricks_left as i64;
    assert!(made == made_in_bulk && made < broken && made_singly == broken, "{made} {made_singly} {broken}");
    assert_eq!([bulk.score, both.score], [plain.score + 27 * broken; 2]);
    assert!(
        state.contains(&format!("broken = {broken},")) && !state.contains("walls = 0") && state == same_state,
        "{state} {same_state}"
    );
}

#[test]
fn a_batch_has_what_scripts_broke_too_and_what_single_handlers_made_of_it() {
    let session = arena(
        "game.rule('r', { modes = { 'arena' }, on = {
          level_started = function(ctx) ctx:break_brick(ctx:add_brick('one_hit', 1, 5)) end,
          brick_broken = function(_, event) event.points = 7 end,
          bricks_broken = function(_, event) event.points = event.balls[1] == false and event.worths[1] * 100 end,
        } })",
    );
    assert_eq!((session.world().score, session.problems()), (700, &[][..]));
}

#[test]
fn splitting_copies_the_flying_balls_up_to_the_limit() {
    check_in_lua(
        "",
        "local first = ctx:spawn_ball{ x = 300, y = 300, angle = 10, speed = 2 }
        assert(ctx:split_balls({ 20, -40 }, nil, '#ff0000') == 2, 'the served ball is held')
        local balls = ctx:all_balls()
        assert(math.abs(balls[3].angle - 30) < 1e-3 and math.abs(balls[4].angle + 30) < 1e-3)
        assert(balls[4].x == 300 and balls[4].speed == 2 and balls[4].color == '#ff0000' and not ctx:ball(first).color)
        assert(ctx:split_balls({ 5 }, 2) == 2)
        ctx:set_modifier('max_balls', { add = 8 - ctx:stat('max_balls') })
        assert(ctx:split_balls({ 1, 2, 3 }) == 2 and ctx.balls == 8)",
    );
}
