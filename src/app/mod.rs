//! The game in a window or a page.
//!
//! [`Live`] is all that the window shows and does, without the window, so that tests and `shot` can drive it. Each
//! part below imports only those after it.
//!
//! | part | job |
//! | --- | --- |
//! | `platform` | the real window, gamepads and file watching. It feeds events to [`Live`] and draws its frames |
//! | `live` | carries out what the player asks for, and moves from one activity to another |
//! | `activity` | what is on screen: the demo behind the menus, the players' game, the replay viewer or the studio |
//! | `clip` | draws a stretch of a replay to a GIF |
//! | `menus` | builds pages from read-only data, and returns the actions that the player picks |
//! | `profile` | the player's settings, scores, progress and saves, and the writes that are still to be made |
//! | `input` | turns keys, the mouse, sticks and fingers into intents, and into each seat's input |
//! | `content` | the installed packs, and their rules and assets |

mod activity;
mod clip;
mod content;
mod crash;
mod deprecated;
mod error;
mod host;
mod input;
mod live;
mod menus;
mod notices;
mod platform;
mod profile;
mod recorder;
mod setup;
mod stage;
mod verification;

pub(crate) use clip::{Clip, Maker};
pub use content::{Assets, Change};
pub(crate) use content::{Selection, catalogues, install, library};
pub use crash::Crash;
pub use error::{AppError, report};
pub use host::{Host, Request};
pub use input::{PadEvent, Touch, key_name, pad_button_name};
pub(crate) use live::Moment;
pub use live::{Live, Opening, Program};
#[cfg(not(target_family = "wasm"))]
pub(crate) use platform::desktop::{
    FilesToOpen, connected_pads, display_system, run_with_seats, show_if_no_terminal,
};
#[cfg(not(target_family = "wasm"))]
pub use platform::desktop::{Watch, run};
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use platform::web::include_studio;
#[cfg(target_family = "wasm")]
pub use platform::web::report_panics;
pub use profile::AutoQuality;
pub(crate) use recorder::{first_free, numbered, write_first_free};
pub use stage::{Driver, Stage};

#[deprecated = "use `AutoQuality`"]
pub type Tier = AutoQuality;
