//! The table that says how the built-in parts look, which a definition declares and `ctx:set_look` takes.

use super::macros::Typed;
use super::types::{ANY_NUMBER, Field, LABEL, Shape, Ty, default, optional};
use crate::rules::names::Category;
use crate::sim::{Art, Margins, Style};

const FACTOR: Ty = Ty::Number(0.0, Style::MAX_FACTOR as f64);
const MARGIN: Ty = Ty::Number(0.0, Margins::MAX as f64);

const COLOR: Field = optional("color", Ty::Color, "Its colour.");
const SCALE: Field = optional("scale", FACTOR, "How many times its usual size or thickness it is.");
const LENGTH: Field = optional("length", FACTOR, "How many times longer than usual it is.");
const FONT: Field = optional("font", Ty::Id(Category::Font), "A font from `assets/fonts/`.");
const TEXT: &[Field] =
    &[COLOR, optional("label_color", Ty::Color, "The colour of its small capitals."), FONT];
const OWN_LABEL: Field = optional(
    "label",
    LABEL,
    "The word above it. In a declared look, `.score_label`, `.lives_label` or `.level_label` of the message with the definition's id translates it.",
);
const PICTURE: &[Field] = &[
    optional("sprite", Ty::Id(Category::Sprite), "A picture that takes the place of its usual body."),
    optional("art", Art::TY, "Shapes that take the place of its usual body, and go over any sprite."),
];
const MATERIAL: Field = optional(
    "art",
    Art::TY,
    "Shapes that take the place of each one's usual body, in its colour. A centred box of full size takes the shape of its collider.",
);
const STRENGTH: Field = optional("strength", FACTOR, "How many times stronger than usual it is.");

/// Declares the types of parts. Each is a boolean, or a table with these groups of fields.
macro_rules! styles {
    ($($name:ident as $class:literal = $groups:expr;)+) => {$(
        const $name: Ty = Ty::Either(&[Ty::Bool, Ty::Record(&Shape { name: $class, groups: &$groups })]);
    )+};
}

styles! {
    TEXT_STYLE as "TextLook" = [TEXT];
    LABELLED_STYLE as "LabelledLook" = [&[OWN_LABEL], TEXT];
    POPUP_STYLE as "PopupLook" = [&[COLOR, SCALE, FONT]];
    COLOR_STYLE as "ColorLook" = [&[COLOR]];
    SIZED_STYLE as "SizedLook" = [&[COLOR, SCALE]];
    BODY_STYLE as "BodyLook" = [&[COLOR], PICTURE];
    BALL_STYLE as "BallLook" = [&[COLOR, SCALE], PICTURE];
    BRICK_STYLE as "BrickLook" = [&[MATERIAL]];
    SPARK_STYLE as "SparkLook" = [&[COLOR, SCALE, STRENGTH]];
    TRAIL_STYLE as "TrailLook" = [&[COLOR, SCALE, LENGTH]];
    LENGTH_STYLE as "LengthLook" = [&[LENGTH]];
    STRENGTH_STYLE as "StrengthLook" = [&[STRENGTH]];
}

const MARGINS: Shape = Shape {
    name: "Margins",
    groups: &[&[
        default("left", MARGIN, "20", "The room to the left of the field."),
        default("right", MARGIN, "20", "The room to the right of the field."),
        default("top", MARGIN, "20", "The room above the field."),
        default("bottom", MARGIN, "20", "The room below the field."),
    ]],
};

pub const LOOK: Shape = Shape {
    name: "Look",
    groups: &[&[
        optional(
            "backdrop",
            Ty::Id(Category::Backdrop),
            "The shader that paints the field, in place of the mode's backdrop.",
        ),
        optional("background", Ty::Color, "The colour behind the bricks, in place of the mode's background."),
        optional(
            "accent",
            Ty::Color,
            "The colour of the paddle and the walls, in place of the mode's accent.",
        ),
        optional("paddle_color", Ty::Color, "The colour of the paddle alone, in place of the accent."),
        optional(
            "paddle_sprite",
            Ty::Id(Category::Sprite),
            "A picture for the paddle. It is stretched to the paddle's width, keeping its proportions.",
        ),
        optional("ball_sprite", Ty::Id(Category::Sprite), "A picture for every ball."),
        optional("life_icon", Ty::Text(3), "The symbol that the HUD shows for each life, such as a heart."),
        optional(
            "hud",
            TEXT_STYLE,
            "The whole HUD, which is the next six parts. For every part, false hides it, a table shows and restyles it, and true puts it back.",
        ),
        optional("score", LABELLED_STYLE, "The score, and those of the players who wait for their turn."),
        optional("lives", LABELLED_STYLE, "The lives."),
        optional("level", LABELLED_STYLE, "The level's number and name."),
        optional("powerups", TEXT_STYLE, "The list of the power-ups that are in effect."),
        optional("seats", TEXT_STYLE, "The seats' names on their panels, in a game with several."),
        optional("items", TEXT_STYLE, "The items that scripts add with `ctx:hud`."),
        optional(
            "items_of",
            Ty::Map(Some(Category::Definition), &TEXT_STYLE),
            "The items that one definition adds with `ctx:hud`, by the definition's name.",
        ),
        optional(
            "margins",
            Ty::Record(&MARGINS),
            "The room that is kept round the field while all of the HUD is hidden, in pixels of a 1280 × 720 window.",
        ),
        optional("banners", TEXT_STYLE, "The banners of `ctx:banner`, such as a level's name."),
        optional("medals", TEXT_STYLE, "The medals that appear as they are won."),
        optional("prompts", TEXT_STYLE, "The prompt to launch, and the reminder of the keys."),
        optional("walls", SIZED_STYLE, "The walls."),
        optional("goals", COLOR_STYLE, "The goals of a field with an outline."),
        optional("tracks", SIZED_STYLE, "The faint lines along which paddles run."),
        optional("paddle", BODY_STYLE, "The paddles. With several seats, each keeps its seat's colour."),
        optional(
            "ball",
            BALL_STYLE,
            "The balls. A colour from a script or a power-up comes first, and `scale` changes only how large they are drawn.",
        ),
        optional("trail", TRAIL_STYLE, "The balls' trails."),
        optional("aim_guide", SIZED_STYLE, "The aim guide, if the player has turned it on."),
        optional(
            "bricks",
            BRICK_STYLE,
            "The bodies of breakable bricks and actors that are drawn as gems, and have no art or glyph of their own.",
        ),
        optional("unbreakable_bricks", BRICK_STYLE, "The same for unbreakable ones."),
        optional("pips", COLOR_STYLE, "The lights or the number that show a brick's hits left."),
        optional("cracks", COLOR_STYLE, "The crack on a damaged brick."),
        optional("entrance", LENGTH_STYLE, "The way that bricks and actors grow into place."),
        optional(
            "flashes",
            STRENGTH_STYLE,
            "The light on whatever is hit or broken, and the paddle's dip under the ball.",
        ),
        optional("shards", SIZED_STYLE, "The pieces of what has broken."),
        optional("sparks", SPARK_STYLE, "All sparks, including those of `ctx:sparks`."),
        optional("rings", SIZED_STYLE, "All rings of light, including those of `ctx:ring`."),
        optional("pops", POPUP_STYLE, "The points that pop up where something breaks."),
        optional(
            "popups",
            POPUP_STYLE,
            "The words of `ctx:popup`, and the name of a power-up that is caught.",
        ),
        optional("glow", STRENGTH_STYLE, "The light that spills from bright things."),
        optional("shake", STRENGTH_STYLE, "All shaking of the picture, including that of `ctx:shake`."),
        optional(
            "effects",
            Ty::Map(Some(Category::ScreenEffect), &Ty::Either(&[Ty::Bool, Ty::List(&ANY_NUMBER)])),
            "Full-screen effects from `shaders/effects/`, by name. Each is true, false, or a list of up to 8 numbers for the shader.",
        ),
    ]],
};

/// The field `look`, for the declarations that have it.
pub const WITH_LOOK: &[Field] =
    &[optional("look", Ty::Record(&LOOK), "How the built-in parts of the picture look while it is active.")];
