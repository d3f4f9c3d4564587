//! Merges what one game changed in a profile into what is stored, which other games may have changed since.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::tree::{Data, Tree};
use crate::rules::schema::choice;
use crate::sim::Key;

choice! {
    #[derive(Serialize)]
    pub(crate) enum Merge { Add = "add", Max = "max", Min = "min", Replace = "replace", List = "list", Set = "set" }
}

/// How to merge the value at each path, and all that is in it. A path is keys with dots between, and `*` is any key.
pub(crate) type MergeRules = BTreeMap<String, Merge>;

/// What is left of each rule's path at some depth.
type RulesWithin<'a> = [(&'a str, Merge)];

/// What `stored` becomes when a game that turned `before` into `after` is merged into it.
pub(super) fn merge(rules: &MergeRules, before: &Tree, after: &Tree, stored: &Tree) -> Tree {
    let rules: Vec<_> = rules.iter().map(|(path, &rule)| (path.as_str(), rule)).collect();
    merge_by_key(&rules, Merge::Add, before, after, stored)
}

/// Combines two profiles that have each been played on since they were `declared`. How much play they share is not
/// known, so nothing is added up: a count takes the greater value, and an item is kept once. Otherwise `own` wins.
pub(super) fn combine(rules: &MergeRules, declared: &Tree, own: &Tree, other: &Tree) -> Tree {
    let without_sums = |rule| match rule {
        Merge::Add => Merge::Max,
        Merge::List => Merge::Set,
        rule => rule,
    };
    let rules: Vec<_> = rules.iter().map(|(path, &rule)| (path.as_str(), without_sums(rule))).collect();
    merge_by_key(&rules, Merge::Max, declared, own, other)
}

fn merge_by_key(rules: &RulesWithin, inherited: Merge, before: &Tree, after: &Tree, stored: &Tree) -> Tree {
    let mut merged = stored.clone();
    for key in before.0.keys().chain(after.0.keys()).collect::<BTreeSet<_>>() {
        let (before, after, stored) = (before.0.get(key), after.0.get(key), stored.0.get(key));
        if before == after {
            continue;
        }
        let name = if let Key::Text(name) = key { name.clone() } else { key.to_string() };
        let (mut rule, mut inner) = (inherited, Vec::new());
        // A rule that names the key comes last, so that it wins over `*`.
        for wanted in ["*", name.as_str()] {
            for &(path, own) in rules {
                match path.split_once('.') {
                    Some((first, rest)) if first == wanted => inner.push((rest, own)),
                    None if path == wanted => rule = own,
                    _ => {}
                }
            }
        }
        match merge_value(&inner, rule, before, after, stored) {
            Some(value) => merged.0.insert(key.clone(), value),
            None => merged.0.remove(key),
        };
    }
    merged
}

fn merge_value(
    rules: &RulesWithin,
    rule: Merge,
    before: Option<&Data>,
    after: Option<&Data>,
    stored: Option<&Data>,
) -> Option<Data> {
    if stored == before || rule == Merge::Replace {
        return after.cloned();
    }
    if let (Some(Data::Table(after)), Some(Data::Table(stored))) = (after, stored) {
        let empty = Tree::default();
        let before = if let Some(Data::Table(before)) = before { before } else { &empty };
        return Some(Data::Table(match list_rule(rule, [before, after, stored]) {
            Some(rule) => merge_lists(rule, before, after, stored),
            None => merge_by_key(rules, rule, before, after, stored),
        }));
    }
    let [Some(from), Some(to), Some(base)] = [before, after, stored].map(as_float) else {
        return after.cloned();
    };
    let keeps_stored = match rule {
        Merge::Max => base > to,
        Merge::Min => base < to,
        _ => {
            let sum = match [before, after, stored].map(as_integer) {
                [Some(from), Some(to), Some(base)] => {
                    Key::Integer((base + to - from).clamp(i64::MIN.into(), i64::MAX.into()) as i64)
                }
                // Infinities have no difference.
                _ if (base + (to - from)).is_nan() => return after.cloned(),
                _ => Key::Float((base + (to - from)).to_bits()),
            };
            // A count that was removed stays so, unless another game has added to it.
            return (after.is_some() || base > from).then_some(Data::Scalar(sum));
        }
    };
    if stored.is_some() && (keeps_stored || after.is_none()) { stored.cloned() } else { after.cloned() }
}

/// A missing number counts as zero.
fn as_integer(data: Option<&Data>) -> Option<i128> {
    match data {
        None => Some(0),
        Some(Data::Scalar(Key::Integer(number))) => Some((*number).into()),
        Some(_) => None,
    }
}

fn as_float(data: Option<&Data>) -> Option<f64> {
    match data {
        Some(Data::Scalar(Key::Float(bits))) => Some(f64::from_bits(*bits)),
        other => as_integer(other).map(|number| number as f64),
    }
}

/// How to merge these tables, if that is by their items and not by their keys. Numbers or tables under the keys 1, 2
/// and 3 are as likely to be kept by level as to be a list, so only strings are taken for one without a rule.
fn list_rule(rule: Merge, tables: [&Tree; 3]) -> Option<Merge> {
    if !tables.iter().all(|table| table.is_list()) {
        return None;
    }
    let mut items = tables.iter().flat_map(|table| table.0.values());
    let has_fixed_slots = tables.iter().all(|table| table.0.len() == tables[0].0.len());
    match rule {
        Merge::List | Merge::Set => Some(rule),
        _ if !has_fixed_slots && items.all(|item| matches!(item, Data::Scalar(Key::Text(_)))) => {
            Some(Merge::Set)
        }
        _ => None,
    }
}

/// Takes the items that the game removed out of `stored`, and appends those that it added.
fn merge_lists(rule: Merge, before: &Tree, after: &Tree, stored: &Tree) -> Tree {
    let [before, after, stored] = [before, after, stored].map(|list| list.0.values().collect::<Vec<_>>());
    let mut added = without(&after, &before);
    if rule == Merge::Set {
        added = without(&added, &without(&stored, &before));
    }
    let kept = without(&stored, &without(&before, &after));
    Tree::of_list(kept.into_iter().chain(added).cloned())
}

/// The items, less one for each that is unwanted.
fn without<'a>(items: &[&'a Data], unwanted: &[&Data]) -> Vec<&'a Data> {
    let mut counts = BTreeMap::<&Data, usize>::new();
    for &item in unwanted {
        *counts.entry(item).or_default() += 1;
    }
    let mut kept = Vec::new();
    for &item in items {
        match counts.get_mut(item) {
            Some(count) if *count > 0 => *count -= 1,
            _ => kept.push(item),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_profiles_combine_and_doing_it_again_changes_nothing() {
        // Each line has the rules, the declared value, the player's own, the other, and the result.
        let cases = r#"
            {} | 0 | 8 | 20 | 20
            {} | 0 | 20 | 8 | 20
            {"v":"add"} | 10 | 10 | 3 | 3
            {"v":"min"} | 0 | 50 | 40 | 40
            {"v":"min"} | 0 | 50 | 0 | 50
            {} | false | false | true | true
            {} | false | true | false | true
            {} | "a" | "b" | "c" | "b"
            {} | {} | {"a":1,"b":5} | {"b":2,"c":3} | {"a":1,"b":5,"c":3}
            {} | [] | ["a","b"] | ["b","c"] | ["b","c","a"]
            {"v":"list"} | [] | [7,7,8] | [7,9] | [7,9,7,8]
            {"v":"replace"} | {} | {"a":2} | {"a":5,"b":1} | {"a":2}
        "#;
        for case in cases.trim().lines() {
            let parts: Vec<_> = case.split('|').collect();
            let [declared, own, other, result] = [1, 2, 3, 4]
                .map(|at| serde_json::from_str::<Tree>(&format!(r#"{{"v":{}}}"#, parts[at])).unwrap());
            let rules = serde_json::from_str(parts[0]).unwrap();
            assert_eq!(combine(&rules, &declared, &own, &other), result, "{case}");
            assert_eq!(combine(&rules, &declared, &result, &other), result, "{case}");
        }
    }

    #[test]
    fn two_games_changes_merge() {
        // Each line has the rules, the value before and after the game, the stored value, and the result.
        let cases = r#"
            {} | 5 | 8 | 20 | 23
            {} | 5 | 5 | 20 | 20
            {} | 10 | 0 | 0 | -10
            {} | 0.5 | 1.5 | 2 | 3.0
            {} | 9007199254740993 | 9007199254740995 | 9007199254740994 | 9007199254740996
            {} | 0 | 9223372036854775807 | 1 | 9223372036854775807
            {} | null | 2 | 3 | 5
            {} | 1 | null | 3 | 2
            {} | 3 | null | 1 | null
            {} | 1 | 3 | null | 2
            {} | "a" | "a" | "b" | "b"
            {} | "a" | "c" | "b" | "c"
            {} | 1 | "many" | 2 | "many"
            {} | 1 | 4 | "many" | 4
            {} | {"a":1,"b":true} | {"a":2,"c":true} | {"a":5,"b":true,"d":true} | {"a":6,"c":true,"d":true}
            {} | null | {"a":1} | {"a":1,"b":1} | {"a":2,"b":1}
            {} | ["a"] | ["a","b","c"] | ["a","c","d"] | ["a","c","d","b"]
            {} | ["a","b"] | ["b"] | ["a","b","c"] | ["b","c"]
            {} | ["a","b"] | ["x","b"] | ["a","y"] | ["x","y"]
            {} | [1,1] | [2,1,4] | [1,3,1] | [2,3,5]
            {"v":"list"} | [7] | [7,7] | [7,7] | [7,7,7]
            {"v":"set"} | [7] | [7,8,9] | [7,8] | [7,8,9]
            {"v":"max"} | 5 | 8 | 20 | 20
            {"v":"max"} | null | -3 | -5 | -3
            {"v":"min"} | 0 | 50 | 40 | 40
            {"v":"max"} | [1] | [3,1] | [2,2] | [3,2]
            {"v":"replace"} | {"a":1} | {"a":2} | {"a":5,"b":1} | {"a":2}
            {"v.*.best":"max"} | {} | {"x":{"best":4,"runs":1}} | {"x":{"best":6,"runs":1}} | {"x":{"best":6,"runs":2}}
        "#;
        for case in cases.trim().lines() {
            let parts: Vec<_> = case.split('|').collect();
            let tree =
                |at: usize| serde_json::from_str::<Tree>(&format!(r#"{{"v":{}}}"#, parts[at])).unwrap();
            let rules = serde_json::from_str(parts[0]).unwrap();
            assert_eq!(merge(&rules, &tree(1), &tree(2), &tree(3)), tree(4), "{case}");
        }
    }
}
