//! Finds the names that a pack's scripts may use.

use std::collections::BTreeSet;

use super::tokens::Script;
use crate::pack::{BASE, Kind, Pack, SourceText, composed};
use crate::rules::{Rules, bare};
use crate::sim::Datum;

pub(super) struct PackText<'a> {
    pub pack: &'a Pack,
    pub scripts: Vec<Script>,
    /// The modules that it has borrowed, which run as its own.
    borrowed: Vec<Script>,
    /// The strings in its scripts and in its levels' data, without the ids that it declares and patches.
    pub strings: BTreeSet<String>,
    /// The names that follow a dot or a colon.
    pub members: BTreeSet<String>,
    /// The fixed parts of each string from which a name may be built, by joining or by a format.
    templates: BTreeSet<Vec<String>>,
}

/// The names that a pack's scripts give to a verb, or read from a table.
#[derive(Default)]
pub(super) struct Named<'a> {
    pub written: BTreeSet<&'a str>,
    /// Whether there may be others, which are not written in place.
    pub may_be_others: bool,
}

impl<'a> PackText<'a> {
    pub fn of(pack: &'a Pack, rules: &Rules) -> Self {
        // A name means the same however its accents are written, so names are compared in the composed form.
        let read = |pack: &Pack, path: &str| {
            let source = pack.files.text(path)?;
            Some(Script::new(path, SourceText { text: composed(&source.text).into_owned(), ..source }))
        };
        let scripts: Vec<_> = pack.files.of(Kind::SCRIPTS).filter_map(|(path, _)| read(pack, path)).collect();
        let borrowed = rules.borrowed.get(pack.id()).into_iter().flatten();
        let borrowed: Vec<_> = borrowed
            .filter_map(|(lender, path)| read(rules.packs.iter().find(|it| it.id() == lender)?, path))
            .collect();
        let (mut strings, mut members, mut templates) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for (script, at) in positions(&scripts).chain(positions(&borrowed)) {
            if script.is_member(at) {
                members.insert(script.at(at).to_owned());
            }
            let Some(string) = script.string(at).filter(|_| game_function_given(script, at).is_none()) else {
                continue;
            };
            strings.insert(string.to_owned());
            if script.before(at, 1) == ".."
                || script.at(at + 1) == ".."
                || string.contains('%')
                || string.ends_with(['_', '-', '/'])
            {
                templates.insert(fixed_parts(string));
            }
        }
        templates.remove(&Vec::new());
        for datum in rules.levels_of(pack.id()).into_iter().flat_map(|level| level.plan.data.values()) {
            match datum {
                Datum::Text(text) => _ = strings.insert(composed(text).into_owned()),
                Datum::List(list) => strings.extend(list.iter().map(|text| composed(text).into_owned())),
                _ => {}
            }
        }
        Self { pack, scripts, borrowed, strings, members, templates }
    }

    pub fn is_base(&self) -> bool {
        self.pack.id() == BASE
    }

    /// Whether some of its scripts may not have run, for lack of another pack.
    pub fn has_optional_parts(&self) -> bool {
        self.members.contains("has_pack")
    }

    /// Whether any of its strings is this full id or its bare name, or could be built into one of those.
    pub fn may_spell(&self, id: &str) -> bool {
        let id = &*composed(id);
        let name = bare(id);
        self.strings.contains(id)
            || self.strings.contains(name)
            || name.bytes().all(|byte| byte.is_ascii_digit())
            || self.templates.iter().any(|parts| parts.iter().all(|part| id.contains(part)))
    }

    /// The first arguments of the calls of a verb.
    pub fn given_to(&self, verb: &str) -> Named<'_> {
        let mut named = Named::default();
        for (script, at) in self.members_called(verb).filter(|(script, at)| script.before(*at, 2) != "game") {
            let argument = if script.at(at + 1) == "(" { at + 2 } else { at + 1 };
            match script
                .string(argument)
                .filter(|_| argument == at + 1 || matches!(script.at(at + 3), "," | ")"))
            {
                Some(name) => _ = named.written.insert(name),
                None => named.may_be_others = true,
            }
        }
        named
    }

    /// The fields that are read from any table that is itself the field `table`.
    pub fn read_from(&self, table: &str) -> Named<'_> {
        let mut named = Named::default();
        for (script, at) in self.members_called(table) {
            match script.field_after(at) {
                Some((field, _)) => _ = named.written.insert(field),
                None => named.may_be_others = true,
            }
        }
        named
    }

    /// Whether a script goes through every key of a table that is the field `table`, or a variable for one.
    pub fn walks(&self, table: &str) -> bool {
        /// Following a variable means reading the rest of its block, so only this many are followed.
        const MOST_FOLLOWED: usize = 200;
        let is_walked = |script: &Script, at: usize, back| {
            script.at(at + 1) == ")" && matches!(script.before(at, back), "pairs" | "next")
        };
        self.members_called(table)
            .filter(|(script, at)| script.field_after(*at).is_none())
            .take(MOST_FOLLOWED)
            .any(|(script, at)| {
                let is_assigned = script.before(at, 3) == "=";
                let aliases = || script.uses(script.before(at, 4), at..script.end_of_block(at));
                is_walked(script, at, 4)
                    || (is_assigned && aliases().into_iter().any(|alias| is_walked(script, alias, 2)))
            })
    }

    pub fn members_called<'s>(&'s self, name: &str) -> impl Iterator<Item = (&'s Script, usize)> {
        positions(&self.scripts)
            .chain(positions(&self.borrowed))
            .filter(move |(script, at)| script.at(*at) == name && script.is_member(*at))
    }
}

pub(super) fn positions(scripts: &[Script]) -> impl Iterator<Item = (&Script, usize)> {
    scripts.iter().flat_map(|script| script.positions().map(move |at| (script, at)))
}

/// The function of `game` whose whole first argument is the token at `at`.
pub(super) fn game_function_given(script: &Script, at: usize) -> Option<&str> {
    let is_first = script.before(at, 1) == "("
        && script.before(at, 4) == "game"
        && matches!(script.at(at + 1), "," | ")");
    is_first.then(|| script.before(at, 2))
}

/// The parts of a string that are not format specifiers.
fn fixed_parts(string: &str) -> Vec<String> {
    let mut pieces = string.split('%');
    let first = pieces.next();
    let others =
        pieces.filter_map(|piece| piece.split_once(|c: char| c.is_ascii_alphabetic()).map(|(_, rest)| rest));
    first.into_iter().chain(others).filter(|part| !part.is_empty()).map(str::to_owned).collect()
}
