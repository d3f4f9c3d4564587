//! How a mode seats its players: how many it takes, and the tracks of their paddles.

use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::rules::schema::{COORDINATE, Shape, Ty, Typed, choice, default, optional, required};
use crate::sim::{MAX_PADDLES, MAX_SEATS, PaddlePlan};

/// A seat as scripts count them, from 1.
pub(crate) const SEAT: Ty = Ty::Integer(1, MAX_SEATS as i64);

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
pub(crate) enum SeatCount {
    Exactly(usize),
    Range { min: Option<usize>, max: Option<usize> },
}

impl Typed for SeatCount {
    const TY: Ty = Ty::Either(&[
        SEAT,
        Ty::Record(&Shape {
            name: "SeatRange",
            groups: &[&[
                default("min", SEAT, "1", "The fewest seats that the mode can be played with."),
                default("max", SEAT, "4", "The most seats that the mode can be played with."),
            ]],
        }),
    ]);
}

impl SeatCount {
    pub fn range(self) -> RangeInclusive<usize> {
        match self {
            Self::Exactly(count) => count..=count,
            Self::Range { min, max } => min.unwrap_or(1)..=max.unwrap_or(MAX_SEATS),
        }
    }
}

choice! {
    pub(crate) enum EndsWhen { OneLeft = "one_left", NoneLeft = "none_left", Script = "script" }
}

choice! {
    pub(crate) enum FirstServe { Each = "each", One = "one" }
}

const TRACK_END: Ty = Ty::Either(&[COORDINATE, POINT]);
const POINT: Ty = Ty::Pair(-1e5, 1e5);

impl Typed for PaddlePlan {
    const TY: Ty = Ty::Record(&PADDLE_TRACK);
}

pub(crate) const PADDLE_TRACK: Shape = Shape {
    name: "PaddleTrack",
    groups: &[&[
        required(
            "track",
            Ty::Choice(&["bottom", "top", "left", "right", "line", "arc"]),
            "What the paddle runs on: a side of the field, any line, or an arc.",
        ),
        optional(
            "seat",
            SEAT,
            "The seat that steers it. If left out, the paddles go to the mode's seats in turn.",
        ),
        optional(
            "from",
            TRACK_END,
            "Where the track starts: an x or a y along a side, a line's `{ x, y }`, or an angle on an arc. A side or an arc with no ends is whole.",
        ),
        optional("to", TRACK_END, "Where the track ends. An arc goes clockwise from `from` to `to`."),
        optional(
            "inset",
            Ty::Number(-8192.0, 8192.0),
            "On a side, how much further from the edge the paddle is than the stat `paddle_gap` says.",
        ),
        optional(
            "center",
            POINT,
            "The `{ x, y }` that an arc goes round. If left out, it is the field's middle.",
        ),
        optional(
            "radius",
            Ty::Number(4.0, 8192.0),
            "An arc's radius. If left out, the arc is `paddle_gap` inside the outline.",
        ),
        optional(
            "facing",
            Ty::Choice(&["up", "down", "left", "right", "in", "out"]),
            "The way that a line faces, or `in` or `out` for an arc. If left out, it faces the field's middle.",
        ),
    ]],
};

/// What is wrong with a list of paddles for a mode that takes up to `most_seats`, if anything is.
pub(crate) fn paddles_error(paddles: &[PaddlePlan], most_seats: usize) -> Option<String> {
    if paddles.len() > MAX_PADDLES {
        return Some(format!("there can be {MAX_PADDLES} paddles, not {}", paddles.len()));
    }
    let seat = paddles.iter().filter_map(|paddle| paddle.seat).find(|&seat| seat > most_seats)?;
    Some(format!("a paddle is for seat {seat}, but the mode's `seats` allows only {most_seats}"))
}
