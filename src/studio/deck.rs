//! How the game moves through its timeline: playing, seeking, looping, and who has the paddle.

use std::ops::Range;

use crate::pack::{Files, Problem};
use crate::script::Game;
use crate::session::{Bot, Command, Reload, Session, Skill, StartError, Timeline};
use crate::sim::{Input, TICK_RATE};

/// How far a what-if runs ahead at once, so that its outcome shows before it is played.
const LOOK_AHEAD: u64 = 10 * TICK_RATE as u64;
const LONGEST_LOOP_AHEAD: u64 = 3 * LOOK_AHEAD;
/// Fewer ticks than that where there are many balls.
const BALL_TICKS_AHEAD: u64 = 4_000_000;

/// Who plays on from the end of the tape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pilot {
    Person,
    Bot(Skill),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ticked {
    Stepped,
    Held,
}

pub struct Deck {
    pub timeline: Timeline,
    pub playing: bool,
    pub speed: f32,
    /// The ticks that are played again and again.
    pub looped: Option<Range<u64>>,
    /// Whether one tick is wanted, though it is paused.
    pub(crate) stepping: bool,
    /// Whether the game has gone to another tick by other means than a step. Whoever draws it resets this.
    pub(crate) jumped: bool,
    /// Whether a command has just left events to be shown. Likewise.
    pub(crate) obeyed: bool,
    /// Whether a person has just taken over, and needs a moment. Likewise.
    pub(crate) eases_in: bool,
    pub(super) problems: Vec<Problem>,
    pilot: Pilot,
    bot: Option<Bot>,
}

impl Deck {
    pub fn new(session: &Session, packs: &[Files]) -> Self {
        Self {
            timeline: Timeline::new(session, packs),
            playing: true,
            speed: 1.0,
            looped: None,
            stepping: false,
            jumped: false,
            obeyed: false,
            eases_in: false,
            problems: Vec::new(),
            pilot: Pilot::Person,
            bot: None,
        }
    }

    pub(crate) fn pilot(&self) -> Pilot {
        self.pilot
    }

    /// Whether the next tick's input comes from the tape.
    pub(crate) fn is_on_tape(&self, session: &Session) -> bool {
        session.world().tick < self.timeline.end()
    }

    pub(crate) fn needs_a_person(&self, session: &Session) -> bool {
        self.pilot == Pilot::Person && !self.is_on_tape(session) && self.looped.is_none()
    }

    /// Drops the rest of the tape, and plays on.
    pub(crate) fn hand_over(&mut self, session: &Session, pilot: Pilot) {
        self.timeline.take_over(session);
        (self.pilot, self.bot, self.looped, self.playing) = (pilot, None, None, true);
    }

    pub fn seek(&mut self, session: &mut Session, tick: u64) {
        self.problems.extend(self.timeline.seek(session, tick).err().into_iter().flatten());
        (self.jumped, self.bot) = (true, None);
    }

    /// Runs one tick. Whatever is played is played under the newest rules, while a single step shows what was.
    pub fn tick(&mut self, session: &mut Session, person: impl FnOnce(&Game) -> Input) -> Ticked {
        if !std::mem::take(&mut self.stepping) && !self.playing {
            return Ticked::Held;
        }
        let (now, is_over) = (session.world().tick, session.outcome().is_some());
        if let Some(looped) =
            self.looped.clone().filter(|looped| self.playing && (is_over || !looped.contains(&now)))
        {
            self.seek(session, looped.start);
        }
        let on_tape = self.is_on_tape(session);
        if self.playing || !on_tape {
            self.bring_up_to_date(session);
        }
        let moved = if on_tape {
            self.timeline.step(session)
        } else {
            let input = match self.pilot {
                Pilot::Person => person(&session.game()),
                Pilot::Bot(skill) => {
                    self.bot.get_or_insert_with(|| Bot::new(skill, now)).input(&session.game())
                }
            };
            self.timeline.play(session, input)
        };
        // Nobody is ready for a ball that comes straight out of a recording.
        let has_run_out = on_tape && self.needs_a_person(session);
        self.playing &= !has_run_out && (session.outcome().is_none() || (moved && self.looped.is_some()));
        if moved { Ticked::Stepped } else { Ticked::Held }
    }

    /// Call it before new rules are built, since in a loop they are for its start.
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
                Err(problems) => (self.problems, self.playing) = (problems, false),
            }
        }
    }

    /// Returns the command's reply, and what it printed.
    pub fn obey(
        &mut self,
        session: &mut Session,
        command: &Command,
    ) -> (Result<String, String>, Vec<String>) {
        let reached = self.timeline.reached();
        let answer = self.timeline.obey(session, command);
        self.obeyed = true;
        if self.timeline.reached() < reached {
            self.look_ahead(session);
        }
        answer
    }

    /// Starts a level with a command, and plays it.
    pub(super) fn start(&mut self, session: &mut Session, command: &Command) {
        self.hand_over(session, self.pilot);
        self.timeline.forget_old_run();
        self.bring_up_to_date(session);
        let (reply, _) = self.obey(session, command);
        self.problems.extend(reply.err().map(|message| Problem::new("the studio", message)));
    }

    /// From the very start, with the newest rules and an empty timeline.
    pub(super) fn start_again(&mut self, session: &mut Session) {
        let packs = self.timeline.latest_packs().to_vec();
        match Session::start(&packs, session.options()) {
            Ok(fresh) => {
                *session = fresh;
                *self =
                    Self { pilot: self.pilot, speed: self.speed, jumped: true, ..Self::new(session, &packs) };
            }
            Err(StartError::Content(problems)) => self.problems = problems,
            Err(StartError::Options(message)) => self.problems.push(Problem::new("the studio", message)),
        }
    }

    fn look_ahead(&mut self, session: &mut Session) {
        let (now, balls) = (session.world().tick, session.world().balls.len() as u64);
        if self.is_on_tape(session) {
            let wanted = self
                .looped
                .as_ref()
                .map_or(LOOK_AHEAD, |looped| looped.end.saturating_sub(now).min(LONGEST_LOOP_AHEAD));
            self.seek(session, now + wanted.min(BALL_TICKS_AHEAD / (1 + balls)));
            self.seek(session, now);
        }
    }
}
