//! The planner against a search of every choice of versions, and the words of its explanations.

use std::collections::BTreeMap;

use proptest::prelude::*;
use semver::{Version, VersionReq};

use super::{Index, Listing, Owned, Plan, Planner, Wanted};
use crate::pack::Manifest;

/// Reads a line like `comet 1.0.0; depends.stars = '2'`.
fn manifest(line: &str) -> Manifest {
    let (head, more) = line.split_once(';').unwrap_or((line, ""));
    let (id, version) = head.split_once(' ').unwrap();
    let name = if id == "base" { "Rebote".to_owned() } else { id[..1].to_uppercase() + &id[1..] };
    let api = if more.contains("api =") { "" } else { "api = 1" };
    let more = more.replace(';', "\n");
    toml::from_str(&format!("id = '{id}'\nname = '{name}'\nversion = '{version}'\n{api}\n{more}")).unwrap()
}

fn index(manifests: impl IntoIterator<Item = Manifest>) -> Index {
    Index::new(String::new(), manifests.into_iter().map(|it| Listing::of(&it, String::new(), &[])).collect())
}

/// `base` and these packs. One whose line starts with `/` is a folder.
fn owned(lines: &[&str]) -> Vec<Owned> {
    let own = |line: &&str| Owned {
        manifest: manifest(line.trim_start_matches('/')),
        is_fixed: line.starts_with('/'),
    };
    ["/base 0.1.0"].iter().chain(lines).map(own).collect()
}

/// What comes of asking for a pack, as `ID` or `ID@REQUIREMENT`, or for all the updates with no id.
fn outcome(wanted: &str, listed: &[&str], installed: &[&str]) -> String {
    let (index, owned) = (index(listed.iter().map(|line| manifest(line))), owned(installed));
    let planner = Planner::new([&index], &owned);
    let (id, version) = wanted.split_once('@').map_or((wanted, None), |(id, it)| (id, it.parse().ok()));
    let plan = if id.is_empty() {
        planner.plan_updates()
    } else {
        planner.plan(&[Wanted { id: id.into(), version }])
    };
    let describe = |plan: Plan| {
        let steps = plan.steps.iter().map(|step| format!("{} {}", step.listing.id, step.listing.version));
        let held =
            plan.held_back.iter().map(|held| format!("not {} {}: {}", held.id, held.newest, held.reason));
        steps.chain(held).collect::<Vec<_>>().join(", ")
    };
    plan.map_or_else(|reason| reason.to_string(), describe)
}

#[test]
fn each_kind_of_conflict_is_explained_with_what_to_do() {
    let comet = |more: &str, installed: &[&str]| {
        let comet = format!("comet 1.0.0; {more}");
        outcome(
            "comet",
            &[&comet, "stars 1.0.0", "stars 2.0.0", "moon 1.0.0; depends.stars = '1'"],
            installed,
        )
    };
    let explanations = [
        comet("depends.stars = '>=2'", &["stars 1.0.0", "aurora 1.0.0; depends.stars = '1'"]),
        comet("depends.stars = '2'", &["aurora 1.0.0; optional.stars = '1'"]),
        comet("depends.stars = '2'; depends.moon = '*'", &[]),
        comet("depends.stars = '2'; depends.moon = '*'", &["stars 1.0.0", "moon 1.0.0; depends.stars = '1'"]),
        comet("depends.stars = '1'", &["stars 2.0.0"]),
        comet("conflicts = { aurora = '*', dust = '*' }", &["aurora 1.0.0", "dust 1.0.0"]),
        comet("depends.stars = '2'", &["/stars 1.0.0"]),
        comet("depends.stars = '3'", &[]),
        comet("depends.moon = '2'", &[]),
        comet("depends.dust = '*'", &[]),
        comet("conflicts.aurora = '*'", &["aurora 1.0.0"]),
        comet("", &["aurora 1.0.0; conflicts.comet = '<2'"]),
        comet("depends.base = '>=0.3'", &[]),
        comet("api = 2", &[]),
        outcome("stars@=3", &["stars 1.0.0", "stars 2.0.0"], &[]),
    ];
    let expected = [
        "Comet needs Stars 2 or later, but Aurora, which you have, needs Stars 1. Remove Aurora first.",
        "Comet needs Stars 2, but Aurora, which you have, works with Stars only if it is Stars 1. Remove Aurora first.",
        "Comet needs Stars 2, and Comet needs Moon, but Moon needs Stars 1.",
        "Comet needs Stars 2, but Moon, which you have, needs Stars 1.",
        "Comet needs Stars 1, but you have Stars 2.0.0. Remove Stars first.",
        "Comet does not work with Dust, but you have Dust 1.0.0. Remove Dust and Aurora first.",
        "Comet needs Stars 2, but Stars 1.0.0 is a folder that was put in by hand, which is never replaced. Move it out of your packs folder first.",
        "Comet needs Stars 3, but there is no such version (the newest is 2.0.0). Add a catalogue that has the right Stars, or install that from a file.",
        "Comet needs Moon 2, but there is only Moon 1.0.0. Add a catalogue that has the right Moon, or install that from a file.",
        "Comet needs dust, but no catalogue here has dust. Add a catalogue that has the right dust, or install that from a file.",
        "Comet does not work with Aurora, but you have Aurora 1.0.0. Remove Aurora first.",
        "Aurora, which you have, does not work with Comet earlier than 2. Remove Aurora first.",
        "Comet needs Rebote 0.3 or later, but you have Rebote 0.1.0. Update the game first.",
        "Comet is made for a later Rebote. Update the game first.",
        "No catalogue here has Stars 3. The versions are 2.0.0, 1.0.0.",
    ];
    assert_eq!(explanations.join("\n"), expected.join("\n"));
}

#[test]
fn installed_versions_are_kept_unless_the_new_pack_needs_later_ones() {
    let listed = ["comet 1.0.0; depends.stars = '1'", "moon 1.0.0; depends.stars = '1.1'", "stars 1.2.0"];
    assert_eq!(outcome("comet", &listed, &["stars 1.0.0"]), "comet 1.0.0");
    assert_eq!(outcome("moon", &listed, &["stars 1.0.0"]), "stars 1.2.0, moon 1.0.0");
    assert_eq!(outcome("stars", &listed, &["stars 1.3.0"]), "");
    assert_eq!(outcome("stars@=1.2", &listed, &["stars 1.3.0"]), "stars 1.2.0");
}

#[test]
fn a_pre_release_is_chosen_only_if_it_is_asked_for_or_there_is_nothing_else() {
    let listed = ["stars 1.0.0", "stars 2.0.0-b.2", "comet 1.0.0; depends.stars = '*'", "dust 0.1.0-a"];
    assert_eq!(outcome("comet", &listed, &[]), "stars 1.0.0, comet 1.0.0");
    assert_eq!(outcome("", &listed, &["stars 1.0.0"]), "");
    assert_eq!(outcome("", &listed, &["stars 2.0.0-b.1"]), "stars 2.0.0-b.2");
    assert_eq!(outcome("stars@=2.0.0-b.2", &listed, &[]), "stars 2.0.0-b.2");
    assert_eq!(outcome("dust", &listed, &[]), "dust 0.1.0-a");
    let moon =
        |more: &str| outcome("moon", &["stars 2.0.0-b.2", &format!("moon 1.0.0; {more}")], &["stars 1.0.0"]);
    assert_eq!(moon("depends.stars = '2.0.0-b'"), "stars 2.0.0-b.2, moon 1.0.0");
    assert!(moon("conflicts.stars = '1'").starts_with("Moon does not work with Stars 1, but you have"));
}

#[test]
fn a_pack_that_is_broken_already_stops_nothing_and_is_mended_when_it_is_needed() {
    let listed = ["moon 1.0.0", "dust 1.0.0", "comet 1.0.0; depends.stars = '1'"];
    let installed = ["stars 1.0.0; depends.dust = '1'", "aurora 1.0.0; conflicts.stars = '*'"];
    assert_eq!(outcome("moon", &listed, &installed), "moon 1.0.0");
    assert_eq!(outcome("comet", &listed, &installed), "comet 1.0.0, dust 1.0.0");
}

#[test]
fn of_two_updates_that_exclude_each_other_one_is_made_and_the_other_is_explained() {
    let listed =
        ["comet 2.0.0; depends.stars = '2'", "moon 2.0.0; depends.stars = '1'", "stars 1.0.0", "stars 2.0.0"];
    assert_eq!(
        outcome("", &listed, &["comet 1.0.0", "moon 1.0.0"]),
        "stars 2.0.0, comet 2.0.0, not moon 2.0.0: Moon 2.0.0 needs Stars 1, but Comet 2.0.0 needs Stars 2."
    );
}

#[test]
fn a_large_library_and_a_long_history_of_versions_are_within_the_limit() {
    let library = Vec::from_iter((0..150).map(|n| format!("p{n} 1.0.0; depends.stars = '1'")));
    let updates = (0..150).map(|n| format!("p{n} 1.1.0; depends.stars = '1'"));
    let history =
        (1..=100).flat_map(|n| [format!("comet {n}.0.0; depends.stars = '{n}'"), format!("stars {n}.0.0")]);
    let listed = Vec::from_iter(updates.chain(history));
    let listed = Vec::from_iter(listed.iter().map(String::as_str));
    let installed = Vec::from_iter(library.iter().map(String::as_str).chain(["stars 1.0.0"]));
    let comet = outcome("comet", &listed, &installed);
    assert!(
        comet.starts_with("comet 1.0.0, not comet 100.0.0: Comet 100.0.0 needs Stars 100, but"),
        "{comet}"
    );
    let updates = outcome("", &listed, &installed);
    assert!(
        updates.contains("p99 1.1.0, not stars 100.0.0") && !updates.contains("too many ways"),
        "{updates}"
    );
}

#[test]
fn an_index_that_would_take_ages_or_bring_too_much_is_refused() {
    let comet = |lines: Vec<String>| outcome("comet", &Vec::from_iter(lines.iter().map(String::as_str)), &[]);
    let all_of = |count| {
        format!("comet 1.0.0{}", String::from_iter((0..count).map(|n| format!("; depends.p{n} = '*'"))))
    };
    // Thirteen packs that each need one of twelve versions to themselves can only be ruled out by trying every way.
    let exclusive = |pack: usize, version: usize| {
        let others = (0..pack).map(|other| format!("; conflicts.p{other} = '{version}'"));
        format!("p{pack} {version}.0.0{}", others.collect::<String>())
    };
    let puzzle = (0..13).flat_map(|pack| (1..13).map(move |version| exclusive(pack, version)));
    assert!(comet(puzzle.chain([all_of(13)]).collect()).contains("too many ways"));
    let link = |n| format!("p{n} 1.0.0; depends.p{} = '1'", n + 1);
    assert!(comet((0..9_000).map(link).chain([all_of(1)]).collect()).contains("too many ways"));
    assert!(comet((0..100).map(link).chain([all_of(1)]).collect()).contains("no catalogue here has p100"));
    assert!(
        comet((0..200).map(|n| format!("p{n} 1.0.0")).chain([all_of(200)]).collect()).contains("200 packs")
    );
}

const IDS: [&str; 4] = ["a", "b", "c", "d"];

/// Up to three versions of each of four packs, with relations at random.
fn catalogues() -> impl Strategy<Value = Vec<Manifest>> {
    let tables = prop::sample::select(&["depends", "depends", "optional", "conflicts"][..]);
    let requirements = prop::sample::select(&["*", "1", "2", "3", ">=2", "<3"][..]);
    let relations = prop::collection::btree_map((tables, 1..IDS.len()), requirements, 0..3);
    let version = prop::option::weighted(0.8, (relations, prop::bool::weighted(0.05)));
    prop::collection::vec(version, IDS.len() * 3).prop_map(|versions| {
        let manifests = versions.into_iter().enumerate().filter_map(|(at, version)| {
            let ((relations, is_for_later_api), pack) = (version?, at / 3);
            let line = |((table, offset), wanted)| {
                format!("; {table}.{} = '{wanted}'", IDS[(pack + offset) % IDS.len()])
            };
            let (more, api): (String, _) =
                (relations.into_iter().map(line).collect(), 1 + u8::from(is_for_later_api));
            Some(manifest(&format!("{} {}.0.0; api = {api}{more}", IDS[pack], at % 3 + 1)))
        });
        manifests.collect()
    })
}

type Choice<'a> = BTreeMap<&'a str, &'a Manifest>;

/// Every choice of one version of each pack, or none, in which all the relations hold.
fn sound_choices(all: &[Manifest]) -> Vec<Choice<'_>> {
    let mut choices = vec![Choice::new()];
    for manifest in all {
        let without = choices.iter().filter(|choice| !choice.contains_key(&*manifest.id)).cloned();
        let with: Vec<Choice> =
            without.map(|it| it.into_iter().chain([(&*manifest.id, manifest)]).collect()).collect();
        choices.extend(with);
    }
    choices.retain(|choice| {
        let fits =
            |(id, wanted): (&String, &VersionReq)| choice.get(&**id).map(|it| wanted.matches(&it.version));
        choice.values().all(|pack| {
            pack.api == 1
                && pack.depends.iter().all(|it| fits(it) == Some(true))
                && pack.optional.iter().all(|it| fits(it) != Some(false))
                && pack.conflicts.iter().all(|it| fits(it) != Some(true))
        })
    });
    choices
}

fn versions<'a>(choice: &Choice<'a>) -> BTreeMap<&'a str, &'a Version> {
    choice.iter().map(|(id, pack)| (*id, &pack.version)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_planner_agrees_with_trying_every_choice(
        all in catalogues(),
        library in any::<prop::sample::Index>(),
        folder in 0..2 * IDS.len(),
    ) {
        let choices = sound_choices(&all);
        let installed = library.get(&choices);
        let is_fixed = |id: &str| IDS.get(folder) == Some(&id);
        let mut owned = owned(&[]);
        owned.extend(installed.values().map(|&it| Owned { manifest: it.clone(), is_fixed: is_fixed(&it.id) }));
        let (index, before) = (index(all.clone()), versions(installed));
        let planner = Planner::new([&index], &owned);
        let keeps_library = |after: &BTreeMap<&str, &Version>| {
            before.iter().all(|(id, own)| after.get(id).is_some_and(|new| new == own || (new > own && !is_fixed(id))))
        };
        let allowed: Vec<_> = choices.iter().map(versions).filter(keeps_library).collect();

        let updates = planner.plan_updates().unwrap();
        let mut updated = before.clone();
        updated.extend(updates.steps.iter().map(|step| (&*step.listing.id, &step.listing.version)));
        prop_assert!(allowed.contains(&updated));
        for id in before.keys() {
            let is_newest = all.iter().all(|it| it.id != *id || it.version <= *updated[id]);
            prop_assert_eq!(is_newest, updates.held_back.iter().all(|held| held.id != *id));
        }

        let best = allowed.iter().filter_map(|choice| choice.get("a")).max();
        let plan = match planner.plan(&[Wanted::newest("a")]) {
            Ok(plan) => plan,
            Err(reason) => {
                prop_assert_eq!(best, None);
                prop_assert!(!reason.translatable().contains("too-complex"));
                return Ok(());
            }
        };
        let mut after = before.clone();
        after.extend(plan.steps.iter().map(|step| (&*step.listing.id, &step.listing.version)));
        prop_assert!(allowed.contains(&after));
        prop_assert_eq!(after.get("a"), best);
        prop_assert_eq!(plan.held_back.is_empty(), all.iter().all(|it| it.id != "a" || it.version <= *after["a"]));
        // No step is needless: without it, the packs would not load.
        for step in plan.steps.iter().filter(|step| step.listing.id != "a") {
            let mut without = after.clone();
            without.remove(&*step.listing.id);
            without.extend(before.get_key_value(&*step.listing.id));
            prop_assert!(!allowed.contains(&without), "{} is needless", step.listing.id);
        }
    }
}
