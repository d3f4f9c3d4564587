//! Something that a pack lets the player do with a key.

use crate::rules::names::Category;
use crate::rules::schema::{Ty, record};
use crate::sim::Name;

/// The keys and buttons that an action can have. The others are the game's own.
pub const KEYS: &[&str] = &[
    "a",
    "b",
    "c",
    "d",
    "e",
    "f",
    "g",
    "h",
    "i",
    "j",
    "k",
    "l",
    "n",
    "o",
    "r",
    "s",
    "t",
    "u",
    "v",
    "w",
    "x",
    "y",
    "z",
    "0",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "8",
    "9",
    "up",
    "down",
    "left",
    "right",
    "space",
    "enter",
    "tab",
    "shift",
    "control",
    "mouse_left",
    "mouse_right",
    "mouse_middle",
    ActionDef::LAUNCH,
];

record! {
    pub struct ActionDef {
        /// The keys and mouse buttons that do the action. Any one of them does it. P, M, Q, Esc and the function keys
        /// are reserved for the game. `launch` stands for whatever launches the ball, on every device.
        pub keys: Vec<String> [Ty::List(&Ty::Choice(KEYS))],
        /// Whether it has a value from 0 to 1, which a trigger can set and `ctx:action_value` reads. A mode can have
        /// four such actions.
        pub(crate) analogue: bool = false,
        /// An event of a pack's own that is raised in place of `action_pressed`, so that handlers which take any
        /// action for theirs do not hear of it.
        pub(crate) press_event: Option<Name> [Ty::Id(Category::Event)],
        /// An event of a pack's own that is raised in place of `action_released`.
        pub(crate) release_event: Option<Name> [Ty::Id(Category::Event)],
    } also {
        #[serde(default)]
        pub name: String,
        pub(crate) modes: Option<Vec<Name>>,
    }
}

impl ActionDef {
    /// The key that stands for all those that launch the ball.
    pub(crate) const LAUNCH: &str = "launch";

    pub(crate) fn is_on_launch(&self) -> bool {
        self.keys.iter().any(|key| key == Self::LAUNCH)
    }

    /// Whether some mode may have both this action and the other.
    pub(crate) fn may_meet(&self, other: &Self) -> bool {
        match (&self.modes, &other.modes) {
            (Some(own), Some(theirs)) => own.iter().any(|mode| theirs.contains(mode)),
            _ => true,
        }
    }
}
