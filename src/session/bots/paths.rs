//! Where a ball will go, and where to send it.

use glam::{DVec2, Vec2};

use crate::sim::{Arena, Ball, Rng, Surface, Touch, direction_of};

/// The x at which a ball will come down to `line`.
pub(super) fn landing(arena: &Arena, ball: &Ball, line: f64) -> f64 {
    let from = ball.position.as_dvec2();
    trace(arena, from, ball.direction.as_dvec2(), ball.radius.into(), line)
        .last()
        .map_or(from, |segment| segment.end)
        .x
}

/// The corners of a ball's path from `from`, up to the first brick or down to `line`.
pub fn predict_path(arena: &Arena, from: Vec2, direction: Vec2, radius: f32, line: f32) -> Vec<Vec2> {
    let mut corners = vec![from];
    for segment in trace(arena, from.as_dvec2(), direction.as_dvec2(), radius.into(), line.into()) {
        corners.push(segment.end.as_vec2());
        if matches!(segment.surface, Some(Surface::Brick { .. })) {
            break;
        }
    }
    corners
}

/// Which way the required bricks and actors lie from `x`: from -1 if they are far to the left, to 1 if they
/// are far to the right.
pub(super) fn side_of_targets(arena: &Arena, x: f32) -> f32 {
    const MAX_BRICKS_SAMPLED: usize = 32;
    let bricks = arena.bricks;
    let required =
        bricks.all().iter().filter(|brick| bricks.kind_of(brick).required).take(MAX_BRICKS_SAMPLED);
    let actors = arena.actors.iter().filter(|actor| actor.kind.required).map(|actor| actor.position.x);
    let places = required.map(|brick| bricks.rect(brick).center().x as f32).chain(actors);
    let (sum, count) = places.fold((0.0, 1e-3), |(sum, count), place| (sum + place - x, count + 1.0));
    (4.0 * sum / count / bricks.layout().field.x).clamp(-1.0, 1.0)
}

/// The place on the paddle from which the ball reaches something required soonest, or a random place if there
/// is none.
pub(super) fn best_offset(arena: &Arena, ball: &Ball, from: DVec2, rng: &mut Rng) -> f32 {
    const TRIES: u32 = 16;
    const MAX_OFFSET: f64 = 0.85;
    let (half_width, field) = (arena.paddle.size().x / 2.0, f64::from(arena.bricks.layout().field.x));
    let mut best = (f64::INFINITY, rng.between(-MAX_OFFSET, MAX_OFFSET));
    let phase = rng.unit();
    for offset in (0..TRIES).map(|n| MAX_OFFSET * (2.0 * (f64::from(n) + phase) / f64::from(TRIES) - 1.0)) {
        let direction = direction_of(offset * f64::from(arena.stats.paddle_angle)).as_dvec2();
        if (half_width..=field - half_width).contains(&(from.x - offset * half_width))
            && let Some(length) =
                distance_to_target(arena, ball, from, direction).filter(|&length| length < best.0)
        {
            best = (length, offset);
        }
    }
    best.1 as f32
}

/// How far a ball would travel, after it rebounds at `from`, before it hit something required. `None` if it
/// would not.
fn distance_to_target(arena: &Arena, ball: &Ball, from: DVec2, direction: DVec2) -> Option<f64> {
    let radius = f64::from(ball.radius);
    let speed = f64::from(ball.speed * arena.stats.ball_speed).max(1.0);
    let distance_to_paddle = from.distance(ball.position.as_dvec2());
    let mut travelled = 0.0;
    for segment in trace(arena, from, direction, radius, from.y) {
        let met =
            arena.actors.iter().filter(|actor| actor.kind.contact == Touch::Bounce).filter_map(|actor| {
                // Sweep in the actor's frame of reference, assuming that it keeps its velocity.
                let drift = actor.velocity.as_dvec2() / speed;
                let start = segment.end
                    - segment.direction * segment.length
                    - drift * (distance_to_paddle + travelled);
                Some((
                    actor.rect().sweep(start, segment.direction - drift, radius, segment.length)?.time,
                    actor,
                ))
            });
        if let Some((length, actor)) = met.min_by(|(a, _), (b, _)| a.total_cmp(b)) {
            return (actor.kind.required && !actor.shielded).then_some(travelled + length);
        }
        travelled += segment.length;
        if let Some(Surface::Brick { column, row }) = segment.surface
            && arena.bricks.at(column, row).is_some_and(|brick| arena.bricks.kind_of(brick).required)
        {
            return Some(travelled);
        }
    }
    None
}

/// A straight stretch of a ball's path.
struct Segment {
    direction: DVec2,
    end: DVec2,
    length: f64,
    /// What the ball hits at the end of the segment, or `None` if it comes down to the paddle's line there.
    surface: Option<Surface>,
}

/// A ball's path until it falls to `line`, if nothing breaks on the way.
fn trace(
    arena: &Arena,
    mut from: DVec2,
    mut direction: DVec2,
    radius: f64,
    line: f64,
) -> impl Iterator<Item = Segment> {
    const MAX_BOUNCES: usize = 8;
    let mut landed = false;
    let longest = f64::from(arena.bricks.layout().field.length());
    let segments = std::iter::from_fn(move || {
        if landed {
            return None;
        }
        let limit =
            if direction.y > 0.0 { ((line - from.y) / direction.y).clamp(0.0, longest) } else { longest };
        let hit = arena.cast(from, direction, radius, limit);
        let length = hit.map_or(limit, |(length, ..)| length);
        from += direction * length;
        let segment = Segment { direction, end: from, length, surface: hit.map(|(.., surface)| surface) };
        match hit {
            Some((_, normal, _)) => direction = direction.reflect(normal),
            None => landed = true,
        }
        Some(segment)
    });
    segments.take(MAX_BOUNCES)
}
