//! Files that the player drops on the window, picks in a dialog or names on the command line.

use std::path::Path;

use super::Live;
use crate::app::activity::{Activity, Demo};
use crate::app::content::{Selection, install};
use crate::app::error::{AppError, report};
use crate::app::profile::Archive;
use crate::app::recorder::{first_free, holds};
use crate::pack::{BASE, LevelCode, LevelSet, Library, Pack, Problem, Source, literal};
use crate::render::Renderer;
use crate::session::{Options, Replay, Session};
use crate::store::{Value, setting};
use crate::system::files;
use crate::ui::{ui_text, ui_text_of};

impl Live {
    /// Takes a file that the player has opened: shows a replay, keeps a set of levels, installs a pack, or imports
    /// another machine's files.
    pub fn take_file(&mut self, path: &Path, renderer: &mut Renderer) {
        self.notices.problems_hidden = false;
        if matches!(self.activity, Activity::Studio) {
            return self
                .notices
                .announce("The studio takes packs and levels from its command line".to_owned());
        }
        match self.try_to_take_file(path, renderer) {
            Ok(()) => {}
            // A browser has only a copy of the file, which cannot be edited, in a folder that means nothing.
            Err(AppError::Content(problems)) if self.profile.host.is_browser && !problems.is_empty() => {
                problems.iter().for_each(report);
                let folder = path.with_file_name("").display().to_string();
                let text = self.profile.without_hidden_folders(&problems[0].to_string());
                self.notices.explain(literal(text.strip_prefix(&folder).unwrap_or(&text)));
            }
            Err(error) => self.notices.fail(error),
        }
    }

    /// Tells the player that the platform could not carry out [`Request::PickFiles`](crate::app::Request::PickFiles).
    pub(crate) fn report_no_file_dialog(&mut self) {
        self.notices.explain(ui_text("no-file-dialog"));
    }

    fn try_to_take_file(&mut self, path: &Path, renderer: &mut Renderer) -> Result<(), AppError> {
        if let Some(code) = LevelCode::at(path) {
            self.setup.refuse_foreign(|_| false)?;
            self.take_level_code(code);
            return Ok(());
        }
        if let Some(archive) = Archive::open(path) {
            let archive = archive?;
            self.setup.refuse_foreign(|game| archive.game().as_ref() == Some(&game.id))?;
            return self.import(&archive, renderer);
        }
        match Replay::open(path) {
            Ok(replay) => {
                self.setup.refuse_foreign(|game| game.offers_mode(replay.mode()))?;
                let (activity, mut cx) = self.split();
                return activity.watch(replay, &mut cx);
            }
            Err(problem) if path.extension().is_some_and(|extension| extension == "replay") => {
                return Err(problem.into());
            }
            Err(_) => {}
        }
        self.setup.refuse_foreign(|_| false)?;
        let has_levels = |set: &LevelSet| set.levels > 0 || set.files.foreign_levels().next().is_some();
        match LevelSet::open(path) {
            Ok(set) if files::is_file(path) && has_levels(&set) => self.keep_level_set(&set),
            _ => self.install_pack(path, renderer),
        }
    }

    /// Keeps a copy of a set. On the title's menus, it is chosen too.
    pub(super) fn keep_level_set(&mut self, set: &LevelSet) -> Result<(), AppError> {
        let (activity, mut cx) = self.split();
        let title = set.files.title();
        let no_level = || Problem::new(&title, "there is no level here");
        let bytes = set.files.contents.values().next().ok_or_else(no_level)?;
        // A set that cannot be played is not kept.
        let packs = cx.content.packs.active_with(&cx.profile.settings, Some(&set.files));
        Session::start(&packs, &Options { mode: String::new(), ..Options::default() })?;

        let mut path = first_free(cx.profile.home.levels().join(&title), |path| {
            !files::exists(path) || holds(path, bytes)
        });
        match cx.profile.home.write(&path, bytes) {
            Ok(()) => cx.notices.announce(ui_text_of("set-added", literal(&set.files.set_name()))),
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
        if Pack::open(Source::at(path).read()?)?.id() == BASE {
            return self.play_changed_base(path, renderer);
        }
        let library = Library::at(self.profile.home.packs());
        let (pack, stored) = install(path, &library)?;
        let name = format!("{} {}", pack.manifest.name, pack.manifest.version);
        self.notices.announce(ui_text_of("installed", literal(&name)));
        let mut off = self.profile.settings.list(setting::PACKS_OFF);
        off.retain(|id| id != pack.id());
        self.profile.set(setting::PACKS_OFF, Value::List(off));

        let sources = Selection { named: &[stored], ..Selection::default() }.sources_among(library.list())?;
        self.reload(self.packs().with_installed(pack.id(), sources)?, renderer)?;
        if matches!(self.activity, Activity::Demo(_))
            && let Some(mode) = self.content.rules().first_mode_of(pack.id())
        {
            self.setup.choose_mode(mode);
        }
        Ok(())
    }

    /// Plays a changed copy of `base` as `--pack` does. It is not installed, since it would hide every later release.
    fn play_changed_base(&mut self, path: &Path, renderer: &mut Renderer) -> Result<(), AppError> {
        self.reload(self.packs().with_installed(BASE, vec![Source::at(path)])?, renderer)?;
        self.notices.explain(ui_text("changed-game"));
        Ok(())
    }

    /// Merges in the files that another copy of the game exported, and says what came.
    fn import(&mut self, archive: &Archive, renderer: &mut Renderer) -> Result<(), AppError> {
        let last_mode = self.profile.settings.text(setting::MODE);
        let mut imported = self.profile.import(archive);
        let mut packs = self.packs().clone();
        for (id, path) in &imported.packs {
            packs = packs.with_installed(id, vec![Source::Zip(path.clone())])?;
        }
        let all_packs: Vec<_> = packs.files.iter().filter(|files| !files.loose).cloned().collect();
        self.profile.import_profiles(archive, &all_packs, &mut imported);
        self.notices.clear_refusal();
        self.notices.explain(imported.summary());
        for reason in imported.left_out {
            self.notices.warn(reason);
        }

        let (activity, mut cx) = self.split();
        activity.stop_watching(&mut cx);
        let Activity::Demo(demo) = activity else {
            if !imported.packs.is_empty() {
                self.reload(packs, renderer)?;
            }
            return Ok(());
        };
        demo.menus_mut().read_files_again(&cx.menu_data());
        cx.content.packs = packs;
        demo.follow_packs(&mut cx)?;
        let mode = cx.profile.settings.text(setting::MODE);
        if mode != last_mode && cx.content.rules().mode(&mode).is_some() {
            cx.setup.choose_mode(mode);
        }
        self.refresh(renderer);
        Ok(())
    }
}
