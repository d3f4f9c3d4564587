//! The screens that scripts open. A screen is an offer with a layout, whose choices are the offer's cards.

use std::rc::Rc;

use super::{Art, Color, Name, Plain};

#[derive(Clone, Debug, Default)]
pub(crate) struct Screen {
    /// It is the same through every redraw, so that the cursor can stay where it is.
    pub number: u64,
    /// The function in its definition's `screens` that draws it, and that function's argument.
    pub function: Option<(String, Plain)>,
    /// The card that the cursor starts on, or that was chosen last.
    pub selected: usize,
    pub content: Rc<ScreenContent>,
}

/// All of a screen that is only shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct ScreenContent {
    /// A line under the title.
    pub text: String,
    pub color: Option<Color>,
    pub font: Option<Name>,
    pub funds: Option<i64>,
    pub currency: Option<String>,
    pub items: Vec<Item>,
    pub footer: Vec<Item>,
}

impl ScreenContent {
    /// An input names a card in one byte.
    pub const MAX_CARDS: usize = 256;
    pub const MAX_ITEMS: usize = 1_000;
    pub const MAX_DEPTH: usize = 8;
    pub const MAX_LINKS: usize = 8;
    pub const MAX_IN_PAUSE_MENU: usize = 4;

    /// Every item with its depth, which is 1 at the top. A container comes before what it holds.
    pub fn all_items(&self) -> impl Iterator<Item = (&Item, usize)> {
        let mut stack: Vec<_> = self.items.iter().chain(&self.footer).rev().map(|item| (item, 1)).collect();
        std::iter::from_fn(move || {
            let (item, depth) = stack.pop()?;
            stack.extend(item.items.iter().rev().map(|inner| (inner, depth + 1)));
            Some((item, depth))
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ItemKind {
    #[default]
    Text,
    Heading,
    Picture,
    Gauge,
    Card,
    Button,
    Icon,
    Row,
    Column,
    Grid,
}

impl ItemKind {
    /// Whether such an item stands for one of the offer's cards.
    pub fn is_choice(self) -> bool {
        matches!(self, Self::Card | Self::Button | Self::Icon)
    }
}

/// A part of a screen. Each kind uses only some of the fields.
#[derive(Clone, Debug, Default)]
pub(crate) struct Item {
    pub kind: ItemKind,
    /// What a row, a column or a grid holds.
    pub items: Vec<Item>,
    /// A choice's position among the offer's cards, which have its name, text, glyph and colour.
    pub card: usize,
    pub text: String,
    /// What stands to the right of the text.
    pub figure: String,
    pub tag: String,
    /// The word on a card's top edge.
    pub badge: String,
    pub badge_color: Option<Color>,
    /// The small print at a card's foot.
    pub note: String,
    pub tooltip: String,
    /// What goes on the clipboard when a person picks the choice.
    pub copy: String,
    /// Why a choice is disabled.
    pub reason: String,
    /// The word on a marked choice, which can be empty.
    pub mark: Option<String>,
    pub color: Option<Color>,
    pub font: Option<Name>,
    pub picture: Option<Picture>,
    pub size: Option<f32>,
    /// From 0 for the left to 1 for the right.
    pub align: Option<f32>,
    /// How full a gauge is, from 0 to 1.
    pub share: f32,
    pub columns: Option<usize>,
    pub has_panel: bool,
    /// The cards that lines lead to from this one.
    pub links: Vec<usize>,
}

impl Item {
    pub const MIN_SIZE: f64 = 8.0;
    pub const MAX_SIZE: f64 = 600.0;
}

#[derive(Clone, Debug)]
pub(crate) enum Picture {
    /// A brick, an actor or a capsule, as it looks in play.
    Definition(Name),
    Sprite(Name),
    Art(Art),
}

/// What picking a card costs and does. With the default, it can be picked and closes its offer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Terms {
    pub price: Option<i64>,
    pub is_disabled: bool,
    /// Whether it cannot be picked, and yet is not greyed out.
    pub is_read_only: bool,
    pub stays_open: bool,
    /// Whether Escape picks it.
    pub is_way_out: bool,
}
