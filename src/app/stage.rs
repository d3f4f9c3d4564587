//! A stage is one game running in real time: its session, its scene, and whatever gives it input.

use std::rc::Rc;

use glam::UVec2;

use super::content::Assets;
use super::error::report;
use super::host::Host;
use crate::pack::Files;
use crate::render::Frame;
use crate::rules::{Cue, Game, Rules};
use crate::scene::{GhostView, Layout, Scene, Surface};
use crate::session::{Bot, BotOptions, Bots, Ghost, Playback, Reload, Replay, Session, Skill};
use crate::sim::{EventKind, Input, MAX_SEATS, Name, SeatInput, TICK_RATE, TICK_SECONDS};
use crate::store::{Settings, setting};
use crate::system::clock;
use crate::ui::{self, OtherPlayers, ScreenCursor, Status};

/// A frame counts for at most this many seconds, so that after a longer one the game slows down and does not jump
/// ahead of the player.
const LONGEST_FRAME: f64 = 0.1;

/// The most real time that one frame's ticks may take, in seconds.
const LONGEST_TICKS: f64 = 1.0;

/// A screen or an offer ignores the game's keys for this many seconds, since the player is often still pressing them.
const GUARD_SECONDS: f64 = 0.8;

/// A screen that follows a menu or another screen ignores them for only this long, which covers a double click.
const SHORT_GUARD_SECONDS: f64 = 0.3;

/// Where a game's input comes from.
pub enum Driver {
    Person,
    Bot(Box<Bot>),
    Replay(Box<Playback>),
}

/// An event that the application acts on, by saving, changing turns or recording progress.
#[derive(Debug, PartialEq)]
pub enum Milestone {
    LevelStarted,
    LifeLost,
    Retried,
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
    /// The replay that this game is a race against.
    pub(super) ghost: Option<Box<Ghost>>,
    /// The bots in the seats that the driver does not play, and their skills.
    bots: Bots,
    skills: [Option<Skill>; MAX_SEATS],
    /// How the bots that take a seat from now on play.
    pub(crate) bot_options: BotOptions,
    /// Whether a bot has had a seat in this person's game, which then makes no high score.
    pub(super) has_had_bot: bool,
    /// How often each seat's paddles have hit a ball.
    pub(super) paddle_hits: [u32; MAX_SEATS],
    /// How hard each seat's gamepad should rumble, from 0 to 1. It is the strongest since its reader last reset it.
    pub(super) rumble: [f32; MAX_SEATS],
    /// The milestones that have not been taken yet. Only a person's game has any.
    pub(super) milestones: Vec<Milestone>,
    /// How far time has passed from the last tick towards the next, from 0 to 1.
    between: f64,
    /// How long the game has been over, or has been waiting for a card.
    pub(super) seconds_waiting: f64,
    /// How many of the session's problems the terminal has been told of.
    problems_reported: usize,
    /// A game that is not under the installed rules has assets of its own. They are here while it is off screen.
    pub(super) own_assets: Option<Assets>,
}

impl Stage {
    pub fn new(session: Session, driver: Driver) -> Self {
        let mut stage = Self {
            session,
            scene: Scene::default(),
            driver,
            recording: None,
            finished: false,
            ghost: None,
            bots: Bots::in_seats([None; MAX_SEATS], 0),
            skills: [None; MAX_SEATS],
            bot_options: BotOptions::default(),
            has_had_bot: false,
            paddle_hits: [0; MAX_SEATS],
            rumble: [0.0; MAX_SEATS],
            milestones: Vec::new(),
            between: 0.0,
            seconds_waiting: 0.0,
            problems_reported: 0,
            own_assets: None,
        };
        stage.observe();
        stage
    }

    /// A person's game, which is always being recorded.
    pub(super) fn recorded(session: Session, recording: Replay) -> Self {
        Self { recording: Some(recording), ..Self::new(session, Driver::Person) }
    }

    /// A bot's game, for behind the menus.
    pub(crate) fn demo(session: Session) -> Self {
        let mut stage = Self::new(session, Driver::Person);
        stage.hand_to_bots(Skill::Expert);
        stage.milestones.clear();
        stage.scene.is_only_watched = true;
        stage
    }

    /// Makes the game a race against a ghost, which must have had as much time in play.
    pub(super) fn add_ghost(&mut self, name: String, ghost: Ghost) {
        self.ghost = Some(ghost.into());
        self.scene.ghost = Some(GhostView::named(name));
        self.observe_ghost();
        self.scene.ghost.iter_mut().for_each(GhostView::settle);
    }

    /// Whether the game is over, and some of its ghost's run is still to be played.
    pub(super) fn is_verifying_ghost(&self) -> bool {
        self.is_over() && self.ghost.as_ref().is_some_and(|ghost| ghost.verdict().is_none())
    }

    fn observe_ghost(&mut self) {
        if let (Some(ghost), Some(view)) = (&self.ghost, &mut self.scene.ghost) {
            view.observe(&ghost.world(), ghost.is_finished(), &self.session.world());
            view.has_differed = ghost.has_differed();
        }
    }

    /// Makes a bot the driver, and gives any other seats to more of them.
    pub(super) fn hand_to_bots(&mut self, skill: Skill) {
        self.driver =
            Driver::Bot(Bot::new(skill, self.session.options().seed).with_options(self.bot_options).into());
        self.seat_bots(std::array::from_fn(|seat| (seat > 0).then_some(skill)));
    }

    /// Gives each seat that has a skill to a bot, and the others to the driver.
    pub(super) fn seat_bots(&mut self, skills: [Option<Skill>; MAX_SEATS]) {
        if self.skills != skills {
            self.skills = skills;
            self.bots = Bots::in_seats(skills, self.session.options().seed).with_options(self.bot_options);
        }
    }

    /// The skill of the bot in each of the game's seats, or `None` where there is no bot.
    pub(super) fn skills(&self) -> &[Option<Skill>] {
        &self.skills[..self.session.seat_count()]
    }

    /// Whether the game has several seats.
    pub(super) fn is_together(&self) -> bool {
        self.session.seat_count() > 1
    }

    /// The points of all its seats together.
    pub(super) fn total_score(&self) -> i64 {
        self.session.world().total_score()
    }

    pub(super) fn playback(&self) -> Option<&Playback> {
        if let Driver::Replay(playback) = &self.driver { Some(playback) } else { None }
    }

    pub(super) fn rules(&self) -> Rc<Rules> {
        self.session.game().rules.clone()
    }

    pub(super) fn is_over(&self) -> bool {
        self.session.outcome().is_some() || self.finished
    }

    pub(super) fn cards_on_offer(&self) -> usize {
        self.session.world().offers.front().map_or(0, |offer| offer.cards.len())
    }

    /// Whether nothing moves, because the game is over or waits for a card.
    pub(super) fn is_waiting(&self) -> bool {
        self.is_over() || self.cards_on_offer() > 0
    }

    /// Whether the cards have been on offer for long enough that a press is meant for them.
    pub(super) fn is_offer_settled(&self) -> bool {
        self.seconds_waiting > GUARD_SECONDS
    }

    pub(super) fn guard_briefly(&mut self) {
        self.seconds_waiting = GUARD_SECONDS - SHORT_GUARD_SECONDS;
    }

    /// Where the field and the panels go in a window of this size.
    pub(super) fn layout(&self, size: UVec2, settings: &Settings, host: Host) -> Layout {
        Layout::of(host.surface(size), &self.session.game(), settings.factor(setting::TEXT_SIZE))
    }

    /// A copy of the recording, which ends where the game stands.
    pub(super) fn replay_so_far(&mut self) -> Option<Replay> {
        Some(self.recording.as_mut()?.catch_up(&self.session).clone())
    }

    /// Prints the session's problems that have not been printed yet. A timeline prints the errors of play itself, once each
    /// however often it is rewound.
    pub(super) fn report_new_problems(&mut self, has_timeline: bool) {
        let problems = self.session.problems();
        let new = problems.iter().skip(self.problems_reported);
        new.filter(|problem| !(has_timeline && problem.happened_in_play())).for_each(report);
        self.problems_reported = problems.len();
    }

    /// Puts newly installed rules in force, and records their `packs`. Returns notices for the designer.
    pub(super) fn commit_reload(&mut self, reload: Reload, packs: &[Files]) -> Vec<String> {
        let notices = self.session.commit_reload(reload);
        if let Some(recording) = &mut self.recording {
            recording.add_packs(&self.session, packs);
        }
        self.own_assets = None;
        self.follow_new_rules();
        notices
    }

    /// Call it when the session's rules have been replaced.
    pub(super) fn follow_new_rules(&mut self) {
        self.scene.follow_reload(&self.session.game());
        self.problems_reported = 0;
    }

    fn observe(&mut self) {
        let game = self.session.game();
        self.scene.observe(&game);
        self.scene.is_only_watched = !matches!(self.driver, Driver::Person);
        for hit in game.events.iter().filter(|event| event.kind == EventKind::PaddleHit) {
            let hits = &mut self.paddle_hits[hit.seat.unwrap_or(0)];
            *hits = hits.saturating_add(1);
        }
        if matches!(self.driver, Driver::Person) {
            add_milestones(&game, &mut self.milestones);
            let strength = std::mem::take(&mut self.scene.rumble);
            if strength > 0.0 {
                add_rumble(&game, strength, &mut self.rumble);
            }
        }
    }

    /// Runs as many ticks as fit in `seconds` at this `speed`. Each asks `person` for input, if a person is playing.
    pub fn advance(&mut self, seconds: f64, speed: f32, mut person: impl FnMut(&Game) -> Input) {
        self.advance_seats(seconds, speed, |game, seat| {
            if seat == 0 { person(game) } else { Input::NONE }.into()
        });
    }

    /// Like [`Self::advance`]. `person` is asked for the input of each seat that no bot has.
    pub(super) fn advance_seats(
        &mut self,
        seconds: f64,
        speed: f32,
        mut person: impl FnMut(&Game, usize) -> SeatInput,
    ) {
        self.run_ticks(seconds, speed, |stage| stage.step(&mut person));
    }

    /// Calls `tick` as many times as ticks fit in `seconds` at this `speed`.
    pub(super) fn run_ticks(&mut self, seconds: f64, speed: f32, mut tick: impl FnMut(&mut Self)) {
        let seconds = seconds.min(LONGEST_FRAME) * f64::from(speed * self.scene.speed());
        self.scene.advance(seconds as f32);
        self.between += seconds * f64::from(TICK_RATE);
        let started = clock::now();
        while self.between >= 1.0 {
            self.between -= 1.0;
            tick(self);
            // Drop the remaining ticks, so that the window still responds under a very slow pack.
            if (clock::now() - started).as_secs_f64() > LONGEST_TICKS {
                self.between = self.between.fract();
            }
        }
    }

    /// Runs exactly one tick, and shows it as it ends.
    pub fn advance_one_tick(&mut self) {
        self.step(&mut |_, _| Input::NONE.into());
        self.scene.advance(TICK_SECONDS);
        self.between = 1.0;
    }

    /// Draws the game as the last tick left it, for when no tick is about to follow.
    pub(super) fn show_end_of_tick(&mut self) {
        self.between = 1.0 - f64::EPSILON;
    }

    fn step(&mut self, person: &mut impl FnMut(&Game, usize) -> SeatInput) {
        if let Driver::Replay(playback) = &mut self.driver {
            self.finished = !playback.step(&mut self.session);
        } else {
            let inputs = &self.next_inputs(person)[..self.session.seat_count()];
            let tick_before = self.session.world().tick;
            match &mut self.recording {
                Some(recording) => recording.step_seats(&mut self.session, inputs),
                None => self.session.step_seats(inputs),
            }
            if let Some(ghost) = &mut self.ghost {
                ghost.follow(&self.session.world(), tick_before);
            }
            self.observe_ghost();
        }
        if self.finished {
            self.show_end_of_tick();
        } else {
            self.observe();
        }
    }

    fn next_inputs(&mut self, person: &mut impl FnMut(&Game, usize) -> SeatInput) -> [SeatInput; MAX_SEATS] {
        let mut inputs = self.bots.inputs(&mut self.session);
        if let Driver::Bot(bot) = &mut self.driver {
            inputs[0] = bot.seat_input(&mut self.session);
        } else {
            let game = self.session.game();
            for seat in (0..game.world.seat_count()).filter(|&seat| self.skills[seat].is_none()) {
                inputs[seat] = person(&game, seat);
            }
        }
        inputs
    }

    pub fn frame(&self, size: UVec2, status: &Status) -> Frame {
        self.frame_with(size.into(), status, &OtherPlayers::default(), &ScreenCursor::default())
    }

    pub(super) fn frame_with(
        &self,
        surface: Surface,
        status: &Status,
        others: &OtherPlayers,
        cursor: &ScreenCursor,
    ) -> Frame {
        // Nothing moves once the game is over or while it waits for a card, so there is nothing to interpolate.
        let between = if self.session.would_step(&Input::NONE) { self.between as f32 } else { 1.0 };
        ui::compose_with(&self.session.game(), &self.scene, between, surface, status, others, cursor)
    }
}

/// Gives the last tick's rumble to the seats whose events caused it, or to all if it is nobody's own.
fn add_rumble(game: &Game, strength: f32, rumble: &mut [f32; MAX_SEATS]) {
    let causes =
        game.events.iter().filter(|event| event.kind == EventKind::PaddleHit || event.feedback.shake > 0.0);
    let mut is_owner = [false; MAX_SEATS];
    causes.filter_map(|event| event.seat).for_each(|seat| is_owner[seat] = true);
    for (felt, _) in rumble.iter_mut().zip(is_owner).filter(|&(_, own)| own || !is_owner.contains(&true)) {
        *felt = felt.max(strength);
    }
}

/// Adds the milestones of the last tick.
fn add_milestones(game: &Game, milestones: &mut Vec<Milestone>) {
    milestones.extend(game.events.iter().filter_map(|event| match event.kind {
        EventKind::LevelStarted => Some(Milestone::LevelStarted),
        EventKind::LifeLost => Some(Milestone::LifeLost),
        _ => None,
    }));
    if milestones.contains(&Milestone::LevelStarted)
        && game.world.level > 1
        && game.mode().auto_unlock
        && game.rules.loose_levels().is_none()
        && let Some(level) = &game.world.plan.id
    {
        milestones.push(Milestone::Unlocked(level.clone()));
    }
    milestones.extend(game.cues.iter().filter_map(|cue| match cue {
        Cue::Award { level, medal } => Some(Milestone::Medal { level: level.clone()?, medal: medal.clone() }),
        Cue::Retry => Some(Milestone::Retried),
        Cue::Unlock(level) => Some(Milestone::Unlocked(level.clone())),
        _ => None,
    }));
}
