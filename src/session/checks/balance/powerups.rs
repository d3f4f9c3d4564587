//! What a power-up does to a game, found by experiment.
//!
//! Comparing the games that caught one with those that did not would only show that long games catch more.
//! Instead a game is copied just before a capsule lands, and the copy is played on with the other outcome.

use std::collections::BTreeMap;

use serde::Serialize;

use super::attempt::{Attempt, BotPlayer, Changes, Metric, Pair, changes};
use super::statistics::{mark_real, quantile, sorted};
use super::workers::check_handlers;
use crate::session::bots::PaddleFrame;
use crate::session::{Session, Snapshot, StartError};
use crate::sim::{Capsule, EventKind, Id, Name, Rng, Subject};

pub const POWERUP_METRICS: [Metric; 4] =
    [Metric::Seconds, Metric::ClearRate, Metric::LivesLeft, Metric::Score];

/// How long before a capsule reaches the paddle's height the game is copied.
const LEAD_SECONDS: f32 = 0.05;
/// The chance that a capsule is chosen for a trial, if its power-up has the median weight. Skipping some
/// capsules spreads the trials through the level.
const CHANCE_OF_A_TRIAL: f64 = 0.5;

#[derive(Clone, Debug, Serialize)]
pub struct PowerUpEffect {
    pub id: Name,
    pub name: String,
    /// Whether its pack declares it to be harmful.
    pub bad: bool,
    /// How many the bot caught in all its games.
    pub caught: usize,
    pub trials: usize,
    /// How catching the power-up changes each metric. `before` is the game without it, and `after` the game with it.
    #[serde(flatten)]
    pub changes: Changes,
}

/// What some games showed of one power-up.
#[derive(Clone, Default)]
pub(super) struct Evidence {
    caught: usize,
    trials: Vec<Pair>,
}

pub(super) type Findings = BTreeMap<Name, Evidence>;

/// A copy of a game from just before a capsule lands.
struct Fork {
    capsule: Id,
    powerup: Name,
    snapshot: Snapshot,
    player: BotPlayer,
    /// Whether the game itself went on to catch it, once that is known.
    caught: Option<bool>,
}

/// Chooses capsules as a game goes, so that nothing that happens later can affect the choice.
pub(super) struct Experiment {
    max_trials: usize,
    /// The median weight of the power-ups that the mode drops at random.
    median_weight: Option<f64>,
    rng: Rng,
    /// The falling capsules that were not chosen.
    skipped: Vec<Id>,
    forks: Vec<Fork>,
    findings: Findings,
}

impl Experiment {
    pub fn new(session: &Session, max_trials: usize) -> Self {
        let rng = Rng::new(session.options().seed, &format!("trials {}", session.options().level));
        let game = session.game();
        let dropped = game.rules.definitions.iter().filter(|definition| game.has(&definition.id));
        let weights = dropped.filter_map(|definition| Some(game.rules.powerup(&definition.id)?.weight));
        let median_weight = quantile(&sorted(weights.filter(|&weight| weight > 0.0)), 0.5);
        Self {
            max_trials,
            median_weight,
            rng,
            skipped: Vec::new(),
            forks: Vec::new(),
            findings: Findings::new(),
        }
    }

    pub fn watch(&mut self, session: &Session, player: &BotPlayer) {
        let game = session.game();
        let catches = || {
            game.events.iter().filter_map(|event| match &event.subject {
                Subject::PowerUp { id, caught: true, .. } if event.kind == EventKind::Collected => Some(id),
                _ => None,
            })
        };
        for id in catches() {
            self.findings.entry(id.clone()).or_default().caught += 1;
        }
        let is_falling = |id: Id| game.world.capsules.binary_search_by_key(&id, |capsule| capsule.id).is_ok();
        for fork in self.forks.iter_mut().filter(|fork| fork.caught.is_none() && !is_falling(fork.capsule)) {
            fork.caught = Some(catches().any(|id| *id == fork.powerup));
        }

        self.skipped.retain(|&id| is_falling(id));
        for capsule in &game.world.capsules {
            if self.forks.len() == self.max_trials {
                return;
            }
            let frame = PaddleFrame::new(
                game.world.nearest_paddle(capsule.seat, capsule.position),
                game.world.field(),
            );
            let (at, size) = (frame.point(capsule.position), frame.size(capsule.position, capsule.size));
            let reach = at.y + size.y / 2.0 + capsule.fall_speed * LEAD_SECONDS;
            // A power-up gets at most one trial in a game, so that its trials are independent.
            let is_tried = self.forks.iter().any(|fork| fork.powerup == capsule.powerup);
            if reach < frame.top() || is_tried || self.skipped.contains(&capsule.id) {
                continue;
            }
            // Rare power-ups are chosen more often, so that common ones do not use up the trials.
            let weight = game
                .rules
                .powerup(&capsule.powerup)
                .map(|powerup| powerup.weight)
                .filter(|&weight| weight > 0.0);
            let rarity = self.median_weight.zip(weight).map_or(1.0, |(median, own)| median / own);
            match (self.rng.unit() < CHANCE_OF_A_TRIAL * rarity).then(|| session.snapshot()) {
                Some(Ok(snapshot)) => self.forks.push(Fork {
                    capsule: capsule.id,
                    powerup: capsule.powerup.clone(),
                    snapshot,
                    player: player.clone(),
                    caught: None,
                }),
                _ => self.skipped.push(capsule.id),
            }
        }
    }

    /// Plays each fork to its end with the opposite outcome. The capsule is removed if the game `played`
    /// caught it, and otherwise it is put on the paddle that it was falling towards.
    pub fn play_forks(mut self, session: &mut Session, played: Attempt) -> Result<Findings, StartError> {
        for Fork { capsule, powerup, snapshot, player, caught } in self.forks {
            let caught = caught.unwrap_or(false);
            session.restore(snapshot).map_err(|problem| StartError::Content(vec![problem]))?;
            session.edit_world(|world| {
                world.capsules.retain(|other| other.id != capsule || !caught);
                if let Some(chosen) = world.capsules.iter().position(|other| other.id == capsule) {
                    let Capsule { seat, position, .. } = world.capsules[chosen];
                    world.capsules[chosen].position = world.nearest_paddle(seat, position).center;
                }
            });
            let copy = player.play(session, |_, _| {});
            check_handlers(
                session,
                &format!(", had `{powerup}` been {}", if caught { "missed" } else { "caught" }),
            )?;
            let pair = if caught { (copy, played) } else { (played, copy) };
            self.findings.entry(powerup).or_default().trials.push(pair);
        }
        Ok(self.findings)
    }
}

pub(super) fn merge_findings(all: &mut Findings, more: &Findings) {
    for (id, evidence) in more {
        let pooled = all.entry(id.clone()).or_default();
        pooled.caught += evidence.caught;
        pooled.trials.extend(&evidence.trials);
    }
}

/// Each power-up's name, and whether it is bad.
pub(super) type PowerUpNames = BTreeMap<Name, (String, bool)>;

/// Each power-up's effect, with the one that saves the most time first.
pub(super) fn effects(findings: &Findings, powerup_names: &PowerUpNames) -> Vec<PowerUpEffect> {
    let effect = |(id, evidence): (&Name, &Evidence)| {
        let (name, bad) = powerup_names.get(id)?.clone();
        let (caught, trials) = (evidence.caught, evidence.trials.len());
        let changes = changes(&POWERUP_METRICS, &evidence.trials);
        Some(PowerUpEffect { id: id.clone(), name, bad, caught, trials, changes })
    };
    let mut effects: Vec<_> = findings.iter().filter_map(effect).collect();
    let seconds =
        |effect: &PowerUpEffect| effect.changes.get(&Metric::Seconds).map_or(f64::MAX, |time| time.change);
    effects.sort_by(|a, b| seconds(a).total_cmp(&seconds(b)));
    mark_real(effects.iter_mut().flat_map(|effect| effect.changes.values_mut()));
    effects
}
