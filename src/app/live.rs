//! What the window shows, without the window: screens, restarts, recording and reloads.

use std::path::{Path, PathBuf};

use glam::{UVec2, Vec2};

use super::controls::Controls;
use super::{AppError, Change, Driver, Stage, load_shaders, load_sounds, report, shader_problem};
use crate::audio::Bank;
use crate::pack::{Files, Problem, Source};
use crate::render::{Frame, Renderer, Shaders};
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
    pub(super) controls: Controls,
    pub(super) sources: Vec<Source>,
    pub(super) packs: Vec<Files>,
    pub shaders: Shaders,
    pub sounds: Bank,
    options: Options,
    keep_seed: bool,
    record: Option<PathBuf>,
    games_recorded: u64,
    /// Why the last edit was not applied.
    refused: Vec<Problem>,
    /// How many of the session's problems the terminal has been told of.
    reported: usize,
    /// With the seconds that it has left.
    notice: Option<(String, f64)>,
}

impl Live {
    pub fn new(program: Program) -> Result<Self, AppError> {
        match program {
            Program::Play { sources, options, keep_seed, record, screen } => {
                let packs = sources.iter().map(Source::read).collect::<Result<Vec<_>, _>>()?;
                let stage = Stage::new(
                    Session::start(&packs, &options)?,
                    Driver::Bot(Bot::new(Skill::Expert, options.seed).into()),
                );
                let base = stage.session.game().rules.packs[0].files.clone();
                let mut live =
                    Self { sources, packs, keep_seed, record, screen, ..Self::around(stage, &base)? };
                if screen != Screen::Title {
                    live.hand_over()?;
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

    fn around(stage: Stage, base: &Files) -> Result<Self, AppError> {
        let sounds = load_sounds(&stage.session.game().rules)?;
        Ok(Self {
            screen: Screen::Game,
            controls: Controls::default(),
            sources: Vec::new(),
            packs: Vec::new(),
            shaders: load_shaders(base)?,
            sounds,
            options: stage.session.options().clone(),
            keep_seed: true,
            record: None,
            games_recorded: 0,
            refused: Vec::new(),
            reported: 0,
            notice: None,
            stage,
        })
    }

    /// Gives a game that has not been stepped to the person.
    fn hand_over(&mut self) -> Result<(), Problem> {
        (self.stage.driver, self.screen) = (Driver::Person, Screen::Game);
        if self.record.is_some() {
            self.games_recorded += 1;
            self.stage.recording = Some(Replay::record(&self.stage.session, &self.packs));
        }
        // Better to learn now that the file cannot be written than after the game.
        self.save_recording()
    }

    pub fn save_recording(&mut self) -> Result<(), Problem> {
        match (&mut self.stage.recording, &self.record) {
            (Some(recording), Some(path)) => {
                recording.save(&self.stage.session, &numbered(path, self.games_recorded))
            }
            _ => Ok(()),
        }
    }

    pub fn is_over(&self) -> bool {
        self.stage.session.outcome().is_some() || self.stage.finished
    }

    /// Starts a game for the person, from the title or after the last one.
    pub fn play_again(&mut self) {
        if !matches!(self.stage.driver, Driver::Replay(_)) {
            let started =
                self.save_recording().and_then(|()| if self.restart() { self.hand_over() } else { Ok(()) });
            started.unwrap_or_else(|problem| self.refuse(vec![problem]));
        }
    }

    fn restart(&mut self) -> bool {
        self.options.seed = self.options.seed.wrapping_add(u64::from(!self.keep_seed));
        match Session::start(&self.packs, &self.options).map_err(AppError::from) {
            Ok(session) => {
                self.stage =
                    Stage::new(session, Driver::Bot(Bot::new(Skill::Expert, self.options.seed).into()));
                self.reported = 0;
                self.controls.release_all();
                return true;
            }
            Err(AppError::Content(problems)) => self.refuse(problems),
            Err(AppError::Usage(message) | AppError::Failed(message)) => self.announce(message),
        }
        false
    }

    pub fn advance(&mut self, seconds: f64, size: UVec2) {
        let was_over = self.is_over();
        if self.screen == Screen::Pause {
            self.stage.scene.advance(seconds as f32);
        } else {
            let layout = self.stage.layout(size);
            self.stage
                .advance(seconds, || self.controls.next_input(|x| layout.to_field(Vec2::new(x, 0.0)).x));
        }
        if self.screen == Screen::Title {
            self.stage.scene.notes.clear();
        }
        if self.is_over() && !was_over {
            self.save_recording().unwrap_or_else(|problem| self.refuse(vec![problem]));
            if self.screen == Screen::Title {
                self.restart();
            }
        }
        let problems = self.stage.session.problems();
        problems.iter().skip(self.reported).for_each(report);
        self.reported = problems.len();
        self.notice =
            self.notice.take().map(|(text, left)| (text, left - seconds)).filter(|(_, left)| *left > 0.0);
    }

    /// Applies an edit to the rules, the sounds and the shaders together, or to none of them.
    pub fn apply(&mut self, change: Change, renderer: &mut Renderer) {
        match change {
            Change::Polling(reason) => {
                eprintln!("warning: files cannot be watched ({reason}), so they are polled instead")
            }
            Change::Unreadable(problem) => self.refuse(vec![problem]),
            Change::Edited(packs) => {
                self.reload(packs, renderer).unwrap_or_else(|problems| self.refuse(problems))
            }
        }
    }

    fn reload(&mut self, packs: Vec<Files>, renderer: &mut Renderer) -> Result<(), Vec<Problem>> {
        let reload = self.stage.session.prepare_reload(&packs)?;
        let rules = reload.rules();
        let sounds = load_sounds(&rules).map_err(|problem| vec![problem])?;
        let shaders = load_shaders(&rules.packs[0].files).map_err(|problem| vec![problem])?;
        let pipelines = (shaders != self.shaders).then(|| renderer.compile(&shaders)).transpose();
        let pipelines = pipelines.map_err(|error| vec![shader_problem(error)])?;

        let notices = self.stage.session.commit_reload(reload);
        pipelines.into_iter().for_each(|pipelines| renderer.install(pipelines));
        if let Some(recording) = &mut self.stage.recording {
            recording.add_packs(&self.stage.session, &packs);
        }
        self.stage.scene.follow_reload(&self.stage.session.game());
        (self.packs, self.sounds, self.shaders, self.refused, self.reported) =
            (packs, sounds, shaders, Vec::new(), 0);
        self.announce(["Reloaded".to_owned()].into_iter().chain(notices).collect::<Vec<_>>().join("; "));
        Ok(())
    }

    fn refuse(&mut self, problems: Vec<Problem>) {
        problems.iter().for_each(report);
        (self.refused, self.notice) = (problems, None);
    }

    pub(super) fn announce(&mut self, text: String) {
        eprintln!("{text}");
        self.notice = Some((text, NOTICE_SECONDS));
    }

    /// What is wrong just now.
    pub fn problems(&self) -> &[Problem] {
        if self.refused.is_empty() { self.stage.session.problems() } else { &self.refused }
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
            interactive: matches!(self.stage.driver, Driver::Person),
            problems: self.problems(),
            edit_refused: !self.refused.is_empty(),
            notice: self.notice.as_ref().map(|(text, left)| (text.as_str(), (2.0 * *left as f32).min(1.0))),
        };
        self.stage.frame(size, &status)
    }

    /// Whether the picture can change without any input.
    pub(super) fn is_moving(&self) -> bool {
        self.screen != Screen::Pause || self.notice.is_some() || self.stage.scene.is_settling()
    }
}

/// `game.replay` for the first game, then `game-2.replay` and so on.
pub fn numbered(path: &Path, game: u64) -> PathBuf {
    if game <= 1 {
        return path.to_owned();
    }
    let extension = path.extension().map(|extension| format!(".{}", extension.display())).unwrap_or_default();
    path.with_file_name(format!("{}-{game}{extension}", path.file_stem().unwrap_or_default().display()))
}
