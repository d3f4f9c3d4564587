//! A game, whoever plays it, and its scene, moving in real time.

use glam::UVec2;

use crate::render::Frame;
use crate::scene::Scene;
use crate::script::{Cue, Game};
use crate::session::{Bot, Playback, Replay, Session};
use crate::sim::{EventKind, Input, Name, TICK_RATE, TICK_SECONDS};
use crate::ui::{self, Status};

/// After a longer stall the game slows down, rather than jumping ahead of the player.
const LONGEST_FRAME: f64 = 0.1;

/// The most real time that one frame's ticks may take, in seconds.
const LONGEST_TICKS: f64 = 1.0;

/// Where a game's input comes from.
pub enum Driver {
    Person,
    Bot(Box<Bot>),
    Replay(Box<Playback>),
}

/// Something in a game that matters outside it.
#[derive(Debug, PartialEq)]
pub enum Milestone {
    LevelStarted,
    LifeLost,
    Medal { level: Name, medal: Name },
    Unlocked(Name),
}

pub struct Stage {
    pub session: Session,
    pub scene: Scene,
    pub driver: Driver,
    pub recording: Option<Replay>,
    /// Whether a replay has run out of input.
    pub finished: bool,
    /// Since they were last taken. Only a person's game has any.
    pub(crate) milestones: Vec<Milestone>,
    /// The part of a tick that time has passed into.
    pub(super) between: f64,
}

impl Stage {
    pub fn new(session: Session, driver: Driver) -> Self {
        let (scene, milestones) = (Scene::default(), Vec::new());
        let mut stage =
            Self { session, scene, driver, recording: None, finished: false, milestones, between: 0.0 };
        stage.observe();
        stage
    }

    fn observe(&mut self) {
        let game = self.session.game();
        self.scene.observe(&game);
        if matches!(self.driver, Driver::Person) {
            self.milestones.extend(game.events.iter().filter_map(|event| match event.kind {
                EventKind::LevelStarted => Some(Milestone::LevelStarted),
                EventKind::LifeLost => Some(Milestone::LifeLost),
                _ => None,
            }));
            let (world, has_begun) = (&game.world, self.milestones.contains(&Milestone::LevelStarted));
            let opens = has_begun
                && world.level > 1
                && game.mode().auto_unlock
                && game.rules.loose_levels().is_none();
            self.milestones.extend(world.plan.id.clone().filter(|_| opens).map(Milestone::Unlocked));
            self.milestones.extend(game.cues.iter().filter_map(|cue| match cue {
                Cue::Award { level, medal } => {
                    Some(Milestone::Medal { level: level.clone()?, medal: medal.clone() })
                }
                Cue::Unlock(level) => Some(Milestone::Unlocked(level.clone())),
                _ => None,
            }));
        }
    }

    /// Runs as many ticks as fit in `seconds` at this `speed`. Each asks `person` for input, if a person is playing.
    pub fn advance(&mut self, seconds: f64, speed: f32, mut person: impl FnMut(&Game) -> Input) {
        self.pace(seconds, speed, |stage| stage.step(&mut person));
    }

    /// Likewise, with another way of running a tick.
    pub(super) fn pace(&mut self, seconds: f64, speed: f32, mut tick: impl FnMut(&mut Self)) {
        let seconds = seconds.min(LONGEST_FRAME) * f64::from(speed * self.scene.speed());
        self.scene.advance(seconds as f32);
        self.between += seconds * f64::from(TICK_RATE);
        let started = std::time::Instant::now();
        while self.between >= 1.0 {
            self.between -= 1.0;
            tick(self);
            // Under a very slow pack, the window must still answer.
            if started.elapsed().as_secs_f64() > LONGEST_TICKS {
                self.between = self.between.fract();
            }
        }
    }

    /// Runs exactly one tick, and shows it as it ends.
    pub fn advance_one_tick(&mut self) {
        self.step(&mut |_| Input::NONE);
        self.scene.advance(TICK_SECONDS);
        self.between = 1.0;
    }

    fn step(&mut self, person: &mut impl FnMut(&Game) -> Input) {
        let input = match &mut self.driver {
            Driver::Person => Some(person(&self.session.game())),
            Driver::Bot(bot) => Some(bot.input(&self.session.game())),
            Driver::Replay(playback) => {
                self.finished = !playback.step(&mut self.session);
                None
            }
        };
        match (input, &mut self.recording) {
            (Some(input), Some(recording)) => recording.step(&mut self.session, &input),
            (Some(input), None) => self.session.step(&input),
            (None, _) => {}
        }
        if self.finished {
            self.between = 1.0 - f64::EPSILON;
        } else {
            self.observe();
        }
    }

    pub fn frame(&self, size: UVec2, status: &Status) -> Frame {
        // Once the game is over, or while it waits for a card, nothing moves, so there is nothing to draw between.
        let between = if !self.session.would_step(&Input::NONE) { 1.0 } else { self.between as f32 };
        ui::compose(&self.session.game(), &self.scene, between, size, status)
    }
}
