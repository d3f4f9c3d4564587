//! Reads the packs' levels, once their bricks and modes are known.

use std::rc::Rc;

use super::definitions::Body;
use super::messages::level_message;
use super::names::{Category, pack_of, translatable};
use super::rule_set::Rules;
use crate::pack::{
    Cells, Files, Format, Importer, LOOSE_LEVELS, LevelFile, Pack, PlacedActor, Problem, Severity,
    SourceText, read_foreign, read_level,
};
use crate::sim::Name;

const MAX_BRICKS_PER_PACK: usize = 2_000_000;
/// One short line can make a ring of many bricks, each of which takes more memory than one in a grid.
const MAX_GROUP_BRICKS_PER_PACK: usize = 500_000;

impl Rules {
    pub(crate) fn read_levels(&mut self) -> Result<(), PackFault> {
        for pack in self.packs.clone() {
            self.add_levels(&pack).map_err(|problem| PackFault { pack: pack.id().to_owned(), problem })?;
        }
        Ok(())
    }

    /// Makes sure that each mode's levels fit its field.
    pub(crate) fn check_levels_fit(&self) -> Result<(), PackFault> {
        for definition in &self.definitions {
            let Body::Mode(mode) = &definition.body else { continue };
            for id in mode.levels.iter().flatten() {
                self.levels[id].check_fit(mode.field()).map_err(|problem| {
                    // Blame whichever of the packs that had a hand in it loads last, as it brought them together.
                    let patches = self
                        .patches
                        .iter()
                        .filter(|patch| patch.kind == Category::Level && patch.target == *id);
                    let packs: Vec<_> = patches
                        .map(|patch| &*patch.pack)
                        .chain([pack_of(id), pack_of(&definition.id)])
                        .collect();
                    let later = self.packs.iter().rev().map(Pack::id).find(|pack| packs.contains(pack));
                    PackFault { pack: later.unwrap_or_default().to_owned(), problem }
                })?;
            }
        }
        Ok(())
    }

    /// Makes these the levels that are played in place of any mode's own.
    pub(crate) fn set_loose_levels(&mut self, files: Option<Files>) -> Result<(), Problem> {
        self.packs.retain(|pack| !pack.files.loose);
        self.levels.retain(|id, _| pack_of(id) != LOOSE_LEVELS);
        self.set_problems.clear();
        let Some(pack) = files.map(Pack::open).transpose()? else { return Ok(()) };
        self.add_levels(&pack).map(|()| self.packs.push(pack))
    }

    fn add_levels(&mut self, pack: &Pack) -> Result<(), Problem> {
        let (mut levels, mut problems, mut bricks) = (Vec::new(), Vec::new(), 0);
        let mut group_bricks = 0;
        let mut keep = |level: LevelFile| {
            group_bricks += level.plan.brick_count() - level.plan.bricks.len();
            if group_bricks > MAX_GROUP_BRICKS_PER_PACK {
                return Err(level.problem(
                    "groups",
                    &format!("a pack's levels can have {MAX_GROUP_BRICKS_PER_PACK} bricks in groups in all"),
                ));
            }
            bricks += level.plan.bricks.len();
            if bricks > MAX_BRICKS_PER_PACK {
                return Err(level.problem(
                    "bricks",
                    &format!("a pack's levels can have {MAX_BRICKS_PER_PACK} bricks in all"),
                ));
            }
            levels.push(level);
            Ok(())
        };
        for (path, name) in pack.files.level_paths() {
            let Some(source) = pack.files.text(path) else { continue };
            match self
                .own_level(pack, name, source)
                .map_err(|problem| pack.files.explain_level(path, problem))
            {
                Ok(level) => keep(level)?,
                Err(problem) if pack.files.loose => problems.push(problem),
                Err(problem) => return Err(problem),
            }
        }
        for (path, format) in pack.files.foreign_levels() {
            let file = pack.files.display(path);
            let importer = self
                .importer(format)
                .ok_or_else(|| Problem::new(&file, "no mode plays this kind of file"))?;
            let id_of = |number| pack.qualify(&format!("{}/{number}", path.trim_start_matches("levels/")));
            let mut own_problems = Vec::new();
            let read = read_foreign(
                (file, &pack.files.contents[path]),
                (format, &importer),
                id_of,
                &self.bricks_for(pack.id()),
                &mut own_problems,
            );
            match pack.files.wrong_format(path).filter(|_| read.is_empty()) {
                Some(message) => problems.push(Problem::new(pack.files.display(path), message)),
                None => problems.append(&mut own_problems),
            }
            read.into_iter().try_for_each(&mut keep)?;
        }
        if let Some(first) =
            problems.iter().find(|problem| levels.is_empty() && problem.severity == Severity::Error)
        {
            return Err(first.clone());
        }
        self.levels.extend(levels.into_iter().filter_map(|level| Some((level.plan.id.clone()?, level))));
        problems.extend(pack.files.unread_levels().map(|path| {
            let message = pack.files.wrong_format(path).map_or_else(
                || "this is no kind of level file, and is passed over".to_owned(),
                |complaint| format!("this is no kind of level file, and is passed over: {complaint}"),
            );
            Problem::new(pack.files.display(path), message).warning()
        }));
        self.set_problems.extend(problems);
        Ok(())
    }

    fn own_level(&self, pack: &Pack, name: &str, source: SourceText) -> Result<LevelFile, Problem> {
        let mut level = read_level(source, pack.qualify(name), &self.bricks_for(pack.id()))?;
        self.check_names_in(&level)?;
        let (plan, message) = (Rc::make_mut(&mut level.plan), level_message(&pack.qualify(name)));
        plan.name = translatable(&self.names, &message, &plan.name);
        plan.description = translatable(&self.names, &format!("{message}.description"), &plan.description);
        Ok(level)
    }

    /// Makes sure that the modes and the actors that a level names exist.
    pub(crate) fn check_names_in(&self, level: &LevelFile) -> Result<(), Problem> {
        let id = level.plan.id.as_deref().unwrap_or_default();
        if let Some(Err(message)) = level.mode.as_ref().map(|mode| self.resolve_option(Category::Mode, mode))
        {
            return Err(level.problem("mode", &message));
        }
        // Loose levels are played in place of a mode's own, so they join none.
        if let Some(join) = level.join.as_ref().filter(|_| pack_of(id) != LOOSE_LEVELS) {
            self.resolve_in_level(Category::Mode, id, &join.mode)
                .map_err(|message| level.problem("join", &message))?;
        }
        for (number, placed) in (1..).zip(&level.actors) {
            self.resolve_in_level(Category::Actor, id, &placed.actor)
                .map_err(|message| level.actor_problem(number, &message))?;
        }
        Ok(())
    }

    /// The kind of one of a level's actors, unless these rules lack it.
    pub(crate) fn kind_of_placed(&self, level: &LevelFile, placed: &PlacedActor) -> Option<&Name> {
        let id = level.plan.id.as_deref().unwrap_or_default();
        Some(&self.definition(&self.resolve_in_level(Category::Actor, id, &placed.actor).ok()?)?.id)
    }

    /// The kind of each actor that a level places.
    pub(crate) fn actors_in<'a>(&'a self, level: &'a LevelFile) -> impl Iterator<Item = &'a Name> {
        level.actors.iter().filter_map(|placed| self.kind_of_placed(level, placed))
    }

    /// The kinds of the actors that a level places and that must be broken to clear it.
    pub(crate) fn required_actors_in<'a>(&'a self, level: &'a LevelFile) -> impl Iterator<Item = &'a Name> {
        self.actors_in(level).filter(|kind| self.actor(kind).is_some_and(|actor| actor.kind(kind).required))
    }

    fn importer(&self, format: Format) -> Option<Importer<'_>> {
        let importers = self.modes().filter_map(|definition| {
            let mode = self.mode(&definition.id)?;
            Some(Importer { mode: &definition.id, field: mode.field(), import: mode.imports.get(&format)? })
        });
        importers.last()
    }

    /// Reads a level as if `source` were its file.
    pub fn read_level(&self, id: &Name, source: SourceText) -> Result<LevelFile, Problem> {
        read_level(source, id.clone(), &self.bricks_for(pack_of(id)))
    }

    /// Returns the text of a level's file with its bricks replaced by `cells`, which lie on the level's grid in
    /// `field`.
    pub fn redraw_level(
        &self,
        level: &LevelFile,
        cells: &Cells,
        field: glam::Vec2,
    ) -> Result<String, Problem> {
        level.text_with_cells(
            cells,
            field,
            &self.bricks_for(pack_of(level.plan.id.as_deref().unwrap_or_default())),
        )
    }

    /// The levels that are played in place of any mode's own.
    pub(crate) fn loose_levels(&self) -> Option<&Files> {
        self.packs.iter().map(|pack| &pack.files).find(|files| files.loose)
    }

    /// The mode that plays a format.
    pub(crate) fn mode_for(&self, format: Format) -> Option<&Name> {
        self.importer(format).map(|importer| importer.mode)
    }

    /// The mode that the first of the loose levels was made for.
    pub fn suited_mode(&self) -> Option<Name> {
        self.resolve_option(Category::Mode, self.levels_of(LOOSE_LEVELS).first()?.mode.as_ref()?).ok()
    }

    /// The mode that would play a level, and the level's number in it if that lists it. A level that no mode lists goes
    /// to the mode that it names, or else to one that lists a level of its folder. `preferred` settles a tie, and is
    /// the answer if there is no other.
    pub(crate) fn mode_to_play(&self, level: &Name, preferred: &str) -> (String, Option<u32>) {
        let first_listing = |is_wanted: &dyn Fn(&Name) -> bool| {
            let mut modes = [preferred].into_iter().chain(self.modes().map(|mode| &*mode.id));
            modes.find_map(|mode| Some((mode, self.progression(mode)?.iter().position(is_wanted)?)))
        };
        if let Some((mode, position)) = first_listing(&|listed| listed == level) {
            return (mode.to_owned(), Some(position as u32 + 1));
        }
        let named = self.levels.get(level).and_then(|file| file.mode.as_ref());
        let named = named.and_then(|mode| self.resolve_option(Category::Mode, mode).ok());
        let folder_of = |id: &str| id.rsplit_once('/').map_or(pack_of(id), |(folder, _)| folder).to_owned();
        let of_folder =
            || first_listing(&|listed| folder_of(listed) == folder_of(level)).map(|(mode, _)| mode);
        (named.as_deref().or_else(of_folder).unwrap_or(preferred).to_owned(), None)
    }

    /// The levels of loose sets that had to be left out.
    pub(crate) fn broken_levels(&self) -> impl Iterator<Item = &Problem> {
        self.set_problems.iter().filter(|problem| problem.severity == Severity::Error)
    }
}

/// A problem, and the pack that must be left out because of it.
pub struct PackFault {
    pub pack: String,
    pub problem: Problem,
}
