//! The colours that the scene draws things in.

use crate::render::Rgba;
use crate::rules::Game;
use crate::sim::{Actor, Color, Event, EventKind, Subject};

/// Converts a colour from the rules to linear light.
pub fn paint(color: Color) -> Rgba {
    Rgba::srgb(color.0)
}

/// The colour of the walls, the paddle and the HUD, unless they have been given their own.
pub(crate) fn accent(game: &Game) -> Rgba {
    paint(game.accent())
}

/// A seat's colour, if there are other seats to tell it from.
pub(super) fn distinct_seat_color(game: &Game, seat: Option<usize>) -> Option<Rgba> {
    let count = game.world.seat_count();
    seat.filter(|&seat| count > 1 && seat < count).map(|seat| paint(game.seat_color(seat)))
}

pub(super) fn danger() -> Rgba {
    Rgba::srgb([255, 84, 104])
}

/// A brick's or an actor's own colour, or else the one that its kind has with this many hits left.
fn breakable_color(game: &Game, kind: &str, own: Option<Color>, hits_left: Option<u32>) -> Rgba {
    own.or_else(|| game.rules.breakable(kind).map(|kind| kind.color_at(hits_left))).map_or(Rgba::WHITE, paint)
}

pub(super) fn actor_color(game: &Game, actor: &Actor) -> Rgba {
    breakable_color(game, &actor.kind.id, actor.color, actor.hits_left())
}

/// The colour of an event's sparks and other effects.
pub(super) fn event_color(game: &Game, event: &Event) -> Rgba {
    match (event.kind, &event.subject) {
        (_, Subject::Brick(brick)) => breakable_color(game, &brick.kind, brick.color, brick.hits_left),
        (_, Subject::Actor { actor, .. }) => actor_color(game, actor),
        (_, Subject::PowerUp { id, .. }) => {
            game.rules.powerup(id).map_or(accent(game), |powerup| paint(powerup.color))
        }
        (EventKind::BallLost | EventKind::LifeLost | EventKind::PaddleShot, _) => danger(),
        (_, Subject::Wall(_) | Subject::ShutGoal(_)) => accent(game),
        _ => distinct_seat_color(game, event.seat).unwrap_or(accent(game)),
    }
}
