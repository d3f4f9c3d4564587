//! A key of a level's `data` that a pack reads, and the values that it understands.

use crate::rules::names::Category;
use crate::rules::schema::{ANY_NUMBER, LABEL, Ty, choice, record};

choice! {
    pub(crate) enum Holds {
        Boolean = "boolean",
        Number = "number",
        Text = "string",
        Color = "color",
        Brick = "brick",
        PowerUp = "powerup",
        Actor = "actor",
        Level = "level",
        Sound = "sound",
        Track = "track",
    }
}

choice! {
    pub(crate) enum Count {
        One = "one",
        List = "list",
        OneOrList = "one_or_list",
    }
}

choice! {
    pub(crate) enum Target {
        Time = "time",
        Score = "score",
    }
}

record! {
    pub(crate) struct LevelKeyDef {
        /// What the key does, which the level editor shows beside its control.
        pub description: Option<String> [Ty::Text(400)],
        /// The kind of value. An id is looked up as it would be in a script of the pack that declares the key.
        pub holds: Holds,
        /// Whether a level gives one value, a list of them, or either. A list can hold only strings.
        pub count: Count = "one",
        /// The lowest number that it can be.
        pub min: Option<f64> [ANY_NUMBER],
        /// The highest number that it can be.
        pub max: Option<f64> [ANY_NUMBER],
        /// All the strings that it can be.
        pub choices: Option<Vec<String>> [Ty::List(&LABEL)],
        /// With this, the brick, power-up or actor must have this key in its own `data`, set to true.
        pub marked: Option<String> [LABEL],
        /// Says that the number is a time in seconds or a score for players to beat. The studio shows it beside the bots' own.
        pub target: Option<Target>,
    }
}

impl Holds {
    /// What the value is the id of, if it is an id.
    pub fn category(self) -> Option<Category> {
        match self {
            Self::Boolean | Self::Number | Self::Text | Self::Color => None,
            Self::Brick => Some(Category::Brick),
            Self::PowerUp => Some(Category::PowerUp),
            Self::Actor => Some(Category::Actor),
            Self::Level => Some(Category::Level),
            Self::Sound => Some(Category::Sound),
            Self::Track => Some(Category::Music),
        }
    }
}
