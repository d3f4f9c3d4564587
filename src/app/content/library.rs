//! Chooses the packs for a game, and installs new ones.

use std::path::{Path, PathBuf};

use super::assets::Assets;
use crate::app::error::{AppError, report};
use crate::pack::{BASE, Installed, Library, Manifest, Pack, Problem, Source, suggestion};
use crate::script::Scripts;
use crate::session::Options;
use crate::store::Home;
use crate::system::files;
use crate::system::user::standalone;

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
    /// the binary. A standalone game has only the packs that came with it.
    pub fn sources(&self) -> Result<Vec<Source>, AppError> {
        if !self.named.is_empty() {
            Self::refuse_in_standalone("packs")?;
        }
        if let Some(game) = standalone::current() {
            return Ok(game.sources());
        }
        self.sources_among(library().map(|library| library.list()).unwrap_or_default())
    }

    /// The id of the mode to play when none is asked for.
    pub fn default_mode() -> String {
        standalone::current().map_or_else(|| Options::default().mode, |game| game.mode.clone())
    }

    /// Fails if this program is a standalone game. `what` it was given is a plural noun.
    pub fn refuse_in_standalone(what: &str) -> Result<(), AppError> {
        let refuse = |name| Err(AppError::Usage(format!("{name} plays only its own {what}")));
        standalone::current().map_or(Ok(()), |game| refuse(&game.name))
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
        let wanted = manifests
            .flat_map(|manifest| manifest.depends.into_keys())
            .chain(self.implied.map(str::to_owned));
        let chosen = if self.all_installed { installed } else { needed(wanted.collect(), installed) };
        for Installed { path, pack } in chosen {
            match pack {
                // One damaged download must not keep the game from starting.
                Err(problem) if self.all_installed => report(&problem.warning()),
                _ => sources.push(Source::at(&path)),
            }
        }

        if !ids.iter().any(|id| id == BASE) {
            sources.insert(0, base_source());
        }
        Ok(sources)
    }
}

fn base_source() -> Source {
    let in_checkout = Manifest::id_in(Path::new(".")).is_some_and(|id| id == BASE);
    if in_checkout { Source::Folder(".".into()) } else { Source::Embedded }
}

/// The installed packs that have the `wanted` ids, and those that they depend on.
fn needed(mut wanted: Vec<String>, mut installed: Vec<Installed>) -> Vec<Installed> {
    let mut found = Vec::new();
    while let Some(position) = installed.iter().position(|pack| wanted.contains(&pack.id())) {
        let next = installed.remove(position);
        wanted.extend(next.pack.iter().flat_map(|pack| pack.manifest.depends.keys().cloned()));
        found.push(next);
    }
    found
}

/// Installs a zip or a folder, if it loads beside `base` and the installed packs that it needs.
pub fn install(path: &Path, library: &Library) -> Result<(Pack, PathBuf), AppError> {
    let pack = Pack::open(Source::at(path).read()?)?;
    check_loading(std::slice::from_ref(&pack), library).map_err(AppError::Content)?;
    let stored = library.install(&pack)?;
    Ok((pack, stored))
}

/// Checks that new packs load with their assets, beside `base` and the installed packs that they need.
pub(super) fn check_loading(new: &[Pack], library: &Library) -> Result<(), Vec<Problem>> {
    let mut installed = library.list();
    installed.retain(|old| new.iter().all(|pack| pack.id() != old.id()));
    let wanted = new.iter().flat_map(|pack| pack.manifest.depends.keys().cloned()).collect();
    let needed: Result<Vec<_>, _> = needed(wanted, installed).into_iter().map(|old| old.pack).collect();
    let (scripts, mut problems) = load(new.iter().chain(&needed.map_err(|problem| vec![problem])?))?;
    let assets = Assets::load(&scripts.rules, &scripts.rules.packs[0].files);
    problems.extend(assets.map_or_else(|problem| vec![problem], |assets| assets.problems));
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

/// A pack that would not load if new packs were installed, and what is wrong then.
pub(super) struct Breakage {
    pub pack: Manifest,
    pub problems: Vec<Problem>,
}

/// Loads the whole library as it would be with the new packs. A pack that does not load now is not their fault.
pub(super) fn breakage(new: &[Pack], library: &Library) -> Option<Breakage> {
    let old: Vec<_> = library.list().into_iter().flat_map(|installed| installed.pack).collect();
    let is_new = |id: &str| new.iter().any(|pack| pack.id() == id);
    let kept: Vec<_> = old.iter().filter(|pack| !is_new(pack.id())).collect();
    if kept.is_empty() {
        return None;
    }
    let has = |scripts: &Scripts, id: &str| scripts.rules.packs.iter().any(|pack| pack.id() == id);
    let all = || kept.iter().copied().chain(new);
    let (after, mut problems) = load(all()).ok()?;
    let mut left_out = all().filter(|pack| !has(&after, pack.id())).peekable();
    left_out.peek()?;
    let (before, old_problems) = load(&old).ok()?;
    let has_dependencies = |pack: &Pack| pack.manifest.depends.keys().all(|id| has(&after, id));
    let broken =
        left_out.find(|pack| has(&before, pack.id()) || (is_new(pack.id()) && has_dependencies(pack)))?;
    problems.retain(|problem| !old_problems.contains(problem));
    Some(Breakage { pack: broken.manifest.clone(), problems })
}

/// Loads these packs, after `base` unless one of them is that.
fn load<'a>(packs: impl IntoIterator<Item = &'a Pack>) -> Result<(Scripts, Vec<Problem>), Vec<Problem>> {
    let mut all: Vec<_> = packs.into_iter().map(|pack| pack.files.clone()).collect();
    if !all.iter().filter_map(Manifest::id_of).any(|id| id == BASE) {
        all.insert(0, base_source().read().map_err(|problem| vec![problem])?);
    }
    Scripts::load(&all)
}
