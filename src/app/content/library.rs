//! Chooses the packs for a game, and installs new ones.

use std::path::{Path, PathBuf};

use super::assets::Assets;
use crate::app::error::{AppError, report};
use crate::pack::{BASE, Installed, Library, Manifest, Pack, Problem, Source, suggestion};
use crate::script::Scripts;
use crate::store::Home;
use crate::system::files;

/// The player's installed packs.
pub fn library() -> Result<Library, AppError> {
    let no_home = || AppError::Failed("there is no home folder to keep packs in; set REBOTE_HOME".to_owned());
    Home::find().map(|home| Library::at(home.packs())).ok_or_else(no_home)
}

/// Which packs to load.
#[derive(Default)]
pub struct Selection<'a> {
    /// Each is a path, or the id of an installed pack.
    pub named: &'a [PathBuf],
    /// A pack to add if it is installed and was not named.
    pub implied: Option<&'a str>,
    /// Whether to load every installed pack. Otherwise they load only if they are named, implied or needed.
    pub all_installed: bool,
}

impl Selection<'_> {
    /// `base` comes from a named pack, else from the current folder if that is a checkout, else from
    /// the binary.
    pub fn sources(&self) -> Result<Vec<Source>, AppError> {
        self.sources_among(library().map(|library| library.list()).unwrap_or_default())
    }

    /// Like [`Self::sources`], with these as the installed packs.
    pub fn sources_among(&self, mut installed: Vec<Installed>) -> Result<Vec<Source>, AppError> {
        let mut sources = Vec::new();
        for name in self.named.iter().filter(|name| name.as_os_str() != BASE || files::exists(name)) {
            let by_id = installed.iter().find(|pack| name.as_os_str() == pack.id().as_str());
            let source = match by_id.filter(|_| !files::exists(name)) {
                Some(pack) => Source::at(&pack.path),
                None if files::exists(name) => Source::at(name),
                None => {
                    let hint = suggestion(&name.to_string_lossy(), installed.iter().map(Installed::id));
                    return Err(Problem::new(
                        name.display(),
                        format!("there is no such folder, zip or installed pack{hint}"),
                    )
                    .into());
                }
            };
            if !sources.contains(&source) {
                sources.push(source);
            }
        }

        let named: Vec<_> = sources.iter().filter_map(|source| source.read().ok()).collect();
        let ids: Vec<_> = named.iter().filter_map(Manifest::id_of).collect();
        installed.retain(|pack| !ids.contains(&pack.id()) && !sources.contains(&Source::at(&pack.path)));
        let manifests =
            named.into_iter().filter_map(|files| Pack::open(files).ok()).map(|pack| pack.manifest);
        let mut wanted: Vec<_> = manifests
            .flat_map(|manifest| manifest.depends.into_keys())
            .chain(self.implied.map(str::to_owned))
            .collect();
        while let Some(position) =
            installed.iter().position(|pack| self.all_installed || wanted.contains(&pack.id()))
        {
            let Installed { path, pack } = installed.remove(position);
            match pack {
                Ok(pack) => wanted.extend(pack.manifest.depends.into_keys()),
                // One damaged download must not keep the game from starting.
                Err(problem) if self.all_installed => {
                    report(&problem.warning());
                    continue;
                }
                Err(_) => {}
            }
            sources.push(Source::at(&path));
        }

        if !ids.iter().any(|id| id == BASE) {
            let in_checkout = Manifest::id_in(Path::new(".")).is_some_and(|id| id == BASE);
            sources.insert(0, if in_checkout { Source::Folder(".".into()) } else { Source::Embedded });
        }
        Ok(sources)
    }
}

/// Installs a zip or a folder, if it loads beside `base` and the installed packs that it needs.
pub fn install(path: &Path, library: &Library) -> Result<(Pack, PathBuf), AppError> {
    let pack = Pack::open(Source::at(path).read()?)?;
    let sources =
        Selection { named: &[path.to_owned()], ..Selection::default() }.sources_among(library.list())?;
    let packs = sources.iter().map(Source::read).collect::<Result<Vec<_>, _>>()?;
    let (scripts, mut problems) = Scripts::load(&packs).map_err(AppError::Content)?;
    problems.extend(Assets::load(&scripts.rules, &scripts.rules.packs[0].files)?.problems);
    if !problems.is_empty() {
        return Err(AppError::Content(problems));
    }
    let stored = library.install(&pack)?;
    Ok((pack, stored))
}
