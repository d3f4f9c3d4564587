//! What the window shows, without the window: screens, restarts and recording.

use std::collections::BTreeMap;
use std::path::PathBuf;

use glam::{UVec2, Vec2};

use super::controls::Controls;
use super::recorder::Recorder;
use super::{AppError, Assets, Driver, Stage, report};
use crate::pack::{Files, Problem, Source};
use crate::render::Frame;
use crate::session::{Bot, Options, Playback, Replay, Session, Skill};
use crate::ui::{Screen, Status};

const NOTICE_SECONDS: f64 = 3.0;

/// What to open the window on.
pub enum Program {
    Play {
        sources: Vec<Source>,
        options: Options,
        /// Otherwise each new game gets another seed.
        keep_seed: bool,
        record: Option<PathBuf>,
        screen: Screen,
    },
    Replay(Box<Replay>),
}

pub struct Live {
    pub stage: Stage,
    pub screen: Screen,
    pub assets: Assets,
    pub language: String,
    pub muted: bool,
    pub(super) controls: Controls,
    pub(super) sources: Vec<Source>,
    pub(super) packs: Vec<Files>,
    pub(super) options: Options,
    /// Why the last edit was not applied.
    pub(super) refused: Vec<Problem>,
    /// How many of the session's problems the terminal has been told of.
    pub(super) reported: usize,
    pub(super) selected_card: usize,
    /// How long the game has been over, or has been waiting for a card.
    pub(super) waited: f64,
    keep_seed: bool,
    recorder: Option<Recorder>,
    /// By mode, since the window opened.
    best: BTreeMap<String, i64>,
    /// With the seconds that it has left.
    notice: Option<(String, f64)>,
}

impl Live {
    pub fn new(program: Program) -> Result<Self, AppError> {
        match program {
            Program::Play { sources, options, keep_seed, record, screen } => {
                let packs = sources.iter().map(Source::read).collect::<Result<Vec<_>, _>>()?;
                let stage = demonstration(&packs, &options)?;
                let (base, recorder) = (
                    stage.session.game().rules.packs[0].files.clone(),
                    record.map(Recorder::new).transpose()?,
                );
                let mut live =
                    Self { sources, packs, keep_seed, recorder, screen, ..Self::around(stage, &base)? };
                if screen != Screen::Title {
                    live.hand_over();
                }
                Ok(live)
            }
            Program::Replay(replay) => {
                let (playback, session) = Playback::start(*replay)?;
                // A replay's own shaders may have been written for another renderer.
                Self::around(Stage::new(session, Driver::Replay(playback.into())), &Source::Embedded.read()?)
            }
        }
    }

    fn around(mut stage: Stage, base: &Files) -> Result<Self, AppError> {
        let assets = Assets::load(&stage.session.game().rules, base)?;
        assets.problems.iter().for_each(report);
        stage.scene.sprites = assets.sprites.clone();
        Ok(Self {
            screen: Screen::Game,
            assets,
            language: Status::QUIET.language.to_owned(),
            muted: false,
            controls: Controls::default(),
            sources: Vec::new(),
            packs: Vec::new(),
            options: stage.session.options().clone(),
            refused: Vec::new(),
            reported: 0,
            selected_card: 0,
            waited: 0.0,
            keep_seed: true,
            recorder: None,
            best: BTreeMap::new(),
            notice: None,
            stage,
        })
    }

    /// Gives a game that has not been stepped to the person.
    fn hand_over(&mut self) {
        (self.stage.driver, self.screen) = (Driver::Person, Screen::Game);
        if let Some(recorder) = &mut self.recorder {
            recorder.next_game();
            self.stage.recording = Some(Replay::record(&self.stage.session, &self.packs));
        }
    }

    pub fn save_recording(&mut self) -> Result<(), Problem> {
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.save(&mut self.stage))
    }

    pub fn is_over(&self) -> bool {
        self.stage.session.outcome().is_some() || self.stage.finished
    }

    pub(super) fn has_player(&self) -> bool {
        matches!(self.stage.driver, Driver::Person)
    }

    /// Starts a game for the person, from the title or after the last one.
    pub fn play_again(&mut self) {
        if self.restart(self.options.mode.clone()) {
            self.hand_over();
        }
    }

    /// Shows the title over a bot's game of this mode.
    pub(super) fn show_title(&mut self, mode: String) {
        if self.restart(mode) {
            self.screen = Screen::Title;
        }
    }

    fn restart(&mut self, mode: String) -> bool {
        if matches!(self.stage.driver, Driver::Replay(_)) {
            return false;
        }
        self.save_recording().unwrap_or_else(|problem| report(&problem));
        if self.has_player() {
            let best = self.best.entry(self.options.mode.clone()).or_default();
            *best = self.stage.session.world().score.max(*best);
        }
        let options = Options {
            seed: self.options.seed.wrapping_add(u64::from(!self.keep_seed)),
            level: if mode == self.options.mode { self.options.level } else { 1 },
            best: self.best.get(&mode).copied().unwrap_or(0),
            mode,
            ..self.options.clone()
        };
        match demonstration(&self.packs, &options) {
            Ok(stage) => {
                (self.stage, self.options, self.reported) = (stage, options, 0);
                self.stage.scene.sprites = self.assets.sprites.clone();
                self.controls.release_all();
                return true;
            }
            Err(error) => self.fail(error),
        }
        false
    }

    pub fn advance(&mut self, seconds: f64, size: UVec2) {
        let was_over = self.is_over();
        if self.screen == Screen::Pause {
            self.stage.scene.advance(seconds as f32);
        } else {
            let layout = self.stage.layout(size);
            self.stage.advance(seconds, |game| {
                self.controls.next_input(game, |x| layout.to_field(Vec2::new(x, 0.0)).x)
            });
        }
        let waiting = self.is_over() || !self.stage.session.world().offers.is_empty();
        (self.waited, self.selected_card) =
            if waiting { (self.waited + seconds, self.selected_card) } else { (0.0, 0) };
        if self.screen == Screen::Title {
            self.stage.scene.notes.clear();
            if self.is_over() && self.waited > 1.0 {
                self.waited = 0.0;
                self.show_title(self.options.mode.clone());
            }
        }
        let ended = self.is_over() && !was_over;
        let saved = self.recorder.as_mut().map(|recorder| {
            if ended { recorder.save(&mut self.stage) } else { recorder.keep_up(&mut self.stage) }
        });
        if let Some(Err(problem)) = saved {
            self.announce(problem.to_string());
        }
        let problems = self.stage.session.problems();
        problems.iter().skip(self.reported).for_each(report);
        self.reported = problems.len();
        self.notice =
            self.notice.take().map(|(text, left)| (text, left - seconds)).filter(|(_, left)| *left > 0.0);
    }

    pub(super) fn fail(&mut self, error: AppError) {
        match error {
            AppError::Content(problems) => {
                problems.iter().for_each(report);
                (self.refused, self.notice) = (problems, None);
            }
            AppError::Usage(message) | AppError::Failed(message) => self.announce(message),
        }
    }

    pub(super) fn announce(&mut self, text: String) {
        eprintln!("{}", crate::pack::printable(&text));
        self.notice = Some((text, NOTICE_SECONDS));
    }

    /// What is wrong just now.
    pub fn problems(&self) -> &[Problem] {
        [&self.refused[..], self.stage.session.problems()]
            .into_iter()
            .find(|list| !list.is_empty())
            .unwrap_or(&self.assets.problems)
    }

    pub fn frame(&self, size: UVec2) -> Frame {
        let replay = match &self.stage.driver {
            Driver::Replay(_) if self.stage.finished => Some("End of the replay"),
            Driver::Replay(playback) => {
                Some(if playback.is_verifiable() { "Replay" } else { "Replay, unverified" })
            }
            _ => None,
        };
        let status = Status {
            screen: self.screen,
            replay,
            interactive: self.has_player(),
            problems: if self.controls.problems_hidden { &[] } else { self.problems() },
            edit_refused: !self.refused.is_empty(),
            notice: self.notice.as_ref().map(|(text, left)| (text.as_str(), (2.0 * *left as f32).min(1.0))),
            selected_card: self.selected_card,
            language: &self.language,
        };
        self.stage.frame(size, &status)
    }

    /// Whether the picture can change without any input.
    pub(super) fn is_moving(&self) -> bool {
        self.screen != Screen::Pause || self.notice.is_some() || self.stage.scene.is_settling()
    }
}

fn demonstration(packs: &[Files], options: &Options) -> Result<Stage, AppError> {
    Ok(Stage::new(Session::start(packs, options)?, Driver::Bot(Bot::new(Skill::Expert, options.seed).into())))
}
