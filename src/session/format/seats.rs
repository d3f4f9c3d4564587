//! How the seats and their paddles are stored and hashed. All of it is left out for a game of one ordinary paddle.

use std::collections::BTreeMap;

use super::convert::{FormatError, Storable, is_default};
use super::encoding::{Encode, encode};
use crate::sim::{self, Name};

type Pair = [f32; 2];

stored_struct! {
    #[derive(Default, PartialEq)]
    #[serde(default)]
    struct Seats for sim::Seats {
        others: Vec<Seat>,
        paddles: Vec<Paddle>,
        scripted_tracks: bool,
        shared_score: bool,
        own_scores: [i64; sim::MAX_SEATS],
        shared_lives: bool,
        out: u8,
        at_fault: u8,
        floors: u8,
        winner: Option<usize>,
        owners: BTreeMap<u64, usize>,
        colors: BTreeMap<usize, String>,
    }
    transient { inputs }

    #[derive(PartialEq)]
    struct Seat for sim::Seat {
        score: i64,
        lives: i64,
        held_actions: Vec<Name>,
    }

    #[derive(PartialEq)]
    struct Paddle for sim::Paddle {
        center: Pair,
        size: Pair,
        #[serde(default, skip_serializing_if = "is_default")]
        seat: usize,
        #[serde(default, skip_serializing_if = "is_default")]
        number: usize,
        #[serde(default, skip_serializing_if = "is_default")]
        track: Track,
        #[serde(default, skip_serializing_if = "is_default")]
        along: f32,
        #[serde(default, skip_serializing_if = "is_default")]
        keyed_from: Option<f32>,
    }
    transient { moved_from }
}

stored_enum! {
    #[derive(PartialEq)]
    enum Track for sim::Track {
        Side { side: Side, from: f32, to: f32, inset: f32 },
        Line { from: Pair, to: Pair },
        Arc { center: Pair, radius: f32, from: f32, span: f32, outward: bool },
    }

    #[derive(PartialEq)]
    enum Side for sim::Side { Left, Right, Top, Floor, }
}

impl Default for Track {
    fn default() -> Self {
        sim::Track::default().to_stored()
    }
}

impl Storable for sim::SeatSet {
    type Stored = u8;

    fn to_stored(&self) -> u8 {
        self.0
    }

    fn from_stored(stored: u8) -> Result<Self, FormatError> {
        Ok(Self(stored))
    }
}

/// A level's paddle is stored with the keys that its file has.
impl Storable for sim::PaddlePlan {
    type Stored = Self;

    fn to_stored(&self) -> Self {
        self.clone()
    }

    fn from_stored(stored: Self) -> Result<Self, FormatError> {
        Ok(stored)
    }
}

/// The direction in which a capsule falls unless it says otherwise.
pub(super) fn down() -> Pair {
    [0.0, 1.0]
}

pub(super) fn is_down(direction: &Pair) -> bool {
    *direction == down()
}

/// Appends to a hash's bytes all about the seats that differs from its default.
pub(super) fn encode_seats(world: &sim::World, bytes: &mut Vec<u8>) {
    let sim::Seats { others, paddles, scripted_tracks, out, at_fault, floors, winner, owners, .. } =
        &world.seats;
    let is_ordinary = paddles.is_empty() && world.paddle.track == sim::Track::default();
    if !is_ordinary || *scripted_tracks || !out.is_empty() || winner.is_some() || !owners.is_empty() {
        encode!(bytes; "seats", others.len());
        for seat in others {
            encode!(bytes; seat.score, seat.lives, seat.held_actions);
        }
        encode!(bytes; world.paddle, paddles, scripted_tracks, world.seats.shared_score, world.seats.shared_lives);
        world.seats.own_scores.iter().filter(|_| world.seats.shared_score).for_each(|own| own.encode(bytes));
        bytes.extend([out.0, at_fault.0, floors.0]);
        encode!(bytes; winner, owners);
        for ball in world.balls.iter() {
            bytes.extend([ball.seat, ball.paddle]);
        }
        world.effects.iter().for_each(|effect| effect.seat.encode(bytes));
        world.timers.iter().for_each(|timer| timer.seat.encode(bytes));
        world.modifiers.iter().for_each(|own| own.seat.encode(bytes));
        world.offers.iter().for_each(|offer| offer.seat.encode(bytes));
    }
    if !world.plan.paddles.is_empty() {
        encode!(bytes; "level's paddles", serde_json::to_string(&world.plan.paddles).unwrap_or_default());
    }
    for capsule in &world.capsules {
        if capsule.seat != 0 || !is_down(&capsule.direction.to_array()) {
            encode!(bytes; "capsule", capsule.id, capsule.seat, capsule.direction);
        }
    }
}

impl Encode for sim::Paddle {
    fn encode(&self, bytes: &mut Vec<u8>) {
        encode!(bytes; self.seat, self.center, self.size, self.along, self.keyed_from);
        match self.track {
            sim::Track::Side { side, from, to, inset } => encode!(bytes; side as u32, from, to, inset),
            sim::Track::Line { from, to } => encode!(bytes; "line", from, to),
            sim::Track::Arc { center, radius, from, span, outward } => {
                encode!(bytes; "arc", center, radius, from, span, outward);
            }
        }
    }
}
