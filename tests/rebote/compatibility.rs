//! The promise in `docs/compatibility.md`. Nothing in `tests/fixtures/release-1` may be changed or taken out.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rebote::pack::Kind;
use rebote::script::{Scripts, completion_file, reference_page};
use rebote::sim::Input;
use rebote::store::{Progress, Record, Scores};
use serde_json::Value;

use crate::support::catalogue::Site;
use crate::support::{Cli, ROOT, arena, base, finished, rule, scripted, start};

const RELEASE: &str = "tests/fixtures/release-1";

#[test]
fn the_released_example_packs_install_and_pass_their_own_tests() {
    let cli = Cli::new();
    for pack in ["arsenal", "frost", "swarm"] {
        let zip = Path::new(ROOT).join(format!("{RELEASE}/{pack}.zip"));
        for command in ["install", "check", "test"] {
            finished(0, cli.command(command).arg(&zip).output().unwrap());
        }
    }
    assert_eq!(cli.json(0, "sim --mode frost:winter --ticks 600 --json")[0]["ticks"], 600);
}

fn lua_names() -> Vec<String> {
    let (mut names, mut class) = (Vec::new(), String::new());
    for line in completion_file().lines() {
        let word = |after| line.strip_prefix(after)?.split([' ', '?', ':']).next().map(str::to_owned);
        class = word("---@class ").unwrap_or(class);
        names.extend(word("---@field ").map(|field| format!("field {class}.{field}")));
        names
            .extend(line.split_once('(').filter(|_| line.starts_with("function ")).map(|it| it.0.to_owned()));
    }
    let reference = reference_page();
    let stats = reference.split("\n## ").find(|section| section.starts_with("Stats")).unwrap();
    names.extend(
        stats.lines().filter_map(|row| Some(format!("stat {}", row.strip_prefix("| `")?.split('`').next()?))),
    );
    names
}

/// Packs patch and place these, and stored files name them.
fn ids_of_base() -> Vec<String> {
    let (base, (scripts, _)) = (base(), Scripts::load(&[base()]).ok().unwrap());
    let definitions = scripts.rules.definitions.iter().map(|definition| format!("id {}", definition.id));
    definitions.chain(base.of(Kind::LEVELS).map(|(path, _)| format!("level {path}"))).collect()
}

fn flags(cli: &Cli) -> Vec<String> {
    let flag = |line: &str| {
        let command =
            line.split_once("_using_subcommand ").map_or("", |it| it.1.split(['"', ';']).next().unwrap());
        Some(format!("flag {command} --{}", line.split_once(" -l ")?.1.split(' ').next()?).replace("  ", " "))
    };
    cli.expect(0, "completions fish").0.lines().filter_map(flag).collect()
}

fn json_keys(cli: &Cli) -> Vec<String> {
    fn walk(path: &str, value: &Value, keys: &mut Vec<String>) {
        for (key, inner) in value.as_object().into_iter().flatten() {
            keys.push(format!("{path}.{key}"));
            inner
                .as_array()
                .into_iter()
                .flatten()
                .for_each(|item| walk(&format!("{path}.{key}"), item, keys));
        }
    }
    cli.expect(0, "new mine");
    Site::of(&[("comet", "1.0.0", "")]).write_to(&cli.path("listed"));
    let mut keys = Vec::new();
    for line in [
        "sim --ticks 9 --record a.replay --json",
        "replay a.replay --json",
        "balance --count 1 --games 2 --trials 0 --json",
        "check mine --json",
        "test mine --json",
        "list --json",
        "browse --from listed --json",
        "doctor --json",
        "mix --seconds 1",
        "bench storm 10",
    ] {
        walk(&format!("key {}", line.split(' ').next().unwrap()), &cli.json(0, line)[0], &mut keys);
    }
    keys
}

/// The modules that `new` has copied for the editor, and their functions.
fn lent_modules(cli: &Cli) -> Vec<String> {
    let mut names = Vec::new();
    for file in fs::read_dir(cli.path("mine/.types/base")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let module = text.lines().next().unwrap().replace("---@meta base.", "module base:");
        let functions =
            text.lines().filter_map(|line| line.strip_prefix("function ")?.split(['.', '(']).nth(1));
        names.extend(functions.map(|function| format!("{module} {function}")).chain([module.clone()]));
    }
    names
}

#[test]
fn every_released_name_is_still_there_and_every_new_one_is_listed() {
    let cli = Cli::new();
    let names: BTreeSet<_> = [lua_names(), ids_of_base(), flags(&cli), json_keys(&cli), lent_modules(&cli)]
        .concat()
        .into_iter()
        .collect();
    let listed = fs::read_to_string(Path::new(ROOT).join(RELEASE).join("names.txt")).unwrap();
    let listed: BTreeSet<_> = listed.lines().map(str::to_owned).collect();
    let lines =
        |names: &mut dyn Iterator<Item = &String>| names.map(|name| format!("{name}\n")).collect::<String>();
    let (gone, new) = (lines(&mut listed.difference(&names)), lines(&mut names.difference(&listed)));
    assert!(gone.is_empty(), "these were promised:\n{gone}");
    assert!(new.is_empty(), "add these to {RELEASE}/names.txt:\n{new}");
}

#[test]
fn a_script_gets_as_far_on_its_budget_as_it_did_in_release_1() {
    let handlers = "tick = function(ctx) while true do ctx:paddle() ctx:all_balls() ctx:add_score(1) end end";
    let mut session = arena(&rule(handlers));
    session.step(&Input::NONE);
    assert_eq!(session.world().score, 5_905);
}

#[test]
fn the_later_scores_and_progress_are_read_and_written_whole() {
    fn check<T: Record>(fixture: &str) {
        let (cli, mut errors) = (Cli::new(), Vec::new());
        let stored = fs::read(Path::new(ROOT).join("tests/fixtures").join(fixture)).unwrap();
        let path = cli.path("home").join(T::FILE);
        cli.home().write(&path, &stored).unwrap();
        cli.home().update(&mut errors, |_: &mut T| true);
        assert!(errors.is_empty(), "{fixture}");
        let parsed = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap();
        assert_eq!(parsed(&fs::read(&path).unwrap()), parsed(&stored));
    }
    check::<Scores>("scores-2.json");
    check::<Progress>("progress-1.json");
}

#[test]
fn a_short_name_that_base_has_gained_still_means_a_packs_own() {
    let script = "for _, id in ipairs({ 'prism', 'wide' }) do game.powerup(id, { duration = 9 }) end";
    let mut session = start(&scripted(script), "base:campaign");
    for name in ["prism", "wide"] {
        session.grant(name).unwrap();
    }
    let world = session.world();
    let granted: BTreeSet<_> = world.effects.iter().map(|effect| &*effect.powerup).collect();
    assert_eq!(granted, BTreeSet::from(["base:wide", "t:prism"]));
}
