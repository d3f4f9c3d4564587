//! Shares games among the cores.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use crate::pack::{Files, Problem};
use crate::script::Variables;
use crate::session::{Options, Session, StartError};

/// Told how the work is going, from any thread.
pub trait Progress: Sync {
    fn begin(&self, _stage: &'static str, _games: usize) {}
    fn game_played(&self) {}
}

/// For when nobody is watching.
impl Progress for () {}

/// One thread's games. It keeps its rules, since loading them can take longer than a game.
pub(super) struct Seat<'a> {
    packs: &'a [Files],
    keeps_rules: bool,
    session: Option<Session>,
    /// As loading left them.
    variables: Variables,
}

impl<'a> Seat<'a> {
    pub fn new(packs: &'a [Files], keeps_rules: bool) -> Self {
        Self { packs, keeps_rules, session: None, variables: Variables::default() }
    }

    pub fn start(&mut self, options: &Options) -> Result<&mut Session, StartError> {
        let session = match self.session.take().filter(|_| self.keeps_rules) {
            Some(last) => last.start_another(options)?,
            None => {
                let session = Session::load(self.packs, options)?;
                if self.keeps_rules {
                    self.variables = session.host.variables();
                }
                session.begun()?
            }
        };
        match session.problems() {
            [] => Ok(self.session.insert(session)),
            problems => Err(StartError::Content(problems.to_vec())),
        }
    }

    /// `None` if the mode ends before that level.
    pub fn start_if_there(&mut self, options: &Options) -> Result<Option<&mut Session>, StartError> {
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

pub(super) struct Crew<'a> {
    packs: &'a [Files],
    progress: &'a dyn Progress,
    keeps_rules: bool,
    leaked: AtomicBool,
}

impl<'a> Crew<'a> {
    /// If a script turns out to carry state from game to game, the work is done over with the rules loaded
    /// afresh for each. Otherwise a result would depend on which thread had played what.
    pub fn hire<T>(packs: &'a [Files], progress: &'a dyn Progress, work: impl Fn(&Self) -> T) -> T {
        let crew = |keeps_rules| Self { packs, progress, keeps_rules, leaked: AtomicBool::new(false) };
        let quick = crew(true);
        let result = work(&quick);
        if quick.leaked.into_inner() { work(&crew(false)) } else { result }
    }

    /// The results of jobs 0 to `count - 1` in order, or else the error of the first that fails.
    pub fn run<T: Send>(
        &self,
        stage: &'static str,
        count: usize,
        job: impl Fn(&mut Seat, usize) -> Result<T, StartError> + Sync,
    ) -> Result<Vec<T>, StartError> {
        if count > 0 {
            self.progress.begin(stage, count);
        }
        let next = AtomicUsize::new(0);
        let shares = rayon::broadcast(|_| {
            let (mut seat, mut results) = (Seat::new(self.packs, self.keeps_rules), Vec::new());
            while let Some(index) = Some(next.fetch_add(1, Relaxed)).filter(|&index| index < count) {
                let result = job(&mut seat, index);
                if result.is_err() {
                    // Every earlier job has been taken, so the first failure is among the results.
                    next.store(count, Relaxed);
                }
                results.push((index, result));
                self.progress.game_played();
            }
            self.leaked.fetch_or(seat.has_leaked(), Relaxed);
            results
        });
        let mut results: Vec<_> = shares.into_iter().flatten().collect();
        results.sort_by_key(|(index, _)| *index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// Fails if a handler has, and says in which game. `how` ends that sentence.
pub(super) fn check(session: &Session, how: &str) -> Result<(), StartError> {
    let Options { level, seed, .. } = session.options();
    let placed = |problem: &Problem| Problem {
        message: format!("{}; on level {level} with seed {seed}{how}", problem.message),
        ..problem.clone()
    };
    match session.problems() {
        [] => Ok(()),
        problems => Err(StartError::Content(problems.iter().map(placed).collect())),
    }
}
