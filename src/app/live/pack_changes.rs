//! The ways in which packs change while the window is open: a saved file, and the studio's panels.

use std::ffi::OsStr;
use std::path::Path;

use super::Live;
use crate::app::activity::studio_mode;
use crate::app::content::{Change, LoadedPacks};
use crate::app::error::AppError;
use crate::app::host::Request;
use crate::pack::{Severity, literal};
use crate::render::Renderer;
use crate::studio::{PanelRequests, Studio, StudioContext};
use crate::system::log;
use crate::ui::{ui_text, ui_text_of};

impl Live {
    /// Applies an edit to the rules, sounds, sprites and shaders together, or to none of them.
    pub fn apply(&mut self, change: Change, renderer: &mut Renderer) {
        self.notices.problems_hidden = false;
        match change {
            Change::Polling(reason) => {
                log!("warning: files cannot be watched ({reason}), so they are polled instead")
            }
            Change::Unreadable(problem) if problem.severity == Severity::Warning => {
                let name = Path::new(&problem.file)
                    .file_name()
                    .map_or(problem.file.as_str().into(), OsStr::to_string_lossy);
                self.notices.warn(ui_text_of("files-gone", literal(&name)));
            }
            Change::Unreadable(problem) => self.notices.fail(problem),
            // This edit was read before a pack was installed, so skip it. The next scan will have both changes.
            Change::Edited(files) if files.len() != self.packs().sources.len() => {}
            // The menus have loaded an update themselves, before the watcher could report it.
            Change::Edited(files)
                if files == self.packs().files
                    && self.studio.is_none()
                    && self.notices.refusal().is_empty() => {}
            Change::Edited(files) => {
                self.notices.refused_edit.clear();
                match self.reload(self.packs().with_files(files), renderer) {
                    Ok(None) => {}
                    Ok(Some(notices)) => {
                        self.notices.announce([vec![ui_text("reloaded")], notices].concat().join("; "))
                    }
                    Err(error) => {
                        self.notices.fail(error);
                        self.notices.refused_edit = self.notices.refusal().to_vec();
                    }
                }
            }
        }
    }

    /// Shows the studio's panels, and does what they ask.
    pub fn show_studio(&mut self, ui: &mut egui::Ui, renderer: &mut Renderer) {
        self.use_studio(renderer, |studio, cx| studio.show_panels(ui, cx));
    }

    /// Lets `work` use the studio, and does what that asks.
    pub(in crate::app) fn use_studio(
        &mut self,
        renderer: &mut Renderer,
        work: impl FnOnce(&mut Studio, &mut StudioContext) -> PanelRequests,
    ) {
        let Some(requests) = studio_mode::with_studio(&mut self.split().1, work) else { return };
        if requests.reload {
            self.try_unsaved_changes(self.packs().clone(), renderer);
        }
        if let Some(Err(error)) =
            requests.mode.map(|mode| studio_mode::switch_mode(mode, &mut self.split().1))
        {
            self.notices.fail(error);
        }
        self.quitting |= requests.quit;
        if let Some(Err(error)) = requests.replay.map(|replay| self.share_replay(&replay)) {
            self.notices.fail(error);
        }
        self.requests.extend(requests.copy.map(Request::Copy));
        requests.warnings.iter().for_each(|warning| self.notices.warn(literal(warning)));
        for notice in &requests.notices {
            self.notices.announce(literal(notice));
        }
        if !requests.problems.is_empty() {
            self.notices.fail(AppError::Content(requests.problems));
        }
        studio_mode::sync_scene(&mut self.split().1);
    }

    /// Reloads with the changes that the studio wants to try, and tells it whether that worked.
    pub(super) fn try_unsaved_changes(&mut self, packs: LoadedPacks, renderer: &mut Renderer) {
        let reloaded = self.reload(packs, renderer);
        if let Some(studio) = &mut self.studio {
            studio.reloaded(&mut self.stage.session, reloaded.is_ok());
        }
        if let Err(error) = reloaded {
            self.notices.fail(error);
        } else if !self.notices.refused_edit.is_empty() {
            // A saved file that does not load is still out of the game, unless a draft of it has taken its place.
            let drafts = self.drafts().unwrap_or_default();
            let has_draft = |file: &str| drafts.iter().any(|draft| Path::new(file).ends_with(&draft.name));
            self.notices.recall_refused_edit(|problem| !has_draft(&problem.file));
        }
    }

    /// Shows a notice for long enough to read it.
    #[cfg(target_family = "wasm")]
    pub(in crate::app) fn explain(&mut self, text: String) {
        self.notices.explain(text);
    }

    /// Shows why something could not be done.
    #[cfg(target_family = "wasm")]
    pub(in crate::app) fn fail(&mut self, error: impl Into<AppError>) {
        self.notices.problems_hidden = false;
        self.notices.fail(error);
    }

    /// Returns notices for the designer, or `None` if these are the rules that already run.
    pub(super) fn reload(
        &mut self,
        packs: LoadedPacks,
        renderer: &mut Renderer,
    ) -> Result<Option<Vec<String>>, AppError> {
        let (activity, mut cx) = self.split();
        let reloaded = activity.reload(packs, renderer, &mut cx);
        self.refresh(renderer);
        reloaded
    }
}
