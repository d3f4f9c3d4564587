use glam::Vec2;
use mlua::Value;
use serde::Deserialize;

use super::{Args, NOTHING, too_many};
use crate::script::ctx::Call;
use crate::script::schema::{COORDINATE, Field, LABEL, Shape, Ty, X, Y, default, optional, required};
use crate::script::{Category, Cue};
use crate::sim::{Color, HudItem};

/// Cues past this many in one tick could be neither seen nor heard.
const MAX_CUES: usize = 512;
/// For each definition.
const MAX_HUD_ITEMS: usize = 8;

const COLOR: Field = optional("color", Ty::Color, "Left out: the mode's accent.");
const TEXT: Ty = Ty::Either(&[LABEL, crate::script::schema::ANY_NUMBER]);

const SOUND_OPTIONS: Shape = Shape {
    name: "SoundOptions",
    groups: &[&[
        optional("x", COORDINATE, "Pans it to this place."),
        optional("pitch", Ty::Number(-48.0, 48.0), "In semitones."),
        optional("volume", Ty::Number(0.0, 1.0), "Left out: 1."),
    ]],
};

const SPARKS: Shape = Shape {
    name: "Sparks",
    groups: &[&[
        X,
        Y,
        default("count", Ty::Integer(0, 10_000), "24", "How many."),
        default("speed", Ty::Number(0.0, 5000.0), "260", "Of the fastest, in units a second."),
        COLOR,
    ]],
};

verbs! {
    "Plays a sound."
    fn sound(required("sound", Ty::Id(Category::Sound), "The sound."), optional("options", Ty::Record(&SOUND_OPTIONS), "How."))
        => sound;

    "Throws sparks."
    fn sparks(required("sparks", Ty::Record(&SPARKS), "Where, and what they are like.")) => sparks;

    "Shakes the screen."
    fn shake(required("distance", Ty::Number(0.0, 100.0), "In field units.")) => |call, args| cue(call, Cue::Shake(args.get(0)?));

    "Announces something across the field."
    fn banner(required("title", LABEL, "In large letters."), default("text", LABEL, "\"\"", "Below it."),
        default("seconds", Ty::Number(0.1, 60.0), "2", "Left out: 2."))
        => |call, args| cue(call, Cue::Banner { title: args.get(0)?, text: args.get(1)?, seconds: args.get(2)? });

    "Floats a few words up from a place."
    fn popup(required("text", TEXT, "The words."), X, Y, COLOR)
        => |call, args| cue(call, Cue::Popup { text: args.get(0)?, at: Vec2::new(args.get(1)?, args.get(2)?), color: args.get(3)? });

    "Puts an item on the HUD, in place of this definition's last one with the same label."
    fn hud(required("label", LABEL, "In small letters."), optional("text", TEXT, "Nil removes the item."), COLOR) => hud;
}

fn cue(call: &mut Call, cue: Cue) -> mlua::Result<Value> {
    if call.game.cues.len() < MAX_CUES {
        call.game.cues.push(cue);
    }
    NOTHING
}

fn sound(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    #[derive(Default, Deserialize)]
    struct Options {
        x: Option<f32>,
        pitch: Option<f32>,
        volume: Option<f32>,
    }
    let Options { x, pitch, volume } = args.get::<Option<_>>(1)?.unwrap_or_default();
    cue(call, Cue::Sound { id: args.name(0)?, x, pitch: pitch.unwrap_or(0.0), volume: volume.unwrap_or(1.0) })
}

fn sparks(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    #[derive(Deserialize)]
    struct Sparks {
        x: f32,
        y: f32,
        count: u32,
        speed: f32,
        color: Option<Color>,
    }
    let Sparks { x, y, count, speed, color } = args.get(0)?;
    cue(call, Cue::Sparks { at: Vec2::new(x, y), count, color, speed })
}

fn hud(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    let (definition, label, items) =
        (call.definition.id.clone(), args.get::<String>(0)?, &mut call.game.world.hud);
    let shown = items.iter().position(|item| item.definition == definition && item.label == label);
    let full = items.iter().filter(|item| item.definition == definition).count() >= MAX_HUD_ITEMS;
    let color = args.get(2)?;
    match (shown, args.get::<Option<String>>(1)?.map(|text| HudItem { definition, label, text, color })) {
        (Some(shown), Some(item)) => items[shown] = item,
        (Some(shown), None) => drop(items.remove(shown)),
        (None, Some(_)) if full => return Err(too_many("HUD items", MAX_HUD_ITEMS)),
        (None, item) => items.extend(item),
    }
    NOTHING
}
