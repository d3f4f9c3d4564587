use glam::Vec2;
use mlua::Value;
use serde::Deserialize;

use super::{Args, NOTHING, within_pack_limit};
use crate::pack::{Argument, figure, reference};
use crate::script::ctx::Call;
use crate::script::schema::{
    ANY_NUMBER, COORDINATE, Field, LABEL, Shape, Ty, X, Y, default, optional, required,
};
use crate::script::{Category, Cue, Json};
use crate::sim::{Color, HudItem, Look};

/// Cues past this many in one tick could be neither seen nor heard.
const MAX_CUES: usize = 512;
/// For each pack.
const MAX_HUD_ITEMS: usize = 16;

const COLOR: Field = optional("color", Ty::Color, "Left out: the mode's accent.");
const TEXT: Ty = Ty::Either(&[Ty::Number(-1e19, 1e19), LABEL]);

const LOOK: Shape = Shape {
    name: "Look",
    groups: &[&[
        optional("backdrop", Ty::Id(Category::Backdrop), "In place of the mode's."),
        optional("background", Ty::Color, "In place of the mode's."),
        optional("accent", Ty::Color, "In place of the mode's."),
        optional("paddle_color", Ty::Color, "In place of the accent."),
        optional(
            "paddle_sprite",
            Ty::Id(Category::Sprite),
            "Stretched over the paddle's width, keeping its proportions.",
        ),
        optional("ball_sprite", Ty::Id(Category::Sprite), "For every ball."),
        optional("life_icon", Ty::Text(3), "What the HUD shows for each life, such as a heart."),
    ]],
};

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

const BEAM: Shape = Shape {
    name: "Beam",
    groups: &[&[
        X,
        Y,
        required("to_x", COORDINATE, "Where it ends."),
        required("to_y", COORDINATE, "Likewise."),
        default("width", Ty::Number(0.5, 200.0), "3", "In field units."),
        default("seconds", Ty::Number(0.05, 5.0), "0.3", "Until it has faded."),
        default("jagged", Ty::Bool, "false", "Makes it lightning."),
        COLOR,
    ]],
};

const FOCUS: Shape = Shape {
    name: "Focus",
    groups: &[&[
        X,
        Y,
        default("zoom", Ty::Number(1.0, 1.5), "1", "How far the picture closes in on that place."),
        default("speed", Ty::Number(0.2, 1.0), "1", "How fast the game is shown. Its ticks stay the same."),
        default("seconds", Ty::Number(0.1, 3.0), "0.6", "Of real time."),
    ]],
};

verbs! {
    "Plays a sound."
    fn sound(required("sound", Ty::Id(Category::Sound), "The sound."), optional("options", Ty::Record(&SOUND_OPTIONS), "How."))
        => sound;

    "Throws sparks."
    fn sparks(required("sparks", Ty::Record(&SPARKS), "Where, and what they are like.")) => sparks;

    "Sends out a ring of light."
    fn ring(X, Y, required("radius", Ty::Number(1.0, 2000.0), "Where it ends, in field units."), COLOR)
        => |call, args| cue(call, Cue::Ring { at: Vec2::new(args.get(0)?, args.get(1)?), radius: args.get(2)?, color: args.get(3)? });

    "Flashes a line of light between two places."
    fn beam(required("beam", Ty::Record(&BEAM), "Where, and what it is like.")) => beam;

    "Gives something its moment, with a close-up and slow motion."
    fn focus(required("focus", Ty::Record(&FOCUS), "Where, and how.")) => focus;

    "Shakes the screen."
    fn shake(required("distance", Ty::Number(0.0, 100.0), "In field units.")) => |call, args| cue(call, Cue::Shake(args.get(0)?));

    "Loops a track or a synthesised sound, fading from the last one."
    fn music(optional("track", Ty::Id(Category::Music), "Nil stops it.")) => |call, args| {
        call.game.world.music = args.get(0)?;
        NOTHING
    };

    "Changes how the game looks, from now until it is changed again."
    fn set_look(optional("look", Ty::Record(&LOOK), "What is left out stays. Nil goes back to the mode's own.")) => set_look;

    "Refers to a message in `assets/locale/`. Wherever the result is shown, the player reads it in their language."
    fn text(required("message", Ty::Id(Category::Message), "Its name in the Fluent file."),
        default("arguments", Ty::Map(None, &Ty::Either(&[ANY_NUMBER, LABEL])), "{}", "Its variables."))
        -> required("text", LABEL, "It can be joined to other text, but not searched or cut.") => text;

    "Announces something across the field."
    fn banner(required("title", LABEL, "In large letters."), default("text", LABEL, "\"\"", "Below it."),
        default("seconds", Ty::Number(0.1, 60.0), "2", "Left out: 2."),
        default("on_card", Ty::Bool, "false", "Puts a translucent card behind it."))
        => |call, args| cue(call, Cue::Banner { title: args.get(0)?, text: args.get(1)?, seconds: args.get(2)?, on_card: args.get(3)? });

    "Floats a few words up from a place."
    fn popup(required("text", TEXT, "The words."), X, Y, COLOR)
        => |call, args| cue(call, Cue::Popup { text: words(&args.0[0]).unwrap_or_default(), at: Vec2::new(args.get(1)?, args.get(2)?), color: args.get(3)? });

    "Puts an item on the HUD, in place of this definition's last one with the same label."
    fn hud(required("label", LABEL, "In small letters."), optional("text", TEXT, "Nil removes the item."), COLOR,
        optional("gauge", Ty::Number(0.0, 1.0), "Adds a bar that is this full.")) => hud;
}

/// A whole number is written as the score is, and any other with two decimals.
fn words(text: &Json) -> Option<String> {
    let written =
        |number: f64| if number.fract() == 0.0 { figure(number as i64) } else { format!("{number:.2}") };
    text.as_f64().map(written).or_else(|| text.as_str().map(str::to_owned))
}

pub(super) fn cue(call: &mut Call, cue: Cue) -> mlua::Result<Value> {
    // What the player keeps must not be crowded out by sparks.
    let limit = if matches!(cue, Cue::Award { .. } | Cue::Unlock(_)) { 2 * MAX_CUES } else { MAX_CUES };
    if call.game.cues.len() < limit {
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

fn beam(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    #[derive(Deserialize)]
    struct Beam {
        x: f32,
        y: f32,
        to_x: f32,
        to_y: f32,
        width: f32,
        seconds: f32,
        jagged: bool,
        color: Option<Color>,
    }
    let Beam { x, y, to_x, to_y, width, seconds, jagged, color } = args.get(0)?;
    cue(call, Cue::Beam { from: Vec2::new(x, y), to: Vec2::new(to_x, to_y), width, seconds, jagged, color })
}

fn focus(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    #[derive(Deserialize)]
    struct Focus {
        x: f32,
        y: f32,
        zoom: f32,
        speed: f32,
        seconds: f32,
    }
    let Focus { x, y, zoom, speed, seconds } = args.get(0)?;
    cue(call, Cue::Focus { at: Vec2::new(x, y), zoom, speed, seconds })
}

fn set_look(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    let look = &mut call.game.world.look;
    *look = match args.get::<Option<Look>>(0)? {
        None => Look::default(),
        Some(new) => Look {
            backdrop: new.backdrop.or(look.backdrop.take()),
            background: new.background.or(look.background),
            accent: new.accent.or(look.accent),
            paddle_color: new.paddle_color.or(look.paddle_color),
            paddle_sprite: new.paddle_sprite.or(look.paddle_sprite.take()),
            ball_sprite: new.ball_sprite.or(look.ball_sprite.take()),
            life_icon: new.life_icon.or(look.life_icon.take()),
        },
    };
    NOTHING
}

fn text(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    let argument = |(name, value): (&String, &Json)| {
        (
            name.clone(),
            value.as_f64().map_or_else(
                || Argument::Text(value.as_str().unwrap_or_default().to_owned()),
                Argument::Number,
            ),
        )
    };
    let arguments: Vec<_> = args.0[1].as_object().into_iter().flatten().map(argument).collect();
    call.reply(reference(args.get(0)?, "", &arguments))
}

fn hud(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    let (definition, label) = (call.definition.id.clone(), args.get::<String>(0)?);
    let (color, gauge) = (args.get(2)?, args.get(3)?);
    let shown =
        call.game.world.hud.iter().position(|item| item.definition == definition && item.label == label);
    match (shown, words(&args.0[1]).map(|text| HudItem { definition, label, text, color, gauge })) {
        (Some(shown), Some(item)) => call.game.world.hud[shown] = item,
        (Some(shown), None) => drop(call.game.world.hud.remove(shown)),
        (None, Some(item)) => {
            within_pack_limit(
                call,
                "HUD items",
                MAX_HUD_ITEMS,
                call.game.world.hud.iter().map(|item| &item.definition),
            )?;
            call.game.world.hud.push(item);
        }
        (None, None) => {}
    }
    NOTHING
}
