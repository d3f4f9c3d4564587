//! A game, whoever plays it, and its scene, moving in real time.

use glam::UVec2;

use crate::render::Frame;
use crate::scene::{Layout, Scene};
use crate::script::Game;
use crate::session::{Bot, Playback, Replay, Session};
use crate::sim::{Input, TICK_RATE, TICK_SECONDS};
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

pub struct Stage {
    pub session: Session,
    pub scene: Scene,
    pub driver: Driver,
    pub recording: Option<Replay>,
    /// Whether a replay has run out of input.
    pub finished: bool,
    /// The part of a tick that time has passed into.
    between: f64,
}

impl Stage {
    pub fn new(session: Session, driver: Driver) -> Self {
        let mut scene = Scene::default();
        scene.observe(&session.game());
        Self { session, scene, driver, recording: None, finished: false, between: 0.0 }
    }

    /// Runs as many ticks as fit in `seconds`. Each asks `person` for input, if a person is playing.
    pub fn advance(&mut self, seconds: f64, mut person: impl FnMut(&Game) -> Input) {
        let seconds = seconds.min(LONGEST_FRAME) * f64::from(self.scene.speed());
        self.scene.advance(seconds as f32);
        self.between += seconds * f64::from(TICK_RATE);
        let started = std::time::Instant::now();
        while self.between >= 1.0 {
            self.between -= 1.0;
            self.step(&mut person);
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
            self.scene.observe(&self.session.game());
        }
    }

    pub fn layout(&self, size: UVec2) -> Layout {
        Layout::new(size, self.session.world().field())
    }

    pub fn frame(&self, size: UVec2, status: &Status) -> Frame {
        let (game, layout) = (self.session.game(), self.layout(size));
        // Once the game is over, or while it waits for a card, nothing moves, so there is nothing to draw between.
        let between = if !self.session.would_step(&Input::NONE) { 1.0 } else { self.between as f32 };
        let mut frame = self.scene.frame(&game, &layout, between);
        ui::draw(&mut frame, &game, &self.scene, &layout, status);
        frame
    }
}
