//! How a mode seats its players: how many it takes, who serves first, and when their game ends.

use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::rules::schema::{SEAT, Shape, Ty, Typed, choice, default};
use crate::sim::MAX_SEATS;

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
