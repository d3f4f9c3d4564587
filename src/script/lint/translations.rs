//! Finds the mistakes in a pack's translations of other packs.

use std::collections::{BTreeMap, BTreeSet};

use crate::pack::{Kind, Pack, Problem, name_list, own_name, parts_of, placeables, suggestion};
use crate::rules::Category;
use crate::rules::{Rules, bare, pack_of};

/// The names of all of a pack's messages and their attributes.
fn messages_of(rules: &Rules, pack: &Pack) -> BTreeSet<String> {
    let in_files = rules.names.all(Category::Message).filter(|id| pack_of(id) == pack.id());
    in_files.map(|id| bare(id).to_owned()).chain(rules.texts_of(pack).into_keys()).collect()
}

/// What a pack can translate, and what it does.
pub(super) struct Translated<'a> {
    rules: &'a Rules,
    pack: &'a Pack,
    /// The messages and attributes of each dependency.
    theirs: BTreeMap<&'a str, BTreeSet<String>>,
}

impl<'a> Translated<'a> {
    pub fn by(rules: &'a Rules, pack: &'a Pack) -> Self {
        let theirs =
            pack.dependencies(&rules.packs).into_iter().map(|other| (other.id(), messages_of(rules, other)));
        Self { rules, pack, theirs: theirs.collect() }
    }

    /// The packs for which it translates a message or an attribute.
    pub fn targets(&self, name: &str) -> BTreeSet<&'a str> {
        let message = name.split('.').next().unwrap_or(name);
        let overlays = self.rules.translations.overlays().filter(|overlay| {
            overlay.translator == self.pack.id()
                && overlay.names.contains(message)
                && self.theirs.get(&*overlay.target).is_some_and(|names| names.contains(name))
        });
        overlays.map(|overlay| &*overlay.target).collect()
    }

    /// Whether a file is for an optional pack that is not there to compare with.
    pub fn is_for_absent_pack(&self, path: &str) -> bool {
        let mut files = self.rules.translations.files_of(self.pack.id()).iter();
        let only_for = files.find(|file| file.path == path).and_then(|file| file.only_for.as_ref());
        only_for.is_some_and(|id| !self.theirs.contains_key(&**id))
    }

    /// The end of the warning about a message that translates nothing. `own` has the pack's own messages.
    pub fn hint(&self, name: &str, own: &BTreeSet<String>) -> String {
        let mut others = self.rules.packs.iter().map(Pack::id).filter(|other| *other != self.pack.id());
        let has_it = |other: &&str| {
            let id = format!("{other}:{name}");
            self.rules.names.find(Category::Message, "", &id).is_some()
                || self.rules.definition(&id).is_some()
        };
        match others.find(has_it) {
            Some(other) if self.theirs.contains_key(other) => format!(
                "; it does not override that of `{other}`, because a message that a pack has in English is its own"
            ),
            Some(other) => {
                format!("; to translate that of `{other}`, list that pack in `depends` or `optional`")
            }
            None => {
                // Only so many names are compared, and `base` has more.
                let is_alike = |other: &&String| {
                    other.bytes().take(5).eq(name.bytes().take(5)) && other.len().abs_diff(name.len()) <= 2
                        || other.bytes().rev().take(4).eq(name.bytes().rev().take(4))
                            && other.len().abs_diff(name.len()) <= 1
                };
                suggestion(name, own.iter().chain(self.theirs.values().flatten().filter(is_alike)))
            }
        }
    }

    /// The variables that a message or an attribute of a pack has in any of the pack's own languages.
    fn variables(&self, pack: &str) -> BTreeMap<String, BTreeSet<String>> {
        let mut variables = BTreeMap::<_, BTreeSet<_>>::new();
        for (name, pattern) in
            self.rules.translations.files_of(pack).iter().flat_map(|it| parts_of(&it.resource))
        {
            variables
                .entry(name)
                .or_default()
                .extend(placeables(pattern).into_iter().filter(|it| it.starts_with('$')));
        }
        variables
    }

    pub fn mistakes(&self) -> Vec<Problem> {
        let files = self.rules.translations.files_of(self.pack.id());
        let variables: BTreeMap<_, _> =
            self.theirs.keys().map(|&pack| (pack, self.variables(pack))).collect();
        let mut found = Vec::new();
        for (path, name) in self.pack.files.of(Kind::LOCALE) {
            let language = name.split('/').next().unwrap_or(name);
            if own_name(language).is_none() {
                let message = format!("`{language}` is no language's code; use one like `fr` or `pt-BR`");
                found.push(Problem::new(self.pack.files.display(path), message));
            }
        }
        for file in files {
            let Some(source) = self.pack.files.text(&file.path) else { continue };
            let beside = || files.iter().filter(|other| other.language == file.language);
            let defined: BTreeSet<_> =
                beside().flat_map(|it| parts_of(&it.resource)).map(|it| it.0).collect();
            let set_apart: BTreeSet<_> = beside()
                .filter_map(|other| Some((other.only_for.as_deref()?, other)))
                .flat_map(|(pack, other)| parts_of(&other.resource).map(move |(name, _)| (pack, name)))
                .collect();
            for (name, pattern) in parts_of(&file.resource) {
                let mut targets = self.targets(&name);
                targets.retain(|&pack| match &file.only_for {
                    Some(only) => only == pack,
                    None => !set_apart.contains(&(pack, name.clone())),
                });
                let Some(&target) = targets.last() else { continue };
                let known = variables[target].get(&name).cloned().unwrap_or_default();
                let wrong = placeables(pattern).into_iter().find(|used| match used.starts_with('$') {
                    true => !known.contains(used),
                    false => !defined.contains(used),
                });
                let message = match wrong {
                    Some(used) if used.starts_with('$') => {
                        let has = if known.is_empty() {
                            "none".to_owned()
                        } else {
                            name_list(known.iter().map(|it| &**it))
                        };
                        format!("`{name}` of `{target}` has no variable `{used}`; it has {has}")
                    }
                    Some(used) => {
                        format!("`{name}` quotes `{used}`, which this translation lacks, so it is not used")
                    }
                    None if targets.len() > 1 => format!(
                        "this translates `{name}` of {} alike; to translate only one, put it in a file such as `{}/{target}.ftl`",
                        name_list(targets.iter().copied()),
                        file.language
                    ),
                    None => continue,
                };
                let path: Vec<_> = name.split('.').collect();
                found.push(source.problem_on(source.line_of(1, &path), message));
                if found.len() > super::MAX_OF_A_KIND {
                    return found;
                }
            }
        }
        found
    }
}
