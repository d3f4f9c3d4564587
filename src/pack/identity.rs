//! What of a pack goes into a replay, and when two copies of a pack are the same.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{Files, Kind, Manifest, Source};

/// The digest of `base` in each earlier release, as [`Files::digest`] gives it. Add one with every release.
const RELEASED_BASES: [&str; 1] = ["4fe7c771f19f7182cfc02a88c1df14de4aeae646dc896316b5cf4b6f77b08b37"];

impl Files {
    /// The files that a replay carries. Music is large and cannot affect a game, but scripts name it, so each track
    /// is there as an empty file.
    pub(crate) fn to_carry(&self) -> impl Iterator<Item = (&String, Arc<[u8]>)> {
        self.in_play()
            .map(|(path, bytes)| (path, if Self::is_music(path) { Arc::default() } else { bytes.clone() }))
    }

    pub(crate) fn is_music(path: &str) -> bool {
        path.strip_prefix(Kind::MUSIC.0).is_some_and(|rest| rest.starts_with('/'))
    }

    /// Whether two packs make the same game, wherever they were read from.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        self.loose == other.loose && self.to_carry().eq(other.to_carry())
    }

    /// Whether this is the `base` that is built in, or the one that was built into an earlier release.
    pub(crate) fn is_released_base(&self) -> bool {
        Source::Embedded.read().is_ok_and(|built_in| self.plays_like(&built_in))
            || RELEASED_BASES.contains(&self.digest().as_str())
    }

    /// Whether this is release 1's `base`, as its replays and saves carry it.
    pub(crate) fn is_release_1_base(&self) -> bool {
        /// Counting the files first spares every later `base` the digest.
        const FILES: usize = 384;
        self.to_carry().count() <= FILES && self.digest() == RELEASED_BASES[0]
    }

    /// An `origin` that tells nothing of the player's folders.
    pub(crate) fn public_origin(&self) -> String {
        match (self.loose, self.contents.len()) {
            (false, _) => Manifest::id_of(self).unwrap_or_default(),
            (true, 1) => String::new(),
            // A folder of levels is known by its name.
            (true, _) => self.title(),
        }
    }

    /// The SHA-256 of all that a replay carries. A weaker hash would let a forged pack pass for a released one.
    fn digest(&self) -> String {
        let mut digest = Sha256::new();
        for (path, bytes) in self.to_carry() {
            for part in [path.as_bytes(), &bytes] {
                digest.update((part.len() as u64).to_le_bytes());
                digest.update(part);
            }
        }
        digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
