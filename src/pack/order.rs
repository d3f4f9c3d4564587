use super::{BASE, Files, MANIFEST, Pack, Problem};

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
                    problems.push(in_manifest(&pack, &["id"], message));
                }
                None => waiting.push(pack),
            },
            Err(problem) => problems.push(problem),
        }
    }
    waiting.sort_by_key(|pack| (pack.id() != BASE, pack.id().to_owned()));

    // Dropping one pack can leave another without a dependency.
    while let Some((index, problem)) =
        waiting.iter().enumerate().find_map(|(i, pack)| Some((i, unmet(pack, &waiting)?)))
    {
        waiting.remove(index);
        problems.push(problem);
    }

    let mut ordered: Vec<Pack> = Vec::new();
    while let Some(next) = waiting.iter().position(|pack| blocker(pack, &waiting).is_none()) {
        ordered.push(waiting.remove(next));
    }
    problems.extend(waiting.iter().map(|pack| cycle(pack, &waiting)));
    (ordered, problems)
}

fn unmet(pack: &Pack, present: &[Pack]) -> Option<Problem> {
    pack.manifest.depends.iter().find_map(|(id, wanted)| {
        let why = match present.iter().find(|other| other.id() == id) {
            None => "which is not loaded".to_owned(),
            Some(other) if wanted.matches(&other.manifest.version) || wanted.comparators.is_empty() => {
                return None;
            }
            Some(other) => format!("but found version {}", other.manifest.version),
        };
        Some(in_manifest(
            pack,
            &["depends", id],
            format!("pack `{}` needs `{id}` {wanted}, {why}", pack.id()),
        ))
    })
}

/// A waiting pack that must load before this one.
fn blocker<'a>(pack: &Pack, waiting: &'a [Pack]) -> Option<&'a Pack> {
    waiting.iter().find(|other| pack.manifest.depends.contains_key(other.id()))
}

fn cycle(pack: &Pack, waiting: &[Pack]) -> Problem {
    let (mut chain, mut current) = (vec![pack.id()], pack);
    while let Some(next) = blocker(current, waiting) {
        let closed = chain.contains(&next.id());
        chain.push(next.id());
        if closed {
            break;
        }
        current = next;
    }
    let message = format!("pack `{}` is in a cycle of dependencies: {}", pack.id(), chain.join(" → "));
    in_manifest(pack, &["depends", chain[chain.len().min(2) - 1]], message)
}

fn in_manifest(pack: &Pack, key: &[&str], message: String) -> Problem {
    match pack.files.text(MANIFEST) {
        Some(source) => source.problem_on(source.line_of(1, key), message),
        None => Problem::new(&pack.files.origin, message),
    }
}
