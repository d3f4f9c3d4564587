//! Which levels a version of the packs has, and playing them.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::crew::{Crew, Seat, check};
use super::game::Player;
use super::maps::{Maps, Traces};
use super::outliers::outliers;
use super::powerups::{Catalogue, Experiment, Findings, effects, pool};
use super::{LevelFigures, LevelReport, Study};
use crate::pack::{DEFAULT_LANGUAGE, Files};
use crate::script::Rules;
use crate::session::{Options, StartError};
use crate::sim::Name;

/// A level's place, and what it is known by in another version.
#[derive(Clone)]
pub(super) struct Stop {
    pub level: u32,
    pub key: String,
    pub name: String,
}

pub(super) struct Course {
    /// All of a mode's list, or those of the study's levels that a script has.
    pub stops: Vec<Stop>,
    pub catalogue: Catalogue,
}

impl Course {
    pub fn survey(packs: &[Files], study: &Study, first: u32) -> Result<Self, StartError> {
        let mut seat = Seat::new(packs, true);
        let session = seat.start(&study.options_for(first, 0))?;
        let (rules, listed) = (session.game().rules.clone(), session.game().progression());
        let english = |text: &str| rules.translations.localise(text, DEFAULT_LANGUAGE);
        let powerups = rules.definitions.iter().filter_map(|definition| {
            Some((definition.id.clone(), (english(&definition.name), rules.powerup(&definition.id)?.bad)))
        });
        let mut stops = Vec::new();
        for (level, id) in (1..).zip(listed.iter().flatten()) {
            stops.push(Stop { level, key: key(&rules, id), name: english(&rules.levels[id].plan.name) });
        }
        for level in study.levels.clone().take_while(|_| listed.is_none()) {
            let Some(session) = seat.start_if_there(&study.options_for(level, 0))? else { break };
            // A script may choose another level on another seed, so only the number is sure to match.
            stops.push(Stop { level, key: level.to_string(), name: english(&session.world().plan.name) });
        }
        // A mode may list a level twice.
        let mut seen = BTreeMap::new();
        for stop in &mut stops {
            let times = seen.entry(stop.key.clone()).and_modify(|times| *times += 1).or_insert(1);
            stop.key = format!("{} {times}", stop.key);
        }
        Ok(Self { stops, catalogue: powerups.collect() })
    }

    /// Every game is a job of its own, so that one level keeps all the cores busy too.
    pub fn play(
        &self,
        crew: &Crew,
        stage: &'static str,
        study: &Study,
        stops: &[&Stop],
    ) -> Result<Vec<LevelReport>, StartError> {
        let starts = crew.run("reading levels", stops.len(), |seat, job| {
            let world = seat.start(&study.options_for(stops[job].level, 0))?.world();
            Ok((world.plan.id.clone(), Mutex::new(Maps::of(&world))))
        })?;
        let each = study.games.max(1) as usize;
        let played = crew.run(stage, stops.len() * each, |seat, job| {
            let options = study.options_for(stops[job / each].level, job % each);
            let Some(session) = seat.start_if_there(&options)? else { return Ok(None) };
            let (mut traces, mut experiment) =
                (Traces::new(&session.world()), Experiment::new(session, study.trials));
            let game = Player::new(session, study.skill).play(session, |session, player| {
                traces.watch(&session.game());
                experiment.watch(session, player);
            });
            check(session, "")?;
            starts[job / each].1.lock().unwrap_or_else(PoisonError::into_inner).add(&traces);
            Ok(Some((game, experiment.conclude(session, game)?)))
        })?;
        let levels =
            stops.iter().zip(starts).zip(played.chunks(each)).map(|((&stop, (id, maps)), played)| {
                let games: Vec<_> = played.iter().flatten().map(|(game, _)| *game).collect();
                let mut findings = Findings::new();
                played.iter().flatten().for_each(|(_, more)| pool(&mut findings, more));
                LevelReport {
                    figures: LevelFigures::of(stop.level, id, stop.name.clone(), &games),
                    flags: Vec::new(),
                    powerups: effects(&findings, &self.catalogue),
                    outliers: outliers(&games),
                    against: None,
                    maps: maps.into_inner().unwrap_or_else(PoisonError::into_inner),
                    key: stop.key.clone(),
                    games,
                    findings,
                }
            });
        Ok(levels.collect())
    }
}

/// A level's id. Two versions of a lone file have two names, so that part of it is left out.
fn key(rules: &Rules, id: &Name) -> String {
    let is_lone_file = rules.packs.iter().any(|pack| pack.files.loose && pack.files.contents.len() == 1);
    let place_in_file = || id.rsplit_once('/').map_or("1", |(_, number)| number);
    if is_lone_file { place_in_file() } else { id }.to_owned()
}

impl Study {
    /// `game` counts from 0.
    pub(super) fn options_for(&self, level: u32, game: usize) -> Options {
        let seed = self.options.seed.wrapping_add(game as u64);
        Options { level, seed, one_level: true, ..self.options.clone() }
    }
}
