//! `share`: prints levels' codes.

use std::path::{Path, PathBuf};

use super::print;
use crate::app::{self, AppError, Selection};
use crate::pack::{
    BASE, Kind, LOOSE_LEVELS, LevelCode, LevelFile, Manifest, Problem, Source, decode, one_line, suggestion,
};
use crate::rules::{Category, Rules, pack_of};
use crate::script::Scripts;
use crate::session::{CodeMaker, Options};
use crate::store::{Home, setting};
use crate::system::log;

#[derive(clap::Args)]
pub struct ShareArgs {
    /// A level's file, id or code. A set or a folder gives a code for each of its levels
    #[arg(value_name = "LEVEL")]
    level: PathBuf,
    /// The mode that is to play it [default: the one that suits it, else base:campaign]
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
    /// Print a link to the browser build in place of the code. It needs the setting `site`
    #[arg(long)]
    link: bool,
    /// Load a pack that it needs in order to be read; can be repeated
    #[arg(long, value_name = "PATH|ID")]
    pack: Vec<PathBuf>,
}

pub fn share(args: &ShareArgs) -> Result<(), AppError> {
    let site = site();
    if args.link && site.is_none() {
        let message = "--link needs the browser build's address: set `site` under [player] in settings.toml";
        return Err(AppError::Usage(message.to_owned()));
    }
    let (id, folder) = id_and_folder(&args.level).unzip();
    let named: Vec<_> = args.pack.iter().cloned().chain(folder.flatten()).collect();
    let mut sources =
        Selection { named: &named, implied: id.as_deref().map(pack_of), all_installed: false }.sources()?;
    sources.extend(id.is_none().then(|| Source::Levels(args.level.clone())));
    let packs = sources.iter().map(Source::read).collect::<Result<Vec<_>, _>>()?;
    let (scripts, mut errors) = Scripts::load(&packs).map_err(AppError::Content)?;
    let rules = &scripts.rules;
    if !errors.is_empty() {
        return Err(AppError::Content(errors));
    }

    let mode = args.mode.as_ref().map(|mode| rules.resolve_option(Category::Mode, mode));
    let mut mode = mode.transpose().map_err(AppError::Usage)?.map(|mode| mode.to_string());
    let levels = match &id {
        Some(id) => {
            let level = level_of_pack(rules, id)?;
            let listing = || rules.mode_to_play(&id.as_str().into(), &Options::default().mode).0;
            mode = mode.or_else(|| level.mode.is_none().then(listing));
            vec![level]
        }
        None => rules.levels_of(LOOSE_LEVELS).into_iter().cloned().collect(),
    };
    if levels.is_empty() {
        return Err(Problem::new(args.level.display(), "there is no level here").into());
    }
    let mut maker = CodeMaker::new().map_err(AppError::Content)?;
    for level in &levels {
        let Ok(shared) = maker.share(rules, level, mode.as_deref()).map_err(|problem| errors.push(problem))
        else {
            continue;
        };
        shared.warning.iter().for_each(app::report);
        match site.as_deref().map(|site| shared.code.link(site)) {
            Some(link) if args.link => print(link)?,
            link => {
                print(&shared.code)?;
                // Standard output has only the code, so that it can be an argument of another command.
                link.iter().for_each(|link| log!("{}", one_line(link)));
            }
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(AppError::Content(errors)) }
}

/// The player's setting, unless it is empty. Reading the settings would write a file where there is none.
fn site() -> Option<String> {
    let home = Home::find().filter(|home| home.settings_path().exists())?;
    Some(home.settings(decode, &mut Vec::new()).text(setting::SITE)).filter(|site| !site.trim().is_empty())
}

/// If the argument is the id of a pack's level, or a file of a pack other than `base`, gives the level's id, and in
/// the second case the pack's folder. Such a file's names and symbols mean what its pack says.
fn id_and_folder(path: &Path) -> Option<(String, Option<PathBuf>)> {
    if !path.exists() {
        let id = path.to_str().filter(|id| !id.contains("://"))?;
        let (pack, _) = id.split_once(':')?;
        // A single letter is a drive of Windows, and a code can have a label before it.
        let is_id = pack.len() > 1 && Manifest::is_valid_id(pack) && LevelCode::at(path).is_none();
        return is_id.then(|| (id.to_owned(), None));
    }
    let file = path
        .canonicalize()
        .ok()
        .filter(|file| file.is_file() && file.extension() == Some("toml".as_ref()))?;
    let (root, pack) =
        file.ancestors().skip(1).find_map(|folder| Some((folder, Manifest::id_in(folder)?)))?;
    let name = file.strip_prefix(root.join(Kind::LEVELS.0)).ok()?.with_extension("");
    let name = name.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
    (pack != BASE).then(|| (format!("{pack}:{name}"), Some(root.to_owned())))
}

/// The level as its own file has it, before any patch.
fn level_of_pack(rules: &Rules, id: &str) -> Result<LevelFile, Problem> {
    let packs = rules
        .packs
        .iter()
        .flat_map(|pack| pack.files.levels().map(|(name, text)| (pack.qualify(name), text)));
    let mut levels: std::collections::BTreeMap<_, _> = packs.collect();
    match levels.remove_entry(id) {
        Some((id, text)) => rules.read_level(&id, text),
        None => Err(Problem::new(id, format!("there is no such level{}", suggestion(id, levels.keys())))),
    }
}
