//! The ways in which packs change while the window is open: a saved file, a dropped file, and the studio's panels.

use std::ffi::OsStr;
use std::path::Path;

use super::Live;
use crate::app::activity::{Activity, Demo, studio_mode};
use crate::app::content::{Change, LoadedPacks, Selection, install};
use crate::app::error::AppError;
use crate::app::recorder::first_free;
use crate::pack::{LevelSet, Problem, Severity, literal};
use crate::render::Renderer;
use crate::rules::pack_of;
use crate::session::{Options, Replay, Session};
use crate::store::{Value, setting};
use crate::system::{files, log};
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
            Change::Edited(files) => match self.reload(self.packs().with_files(files), renderer) {
                Ok(None) => {}
                Ok(Some(notices)) => {
                    self.notices.announce([vec![ui_text("reloaded")], notices].concat().join("; "))
                }
                Err(error) => self.notices.fail(error),
            },
        }
    }

    /// Shows the studio's panels, and does what they ask.
    pub fn show_studio(&mut self, ui: &mut egui::Ui, renderer: &mut Renderer) {
        let requests = studio_mode::show_panels(ui, &mut self.split().1);
        if requests.reload {
            let reloaded = self.reload(self.packs().clone(), renderer);
            if let Some(studio) = &mut self.studio {
                studio.reloaded(&mut self.stage.session, reloaded.is_ok());
            }
            if let Err(error) = reloaded {
                self.notices.fail(error);
            }
        }
        self.quitting |= requests.quit;
        for notice in &requests.notices {
            self.notices.announce(literal(notice));
        }
        if !requests.problems.is_empty() {
            self.notices.fail(AppError::Content(requests.problems));
        }
        studio_mode::sync_scene(&mut self.split().1);
    }

    /// Takes a file that was dropped on the window: shows a replay, keeps a set of levels, or installs a pack.
    pub fn take_file(&mut self, path: &Path, renderer: &mut Renderer) {
        self.notices.problems_hidden = false;
        if matches!(self.activity, Activity::Studio) {
            self.notices.announce("The studio takes packs and levels from its command line".to_owned());
        } else if let Err(error) = self.try_to_take_file(path, renderer) {
            self.notices.fail(error);
        }
    }

    fn try_to_take_file(&mut self, path: &Path, renderer: &mut Renderer) -> Result<(), AppError> {
        match Replay::open(path) {
            Ok(replay) => {
                let (activity, mut cx) = self.split();
                return activity.watch(replay, &mut cx);
            }
            Err(problem) if path.extension().is_some_and(|extension| extension == "replay") => {
                return Err(problem.into());
            }
            Err(_) => {}
        }
        let has_levels = |set: &LevelSet| set.levels > 0 || set.files.foreign_levels().next().is_some();
        match LevelSet::open(path) {
            Ok(set) if files::is_file(path) && has_levels(&set) => self.keep_level_set(&set),
            _ => self.install_pack(path, renderer),
        }
    }

    /// Keeps a copy of a set. On the title's menus, it is chosen too.
    fn keep_level_set(&mut self, set: &LevelSet) -> Result<(), AppError> {
        let (activity, mut cx) = self.split();
        let title = set.files.title();
        let no_level = || Problem::new(&title, "there is no level here");
        let bytes = set.files.contents.values().next().ok_or_else(no_level)?;
        // A set that cannot be played is not kept.
        let packs = cx.content.packs.active_with(&cx.profile.settings, Some(&set.files));
        Session::start(&packs, &Options { mode: String::new(), ..Options::default() })?;

        let is_same = |path: &Path| files::read(path, bytes.len() as u64).is_ok_and(|old| *old == **bytes);
        let mut path =
            first_free(cx.profile.home.levels().join(&title), |path| !files::exists(path) || is_same(path));
        match cx.profile.home.write(&path, bytes) {
            Ok(()) => cx.notices.announce(ui_text_of("set-added", literal(&title))),
            Err(file_error) => {
                cx.profile.file_errors.push(file_error);
                path = set.path.clone();
            }
        }
        if let Activity::Demo(demo) = activity {
            *demo = Demo::new();
            demo.choose_level_set(&path, &mut cx)?;
        }
        Ok(())
    }

    /// Installs a pack and switches it on. On the title's menus, its first mode is chosen too.
    fn install_pack(&mut self, path: &Path, renderer: &mut Renderer) -> Result<(), AppError> {
        let (pack, stored) = install(path)?;
        let name = format!("{} {}", pack.manifest.name, pack.manifest.version);
        self.notices.announce(ui_text_of("installed", literal(&name)));
        let mut off = self.profile.settings.list(setting::PACKS_OFF);
        off.retain(|id| id != pack.id());
        self.profile.set(setting::PACKS_OFF, Value::List(off));

        let sources = Selection { named: &[stored], ..Selection::default() }.sources()?;
        self.reload(self.packs().with_installed(pack.id(), sources)?, renderer)?;
        if matches!(self.activity, Activity::Demo(_))
            && let Some(mode) = self.content.rules().modes().find(|mode| pack_of(&mode.id) == pack.id())
        {
            self.setup.choose_mode(mode.id.to_string());
        }
        Ok(())
    }

    /// Returns notices for the designer, or `None` if these are the rules that already run.
    fn reload(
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
