//! Changes to the packs of a game in progress: a saved file, or a zip dropped on the window.

use std::path::Path;

use super::assets::shader_problem;
use super::{AppError, Assets, Change, Live, Selection, install};
use crate::pack::{Files, Manifest, Source};
use crate::render::Renderer;
use crate::script::pack_of;
use crate::ui::Screen;

impl Live {
    /// Applies an edit to the rules, sounds, sprites and shaders together, or to none of them.
    pub fn apply(&mut self, change: Change, renderer: &mut Renderer) {
        self.controls.problems_hidden = false;
        match change {
            Change::Polling(reason) => {
                eprintln!("warning: files cannot be watched ({reason}), so they are polled instead")
            }
            Change::Unreadable(problem) => self.fail(problem.into()),
            // It was on its way when a pack was installed, and the next scan will have both.
            Change::Edited(packs) if packs.len() != self.sources.len() => {}
            Change::Edited(packs) => match self.reload(packs, renderer) {
                Ok(notices) => self.announce(
                    ["Reloaded".to_owned()].into_iter().chain(notices).collect::<Vec<_>>().join("; "),
                ),
                Err(error) => self.fail(error),
            },
        }
    }

    /// Installs a pack and adds it to the game. On the title, its first mode is shown.
    pub fn install(&mut self, path: &Path, renderer: &mut Renderer) {
        self.controls.problems_hidden = false;
        self.try_to_install(path, renderer).unwrap_or_else(|error| self.fail(error));
    }

    fn try_to_install(&mut self, path: &Path, renderer: &mut Renderer) -> Result<(), AppError> {
        let (pack, stored) = install(path)?;
        self.announce(format!("Installed {} {}", pack.manifest.name, pack.manifest.version));
        // A replay has its own packs.
        if self.sources.is_empty() {
            return Ok(());
        }
        let mut loaded: Vec<_> = self.sources.iter().cloned().zip(self.packs.iter().cloned()).collect();
        loaded.retain(|(_, files)| Manifest::id_of(files).as_deref() != Some(pack.id()));
        for source in (Selection { named: &[stored], ..Selection::default() }).sources()? {
            let files = source.read()?;
            if loaded.iter().all(|(_, other)| Manifest::id_of(other) != Manifest::id_of(&files)) {
                loaded.push((source, files));
            }
        }
        let (sources, packs): (Vec<Source>, _) = loaded.into_iter().unzip();
        self.reload(packs, renderer)?;
        self.sources = sources;
        let mode = self
            .stage
            .session
            .game()
            .rules
            .modes()
            .find(|mode| pack_of(&mode.id) == pack.id())
            .map(|mode| mode.id.to_string());
        mode.filter(|_| self.screen == Screen::Title).into_iter().for_each(|mode| self.show_title(mode));
        Ok(())
    }

    fn reload(&mut self, packs: Vec<Files>, renderer: &mut Renderer) -> Result<Vec<String>, AppError> {
        let reload = self.stage.session.prepare_reload(&packs).map_err(AppError::Content)?;
        let rules = reload.rules();
        let assets = Assets::load(&rules, &rules.packs[0].files)?;
        // A file that was broken from the start does not hold up edits to the others.
        if assets.problems.iter().any(|problem| !self.assets.problems.contains(problem)) {
            return Err(AppError::Content(assets.problems));
        }
        let pipelines = (assets.shaders != self.assets.shaders)
            .then(|| renderer.compile(&assets.shaders))
            .transpose()
            .map_err(shader_problem)?;

        let notices = self.stage.session.commit_reload(reload);
        pipelines.into_iter().for_each(|pipelines| renderer.install(pipelines));
        renderer.set_sprites(&assets.sprites);
        if let Some(recording) = &mut self.stage.recording {
            recording.add_packs(&self.stage.session, &packs);
        }
        self.stage.scene.sprites = assets.sprites.clone();
        self.stage.scene.follow_reload(&self.stage.session.game());
        (self.packs, self.assets, self.refused, self.reported) = (packs, assets, Vec::new(), 0);
        Ok(notices)
    }
}
