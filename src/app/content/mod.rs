//! The packs that the player has: finding and installing them, and the rules and assets that they give.

mod assets;
pub(super) mod browsing;
pub(crate) mod catalogues;
mod comparison;
mod installed;
mod library;
mod loaded_packs;
#[cfg(any(target_family = "wasm", test))]
mod workspace;

pub use assets::Assets;
pub use comparison::{have_same_packs, marks_of, play_alike};
pub use installed::Content;
pub use library::{Selection, install, library};
pub use loaded_packs::{Change, LoadedPacks, PendingChanges};
#[cfg(target_family = "wasm")]
pub use workspace::Workspace;
