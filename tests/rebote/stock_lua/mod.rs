//! Runs the same snippets in the sandbox and in the stock `lua5.4`, and compares what they return or raise.
//!
//! In the `.txt` files beside this one, each line is the body of a function, and an indented line continues the one
//! before it. `@@ name.lua` starts another file, for `require`. A line that starts with `--` is a comment.

mod generated;

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use rebote::script::capture_prints;
use rebote::session::{Options, Session, StartError};

use crate::support::{ROOT, finished, pack, write_files};

const FOLDER: &str = "tests/rebote/stock_lua";

/// A pack that runs the snippet and prints its outcome.
fn pack_of(snippet: &str) -> rebote::pack::Files {
    let mut parts = snippet.split("@@ ");
    let case = format!("return function(...) {}\nend", parts.next().unwrap());
    let modules = parts.map(|part| part.split_once(' ').unwrap());
    let modules: Vec<_> = modules.map(|(name, text)| (format!("scripts/{name}"), text)).collect();
    let mut files = vec![("scripts/init.lua", include_str!("_harness.lua")), ("scripts/case.lua", &case)];
    files.extend(modules.iter().map(|(path, text)| (path.as_str(), *text)));
    pack("base", &files)
}

fn in_sandbox(snippet: &str) -> String {
    match capture_prints(|| Session::start(&[pack_of(snippet)], &Options::default()).map(drop)) {
        (Ok(()), printed) => printed.join("\n"),
        (Err(StartError::Content(problems)), _) => format!("is stopped: {}", problems[0].message),
        (Err(other), _) => panic!("{snippet}: {other:?}"),
    }
}

fn in_stock_lua(snippet: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    write_files(&folder.path().join("base"), &pack_of(snippet));
    // With these paths, a file has the same name in both interpreters' messages.
    let mut lua = Command::new("lua5.4");
    lua.current_dir(folder.path())
        .arg("base/scripts/init.lua")
        .env_remove("LUA_INIT")
        .env_remove("LUA_INIT_5_4");
    lua.env("LUA_PATH_5_4", "base/scripts/?.lua;base/scripts/?/init.lua");
    let output = lua.output().expect("`lua5.4` should be installed; run `tools/need test`");
    assert!(output.status.success(), "{snippet}\n{}", String::from_utf8_lossy(&output.stderr));
    finished(0, output).0.trim_end().to_owned()
}

/// The entries of one of the `.txt` files.
fn entries(name: &str) -> Vec<String> {
    let text = fs::read_to_string(format!("{ROOT}/{FOLDER}/{name}.txt")).unwrap();
    let mut entries: Vec<String> = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with("--")) {
        match line.strip_prefix("  ") {
            Some(more) => *entries.last_mut().unwrap() += &format!("\n{more}"),
            None => entries.push(line.to_owned()),
        }
    }
    assert!(!entries.is_empty());
    entries
}

#[track_caller]
fn assert_same_as_stock(name: &str) {
    let differing = entries(name).into_iter().filter_map(|snippet| {
        let (ours, stock) = (in_sandbox(&snippet), in_stock_lua(&snippet));
        (ours != stock).then(|| format!("{snippet}\n    here it {ours}\n  in Lua it {stock}"))
    });
    let differing: Vec<_> = differing.collect();
    assert!(differing.is_empty(), "these differences are not listed:\n{}", differing.join("\n"));
}

#[test]
fn loading_is_as_in_stock_lua() {
    assert_same_as_stock("loading");
}

#[test]
fn operators_and_metamethods_are_as_in_stock_lua() {
    assert_same_as_stock("operators");
}

#[test]
fn the_basic_functions_and_errors_are_as_in_stock_lua() {
    assert_same_as_stock("basic");
}

#[test]
fn strings_are_as_in_stock_lua() {
    assert_same_as_stock("strings");
}

#[test]
fn tables_are_as_in_stock_lua() {
    assert_same_as_stock("tables");
}

#[test]
fn maths_and_coroutines_are_as_in_stock_lua() {
    assert_same_as_stock("maths");
    assert_same_as_stock("coroutines");
}

/// In `differences.txt`, `## name` starts the snippets for one row of the table, and `=>` gives the outcome in a pack.
#[test]
fn the_table_in_the_docs_has_exactly_the_differences_that_there_are() {
    let (mut row, mut shown, mut wrong) = (String::new(), BTreeSet::new(), Vec::new());
    for entry in entries("differences") {
        if let Some(name) = entry.strip_prefix("## ") {
            row = name.to_owned();
            continue;
        }
        let (snippet, expected) = entry.split_once("\n=> ").unwrap();
        let ours = in_sandbox(snippet);
        if ours != expected || ours == in_stock_lua(snippet) {
            wrong.push(format!("{snippet}\n    here it {ours}\n  in Lua it {}", in_stock_lua(snippet)));
        }
        shown.insert(row.clone());
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));

    let page = fs::read_to_string(format!("{ROOT}/docs/lua.md")).unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with("Differences")).unwrap();
    let rows =
        section.lines().filter_map(|line| Some(line.strip_prefix("| ")?.split_once(" | ")?.0.to_owned()));
    assert_eq!(rows.skip(2).collect::<BTreeSet<_>>(), shown);
}

#[test]
fn every_other_name_in_the_standard_library_is_there() {
    let names = "local names = {}
        for name, value in pairs(_G) do
            names[#names + 1] = name
            if type(value) == 'table' and name ~= '_G' then
                for field in pairs(value) do names[#names + 1] = name .. '.' .. field end
            end
        end
        return ' ' .. table.concat(names, ' ') .. ' '";
    let (ours, stock) = (in_sandbox(names), in_stock_lua(names));
    let ours: BTreeSet<_> = ours.split(' ').collect();
    let is_withheld = |name: &str| ["arg", "debug", "io", "os"].contains(&name.split('.').next().unwrap());
    let missing: BTreeSet<_> =
        stock.split(' ').filter(|name| !ours.contains(name) && !is_withheld(name)).collect();
    let listed =
        ["dofile", "loadfile", "package.loadlib", "package.searchers", "package.searchpath", "string.dump"];
    assert_eq!(missing, listed.into());
}
