//! Finds uses of a profile that work in one game, but go wrong when two games' changes are merged or a pack is updated.

use super::mentions::{PackText, positions};
use super::tokens::Script;
use crate::pack::{Problem, suggestion};
use crate::rules::{Definition, Rules, pack_of};
use crate::sim::Key;

fn own_definitions<'a>(rules: &'a Rules, own: &'a PackText) -> impl Iterator<Item = &'a Definition> {
    rules.definitions.iter().filter(|definition| pack_of(&definition.id) == own.pack.id())
}

fn merge_paths(definition: &Definition) -> impl Iterator<Item = &String> {
    definition.behaviour.profile_merge.iter().flat_map(|rules| rules.keys())
}

/// Finds rules for merging, and former names, that can never apply.
pub(super) fn in_definitions<'a>(rules: &'a Rules, own: &'a PackText) -> impl Iterator<Item = Problem> + 'a {
    own_definitions(rules, own).flat_map(move |definition| {
        let declared: Vec<_> = (definition.initial_profile.0.keys())
            .filter_map(|key| if let Key::Text(name) = key { Some(name.as_str()) } else { None })
            .collect();
        let unknown = merge_paths(definition).filter_map(move |path| {
            let first = path.split('.').next()?;
            let is_known = first == "*" || declared.contains(&first) || own.members.contains(first);
            let hint = || suggestion(first, &declared);
            (!is_known).then(|| ("profile_merge", format!("the profile has no `{first}` to merge{}", hint())))
        });
        let taken = definition.former_ids().filter(|id| rules.definition(id).is_some());
        let taken = taken.map(|id| ("migrate", format!("`{id}` still exists, so nothing moves from it")));
        unknown
            .chain(taken)
            .map(|(field, message)| definition.place.problem_in(&rules.packs, &[field], message))
    })
}

/// Finds a record or a list that has no rule for merging, and a write to another definition's profile.
pub(super) fn in_scripts<'a>(rules: &'a Rules, own: &'a PackText) -> impl Iterator<Item = Problem> + 'a {
    let paths: Vec<_> = own_definitions(rules, own).flat_map(merge_paths).collect();
    let of_ctx =
        positions(&own.scripts).filter(|&(script, at)| script.before(at, 2) == "ctx" && script.is_member(at));
    of_ctx.filter_map(move |(script, at)| {
        if script.at(at) == "profile_of" && script.at(at + 1) == "(" {
            let write = script.assignment_at(script.field_after(script.closer_of(at + 1))?.1)?;
            let message = "this changes only the copy that `ctx:profile_of` gave; emit an event that the profile's own definition handles";
            return Some(script.problem(write, message.to_owned()));
        }
        let (key, next) = script.field_after(at).filter(|_| script.at(at) == "profile")?;
        let rule = missing_rule(script, at, key, next)?;
        let message = format!(
            "if two games both change `{key}`, its numbers are added up; declare `profile_merge = {{ {key} = \"{rule}\" }}`"
        );
        paths.iter().all(|path| *path != key && *path != "*").then(|| script.problem(at, message))
    })
}

/// The rule that suits `ctx.profile.KEY`, going by how it is used. `profile` is at `at`, and `next` follows the key.
fn missing_rule<'a>(script: &'a Script, at: usize, key: &str, next: usize) -> Option<&'a str> {
    let is_inserted_into = script.before(at, 4) == "insert" && script.at(next) == ",";
    if is_inserted_into {
        let is_number = ["score", "level", "seed", "tick", "time"].contains(&script.at(next + 3));
        return (script.at(next + 1) == "{" || (script.at(next + 1) == "ctx" && is_number)).then_some("list");
    }
    // ctx.profile.KEY = math.max(ctx.profile.KEY, ...)
    let (function, open) = (script.at(next + 3), next + 4);
    if script.at(next) != "="
        || script.at(next + 1) != "math"
        || !["max", "min"].contains(&function)
        || script.at(open) != "("
    {
        return None;
    }
    let is_argument = |at: usize| {
        script.at(at) == key
            && script.before(at, 2) == "profile"
            && [",", ")", "or"].contains(&script.at(at + 1))
    };
    (open..script.closer_of(open)).any(is_argument).then_some(function)
}
