use std::path::{Path, PathBuf};

use crate::app::AppError;
use crate::pack::{BASE, Files, Manifest, Problem, Source};
use crate::session::Options;

/// Which game to play.
#[derive(clap::Args)]
pub struct GameArgs {
    /// Load a pack beside `base`; can be repeated
    #[arg(long, value_name = "PATH")]
    pack: Vec<PathBuf>,
    /// The mode to play
    #[arg(long, value_name = "ID", default_value_t = Options::default().mode)]
    mode: String,
    /// Play a level file, or a folder of them, in place of the mode's own
    #[arg(long, value_name = "PATH")]
    levels: Option<PathBuf>,
    /// Start at this level
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    level: u32,
    /// Decides everything that is random [default: 1, or in a window a new one each game]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Choose a setting, such as difficulty=easy; can be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_setting)]
    settings: Vec<(String, String)>,
}

fn parse_setting(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

impl GameArgs {
    pub fn options(&self, default_seed: u64) -> Options {
        Options {
            mode: self.mode.clone(),
            level: self.level,
            seed: self.seed.unwrap_or(default_seed),
            settings: self.settings.iter().cloned().collect(),
            one_level: false,
        }
    }

    /// `base` comes from a `--pack`, else from the current folder if that is a checkout, else from
    /// the binary.
    pub fn sources(&self) -> Result<Vec<Source>, AppError> {
        let is_base = |folder: &Path| Manifest::id_in(folder).is_some_and(|id| id == BASE);
        let mut sources: Vec<_> = self.pack.iter().cloned().map(Source::Folder).collect();
        if !self.pack.iter().any(|folder| is_base(folder)) {
            sources.insert(
                0,
                if is_base(Path::new(".")) { Source::Folder(".".into()) } else { Source::Embedded },
            );
        }
        if let Some(path) = &self.levels {
            let source = Source::Levels(path.clone());
            if source.read()?.levels().is_empty() {
                return Err(Problem::new(path.display(), "there is no level file (*.toml) here").into());
            }
            sources.push(source);
        }
        Ok(sources)
    }

    pub fn read_packs(&self) -> Result<Vec<Files>, AppError> {
        Ok(self.sources()?.iter().map(Source::read).collect::<Result<_, _>>()?)
    }
}
