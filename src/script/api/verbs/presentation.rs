//! The verbs that show things and play sounds.

use std::collections::BTreeMap;

use glam::Vec2;
use mlua::Value;

use super::shared::{NOTHING, check_pack_limit, queue_cue};
use crate::pack::{Argument, figure, reference};
use crate::rules::schema::{ANY_NUMBER, COORDINATE, LABEL, Ty, Typed, required};
use crate::rules::{Category, Cue, SEAT};
use crate::script::api::check::{Checker, Fault, FromScript};
use crate::script::api::macros::{input, verbs};
use crate::sim::{Color, HudItem, Name, Prominence};

const MAX_HUD_ITEMS_PER_PACK: usize = 16;
pub const NUMBER_OR_TEXT: Ty = Ty::Either(&[Ty::Number(-1e19, 1e19), LABEL]);

pub const EXAMPLE: &str = r##"
-- Counts the broken bricks on the HUD, and marks each with a ring and a chime.
game.sound("chime", { tones = { { pitch = 880, length = 0.2 } } })

game.rule("tally", {
  state = { count = 0 },
  on = {
    brick_broken = function(ctx, event)
      ctx.state.count = ctx.state.count + 1
      ctx:hud("Bricks", ctx.state.count)
      ctx:ring(event.x, event.y, 40, "#ffcc66")
      ctx:sound("chime", { x = event.x })
    end,
  },
})
"##;

input! {
    struct SoundOptions as "SoundOptions" {
        /// The x that the sound seems to come from, in field units from the left.
        x: Option<f32> [COORDINATE],
        /// How many semitones higher than usual it plays.
        pitch: Option<f32> [Ty::Number(-48.0, 48.0)],
        /// How loud it plays, as a share of its usual volume. If left out, it is 1.
        volume: Option<f32> [Ty::Number(0.0, 1.0)],
    }
}

input! {
    struct Sparks as "Sparks" {
        /// The x that they fly from, in field units from the left.
        x: f32 [COORDINATE],
        /// The y that they fly from, in field units from the top.
        y: f32 [COORDINATE],
        /// How many sparks fly.
        count: u32 [Ty::Integer(0, 10_000)] = 24,
        /// The speed of the fastest spark, in field units a second.
        speed: f32 [Ty::Number(0.0, 5000.0)] = 260,
        /// Their colour. If left out, it is the mode's accent colour.
        color: Option<Color>,
    }
}

input! {
    struct Beam as "Beam" {
        /// The x where it starts, in field units from the left.
        x: f32 [COORDINATE],
        /// The y where it starts, in field units from the top.
        y: f32 [COORDINATE],
        /// The x where it ends, in field units from the left.
        to_x: f32 [COORDINATE],
        /// The y where it ends, in field units from the top.
        to_y: f32 [COORDINATE],
        /// Its thickness, in field units.
        width: f32 [Ty::Number(0.5, 200.0)] = 3,
        /// How many seconds it takes to fade away.
        seconds: f32 [Ty::Number(0.05, 5.0)] = 0.3,
        /// Whether it zigzags like lightning.
        jagged: bool = false,
        /// Its colour. If left out, it is the mode's accent colour.
        color: Option<Color>,
    }
}

input! {
    struct Focus as "Focus" {
        /// The x of the place to close in on, in field units from the left.
        x: f32 [COORDINATE],
        /// The y of the place to close in on, in field units from the top.
        y: f32 [COORDINATE],
        /// How many times larger the picture becomes around that place.
        zoom: f32 [Ty::Number(1.0, 1.5)] = 1,
        /// How fast the game is shown, as a share of its usual speed. Its ticks stay the same.
        speed: f32 [Ty::Number(0.2, 1.0)] = 1,
        /// How long it lasts, in seconds of real time.
        seconds: f32 [Ty::Number(0.1, 3.0)] = 0.6,
    }
}

input! {
    struct HudOptions as "HudOptions" {
        /// The item's colour. If left out, it is the mode's accent colour.
        color: Option<Color>,
        /// How much it stands out. A major item is as large as the score, and a minor one as small as the level's
        /// name. A bar is a wide gauge at the top of the field, as for a boss's health. If left out, it is normal.
        prominence: Option<Prominence> [Ty::Choice(&["normal", "minor", "major", "bar"])],
        /// Words that are shown in place of its label. The label still identifies it.
        title: Option<String> [LABEL],
        /// How many equal parts its gauge is cut into, such as a boss's phases.
        segments: Option<u32> [Ty::Integer(1, HudItem::MAX_SEGMENTS as i64)],
    }
}

impl FromScript for Prominence {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        Ok(match <&str>::convert(checker, ty, value)? {
            "bar" => Self::Bar,
            "major" => Self::Major,
            "minor" => Self::Minor,
            _ => Self::Normal,
        })
    }
}

/// The options of an item of the HUD, for which a colour alone can stand.
struct HudStyle(HudOptions);

impl HudStyle {
    fn colored(color: Option<Color>) -> Self {
        Self(HudOptions { color, prominence: None, title: None, segments: None })
    }
}

impl FromScript for HudStyle {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        match ty {
            Ty::Color => Color::convert(checker, ty, value).map(Some).map(Self::colored),
            _ => HudOptions::convert(checker, ty, value).map(Self),
        }
    }
}

verbs! {
    /// Plays a sound.
    fn sound(
        call,
        /// The sound to play.
        sound: Name [Ty::Id(Category::Sound)],
        /// Where it comes from, and how high and loud it is.
        options: Option<SoundOptions>,
    ) => {
        let SoundOptions { x, pitch, volume } = options.unwrap_or(SoundOptions { x: None, pitch: None, volume: None });
        queue_cue(call, Cue::Sound { id: sound, x, pitch: pitch.unwrap_or(0.0), volume: volume.unwrap_or(1.0) })
    }

    /// Throws sparks.
    fn sparks(
        call,
        /// Where the sparks fly from, and what they are like.
        sparks: Sparks,
    ) => {
        let Sparks { x, y, count, speed, color } = sparks;
        queue_cue(call, Cue::Sparks { at: Vec2::new(x, y), count, color, speed })
    }

    /// Sends out a ring of light.
    fn ring(
        call,
        /// The x of its centre, in field units from the left.
        x: f32 [COORDINATE],
        /// The y of its centre, in field units from the top.
        y: f32 [COORDINATE],
        /// The radius that it grows to, in field units.
        radius: f32 [Ty::Number(1.0, 2000.0)],
        /// Its colour. If left out, it is the mode's accent colour.
        color: Option<Color>,
    ) => {
        queue_cue(call, Cue::Ring { at: Vec2::new(x, y), radius, color })
    }

    /// Flashes a line of light between two places.
    fn beam(
        call,
        /// Where the beam starts and ends, and what it is like.
        beam: Beam,
    ) => {
        let Beam { x, y, to_x, to_y, width, seconds, jagged, color } = beam;
        queue_cue(call, Cue::Beam { from: Vec2::new(x, y), to: Vec2::new(to_x, to_y), width, seconds, jagged, color })
    }

    /// Draws the eye to a place, with a close-up and slow motion.
    fn focus(
        call,
        /// The place, and how close, how slow and how long the view of it is.
        focus: Focus,
    ) => {
        let Focus { x, y, zoom, speed, seconds } = focus;
        queue_cue(call, Cue::Focus { at: Vec2::new(x, y), zoom, speed, seconds })
    }

    /// Shakes the screen.
    fn shake(
        call,
        /// How far the screen moves, in field units.
        distance: f32 [Ty::Number(0.0, 100.0)],
    ) => {
        queue_cue(call, Cue::Shake(distance))
    }

    /// Loops a track or a synthesised sound, fading from the last one.
    fn music(
        call,
        /// The track or sound to loop. Nil stops the music.
        track: Option<Name> [Ty::Id(Category::Music)],
    ) => {
        call.game.world.music = track;
        NOTHING
    }

    /// Refers to a message in `assets/locale/`. Wherever the result is shown, the player reads it in their language.
    /// Every message can also use `$device`, `$launch_key` and `$move_keys`, which describe the player's controls.
    query text(
        call,
        /// The message's name in the Fluent file.
        message: Name [Ty::Id(Category::Message)],
        /// The values of the message's variables, by name.
        arguments: BTreeMap<String, Argument> [Ty::Map(None, &Ty::Either(&[ANY_NUMBER, LABEL]))] = {},
    ) -> required("text", LABEL, "A reference to the message. It can be joined to other text, but not searched or cut.") => {
        call.reply(reference(&message, "", &Vec::from_iter(arguments)).as_str())
    }

    /// Announces something across the field.
    fn banner(
        call,
        /// The announcement, which is shown in large letters.
        title: String [LABEL],
        /// A line that is shown below the title.
        text: String [LABEL] = "",
        /// How many seconds it is shown for.
        seconds: f32 [Ty::Number(0.1, 60.0)] = 2,
        /// Whether it has a translucent card behind it.
        on_card: bool = false,
    ) => {
        queue_cue(call, Cue::Banner { title, text, seconds, on_card })
    }

    /// Floats a few words up from a place.
    fn popup(
        call,
        /// The words or the number to show.
        text: Argument [NUMBER_OR_TEXT],
        /// The x where they start, in field units from the left.
        x: f32 [COORDINATE],
        /// The y where they start, in field units from the top.
        y: f32 [COORDINATE],
        /// Their colour. If left out, it is the mode's accent colour.
        color: Option<Color>,
    ) => {
        queue_cue(call, Cue::Popup { text: display_text(text), at: Vec2::new(x, y), color })
    }

    /// Puts an item on the HUD, in place of this definition's last one with the same label and seat.
    fn hud(
        call,
        /// The item's name, which is shown in small letters.
        label: String [LABEL],
        /// The words or the number to show. Nil removes the item.
        text: Option<Argument> [NUMBER_OR_TEXT],
        /// The item's colour, or a table with that and more. If left out, it is the mode's accent colour.
        color: Option<HudStyle> [Ty::Either(&[Ty::Color, HudOptions::TY])],
        /// With this, the item has a bar that is this full.
        gauge: Option<f32> [Ty::Number(0.0, 1.0)],
        /// The seat on whose panel it goes. If left out, it is for all of them.
        seat: Option<usize> [SEAT],
    ) => {
        let seat = seat.map(|seat| call.seat(Some(seat))).transpose()?;
        let (definition, hud) = (call.definition.id.clone(), &mut call.game.world.hud);
        let position = hud.iter().position(|item| item.definition == definition && item.label == label && item.seat == seat);
        let HudStyle(HudOptions { color, prominence, title, segments }) = color.unwrap_or(HudStyle::colored(None));
        let prominence = prominence.unwrap_or_default();
        let item = text
            .map(display_text)
            .map(|text| HudItem { definition, label, text, color, gauge, seat, prominence, title, segments });
        match (position, item) {
            (Some(position), Some(item)) => hud[position] = item,
            (Some(position), None) => _ = hud.remove(position),
            (None, Some(item)) => {
                let makers = call.game.world.hud.iter().map(|item| &item.definition);
                check_pack_limit(call, "HUD items", MAX_HUD_ITEMS_PER_PACK, makers)?;
                call.game.world.hud.push(item);
            }
            (None, None) => {}
        }
        NOTHING
    }
}

/// A whole number is written as the score is, and any other number with two decimals.
pub fn display_text(value: Argument) -> String {
    match value {
        Argument::Number(number) if number.fract() == 0.0 => figure(number as i64),
        Argument::Number(number) => format!("{number:.2}"),
        Argument::Text(text) => text,
    }
}
