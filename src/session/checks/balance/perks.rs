//! What a perk does to a run, found by experiment. A perk is a power-up that lasts the run and is offered on a card.
//!
//! At each hand the game is copied. One copy takes each perk and another takes none, and all play a few more levels.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Study;
use super::attempt::{Changes, Metric};
use super::powerups::POWERUP_METRICS;
use super::statistics::{Interval, mark_real, rounded, wilson};
use super::workers::{Players, Progress, Setup, WorkerPool, check_handlers};
use crate::pack::{DEFAULT_LANGUAGE, Files};
use crate::rules::Game;
use crate::session::{Bots, LEVEL_TIMEOUT, Options, ProfileFile, Session, StartError};
use crate::sim::{self, Name, Outcome};

/// How many levels each copy plays after its pick.
pub const TRIAL_LEVELS: u32 = 3;
/// A perk is flagged only if it was in this many hands.
const FEWEST_HANDS: usize = 10;
/// A perk is always best if the whole interval of its share of the hands is over this.
const DOMINANT_SHARE: f64 = 0.6;

/// It is also the perk's line of JSON.
#[derive(Serialize)]
pub struct PerkEffect {
    pub id: Name,
    pub name: String,
    pub hands: usize,
    /// The share of those hands in which no other perk did as well.
    pub best_share: f64,
    pub best_share_interval: Interval,
    /// How taking it changes each metric. `before` is the game that took nothing.
    #[serde(flatten)]
    pub changes: Changes,
    pub flag: Option<PerkFlag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PerkFlag {
    /// It never did better than taking nothing.
    Useless,
    AlwaysBest,
}

/// How one copy of a game stood after its levels.
#[derive(Clone, Copy)]
struct Standing {
    has_survived: bool,
    lives: i64,
    ticks: u64,
    score: i64,
}

impl Standing {
    fn value(&self, metric: Metric) -> Option<f64> {
        match metric {
            Metric::ClearRate => Some(self.has_survived.into()),
            Metric::Seconds => self.has_survived.then(|| sim::seconds(self.ticks)),
            Metric::LivesLeft => Some(self.lives as f64),
            Metric::Score => Some(self.score as f64),
            Metric::LivesLost | Metric::LastBricksSeconds => None,
        }
    }

    /// Surviving counts most, then lives, then time, then points. Of two games that were lost, the quicker is no better.
    fn compare(&self, other: &Self) -> Ordering {
        let merit = |it: &Self| {
            (
                it.has_survived,
                it.lives,
                std::cmp::Reverse(if it.has_survived { it.ticks } else { 0 }),
                it.score,
            )
        };
        merit(self).cmp(&merit(other))
    }
}

/// One perk of one hand.
struct Trial {
    perk: Name,
    name: String,
    without: Standing,
    with: Standing,
    was_best: bool,
}

/// Plays the study's games as whole runs, up to its last level. The perk that was best most often comes first.
pub fn measure_perks(
    packs: &[Files],
    study: &Study,
    players: Players,
    profiles: &ProfileFile,
    progress: &dyn Progress,
) -> Result<Vec<PerkEffect>, StartError> {
    let runs = WorkerPool::with(Setup { packs, players, profiles }, progress, |pool| {
        pool.run("trying perks", study.games as usize, |worker, game| {
            let options = Options { one_level: false, ..study.options_for(*study.levels.start(), game) };
            let bots = Bots::new(study.skill, options.seed).with_options(players.bots);
            play_run(worker.start(&options)?, bots, *study.levels.end())
        })
    })?;
    let mut by_perk: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for trial in runs.iter().flatten() {
        by_perk.entry(&trial.perk).or_default().push(trial);
    }
    let mut effects: Vec<_> = by_perk.values().map(|trials| effect_of(trials)).collect();
    effects.sort_by(|a, b| b.best_share.total_cmp(&a.best_share));
    mark_real(effects.iter_mut().flat_map(|effect| effect.changes.values_mut()));
    Ok(effects)
}

fn goes_on(session: &Session, bots: &Bots) -> bool {
    let world = session.world();
    session.settled_outcome().is_none()
        && world.tick < world.level_started + LEVEL_TIMEOUT
        && world.screens.choice_ticks < LEVEL_TIMEOUT
        && !bots.have_given_up(session)
        && session.problems().is_empty()
}

fn play_run(session: &mut Session, mut bots: Bots, last_level: u32) -> Result<Vec<Trial>, StartError> {
    // A hand that is dealt again, or bought from, is tried only as it first stood.
    let (mut trials, mut tried_at) = (Vec::new(), None);
    while goes_on(session, &bots) && session.world().level <= last_level {
        let now = Some(session.world().ticks_played());
        let hand = perks_on_offer(&session.game());
        if hand.len() > 1 && tried_at != now {
            tried_at = now;
            trials.extend(try_hand(session, &bots, &hand)?);
        }
        let inputs = bots.inputs(session);
        session.step_seats(&inputs);
    }
    check_handlers(session, "").map(|()| trials)
}

/// The perks of which the player can pick one, each with its place in the offer.
fn perks_on_offer(game: &Game) -> Vec<(usize, Name)> {
    let Some(offer) = game.world.offers.front() else { return Vec::new() };
    let perk_at = |place: usize| {
        let id = offer.cards[place].powerup.as_ref()?;
        (offer.closes(place) && game.rules.powerup(id)?.lasts_the_run()).then(|| (place, id.clone()))
    };
    offer.choices().filter_map(perk_at).collect()
}

/// Leaves the session as it found it.
fn try_hand(session: &mut Session, bots: &Bots, hand: &[(usize, Name)]) -> Result<Vec<Trial>, StartError> {
    let failed = |problem| StartError::Content(vec![problem]);
    let snapshot = session.snapshot().map_err(failed)?;
    let mut play_copy = |place: usize, perk: Option<&Name>| {
        session.edit_world(|world| world.offers[0].cards[place].powerup = perk.cloned());
        let standing = play_after_pick(session, bots.clone(), place);
        check_handlers(
            session,
            &format!(", had {} been picked", perk.map_or("no perk".to_owned(), |id| format!("`{id}`"))),
        )?;
        session.restore(snapshot.clone()).map_err(failed).map(|()| standing)
    };
    let without = play_copy(hand[0].0, None)?;
    let standings: Vec<_> =
        hand.iter().map(|(place, perk)| play_copy(*place, Some(perk))).collect::<Result<_, _>>()?;

    let rules = session.game().rules.clone();
    let trial = |((_, perk), with): (&(usize, Name), &Standing)| Trial {
        perk: perk.clone(),
        name: rules.translations.localise(&rules.definitions[rules.positions[perk]].name, DEFAULT_LANGUAGE),
        without,
        with: *with,
        was_best: standings.iter().filter(|other| other.compare(with).is_ge()).count() == 1,
    };
    Ok(hand.iter().zip(&standings).map(trial).collect())
}

fn play_after_pick(session: &mut Session, mut bots: Bots, place: usize) -> Standing {
    let (seat, cleared) = (session.world().offers[0].seat, session.world().levels_cleared);
    let mut pick = Some(place as u8);
    while goes_on(session, &bots) && session.world().levels_cleared < cleared + TRIAL_LEVELS {
        let mut inputs = bots.inputs(session);
        inputs[seat].input.card = pick.take().or(inputs[seat].input.card);
        session.step_seats(&inputs);
    }
    let world = session.world();
    Standing {
        has_survived: world.levels_cleared >= cleared + TRIAL_LEVELS
            || session.settled_outcome() == Some(Outcome::Won),
        lives: world.lives_of(seat),
        ticks: world.ticks_played(),
        score: world.total_score(),
    }
}

/// `trials` are all of one perk, and there is at least one.
fn effect_of(trials: &[&Trial]) -> PerkEffect {
    let (hands, best) = (trials.len(), trials.iter().filter(|trial| trial.was_best).count());
    let change = |metric: Metric| {
        let pairs: Vec<_> = trials
            .iter()
            .filter_map(|trial| trial.without.value(metric).zip(trial.with.value(metric)))
            .collect();
        Some((metric, metric.difference(&pairs, metric.step())?))
    };
    let interval = wilson(best, hands);
    let flag = if hands < FEWEST_HANDS {
        None
    } else if trials.iter().all(|trial| trial.with.compare(&trial.without).is_le()) {
        Some(PerkFlag::Useless)
    } else {
        (interval[0] > DOMINANT_SHARE).then_some(PerkFlag::AlwaysBest)
    };
    PerkEffect {
        id: trials[0].perk.clone(),
        name: trials[0].name.clone(),
        hands,
        best_share: rounded(best as f64 / hands as f64),
        best_share_interval: interval.map(rounded),
        changes: POWERUP_METRICS.into_iter().filter_map(change).collect(),
        flag,
    }
}
