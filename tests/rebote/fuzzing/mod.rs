//! What the fuzzer in `fuzz/` runs. It is here so that the tests keep it working, and can run its findings.
//!
//! A target takes any bytes, and returns whether the game accepted what it made of them. Only a panic, a
//! hang or running out of memory is a fault.

mod api;
mod catalogue;
pub mod dice;
pub mod games;
mod json;
pub mod readers;

use rebote::sim::Rng;

pub struct Target {
    pub name: &'static str,
    pub run: fn(&[u8]) -> bool,
    /// Inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: &[Target] = &[
    Target { name: "level", run: |bytes| readers::levels("a.toml", bytes), seeds: readers::own_levels },
    Target { name: "lbreakout", run: |bytes| readers::levels("set", bytes), seeds: readers::sets },
    Target { name: "levels_js", run: |bytes| readers::levels("levels.js", bytes), seeds: readers::scripts },
    Target { name: "picture", run: readers::picture, seeds: readers::pictures },
    Target { name: "level_code", run: readers::level_code, seeds: readers::level_codes },
    Target { name: "manifest", run: readers::manifests, seeds: readers::manifest_seeds },
    Target { name: "catalogue", run: catalogue::run, seeds: catalogue::seeds },
    Target { name: "zip", run: readers::zip, seeds: readers::zips },
    Target { name: "translation", run: readers::translation, seeds: readers::translations },
    Target { name: "settings", run: readers::settings, seeds: readers::settings_files },
    Target { name: "snapshot", run: games::snapshot, seeds: || noise(48) },
    Target { name: "replay", run: games::replay, seeds: || noise(32) },
    Target { name: "save", run: games::home, seeds: || noise(32) },
    Target { name: "api", run: api::run, seeds: || noise(600) },
];

/// Random seeds, for the targets that read their bytes as choices.
fn noise(length: usize) -> Vec<Vec<u8>> {
    let mut rng = Rng::new(1, "noise");
    (0..16).map(|_| (0..length).map(|_| rng.integer(0, 255) as u8).collect()).collect()
}
