//! Lays out and draws the screens that scripts open, and moves a cursor over them and over offers of cards.

mod card_sizes;
mod cards;
mod containers;
mod cursor;
mod drawing;
mod layout;
mod leaves;
mod pieces;

pub(crate) use cursor::{ScreenCursor, ScreenPick};
pub(crate) use layout::{ScreenLayout, screen_pause_button};
