//! Plays games on one level a little at a time, so that a window can do so between frames or stop at any moment.
//!
//! They are the games that a study plays on the same seeds.

use std::rc::Rc;

use glam::Vec2;

use super::attempt::{Attempt, BotPlayer, Metric};
use super::break_times::BreakWatcher;
use super::maps::{GameMaps, Heat};
use crate::pack::{DEFAULT_LANGUAGE, Files, Problem};
use crate::rules::{Rules, Target, bare};
use crate::script::{Scripts, Variables};
use crate::session::{BotOptions, Options, Session, Skill, StartError};
use crate::sim::{Datum, Name};

/// At most this many of a tick's balls are counted in the map of where balls go.
const MAX_SAMPLED_BALLS: usize = 256;

/// Which games to play.
pub(crate) struct LevelGames {
    pub packs: Vec<Files>,
    pub level: Name,
    /// The settings to play with, and the mode to prefer.
    pub options: Options,
    /// How many seats there are, if that mode is the one.
    pub seats: usize,
    pub skill: Skill,
}

/// Where and against what targets a level was played.
#[derive(Clone)]
pub(crate) struct Setting {
    pub mode_name: String,
    /// The level's number in the mode, or `None` if the mode does not list it.
    pub number: Option<u32>,
    pub field: Vec2,
    /// The numbers in the level's `data` that packs have declared to be targets, each with its key.
    pub targets: Vec<(Metric, String, f64)>,
}

/// What came of a game.
pub(crate) enum Played {
    Finished(Box<Recording>),
    /// A script failed in the game that has this seed.
    Failed(u64, Vec<Problem>),
    /// No game can be played.
    Refused(Vec<Problem>),
}

/// A game's result, and what it adds to the maps.
pub(crate) struct Recording {
    pub(super) setting: Setting,
    pub(super) attempt: Attempt,
    pub(super) maps: Watchers,
}

pub(super) struct Watchers {
    pub events: GameMaps,
    pub balls: Heat,
    pub breaks: BreakWatcher,
}

/// Rules that are kept from one game to the next.
struct Loaded {
    session: Session,
    seats: Option<usize>,
    setting: Setting,
    /// The scripts' variables as they were just after loading.
    variables: Variables,
}

#[derive(Default)]
pub(crate) struct LevelPlayer {
    loaded: Option<Loaded>,
    /// The game that is under way.
    game: Option<(BotPlayer, Watchers)>,
}

impl LevelPlayer {
    pub fn is_playing(&self) -> bool {
        self.game.is_some()
    }

    /// Starts a game. The error is what came of one that could not start.
    pub fn start(&mut self, games: &LevelGames, seed: u64) -> Result<(), Played> {
        let failed = |error| Played::Failed(seed, problems_of(error, &games.level));
        // State that a script has kept outside `ctx.state` would make a game depend on those before it.
        let is_clean = |last: &Loaded| last.session.host.changed_variables(&last.variables).is_empty();
        let last = match self.loaded.take().filter(is_clean) {
            Some(last) => last,
            None => load(games).map_err(|error| Played::Refused(problems_of(error, &games.level)))?,
        };
        let options = Options { seed, ..last.session.options().clone() };
        let session = last.session.start_another_with_seats(&options, last.seats).map_err(failed)?;
        let session = &mut self.loaded.insert(Loaded { session, ..last }).session;
        let player = BotPlayer::at_level(session, games.skill, BotOptions::default())
            .ok_or_else(|| failed(StartError::Options("the mode ends before this level".to_owned())))?;
        let world = session.world();
        let balls = Heat::over(world.field());
        let breaks = BreakWatcher::new(&world, balls.bin);
        self.game = Some((player, Watchers { events: GameMaps::new(&world), balls, breaks }));
        Ok(())
    }

    /// Plays a tick of the game that is under way, and returns what came of it if it is over.
    pub fn step(&mut self) -> Option<Played> {
        let (Loaded { session, setting, .. }, (player, maps)) = (self.loaded.as_mut()?, self.game.as_mut()?);
        if player.step(session) {
            let (game, balls) = (session.game(), &mut maps.balls);
            let sampled = (0..game.world.balls.len()).step_by(1 + game.world.balls.len() / MAX_SAMPLED_BALLS);
            let flying = sampled.map(|index| game.world.balls.get(index)).filter(|ball| ball.held.is_none());
            flying.for_each(|ball| balls.add(ball.position));
            maps.events.watch(&game);
            maps.breaks.watch(&game.world);
            return None;
        }
        let (player, mut maps) = self.game.take()?;
        if !session.problems().is_empty() {
            return Some(Played::Failed(session.options().seed, session.problems().to_vec()));
        }
        maps.breaks.check(&session.world());
        let recording = Recording { setting: setting.clone(), attempt: player.result(session), maps };
        Some(Played::Finished(recording.into()))
    }
}

/// Loads the rules, with a game in which no handler has run.
fn load(games: &LevelGames) -> Result<Loaded, StartError> {
    let (mut scripts, left_out) = Scripts::load(&games.packs).map_err(StartError::Content)?;
    if !scripts.rules.levels.contains_key(&games.level) {
        return Err(StartError::Content(left_out));
    }
    let (mode, number) = scripts.rules.mode_to_play(&games.level, &games.options.mode);
    if let (None, Some(rules)) = (number, Rc::get_mut(&mut scripts.rules)) {
        rules.only_level = Some(games.level.clone());
    }
    let seats = (mode == games.options.mode).then_some(games.seats);
    let settings = scripts.rules.valid_settings(&games.options.settings);
    let options =
        Options { mode, level: number.unwrap_or(1), settings, one_level: true, ..Options::default() };
    let session = Session::from_scripts(scripts, Vec::new(), &options.with_unlocked(true), seats)?;
    let game = session.game();
    let setting = Setting {
        mode_name: game.rules.translations.localise(&game.mode_definition().name, DEFAULT_LANGUAGE),
        number,
        field: game.mode().field(),
        targets: targets(&game.rules, &games.level),
    };
    drop(game);
    Ok(Loaded { variables: session.host.variables(), session, seats, setting })
}

fn targets(rules: &Rules, level: &Name) -> Vec<(Metric, String, f64)> {
    let targets = rules.level_keys.iter().filter_map(|(id, key)| {
        let metric = if key.target? == Target::Time { Metric::Seconds } else { Metric::Score };
        let value = match *rules.levels.get(level)?.plan.data.get(bare(id))? {
            Datum::Whole(value) => value as f64,
            Datum::Number(value) => value,
            _ => return None,
        };
        Some((metric, bare(id).to_owned(), value))
    });
    targets.collect()
}

fn problems_of(error: StartError, level: &Name) -> Vec<Problem> {
    match error {
        StartError::Content(problems) if problems.is_empty() => vec![Problem::new(level, "it is not loaded")],
        StartError::Content(problems) => problems,
        StartError::Options(message) => vec![Problem::new(level, message)],
    }
}
