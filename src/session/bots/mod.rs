//! Bots that play the game. They can only look at the field and give the same input as a person.
//!
//! A bot works in each paddle's own frame of reference, so it plays alike in any seat and on any track.

mod aiming;
mod cards;
mod duties;
mod frame;
mod hazards;
mod paths;
mod steering;
mod view;

pub(super) use frame::PaddleFrame;
pub use paths::predict_path;

use super::Session;
use crate::rules::Game;
use crate::script::{BotMemory, BotQuestion};
use crate::sim::{Input, MAX_SEATS, Rng, SeatInput, Stats};
use cards::CardPicker;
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

/// How bots play, whatever their skill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BotOptions {
    /// Whether they press the actions that scripts tell them to.
    pub uses_actions: bool,
    /// Whether they pick any card that they can, whatever it is worth.
    pub picks_at_random: bool,
}

impl Default for BotOptions {
    fn default() -> Self {
        Self { uses_actions: true, picks_at_random: false }
    }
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

    pub(crate) fn with_options(self, options: BotOptions) -> Self {
        Self(self.0.map(|bot| Some(bot?.with_options(options))))
    }

    /// Whether one of them is held by screens that never close. The session then has a problem that says so.
    pub(crate) fn have_given_up(&self, session: &Session) -> bool {
        self.0.iter().flatten().any(|bot| bot.cards.has_given_up(&session.game()))
    }

    /// The next input of each seat. One that has no bot presses nothing.
    pub fn inputs(&mut self, session: &mut Session) -> [SeatInput; MAX_SEATS] {
        let stats = session.game().seat_stats();
        self.0
            .each_mut()
            .map(|bot| bot.as_mut().map_or(SeatInput::NONE, |bot| bot.play_by_scripts(session, &stats)))
    }
}

#[derive(Clone)]
pub struct Bot {
    skill: Skill,
    seat: usize,
    rng: Rng,
    options: BotOptions,
    cards: CardPicker,
    memory: BotMemory,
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
        Self {
            skill,
            seat,
            rng: Rng::new(seed, &stream),
            options: BotOptions::default(),
            cards: CardPicker::default(),
            memory: BotMemory::new(Rng::new(seed, &format!("{stream} functions"))),
            paddles: Vec::new(),
            moves: Vec::new(),
        }
    }

    pub(crate) fn with_options(self, options: BotOptions) -> Self {
        Self { options, ..self }
    }

    /// The built-in part of [`Self::seat_input`], for a level paddle. A game alone cannot run the scripts' `bot` functions.
    pub fn input(&mut self, game: &Game) -> Input {
        self.play(game, &game.seat_stats()).input
    }

    /// Its input for the next tick. It presses nothing in a game that lacks its seat.
    pub fn seat_input(&mut self, session: &mut Session) -> SeatInput {
        let stats = session.game().seat_stats();
        self.play_by_scripts(session, &stats)
    }

    /// The built-in bot's input, as the scripts' `bot` functions change it.
    fn play_by_scripts(&mut self, session: &mut Session, stats: &[Stats]) -> SeatInput {
        let (game, seat) = (session.game(), self.seat);
        let built_in = self.play(&game, stats);
        let is_asked = !game.index.bots.is_empty()
            && self.skill != Skill::Idle
            && seat < game.world.seat_count()
            && (built_in.input.card.is_some()
                || (session.would_step(&Input::NONE) && !game.world.is_out(seat)));
        let no_way_out = self.cards.has_given_up(&game).then(|| cards::no_way_out(&game)).flatten();
        drop(game);
        if let Some(problem) = no_way_out {
            session.call_scripts(|tick| tick.host.problems.push(problem));
        }
        if !is_asked {
            return built_in;
        }
        let BotOptions { uses_actions, picks_at_random } = self.options;
        let skill = if self.skill == Skill::Casual { "casual" } else { "expert" };
        let question = BotQuestion { seat, skill, uses_actions, memory: &mut self.memory };
        let mut input =
            session.call_scripts(|tick| tick.host.ask_bot_functions(tick.game, question, built_in));
        if !uses_actions {
            (input.input.actions, input.analogue) = (0, SeatInput::NONE.analogue);
        }
        if picks_at_random || self.cards.is_stuck() {
            input.input.card = built_in.input.card;
        }
        input
    }

    fn play(&mut self, game: &Game, stats: &[Stats]) -> SeatInput {
        let world = &game.world;
        if self.seat >= world.seat_count() {
            return SeatInput::NONE;
        }
        let stands_still = self.skill == Skill::Idle || world.is_out(self.seat);
        let [pointer, pointer_y] = if stands_still { [None; 2] } else { self.point(game, stats) };
        let offer = world.offers.front().filter(|offer| offer.seat == self.seat);
        let card = self.cards.pick(game, offer, self.options.picks_at_random, &mut self.rng);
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
