//! Carries out what the menus ask for, which includes going from one activity to another.

use super::{Live, Opening};
use crate::app::activity::{Activity, Context, Demo, Play, Race, studio_mode};
use crate::app::error::AppError;
use crate::app::host::Request;
use crate::app::input::Rebinding;
use crate::app::menus::Action;
use crate::app::setup::Players;
use crate::app::verification::Verification;
use crate::session::Replay;
use crate::sim::MAX_SEATS;
use crate::store::{SettingChange, Settings, Value, setting};
use crate::ui::{Screen, ui_text};

impl Live {
    /// Goes from the title to what the command line asked for.
    pub(super) fn open(&mut self, opening: Opening) -> Result<(), AppError> {
        let (activity, mut cx) = self.split();
        match opening {
            Opening::Title => show_title(activity, &mut cx),
            Opening::Game => ask_to_start(cx.setup.options.level, activity, &mut cx)?,
            Opening::Replay(replay) => activity.watch(*replay, &mut cx)?,
            Opening::Studio => {
                self.studio = Some(studio_mode::open(&mut cx)?.into());
                self.activity = Activity::Studio;
            }
        }
        Ok(())
    }

    /// Starts the game that the title's menus have chosen, unless something else is on screen or has gone wrong.
    pub(crate) fn play_chosen_game(&mut self) {
        if matches!(self.activity, Activity::Demo(_))
            && self.notices.refusal().is_empty()
            && let Err(error) = self.carry_out(Action::Start { level: self.setup.options.level })
        {
            self.notices.fail(error);
        }
    }

    /// Starts the race that the command line or a link asks for. Any error is in the player's language.
    pub(crate) fn open_race(&mut self, replay: Replay) -> Result<(), AppError> {
        self.race(replay).map_err(|error| match error {
            AppError::Failed(text) => {
                AppError::Failed(self.content.rules().translations.localise(&text, &self.language()))
            }
            other => other,
        })
    }

    /// Leaves whatever is on screen for a race against this replay's ghost.
    fn race(&mut self, replay: Replay) -> Result<(), AppError> {
        let race = Race::load(replay, &self.split().1)?;
        if self.may_leave() {
            let (activity, mut cx) = self.split();
            activity.stop_watching(&mut cx);
            let previous = if let Activity::Play(play) = activity { Some(play) } else { None };
            *activity = Activity::Play(Play::race(race, previous, &mut cx));
        }
        Ok(())
    }

    /// Saves the players' game, if there is one. Returns false if they should stay, because that has just failed.
    pub(super) fn may_leave(&mut self) -> bool {
        let play = self.activity.play_mut(&mut self.stage);
        play.is_none_or(|(play, stage)| play.may_leave(stage, &mut self.profile, &mut self.notices))
    }

    fn go_to_title(&mut self) {
        if !self.may_leave() {
            return;
        }
        let (activity, mut cx) = self.split();
        activity.stop_watching(&mut cx);
        if let Activity::Play(play) = activity {
            play.leave(&mut cx);
        }
        cx.profile.refresh();
        cx.setup.players = Players::InTurns(1);
        show_title(activity, &mut cx);
    }

    pub(super) fn carry_out(&mut self, action: Action) -> Result<(), AppError> {
        let (activity, mut cx) = self.split();
        let cx = &mut cx;
        match (action, activity) {
            (Action::Quit, _) if cx.profile.host.is_browser => {}
            (Action::Quit, _) => self.quitting = self.may_leave(),
            (Action::GoToTitle, _) => self.go_to_title(),
            (Action::Open { screen, subject }, activity) => {
                if matches!(screen, Screen::Scores | Screen::Saves | Screen::Packs) {
                    cx.profile.refresh();
                }
                // A tap can open a page while a save is showing, and the guide would take that for a game in play.
                if let (Screen::Guide, Activity::Demo(demo)) = (screen, &mut *activity) {
                    demo.hide_save(cx);
                }
                if let Some(menus) = activity.menus_mut() {
                    menus.open(screen, &subject, &cx.menu_data());
                }
            }

            // Choosing a game, and playing it.
            (Action::ChooseMode(mode), Activity::Demo(demo)) => demo.choose_mode(mode, cx),
            (Action::ChooseLevelSet(path), Activity::Demo(demo)) => demo.choose_level_set(&path, cx)?,
            (Action::TogglePack(id), Activity::Demo(demo)) => demo.toggle_pack(&id, cx)?,
            (Action::RemovePack(id), Activity::Demo(demo)) => demo.remove_pack(&id, cx)?,
            (Action::Catalogue(action), Activity::Demo(demo)) => demo.use_catalogues(action, cx),
            (Action::PlayMode(mode), activity) => {
                cx.profile.set(setting::MODE, Value::Text(mode.clone()));
                cx.setup.choose_mode(mode);
                ask_to_start(1, activity, cx)?
            }
            (Action::Resume { save }, activity @ Activity::Demo(_)) => {
                *activity = Activity::Play(Play::resume(&save, cx)?)
            }
            (Action::PlayOn, Activity::Play(play)) => play.play_on(cx),
            (Action::RestartLevel, Activity::Play(play)) => play.restart_level(cx),
            (Action::RestartGame, Activity::Play(play)) => play.restart(cx)?,
            // Only the pages of the activities above have rows for these actions.
            (
                Action::ChooseMode(_)
                | Action::ChooseLevelSet(_)
                | Action::TogglePack(_)
                | Action::RemovePack(_)
                | Action::Catalogue(_)
                | Action::Resume { .. }
                | Action::PlayOn
                | Action::RestartLevel
                | Action::RestartGame,
                _,
            ) => {}
            (Action::SetPlayers(players), _) => cx.setup.players = players,
            (Action::SetSeed(seed), _) => cx.setup.type_seed(seed),
            (Action::SetSeat { seat, occupant }, _) => cx.setup.seating.0[seat] = occupant,
            (Action::OpenSeats { level }, activity) => open_seats(level, activity, cx),
            (Action::Start { level }, activity) => ask_to_start(level, activity, cx)?,
            (Action::PlayAgain, activity) => {
                match cx.stage.ghost.as_ref().map(|ghost| ghost.replay().clone()) {
                    Some(replay) => self.race(replay)?,
                    None => ask_to_start(cx.stage.session.options().level, activity, cx)?,
                }
            }
            (Action::StartSeated { level }, activity) => start_game(level, activity, cx)?,
            (Action::DeleteSave { save }, _) => {
                if !cx.profile.delete_save(&save) {
                    cx.notices.warn(ui_text("save-changed"));
                }
            }

            // Scores and replays.
            (Action::SignScore { score, name }, activity) => {
                if let Activity::Play(play) = activity {
                    play.sign_recording(&score, &name, cx.stage);
                }
                cx.profile.sign_score(&score, name);
            }
            (Action::WatchScore { score }, activity) => activity.watch(replay_of(&score, cx)?, cx)?,
            (Action::WatchFile(path), activity) => activity.watch(Replay::open(&path)?, cx)?,
            (Action::WatchLastGame { player }, activity) => {
                if let Activity::Play(play) = activity
                    && let Some(replay) = play.replay_of(player, cx.stage)
                {
                    activity.watch(replay, cx)?;
                }
            }
            (Action::RaceScore { score }, _) => {
                let replay = replay_of(&score, cx)?;
                self.race(replay)?
            }
            (Action::RaceWatched, _) => {
                let watched = cx.stage.playback().map(|playback| playback.replay().clone());
                watched.map_or(Ok(()), |replay| self.race(replay))?
            }
            (Action::StopWatching, activity) => activity.stop_watching(cx),
            (Action::VerifyScore { score }, activity) => {
                let claimed = cx.profile.scores.get(&score).map(|score| score.score);
                let verification = Verification::start(replay_of(&score, cx)?, claimed, &cx.active_packs());
                if let Some(menus) = activity.menus_mut() {
                    menus.show_verification(score, verification);
                }
            }
            (Action::SaveClip, _) => self.save_clip(),
            (Action::ShareScore { score }, _) => {
                let replay = replay_of(&score, cx)?;
                self.share_replay(&replay)?
            }

            // Files.
            (Action::PickFiles, _) => self.requests.push(Request::PickFiles),
            (Action::Paste, _) => self.requests.push(Request::Paste),
            (Action::OpenStudio, _) => self.requests.push(Request::OpenStudio),
            (Action::ExportFiles, _) => self.export_files()?,

            // Settings and notices.
            (Action::ChangeSettings(changes), _) => {
                changes.into_iter().for_each(|change| cx.profile.change(change))
            }
            (Action::Rebind(Rebinding { changes, side_effects }), _) => {
                changes.into_iter().for_each(|change| cx.profile.change(change));
                if !side_effects.is_empty() {
                    cx.notices.explain(side_effects.join(" "));
                }
            }
            (Action::ChooseLanguage(language), _) => cx.profile.choose_language(language),
            (Action::SetPackSetting { id, value }, _) => {
                // Otherwise the command line's value would still override it.
                cx.setup.options.settings.remove(&*id);
                let value = Some(Value::Text(value));
                cx.profile.change(SettingChange { section: Settings::OPTIONS, key: id.to_string(), value });
            }
            (Action::ResetProfile(id), _) => {
                if cx.profile.packs.reset(&id, &mut cx.profile.file_errors) {
                    cx.notices.announce(ui_text("profile-reset"));
                }
            }
            (Action::SetGuideChapter(chapter), _) => cx.profile.guide_chapter = chapter,
            (Action::HideProblems, _) => cx.notices.problems_hidden = true,
            (Action::Explain(text), _) => cx.notices.explain(text),
        }
        Ok(())
    }
}

fn show_title(activity: &mut Activity, cx: &mut Context) {
    let mut demo = Demo::new();
    demo.follow_menus(cx);
    *activity = Activity::Demo(demo);
}

/// Opens the page for joining a new game from this `level`, or with `None` the game that is under way.
fn open_seats(level: Option<u32>, activity: &mut Activity, cx: &mut Context) {
    if let Activity::Play(play) = activity {
        play.pause(cx.stage);
    }
    let seats = cx.setup.seats_to_fill(&cx.setup.options.mode, cx.content.rules());
    if let (Some(_), Some(seats)) = (level, seats) {
        cx.setup.seating.truncate(*seats.end());
    }
    if let Some(menus) = activity.menus_mut() {
        menus.open_seats(level, &cx.menu_data());
    }
    // The page shows the keys and the colours of the game that is behind it.
    if let Activity::Demo(demo) = activity {
        demo.follow_menus(cx);
    }
}

/// Starts a game at once, unless people must take their seats first. Those who have just played keep theirs.
fn ask_to_start(level: u32, activity: &mut Activity, cx: &mut Context) -> Result<(), AppError> {
    let is_together = cx.setup.seats_to_fill(&cx.setup.options.mode, cx.content.rules()).is_some();
    let are_seated = matches!(activity, Activity::Play(_))
        && cx.setup.seating.taken(MAX_SEATS) >= cx.stage.session.seat_count();
    if is_together && !are_seated {
        open_seats(Some(level), activity, cx);
        return Ok(());
    }
    start_game(level, activity, cx)
}

pub(super) fn start_game(level: u32, activity: &mut Activity, cx: &mut Context) -> Result<(), AppError> {
    cx.setup.seating.close_gaps();
    let previous = if let Activity::Play(play) = activity { Some(play) } else { None };
    *activity = Activity::Play(Play::start(level, previous, cx)?);
    Ok(())
}

/// A replay that is missing gets a brief notice, and not the panel of problems, which is for packs.
fn replay_of(score: &str, cx: &Context) -> Result<Replay, AppError> {
    cx.profile.replay_of(score).map_err(|problem| AppError::Failed(problem.to_string()))
}
