//! The menus. They read [`MenuData`], change only their own state, and return an [`Action`] for anything else.
//!
//! [`Menus`] is a stack of open pages. Each page's rows are built afresh whenever they are needed, by a function in
//! `pages`, so they are never out of date. To add a page, add a variant to `PageState` and a function that builds it.

mod action;
mod catalogue_action;
mod catalogue_pages;
mod cursor;
mod data;
mod emphasis;
mod menu;
mod page_state;
mod pages;
mod rows;
mod script_screen;
mod stack;

pub use action::{Action, MenuSound, Response};
pub use catalogue_action::CatalogueAction;
pub use catalogue_pages::{CataloguePage, installed_notice};
pub use cursor::{Cursor, Pick};
pub use data::MenuData;
pub use menu::{Menu, next_position};
pub use pages::{Pause, Standing, ghost_name, marked_name};
pub use script_screen::navigate_screen;
pub use stack::{Highlight, Menus};
