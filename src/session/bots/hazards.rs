//! Keeping the paddle clear of hostile shots, bad capsules and bad actors.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::view::View;

const MARGIN: f32 = 6.0;
const MAX_HAZARDS: usize = 24;

/// Returns `wanted` if the paddle is safe there. Otherwise returns the best safe x in `allowed`, or `wanted`
/// if there is none. Each x is in the paddle's own frame.
pub(super) fn avoid(view: &View, wanted: f32, allowed: RangeInclusive<f32>, seconds_ahead: f32) -> f32 {
    let (world, rules, frame, paddle) = (&view.game.world, &view.game.rules, &view.frame, view.frame.paddle);
    // The range of x that the paddle's centre must keep out of, if this hazard will arrive soon.
    let danger_zone = |at: Vec2, size: Vec2, velocity: Vec2| {
        let (at, size, velocity) = (frame.point(at), frame.size(at, size), frame.vector(at, velocity));
        let gap = frame.top() - (at.y + size.y / 2.0);
        let passed = at.y - size.y / 2.0 > frame.top() + paddle.size.y;
        let seconds = if gap <= 0.0 { 0.0 } else { gap / velocity.y.max(1e-3) };
        let (x, reach) = (at.x + velocity.x * seconds, (size.x + paddle.size.x) / 2.0 + MARGIN);
        (!passed && seconds < seconds_ahead).then_some((x - reach, x + reach))
    };
    let shots = world.shots.iter().filter(|shot| shot.hostile);
    let shots =
        shots.filter_map(|shot| danger_zone(shot.position, Vec2::splat(2.0 * shot.radius), shot.velocity));
    let capsules = world.capsules.iter().filter_map(|capsule| {
        danger_zone(capsule.position, capsule.size, capsule.velocity())
            .filter(|_| rules.powerup(&capsule.powerup).is_some_and(|powerup| powerup.bad))
    });
    let actors = world.actors.iter().filter_map(|actor| {
        let size = if actor.collider.is_some() { actor.rect().size().as_vec2() } else { actor.size };
        danger_zone(actor.position, size, actor.velocity)
            .filter(|_| rules.actor(&actor.kind.id).is_some_and(|kind| kind.bad))
    });
    let zones: Vec<_> = shots.chain(capsules).chain(actors).take(MAX_HAZARDS).collect();

    let is_safe = |x: f32| zones.iter().all(|&(from, to)| x <= from || x >= to);
    if is_safe(wanted) {
        return wanted;
    }
    let on_track = |x: f32| frame.reaches(x, -paddle.size.x / 2.0);
    let edges = zones.iter().flat_map(|&(from, to)| [from, to]);
    // Distance from the paddle counts double, since crossing under a hazard can be what gets the paddle hit.
    let cost = |x: &f32| (x - wanted).abs() + 2.0 * (x - frame.center.x).abs();
    let usable = edges.filter(|&x| is_safe(x) && allowed.contains(&x) && on_track(x));
    usable.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(wanted)
}
