//! How hard each level is, as a bot finds it. `docs/balancing.md` explains the methods.

mod compare;
mod course;
mod crew;
mod figures;
mod flags;
mod game;
mod maps;
mod outliers;
mod powerups;
pub mod statistics;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::Serialize;

pub use compare::Status;
pub(crate) use compare::{Against, LEVEL_METRICS};
pub use crew::Progress;
pub(crate) use figures::LevelFigures;
pub(crate) use flags::{Flag, FlagKind};
pub(crate) use game::{Changes, Metric};
pub(crate) use maps::{Heat, Maps, Piece};
pub(crate) use outliers::{Outlier, OutlierKind};
pub(crate) use powerups::{POWERUP_METRICS, PowerUpEffect};

use super::{Options, Skill, StartError};
use crate::pack::Files;
use course::Course;
use crew::Crew;

/// Which games to play.
#[derive(Clone)]
pub struct Study {
    /// Its seed is the first on each level.
    pub options: Options,
    /// Those past the mode's last are left out.
    pub levels: RangeInclusive<u32>,
    pub skill: Skill,
    /// On each level.
    pub games: u64,
    /// How many power-ups a game may try with and without.
    pub trials: usize,
}

/// A level's line of JSON.
#[derive(Serialize)]
pub struct LevelReport {
    #[serde(flatten)]
    pub figures: LevelFigures,
    pub flags: Vec<Flag>,
    pub powerups: Vec<PowerUpEffect>,
    pub outliers: Vec<Outlier>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Against>,
    #[serde(skip)]
    pub(crate) maps: Maps,
    #[serde(skip)]
    key: String,
    #[serde(skip)]
    games: Vec<game::Attempt>,
    #[serde(skip)]
    findings: powerups::Findings,
}

impl LevelReport {
    pub fn has(&self, kind: FlagKind) -> bool {
        self.flags.iter().any(|flag| flag.kind == kind)
    }
}

/// What a study found. None of it depends on the number of threads.
pub struct Balance {
    pub levels: Vec<LevelReport>,
    /// Over all the levels.
    pub powerups: Vec<PowerUpEffect>,
    /// Against another version, over all the levels that both have.
    pub(crate) overall: Changes,
    /// Of the levels that were not measured too.
    keys: BTreeSet<String>,
}

impl Balance {
    /// Plays each level by itself, on all cores.
    pub fn measure(packs: &[Files], study: &Study, progress: &dyn Progress) -> Result<Self, StartError> {
        let course = Course::survey(packs, study, *study.levels.start())?;
        let stops: Vec<_> = course.stops.iter().filter(|stop| study.levels.contains(&stop.level)).collect();
        let levels = Crew::hire(packs, progress, |crew| {
            let mut levels = course.play(crew, "playing", study, &stops)?;
            flags::raise_flags(crew, study, &mut levels).map(|()| levels)
        })?;
        let mut findings = powerups::Findings::new();
        levels.iter().for_each(|level| powerups::pool(&mut findings, &level.findings));
        Ok(Self {
            levels,
            powerups: powerups::effects(&findings, &course.catalogue),
            overall: Changes::new(),
            keys: course.stops.into_iter().map(|stop| stop.key).collect(),
        })
    }
}

/// Only the figures, of `games` games on each level, on the seeds from that of `options` up.
pub fn measure_levels(
    packs: &[Files],
    options: &Options,
    levels: RangeInclusive<u32>,
    skill: Skill,
    games: u64,
) -> Result<Vec<LevelFigures>, StartError> {
    let study = Study { options: options.clone(), levels, skill, games, trials: 0 };
    Ok(Balance::measure(packs, &study, &())?.levels.into_iter().map(|level| level.figures).collect())
}
