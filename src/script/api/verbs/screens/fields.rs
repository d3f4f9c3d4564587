//! The fields of a screen and of its items, as scripts write them.

use mlua::Value;

use crate::rules::schema::{ANY_NUMBER, LABEL, Shape, Ty, Typed, field};
use crate::rules::{Category, SEAT};
use crate::script::api::check::{Checker, Fault, FromScript};
use crate::script::api::macros::input;
use crate::sim::{Art, Color, Item, Name, Plain};

const PROSE: Ty = Ty::Text(2000);
const FLAG_OR_TEXT: Ty = Ty::Either(&[Ty::Bool, LABEL]);
const PRICE: Ty = Ty::Integer(0, i64::MAX);

/// An item that has not been read yet. Items nest, so they are read by a walk that counts its depth.
pub struct Unread(pub Value);

impl FromScript for Unread {
    fn convert(_: &Checker, _: &Ty, value: &Value) -> Result<Self, Fault> {
        Ok(Self(value.clone()))
    }
}

/// A state that is switched on with true, or with some words about it.
pub struct FlagOrText(pub Option<String>);

impl FromScript for FlagOrText {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        match value {
            Value::Boolean(is_on) => Ok(Self(is_on.then(String::new))),
            _ => String::convert(checker, ty, value).map(|text| Self(Some(text))),
        }
    }
}

input! {
    pub struct ScreenOptions as "Screen" {
        /// The heading at the top.
        title: String [LABEL] = "",
        /// What the screen shows, from top to bottom. It scrolls if they do not fit.
        items: Option<Vec<Unread>> [Ty::List(&Ty::Record(&ITEM))],
        /// A row of items, usually buttons, that stays in view at the bottom.
        footer: Option<Vec<Unread>> [Ty::List(&Ty::Record(&ITEM))],
        /// A line under the title.
        text: String [LABEL] = "",
        /// Whether a choice closes the screen, unless the choice says otherwise. A shop sets it to false.
        closes: bool = true,
        /// What the player has to spend. It is shown under the title, and a choice whose `price` is more is disabled.
        funds: Option<i64> [Ty::Points],
        /// The word or symbol after `funds` and each `price`. If left out, they have a coin.
        currency: Option<String> [LABEL],
        /// The colour of the title, and of the items that have none. If left out, it is the game's accent.
        color: Option<Color>,
        /// The font of all its text.
        font: Option<Name> [Ty::Id(Category::Font)],
        /// The seat that chooses, and gets a choice's power-up. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
    }
}

/// Like `input!`, for a table whose fields are all optional and can hold more of its kind. That takes a `static`.
macro_rules! item_fields {
    ($($(#[doc = $doc:literal])+ $name:ident: $rust:ty $([$ty:expr])?,)+) => {
        pub static ITEM: Shape = Shape {
            name: "ScreenItem",
            groups: &[&[$(field!($(#[doc = $doc])+ $name: Option<$rust> $([$ty])?)),+]],
        };

        pub struct ItemOptions {
            $(pub $name: Option<$rust>,)+
        }

        input!(@convert ItemOptions { $($name,)+ });

        impl ItemOptions {
            /// The names of the fields that the script gave.
            pub fn given(&self) -> Vec<&'static str> {
                [$(self.$name.as_ref().map(|_| stringify!($name))),+].into_iter().flatten().collect()
            }
        }
    };
}

item_fields! {
    /// Makes it a row of these items, side by side. They go on to more lines if they do not fit.
    row: Vec<Unread> [Ty::List(&Ty::Record(&ITEM))],
    /// Makes it a column of these items, one under another.
    column: Vec<Unread> [Ty::List(&Ty::Record(&ITEM))],
    /// Makes it a grid of these items, in as many equal columns as fit.
    grid: Vec<Unread> [Ty::List(&Ty::Record(&ITEM))],
    /// Makes it a card with this name, which is a choice with a picture and a text.
    card: String [LABEL],
    /// Makes it a button with this label, which is a choice.
    button: String [LABEL],
    /// Makes it an icon with this name under it, which is a small round choice, as on a map.
    icon: String [LABEL],
    /// Makes it a heading with these words.
    heading: String [LABEL],
    /// Makes it a bar that is this full, from 0 to 1. Its `text` and `figure` go above it.
    gauge: f32 [ANY_NUMBER],
    /// By itself it is a paragraph, which is wrapped to fit. On a card, it tells what the card does.
    text: String [PROSE],
    /// A brick, an actor or a power-up's capsule, as it looks in play. It is a picture by itself, or a choice's.
    picture: Name [Ty::Id(Category::Definition)],
    /// A sprite, as a picture by itself or a choice's.
    sprite: Name [Ty::Id(Category::Sprite)],
    /// Art in a square, as a picture by itself or a choice's. A choice's is an icon, whose strokes grow with it.
    art: Art,
    /// The symbol on a choice that has no picture, of up to 3 characters.
    glyph: String [Ty::Text(3)],
    /// A power-up that the choice grants. It supplies what the choice leaves out, and by itself it makes a card.
    powerup: Name [Ty::Id(Category::PowerUp)],
    /// If it is chosen, `card_chosen` has this as `event.value`.
    value: Plain,
    /// What the choice costs. `card_chosen` has it as `event.price`, and the handler takes the payment.
    price: i64 [PRICE],
    /// Greys the choice out, so that it cannot be picked. A text says why.
    disabled: FlagOrText [FLAG_OR_TEXT],
    /// Makes the choice only something to look at. It cannot be picked, and is not greyed out.
    read_only: bool,
    /// Gives the choice a tick, as one that is owned or visited. On a card, a text such as "Owned" goes beside it.
    marked: FlagOrText [FLAG_OR_TEXT],
    /// Whether picking it closes the screen. If left out, it is the screen's `closes`, or true with `back`.
    closes: bool,
    /// Makes the choice the way out, which Escape and a gamepad's B pick.
    back: bool,
    /// Starts the cursor on this choice.
    selected: bool,
    /// How much a bot wants the choice. It takes the one that is worth most.
    worth: f64 [ANY_NUMBER],
    /// What is shown while the cursor is on the item.
    tooltip: String [PROSE],
    /// Text that goes on the clipboard, in the player's language, when a person picks the choice.
    copy: String [PROSE],
    /// A few small words above a card's name, such as its family.
    tag: String [LABEL],
    /// A word on a card's top edge, such as its rarity.
    badge: String [LABEL],
    /// The colour of a card's badge and frame. If left out, it is the card's.
    badge_color: Color,
    /// Small print at the foot of a card, such as what it leads to.
    note: String [PROSE],
    /// A name for the choice, which `links` can lead to.
    id: String [LABEL],
    /// The `id` of each choice that a line leads to from this one, up to 8.
    links: Vec<String> [Ty::List(&LABEL)],
    /// What stands at the right of a text or a gauge, such as a count.
    figure: String [LABEL],
    /// The item's colour.
    color: Color,
    /// The font of its text, and of the items in it.
    font: Name [Ty::Id(Category::Font)],
    /// The size of a text or a heading, or the height of a picture or an icon. Ordinary text is 17.
    size: f32 [Ty::Number(Item::MIN_SIZE, Item::MAX_SIZE)],
    /// Where the lines of a text or a heading go. If left out, they are centred.
    align: &'static str [Ty::Choice(&["left", "center", "right"])],
    /// The most columns that a grid has.
    columns: usize [Ty::Integer(1, 64)],
    /// Whether a row, a column or a grid has a box behind it.
    panel: bool,
}

impl Typed for ItemOptions {
    const TY: Ty = Ty::Record(&ITEM);
}
