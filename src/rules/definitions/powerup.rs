//! A power-up: its capsule, and how long its effect lasts.

use glam::Vec2;
use serde::Deserialize;

use crate::rules::names::Category;
use crate::rules::schema::{ANY_NUMBER, LABEL, LENGTH, SECONDS, Ty, Typed, choice, record};
use crate::sim::{Art, Color, Lifetime, Name, ticks};

record! {
    pub struct PowerUpDef {
        /// The symbol on its capsule, of up to 3 characters.
        pub glyph: String [Ty::Text(3)] = "?",
        /// A square icon that is drawn in place of `glyph`: on its capsule, on cards, in the HUD and in the guide. Its
        /// strokes and corners are measured as if it were 24 units across, and grow with it. A patch or an extension
        /// that gives only a `glyph` takes it away.
        pub(crate) art: Art = [],
        /// The colour of its capsule.
        pub color: Color = "#88ccff",
        /// The heading that the guide lists it under: the id of a message, or else the heading itself.
        pub(crate) section: Option<String> [LABEL],
        /// A chapter of the guide that lists it in place of the usual one: the id of a message, or else its name.
        pub(crate) chapter: Option<String> [LABEL],
        /// With this, the capsule is drawn as a flat brick of this colour, with `color` as its border.
        pub fill: Option<Color>,
        /// The width of its capsule, in field units.
        width: f32 [LENGTH] = 40,
        /// The height of its capsule, in field units.
        height: f32 [LENGTH] = 20,
        /// A picture from `assets/sprites/`, which is stretched over its capsule.
        pub sprite: Option<Name> [Ty::Id(Category::Sprite)],
        /// Whether it harms the player. The capsule of a bad power-up has a warning outline.
        pub bad: bool = false,
        /// How often `ctx:random_powerup()` picks it, relative to the other power-ups. At 0 it is never picked.
        pub weight: f64 [Ty::Number(0.0, 1e6)] = 1,
        /// How much a bot wants a card that grants it, unless the card has a `worth` of its own. If left out, it is 0.
        pub(crate) worth: Option<f64> [ANY_NUMBER],
        /// The points that catching its capsule scores.
        pub points: i64 [Ty::Points] = 0,
        /// How fast its capsule falls, in field units a second.
        pub fall_speed: f32 [Ty::Number(1.0, 5000.0)] = 140,
        /// How long its effect lasts: a number of seconds, or until the life, the level or the run ends. If left
        /// out, it has no effect that lasts, and acts only in its `collected` handler.
        pub(crate) duration: Option<Duration> [Ty::Either(&[SECONDS, Period::TY])],
        /// What collecting it again does: restart its time, add to its time, or start a second effect.
        pub(crate) stacking: Stacking = "refresh",
        /// The name of a group. Collecting this power-up ends the effects of the others in its group.
        pub(crate) group: Option<String> [LABEL],
        /// The sound that plays when it is collected, in place of the sound `collected`.
        pub sound: Option<Name> [Ty::Id(Category::Sound)],
        /// While its effect lasts, balls with no colour of their own have this colour.
        pub(crate) ball_color: Option<Color>,
        /// Shapes that are drawn under each ball while its effect lasts, turned the way that the ball flies.
        pub(crate) ball_art: Art = [],
        /// Shapes that are drawn over the paddle while its effect lasts.
        pub(crate) paddle_art: Art = [],
    }
}

impl PowerUpDef {
    /// How long its effect lasts, or `None` if that is not timed.
    pub fn seconds(&self) -> Option<f64> {
        if let Some(Duration::Seconds(seconds)) = self.duration { Some(seconds) } else { None }
    }

    pub(crate) fn lasts_the_run(&self) -> bool {
        matches!(self.duration, Some(Duration::Until(Period::Run)))
    }

    /// Whether its picture is its icon alone. One that lasts the run comes on a card, and not in a capsule.
    pub(crate) fn is_known_by_icon(&self) -> bool {
        self.lasts_the_run() && !self.art.0.is_empty() && self.sprite.is_none()
    }

    /// The size of its capsule.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width, self.height)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
pub(crate) enum Duration {
    Seconds(f64),
    Until(Period),
}

choice! {
    /// What an effect that is not timed ends with.
    pub(crate) enum Period { Life = "life", Level = "level", Run = "run" }
}

impl Duration {
    pub fn starting_at(self, now: u64) -> Lifetime {
        match self {
            Self::Seconds(seconds) => Lifetime::Timed { from: now, until: now + ticks(seconds) },
            Self::Until(Period::Life) => Lifetime::Life,
            Self::Until(Period::Level) => Lifetime::Level,
            Self::Until(Period::Run) => Lifetime::Run,
        }
    }
}

choice! {
    pub(crate) enum Stacking { Refresh = "refresh", Extend = "extend", Stack = "stack" }
}
