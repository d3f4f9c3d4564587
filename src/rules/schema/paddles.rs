//! Describes seats and paddles as scripts write them. `sim` has the struct, since levels have the same fields.

use super::macros::Typed;
use super::types::{COORDINATE, Shape, Ty, optional, required};
use crate::sim::{MAX_SEATS, PaddlePlan};

/// A seat as scripts count them, from 1.
pub(crate) const SEAT: Ty = Ty::Integer(1, MAX_SEATS as i64);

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
            "seat_count",
            SEAT,
            "With this, the paddle is only in games of this many seats, so that each count can have its own layout.",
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
