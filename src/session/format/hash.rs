//! A game's hash, and the list of values that it covers.
//!
//! Replays store these hashes, so the bytes of a released version never change. A field that a live type gains is
//! outside the hash until it is listed here. If it affects play, append it at the very end, after a tag of its own,
//! and only when it differs from its default: a game that does not use it then keeps its hash.

use serde::{Deserialize, Serialize};

use super::encoding::{Encode, encode, hashed_fields};
use crate::script::SavedStates;
use crate::sim::{
    Actor, ActorKind, Ball, Brick, BrickKind, Capsule, Color, Datum, Edges, Effect, Ending, HudItem, Key,
    Layout, Lifetime, Look, Modifier, Outcome, OwnModifier, Owner, Phase, Plain, PlannedBrick, Request, Rng,
    Shot, Slot, Timer, Touch, Traits, World,
};

/// Which values a hash covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HashKind {
    /// The values that decide how the game goes on.
    Gameplay,
    /// The gameplay values, and those that are only shown: the HUD, the look, the music and the words of cards, levels
    /// and endings. Release 1 hashed them all.
    #[serde(rename = "format_1")]
    Format1,
}

pub fn hash(world: &World, states: &SavedStates, kind: HashKind) -> u64 {
    let (bytes, format_1) = (&mut Vec::new(), kind == HashKind::Format1);
    encode!(bytes; world.seed, world.tick, world.phase, world.score, world.lives);

    let plan = &world.plan;
    encode!(bytes; plan.id);
    if format_1 {
        encode!(bytes; plan.name, plan.description, plan.author);
    }
    encode!(bytes; plan.cell, plan.gap, plan.left, plan.top, plan.columns, plan.bricks, plan.grids, plan.data);
    encode!(bytes; world.level, world.level_handle, world.level_started, world.levels_cleared);

    encode!(bytes; world.paddle.center, world.paddle.size, world.balls.len());
    world.balls.iter().for_each(|ball| ball.encode(bytes));
    encode!(bytes; world.bricks.layout(), world.bricks.kinds(), world.bricks.all());
    encode!(bytes; world.actors, world.shots, world.capsules, world.effects, world.timers, world.modifiers);
    if format_1 {
        encode!(bytes; world.hud, world.look, world.music);
    }

    encode!(bytes; world.offers.len());
    for offer in &world.offers {
        encode!(bytes; offer.definition);
        if format_1 {
            encode!(bytes; offer.title);
        }
        encode!(bytes; offer.cards.len());
        for card in &offer.cards {
            if format_1 {
                encode!(bytes; card.name, card.text, card.glyph, card.color);
            }
            encode!(bytes; card.powerup, card.value);
        }
    }
    if format_1 {
        encode!(bytes; world.ending);
    }
    encode!(bytes; world.request, world.axis, world.held_actions, world.switched_off, world.failures);
    encode!(bytes; world.last_action, world.had_floor, world.streams, world.last_id);

    encode!(bytes; states.owners.len());
    for (definition, owner, size, uses_until_check) in &states.owners {
        encode!(bytes; definition, owner);
        // The size and the count of uses are the sandbox's bookkeeping, which may change without changing any game.
        if format_1 {
            encode!(bytes; size, uses_until_check);
        }
    }
    encode!(bytes; states.tables);
    super::groups::encode_groups(world, bytes);
    super::shapes::encode_shapes(world, bytes);
    super::seats::encode_seats(world, bytes);
    super::screens::encode_screens(world, format_1, bytes);
    xxhash_rust::xxh3::xxh3_64(bytes)
}

hashed_fields! {
    PlannedBrick { column, row, kind, color }
    Ball { id, position, direction, radius, speed, size, color, held, traits, touching }
    Traits { pierce, sticky, homing, gravity, damage }
    Layout { field, origin, cell, gap }
    BrickKind { id, hits, required, points, hit_points, pierceable, scatter }
    Brick { id, column, row, kind, damage, color }
    Actor {
        id, kind, position, velocity, size, damage, color, sprite, angle, pose, opacity, shielded, travel, on_paddle
    }
    ActorKind { id, hits, required, points, hit_points, contact, edges, gravity, blocked_by_bricks }
    Shot { id, position, velocity, radius, damage, hostile, hits_bricks, color, sprite }
    Capsule { id, powerup, position, size, fall_speed, drift }
    Effect { id, powerup, lifetime }
    Timer { id, definition, handler, argument, owner, due, period }
    OwnModifier { definition, stat, owner, modifier }
    Modifier { add, mul }
    Plain { root, tables }

    // These three are only in format 1's hash.
    HudItem { definition, label, text, color, gauge }
    Look { backdrop, background, accent, paddle_color, paddle_sprite, ball_sprite, life_icon }
    Ending { title, prompt, again }
}

/// Gives each variant of each enum the number that it is hashed as, before its fields.
macro_rules! hashed_variants {
    ($($type:ident { $($variant:ident $(($value:ident))? $({ $($field:ident),+ })? = $number:literal),+ })*) => {$(
        impl Encode for $type {
            fn encode(&self, bytes: &mut Vec<u8>) {
                match self {$(
                    Self::$variant $(($value))? $({ $($field),+ })? => {
                        let number: u32 = $number;
                        encode!(bytes; number $(, $value)? $($(, $field)+)?);
                    }
                )+}
            }
        }
    )*};
}

hashed_variants! {
    Phase { Playing = 0, LifeLost { until } = 1, Cleared { until } = 2, Over(outcome) = 3 }
    Outcome { Won = 0, Lost = 1 }
    Request { LoseLife = 0, SkipLevel = 1, ClearLevel = 2, Lose = 3, Win = 4, RestartLevel = 5 }
    Touch { Bounce = 0, Pass = 1, Ignore = 2 }
    Edges { Bounce = 0, Stop = 1, Leave = 2 }
    Lifetime { Timed { from, until } = 0, Life = 1, Level = 2, Run = 3 }
    Owner { Run = 0, Handle(id) = 1 }
    Slot { Nil = 0, Scalar(key) = 1, Table(position) = 2 }
    Key { Bool(flag) = 0, Integer(number) = 1, Float(bits) = 2, Text(text) = 3, Bytes(text) = 4 }
}

impl Encode for Datum {
    fn encode(&self, bytes: &mut Vec<u8>) {
        match self {
            Self::Flag(flag) => flag.encode(bytes),
            Self::Whole(number) => number.encode(bytes),
            Self::Number(number) => number.encode(bytes),
            Self::Text(text) => text.encode(bytes),
            Self::List(texts) => texts.encode(bytes),
        }
    }
}

impl Encode for Color {
    fn encode(&self, bytes: &mut Vec<u8>) {
        let digits = self.digits();
        digits.len().encode(bytes);
        bytes.extend(digits);
    }
}

impl Encode for Rng {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.state().iter().for_each(|word| word.encode(bytes));
    }
}
