//! Which of the loaded packs take part in a game. The game is the same without the others, so a save or a replay
//! does not need or carry them, and a score is not marked for them.

use std::collections::BTreeSet;

use super::names::bare;
use super::{Body, Category, Patch, Rules, pack_of};
use crate::pack::{BASE, Files, Kind, LOOSE_LEVELS, Pack};
use crate::sim::Name;

impl Rules {
    /// The packs that take part in a game of this mode, in load order. When in doubt, a pack is counted in.
    pub(crate) fn packs_in_game(&self, mode: &str) -> Vec<&Pack> {
        self.packs_reached(mode, true)
    }

    /// Those of the packs in the game that can affect its score. The others only change how it looks and sounds.
    pub(crate) fn packs_affecting_play(&self, mode: &str) -> Vec<&Pack> {
        let (mut packs, in_game) = (self.packs_reached(mode, false), self.packs_in_game(mode));
        packs.retain(|pack| in_game.iter().any(|other| other.id() == pack.id()));
        packs
    }

    fn packs_reached(&self, mode: &str, counts_looks: bool) -> Vec<&Pack> {
        let mode = Name::from(mode);
        let mut found: BTreeSet<&str> = [BASE, LOOSE_LEVELS, pack_of(&mode)].into();
        found.extend(self.packs_active_in(&mode));
        found.extend(self.joined.get(&mode).into_iter().flatten().map(|level| pack_of(level)));
        found.extend(self.packs_of_loose_levels());
        let (mut taking_part, mut others): (Vec<_>, Vec<_>) =
            self.packs.iter().partition(|pack| found.contains(pack.id()));

        // Add the packs that a participating pack uses or is patched by, until no more are found.
        let mut next = 0;
        while let Some(&pack) = taking_part.get(next).filter(|_| !others.is_empty()) {
            let text = PackText::of(pack);
            taking_part.extend(others.extract_if(.., |other| {
                self.uses(pack, &text, other)
                    || self.changes(other, pack, &mode, counts_looks)
                    || (!counts_looks && self.is_read(other, &text))
            }));
            next += 1;
        }
        self.packs.iter().filter(|pack| others.iter().all(|other| other.id() != pack.id())).collect()
    }

    /// The packs that have a rule, a power-up, an action or a ranked setting in the mode. Bricks and actors do nothing
    /// until something places them, and that has to name them.
    fn packs_active_in(&self, mode: &Name) -> impl Iterator<Item = &str> {
        let definitions = self.definitions.iter().filter(move |definition| {
            matches!(definition.body, Body::Rule | Body::PowerUp(_)) && self.mode_has(mode, definition)
        });
        let others = self.actions_of(mode).chain(self.ranked_settings(mode).map(|(id, _)| id));
        definitions.map(|definition| &definition.id).chain(others).map(|id| pack_of(id))
    }

    /// The packs whose bricks and actors the loose levels place, and those that decide how their formats are read.
    fn packs_of_loose_levels(&self) -> impl Iterator<Item = &str> {
        let bricks = self
            .levels_of(LOOSE_LEVELS)
            .into_iter()
            .flat_map(|level| level.plan.brick_kinds().chain(self.actors_in(level)));
        let formats = self.loose_levels().into_iter().flat_map(Files::foreign_levels);
        let importers: BTreeSet<_> = formats.filter_map(|(_, format)| self.mode_for(format)).collect();
        let changes_importing = |patch: &&Patch| {
            // The patch may be what has stopped another mode from reading the format.
            let may_choose_the_importer = !importers.is_empty()
                && patch.kind == Category::Mode
                && patch.fields.iter().any(|field| field.starts_with("imports") || field == "disabled");
            (patch.kind == Category::Mode && importers.contains(&patch.target)) || may_choose_the_importer
        };
        let patchers: Vec<_> =
            self.patches.iter().filter(changes_importing).map(|patch| &*patch.pack).collect();
        bricks.chain(importers).map(|id| pack_of(id)).chain(patchers)
    }

    /// Whether `pack`, whose scripts and levels are `text`, may need `other` to be there.
    fn uses(&self, pack: &Pack, text: &PackText, other: &Pack) -> bool {
        let id = other.id();
        // A level can name any pack's mode without the pack's id.
        let has_a_level_for_its_mode = || {
            let modes = self.levels_of(pack.id()).into_iter().filter_map(|level| level.mode.as_ref());
            modes
                .filter_map(|mode| self.resolve_option(Category::Mode, mode).ok())
                .any(|mode| pack_of(&mode) == id)
        };
        // A loose level's legend can name any pack's brick in the same way, and must be read even if it is not placed.
        let names_one_of_its_bricks = || {
            let mut bricks = self.names.all(Category::Brick).filter(|brick| pack_of(brick) == id);
            pack.files.loose && bricks.any(|brick| text.has_string(bare(brick)))
        };
        let patches_by = |pack: &Pack| {
            let id = pack.id().to_owned();
            self.patches.iter().filter(move |patch| patch.pack == id)
        };
        pack.manifest.depends.contains_key(id)
            || pack.manifest.optional.contains_key(id)
            || patches_by(pack).any(|patch| pack_of(&patch.target) == id)
            || patches_by(other)
                .any(|patch| patch.kind.is_definition() && text.may_read_definition(&patch.target))
            || text.may_name_pack(id)
            || has_a_level_for_its_mode()
            || names_one_of_its_bricks()
    }

    /// Whether a script of `text` may see how `pack` has changed the look of a definition, and act on it.
    fn is_read(&self, pack: &Pack, text: &PackText) -> bool {
        let is_seen = |patch: &Patch| patch.kind.is_definition() && patch.is_only_for_looks();
        !text.is_base
            && self.patches.iter().any(|patch| patch.pack == pack.id() && is_seen(patch))
            && text.has_word("definition")
    }

    /// Whether `pack` patches something of `target` that a game of this mode can meet.
    fn changes(&self, pack: &Pack, target: &Pack, mode: &Name, counts_looks: bool) -> bool {
        let matters = |patch: &Patch| {
            let is_in_mode = |id: &Name| self.definition(id).is_some_and(|it| self.mode_has(mode, it));
            let mut heirs = self.ancestors.iter().filter(|(_, ancestors)| ancestors.contains(&patch.target));
            match patch.kind {
                // The patch itself may be what has taken the rule out of this mode.
                Category::Rule if patch.fields.iter().any(|field| field.starts_with("modes")) => true,
                Category::Mode | Category::Rule => {
                    is_in_mode(&patch.target) || heirs.any(|(id, _)| is_in_mode(id))
                }
                Category::Level => {
                    let listed = self
                        .mode(mode)
                        .filter(|mode| mode.next_level.is_none())
                        .and_then(|mode| mode.levels.as_ref());
                    listed.is_none_or(|levels| levels.contains(&patch.target))
                        || self.replaced(Category::Level).any(|(_, other)| *other == patch.target)
                }
                _ => true,
            }
        };
        let mut patches = self
            .patches
            .iter()
            .filter(|patch| patch.pack == pack.id() && pack_of(&patch.target) == target.id());
        patches.any(|patch| (counts_looks || !patch.is_only_for_looks()) && matters(patch))
    }
}

impl Patch {
    /// Whether it changes only sounds, pictures or words. Neither the engine nor `base` plays differently for those.
    fn is_only_for_looks(&self) -> bool {
        let is_shown = |field: &String| {
            let field = field.split(['.', '[']).next().unwrap_or_default();
            ["name", "description", "sprite", "backdrop", "sound", "art"].contains(&field)
                || field.ends_with("_sound")
                || field.ends_with("_art")
        };
        match self.kind {
            Category::Sound | Category::Music | Category::Sprite | Category::Font | Category::Backdrop => {
                true
            }
            kind => kind.is_definition() && self.fields.iter().all(is_shown),
        }
    }
}

/// A pack's scripts and levels. A script can name another pack's things without depending on it, and at any moment
/// of a game, so the only way to know beforehand is to search its text.
struct PackText {
    text: String,
    /// `base` builds no other pack's ids and reads no other mode, and it has so many words that the searches for those
    /// would often match by chance.
    is_base: bool,
}

impl PackText {
    fn of(pack: &Pack) -> Self {
        let files = &pack.files;
        let scripts = files.of(Kind::SCRIPTS).filter_map(|(path, _)| files.text(path));
        let text = scripts.chain(files.levels().map(|(_, level)| level)).map(|source| source.text + "\n");
        Self { text: text.collect(), is_base: pack.id() == BASE }
    }

    fn may_name_pack(&self, id: &str) -> bool {
        // An id is built from pieces with a string that starts at its colon, or with a format.
        let builds_ids = || !self.is_base && (self.has_string_starting(":") || self.text.contains("%s:"));
        self.has_string_starting(&format!("{id}:"))
            || ((self.text.contains("has_pack") || builds_ids()) && self.has_word(id))
    }

    /// Whether it may read this definition, and so see patches to it, even if that is not in the game's mode.
    fn may_read_definition(&self, id: &str) -> bool {
        !self.is_base
            && ["definition", "state_of", "profile_of"].iter().any(|verb| self.has_word(verb))
            && self.has_word(bare(id))
    }

    fn has_string(&self, string: &str) -> bool {
        ['"', '\''].iter().any(|quote| self.text.contains(&format!("{quote}{string}{quote}")))
    }

    fn has_string_starting(&self, start: &str) -> bool {
        ["\"", "'", "[["].iter().any(|quote| self.text.contains(&format!("{quote}{start}")))
    }

    fn has_word(&self, word: &str) -> bool {
        let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        self.text.match_indices(word).any(|(at, _)| {
            !self.text[..at].ends_with(is_in_word) && !self.text[at + word.len()..].starts_with(is_in_word)
        })
    }
}
