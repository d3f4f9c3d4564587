//! Moves all that a player has stored from one machine to another, as one zip.

mod archive;
mod export;
mod import;

pub use archive::Archive;

/// The names in the zip, which are those in a `REBOTE_HOME` folder.
const SETTINGS: &str = "settings.toml";
const REPLAYS: &str = "replays";
const SAVES: &str = "saves";
const PACKS: &str = "packs";
const LEVELS: &str = "levels";
