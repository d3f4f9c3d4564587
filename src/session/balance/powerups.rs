//! What a power-up does to a game, found by experiment.
//!
//! Comparing the games that caught one with those that did not would only show that long games catch more.
//! Instead a game is copied just before a capsule lands, and the copy is played on with the other outcome.

use std::collections::BTreeMap;

use serde::Serialize;

use super::crew::check;
use super::game::{Attempt, Changes, Metric, Pair, Player, changes};
use super::statistics::{mark_real, quantile, sorted};
use crate::session::{Session, Snapshot, StartError};
use crate::sim::{EventKind, Id, Name, Rng, Subject};

pub const POWERUP_METRICS: [Metric; 4] =
    [Metric::Seconds, Metric::ClearRate, Metric::LivesLeft, Metric::Score];

/// How long before a capsule reaches the paddle's height the game is copied.
const LEAD_SECONDS: f32 = 0.05;
/// For a power-up of middling weight. Passing some capsules over spreads the trials through the level.
const CHANCE_OF_A_TRIAL: f64 = 0.5;

#[derive(Clone, Debug, Serialize)]
pub struct PowerUpEffect {
    pub id: Name,
    pub name: String,
    /// As its pack declares it.
    pub bad: bool,
    /// How many the bot caught in all its games.
    pub caught: usize,
    pub trials: usize,
    /// `before` is without it and `after` is with it.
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

struct Fork {
    capsule: Id,
    powerup: Name,
    snapshot: Snapshot,
    player: Player,
    /// Whether the game itself went on to catch it, once that is known.
    caught: Option<bool>,
}

/// Chooses capsules as a game goes, so that nothing that happens later can bear on the choice.
pub(super) struct Experiment {
    most_trials: usize,
    /// The median of the mode's random drops.
    usual_weight: Option<f64>,
    rng: Rng,
    passed_over: Vec<Id>,
    forks: Vec<Fork>,
    findings: Findings,
}

impl Experiment {
    pub fn new(session: &Session, most_trials: usize) -> Self {
        let rng = Rng::new(session.options().seed, &format!("trials {}", session.options().level));
        let game = session.game();
        let dropped = game.rules.definitions.iter().filter(|definition| game.has(&definition.id));
        let weights = dropped.filter_map(|definition| Some(game.rules.powerup(&definition.id)?.weight));
        let usual_weight = quantile(&sorted(weights.filter(|&weight| weight > 0.0)), 0.5);
        Self {
            most_trials,
            usual_weight,
            rng,
            passed_over: Vec::new(),
            forks: Vec::new(),
            findings: Findings::new(),
        }
    }

    pub fn watch(&mut self, session: &Session, player: &Player) {
        let game = session.game();
        let catches = || {
            game.events.iter().filter_map(|event| match &event.subject {
                Subject::PowerUp { id, caught: true, .. } if event.kind == EventKind::Collected => Some(id),
                _ => None,
            })
        };
        catches().for_each(|id| self.findings.entry(id.clone()).or_default().caught += 1);
        let is_falling = |id: Id| game.world.capsules.binary_search_by_key(&id, |capsule| capsule.id).is_ok();
        for fork in self.forks.iter_mut().filter(|fork| fork.caught.is_none() && !is_falling(fork.capsule)) {
            fork.caught = Some(catches().any(|id| *id == fork.powerup));
        }

        self.passed_over.retain(|&id| is_falling(id));
        for capsule in &game.world.capsules {
            if self.forks.len() == self.most_trials {
                return;
            }
            let reach = capsule.position.y + capsule.size.y / 2.0 + capsule.fall_speed * LEAD_SECONDS;
            // One trial of a kind in a game keeps its trials independent.
            let is_tried = self.forks.iter().any(|fork| fork.powerup == capsule.powerup);
            if reach < game.world.paddle.top() || is_tried || self.passed_over.contains(&capsule.id) {
                continue;
            }
            // The common ones must not use up the trials that the rare ones need.
            let weight = game
                .rules
                .powerup(&capsule.powerup)
                .map(|powerup| powerup.weight)
                .filter(|&weight| weight > 0.0);
            let rarity = self.usual_weight.zip(weight).map_or(1.0, |(usual, own)| usual / own);
            match (self.rng.unit() < CHANCE_OF_A_TRIAL * rarity).then(|| session.snapshot()) {
                Some(Ok(snapshot)) => self.forks.push(Fork {
                    capsule: capsule.id,
                    powerup: capsule.powerup.clone(),
                    snapshot,
                    player: player.clone(),
                    caught: None,
                }),
                _ => self.passed_over.push(capsule.id),
            }
        }
    }

    /// Plays each copy on: without its capsule if `played` caught it, and otherwise with it put on the paddle.
    pub fn conclude(mut self, session: &mut Session, played: Attempt) -> Result<Findings, StartError> {
        for Fork { capsule, powerup, snapshot, player, caught } in self.forks {
            let caught = caught.unwrap_or(false);
            session.restore(snapshot).map_err(|problem| StartError::Content(vec![problem]))?;
            session.edit_world(|world| {
                world.capsules.retain(|other| other.id != capsule || !caught);
                let chosen = world.capsules.iter_mut().filter(|other| other.id == capsule);
                chosen.for_each(|capsule| capsule.position = world.paddle.center);
            });
            let copy = player.play(session, |_, _| {});
            check(session, &format!(", had `{powerup}` been {}", if caught { "missed" } else { "caught" }))?;
            let pair = if caught { (copy, played) } else { (played, copy) };
            self.findings.entry(powerup).or_default().trials.push(pair);
        }
        Ok(self.findings)
    }
}

pub(super) fn pool(all: &mut Findings, more: &Findings) {
    for (id, evidence) in more {
        let pooled = all.entry(id.clone()).or_default();
        pooled.caught += evidence.caught;
        pooled.trials.extend(&evidence.trials);
    }
}

/// Each power-up's name, and whether it is bad.
pub(super) type Catalogue = BTreeMap<Name, (String, bool)>;

/// In order of the time that they save.
pub(super) fn effects(findings: &Findings, catalogue: &Catalogue) -> Vec<PowerUpEffect> {
    let effect = |(id, evidence): (&Name, &Evidence)| {
        let (name, bad) = catalogue.get(id)?.clone();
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
