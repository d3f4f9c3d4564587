//! Where a ball will go.

use glam::{DVec2, Vec2};

use super::frame::PaddleFrame;
use crate::sim::{Arena, Paddle, Surface};

/// The corners of a ball's path from `from`, up to the first brick or to the paddle's track. Also returns whether the
/// path ends at the track, where the paddle could meet it.
pub fn predict_path(
    arena: &Arena,
    paddle: &Paddle,
    from: Vec2,
    direction: Vec2,
    radius: f32,
) -> (Vec<Vec2>, bool) {
    let frame = PaddleFrame::new(paddle, arena.bricks.layout().field);
    let (mut corners, mut arrives) = (vec![from], false);
    for segment in trace(arena, &frame, from.as_dvec2(), direction.as_dvec2(), radius) {
        corners.push(segment.end.as_vec2());
        arrives = segment.ending == Ending::Track;
        if matches!(segment.ending, Ending::Hit(Surface::Brick { .. } | Surface::Actor(_))) {
            break;
        }
    }
    (corners, arrives)
}

/// A straight stretch of a ball's path.
pub(super) struct Segment {
    pub direction: DVec2,
    pub end: DVec2,
    pub length: f64,
    pub ending: Ending,
}

impl Segment {
    pub fn start(&self) -> DVec2 {
        self.end - self.direction * self.length
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Hit(Surface),
    /// The ball comes to the paddle's track.
    Track,
    /// The ball leaves the field.
    Away,
}

/// A ball's path until it comes to a paddle's track, if nothing moves or breaks on the way.
pub(super) fn trace(
    arena: &Arena,
    frame: &PaddleFrame,
    mut from: DVec2,
    mut direction: DVec2,
    radius: f32,
) -> impl Iterator<Item = Segment> {
    const MAX_BOUNCES: usize = 8;
    let mut has_ended = false;
    let longest = f64::from(arena.bricks.layout().field.length());
    let segments = std::iter::from_fn(move || {
        if has_ended {
            return None;
        }
        let to_track = frame.distance_to_face(from, direction, radius).filter(|&length| length <= longest);
        let limit = to_track.unwrap_or(longest);
        let hit = arena.cast(from, direction, radius.into(), limit);
        let length = hit.map_or(limit, |(length, ..)| length);
        from += direction * length;
        let missed = to_track.map_or(Ending::Away, |_| Ending::Track);
        let ending = hit.map_or(missed, |(.., surface)| Ending::Hit(surface));
        let segment = Segment { direction, end: from, length, ending };
        match hit {
            Some((_, normal, _)) => direction = direction.reflect(normal),
            None => has_ended = true,
        }
        Some(segment)
    });
    segments.take(MAX_BOUNCES)
}
