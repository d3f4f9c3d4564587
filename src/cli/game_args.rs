//! The options that choose a game, which several commands share.

use std::path::{Path, PathBuf};

use super::bot_args::Switch;
use super::profile;
use crate::app::{AppError, Selection};
use crate::pack::{BASE, Files, Manifest, Problem, Source};
use crate::script::Scripts;
use crate::session::{Options, ProfileFile, Session};
use crate::sim::MAX_SEATS;
use crate::store::Home;

/// Which game to play.
#[derive(clap::Args)]
pub struct GameArgs {
    /// Load a pack beside `base`: a folder, a zip or an installed one; can be repeated
    #[arg(long, value_name = "PATH|ID")]
    pack: Vec<PathBuf>,
    /// The mode to play [default: the one that suits --levels, else base:campaign]
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
    /// Play these in place of the mode's own: a level or its code, an LBreakout set, a levels.js, a PNG, or a folder of them
    #[arg(long, value_name = "PATH|CODE")]
    levels: Option<PathBuf>,
    /// Start at this level
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    level: u32,
    /// Decides everything that is random [default: 1, or in a window a new one each game]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many play at once [default: the fewest that the mode takes]
    #[arg(long, value_name = "N", value_parser = parse_seats)]
    pub seats: Option<usize>,
    /// Choose a setting, such as difficulty=easy; can be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_setting)]
    settings: Vec<(String, String)>,
    /// Open all that play would unlock, which marks a score [default: on, or off in a window]
    #[arg(long, value_enum, value_name = "on|off", hide_possible_values = true)]
    unlocked: Option<Switch>,
    /// Keep what packs remember from run to run in this file [default: the player's, or none without a window]
    #[arg(long, value_name = "FILE")]
    pub profile: Option<PathBuf>,
}

pub(super) fn parse_seats(text: &str) -> Result<usize, String> {
    let seats = text.parse().ok().filter(|seats| (1..=MAX_SEATS).contains(seats));
    seats.ok_or_else(|| format!("a game has from 1 to {MAX_SEATS} seats"))
}

fn parse_setting(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

impl GameArgs {
    /// The options for a command with no window.
    pub fn options(&self, default_seed: u64) -> Options {
        self.window_options(default_seed).with_unlocked(self.unlocked != Some(Switch::Off))
    }

    pub fn window_options(&self, default_seed: u64) -> Options {
        let mode = match &self.mode {
            Some(mode) => mode.clone(),
            // An empty mode means the one that suits the levels.
            None if self.levels.is_some() => String::new(),
            None => Selection::default_mode(),
        };
        Options {
            mode,
            level: self.level,
            seed: self.seed.unwrap_or(default_seed),
            settings: self.settings.iter().cloned().collect(),
            ..Options::default()
        }
        .with_unlocked(self.unlocked == Some(Switch::On))
    }

    /// Whether the command line says which mode or levels to play.
    pub fn names_a_game(&self) -> bool {
        self.mode.is_some() || self.levels.is_some()
    }

    /// Adds the pack that `dev` works on, which is `folder` or else the current folder. Unless a mode or
    /// levels were asked for, the game is in that pack's first mode.
    pub fn working_on(mut self, folder: Option<PathBuf>) -> Result<Self, AppError> {
        let Some(folder) = folder.or_else(|| Manifest::id_in(Path::new(".")).map(|_| ".".into())) else {
            return Ok(self);
        };
        let id = Manifest::id_in(&folder).filter(|id| id != BASE);
        self.pack.push(folder);
        if let (Some(id), None, None) = (id, &self.mode, &self.levels) {
            let (scripts, _) = Scripts::load(&self.read_packs()?).map_err(AppError::Content)?;
            self.mode = scripts.rules.first_mode_of(&id);
        }
        Ok(self)
    }

    /// Where the game's packs come from. With `all_installed` false, a game depends only on what the command
    /// line names.
    pub fn sources(&self, all_installed: bool) -> Result<Vec<Source>, AppError> {
        let implied = self.mode.as_ref().and_then(|mode| mode.split_once(':')).map(|(pack, _)| pack);
        let mut sources = Selection { named: &self.pack, implied, all_installed }.sources()?;
        if let Some(path) = &self.levels {
            Selection::refuse_in_standalone("levels")?;
            let source = Source::Levels(path.clone());
            if !source.read()?.has_levels() {
                return Err(Problem::new(
                    path.display(),
                    "there is no level file (*.toml, a set, *.js or *.png) here",
                )
                .into());
            }
            sources.push(source);
        }
        Ok(sources)
    }

    /// The options that choose the same game again, apart from its level and seed.
    pub fn arguments(&self) -> Vec<(&'static str, String)> {
        let packs = self.pack.iter().map(|pack| ("--pack", pack.display().to_string()));
        let mode = self.mode.iter().map(|mode| ("--mode", mode.clone()));
        let levels = self.levels.iter().map(|path| ("--levels", path.display().to_string()));
        let settings = self.settings.iter().map(|(key, value)| ("--set", format!("{key}={value}")));
        let seats = self.seats.iter().map(|seats| ("--seats", seats.to_string()));
        let locked = (self.unlocked == Some(Switch::Off)).then(|| ("--unlocked", "off".to_owned()));
        packs.chain(mode).chain(levels).chain(seats).chain(settings).chain(locked).collect()
    }

    /// What the file of `--profile` holds, which is nothing if there is none.
    pub fn read_profile(&self) -> Result<ProfileFile, Problem> {
        self.profile.as_deref().map_or_else(|| Ok(ProfileFile::default()), profile::read)
    }

    /// The player's home, with the file of `--profile` in place of their own. That file is refused if it is damaged.
    pub fn with_profile(&self, home: Home) -> Result<Home, AppError> {
        self.read_profile()?;
        Ok(home.with_profile_file(self.profile.clone()))
    }

    /// Starts a game with the profiles of `--profile`, or else the declared ones.
    pub fn start(&self, packs: &[Files], options: &Options) -> Result<Session, AppError> {
        profile::start(self.profile.as_deref(), packs, options, self.seats)
    }

    /// Merges what a game has changed into the file of `--profile`, if there is one.
    pub fn store_profile(&self, session: &mut Session) -> Result<(), AppError> {
        profile::store(self.profile.as_deref(), session)
    }

    pub fn read_packs(&self) -> Result<Vec<Files>, AppError> {
        Ok(self.sources(false)?.iter().map(Source::read).collect::<Result<_, _>>()?)
    }
}
