//! Measures how hard each level is, by letting a bot play it. `docs/balancing.md` explains the methods.

mod attempt;
mod break_times;
mod compare;
mod figures;
mod flag;
mod flags;
mod level_list;
mod level_player;
mod level_tally;
mod maps;
mod never_cleared;
mod outliers;
mod perks;
mod powerups;
mod seats;
pub mod statistics;
pub(crate) mod wording;
mod workers;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::Serialize;

pub(crate) use attempt::{Changes, Metric};
pub(crate) use break_times::BreakTimes;
pub use compare::Status;
pub(crate) use compare::{Against, LEVEL_METRICS};
pub(crate) use figures::LevelFigures;
pub(crate) use flag::{Flag, FlagKind};
pub(crate) use level_player::{LevelGames, LevelPlayer, Played};
pub(crate) use level_tally::LevelTally;
pub(crate) use maps::{Heat, Maps, Piece};
pub(crate) use outliers::{Outlier, OutlierKind};
pub(crate) use perks::{PerkEffect, PerkFlag, TRIAL_LEVELS, measure_perks};
pub(crate) use powerups::{POWERUP_METRICS, PowerUpEffect};
pub(crate) use seats::{OneSeat, Rounds, SeatFigures};
pub(crate) use workers::Players;
pub use workers::Progress;

use crate::pack::Files;
use crate::session::{Options, ProfileFile, Skill, StartError};
use level_list::LevelList;
use workers::{Setup, WorkerPool};

/// Which games to play.
#[derive(Clone)]
pub struct Study {
    /// The first game on each level has the seed of these options.
    pub options: Options,
    /// Levels past the mode's last one are left out.
    pub levels: RangeInclusive<u32>,
    pub skill: Skill,
    /// How many games to play on each level.
    pub games: u64,
    /// How many power-ups in each game may be tried both caught and missed.
    pub trials: usize,
}

/// All that was found about one level. It is also that level's line of JSON.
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
    games: Vec<attempt::Attempt>,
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
    /// The power-ups' effects over all the levels.
    pub powerups: Vec<PowerUpEffect>,
    /// The changes from another version, over all the levels that both have.
    pub(crate) overall: Changes,
    /// How the seats fared over all the levels, if there are several seats.
    pub(crate) seat_figures: Option<SeatFigures>,
    /// The keys of all the levels, including those that were not measured.
    keys: BTreeSet<String>,
    players: Players,
    profiles: ProfileFile,
}

impl Balance {
    /// Plays each level by itself, on all cores.
    pub fn measure(packs: &[Files], study: &Study, progress: &dyn Progress) -> Result<Self, StartError> {
        Self::measure_with(packs, study, Players::default(), ProfileFile::default(), progress)
    }

    /// Like [`Self::measure`], with other players and their profiles.
    pub(crate) fn measure_with(
        packs: &[Files],
        study: &Study,
        players: Players,
        profiles: ProfileFile,
        progress: &dyn Progress,
    ) -> Result<Self, StartError> {
        let setup = Setup { packs, players, profiles: &profiles };
        let level_list = LevelList::find(setup, study, *study.levels.start())?;
        let entries: Vec<_> =
            level_list.entries.iter().filter(|entry| study.levels.contains(&entry.level)).collect();
        let levels = WorkerPool::with(setup, progress, |pool| {
            let mut levels = level_list.play(pool, "playing", study, &entries)?;
            flags::raise_flags(pool, study, &mut levels).map(|()| levels)
        })?;
        let mut findings = powerups::Findings::new();
        for level in &levels {
            powerups::merge_findings(&mut findings, &level.findings);
        }
        let games: Vec<_> = levels.iter().flat_map(|level| level.games.iter().copied()).collect();
        Ok(Self {
            seat_figures: SeatFigures::of(&games),
            levels,
            powerups: powerups::effects(&findings, &level_list.powerup_names),
            overall: Changes::new(),
            keys: level_list.entries.into_iter().map(|entry| entry.key).collect(),
            players,
            profiles,
        })
    }
}

/// Plays `games` games on each level, on consecutive seeds from that of `options`, and returns only the
/// figures.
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
