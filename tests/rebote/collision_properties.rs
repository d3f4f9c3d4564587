//! Properties of collisions that must hold in random fields, at speeds up to 20,000 units a second.

use glam::{DVec2, Vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rebote::sim::{Ball, Input, Rng, Surface, TICK_SECONDS};

use crate::support::physics::{FIELD, Rig};

#[derive(Debug)]
struct Scene {
    seed: u64,
    cell: Vec2,
    gap: f32,
    speed: f32,
    radius: f32,
    density: f64,
}

fn scenes() -> impl Strategy<Value = Scene> {
    let gap = prop_oneof![Just(0.0f32), 0.0f32..8.0];
    let speed = prop_oneof![50.0f32..2_000.0, 2_000.0f32..20_000.0, Just(20_000.0f32)];
    (any::<u64>(), 14.0f32..70.0, 12.0f32..40.0, gap, speed, 1.0f32..14.0, 0.05..0.6).prop_map(
        |(seed, width, height, gap, speed, radius, density)| Scene {
            seed,
            cell: Vec2::new(width, height),
            gap,
            speed,
            radius,
            density,
        },
    )
}

impl Scene {
    fn build(&self, balls: usize, hits: Option<u32>) -> (Rig, Rng) {
        let (mut rig, mut rng) =
            (Rig::new(self.cell, self.gap, self.speed, self.radius), Rng::new(self.seed, "scene"));
        for (column, row) in (-8..20).flat_map(|column| (-8..9).map(move |row| (column, row))) {
            if rng.unit() < self.density {
                rig.brick(column, row, hits);
            }
        }
        for _ in 0..balls {
            rig.ball(rng.between(0.0, 800.0) as f32, rng.between(0.0, 500.0) as f32, rng.between(0.0, 360.0));
        }
        (rig, rng)
    }
}

/// Every solid box: each brick, and the filling of each seam that is no wider than the radius.
fn solids(rig: &Rig, radius: f64) -> Vec<(DVec2, DVec2)> {
    let (bricks, mut solids) = (&rig.world.bricks, Vec::new());
    for brick in bricks.all() {
        let rect = bricks.rect(brick);
        solids.push((rect.min, rect.max));
        if f64::from(bricks.layout().gap) <= radius {
            let neighbours = [bricks.at(brick.column + 1, brick.row), bricks.at(brick.column, brick.row + 1)];
            solids.extend(neighbours.into_iter().flatten().map(|next| (rect.min, bricks.rect(next).max)));
        }
    }
    let (field, far) = (FIELD.as_dvec2(), DVec2::splat(1e4));
    solids.extend([
        (-far, far.with_x(0.0)),
        (-far, far.with_y(0.0)),
        (DVec2::new(field.x, -1e4), far),
        (DVec2::new(-1e4, field.y), far),
    ]);
    solids
}

/// Runs one tick by brute force: the ball moves forward by its distance from the nearest solid, and is mirrored when
/// it touches one. Returns `None` if the ball rattles in a gap or grazes a solid, which this cannot resolve.
fn creep(ball: &Ball, length: f64, solids: &[(DVec2, DVec2)]) -> Option<(DVec2, DVec2, usize)> {
    let (mut position, mut direction, radius) =
        (ball.position.as_dvec2(), ball.direction.as_dvec2(), f64::from(ball.radius));
    let (mut left, mut bounces, mut since_bounce) = (length, 0, 0.0);
    for _ in 0..5_000 {
        let offsets = solids.iter().map(|&(min, max)| position - position.clamp(min, max));
        // A straight line never comes back to a convex shape that it is leaving.
        let nearest = offsets
            .filter(|offset| offset.dot(direction) < 0.0)
            .min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
        let clearance = nearest.length() - radius;
        if clearance >= left {
            return Some((position + direction * left, direction, bounces));
        }
        if clearance > 1e-11 {
            (position, left, since_bounce) =
                (position + direction * clearance, left - clearance, since_bounce + clearance);
        } else if since_bounce < 0.05 || bounces == 6 {
            return None;
        } else {
            (direction, bounces, since_bounce) = (direction.reflect(nearest.normalize()), bounces + 1, 0.0);
        }
    }
    None
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(120), failure_persistence: None, ..ProptestConfig::default() })]

    /// `Rig` checks after every tick that no ball is in anything and that each has kept its speed.
    #[test]
    fn no_ball_ends_a_tick_in_a_brick_or_a_wall_whatever_the_paddle_does(scene in scenes(), hits in proptest::option::of(1u32..4)) {
        let (mut rig, mut rng) = scene.build(40, hits);
        for tick in 0..120 {
            if tick % 30 == 29 {
                rig.stats.ball_radius = rng.between(1.0, 14.0) as f32;
                rig.brick(rng.integer(0, 8) as i32, rng.integer(0, 8) as i32, hits);
            }
            rig.tick_with(Input { pointer: Some(rng.between(-100.0, 900.0) as f32), ..Input::NONE });
        }
        prop_assert_eq!(rig.world.balls.len(), 40);
    }

    #[test]
    fn no_ball_passes_through_a_closed_ring_of_bricks(scene in scenes()) {
        let mut rig = Rig::new(scene.cell, scene.gap.min(scene.radius), scene.speed, scene.radius)
            .with(&[".######.", "#......#", "#......#", "#......#", "#......#", ".######."]);
        let (middle, mut rng) = (Vec2::splat(100.0) + scene.cell * Vec2::new(4.0, 3.0), Rng::new(scene.seed, "ring"));
        for _ in 0..40 {
            rig.ball(middle.x, middle.y, rng.between(0.0, 360.0));
        }
        for _ in 0..240 {
            prop_assert!(rig.ticks(1).iter().all(|surface| matches!(surface, Surface::Brick { .. })), "a ball got out");
        }
    }
}

/// The broad phase is skipped when there are few balls, so this compares a ball alone with the same one in a crowd.
#[test]
fn the_broad_phase_never_changes_a_flight() {
    for seed in 0..40 {
        let size = [8.0, 24.0, 60.0][seed as usize % 3];
        let scene = Scene {
            seed,
            cell: Vec2::new(size, 20.0),
            gap: (seed % 4) as f32,
            speed: 150.0 * (1 + seed % 9) as f32,
            radius: 1.0 + (seed % 7) as f32,
            density: 0.2,
        };
        let ((mut few, _), (mut crowd, mut rng)) = (scene.build(24, None), scene.build(100, None));
        for _ in 0..200 {
            let input = Input { pointer: Some(rng.between(0.0, 800.0) as f32), ..Input::NONE };
            few.tick_with(input);
            crowd.world.move_everything(&input, &crowd.stats);
            assert!(few.world.balls.iter().eq(crowd.world.balls.iter().take(24)), "{scene:?}");
        }
        crowd.assert_all_clear();
    }
}

#[test]
fn the_sweep_agrees_with_brute_force() {
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() };
    let mut runner = proptest::test_runner::TestRunner::new(config);
    let (mut flights, mut compared, mut with_several_bounces) = (0, 0, 0);
    for _ in 0..120 {
        let scene = proptest::strategy::ValueTree::current(&scenes().new_tree(&mut runner).unwrap());
        let (mut rig, _) = scene.build(4, None);
        let solids = solids(&rig, scene.radius.into());
        for _ in 0..30 {
            let before: Vec<_> = rig.world.balls.iter().collect();
            rig.ticks(1);
            for (start, end) in before.iter().zip(rig.world.balls.iter()) {
                flights += 1;
                let contacts: Vec<_> =
                    rig.world.contacts.iter().filter(|contact| contact.ball == start.id).collect();
                let off_paddle =
                    contacts.iter().any(|contact| matches!(contact.surface, Surface::Paddle { .. }));
                let expected =
                    creep(start, f64::from(scene.speed * TICK_SECONDS), &solids).filter(|_| !off_paddle);
                let Some((position, direction, bounces)) = expected else { continue };
                assert_eq!(contacts.len(), bounces, "{scene:?} {start:?}");
                assert!(
                    position.distance(end.position.as_dvec2()) < 0.01,
                    "{scene:?} {start:?}: {position} or {end:?}"
                );
                assert!(
                    direction.distance(end.direction.as_dvec2()) < 0.001,
                    "{scene:?} {start:?}: {direction} or {end:?}"
                );
                compared += 1;
                with_several_bounces += usize::from(bounces > 1);
            }
        }
    }
    assert!(
        compared * 10 > flights * 8 && with_several_bounces > 500,
        "{compared} of {flights}, {with_several_bounces}"
    );
}
