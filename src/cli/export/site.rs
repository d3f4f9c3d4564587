//! A game for the browser: a copy of the browser build, whose page, manifest and service worker are made the game's.
//!
//! The game's files go in a folder that is named for their contents, as the engine's are. Only the page names that
//! folder, so a visit gets one whole export, and a new one does not make players download the engine again.

use std::fs;
use std::path::Path;

use maud::html;
use serde_json::{Value, json};
use xxhash_rust::xxh3::Xxh3;

use super::game::{ExportedGame, Icon};
use crate::cli::output_folder::OutputFolder;
use crate::cli::web_build;
use crate::pack::{ICON, Problem, decode, literal};
use crate::system::user::standalone::ENGINE_NAME;

pub const SERVE_COMMAND: &str = "python3 -m http.server --bind 127.0.0.1";

const PAGE: &str = "index.html";
const WEB_MANIFEST: &str = "manifest.webmanifest";
const SERVICE_WORKER: &str = "service-worker.js";
const LICENCES: &str = "licences.txt";
/// The line of Rebote's page that an export fills in with the game's folder.
const NO_GAME_FOLDER: &str = r#"<meta name="standalone-game" content="">"#;

/// A text file of the browser build.
struct BuildFile {
    text: String,
    /// What to say if it lacks what an export changes.
    unsuitable: Problem,
}

impl BuildFile {
    fn read(build: &Path, name: &str) -> Result<Self, Problem> {
        let path = build.join(name);
        let bytes = fs::read(&path)
            .map_err(|error| Problem::new(path.display(), format!("cannot be read: {}", error.kind())))?;
        let message = "a game cannot be made from this, which is an export itself or another release's; \
            give --web this release's browser build, as `make web` writes it";
        Ok(Self { text: decode(&bytes), unsuitable: Problem::new(path.display(), message) })
    }
}

pub fn write(game: &ExportedGame, build: &Path, out: &OutputFolder) -> Result<(), Problem> {
    let [page, manifest, worker, licences] =
        [PAGE, WEB_MANIFEST, SERVICE_WORKER, LICENCES].map(|name| BuildFile::read(build, name));
    let (page, manifest, worker) = (page?, manifest?, worker?);
    let licences = format!("{}\n======== {ENGINE_NAME}\n\n{}", game.pack_licences(), licences?.text);

    let mut files = game.files()?;
    files.extend(game.icon.as_ref().map(|icon| (ICON.to_owned(), icon.png.to_vec())));
    // The service worker names the engine's build, so a new engine gives a new folder too.
    let mut hash = Xxh3::new();
    files
        .iter()
        .map(|(_, bytes)| &bytes[..])
        .chain([worker.text.as_bytes()])
        .for_each(|part| hash.update(part));
    let folder = format!("game-{:012x}", hash.digest() >> 16);
    files.iter_mut().for_each(|(path, _)| *path = format!("{folder}/{path}"));

    let rewritten = [
        (PAGE, game_page(game, &folder, page)?),
        (WEB_MANIFEST, web_manifest(game, &folder, manifest)?),
        (SERVICE_WORKER, service_worker(&folder, files.iter().map(|(path, _)| path.as_str()), worker)?),
        (LICENCES, licences),
    ];
    web_build::copy(build, out.path())?;
    remove_studio(out.path())
        .map_err(|error| Problem::new(build.display(), format!("cannot be copied: {}", error.kind())))?;
    files.iter().try_for_each(|(path, bytes)| out.write(path, bytes))?;
    rewritten.iter().try_for_each(|(path, text)| out.write(path, text))
}

fn remove_studio(folder: &Path) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            remove_studio(&path)?;
        } else if path.file_stem().is_some_and(|stem| stem == "studio-engine") {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

fn summary(game: &ExportedGame) -> String {
    literal(&game.pack.manifest.description.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Each line is changed once at most, so nothing in the pack's texts is ever taken for a part of the page.
fn game_page(game: &ExportedGame, folder: &str, page: BuildFile) -> Result<String, Problem> {
    if !page.text.contains(NO_GAME_FOLDER) {
        return Err(page.unsuitable);
    }
    let name = html! { (game.description.name) }.into_string();
    let icon = game.icon.as_ref().map(|_| format!("{folder}/{ICON}"));
    let line = |line: &str| {
        let starts = |start: &str| line.trim_start().starts_with(start);
        let changed = match &icon {
            _ if starts(r#"<meta name="catalogue""#) => return String::new(),
            _ if starts(NO_GAME_FOLDER) => html! { meta name="standalone-game" content=(folder); },
            _ if starts(r#"<meta name="description""#) => {
                html! { meta name="description" content=(summary(game)); }
            }
            Some(icon) if starts(r#"<link rel="icon""#) => html! { link rel="icon" href=(icon); },
            Some(icon) if starts(r#"<link rel="apple-touch-icon""#) => {
                html! { link rel="apple-touch-icon" href=(icon); }
            }
            Some(icon) if starts("<img ") => html! { img src=(icon) alt="" height="96"; },
            _ => return line.replace(ENGINE_NAME, &name) + "\n",
        };
        changed.into_string() + "\n"
    };
    Ok(page.text.lines().map(line).collect())
}

fn web_manifest(game: &ExportedGame, folder: &str, file: BuildFile) -> Result<String, Problem> {
    let mut manifest: Value =
        serde_json::from_str(&file.text).ok().filter(Value::is_object).ok_or(file.unsuitable)?;
    manifest["name"] = json!(game.description.name);
    manifest["short_name"] = json!(game.description.name);
    manifest["description"] = json!(summary(game));
    if let Some(Icon { size, .. }) = game.icon {
        let (src, sizes) = (format!("{folder}/{ICON}"), format!("{}x{}", size.x, size.y));
        let own = json!({ "src": src, "sizes": sizes, "type": "image/png" });
        // A browser installs a site only if it has a large square icon, so Rebote's stay beside any other.
        const SMALLEST_TO_INSTALL: u32 = 144;
        let is_enough = size.x == size.y && size.x >= SMALLEST_TO_INSTALL;
        let usual = manifest["icons"].as_array().filter(|_| !is_enough).cloned().unwrap_or_default();
        manifest["icons"] = [own].into_iter().chain(usual).collect();
    }
    Ok(format!("{manifest:#}\n"))
}

/// Makes the worker keep the game's files too, and take a new copy whenever their folder changes.
fn service_worker<'a>(
    folder: &str,
    files: impl Iterator<Item = &'a str>,
    worker: BuildFile,
) -> Result<String, Problem> {
    const VERSION: &str = "const VERSION = \"";
    const FILES: &str = "const FILES = \"";

    let (before, rest) = worker.text.split_once(VERSION).ok_or(worker.unsuitable.clone())?;
    let (_, after) =
        rest.split_once('"').filter(|(_, after)| after.contains(FILES)).ok_or(worker.unsuitable)?;
    let added = format!("{FILES}{} ", files.collect::<Vec<_>>().join(" "));
    Ok(format!("{before}{VERSION}{folder}\"{}", after.replacen(FILES, &added, 1)))
}
