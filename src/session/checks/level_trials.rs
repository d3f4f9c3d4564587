//! Plays the start of each level whose `data` no declaration describes, to see whether the scripts accept it.

use crate::pack::{Files, LevelFile, Problem};
use crate::rules::{Rules, bare, pack_of};
use crate::session::{Bots, Command, Options, Session, Skill};
use crate::sim::{Name, TICK_RATE};

const MAX_LEVELS: usize = 100;
const TICKS: u64 = 15 * TICK_RATE as u64;

/// Returns a warning for each of the pack's levels on which a script fails in a way that is not `known` already.
/// Loose levels are played in `loose_mode`.
pub fn play_levels(
    packs: &[Files],
    rules: &Rules,
    id: &str,
    loose_mode: Option<&Name>,
    known: &[Problem],
) -> Vec<Problem> {
    let is_declared = |key: &String| rules.level_keys.iter().any(|(declared, _)| bare(declared) == key);
    let levels = rules.levels_of(id).into_iter().filter(|level| !level.plan.data.keys().all(is_declared));
    let mut warnings = Vec::new();
    let mut last: Option<Session> = None;
    for level in levels.take(MAX_LEVELS) {
        let Some((mode, place)) = find_mode(rules, level, loose_mode) else { continue };
        let options = Options {
            mode: mode.to_string(),
            level: place.unwrap_or(1),
            one_level: true,
            ..Options::default().with_unlocked(true)
        };
        let started =
            last.take().map_or_else(|| Session::start(packs, &options), |last| last.start_another(&options));
        // A mode that cannot start is reported by the trial of that mode.
        let Ok(session) = started.map(|session| last.insert(session)) else { continue };
        if let (None, Some(id)) = (place, &level.plan.id)
            && (!session.problems().is_empty() || session.obey(&Command::Play(id.clone())).is_err())
        {
            continue;
        }
        let mut bots = Bots::new(Skill::Expert, 1);
        for _ in 0..TICKS {
            let inputs = bots.inputs(session);
            session.step_seats(&inputs);
        }
        for problem in session.problems().iter().filter(|problem| !known.contains(problem)) {
            let is_quoted = |key: &&String| is_named_in(problem, key);
            // A declared key is checked against its declaration, which gives the clearer warning.
            if level.plan.data.keys().find(is_quoted).is_some_and(is_declared) {
                continue;
            }
            let keys: Vec<_> = ["data"]
                .into_iter()
                .chain(level.plan.data.keys().find(is_quoted).map(String::as_str))
                .collect();
            let message = format!("in `{mode}`, a script fails on this level: {problem}");
            warnings.push(level.problem_in(&keys, &message).warning().with_context(problem.context()));
        }
    }
    warnings
}

fn is_named_in(problem: &Problem, key: &str) -> bool {
    problem.message.contains(&format!("`{key}`"))
        || problem.excerpt.as_ref().is_some_and(|line| line.contains(&format!("data.{key}")))
}

/// A mode that plays a level, and the level's place in it. There is no place if a script chooses the levels.
fn find_mode<'a>(
    rules: &'a Rules,
    level: &LevelFile,
    loose_mode: Option<&Name>,
) -> Option<(&'a Name, Option<u32>)> {
    let id = level.plan.id.as_ref()?;
    let modes =
        || rules.modes().map(|mode| &mode.id).filter(|mode| loose_mode.is_none_or(|only| only == *mode));
    let listing = modes().find_map(|mode| {
        let position = rules.progression(mode)?.iter().position(|listed| listed == id)?;
        Some((mode, Some(position as u32 + 1)))
    });
    let may_choose_it = |mode: &&Name| pack_of(mode) == pack_of(id) && rules.progression(mode).is_none();
    listing.or_else(|| Some((modes().find(may_choose_it)?, None)))
}
