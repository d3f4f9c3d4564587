//! Loads `base` and every installed pack, and finds which pack each problem belongs to.

use std::fmt;
use std::path::Path;

use serde::Serialize;

use crate::app::{AppError, Assets, Selection};
use crate::pack::{BASE, Files, Installed, Library, Pack, Problem, decode, one_line};
use crate::script::Scripts;
use crate::store::{Home, setting};

#[derive(Serialize)]
pub struct PackReport {
    id: String,
    version: Option<String>,
    /// `None` for the `base` that is built in.
    path: Option<String>,
    /// False if the player has switched it off.
    on: bool,
    loads: bool,
    problems: Vec<Problem>,
}

impl fmt::Display for PackReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let version = self.version.as_ref().map(|version| format!(" {version}")).unwrap_or_default();
        let place = self.path.as_deref().unwrap_or("built in");
        let state = if self.loads { "loads" } else { "does not load" };
        let switch = if self.on { "" } else { ", and is switched off" };
        f.write_str(&one_line(&format!("{}{version} ({place}) {state}{switch}", self.id)))?;
        self.problems.iter().try_for_each(|problem| write!(f, "\n  {problem}"))
    }
}

pub fn examine(home: Option<&Home>) -> Result<Vec<PackReport>, AppError> {
    let base = Selection::default().sources()?.remove(0);
    let mut packs = vec![Installed {
        path: base.path_of("").unwrap_or_default(),
        pack: base.read().and_then(Pack::open),
    }];
    packs.extend(home.into_iter().flat_map(|home| Library::at(home.packs()).list()));
    let off =
        home.map(|home| home.settings(decode, &mut Vec::new()).list(setting::PACKS_OFF)).unwrap_or_default();

    let files: Vec<_> =
        packs.iter().flat_map(|installed| &installed.pack).map(|pack| pack.files.clone()).collect();
    let (loaded, problems) = load(&files);
    let mut reports: Vec<_> = (0..)
        .zip(&packs)
        .map(|(position, installed)| {
            let pack = installed.pack.as_ref();
            let id = if position == 0 { BASE.to_owned() } else { installed.id() };
            PackReport {
                version: pack.ok().map(|pack| pack.manifest.version.to_string()),
                path: Some(installed.path.display().to_string()).filter(|path| !path.is_empty()),
                on: !off.contains(&id),
                loads: pack.is_ok_and(|pack| loaded.contains(&pack.files.origin)),
                problems: pack.err().cloned().into_iter().collect(),
                id,
            }
        })
        .collect();
    for problem in problems {
        let has_the_file = |installed: &Installed| Path::new(&problem.file).starts_with(&installed.path);
        // A problem that belongs to no other pack goes to `base`, which is first.
        reports[packs.iter().rposition(has_the_file).unwrap_or(0)].problems.push(problem);
    }
    Ok(reports)
}

/// The origins of the packs that load, and all that is wrong with their scripts, shaders, sprites and sounds.
fn load(packs: &[Files]) -> (Vec<String>, Vec<Problem>) {
    let (scripts, mut problems) = match Scripts::load(packs) {
        Ok(loaded) => loaded,
        Err(problems) => return (Vec::new(), problems),
    };
    let rules = &scripts.rules;
    let assets = Assets::load(rules, &rules.packs[0].files);
    problems.extend(assets.map_or_else(|problem| vec![problem], |assets| assets.problems));
    (rules.packs.iter().map(|pack| pack.files.origin.clone()).collect(), problems)
}
