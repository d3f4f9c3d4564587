//! The actors that a level file places.

use glam::Vec2;
use serde::Deserialize;

use super::fault::{LevelFault, fault};
use crate::sim::{Actor, Color};

/// This is half of what a game can have, which leaves room for those that scripts add.
const MAX_PLACED_ACTORS: usize = 500;
const MAX_SPEED: f32 = 50_000.0;
const MAX_ANGLE: f32 = 1e6;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { actor = \"jelly\", at = [400, 200] }")]
pub(crate) struct PlacedActor {
    /// Its kind, as the file names it.
    pub actor: String,
    pub at: [f32; 2],
    #[serde(default)]
    pub velocity: [f32; 2],
    #[serde(default)]
    pub angle: f32,
    #[serde(default)]
    pub spin: f32,
    pub color: Option<Color>,
}

/// A fault in a key of the actor that has this number, from 1.
pub(super) fn actor_fault(number: usize, key: &str, message: &str) -> LevelFault {
    fault(&["actors", &number.to_string(), key], format!("actor {number}: {message}"))
}

pub(super) fn check_actors(actors: &[PlacedActor]) -> Result<(), LevelFault> {
    if actors.len() > MAX_PLACED_ACTORS {
        return Err(fault(&["actors"], format!("a level can place {MAX_PLACED_ACTORS} actors at most")));
    }
    for (number, actor) in (1..).zip(actors) {
        let numbers = [
            ("velocity", actor.velocity[0], MAX_SPEED),
            ("velocity", actor.velocity[1], MAX_SPEED),
            ("angle", actor.angle, MAX_ANGLE),
            ("spin", actor.spin, Actor::MAX_SPIN),
        ];
        if let Some((key, value, most)) =
            numbers.into_iter().find(|(_, value, most)| !(-most..=*most).contains(value))
        {
            return Err(actor_fault(
                number,
                key,
                &format!("`{key}` must be from -{most} to {most}, not {value}"),
            ));
        }
    }
    Ok(())
}

/// The fault, if an actor starts outside a field of this size.
pub(super) fn outside_fault(actors: &[PlacedActor], field: Vec2) -> Option<LevelFault> {
    let is_inside = |at: Vec2| at.cmpge(Vec2::ZERO).all() && at.cmple(field).all();
    let position = actors.iter().position(|actor| !is_inside(actor.at.into()))?;
    Some(actor_fault(position + 1, "at", &format!("it is outside the {} × {} field", field.x, field.y)))
}
