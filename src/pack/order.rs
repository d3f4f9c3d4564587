//! The order in which packs load, which follows from their dependencies.

use semver::{Version, VersionReq};

use super::{BASE, Files, MANIFEST, Manifest, Pack, Problem};

/// Opens the packs and sorts them: `base`, then each after its dependencies, otherwise by id.
/// A pack that cannot load is left out, with a problem that says why.
pub fn load_order(all: &[Files]) -> (Vec<Pack>, Vec<Problem>) {
    let (mut waiting, mut problems) = (Vec::<Pack>::new(), Vec::new());
    for files in all {
        match Pack::open(files.clone()) {
            Ok(pack) => match waiting.iter().find(|other| other.id() == pack.id()) {
                Some(first) => {
                    let message =
                        format!("the id `{}` is taken by {}", pack.id(), first.files.display(MANIFEST));
                    problems.push(manifest_problem(&pack, &["id"], message));
                }
                None => waiting.push(pack),
            },
            Err(problem) => problems.push(problem),
        }
    }
    waiting.sort_by_key(|pack| (pack.id() != BASE, pack.id().to_owned()));

    // Search again after each removal, since dropping one pack can leave another without a dependency.
    while let Some((index, problem)) =
        waiting.iter().enumerate().find_map(|(i, pack)| Some((i, unmet_requirement(pack, &waiting)?)))
    {
        waiting.remove(index);
        problems.push(problem);
    }

    let mut ordered: Vec<Pack> = Vec::new();
    while let Some(next) = waiting.iter().position(|pack| waiting_dependency(pack, &waiting).is_none()) {
        ordered.push(waiting.remove(next));
    }
    if waiting.is_empty() {
        return (ordered, problems);
    }

    // Each pack that is left is in a cycle, or waits for one. Without the cycles, the others may still load.
    let mut remaining: Vec<_> = ordered.into_iter().map(|pack| pack.files).collect();
    for pack in &waiting {
        match cycle_problem(pack, &waiting) {
            Some(problem) => problems.push(problem),
            None => remaining.push(pack.files.clone()),
        }
    }
    let (ordered, later_problems) = load_order(&remaining);
    problems.extend(later_problems);
    (ordered, problems)
}

/// The first of a pack's dependencies or conflicts that keeps it from loading beside the packs that are
/// `present`.
fn unmet_requirement(pack: &Pack, present: &[Pack]) -> Option<Problem> {
    let Manifest { depends, optional, conflicts, .. } = &pack.manifest;
    let tables = [("depends", depends), ("optional", optional), ("conflicts", conflicts)];
    let mut relations = tables
        .into_iter()
        .flat_map(|(table, entries)| entries.iter().map(move |(id, wanted)| (table, id, wanted)));
    relations.find_map(|(table, id, wanted)| {
        let found = present.iter().find(|other| other.id() == id).map(|other| &other.manifest.version);
        let matches = found.is_some_and(|version| is_among(version, wanted));
        let why = match (table, found) {
            ("depends", None) => format!("needs `{id}` {wanted}, which is not loaded"),
            ("conflicts", Some(version)) if matches => format!("conflicts with `{id}` {version}"),
            ("depends" | "optional", Some(version)) if !matches => {
                format!("needs `{id}` {wanted}, but found version {version}")
            }
            _ => return None,
        };
        Some(manifest_problem(pack, &[table, id], format!("pack `{}` {why}", pack.id())))
    })
}

/// `*` means any version, though semver leaves pre-releases out of it.
pub(super) fn is_among(version: &Version, wanted: &VersionReq) -> bool {
    wanted.comparators.is_empty() || wanted.matches(version)
}

/// A waiting pack that must load before this one.
fn waiting_dependency<'a>(pack: &Pack, waiting: &'a [Pack]) -> Option<&'a Pack> {
    let Manifest { depends, optional, .. } = &pack.manifest;
    waiting.iter().find(|other| depends.contains_key(other.id()) || optional.contains_key(other.id()))
}

/// Describes the cycle of dependencies that a pack is in. `None` if it only depends on a pack that is in one.
fn cycle_problem(pack: &Pack, waiting: &[Pack]) -> Option<Problem> {
    let (mut chain, mut current) = (vec![pack.id()], pack);
    while let Some(next) = waiting_dependency(current, waiting) {
        let closed = chain.contains(&next.id());
        chain.push(next.id());
        if closed {
            break;
        }
        current = next;
    }
    let message = format!("pack `{}` is in a cycle of dependencies: {}", pack.id(), chain.join(" → "));
    (chain.last() == chain.first()).then(|| manifest_problem(pack, &chain[1..2], message))
}

/// A problem that points at a key in a pack's manifest.
pub(crate) fn manifest_problem(pack: &Pack, key: &[&str], message: String) -> Problem {
    match pack.files.text(MANIFEST) {
        Some(source) => source.problem_on(source.line_of(1, key), message),
        None => Problem::new(&pack.files.origin, message),
    }
}
