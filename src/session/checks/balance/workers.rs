//! Plays many games in parallel, with one worker for each core.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use crate::pack::{Files, Problem};
use crate::script::Variables;
use crate::session::{BotOptions, Options, ProfileFile, Session, StartError};
use crate::system::background;

/// Receives progress reports, from any thread.
pub trait Progress: Sync {
    fn begin(&self, _stage: &'static str, _games: usize) {}
    fn game_played(&self) {}
}

/// Ignores all progress.
impl Progress for () {}

/// What all the games of a study share, besides their options.
#[derive(Clone, Copy)]
pub(super) struct Setup<'a> {
    pub packs: &'a [Files],
    pub players: Players,
    /// Every game starts from these profiles, and none stores anything.
    pub profiles: &'a ProfileFile,
}

/// How many bots play each game, and how.
#[derive(Clone, Copy, Default)]
pub(crate) struct Players {
    /// `None` means the fewest that the mode takes.
    pub seats: Option<usize>,
    pub bots: BotOptions,
}

/// Plays one thread's games. It can keep its rules from one game to the next, since loading them can take
/// longer than a game.
pub(super) struct Worker<'a> {
    setup: Setup<'a>,
    keeps_rules: bool,
    session: Option<Session>,
    /// The scripts' variables as they were just after loading.
    variables: Variables,
}

impl<'a> Worker<'a> {
    pub fn new(setup: Setup<'a>, keeps_rules: bool) -> Self {
        Self { setup, keeps_rules, session: None, variables: Variables::default() }
    }

    pub fn start(&mut self, options: &Options) -> Result<&mut Session, StartError> {
        let session = match self.session.take().filter(|_| self.keeps_rules) {
            Some(last) => {
                let profiles = last.profiles.clone();
                last.start_another_with_profiles(options, self.setup.players.seats, profiles)?
            }
            None => {
                let session = Session::load(self.setup.packs, options, self.setup.players.seats)?;
                if self.keeps_rules {
                    self.variables = session.host.variables();
                }
                let mut problems = Vec::new();
                let profiles = self.setup.profiles.clone().load(&session, &mut problems);
                if !problems.is_empty() {
                    return Err(StartError::Content(problems));
                }
                session.with_profiles(profiles.into())?.start_first_level()?
            }
        };
        match session.problems() {
            [] => Ok(self.session.insert(session)),
            problems => Err(StartError::Content(problems.to_vec())),
        }
    }

    /// Starts a game, or returns `None` if the mode ends before that level.
    pub fn start_if_level_exists(&mut self, options: &Options) -> Result<Option<&mut Session>, StartError> {
        match self.start(options) {
            Err(StartError::Options(_)) => Ok(None),
            started => started.map(Some),
        }
    }

    /// Whether a script has kept state outside `ctx.state`, where it would reach the next game.
    fn has_leaked(&self) -> bool {
        let changed = |session: &Session| !session.host.changed_variables(&self.variables).is_empty();
        self.keeps_rules && self.session.as_ref().is_some_and(changed)
    }
}

/// Shares jobs among the workers.
pub(super) struct WorkerPool<'a> {
    setup: Setup<'a>,
    progress: &'a dyn Progress,
    keeps_rules: bool,
    leaked: AtomicBool,
}

impl<'a> WorkerPool<'a> {
    /// Runs `work` with a new pool. If a script turns out to carry state from game to game, the work is done
    /// again with the rules loaded afresh for each. Otherwise a result would depend on which thread had
    /// played what.
    pub fn with<T>(setup: Setup<'a>, progress: &'a dyn Progress, work: impl Fn(&Self) -> T) -> T {
        let pool = |keeps_rules| Self { setup, progress, keeps_rules, leaked: AtomicBool::new(false) };
        let reusing_rules = pool(true);
        let result = work(&reusing_rules);
        if reusing_rules.leaked.into_inner() { work(&pool(false)) } else { result }
    }

    pub fn bot_options(&self) -> BotOptions {
        self.setup.players.bots
    }

    /// Runs jobs 0 to `count - 1`. Returns their results in order, or else the error of the first that fails.
    pub fn run<T: Send>(
        &self,
        stage: &'static str,
        count: usize,
        job: impl Fn(&mut Worker, usize) -> Result<T, StartError> + Sync,
    ) -> Result<Vec<T>, StartError> {
        if count > 0 {
            self.progress.begin(stage, count);
        }
        let next = AtomicUsize::new(0);
        let by_worker = background::on_every_worker(|| {
            let mut worker = Worker::new(self.setup, self.keeps_rules);
            let mut results = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= count {
                    break;
                }
                let result = job(&mut worker, index);
                if result.is_err() {
                    // Every earlier job has been taken, so the first failure is among the results.
                    next.store(count, Relaxed);
                }
                results.push((index, result));
                self.progress.game_played();
            }
            self.leaked.fetch_or(worker.has_leaked(), Relaxed);
            results
        });
        let mut results: Vec<_> = by_worker.into_iter().flatten().collect();
        results.sort_by_key(|(index, _)| *index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// Returns an error if a Lua handler has failed in this game. Its message names the level and the seed, and
/// ends with `context`.
pub(super) fn check_handlers(session: &Session, context: &str) -> Result<(), StartError> {
    let Options { level, seed, .. } = session.options();
    let with_context = |problem: &Problem| {
        let message = format!("{}; on level {level} with seed {seed}{context}", problem.message);
        // Other threads may have met the same problem in other games.
        let own = session.errors().iter().find(|error| error.problem == *problem);
        Problem { message, ..problem.clone() }.with_context(own.map(|error| error.context.clone()))
    };
    match session.problems() {
        [] => Ok(()),
        problems => Err(StartError::Content(problems.iter().map(with_context).collect())),
    }
}
