//! A brick, power-up, actor, rule or mode: the five kinds of declaration that can have handlers.

use std::collections::BTreeMap;

use super::breakable::{ActorDef, BrickDef};
use super::common::Behaviour;
use super::mode::ModeDef;
use super::powerup::PowerUpDef;
use crate::rules::Json;
use crate::rules::names::{bare, pack_of};
use crate::rules::place::Place;
use crate::rules::profile::Tree;
use crate::sim::{Look, Modifier, Name, Plain};

pub struct Definition {
    pub id: Name,
    pub name: String,
    pub description: String,
    pub body: Body,
    /// The fields that `ctx:definition` gives.
    pub(crate) data: Json,
    pub(crate) place: Place,
    pub(crate) behaviour: Behaviour,
    /// What `ctx.state` starts as.
    pub(crate) initial_state: BTreeMap<String, Plain>,
    /// What `ctx.profile` is until a game has stored it.
    pub(crate) initial_profile: Tree,
    /// Each modifier, with its stat's position in `Rules::stats`.
    pub(crate) modifiers: Vec<(usize, Modifier)>,
    pub(crate) look: Option<Look>,
}

impl Definition {
    pub(crate) fn lists_mode(&self, mode: &Name) -> bool {
        self.behaviour.modes.as_ref().is_some_and(|modes| modes.contains(mode))
    }

    pub(crate) fn is_disabled(&self) -> bool {
        self.behaviour.disabled
    }

    /// The ids that its migration says it had before.
    pub(crate) fn former_ids(&self) -> impl Iterator<Item = Name> {
        let from = self.behaviour.migrate.iter().filter_map(|migration| migration.from.as_ref());
        let names = from.flat_map(|from| from.as_array().map_or(std::slice::from_ref(from), Vec::as_slice));
        names.filter_map(Json::as_str).map(|name| format!("{}:{}", pack_of(&self.id), bare(name)).into())
    }

    pub(crate) fn has_timer(&self, name: &str) -> bool {
        self.behaviour.timers.contains_key(name)
    }
}

/// The fields that only one kind of definition has.
#[allow(clippy::large_enum_variant, reason = "boxing a variant would change a public type")]
pub enum Body {
    Brick(BrickDef),
    PowerUp(PowerUpDef),
    Actor(ActorDef),
    Rule,
    Mode(ModeDef),
}
