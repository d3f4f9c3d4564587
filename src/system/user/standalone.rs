//! Which game this program is: Rebote, or a standalone game that `rebote export` has made from a pack.
//!
//! It is decided once as the program starts. Even a crash report or an error before any window needs the game's name
//! and its folders, so it is kept for the whole process.

use std::path::PathBuf;
use std::sync::OnceLock;

pub const ENGINE_NAME: &str = "Rebote";

static CURRENT: OnceLock<Standalone> = OnceLock::new();

/// An exported game. `pack/standalone.rs` reads and writes its description.
#[derive(Clone, Debug, PartialEq)]
pub struct Standalone {
    /// What its player's files are kept under. It is a valid id for a pack.
    pub id: String,
    pub name: String,
    pub version: String,
    /// The id of the mode that it opens in. It offers the other modes of that mode's pack too.
    pub mode: String,
    /// The ids of the packs that come with it. Without `base` among them, it uses the one that is built in.
    pub packs: Vec<String>,
    /// The folder that has its description and its packs.
    pub folder: PathBuf,
}

impl Standalone {
    /// Makes this the game that the program is. Only the first call counts.
    pub fn make_current(self) {
        CURRENT.get_or_init(|| self);
    }

    /// The id of the pack that it was made from.
    pub fn own_pack(&self) -> &str {
        self.mode.split(':').next().unwrap_or_default()
    }

    pub fn offers_mode(&self, mode: &str) -> bool {
        mode.split_once(':').is_some_and(|(pack, _)| pack == self.own_pack())
    }

    /// The name that the system knows it by, for its folders and its window. No id can make this Rebote's own, or a
    /// name that Windows reserves.
    pub fn system_name(&self) -> String {
        format!("rebote-game-{}", self.id)
    }
}

/// `None` if this program is Rebote itself.
pub fn current() -> Option<&'static Standalone> {
    CURRENT.get()
}

/// The name that the player knows this program by.
pub fn game_name() -> &'static str {
    current().map_or(ENGINE_NAME, |game| &game.name)
}

/// What the name of a file for sharing starts with, such as `rebote` or `deep-frost`.
pub fn file_prefix() -> String {
    prefix_of(game_name())
}

fn prefix_of(name: &str) -> String {
    const MAX_LETTERS: usize = 32;

    let name: String = name.to_lowercase().chars().take(MAX_LETTERS).collect();
    let words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "game".to_owned() } else { words.join("-") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_a_plain_start_for_a_file_name() {
        assert_eq!(
            [ENGINE_NAME, "../Deep Frost: II", "Ёж 雪", "<?>"].map(prefix_of),
            ["rebote", "deep-frost-ii", "ёж-雪", "game"]
        );
    }
}
