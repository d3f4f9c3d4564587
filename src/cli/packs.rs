//! The commands that make and manage packs: `new`, `pack`, `remove` and `list`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::json;

use super::check::{Findings, PackArgs};
use super::{count, print, print_json, print_lines};
use crate::app::{AppError, Selection, library};
use crate::pack::{
    BASE, Installed, Manifest, Pack, Problem, Source, new_pack, one_line, suggestion, write_zip,
};
use crate::script::{Scripts, completion_file};
use crate::system::log;

const EDITOR_SETTINGS: &str = include_str!("../../template/.luarc.json");

/// The modules of `base` that other packs can count on. `docs/composing.md` says what each offers.
const LENT_MODULES: [&str; 9] = [
    "shared.balls",
    "shared.bricks.looks",
    "shared.drops",
    "shared.each_second",
    "shared.lasting",
    "shared.music",
    "shared.paddles",
    "shared.seats",
    "shared.targets",
];

pub fn new(folder: &Path, base: bool) -> Result<(), AppError> {
    let problem_with = |path: &Path, message: String| Problem::new(path.display(), message);
    if !is_empty_or_missing(folder) {
        return Err(problem_with(
            folder,
            "this exists and is not an empty folder, so nothing was written".to_owned(),
        )
        .into());
    }
    let shown = one_line(&folder.display().to_string());
    let shown = if shown.contains(' ') { format!("'{shown}'") } else { shown };
    if base {
        let files =
            Source::Embedded.read()?.contents.into_iter().map(|(path, bytes)| (path.into(), bytes.to_vec()));
        write_pack(folder, files.collect())?;
        return print_lines(&format!("Wrote the game's own pack. Next:\n\n  rebote dev {shown}"));
    }
    let absolute = std::path::absolute(folder).map_err(|error| problem_with(folder, error.to_string()))?;
    let name = absolute.file_name().unwrap_or_default().to_string_lossy();
    let words: Vec<_> = name
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '-')
        .filter(|word| !word.is_empty())
        .collect();
    let id = words.join("_").to_lowercase();
    if !Manifest::is_valid_id(&id) || id == BASE {
        return Err(AppError::Usage(format!(
            "the folder's name becomes the pack's id, and `{name}` cannot be one; try `my_pack`"
        )));
    }
    let mut files: Vec<(PathBuf, _)> =
        new_pack(&id).into_iter().map(|(path, bytes)| (path.into(), bytes.to_vec())).collect();
    // An editor finds a borrowed module by the name in its `@meta` line, which cannot have a colon.
    let base = Source::Embedded.read()?;
    files.extend(LENT_MODULES.iter().filter_map(|name| {
        let text = base.text(&format!("scripts/{}.lua", name.replace('.', "/")))?.text;
        let text = text.replace("require(\"", "require(\"base.");
        Some((format!(".types/base/{name}.lua").into(), format!("---@meta base.{name}\n{text}").into_bytes()))
    }));
    write_pack(folder, files)?;
    print_lines(&format!(
        "Made the pack `{id}`. Next:\n\n  rebote play --pack {shown} --mode {id}:arcade    edit its scripts while it runs\n  \
         rebote dev {shown}\n  rebote check {shown}\n  rebote test {shown}\n  rebote pack {shown}"
    ))
}

/// A folder that holds only `.git` counts as empty.
fn is_empty_or_missing(folder: &Path) -> bool {
    let is_git = |entry: io::Result<fs::DirEntry>| entry.is_ok_and(|entry| entry.file_name() == ".git");
    !folder.exists() || fs::read_dir(folder).is_ok_and(|mut entries| entries.all(is_git))
}

/// Writes a pack's files, and those that an editor needs to complete the Lua API.
fn write_pack(folder: &Path, mut files: Vec<(PathBuf, Vec<u8>)>) -> Result<(), Problem> {
    files.push((".types/rebote.lua".into(), completion_file().into_bytes()));
    files.push((".luarc.json".into(), EDITOR_SETTINGS.into()));
    files.into_iter().try_for_each(|(path, bytes)| {
        let path = folder.join(path);
        let written =
            fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, bytes));
        written.map_err(|error| Problem::new(path.display(), format!("cannot be written: {error}")))
    })
}

pub fn pack(pack_args: &PackArgs, out: Option<PathBuf>) -> Result<(), AppError> {
    let pack = Pack::open(Source::at(&pack_args.path).read()?)?;
    Findings::of(pack_args, None)?.report()?;
    let out = out.unwrap_or_else(|| format!("{}-{}.zip", pack.id(), pack.manifest.version).into());
    write_zip(&pack.files, &out)?;
    print(format_args!("Wrote {}", out.display()))
}

pub fn remove(id: &str) -> Result<(), AppError> {
    let library = library()?;
    if !library.remove(id)? {
        let why = if id == BASE {
            "; it is built in".to_owned()
        } else {
            suggestion(id, library.list().iter().map(Installed::id))
        };
        return Err(AppError::Failed(format!("no pack `{id}` is installed{why}")));
    }
    for pack in library.list().into_iter().flat_map(|installed| installed.pack) {
        if pack.manifest.depends.contains_key(id) {
            log!("warning: `{}` needs it, and will not load until it is back", pack.id());
        }
    }
    print(format_args!("Removed `{id}`"))
}

/// Lists `base` and the installed packs. Those that load come first, in their load order.
pub fn list(json: bool) -> Result<(), AppError> {
    let installed = library()?.list();
    let sources = Selection { all_installed: true, ..Selection::default() }.sources()?;
    let (scripts, problems) =
        Scripts::load(&sources.iter().map(Source::read).collect::<Result<Vec<_>, _>>()?)
            .map_err(AppError::Content)?;
    let rules = &scripts.rules;
    for pack in &rules.packs {
        let Manifest { id, name, version, description, .. } = &pack.manifest;
        let modes: Vec<_> =
            rules.modes().map(|mode| &*mode.id).filter(|mode| crate::rules::pack_of(mode) == id).collect();
        let patches: Vec<_> = rules.patches.iter().filter(|patch| patch.pack == *id).collect();
        let overlays = rules.translations.overlays().filter(|overlay| overlay.translator == *id);
        let translates: Vec<_> =
            overlays.map(|overlay| (&overlay.target, &overlay.language, overlay.names.len())).collect();
        if json {
            let translates = translates.iter().map(|(pack, language, messages)| json!({ "pack": pack, "language": language, "messages": messages }));
            let translates: Vec<_> = translates.collect();
            let line = json!({ "id": id, "name": name, "version": version, "description": description, "loads": true, "modes": modes, "patches": patches, "translates": translates });
            print_json(&line)?;
            continue;
        }
        print(format_args!("{id} {version}: {name}"))?;
        for mode in modes {
            print(format_args!("  mode {mode}"))?;
        }
        for (pack, language, messages) in translates {
            print(format_args!("  translates {pack} into {language}: {}", count(messages, "message")))?;
        }
        for patch in patches {
            print(format_args!(
                "  changes {}{}: {}",
                patch.kind_prefix(),
                patch.target,
                patch.fields.join(", ")
            ))?;
        }
    }
    for entry in &installed {
        let origin = entry.path.display().to_string();
        if rules.packs.iter().any(|pack| pack.files.origin == origin) {
            continue;
        }
        let problem =
            entry.pack.as_ref().err().or(problems.iter().find(|problem| problem.file.starts_with(&origin)));
        if json {
            print_json(&json!({ "id": entry.id(), "loads": false, "problem": problem }))?;
        } else {
            let reason = problem.map(Problem::to_string).unwrap_or_default();
            print(format_args!("{} does not load: {reason}", entry.id()))?;
        }
    }
    Ok(())
}
