//! A game in progress: a pure function of packs, options and inputs, stepped 120 times a second.

mod bots;
mod checks;
mod commands;
mod errors;
mod format;
mod input_log;
mod level_codes;
mod options;
mod profile;
mod reload;
mod replay;
mod report;
mod report_line;
mod rules_update;
mod snapshot;
mod tick;
mod timeline;

use std::cell::{Ref, RefCell};
use std::rc::Rc;

pub use balance::measure_levels;
pub use bots::{Bot, Bots, Skill};
pub(crate) use bots::{BotOptions, predict_path};
pub use checks::balance;
pub(crate) use checks::escapes::escaped_ball;
pub(crate) use checks::level_trials::play_levels;
pub use checks::lua_tests::run_lua_tests;
pub(crate) use checks::trial::play_trials;
pub use commands::Command;
pub(crate) use input_log::TickInputs;
pub(crate) use level_codes::{CodeMaker, SharedLevel};
pub use options::{Options, StartError};
pub(crate) use profile::{ProfileFile, ProfileWrite};
pub(crate) use reload::Reload;
pub(crate) use replay::Ghost;
pub use replay::{Playback, Replay, Verdict};
pub(crate) use report::PaddleHits;
pub use report::Report;
pub(crate) use report_line::ReportLine;
pub use snapshot::Snapshot;
pub use timeline::Timeline;
pub(crate) use timeline::{Entry, Fork, LogItem, Rerun, Revision, Sample, ScoreChange, TracedCall};

use crate::pack::{Files, Problem};
use crate::rules::{Category, Game, Profiles, pack_of};
use crate::script::{Host, ScriptError, Scripts};
use crate::sim::{Capsule, Input, Offer, Outcome, Phase, SeatInput, TICK_RATE, World};
use format::hash::{self, HashKind};
use input_log::tick_inputs;
use tick::{RulesUpdate, Tick};

/// This number goes up whenever the same packs and inputs would play a different game.
pub const SIMULATION_VERSION: u32 = 1;

/// A game that no person is playing is stopped after this many ticks on one level, which is twenty minutes.
pub const LEVEL_TIMEOUT: u64 = 20 * 60 * TICK_RATE as u64;

/// A game, and the scripts that run its rules.
pub struct Session {
    /// It is in a cell only because [`Self::game`] and [`Self::world`] are promised to return a `Ref`.
    game: RefCell<Game>,
    host: Host,
    options: Options,
    /// The profiles that it started with.
    profiles: Rc<Profiles>,
    /// Every problem since the start, oldest first.
    problems: Vec<Problem>,
    errors: Vec<Rc<ScriptError>>,
    /// The problems from this position on came after the last reload.
    current_from: usize,
    /// Why packs failed to load at the start, for those that have not been fixed since.
    left_out: Vec<Problem>,
    rules_update: RulesUpdate,
    hash_kind: HashKind,
    caught: Vec<Capsule>,
}

impl Session {
    /// Starts a game, with the fewest seats that its mode takes. A pack other than `base` that cannot load is left
    /// out, and shows among the session's problems.
    pub fn start(packs: &[Files], options: &Options) -> Result<Self, StartError> {
        Self::start_with_seats(packs, options, None)
    }

    /// Like [`Self::start`], with this many players at once. `None` means the fewest that the mode takes.
    pub fn start_with_seats(
        packs: &[Files],
        options: &Options,
        seats: impl Into<Option<usize>>,
    ) -> Result<Self, StartError> {
        Self::load(packs, options, seats.into())?.start_first_level()
    }

    /// Starts another game under the same rules, which is much quicker than loading them again. It is
    /// the same game as [`Self::start`] gives, unless a script keeps state where it must not.
    pub fn start_another(self, options: &Options) -> Result<Self, StartError> {
        self.start_another_with_seats(options, None)
    }

    pub(crate) fn start_another_with_seats(
        self,
        options: &Options,
        seats: impl Into<Option<usize>>,
    ) -> Result<Self, StartError> {
        self.start_another_with_profiles(options, seats.into(), Rc::default())
    }

    fn start_another_with_profiles(
        self,
        options: &Options,
        seats: Option<usize>,
        profiles: Rc<Profiles>,
    ) -> Result<Self, StartError> {
        let left_out = self.left_out.clone();
        Self::from_scripts(self.into_scripts(), left_out, options, seats)?
            .with_profiles(profiles)?
            .start_first_level()
    }

    /// Starts another game under the same rules, with other loose levels.
    pub fn start_another_on(self, levels: Option<Files>, options: &Options) -> Result<Self, StartError> {
        self.start_another_on_with_seats(levels, options, None)
    }

    pub(crate) fn start_another_on_with_seats(
        self,
        levels: Option<Files>,
        options: &Options,
        seats: impl Into<Option<usize>>,
    ) -> Result<Self, StartError> {
        let (mut problems, mut scripts) = (self.left_out.clone(), self.into_scripts());
        problems.retain(|problem| !scripts.rules.set_problems.contains(problem));
        scripts.set_loose_levels(levels)?;
        Self::from_scripts(scripts, problems, options, seats.into())?.start_first_level()
    }

    /// Ends the game, and keeps its scripts for another.
    fn into_scripts(self) -> Scripts {
        self.host.into_scripts()
    }

    fn start_first_level(mut self) -> Result<Self, StartError> {
        self.check_settings_are_open().map_err(StartError::Options)?;
        self.begin();
        let is_past_the_end = |levels: Vec<_>| levels.len() < self.options.level as usize;
        let lacks_level = self.settled_outcome() == Some(Outcome::Won)
            || (self.world().is_before_run() && self.game().progression().is_some_and(is_past_the_end));
        if self.options.level > 1 && lacks_level {
            let Options { mode, level, .. } = &self.options;
            return Err(StartError::Options(format!("`{mode}` has no level {level}")));
        }
        Ok(self)
    }

    /// Loads the packs, and makes a game in which no handler has run yet.
    fn load(packs: &[Files], options: &Options, seats: Option<usize>) -> Result<Self, StartError> {
        let (scripts, problems) = Scripts::load(packs).map_err(StartError::Content)?;
        Self::from_scripts(scripts, problems, options, seats)
    }

    /// Like [`Self::load`], but a setting that the packs do not have, or do not allow, is passed over. A recorded game
    /// names the settings of packs that took no part in it, and an edit can take a setting away.
    fn load_leniently(packs: &[Files], options: &Options, seats: usize) -> Result<Self, StartError> {
        let (scripts, problems) = Scripts::load(packs).map_err(StartError::Content)?;
        Self::from_scripts_leniently(scripts, problems, options, seats)
    }

    fn from_scripts_leniently(
        scripts: Scripts,
        problems: Vec<Problem>,
        options: &Options,
        seats: usize,
    ) -> Result<Self, StartError> {
        let settings = scripts.rules.valid_settings(&options.settings);
        let session =
            Self::from_scripts(scripts, problems, &Options { settings, ..options.clone() }, Some(seats))?;
        Ok(Self { options: options.clone(), ..session })
    }

    /// Makes a game in which no handler has run yet, from loaded scripts. `problems` say why packs were left out.
    fn from_scripts(
        scripts: Scripts,
        problems: Vec<Problem>,
        options: &Options,
        seats: Option<usize>,
    ) -> Result<Self, StartError> {
        let mode = match (options.mode.as_str(), scripts.rules.suited_mode()) {
            // If the loose levels could not be read, the campaign must not be played in their place.
            ("", _) if !problems.is_empty() && scripts.rules.loose_levels().is_none() => {
                return Err(StartError::Content(problems));
            }
            ("", suited) => suited.map_or_else(|| Options::default().mode, |mode| mode.to_string()),
            (mode, _) => mode.to_owned(),
        };
        let options = Options {
            settings: scripts.rules.settings_for(&mode, &options.settings),
            mode,
            ..options.clone()
        };
        let mut game =
            match Game::new(scripts.rules.clone(), &options.mode, &options.settings, options.seed, seats) {
                Ok(game) => game,
                // The mode or setting that is missing is most likely in the pack that failed to load.
                Err(_) if !problems.is_empty() => return Err(StartError::Content(problems)),
                Err(message) => return Err(StartError::Options(message)),
            };
        game.best = options.best;
        let options = Options { mode: game.mode_definition().id.to_string(), ..options };
        Ok(Self::from_parts(game, Host::new(scripts)?, options, problems))
    }

    fn from_parts(game: Game, host: Host, options: Options, left_out: Vec<Problem>) -> Self {
        Self {
            game: game.into(),
            host,
            options,
            profiles: Rc::default(),
            problems: left_out.clone(),
            errors: Vec::new(),
            current_from: 0,
            left_out,
            rules_update: RulesUpdate::None,
            hash_kind: HashKind::Gameplay,
            caught: Vec::new(),
        }
    }

    fn begin(&mut self) {
        self.advance(|tick| tick.start_game());
    }

    /// Closes the screens that come before the run with no choice made, and starts the first level.
    fn skip_screens_before_run(&mut self) {
        if self.world().is_before_run() {
            self.advance(|tick| tick.game.world.close_screens());
        }
    }

    /// Ends a game that has no life left and waits on a screen, unless that is one of this pack's own.
    fn skip_screens_after_last_life(&mut self, pack: &str) {
        let is_theirs = |offer: &Offer| offer.is_screen() && pack_of(&offer.definition) != pack;
        if self.settled_outcome().is_none()
            && self.world().offers.front().is_some_and(is_theirs)
            && self.world().offers.iter().all(is_theirs)
            && self.game().outcome_by_lives() == Some(Outcome::Lost)
        {
            self.advance(|tick| tick.give_up());
        }
    }

    /// False once the game is over, and while it waits for a card that `input` does not pick.
    pub fn would_step(&self, input: &Input) -> bool {
        self.would_step_seats(&[(*input).into()])
    }

    /// Like [`Self::would_step`], with an input for each seat. Only the seat that is offered cards can pick one.
    pub fn would_step_seats(&self, inputs: &[SeatInput]) -> bool {
        let answers = |offer: &Offer| {
            let card = inputs.get(offer.seat).and_then(|seat| seat.input.card);
            card.is_some_and(|card| offer.can_choose(card.into()))
        };
        self.outcome().is_none() && self.world().offers.front().is_none_or(answers)
    }

    /// Plays one tick, unless [`Self::would_step`] is false. `input` is the first seat's, and the others press nothing.
    pub fn step(&mut self, input: &Input) {
        self.step_seats(&[(*input).into()]);
    }

    /// Plays one tick with an input for each seat, unless [`Self::would_step_seats`] is false. A seat that has none
    /// presses nothing.
    pub fn step_seats(&mut self, inputs: &[SeatInput]) {
        self.host.renew_budgets(false);
        self.forget_last_tick();
        if self.would_step_seats(inputs) {
            let inputs = &tick_inputs(inputs)[..self.seat_count()];
            self.advance(|tick| tick.run(inputs));
        }
    }

    /// Runs some or all of a tick, and then brings the screens up to date.
    fn advance(&mut self, work: impl FnOnce(&mut Tick)) {
        self.call_scripts(|tick| {
            work(tick);
            tick.follow_screens();
        });
    }

    /// Runs `work`, and collects the problems that the scripts had in it.
    fn call_scripts<T>(&mut self, work: impl FnOnce(&mut Tick) -> T) -> T {
        let Self { game, host, options, rules_update, caught, .. } = self;
        let result = work(&mut Tick { game: &mut game.borrow_mut(), host, options, rules_update, caught });
        self.errors.append(&mut self.host.errors);
        for problem in std::mem::take(&mut self.host.problems) {
            // A game that was rewound meets the same failures again.
            if !self.problems().contains(&problem) {
                self.problems.push(problem);
            }
        }
        result
    }

    /// Delivers the events that were queued from outside a tick.
    fn deliver_queued(&mut self) {
        self.advance(|tick| tick.deliver_queued());
    }

    fn forget_last_tick(&mut self) {
        let game = self.game.get_mut();
        game.events.clear();
        game.cues.clear();
    }

    pub fn game(&self) -> Ref<'_, Game> {
        self.game.borrow()
    }

    pub fn world(&self) -> Ref<'_, World> {
        Ref::map(self.game(), |game| &game.world)
    }

    /// Changes the world directly, to set a test or a picture up. A replay does not record this.
    pub fn edit_world<T>(&mut self, edit: impl FnOnce(&mut World) -> T) -> T {
        edit(&mut self.game.get_mut().world)
    }

    /// Starts a power-up, by any name that a person might give it. A replay does not record this.
    pub fn grant(&mut self, powerup: &str) -> Result<(), String> {
        let id = self.game().rules.resolve_option(Category::PowerUp, powerup)?;
        self.game.get_mut().collect(id, None);
        self.deliver_queued();
        Ok(())
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// How many play at once. It never changes during a game.
    pub fn seat_count(&self) -> usize {
        self.world().seat_count()
    }

    /// How the game has ended, once the screens that follow the run have closed.
    pub fn outcome(&self) -> Option<Outcome> {
        self.settled_outcome().filter(|_| !self.world().shows_screen())
    }

    /// How the run has ended, even if screens still follow it.
    pub(crate) fn settled_outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.world().phase { Some(outcome) } else { None }
    }

    /// The problems that have come up since the last reload.
    pub fn problems(&self) -> &[Problem] {
        &self.problems[self.current_from..]
    }

    pub fn snapshot(&self) -> Result<Snapshot, Problem> {
        Ok(Snapshot { world: self.world().clone_for_snapshot(), states: self.host.save_states()? })
    }

    /// Restores a snapshot that was taken under the same rules, with as many seats.
    pub fn restore(&mut self, snapshot: Snapshot) -> Result<(), Problem> {
        let (stored, own) = (snapshot.world.seat_count(), self.seat_count());
        if stored != own {
            return Err(Problem::new(
                "the snapshot",
                format!("its count of seats is {stored}, but the game's is {own}"),
            ));
        }
        self.host.restore_states(&snapshot.states)?;
        self.game.get_mut().world = snapshot.world;
        self.errors.clear();
        self.forget_last_tick();
        Ok(())
    }

    /// A hash of the values that decide how the game goes on, the scripts' state included. While a replay of format 1
    /// plays, it is that format's hash.
    pub fn hash(&self) -> u64 {
        self.hash_of(self.hash_kind)
    }

    /// A hash that also changes with the HUD, the look and the music, for telling whether anything at all has changed.
    fn hash_with_display(&self) -> u64 {
        self.hash_of(HashKind::Format1)
    }

    fn hash_of(&self, kind: HashKind) -> u64 {
        hash::hash(&self.world(), &self.states(), kind)
    }

    pub fn report(&self) -> Report {
        let world = self.world();
        let outcome = match self.settled_outcome() {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "timeout",
        };
        Report {
            seed: world.seed,
            outcome: outcome.to_owned(),
            ticks: world.tick,
            score: world.score,
            lives: world.lives,
            levels_cleared: world.levels_cleared,
            bricks_left: world.bricks.required(),
            balls: world.balls.len(),
            hash: format!("{:016x}", self.hash()),
            errors: self.problems.iter().map(Problem::to_string).collect(),
        }
    }
}
