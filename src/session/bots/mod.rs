//! Bots that play the game. They can only look at the field and give the same input as a person.
//!
//! A bot works in each paddle's own frame of reference, so it plays alike in any seat and on any track.

mod aiming;
mod duties;
mod frame;
mod hazards;
mod paths;
mod steering;
mod view;

pub(super) use frame::PaddleFrame;
pub use paths::predict_path;

use crate::rules::Game;
use crate::sim::{Input, MAX_SEATS, Rng, SeatInput, Stats};
use steering::{Move, Steering};
use view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    /// Predicts every bounce, aims, fetches good capsules and dodges
    Expert,
    /// Reacts late, misjudges, and moves only so fast
    Casual,
    /// Only launches
    Idle,
}

/// A bot for each seat that has one.
#[derive(Clone)]
pub struct Bots([Option<Bot>; MAX_SEATS]);

impl Bots {
    /// A bot of this skill in every seat, however many the game has.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self::in_seats([Some(skill); MAX_SEATS], seed)
    }

    pub(crate) fn in_seats(skills: [Option<Skill>; MAX_SEATS], seed: u64) -> Self {
        Self(std::array::from_fn(|seat| skills[seat].map(|skill| Bot::for_seat(skill, seed, seat))))
    }

    /// The next input of each seat. One that has no bot presses nothing.
    pub fn inputs(&mut self, game: &Game) -> [SeatInput; MAX_SEATS] {
        let stats = game.seat_stats();
        self.0.each_mut().map(|bot| bot.as_mut().map_or(SeatInput::NONE, |bot| bot.play(game, &stats)))
    }
}

#[derive(Clone)]
pub struct Bot {
    skill: Skill,
    seat: usize,
    rng: Rng,
    /// How it steers each of its seat's paddles.
    paddles: Vec<Steering>,
    /// A buffer for one tick's moves, kept so that a tick does not allocate.
    moves: Vec<Move>,
}

impl Bot {
    /// A bot for the first seat.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self::for_seat(skill, seed, 0)
    }

    /// A bot for a seat, which counts from 0. Each seat has a random stream of its own.
    pub fn for_seat(skill: Skill, seed: u64, seat: usize) -> Self {
        let stream = if seat == 0 { "bot".to_owned() } else { format!("bot {}", seat + 1) };
        Self { skill, seat, rng: Rng::new(seed, &stream), paddles: Vec::new(), moves: Vec::new() }
    }

    /// The part of [`Self::seat_input`] that a level paddle needs.
    pub fn input(&mut self, game: &Game) -> Input {
        self.seat_input(game).input
    }

    /// Its input for the next tick. It presses nothing in a game that lacks its seat.
    pub fn seat_input(&mut self, game: &Game) -> SeatInput {
        self.play(game, &game.seat_stats())
    }

    fn play(&mut self, game: &Game, stats: &[Stats]) -> SeatInput {
        let world = &game.world;
        if self.seat >= world.seat_count() {
            return SeatInput::NONE;
        }
        let stands_still = self.skill == Skill::Idle || world.is_out(self.seat);
        let [pointer, pointer_y] = if stands_still { [None; 2] } else { self.point(game, stats) };
        let card = world
            .offers
            .front()
            .filter(|offer| offer.seat == self.seat)
            .map(|offer| self.rng.integer(0, offer.cards.len() as i64 - 1) as u8);
        SeatInput {
            input: Input { pointer, launch: true, card, ..Input::NONE },
            pointer_y,
            ..SeatInput::NONE
        }
    }

    /// The x and y of the pointer. All of a seat's paddles follow it, so the one whose ball is due first has its way.
    fn point(&mut self, game: &Game, all_stats: &[Stats]) -> [Option<f32>; 2] {
        let (world, seat) = (&game.world, self.seat);
        let arena = &world.seat_arena(all_stats);
        let own = || world.paddles().filter(|(owner, _)| *owner == seat).map(|(_, paddle)| paddle);
        self.paddles.resize_with(own().count(), Steering::default);
        let frame_of = |paddle| PaddleFrame::new(paddle, world.field());
        self.moves.clear();
        for (paddle, steering) in own().zip(&mut self.paddles) {
            let view = View { game, all_stats, arena, frame: frame_of(paddle) };
            self.moves.extend(steering.steer(&view, self.skill, &mut self.rng));
        }
        self.moves.sort_by(|a, b| b.due.total_cmp(&a.due));
        let mut pointer = [None; 2];
        for wanted in &self.moves {
            frame_of(world.paddle_of(seat, wanted.paddle)).lead(&mut pointer, wanted.x);
        }
        pointer
    }
}
