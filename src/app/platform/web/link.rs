//! What the page's address asks for.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::str::FromStr;

use crate::app::content::Selection;
use crate::app::error::AppError;
use crate::app::live::{Live, Opening, Program};
use crate::pack::{BASE, Manifest, Source};
use crate::script::Scripts;
use crate::session::{Options, Replay};
use crate::store::{self, Home};

/// `web/page/link.js` has fetched the files, so these paths are the game's own.
#[derive(serde::Deserialize)]
pub(super) struct Link {
    packs: Vec<PathBuf>,
    replay: Option<PathBuf>,
    ghost: Option<PathBuf>,
    mode: Option<String>,
    level: Option<String>,
    seed: Option<String>,
    /// A level's code.
    code: Option<String>,
    play: bool,
    /// What the studio is to show first: a file, or the id of a definition. It is empty for nothing in particular.
    pub studio: Option<String>,
}

impl Link {
    pub fn parse(json: &str) -> Result<Self, AppError> {
        serde_json::from_str(json).map_err(|error| AppError::Failed(error.to_string()))
    }

    /// Starts the race that the link asks for, if it asks for one.
    pub fn follow_ghost(&self, live: &mut Live) -> Result<(), AppError> {
        match self.ghost.as_deref().filter(|_| live.studio.is_none()) {
            Some(path) => live.open_race(Replay::open(path)?),
            None => Ok(()),
        }
    }

    pub fn replay(&self) -> Result<Option<Replay>, AppError> {
        Ok(self.replay.as_deref().map(Replay::open).transpose()?)
    }

    /// The link's packs are on for this visit, as `--pack` has them on for one run, and are not installed.
    pub fn program(&self, system_language: String) -> Result<Program, AppError> {
        let program = self.program_of(self.sources(false)?, &self.packs, system_language)?;
        Ok(Program { sources: self.sources(true)?, ..program })
    }

    /// Chooses the level of the link's code on the title's menus, and starts it if the link asks for that.
    pub fn follow_code(&self, live: &mut Live) -> Result<(), AppError> {
        let Some(code) = self.code.as_ref().filter(|_| self.replay.is_none() && live.studio.is_none()) else {
            return Ok(());
        };
        live.follow_linked_code(code, self.mode.as_deref())?;
        if self.play {
            live.play_chosen_game();
        }
        Ok(())
    }

    pub fn sources(&self, all_installed: bool) -> Result<Vec<Source>, AppError> {
        let implied = self.mode.as_ref().and_then(|mode| mode.split_once(':')).map(|(pack, _)| pack);
        Selection { named: &self.packs, implied, all_installed }.sources()
    }

    /// The link's game on these sources. Unless it names a mode, that comes from the packs at the `leading` paths.
    pub fn program_of(
        &self,
        sources: Vec<Source>,
        leading: &[PathBuf],
        system_language: String,
    ) -> Result<Program, AppError> {
        let level: Option<NonZeroU32> = number("level", self.level.as_deref(), 1, u32::MAX.into())?;
        let seed = number("seed", self.seed.as_deref(), 0, u64::MAX)?;
        let mode = match &self.mode {
            Some(mode) => mode.clone(),
            None => first_mode_of_packs(leading, &sources)?.unwrap_or_else(Selection::default_mode),
        };
        Ok(Program {
            kept_on: sources.clone(),
            sources,
            options: Options {
                mode,
                level: level.map_or(1, NonZeroU32::get),
                seed: seed.unwrap_or(store::now_ms() % 1_000_000_000),
                ..Options::default()
            },
            keep_seed: seed.is_some(),
            record: None,
            opening: match self.replay()? {
                Some(replay) => Opening::Replay(replay.into()),
                None if self.play && self.code.is_none() && self.ghost.is_none() => Opening::Game,
                None => Opening::Title,
            },
            home: Home::find().expect("a browser always has a home"),
            language: None,
            system_language,
        })
    }
}

/// The first mode of the last pack at these paths that has any. The earlier ones may be only its dependencies.
fn first_mode_of_packs(paths: &[PathBuf], sources: &[Source]) -> Result<Option<String>, AppError> {
    if paths.is_empty() {
        return Ok(None);
    }
    let packs = sources.iter().map(Source::read).collect::<Result<Vec<_>, _>>()?;
    let (scripts, _) = Scripts::load(&packs).map_err(AppError::Content)?;
    Ok(paths.iter().rev().find_map(|path| {
        let position = sources.iter().position(|source| *source == Source::at(path))?;
        let id = Manifest::id_of(&packs[position]).filter(|id| id != BASE)?;
        scripts.rules.first_mode_of(&id)
    }))
}

/// `least` and `most` are the bounds of `T`, for the message.
fn number<T: FromStr>(key: &str, text: Option<&str>, least: u64, most: u64) -> Result<Option<T>, AppError> {
    let refusal =
        |text| AppError::Usage(format!("`{key}={text}` is not a whole number from {least} to {most}"));
    text.map(|text| text.trim().parse().map_err(|_| refusal(text))).transpose()
}
