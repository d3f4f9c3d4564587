//! Changes to the packs of a game in progress: a saved file, or a file dropped on the window.

use std::path::Path;

use super::assets::shader_problem;
use super::party::marks_of;
use super::shelf::Shelf;
use super::{AppError, Assets, Change, Live, Selection, Stage, install};
use crate::pack::{LevelSet, Manifest, literal};
use crate::render::Renderer;
use crate::script::pack_of;
use crate::session::Replay;
use crate::store::{Mark, Value, setting};
use crate::ui::{say, say_of};

impl Live {
    /// Applies an edit to the rules, sounds, sprites and shaders together, or to none of them.
    pub fn apply(&mut self, change: Change, renderer: &mut Renderer) {
        self.inputs.problems_hidden = false;
        match change {
            Change::Polling(reason) => {
                eprintln!("warning: files cannot be watched ({reason}), so they are polled instead")
            }
            Change::Unreadable(problem) => self.fail(problem.into()),
            // It was on its way when a pack was installed, and the next scan will have both.
            Change::Edited(packs) if packs.len() != self.shelf.sources.len() => {}
            Change::Edited(packs) => match self.reload(Shelf { packs, ..self.shelf.clone() }, renderer) {
                Ok(None) => {}
                Ok(Some(notices)) => {
                    self.announce([say("reloaded")].into_iter().chain(notices).collect::<Vec<_>>().join("; "))
                }
                Err(error) => self.fail(error),
            },
        }
    }

    /// Shows a replay, keeps a set of levels, or installs a pack and adds it to the game. Outside a game, that pack's first mode is chosen.
    pub fn take_file(&mut self, path: &Path, renderer: &mut Renderer) {
        self.inputs.problems_hidden = false;
        if self.studio.is_some() {
            return self.announce("The studio takes packs and levels from its command line".to_owned());
        }
        let taken = match Replay::open(path) {
            Ok(replay) => self.watch(replay),
            Err(problem) if path.extension().is_some_and(|extension| extension == "replay") => {
                Err(problem.into())
            }
            Err(_) => match LevelSet::open(path).ok().filter(|set| {
                path.is_file() && (set.levels > 0 || set.files.foreign_levels().next().is_some())
            }) {
                Some(set) => self.take_set(&set),
                None => self.install(path, renderer),
            },
        };
        taken.unwrap_or_else(|error| self.fail(error));
    }

    fn install(&mut self, path: &Path, renderer: &mut Renderer) -> Result<(), AppError> {
        let (pack, stored) = install(path)?;
        self.announce(say_of(
            "installed",
            literal(&format!("{} {}", pack.manifest.name, pack.manifest.version)),
        ));
        let mut off = self.profile.settings.list(setting::PACKS_OFF);
        off.retain(|id| id != pack.id());
        self.profile.set(setting::PACKS_OFF, Value::List(off));

        let mut loaded: Vec<_> =
            self.shelf.sources.iter().cloned().zip(self.shelf.packs.iter().cloned()).collect();
        loaded.retain(|(_, files)| Manifest::id_of(files).as_deref() != Some(pack.id()));
        for source in (Selection { named: &[stored], ..Selection::default() }).sources()? {
            let files = source.read()?;
            if loaded.iter().all(|(_, other)| Manifest::id_of(other) != Manifest::id_of(&files)) {
                loaded.push((source, files));
            }
        }
        let (sources, packs) = loaded.into_iter().unzip();
        self.reload(Shelf { sources, packs, ..self.shelf.clone() }, renderer)?;
        let game = self.stage.session.game();
        if let Some(mode) =
            game.rules.modes().find(|mode| pack_of(&mode.id) == pack.id()).filter(|_| self.party.is_none())
        {
            (self.options.mode, self.options.level) = (mode.id.to_string(), 1);
        }
        Ok(())
    }

    /// Returns what the designer should know, or `None` if these are the rules that already run.
    pub(super) fn reload(
        &mut self,
        shelf: Shelf,
        renderer: &mut Renderer,
    ) -> Result<Option<Vec<String>>, AppError> {
        // A replay has its own packs, and the edit is for the game behind it.
        if self.theatre.is_some() {
            self.go_back();
            self.refresh(renderer);
        }
        let mut packs = shelf.active(&self.profile.settings);
        if let Some(studio) = &mut self.studio {
            packs = studio.overlay(packs);
            // A value or a level that was being tried has only been written to its file.
            if packs == studio.deck.timeline.latest_packs() {
                (self.shelf, self.refused) = (shelf, Vec::new());
                return Ok(None);
            }
            studio.deck.expect_new_rules(&mut self.stage.session);
        }
        let stages: Vec<&Stage> =
            self.party.as_ref().map_or(vec![&self.stage], |party| party.stages(&self.stage).collect());
        let reloads = stages.into_iter().map(|stage| stage.session.prepare_reload(&packs));
        let reloads = reloads.collect::<Result<Vec<_>, _>>().map_err(AppError::Content)?;
        let rules = reloads[0].rules();
        let assets = Assets::load_after(Some(&self.assets), &rules, &rules.packs[0].files)?;
        // A file that was broken from the start does not hold up edits to the others.
        if assets.problems.iter().any(|problem| !self.assets.problems.contains(problem)) {
            return Err(AppError::Content(assets.problems));
        }
        let pipelines = (assets.shaders != self.assets.shaders)
            .then(|| renderer.compile(&assets.shaders))
            .transpose()
            .map_err(shader_problem)?;

        pipelines.into_iter().for_each(|pipelines| renderer.install(pipelines));
        renderer.set_sprites(&assets.sprites);
        let mut notices = Vec::new();
        let stages: Vec<&mut Stage> = match &mut self.party {
            Some(party) => party.stages_mut(&mut self.stage).collect(),
            None => vec![&mut self.stage],
        };
        for (stage, reload) in stages.into_iter().zip(reloads) {
            notices = match &mut self.studio {
                Some(studio) => studio.commit(&mut stage.session, reload, &packs),
                None => stage.session.commit_reload(reload),
            };
            stage.recording.iter_mut().for_each(|recording| recording.add_packs(&stage.session, &packs));
            stage.scene.sprites = assets.sprites.clone();
            stage.scene.follow_reload(&stage.session.game());
        }
        if let Some(party) = &mut self.party {
            party.marks.extend(marks_of(&self.stage.session).chain([Mark::Edited]));
        }
        (self.shelf, self.assets, self.refused, self.reported) = (shelf, assets, Vec::new(), 0);
        (self.spare, self.menus.failed_preview) = (None, None);
        self.follow_deck();
        Ok(Some(notices))
    }

    /// Gives the renderer the assets of a replay or a change of packs. Call it before drawing.
    pub fn refresh(&mut self, renderer: &mut Renderer) {
        if std::mem::take(&mut self.assets_are_new) {
            renderer.set_sprites(&self.assets.sprites);
            match self.assets.accepted(|shaders, _| renderer.compile(shaders)) {
                Ok(pipelines) => renderer.install(pipelines),
                Err(problem) => self.fail(problem.into()),
            }
        }
    }
}
