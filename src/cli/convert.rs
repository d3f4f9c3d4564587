//! `convert`: writes levels of any format as native level files.

use std::path::{Path, PathBuf};

use super::{count, print};
use crate::app::{self, AppError, Selection};
use crate::pack::{LOOSE_LEVELS, LevelCode, Problem, SizeBudget, Source, write_atomically};
use crate::script::Scripts;

#[derive(clap::Args)]
pub struct ConvertArgs {
    /// A level or its code, an LBreakout set, a levels.js, a PNG, or a folder of them
    path: PathBuf,
    /// A folder for a file each, or a file for a single level [default: NAME-levels, or NAME.toml for a code]
    #[arg(long, value_name = "DIR|FILE.toml")]
    out: Option<PathBuf>,
    /// Load a pack whose bricks or modes they need; can be repeated
    #[arg(long, value_name = "PATH|ID")]
    pack: Vec<PathBuf>,
}

pub fn convert(args: &ConvertArgs) -> Result<(), AppError> {
    let sources = Selection { named: &args.pack, ..Selection::default() }.sources()?;
    let packs = sources.into_iter().chain([Source::Levels(args.path.clone())]).map(|source| source.read());
    let packs = packs.collect::<Result<Vec<_>, _>>()?;
    let (scripts, errors) = Scripts::load(&packs).map_err(AppError::Content)?;
    let levels = scripts.rules.levels_of(LOOSE_LEVELS);
    if levels.is_empty() {
        if errors.is_empty() {
            return Err(Problem::new(args.path.display(), "there is no level here").into());
        }
        return Err(AppError::Content(errors));
    }
    let out = args.out.clone().unwrap_or_else(|| match packs.last() {
        Some(files) if LevelCode::at(&args.path).is_some() => files.title().into(),
        _ => format!("{}-levels", args.path.file_stem().unwrap_or_default().display()).into(),
    });
    let paths: Vec<_> =
        match (out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")), levels.len())
        {
            (true, 1) => vec![out.clone()],
            (true, many) => {
                return Err(AppError::Usage(format!("there are {many} levels, so --out must be a folder")));
            }
            (false, all) => (1..)
                .zip(&levels)
                .map(|(number, level)| out.join(file_name(number, all, &level.plan.name)))
                .collect(),
        };
    if let Some(taken) = paths.iter().find(|path| path.exists()) {
        return Err(
            Problem::new(taken.display(), "this file is there already, so nothing was written").into()
        );
    }
    let (mut texts, mut budget) = (Vec::new(), SizeBudget::default());
    for (level, path) in levels.iter().zip(&paths) {
        let (text, is_rounded) = level.to_toml_within_limit();
        budget.add_file("level.toml", text.as_bytes()).map_err(|limit| {
            Problem::new(path.display(), format!("nothing was written, because this would be {limit}"))
        })?;
        if is_rounded {
            let message = "the picture has too many colours for a level file, so they were rounded a little";
            app::report(&Problem::new(path.display(), message).warning());
        }
        texts.push(text);
    }
    let folder = paths[0].parent().unwrap_or(Path::new(""));
    std::fs::create_dir_all(folder)
        .map_err(|error| Problem::new(folder.display(), format!("cannot be made: {}", error.kind())))?;
    for (text, path) in texts.iter().zip(&paths) {
        write_atomically(path, text.as_bytes())?;
    }
    scripts.rules.set_problems.iter().filter(|problem| !errors.contains(problem)).for_each(app::report);
    print(format_args!("Wrote {} to {}", count(levels.len(), "level"), out.display()))?;
    if errors.is_empty() { Ok(()) } else { Err(AppError::Content(errors)) }
}

/// The file name for one of `count` levels, like `007-the-wall.toml`.
fn file_name(number: usize, count: usize, name: &str) -> String {
    let name = name.to_lowercase();
    let digits = count.to_string().len();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    format!("{:.40}.toml", words.fold(format!("{number:0digits$}"), |stem, word| format!("{stem}-{word}")))
}
