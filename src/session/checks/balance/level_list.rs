//! Lists the levels that a version of the packs has, and plays them.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::attempt::BotPlayer;
use super::maps::{GameMaps, Maps};
use super::outliers::outliers;
use super::powerups::{Experiment, Findings, PowerUpNames, effects, merge_findings};
use super::workers::{Setup, Worker, WorkerPool, check_handlers};
use super::{LevelFigures, LevelReport, Study};
use crate::pack::DEFAULT_LANGUAGE;
use crate::rules::Rules;
use crate::session::{Options, StartError};
use crate::sim::Name;

/// A level's number and name.
#[derive(Clone)]
pub(super) struct LevelEntry {
    pub level: u32,
    /// Identifies the same level in another version of the packs.
    pub key: String,
    pub name: String,
}

pub(super) struct LevelList {
    /// Every level that the mode lists. If a script chooses the levels instead, those that the study asks for.
    pub entries: Vec<LevelEntry>,
    pub powerup_names: PowerUpNames,
}

impl LevelList {
    /// Finds the mode's levels and power-ups, by starting a game on level `first`.
    pub fn find(setup: Setup, study: &Study, first: u32) -> Result<Self, StartError> {
        let mut worker = Worker::new(setup, true);
        let session = worker.start(&study.options_for(first, 0))?;
        let rules = session.game().rules.clone();
        let listed = session.game().progression();
        let english = |text: &str| rules.translations.localise(text, DEFAULT_LANGUAGE);
        let powerups = rules.definitions.iter().filter_map(|definition| {
            Some((definition.id.clone(), (english(&definition.name), rules.powerup(&definition.id)?.bad)))
        });
        let mut entries = Vec::new();
        for (level, id) in (1..).zip(listed.iter().flatten()) {
            entries.push(LevelEntry {
                level,
                key: key(&rules, id),
                name: english(&rules.levels[id].plan.name),
            });
        }
        for level in study.levels.clone().take_while(|_| listed.is_none()) {
            let Some(session) = worker.start_if_level_exists(&study.options_for(level, 0))? else { break };
            if BotPlayer::at_level(session, study.skill, setup.players.bots).is_none() {
                break;
            }
            // A script may choose another level on another seed, so only the number is sure to match.
            entries.push(LevelEntry {
                level,
                key: level.to_string(),
                name: english(&session.world().plan.name),
            });
        }
        // A mode may list a level twice, so each key also says which occurrence it is.
        let mut seen = BTreeMap::new();
        for entry in &mut entries {
            let occurrence =
                seen.entry(entry.key.clone()).and_modify(|occurrence| *occurrence += 1).or_insert(1);
            entry.key = format!("{} {occurrence}", entry.key);
        }
        Ok(Self { entries, powerup_names: powerups.collect() })
    }

    /// Every game is a job of its own, so that one level keeps all the cores busy too.
    pub fn play(
        &self,
        pool: &WorkerPool,
        stage: &'static str,
        study: &Study,
        entries: &[&LevelEntry],
    ) -> Result<Vec<LevelReport>, StartError> {
        let starts = pool.run("reading levels", entries.len(), |worker, job| {
            let session = worker.start(&study.options_for(entries[job].level, 0))?;
            BotPlayer::at_level(session, study.skill, pool.bot_options());
            let world = session.world();
            Ok((world.plan.id.clone(), Mutex::new(Maps::of(&world))))
        })?;
        let games_per_level = study.games.max(1) as usize;
        let played = pool.run(stage, entries.len() * games_per_level, |worker, job| {
            let options = study.options_for(entries[job / games_per_level].level, job % games_per_level);
            let Some(session) = worker.start_if_level_exists(&options)? else { return Ok(None) };
            let Some(player) = BotPlayer::at_level(session, study.skill, pool.bot_options()) else {
                return Ok(None);
            };
            let mut game_maps = GameMaps::new(&session.world());
            let mut experiment = Experiment::new(session, study.trials);
            let game = player.play(session, |session, player| {
                game_maps.watch(&session.game());
                experiment.watch(session, player);
            });
            check_handlers(session, "")?;
            starts[job / games_per_level].1.lock().unwrap_or_else(PoisonError::into_inner).add(&game_maps);
            Ok(Some((game, experiment.play_forks(session, game)?)))
        })?;
        let reports = entries.iter().zip(starts).zip(played.chunks(games_per_level)).map(
            |((&entry, (id, maps)), played)| {
                let games: Vec<_> = played.iter().flatten().map(|(game, _)| *game).collect();
                let mut findings = Findings::new();
                for (_, more) in played.iter().flatten() {
                    merge_findings(&mut findings, more);
                }
                LevelReport {
                    figures: LevelFigures::of(entry.level, id, entry.name.clone(), &games),
                    flags: Vec::new(),
                    powerups: effects(&findings, &self.powerup_names),
                    outliers: outliers(&games),
                    against: None,
                    maps: maps.into_inner().unwrap_or_else(PoisonError::into_inner),
                    key: entry.key.clone(),
                    games,
                    findings,
                }
            },
        );
        Ok(reports.collect())
    }
}

/// A level's id, for matching it across versions. Two versions of a single loose file have different file
/// names, so for such a file it is only the level's number within it.
fn key(rules: &Rules, id: &Name) -> String {
    let is_lone_file = rules.packs.iter().any(|pack| pack.files.loose && pack.files.contents.len() == 1);
    let place_in_file = || id.rsplit_once('/').map_or("1", |(_, number)| number);
    let key = if is_lone_file { place_in_file() } else { id };
    key.to_owned()
}

impl Study {
    /// The options for one of the games on a level. `game` counts from 0.
    pub(super) fn options_for(&self, level: u32, game: usize) -> Options {
        let seed = self.options.seed.wrapping_add(game as u64);
        Options { level, seed, one_level: true, ..self.options.clone() }
    }
}
