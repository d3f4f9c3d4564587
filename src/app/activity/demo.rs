//! The title's menus, over a bot's game of whatever they have selected, or over a saved game as it was left.

use std::path::Path;

use super::context::Context;
use super::play::preview_of_save;
use crate::app::content::Assets;
use crate::app::error::AppError;
use crate::app::menus::{Highlight, Menus};
use crate::app::stage::{Driver, Stage};
use crate::pack::{Files, LevelSet};
use crate::session::Options;
use crate::sim::Input;
use crate::store::{Value, setting};
use crate::ui::{Screen, ui_text_of};

/// How long the end of a bot's game is shown before the next starts.
const RESTART_SECONDS: f64 = 1.0;

pub struct Demo {
    menus: Menus,
    /// The last preview that would not start, so that it is not tried again in every frame.
    failed_preview: Option<Preview>,
    selected_save: Option<Box<SelectedSave>>,
}

struct SelectedSave {
    id: String,
    /// The bot's game, which waits here while the save is on screen. It is `None` if the save cannot be shown.
    interrupted: Option<Stage>,
}

/// A game for the bot to play.
#[derive(PartialEq)]
struct Preview {
    /// The mode's id. If it is empty, the mode is the one that suits `levels`.
    mode: String,
    /// The level to play, or `None` if any will do.
    level: Option<u32>,
    levels: Option<Files>,
}

impl Demo {
    /// The title, over whatever game is on screen until [`Self::follow_menus`] replaces it.
    pub fn new() -> Self {
        Self { menus: Menus::title(), failed_preview: None, selected_save: None }
    }

    pub fn menus(&self) -> &Menus {
        &self.menus
    }

    pub fn menus_mut(&mut self) -> &mut Menus {
        &mut self.menus
    }

    pub(super) fn advance(&mut self, seconds: f64, cx: &mut Context) {
        self.follow_menus(cx);
        if self.selected_save.as_ref().is_some_and(|save| save.interrupted.is_some()) {
            return cx.stage.scene.advance(seconds as f32);
        }
        cx.stage.advance(seconds, 1.0, |_| Input::NONE);
        // The bot's game is silent.
        cx.stage.scene.notes.clear();
    }

    /// Keeps the bot's game on the mode and the level that are selected.
    pub fn follow_menus(&mut self, cx: &mut Context) {
        if matches!(self.menus.screen(), Screen::Title | Screen::Modes) {
            cx.content.packs.reset_levels();
        }
        let chosen = Preview::of_chosen_mode(cx);
        let wanted = match self.menus.highlight(&cx.menu_data()) {
            Some(Highlight::Save(id)) => return self.show_save(id, cx),
            Some(Highlight::Mode(mode)) => Preview { mode, level: Some(1), ..chosen },
            Some(Highlight::Level(level)) => Preview { level: Some(level), ..chosen },
            Some(Highlight::LevelSet(levels)) => Preview::of_level_set(levels),
            Some(Highlight::ScoresOf(mode)) if chosen.levels.is_none() => Preview { mode, ..chosen },
            Some(Highlight::ScoresOf(_)) | None => chosen,
        };
        self.hide_save(cx);
        if !wanted.is_showing(cx.stage)
            && self.failed_preview.as_ref() != Some(&wanted)
            && wanted.show(cx).is_err()
        {
            self.failed_preview = Some(wanted);
        }
    }

    fn show_save(&mut self, id: String, cx: &mut Context) {
        if self.selected_save.as_ref().is_none_or(|save| save.id != id) {
            self.hide_save(cx);
            let interrupted = preview_of_save(&id, cx).map(|stage| cx.show(stage));
            self.selected_save = Some(SelectedSave { id, interrupted }.into());
        }
    }

    /// Puts the bot's game back on screen, if a save has taken its place.
    pub(super) fn hide_save(&mut self, cx: &mut Context) {
        if let Some(stage) = self.selected_save.take().and_then(|save| save.interrupted) {
            cx.show(stage);
        }
    }

    /// Call it when the installed rules have changed, since a preview that failed may start under the new ones.
    pub(super) fn retry_previews(&mut self) {
        self.failed_preview = None;
    }

    /// Chooses a mode, and lists its levels.
    pub fn choose_mode(&mut self, mode: String, cx: &mut Context) {
        if mode != cx.setup.options.mode {
            cx.setup.choose_mode(mode.clone());
        }
        cx.profile.set(setting::MODE, Value::Text(mode));
        self.menus.open(Screen::Levels, "", &cx.menu_data());
    }

    /// Chooses a set of levels and the mode that suits it, and lists the levels.
    pub fn choose_level_set(&mut self, path: &Path, cx: &mut Context) -> Result<(), AppError> {
        let levels = LevelSet::open(path)?.files;
        Preview::of_level_set(levels.clone()).show(cx)?;
        cx.setup.choose_mode(cx.stage.session.options().mode.clone());
        cx.content.packs.choose_levels(Some(levels));
        cx.notices.clear_refusal();
        self.menus.open(Screen::Levels, "", &cx.menu_data());
        Ok(())
    }

    /// Switches a pack on or off, and loads the rules and the assets again.
    pub fn toggle_pack(&mut self, id: &str, cx: &mut Context) -> Result<(), AppError> {
        let mut off = cx.profile.settings.list(setting::PACKS_OFF);
        if off.extract_if(.., |other| other == id).count() == 0 {
            off.push(id.to_owned());
        }
        cx.profile.set(setting::PACKS_OFF, Value::List(off));
        let packs = cx.active_packs();
        let mut saves = cx.profile.saves.iter().filter(|save| save.packs.contains_key(id));
        if let Some(missing) = saves.find_map(|save| cx.profile.missing_packs(save, &packs)) {
            cx.notices.warn(ui_text_of("save-needs", missing));
        }

        cx.content.forget_spare_session();
        if Preview::of_chosen_mode(cx).show(cx).is_err() {
            // The chosen mode has probably gone with its pack.
            cx.setup.choose_mode(Options::default().mode);
            Preview::of_chosen_mode(cx).show(cx)?;
        }
        cx.content.forget_spare_session();
        self.retry_previews();
        let rules = cx.stage.rules();
        cx.profile.follow_rules(&rules);
        cx.content.set_installed_assets(cx.assets, Assets::load(&rules, &rules.packs[0].files)?);
        cx.use_assets(None);
        Ok(())
    }
}

impl Preview {
    fn of_chosen_mode(cx: &Context) -> Self {
        Self { mode: cx.setup.options.mode.clone(), level: None, levels: cx.content.packs.levels().cloned() }
    }

    fn of_level_set(levels: Files) -> Self {
        Self { mode: String::new(), level: None, levels: Some(levels) }
    }

    fn is_showing(&self, stage: &Stage) -> bool {
        let session = &stage.session;
        matches!(stage.driver, Driver::Bot(_))
            && (self.mode.is_empty() || session.options().mode == self.mode)
            && session.game().rules.loose_levels() == self.levels.as_ref()
            && self.level.is_none_or(|level| level == session.world().level)
            && !(stage.is_over() && stage.seconds_waiting > RESTART_SECONDS)
    }

    /// Starts the bot's game, and puts it on screen.
    fn show(&self, cx: &mut Context) -> Result<(), AppError> {
        let seed = cx.setup.seed_after(cx.stage.session.options().seed);
        let options =
            Options { mode: self.mode.clone(), level: self.level.unwrap_or(1), seed, ..Options::default() };
        let session = cx.content.start_preview(&cx.profile.settings, self.levels.as_ref(), &options)?;
        let previous = cx.show(Stage::demo(session));
        if matches!(previous.driver, Driver::Bot(_)) {
            cx.content.recycle(previous.session);
        }
        Ok(())
    }
}
