//! Screens as a snapshot stores them, and their part of the hash.

use super::convert::Storable;
use super::encoding::{Encode, encode};
use crate::sim::{self, Name};

/// A colour, written as `#rrggbb`.
type Color = String;

/// Declares stored structs that leave out their empty fields. A screen has hundreds of items, and each uses few.
macro_rules! sparse_structs {
    ($(struct $name:ident for $live:ty { $($field:ident: $type:ty,)+ })+) => {
        stored_struct! {$(
            #[derive(Default, PartialEq)]
            #[serde(default)]
            struct $name for $live {
                $(#[serde(skip_serializing_if = "super::convert::is_default")] $field: $type,)+
            }
        )+}
    };
}

sparse_structs! {
    struct ScreenContent for sim::ScreenContent {
        text: String,
        color: Option<Color>,
        font: Option<Name>,
        funds: Option<i64>,
        currency: Option<String>,
        items: Vec<Item>,
        footer: Vec<Item>,
    }

    struct Terms for sim::Terms {
        price: Option<i64>,
        is_disabled: bool,
        is_read_only: bool,
        stays_open: bool,
        is_way_out: bool,
    }

    struct Item for sim::Item {
        kind: ItemKind,
        items: Vec<Item>,
        card: usize,
        text: String,
        figure: String,
        tag: String,
        badge: String,
        badge_color: Option<Color>,
        note: String,
        tooltip: String,
        copy: String,
        reason: String,
        mark: Option<String>,
        color: Option<Color>,
        font: Option<Name>,
        picture: Option<Picture>,
        size: Option<f32>,
        align: Option<f32>,
        share: f32,
        columns: Option<usize>,
        has_panel: bool,
        links: Vec<usize>,
    }
}

stored_enum! {
    #[derive(PartialEq)]
    enum ItemKind for sim::ItemKind { Text, Heading, Picture, Gauge, Card, Button, Icon, Row, Column, Grid, }

    #[derive(PartialEq)]
    enum Picture for sim::Picture { Definition(id: Name), Sprite(id: Name), Art(art: sim::Art), }
}

impl Default for ItemKind {
    fn default() -> Self {
        sim::ItemKind::default().to_stored()
    }
}

/// Appends to a hash's bytes all about screens that decides play, and with `and_shown` the rest too.
pub(super) fn encode_screens(world: &sim::World, and_shown: bool, bytes: &mut Vec<u8>) {
    if world.screens.choice_ticks > 0 {
        encode!(bytes; "choices", world.screens.choice_ticks);
    }
    for (position, offer) in world.offers.iter().enumerate() {
        let Some(screen) = &offer.screen else { continue };
        encode!(bytes; "screen", position, screen.function);
        for (index, card) in offer.cards.iter().enumerate() {
            encode!(bytes; offer.can_choose(index), offer.closes(index), card.terms.price);
        }
    }
    let all = world.offers.iter().chain(&world.screens.in_pause_menu);
    for offer in all.filter(|offer| and_shown && offer.is_screen()) {
        bytes.extend(serde_json::to_vec(offer).unwrap_or_default());
    }
}
