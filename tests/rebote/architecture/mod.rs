//! Checks that the source has the structure that `docs/architecture.md` describes.

mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use rebote::script::{Body, Scripts, completion_file, reference_page};

use crate::support::{ROOT, base};
use source::{Crate, ItemPath};

/// A module may import those that come later, and the leaves. Every module may import `system`.
const LAYERS: [&str; 10] =
    ["cli", "app", "studio", "ui", "scene", "session", "script", "rules", "pack", "sim"];
const LEAVES: [&str; 4] = ["render", "audio", "store", "system"];

/// The modules that a port to another platform replaces or leaves out.
const PLATFORM_MODULES: [&str; 3] = ["system", "app::platform", "cli"];
/// The paths that only `PLATFORM_MODULES` may use, in whole or as part of a longer path. The methods follow.
const PLATFORM_PATHS: &str = "std::fs std::thread std::process env::var env::var_os env::temp_dir env::current_dir \
    path::absolute Instant::now SystemTime UNIX_EPOCH rayon tempfile directories cpu_time notify_debouncer_full";
const PLATFORM_METHODS: &str =
    "exists try_exists is_file is_dir metadata symlink_metadata canonicalize read_dir read_link elapsed";

/// The paths that only `system::download` may use.
const NETWORK_PATHS: [&str; 3] = ["std::net", "ureq", "rustls"];
/// The modules that may start a download: those that act when the player asks for a catalogue.
const DOWNLOADING_MODULES: [&str; 2] = ["system::download", "app::content::catalogues"];

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => path
            .extension()
            .is_some_and(|extension| extension == "rs")
            .then(|| path.to_owned())
            .into_iter()
            .collect(),
    }
}

/// The path under `src` and the text of each Rust file, but for those that hold only unit tests.
fn source_files() -> Vec<(String, String)> {
    let folder = Path::new(ROOT).join("src");
    let files = rust_files(&folder).into_iter().filter(|file| !file.ends_with("tests.rs"));
    let name = |file: &Path| file.strip_prefix(&folder).unwrap().to_str().unwrap().replace('\\', "/");
    files.map(|file| (name(&file), fs::read_to_string(file).unwrap())).collect()
}

fn library() -> Crate {
    let files = source_files();
    let library =
        Crate::of(files.iter().filter(|(name, _)| name != "main.rs").map(|(name, text)| (&**name, &**text)));
    assert!(library.0.len() > 200 && library.uses().count() > 2_000);
    library
}

fn upward_imports(source: &Crate) -> BTreeSet<String> {
    let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let is_allowed = |module: &str, target: &str| {
        assert!(rank(module).is_some() || LEAVES.contains(&module), "`{module}` has no place in the order");
        let is_below = |own| LEAVES.contains(&target) || rank(target).is_some_and(|other| other > own);
        [module, "system"].contains(&target) || rank(module).is_some_and(is_below)
    };
    let uses = source.uses().filter(|(module, target)| !module.is_empty() && !target.is_empty());
    uses.filter(|(module, target)| !is_allowed(&module[0], &target[0]))
        .map(|(module, target)| format!("{} imports {}", module.join("::"), target[0]))
        .collect()
}

/// The files and folders that are in a circle of imports with their neighbours. A file may use what the `mod.rs` of
/// a folder above it defines.
fn modules_in_circles(source: &Crate) -> Vec<String> {
    let mut edges: BTreeMap<ItemPath, BTreeSet<ItemPath>> = BTreeMap::new();
    for (module, target) in source.uses() {
        if let Some(fork) = module.iter().zip(&target).position(|(own, other)| own != other) {
            edges.entry(module[..=fork].to_vec()).or_default().insert(target[..=fork].to_vec());
        }
    }
    let leads_back = |start: &&ItemPath| {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = waiting.pop() {
            waiting.extend(edges.get(module).into_iter().flatten().filter(|target| reached.insert(*target)));
        }
        reached.contains(start)
    };
    edges.keys().filter(leads_back).map(|module| module.join("::")).collect()
}

fn platform_uses(source: &Crate) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (name, module) in &source.0 {
        let name = name.join("::");
        if PLATFORM_MODULES.iter().any(|allowed| format!("{name}::").starts_with(&format!("{allowed}::"))) {
            continue;
        }
        let paths: String = module.paths.iter().map(|path| format!("::{}:: ", path.join("::"))).collect();
        let paths = PLATFORM_PATHS.split(' ').filter(|path| paths.contains(&format!("::{path}::")));
        let methods =
            PLATFORM_METHODS.split(' ').filter(|method| module.methods.iter().any(|own| own == method));
        found.extend(paths.chain(methods).map(|item| format!("{name} uses {item}")));
    }
    found
}

fn network_uses(source: &Crate) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (name, module) in &source.0 {
        let name = name.join("::");
        let is_in = |allowed: &&str| format!("{name}::").starts_with(&format!("{allowed}::"));
        let paths: String = module.paths.iter().map(|path| format!("::{}:: ", path.join("::"))).collect();
        let direct = NETWORK_PATHS.into_iter().filter(|_| !is_in(&"system::download"));
        let indirect = (!DOWNLOADING_MODULES.iter().any(is_in)).then_some("download::Download");
        let used = direct.chain(indirect).filter(|path| paths.contains(&format!("::{path}::")));
        found.extend(used.map(|path| format!("{name} uses {path}")));
    }
    found
}

#[test]
fn imports_point_one_way() {
    assert_eq!(upward_imports(&library()), BTreeSet::new());
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(modules_in_circles(&library()), [""; 0]);
}

#[test]
fn files_clocks_and_threads_are_reached_only_through_system() {
    assert_eq!(platform_uses(&library()), BTreeSet::new());
}

#[test]
fn the_network_is_reached_only_through_system_and_only_for_catalogues() {
    assert_eq!(network_uses(&library()), BTreeSet::new());
}

#[test]
fn the_network_check_sees_sockets_clients_and_downloads() {
    let text =
        "use std::{fmt, net::TcpStream}; use crate::system::download::Download; fn f() { ureq::get(); }";
    let uses = network_uses(&Crate::of([("cli/a.rs", text), ("system/download/a.rs", text)]));
    assert_eq!(
        Vec::from_iter(uses),
        ["download::Download", "std::net", "ureq"].map(|it| format!("cli::a uses {it}"))
    );
}

#[test]
fn the_import_check_sees_each_way_of_cheating() {
    let wrong = |file, text| {
        let modules = ["app.rs", "pack.rs", "render.rs", "script.rs", "sim/mod.rs"].map(|name| (name, ""));
        Vec::from_iter(upward_imports(&Crate::of(modules.into_iter().chain([(file, text)]))))
    };
    assert_eq!(wrong("sim/a.rs", "use crate::script::Game;"), ["sim::a imports script"]);
    assert_eq!(wrong("sim/a.rs", "use super::super::pack::Pack;"), ["sim::a imports pack"]);
    assert_eq!(wrong("render.rs", "fn f(brick: crate::sim::Brick) {}"), ["render imports sim"]);
    assert_eq!(wrong("pack/a.rs", "use crate::{app, sim};"), ["pack::a imports app"]);
    assert_eq!(
        wrong("scene/a.rs", "use crate::render::Quad; use crate::sim::Ball; use super::Canvas;"),
        [""; 0]
    );
}

#[test]
fn the_circle_check_follows_re_exports_and_folders() {
    let circles = |last| {
        modules_in_circles(&Crate::of([
            ("app/mod.rs", "pub use profile::Stored as Profile; pub struct Error;"),
            ("app/profile.rs", "use super::input::{self, keys::name};"),
            ("app/input/mod.rs", ""),
            ("app/input/keys.rs", ""),
            ("app/input/pads.rs", last),
        ]))
    };
    assert_eq!(circles("use crate::app::Profile;"), ["app::input", "app::profile"]);
    assert_eq!(circles("use crate::app::Error; #[cfg(test)] use crate::app::Profile;"), [""; 0]);
}

#[test]
fn the_platform_check_sees_imports_paths_and_methods() {
    let text =
        "use std::{fmt, fs as disk}; fn f(path: &Path) { path.exists(); Instant::now(); \"rayon::join\"; }";
    let uses = platform_uses(&Crate::of([("pack/a.rs", text), ("app/platform/a.rs", text)]));
    assert_eq!(
        Vec::from_iter(uses),
        ["Instant::now", "exists", "std::fs"].map(|it| format!("pack::a uses {it}"))
    );
}

#[test]
fn rust_names_no_brick_power_up_or_rule() {
    let (scripts, _) = Scripts::load(&[base()]).ok().unwrap();
    let source: String = source_files().into_iter().map(|(_, text)| text).collect();
    let reference = reference_page();
    for definition in
        scripts.rules.definitions.iter().filter(|definition| !matches!(definition.body, Body::Mode(_)))
    {
        assert!(!source.contains(&*definition.id), "Rust names {}", definition.id);
        // Some, like `unbreakable`, are also the names of fields in the API.
        let bare = definition.id.trim_start_matches("base:");
        let is_a_field = ["", "?"].iter().any(|mark| reference.contains(&format!("| `{bare}{mark}` |")));
        assert!(is_a_field || !source.contains(&format!("\"{bare}\"")), "Rust names {bare}");
    }
}

#[test]
fn generated_files_are_up_to_date() {
    for (path, fresh) in [("types/rebote.lua", completion_file()), ("docs/api.md", reference_page())] {
        assert!(
            fs::read_to_string(Path::new(ROOT).join(path)).unwrap() == fresh,
            "{path} is stale; run `make api`"
        );
    }
}
