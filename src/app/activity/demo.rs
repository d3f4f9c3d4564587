//! The title's menus, over a bot's game of whatever they have selected, or over a saved game as it was left.

use std::path::Path;

use super::context::Context;
use super::play::preview_of_save;
use crate::app::content::Assets;
use crate::app::error::AppError;
use crate::app::menus::{Highlight, Menus};
use crate::app::stage::{Driver, Stage};
use crate::pack::{Files, LevelSet, Library, Source, literal};
use crate::session::Options;
use crate::sim::Input;
use crate::store::{Fingerprint, Value, setting};
use crate::system::files;
use crate::ui::{Screen, ui_text_of};

/// How long the end of a bot's game is shown before the next starts.
const RESTART_SECONDS: f64 = 1.0;

pub struct Demo {
    menus: Menus,
    /// The last preview that would not start, so that it is not tried again in every frame.
    failed_preview: Option<Preview>,
    /// The save that was selected last. It is kept because loading one is slow.
    last_save: Option<Box<LoadedSave>>,
}

struct LoadedSave {
    id: String,
    fingerprint: Fingerprint,
    is_showing: bool,
    /// The bot's game while the save is showing, and otherwise the save's. It is `None` if the save would not load.
    off_screen: Option<Stage>,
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
        Self { menus: Menus::title(), failed_preview: None, last_save: None }
    }

    pub fn menus(&self) -> &Menus {
        &self.menus
    }

    pub fn menus_mut(&mut self) -> &mut Menus {
        &mut self.menus
    }

    pub(super) fn advance(&mut self, seconds: f64, cx: &mut Context) {
        self.follow_downloads(cx);
        self.follow_menus(cx);
        if self.last_save.as_ref().is_some_and(|save| save.is_showing) {
            return cx.stage.scene.advance(seconds as f32);
        }
        cx.stage.advance(seconds, 1.0, |_| Input::NONE);
        // The bot's game is silent.
        cx.stage.scene.notes.clear();
    }

    /// Shows the save that is selected, or else keeps the bot's game on the mode and the level that are.
    pub fn follow_menus(&mut self, cx: &mut Context) {
        if matches!(self.menus.screen(), Screen::Title | Screen::Modes) {
            cx.content.packs.reset_levels();
        }
        let highlight = self.menus.highlight(&cx.menu_data());
        let save = if let Some(Highlight::Save(id)) = &highlight { Some(id.clone()) } else { None };
        if self.last_save.as_ref().is_some_and(|last| last.is_showing && Some(&last.id) == save.as_ref()) {
            return;
        }
        self.hide_save(cx);
        // The menus list the rules of the bot's game, so that is kept up to date even behind a save.
        self.show_bot(highlight, cx);
        if let Some(id) = save {
            self.show_save(id, cx);
        }
    }

    fn show_bot(&mut self, highlight: Option<Highlight>, cx: &mut Context) {
        let chosen = Preview::of_chosen_mode(cx);
        let wanted = match highlight {
            Some(Highlight::Mode(mode)) => Preview { mode, level: Some(1), ..chosen },
            Some(Highlight::Level(level)) => Preview { level: Some(level), ..chosen },
            Some(Highlight::LevelSet(levels)) => Preview::of_level_set(levels),
            Some(Highlight::ScoresOf(mode)) if chosen.levels.is_none() => Preview { mode, ..chosen },
            Some(Highlight::ScoresOf(_) | Highlight::Save(_)) | None => chosen,
        };
        if !wanted.is_showing(cx) && self.failed_preview.as_ref() != Some(&wanted) && wanted.show(cx).is_err()
        {
            self.failed_preview = Some(wanted);
        }
    }

    fn show_save(&mut self, id: String, cx: &mut Context) {
        let Some(summary) = cx.profile.saves.iter().find(|save| save.id == id) else { return };
        let fingerprint = summary.fingerprint;
        self.last_save.take_if(|last| last.id != id || last.fingerprint != fingerprint);
        let save = self.last_save.get_or_insert_with(|| {
            LoadedSave { off_screen: preview_of_save(&id, cx), id, fingerprint, is_showing: false }.into()
        });
        save.swap_with_screen(cx);
    }

    /// Puts the bot's game back on screen, if a save has taken its place.
    pub fn hide_save(&mut self, cx: &mut Context) {
        if let Some(save) = self.last_save.as_mut().filter(|save| save.is_showing) {
            save.swap_with_screen(cx);
        }
    }

    /// Call it when the installed rules have changed, since any preview may turn out differently under the new ones.
    pub(super) fn retry_previews(&mut self) {
        self.failed_preview = None;
        self.last_save.take_if(|save| !save.is_showing);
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
        self.follow_change_to(id, cx)
    }

    /// Uninstalls a pack. What it has stored stays, for if it comes back.
    pub fn remove_pack(&mut self, id: &str, cx: &mut Context) -> Result<(), AppError> {
        Library::at(cx.profile.home.packs()).remove(id)?;
        cx.notices.announce(ui_text_of("removed", literal(id)));
        let loaded = &cx.content.packs;
        // A damaged zip goes by its file's name, which could be the id of a pack from the command line.
        let is_gone = |source: &Source| matches!(source, Source::Zip(path) if !files::exists(path));
        if loaded.sources.iter().any(is_gone) {
            cx.content.packs = loaded.without(id);
        }
        cx.content.refresh_offers(&cx.profile.home);
        self.menus.read_files_again(&cx.menu_data());
        self.follow_change_to(id, cx)
    }

    /// Call it when a pack has been switched on or off, or removed.
    fn follow_change_to(&mut self, id: &str, cx: &mut Context) -> Result<(), AppError> {
        let packs = cx.active_packs();
        let mut saves = cx.profile.saves.iter().filter(|save| save.packs.contains_key(id));
        if let Some(missing) = saves.find_map(|save| cx.profile.missing_packs(save, &packs)) {
            cx.notices.warn(ui_text_of("save-needs", missing));
        }
        self.follow_packs(cx)
    }

    /// Loads the rules and the assets of the packs that are now on. As at the start, one that fails is left out.
    pub fn follow_packs(&mut self, cx: &mut Context) -> Result<(), AppError> {
        self.hide_save(cx);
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

impl LoadedSave {
    fn swap_with_screen(&mut self, cx: &mut Context) {
        if let Some(stage) = self.off_screen.take() {
            self.off_screen = Some(cx.show(stage));
            self.is_showing = !self.is_showing;
        }
    }
}

impl Preview {
    fn of_chosen_mode(cx: &Context) -> Self {
        Self { mode: cx.setup.options.mode.clone(), level: None, levels: cx.content.packs.levels().cloned() }
    }

    fn of_level_set(levels: Files) -> Self {
        Self { mode: String::new(), level: None, levels: Some(levels) }
    }

    /// How many bots play it, if the next game of its mode is played together.
    fn seats(&self, cx: &Context) -> Option<usize> {
        Some(cx.setup.seats(&self.mode, cx.content.rules())).filter(|&seats| seats > 1)
    }

    fn is_showing(&self, cx: &Context) -> bool {
        let (stage, session) = (&cx.stage, &cx.stage.session);
        matches!(stage.driver, Driver::Bot(_))
            && (self.mode.is_empty()
                || (session.options().mode == self.mode
                    && session.seat_count() == self.seats(cx).unwrap_or(1)))
            && session.game().rules.loose_levels() == self.levels.as_ref()
            && self.level.is_none_or(|level| level == session.world().level_number())
            && !(stage.is_over() && stage.seconds_waiting > RESTART_SECONDS)
    }

    /// Starts the bot's game, and puts it on screen.
    fn show(&self, cx: &mut Context) -> Result<(), AppError> {
        let seed = cx.setup.seed_after(cx.stage.session.options().seed);
        let options =
            Options { mode: self.mode.clone(), level: self.level.unwrap_or(1), seed, ..Options::default() };
        let seats = self.seats(cx);
        let session =
            cx.content.start_preview(&cx.profile.settings, self.levels.as_ref(), &options, seats)?;
        let previous = cx.show(Stage::demo(session));
        if matches!(previous.driver, Driver::Bot(_)) {
            cx.content.recycle(previous.session);
        }
        Ok(())
    }
}
