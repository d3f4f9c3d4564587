//! How games are stored and hashed.
//!
//! No live type is a file format. Each has a stored counterpart here, and the conversion names every field, so a new
//! live field does not compile until somebody has decided how it is stored. `docs/formats.md` says how to add one.

#[macro_use]
mod convert;
mod drawings;
mod encoding;
mod groups;
pub mod hash;
mod look;
mod owner;
mod public_serde;
pub mod replay;
mod screens;
mod seats;
mod shapes;
pub mod snapshot;
mod world;

pub use convert::{FormatError, Storable};
