//! Loads each zip beside its dependencies, to check it and to learn what the page says about it.

use super::dependencies::{self, Needs};
use super::zips::{Zip, Zips};
use crate::app::{AppError, Assets};
use crate::pack::catalogue::{Index, Owned, Planner};
use crate::pack::{BASE, PACK_DESCRIPTION, Pack, Problem, Source, literal, reference};
use crate::rules::{Category, Definition, Rules, pack_of};
use crate::script::Scripts;
use crate::session::Options;

/// The browser build refuses a link that goes past these. `web/page/link.js` has them too.
const MAX_LINKED_PACKS: usize = 32;
const MAX_LINKED_BYTES: u64 = 256 << 20;

/// A pack, with all its versions.
pub struct Entry<'a> {
    /// The newest comes first, but pre-releases come after all the others. It is never empty.
    releases: Vec<Release<'a>>,
    /// Its picture's path in the site.
    pub picture: Option<String>,
}

/// One version of a pack.
pub struct Release<'a> {
    pub zip: &'a Zip,
    /// Its dependencies, and then its own zip.
    pub to_load: Vec<&'a Zip>,
    /// The packs that it needs and that the catalogue lacks, each with the versions that would do.
    pub missing: Vec<String>,
    /// In the page's language, if the pack has that.
    pub description: String,
    pub own_modes: Vec<Mode>,
    /// For a pack with no mode of its own, the other packs' modes that it patches or has levels for.
    pub changed_modes: Vec<Mode>,
    /// `None` if a dependency is missing.
    pub game: Option<ShownGame>,
}

pub struct Mode {
    pub id: String,
    pub name: String,
}

/// The game that shows a pack best.
pub struct ShownGame {
    pub mode: String,
    /// The number of the pack's first level in that mode, or else 1.
    pub own_level: u32,
}

impl<'a> Entry<'a> {
    /// The entries are in order of name. The error has the problems of every zip that does not load.
    pub fn load_all(zips: &'a Zips, index: &Index, language: &str) -> Result<Vec<Self>, AppError> {
        let base = [Owned { manifest: Pack::open(Source::Embedded.read()?)?.manifest, is_fixed: true }];
        let planner = Planner::new([index], &base);
        let (mut entries, mut problems) = (Vec::new(), Vec::new());
        for versions in zips.all.chunk_by(|one, other| one.listing.id == other.listing.id) {
            let mut releases = Vec::new();
            for zip in versions.iter().rev() {
                match Release::load(zip, zips, &planner, language) {
                    Ok(release) => releases.push(release),
                    Err(found) => problems.extend(found),
                }
            }
            releases.sort_by_key(|release| !release.zip.listing.version.pre.is_empty());
            entries.push(Self { releases, picture: None });
        }
        if !problems.is_empty() {
            // A fault in a dependency is met again with each pack that needs it.
            let mut seen = std::collections::BTreeSet::new();
            problems.retain(|problem| seen.insert(problem.to_string()));
            return Err(AppError::Content(problems));
        }
        entries.sort_by_cached_key(|entry| entry.shown().zip.listing.name.to_lowercase());
        Ok(entries)
    }

    /// The version that its card describes.
    pub fn shown(&self) -> &Release<'a> {
        &self.releases[0]
    }

    pub fn others(&self) -> &[Release<'a>] {
        &self.releases[1..]
    }

    pub fn warnings(&self) -> impl Iterator<Item = Problem> {
        self.releases.iter().filter_map(|release| {
            let message = if !release.missing.is_empty() {
                format!(
                    "it needs {}, which no zip here provides, so it was not checked and has no Play link",
                    release.missing.join(" and ")
                )
            } else if !release.fits_in_a_link() {
                let megabytes = MAX_LINKED_BYTES >> 20;
                format!("it has no Play link, as a link can load {MAX_LINKED_PACKS} packs and {megabytes} MB at most")
            } else {
                return None;
            };
            Some(Problem::new(&release.zip.origin, message).warning())
        })
    }
}

impl<'a> Release<'a> {
    fn load(zip: &'a Zip, zips: &'a Zips, planner: &Planner, language: &str) -> Result<Self, Vec<Problem>> {
        let Needs { found, missing } =
            dependencies::of(zip, zips, planner).map_err(|problem| vec![problem])?;
        let mut release = Self {
            zip,
            to_load: found.into_iter().chain([zip]).collect(),
            missing,
            description: zip.listing.description.clone(),
            own_modes: Vec::new(),
            changed_modes: Vec::new(),
            game: None,
        };
        if release.missing.is_empty() {
            let packs = zips.open_with_base(&release.to_load).map_err(|problem| vec![problem])?;
            let (Scripts { rules, .. }, mut problems) = Scripts::load(&packs)?;
            let assets = Assets::load(&rules, &rules.packs[0].files);
            problems.extend(assets.map_or_else(|problem| vec![problem], |assets| assets.problems));
            if !problems.is_empty() {
                return Err(problems);
            }
            release.describe(&rules, language);
        }
        Ok(release)
    }

    fn describe(&mut self, rules: &Rules, language: &str) {
        let (id, localise) =
            (&*self.zip.listing.id, |text: &str| rules.translations.localise(text, language));
        let fallback = literal(&self.description);
        let translated = localise(&reference(&format!("{id}:{PACK_DESCRIPTION}"), &fallback, &[]));
        // A reference cannot carry line breaks, so the manifest's own text is kept unless there is a translation.
        if !fallback.starts_with(&translated) {
            self.description = translated;
        }

        let modes = rules.modes_in_order();
        let named = |mode: &&Definition| Mode { id: mode.id.to_string(), name: localise(&mode.name) };
        let own_level = |mode: &str| {
            let levels = rules.progression(mode).unwrap_or_default();
            levels.iter().position(|level| pack_of(level) == id)
        };
        let is_changed = |mode: &&&Definition| {
            let mut patches =
                rules.patches.iter().filter(|patch| patch.pack == id && patch.kind == Category::Mode);
            own_level(&mode.id).is_some() || patches.any(|patch| patch.target == mode.id)
        };
        self.own_modes = modes.iter().filter(|mode| pack_of(&mode.id) == id).map(named).collect();
        if self.own_modes.is_empty() {
            self.changed_modes = modes.iter().filter(is_changed).map(named).collect();
        }

        let listed = self.own_modes.iter().chain(&self.changed_modes).next().map(|mode| mode.id.clone());
        self.game = listed.or_else(|| mode_reached(rules, id)).map(|mode| {
            let own_level = own_level(&mode).map_or(1, |position| position as u32 + 1);
            ShownGame { mode, own_level }
        });
    }

    pub fn fits_in_a_link(&self) -> bool {
        self.to_load.len() <= MAX_LINKED_PACKS
            && self.to_load.iter().map(|zip| zip.listing.size).sum::<u64>() <= MAX_LINKED_BYTES
    }
}

/// A mode for a pack that names none. One in which the pack takes part is best, and then one of a dependency.
fn mode_reached(rules: &Rules, pack: &str) -> Option<String> {
    let usual = Options::default().mode;
    let rank = |mode: &&Definition| {
        let takes_part = rules.packs_in_game(&mode.id).iter().any(|other| other.id() == pack);
        (!takes_part, pack_of(&mode.id) == BASE, *mode.id != usual)
    };
    rules.modes_in_order().into_iter().min_by_key(rank).map(|mode| mode.id.to_string())
}
