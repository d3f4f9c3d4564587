//! Everything that a handler can do, in groups. Each file declares a group's `VERBS`, and an `EXAMPLE` of their use.

mod actors;
mod balls;
mod brick_fields;
mod bricks;
mod drawings;
mod field;
mod flow;
mod general;
mod groups;
mod look;
mod powerups;
mod presentation;
mod screens;
mod seats;
mod shared;
mod timers;

pub use screens::{ScreenOptions, read_screen};

use super::call::Verb;

macro_rules! groups {
    ($($title:literal => $module:ident,)+) => {
        /// Each group's title and verbs.
        pub static GROUPS: &[(&str, &[Verb])] = &[$(($title, $module::VERBS)),+];
        /// A whole script for each of [`GROUPS`], in the same order.
        pub static EXAMPLES: &[&str] = &[$($module::EXAMPLE),+];
    };
}

groups! {
    "The game" => general,
    "Power-ups and effects" => powerups,
    "Balls" => balls,
    "Seats and paddles" => seats,
    "Bricks" => bricks,
    "Groups of bricks" => groups,
    "Actors and shots" => actors,
    "The field" => field,
    "The course of the game" => flow,
    "Screens" => screens,
    "Timers" => timers,
    "Drawing" => drawings,
    "Showing and sounding" => presentation,
    "The look and the camera" => look,
}

pub fn all() -> impl Iterator<Item = &'static Verb> {
    GROUPS.iter().flat_map(|(_, verbs)| *verbs)
}
