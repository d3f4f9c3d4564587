use std::fs;
use std::path::{Path, PathBuf};

use rebote::script::{Body, Scripts, completion_file, reference_page};

use crate::support::{ROOT, base};

/// A module may import those on later lines, and the leaves.
const LAYERS: [&str; 9] = ["cli", "app", "studio", "ui", "scene", "session", "script", "pack", "sim"];
const LEAVES: [&str; 3] = ["render", "audio", "store"];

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

/// The imports in `text` that `module` may not make, from a file this many modules deep.
fn wrong_imports(module: &str, depth: usize, text: &str) -> Vec<String> {
    let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    assert!(rank(module).is_some() || LEAVES.contains(&module), "`{module}` has no place in the order");
    let through_super = "super::".repeat(depth);
    let paths = text.split("crate::").skip(1).chain(text.split(through_super.as_str()).skip(1));
    let targets =
        paths.map(|path| path.chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect::<String>());
    let allowed = |target: &str| {
        target == module
            || rank(module)
                .is_some_and(|own| LEAVES.contains(&target) || rank(target).is_some_and(|other| other > own))
    };
    targets.filter(|target| !allowed(target)).collect()
}

#[test]
fn imports_point_one_way() {
    let source = Path::new(ROOT).join("src");
    let mut checked = 0;
    for file in rust_files(&source)
        .iter()
        .filter(|file| !["lib.rs", "main.rs"].iter().any(|top| **file == source.join(top)))
    {
        let path = file.strip_prefix(&source).unwrap().with_extension("");
        let modules: Vec<_> =
            path.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod").collect();
        let wrong = wrong_imports(modules[0], modules.len(), &fs::read_to_string(file).unwrap());
        assert!(wrong.is_empty(), "{} imports {wrong:?}", file.display());
        checked += 1;
    }
    assert!(checked > 50);
}

#[test]
fn the_import_check_sees_each_way_of_cheating() {
    assert_eq!(wrong_imports("sim", 2, "use crate::script::Game;"), ["script"]);
    assert_eq!(wrong_imports("sim", 2, "use super::super::pack::Pack;"), ["pack"]);
    assert_eq!(wrong_imports("render", 1, "use crate::sim::Brick;"), ["sim"]);
    assert_eq!(wrong_imports("pack", 2, "use crate::{app, sim};").len(), 1);
    assert!(
        wrong_imports("scene", 2, "use crate::render::Quad; use crate::sim::Ball; use super::Canvas;")
            .is_empty()
    );
}

#[test]
fn rust_names_no_brick_power_up_or_rule() {
    let (scripts, _) = Scripts::load(&[base()]).ok().unwrap();
    let source: String = rust_files(&Path::new(ROOT).join("src"))
        .iter()
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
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
