//! A game in progress: a pure function of packs, options and inputs, stepped 120 times a second.

pub mod balance;
mod bots;
mod commands;
mod lua_tests;
mod playback;
mod reload;
mod replay;
mod tick;
mod timeline;
mod trial;

use std::cell::Ref;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use balance::measure_levels;
pub(crate) use bots::foresee;
pub use bots::{Bot, Skill};
pub use commands::Command;
pub use lua_tests::run_lua_tests;
pub use playback::{Playback, Verdict};
pub(crate) use reload::Reload;
pub use replay::Replay;
pub use timeline::Timeline;
pub(crate) use timeline::{Entry, Happening, Sample};
pub(crate) use trial::try_out;

use crate::pack::{Files, Problem};
use crate::script::{Category, Game, Host, SavedStates, Scripts};
use crate::sim::{Capsule, Outcome, Phase, TICK_RATE, World};

/// Goes up whenever the same packs and inputs would give another hash.
pub const SIMULATION_VERSION: u32 = 1;

/// A game with nobody to end it is given up after this many ticks on one level: twenty minutes.
pub const LEVEL_TIMEOUT: u64 = 20 * 60 * TICK_RATE as u64;

/// What is chosen before a game starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Empty for the one that suits the loose levels.
    pub mode: String,
    /// Where in the progression to start, from 1.
    pub level: u32,
    pub seed: u64,
    pub settings: BTreeMap<String, String>,
    /// Clearing the first level wins the game.
    pub one_level: bool,
    /// The best score so far, for scripts to show.
    pub best: i64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: "base:campaign".to_owned(),
            level: 1,
            seed: 1,
            settings: BTreeMap::new(),
            one_level: false,
            best: 0,
        }
    }
}

#[derive(Debug)]
pub enum StartError {
    /// A pack or a level is at fault.
    Content(Vec<Problem>),
    /// The options ask for something that the packs do not have.
    Options(String),
}

/// A whole game at one tick. Running on from it gives the same hashes as never having stopped.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    world: World,
    states: SavedStates,
}

impl Snapshot {
    /// Reads one that anybody may have written.
    pub fn from_json(json: &[u8]) -> Result<Self, String> {
        let snapshot: Self = serde_json::from_slice(json).map_err(|error| error.to_string())?;
        snapshot.world.unsound_part().map_or(Ok(snapshot), |part| Err(format!("no game has such {part}")))
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.world.bytes() + self.states.bytes()
    }
}

/// How a game stands. It is the line that `sim` prints.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub seed: u64,
    /// `won`, `lost`, or `timeout` for a game that has not ended.
    pub outcome: String,
    pub ticks: u64,
    pub score: i64,
    pub lives: i64,
    pub levels_cleared: u32,
    pub bricks_left: usize,
    pub balls: usize,
    pub hash: String,
    pub errors: Vec<String>,
}

pub struct Session {
    host: Host,
    options: Options,
    /// Every problem since the start, oldest first.
    problems: Vec<Problem>,
    /// Those from this position on came after the last reload.
    current_from: usize,
    /// The packs that failed to load at the start, and have not been mended.
    left_out: Vec<Problem>,
    caught: Vec<Capsule>,
}

impl Session {
    /// Starts a game. A pack other than `base` that cannot load is left out, and shows among the
    /// session's problems.
    pub fn start(packs: &[Files], options: &Options) -> Result<Self, StartError> {
        Self::load(packs, options)?.begun()
    }

    /// Starts another game under the same rules, which is much quicker than loading them again. It is
    /// the same game as [`Self::start`] gives, unless a script keeps state where it must not.
    pub fn start_another(self, options: &Options) -> Result<Self, StartError> {
        Self::around(self.host.into_scripts(), self.left_out, options)?.begun()
    }

    /// Likewise, with other loose levels.
    pub fn start_another_on(self, levels: Option<Files>, options: &Options) -> Result<Self, StartError> {
        let (mut scripts, mut problems) = (self.host.into_scripts(), self.left_out);
        problems.retain(|problem| !scripts.rules.set_problems.contains(problem));
        scripts.set_loose_levels(levels).map_err(|problem| StartError::Content(vec![problem]))?;
        Self::around(scripts, problems, options)?.begun()
    }

    fn begun(mut self) -> Result<Self, StartError> {
        self.begin();
        if self.options.level > 1 && self.outcome() == Some(Outcome::Won) {
            let Options { mode, level, .. } = &self.options;
            return Err(StartError::Options(format!("`{mode}` has no level {level}")));
        }
        Ok(self)
    }

    /// A game in which no handler has run yet.
    fn load(packs: &[Files], options: &Options) -> Result<Self, StartError> {
        let (scripts, problems) = Scripts::load(packs).map_err(StartError::Content)?;
        Self::around(scripts, problems, options)
    }

    /// Likewise, under packs that a reload brought, which need not have every setting any more.
    fn load_edited(packs: &[Files], options: &Options) -> Result<Self, StartError> {
        let (scripts, problems) = Scripts::load(packs).map_err(StartError::Content)?;
        let settings = scripts.rules.valid_settings(&options.settings);
        let session = Self::around(scripts, problems, &Options { settings, ..options.clone() })?;
        Ok(Self { options: options.clone(), ..session })
    }

    /// `problems` say why packs were left out.
    fn around(scripts: Scripts, problems: Vec<Problem>, options: &Options) -> Result<Self, StartError> {
        let mode = match (options.mode.as_str(), scripts.rules.suited_mode()) {
            // The campaign must not be played in place of levels that could not be read.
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
        let mut host = match Host::new(scripts, &options.mode, &options.settings, options.seed) {
            Ok(host) => host,
            // What is missing is most likely in the pack that failed.
            Err(_) if !problems.is_empty() => return Err(StartError::Content(problems)),
            Err(message) => return Err(StartError::Options(message)),
        };
        host.game_mut().best = options.best;
        let options = Options { mode: host.game().mode_definition().id.to_string(), ..options };
        Ok(Self { host, options, left_out: problems.clone(), problems, current_from: 0, caught: Vec::new() })
    }

    pub fn game(&self) -> Ref<'_, Game> {
        self.host.game()
    }

    pub fn world(&self) -> Ref<'_, World> {
        Ref::map(self.game(), |game| &game.world)
    }

    /// For setting a scene up. A replay does not record what is done through it.
    pub fn edit_world<T>(&mut self, edit: impl FnOnce(&mut World) -> T) -> T {
        edit(&mut self.host.game_mut().world)
    }

    /// Starts a power-up, by any name that a person might give it. A replay does not record this.
    pub fn grant(&mut self, powerup: &str) -> Result<(), String> {
        let id = self.game().rules.resolve_option(Category::PowerUp, powerup)?;
        self.host.game_mut().collect(id, None);
        self.settle();
        Ok(())
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.world().phase { Some(outcome) } else { None }
    }

    /// The problems that no reload has answered yet.
    pub fn problems(&self) -> &[Problem] {
        &self.problems[self.current_from..]
    }

    pub fn snapshot(&self) -> Result<Snapshot, Problem> {
        Ok(Snapshot { world: self.world().lean_copy(), states: self.host.save_states()? })
    }

    /// Goes to a snapshot that was taken under the same rules.
    pub fn restore(&mut self, snapshot: Snapshot) -> Result<(), Problem> {
        let rules = self.game().rules.clone();
        self.host.restore_states(&snapshot.states, &rules)?;
        self.host.game_mut().world = snapshot.world;
        self.forget_last_tick();
        Ok(())
    }

    /// Of the whole game, the scripts' state included.
    pub fn hash(&self) -> u64 {
        let state = (&*self.world(), self.host.save_states().unwrap_or_default());
        // Writing plain data into a `Vec` cannot fail.
        xxhash_rust::xxh3::xxh3_64(&postcard::to_stdvec(&state).unwrap_or_default())
    }

    pub fn report(&self) -> Report {
        let world = self.world();
        let outcome = match self.outcome() {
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
