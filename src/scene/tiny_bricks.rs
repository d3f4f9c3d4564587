//! Shows a great many tiny bricks breaking, without filling the picture with effects.

use glam::Vec2;

use super::Scene;
use super::colors::{distinct_seat_color, event_color};
use super::level_of_detail::is_about_tiny_brick;
use super::transient_effects::TransientKind;
use crate::render::Rgba;
use crate::rules::Game;
use crate::sim::EventKind;

/// Of one tick's breaks, about this many throw sparks.
const MAX_SPARKING_BREAKS: usize = 128;
/// The points of tiny bricks are shown as one sum, this many seconds apart.
const SUM_SECONDS: f32 = 0.7;

/// The points from tiny bricks that have yet to be shown.
#[derive(Default)]
pub(super) struct PooledPoints {
    points: i64,
    /// The score after the last tick.
    last_score: Option<i64>,
    at: Vec2,
    color: Rgba,
    /// The time at which a sum was last shown.
    last_shown: f64,
}

impl Scene {
    /// Shows the tiny bricks that broke in this tick: a few embers for each, and their points together.
    pub(super) fn show_tiny_breaks(&mut self, game: &Game) {
        if game.world.seats.shared_score || game.world.seat_count() == 1 {
            return self.show_tiny_breaks_of(game, None);
        }
        (0..game.world.seat_count()).for_each(|seat| self.show_tiny_breaks_of(game, Some(seat)));
    }

    /// Shows the breaks that one seat scores for, or with no `seat`, all of them.
    fn show_tiny_breaks_of(&mut self, game: &Game, seat: Option<usize>) {
        let index = seat.unwrap_or(0);
        let breaks = || {
            let all = game
                .events
                .iter()
                .filter(|event| event.kind == EventKind::BrickBroken && is_about_tiny_brick(event));
            all.filter(|event| seat.is_none_or(|seat| seat == event.seat.unwrap_or(0)))
        };
        let count = breaks().count();
        let is_due = self.since(self.pooled_points[index].last_shown) >= SUM_SECONDS;
        let pool = &mut self.pooled_points[index];
        for event in breaks().step_by(count.div_ceil(MAX_SPARKING_BREAKS).max(1)) {
            pool.at = event.at;
            pool.color = brightened(event_color(game, event));
            self.sparks.throw_embers(event.at, event.feedback.sparks.div_ceil(4), 150.0, pool.color);
        }
        // Not every break makes an event, so their points are read from the score.
        let score = game.world.score_of(index);
        if let Some(before) = pool.last_score.replace(score)
            && count > 0
        {
            pool.points = pool.points.saturating_add(score.saturating_sub(before));
        }
        if pool.points != 0 && is_due {
            let color = distinct_seat_color(game, seat).unwrap_or(pool.color);
            self.transient_effects.add(TransientKind::points(pool.points), pool.at, color);
            pool.points = 0;
            pool.last_shown = self.time;
        }
    }
}

/// The same hue, bright enough to see.
fn brightened(color: Rgba) -> Rgba {
    color.lit(color.0[..3].iter().copied().fold(0.01, f32::max).powf(-0.6))
}
