//! Release 1 let the library's callers serialise the live types. They still can, by way of the stored ones.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::convert::Storable;
use super::snapshot;
use crate::script::SavedStates;
use crate::session::commands::Command;
use crate::session::options::Options;
use crate::session::report::Report;
use crate::session::snapshot::Snapshot;
use crate::sim::*;

macro_rules! serde_through_stored {
    ($($live:ty),* $(,)?) => {$(
        impl Serialize for $live {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.to_stored().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $live {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::from_stored(Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    )*};
}

serde_through_stored! {
    Actor, ActorKind, Ball, Balls, Brick, BrickKind, Bricks, Capsule, Card, Command, Edges, Effect, Ending, HudItem,
    Input, Key, Layout, LevelPlan, Lifetime, Look, Modifier, Offer, Options, Outcome, OwnModifier, Owner, Paddle,
    Phase, Plain, PlannedBrick, Report, Request, Rng, SavedStates, Shot, Slot, Timer, Touch, Traits, World,
}

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_stored().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    /// A snapshot's format must be known before it can be parsed, so this goes through JSON.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = serde_json::Value::deserialize(deserializer)?.to_string();
        snapshot::read(json.as_bytes()).map_err(D::Error::custom)
    }
}
