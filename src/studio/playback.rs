//! Moves the game through its timeline: playing, seeking, looping, and who controls the seats.
//!
//! The timeline records every input. A what-if plays the same inputs again under new rules.

use std::ops::Range;

use super::error_alerts::ErrorAlerts;
use crate::pack::{Files, Problem};
use crate::rules::Game;
use crate::session::{Bots, Command, Reload, Session, Skill, StartError, Timeline};
use crate::sim::{Input, MAX_SEATS, SeatInput, TICK_RATE};

/// How far a what-if runs ahead at once, so that its outcome shows before it is played.
const LOOK_AHEAD: u64 = 10 * TICK_RATE as u64;
/// In a loop, it runs ahead to the loop's end, but by no more ticks than this.
const LONGEST_LOOP_AHEAD: u64 = 3 * LOOK_AHEAD;
/// Limits the ticks that are run ahead times the number of balls, so that a busy game runs ahead less far.
const BALL_TICKS_AHEAD: u64 = 4_000_000;

/// Who controls the chosen seat once the recorded inputs have run out. Bots play the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controller {
    Person,
    Bot(Skill),
}

/// Whether [`PlaybackControls::tick`] moved the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ticked {
    Stepped,
    Held,
}

/// The timeline, and the state of its playback.
pub struct PlaybackControls {
    pub timeline: Timeline,
    pub playing: bool,
    pub speed: f32,
    /// The ticks that are played again and again.
    pub looped: Option<Range<u64>>,
    /// Whether a single tick is wanted while the game is paused.
    pub(crate) stepping: bool,
    /// Whether the game has gone to another tick by other means than a step. Whoever draws it resets this.
    pub(crate) jumped: bool,
    /// Whether a command has just left events to be shown. Whoever draws the game resets this.
    pub(crate) ran_command: bool,
    /// Whether a person has just taken over, so the game should start slowly. Whoever draws the game resets
    /// this.
    pub(crate) eases_in: bool,
    pub(super) problems: Vec<Problem>,
    pub(super) errors: ErrorAlerts,
    controller: Controller,
    /// The seat that the designer takes over, inspects and grants power-ups to.
    seat: usize,
    /// How well the bots play. It is the skill that was chosen last.
    skill: Skill,
    /// The bots, and which seats they play.
    bots: Option<(Bots, [bool; MAX_SEATS])>,
}

impl PlaybackControls {
    pub fn new(session: &Session, packs: &[Files]) -> Self {
        Self {
            timeline: Timeline::new(session, packs),
            playing: true,
            speed: 1.0,
            looped: None,
            stepping: false,
            jumped: false,
            ran_command: false,
            eases_in: false,
            problems: Vec::new(),
            errors: ErrorAlerts::default(),
            controller: Controller::Person,
            seat: 0,
            skill: Skill::Expert,
            bots: None,
        }
    }

    pub(crate) fn controller(&self) -> Controller {
        self.controller
    }

    pub(crate) fn seat(&self) -> usize {
        self.seat
    }

    /// Chooses the seat that the panels are about. A person who is playing moves to it.
    pub(crate) fn choose_seat(&mut self, seat: usize) {
        self.seat = seat;
        self.bots = None;
    }

    /// Whether the next tick's input is a recorded one.
    pub(crate) fn has_recorded_input(&self, session: &Session) -> bool {
        session.world().tick < self.timeline.end()
    }

    pub(crate) fn needs_a_person(&self, session: &Session) -> bool {
        self.controller == Controller::Person && !self.has_recorded_input(session) && self.looped.is_none()
    }

    /// Discards the rest of the recorded inputs, and plays on.
    pub(crate) fn set_controller(&mut self, session: &Session, controller: Controller) {
        self.timeline.take_over(session);
        self.controller = controller;
        if let Controller::Bot(skill) = controller {
            self.skill = skill;
        }
        self.bots = None;
        self.looped = None;
        self.playing = true;
    }

    pub fn seek(&mut self, session: &mut Session, tick: u64) {
        if let Err(problems) = self.timeline.seek(session, tick) {
            self.problems.extend(problems);
        }
        self.jumped = true;
        self.bots = None;
    }

    /// Runs one tick. While playing, it uses the newest rules. A single step with a recorded input uses the rules of
    /// its time, and so shows what happened then.
    pub fn tick(&mut self, session: &mut Session, person: impl FnOnce(&Game) -> Input) -> Ticked {
        self.tick_seats(session, |game, _| person(game).into())
    }

    /// Like [`Self::tick`]. `person` is told which seat its input is for.
    pub(crate) fn tick_seats(
        &mut self,
        session: &mut Session,
        person: impl FnOnce(&Game, usize) -> SeatInput,
    ) -> Ticked {
        self.pause_at_new_error(session);
        if !std::mem::take(&mut self.stepping) && !self.playing {
            return Ticked::Held;
        }
        let now = session.world().tick;
        let is_over = session.outcome().is_some();
        if let Some(looped) =
            self.looped.clone().filter(|looped| self.playing && (is_over || !looped.contains(&now)))
        {
            self.seek(session, looped.start);
        }
        let is_recorded = self.has_recorded_input(session);
        if self.playing || !is_recorded {
            self.bring_up_to_date(session);
        }
        let moved = if is_recorded {
            self.timeline.step(session)
        } else {
            let mut bots_seats = [true; MAX_SEATS];
            bots_seats[self.seat] = self.controller != Controller::Person;
            self.bots.take_if(|(_, seats)| *seats != bots_seats);
            let (bots, _) = self.bots.get_or_insert_with(|| {
                (Bots::in_seats(bots_seats.map(|is_bot| is_bot.then_some(self.skill)), now), bots_seats)
            });
            let mut inputs = bots.inputs(session);
            if self.controller == Controller::Person {
                inputs[self.seat] = person(&session.game(), self.seat);
            }
            self.timeline.play_seats(session, &inputs)
        };
        // Pause where the recorded inputs end, because a person would not be ready to take over a moving ball.
        let has_run_out = is_recorded && self.needs_a_person(session);
        self.playing &= !has_run_out && (session.outcome().is_none() || (moved && self.looped.is_some()));
        self.pause_at_new_error(session);
        if moved { Ticked::Stepped } else { Ticked::Held }
    }

    fn pause_at_new_error(&mut self, session: &Session) {
        let (now, is_looping) = (session.world().tick, self.looped.is_some());
        self.playing &= !self.errors.meets_new_error(&self.timeline, now, self.playing, is_looping);
    }

    /// Takes a single step of a paused game, in which a bot stands in for a person. Returns whether the game moved.
    pub(super) fn tick_unattended(&mut self, session: &mut Session) -> bool {
        let controller = std::mem::replace(&mut self.controller, Controller::Bot(self.skill));
        self.stepping = true;
        let ticked = self.tick_seats(session, |_, _| SeatInput::NONE);
        (self.controller, self.jumped) = (controller, true);
        ticked == Ticked::Stepped
    }

    /// Call it before new rules are built. In a loop they apply from the loop's start, so this seeks there.
    pub(crate) fn expect_new_rules(&mut self, session: &mut Session) {
        if let Some(looped) = &self.looped {
            self.seek(session, looped.start);
        }
    }

    pub(super) fn change_rules(
        &mut self,
        session: &mut Session,
        reload: Reload,
        packs: &[Files],
    ) -> Vec<String> {
        let notices = self.timeline.change_rules(session, reload, packs);
        self.look_ahead(session);
        notices
    }

    fn bring_up_to_date(&mut self, session: &mut Session) {
        if self.timeline.is_outdated() {
            match self.timeline.bring_up_to_date(session) {
                Ok(()) => self.look_ahead(session),
                Err(problems) => {
                    self.problems = problems;
                    self.playing = false;
                }
            }
        }
    }

    /// Runs a command. Returns its reply, and what it printed.
    pub fn obey(
        &mut self,
        session: &mut Session,
        command: &Command,
    ) -> (Result<String, String>, Vec<String>) {
        let reached = self.timeline.reached();
        let answer = self.timeline.obey(session, command);
        self.ran_command = true;
        if self.timeline.reached() < reached {
            self.look_ahead(session);
        }
        answer
    }

    /// Gives the chosen seat a power-up.
    pub(super) fn grant(&mut self, session: &mut Session, powerup: &str) {
        let command = match self.seat {
            0 => Command::Grant(powerup.to_owned()),
            seat => Command::Lua(format!("ctx:grant({powerup:?}, {})", seat + 1)),
        };
        // The id comes from the list of power-ups, so the command cannot fail.
        let _ = self.obey(session, &command);
    }

    /// Starts a level with a command, and plays it.
    pub(super) fn start(&mut self, session: &mut Session, command: &Command) {
        self.set_controller(session, self.controller);
        self.timeline.forget_old_run();
        self.bring_up_to_date(session);
        let (reply, _) = self.obey(session, command);
        if let Err(message) = reply {
            self.problems.push(Problem::new("the studio", message));
        }
    }

    /// Starts a new game, with the newest rules and an empty timeline.
    pub(super) fn start_again(&mut self, session: &mut Session) {
        let packs = self.timeline.latest_packs().to_vec();
        let profiles = |_: &Session| session.starting_profiles().clone();
        match Session::start_with_profiles(&packs, session.options(), session.seat_count(), profiles) {
            Ok(fresh) => {
                *session = fresh;
                *self = Self {
                    controller: self.controller,
                    seat: self.seat,
                    skill: self.skill,
                    speed: self.speed,
                    jumped: true,
                    ..Self::new(session, &packs)
                };
            }
            Err(StartError::Content(problems)) => self.problems = problems,
            Err(StartError::Options(message)) => self.problems.push(Problem::new("the studio", message)),
        }
    }

    /// Plays some of the recorded inputs and comes back, so that the outcome of a change can be shown at once.
    fn look_ahead(&mut self, session: &mut Session) {
        let now = session.world().tick;
        let balls = session.world().balls.len() as u64;
        if self.has_recorded_input(session) {
            let wanted = self
                .looped
                .as_ref()
                .map_or(LOOK_AHEAD, |looped| looped.end.saturating_sub(now).min(LONGEST_LOOP_AHEAD));
            self.seek(session, now + wanted.min(BALL_TICKS_AHEAD / (1 + balls)));
            self.seek(session, now);
        }
    }
}
