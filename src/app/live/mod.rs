//! The application's state and logic. It needs no real window, so tests and `shot` can drive it.
//!
//! An event goes to `input`, which says what it means. An intent for the menus goes on to the activity, whose menus
//! answer with an action. Only this module carries intents and actions out, and replaces one activity with another.

mod actions;
mod clips;
mod copying;
mod drafts;
mod events;
mod exporting;
mod level_codes;
mod offers;
mod opened_files;
mod output;
mod pack_changes;
mod pasting;
mod screenshot;
mod standalone;

use std::path::PathBuf;

use glam::UVec2;
pub(crate) use screenshot::Moment;

use super::activity::{Activity, Context, studio_mode};
use super::clip::Clips;
use super::content::{Assets, Content, LoadedPacks};
use super::crash::Crash;
use super::error::AppError;
use super::host::Request;
use super::input::{Devices, Seating, Situation, shared_keys};
use super::menus::{MenuData, MenuSound, Menus};
use super::notices::{Notices, describe};
use super::profile::Profile;
use super::recorder::Recorder;
use super::setup::{GameSetup, Players};
use super::stage::Stage;
use crate::pack::{Problem, Source};
use crate::scene::Layout;
use crate::session::{Options, Replay, Session};
use crate::store::{Home, setting};
use crate::studio::Studio;
use crate::system::user::standalone::Standalone;
use crate::ui::{Page, Screen};

/// What to open the window on.
pub struct Program {
    pub sources: Vec<Source>,
    /// The sources that the command line asked for, which are on whatever the settings say.
    pub kept_on: Vec<Source>,
    pub options: Options,
    /// Whether every game has the same seed. Otherwise each new game gets another.
    pub keep_seed: bool,
    /// The file that `--record` writes the players' games to.
    pub record: Option<PathBuf>,
    pub opening: Opening,
    pub home: Home,
    /// The language to show, in place of the player's setting.
    pub language: Option<String>,
    pub system_language: String,
}

pub enum Opening {
    Title,
    Game,
    Studio,
    Replay(Box<Replay>),
}

pub struct Live {
    /// The game on screen: a person's, a replay, or else a bot's game behind the menus.
    pub stage: Stage,
    /// The assets of the game on screen.
    pub assets: Assets,
    pub profile: Profile,
    pub quitting: bool,
    /// Set if the window was opened on the studio.
    pub studio: Option<Box<Studio>>,
    activity: Activity,
    content: Content,
    setup: GameSetup,
    devices: Devices,
    notices: Notices,
    recorder: Option<Recorder>,
    clips: Clips,
    /// A menu's sound that is waiting to be played.
    menu_sound: Option<MenuSound>,
    frames_a_second: f32,
    /// What the platform has yet to be asked for.
    requests: Vec<Request>,
}

impl Live {
    pub fn new(program: Program) -> Result<Self, AppError> {
        Self::with_seats(program, None)
    }

    /// With a number of `seats`, the first game is for that many at once.
    pub fn with_seats(program: Program, seats: Option<usize>) -> Result<Self, AppError> {
        Self::of_game(program, seats, crate::system::user::standalone::current().cloned())
    }

    fn of_game(program: Program, seats: Option<usize>, game: Option<Standalone>) -> Result<Self, AppError> {
        let Program {
            sources,
            kept_on,
            mut options,
            keep_seed,
            record,
            opening,
            home,
            language,
            system_language,
        } = program;
        let mut profile = Profile::open(home, language, system_language);
        let packs = LoadedPacks::read(sources, kept_on)?;
        // This game has none of the player's profiles, so it cannot tell which of the settings' values are open.
        let (added, unlocked) = (options.added(), options.clone().with_unlocked(true));
        let session = Session::start_with_seats(&packs.active(&profile.settings), &unlocked, seats)?;
        let players = if seats > Some(1) { Players::Together(seats) } else { Players::InTurns(1) };
        let rules = session.game().rules.clone();
        profile.follow_rules(&rules);

        let asked_mode = session.options().mode.clone();
        let is_offered = |mode: &str| game.as_ref().is_none_or(|game| game.offers_mode(mode));
        let first_mode = if let Opening::Replay(replay) = &opening { replay.mode() } else { &asked_mode };
        if !is_offered(first_mode) {
            return Err(AppError::Usage(format!("`{first_mode}` is not a mode of this game")));
        }

        // Unless the command line says what to play, the title offers the mode that was played last.
        let usual_mode = game.as_ref().map_or_else(|| Options::default().mode, |game| game.mode.clone());
        let asks_for_nothing = matches!(opening, Opening::Title)
            && options
                == Options { mode: usual_mode, seed: options.seed, ..Options::default() }.with_added(added)
            && packs.levels().is_none()
            && seats.is_none();
        let last_mode = profile.settings.text(setting::MODE);
        // The setting starts as the campaign, which need not be the mode that a standalone game opens in.
        let was_chosen = is_offered(&last_mode) && last_mode != Options::default().mode;
        let offers_last_mode =
            asks_for_nothing && was_chosen && rules.modes().any(|mode| *mode.id == last_mode);
        options.mode = if offers_last_mode { last_mode } else { asked_mode.clone() };
        options.settings = rules.valid_settings(&session.options().settings);
        added.write(&mut options.settings);

        let assets = Assets::load(&rules, &rules.packs[0].files)?;
        let mut stage = Stage::demo(session);
        stage.scene.sprites = assets.sprites.clone();
        let mut live = Self {
            stage,
            assets,
            profile,
            quitting: false,
            studio: None,
            activity: Activity::default(),
            content: Content::new(packs, rules),
            setup: GameSetup {
                standalone: game,
                options,
                keep_seed,
                typed_seed: None,
                players,
                seating: Seating::default(),
            },
            devices: Devices::default(),
            notices: Notices::default(),
            recorder: record.map(Recorder::new).transpose()?,
            clips: Clips::default(),
            menu_sound: None,
            frames_a_second: 0.0,
            requests: Vec::new(),
        };
        for notice in shared_keys(&live.profile.settings, &live.profile.key_labels) {
            live.notices.warn(notice);
        }
        let skips_title = matches!(opening, Opening::Title) && live.skips_title(&asked_mode);
        live.open(if skips_title { Opening::Game } else { opening })?;
        live.report_file_errors();
        Ok(live)
    }

    /// Borrows the activity and its [`Context`] separately, so that both can be changed at once.
    fn split(&mut self) -> (&mut Activity, Context<'_>) {
        let context = Context {
            stage: &mut self.stage,
            assets: &mut self.assets,
            profile: &mut self.profile,
            content: &mut self.content,
            setup: &mut self.setup,
            devices: &mut self.devices,
            notices: &mut self.notices,
            recorder: self.recorder.as_mut(),
            studio: self.studio.as_deref_mut(),
        };
        (&mut self.activity, context)
    }

    fn menu_data(&self) -> MenuData<'_> {
        let Self { profile, content, setup, stage, assets, .. } = self;
        MenuData { profile, content, setup, stage, assets }
    }

    fn situation(&self, size: UVec2) -> Situation<'_> {
        let menus = self.activity.menus();
        Situation {
            screen: self.screen(),
            stage: &self.stage,
            settings: &self.profile.settings,
            key_labels: &self.profile.key_labels,
            layout: self.layout(size),
            seating: self.setup.seating,
            is_together: self.is_together(),
            shows_problems: !self.notices.problems_hidden && !self.problems().is_empty(),
            is_capturing: menus.is_some_and(Menus::is_capturing),
            is_reading: menus.and_then(Menus::screen_cursor).is_some(),
            is_sliding: self.activity.is_sliding(),
            can_play_again: matches!(&self.activity, Activity::Play(play) if play.can_play_again(&self.stage)),
            is_stopped_in_studio: self.is_stopped_in_studio(),
        }
    }

    /// Where the field and the HUD go in a picture of this size, during play.
    pub fn layout(&self, size: UVec2) -> Layout {
        self.stage.layout(size, &self.profile.settings, self.profile.host)
    }

    pub fn screen(&self) -> Screen {
        self.activity.screen()
    }

    /// The menu that is showing. `None` during play.
    pub fn page(&self) -> Option<Page> {
        self.activity.page(&self.menu_data())
    }

    /// The tag of the language to show, such as `es` or `pt-BR`.
    pub fn language(&self) -> String {
        self.profile.language()
    }

    /// The problems to show: why the last edit was refused, or else the game's, or else the assets'.
    pub fn problems(&self) -> &[Problem] {
        [self.notices.refusal(), self.stage.session.problems()]
            .into_iter()
            .find(|list| !list.is_empty())
            .unwrap_or(&self.assets.problems)
    }

    /// The part of a window that the game has, from its top-left corner.
    pub fn viewport(&self, window: UVec2) -> UVec2 {
        self.studio.as_ref().map_or(window, |studio| studio.viewport.min(window))
    }

    pub(super) fn packs(&self) -> &LoadedPacks {
        &self.content.packs
    }

    /// Whether a person is steering the paddle just now.
    fn is_playing(&self) -> bool {
        self.screen() == Screen::Game && !self.stage.is_waiting()
    }

    /// Whether several play the game on screen together, each with a controller of their own.
    fn is_together(&self) -> bool {
        matches!(self.activity, Activity::Play(_)) && self.stage.is_together()
    }

    pub(super) fn is_stopped_in_studio(&self) -> bool {
        self.studio.as_ref().is_some_and(|studio| !studio.deck.playing)
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f64, size: UVec2) {
        if let Some(menus) = self.activity.menus_mut() {
            menus.advance(seconds);
        }
        self.devices.age_click(seconds);
        if self.devices.is_repeating() {
            self.handle(size, |devices, situation| devices.repeat_held_key(seconds, situation));
        }
        let (activity, mut cx) = self.split();
        activity.advance(seconds, size, &mut cx);
        self.profile.poll_writes();
        self.follow_clips(seconds);
        self.notices.advance(seconds);
        self.report_file_errors();
    }

    fn report_file_errors(&mut self) {
        for file_error in self.profile.file_errors.drain(..) {
            self.notices.warn(describe(&file_error));
        }
    }

    /// Saves all that there is to save. Call it before the window closes.
    pub fn close(&mut self) -> Result<(), Problem> {
        let (activity, mut cx) = self.split();
        let closed = match activity.play_mut(cx.stage) {
            Some((play, stage)) => {
                play.save_and_wait(stage, cx.profile, cx.notices);
                play.save_recording(stage, cx.recorder)
            }
            None => studio_mode::close(&mut cx),
        };
        self.profile.finish_writes();
        self.finish_clips();
        self.report_file_errors();
        closed
    }

    /// After a panic, writes the report and whatever else can be kept, and returns what to tell the player. The game
    /// is not saved, since it may no longer make sense, so its last save stays.
    pub fn report_crash(&mut self, crash: &Crash) -> String {
        let game = Crash::catch(|| self.describe_game()).unwrap_or_default();
        let replay =
            Crash::catch(|| self.replay_on_screen()).unwrap_or_else(|_| self.stage.recording.clone());
        let told = crash.write_report(Some(&self.profile.home), &game, replay.as_ref());
        let rescued = Crash::catch(|| {
            self.profile.finish_writes();
            let rescued = self.studio.as_ref()?.write_drafts(&self.stage.session);
            rescued.unwrap_or_else(|problem| Some(problem.to_string()))
        });
        match rescued {
            Ok(Some(notice)) => format!("{told}\n{notice}"),
            _ => told,
        }
    }

    fn describe_game(&self) -> String {
        let (game, options) = (self.stage.session.game(), self.stage.session.options());
        let packs: Vec<_> =
            game.rules.packs.iter().map(|pack| format!("{} {}", pack.id(), pack.manifest.version)).collect();
        let (screen, tick) = (self.screen(), game.world.tick);
        format!("screen: {screen:?}\ntick: {tick}\npacks: {}\n{options:?}\n", packs.join(", "))
    }

    /// The replay of the game on screen. It is `None` for the bot's game behind the menus, which can be played again
    /// from its options alone.
    fn replay_on_screen(&mut self) -> Option<Replay> {
        match self.activity {
            Activity::Demo(_) | Activity::Play(_) => self.stage.replay_so_far(),
            Activity::Replay(_) => Some(self.stage.playback()?.replay().clone()),
            Activity::Studio => Some(self.studio.as_ref()?.deck.timeline.replay(&self.stage.session)),
        }
    }
}
