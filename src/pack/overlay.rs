//! A pack's translations of the packs that it depends on.

use std::collections::BTreeSet;
use std::rc::Rc;

use fluent_bundle::FluentResource;

use super::fluent::{Bundle, messages, new_bundle};
use super::{DEFAULT_LANGUAGE, PACK_DESCRIPTION};

/// One Fluent file of a pack.
pub(crate) struct LocaleFile {
    pub path: String,
    /// In lower case.
    pub language: String,
    /// The one dependency that it translates, if it is named after one, as `fr/frost.ftl` is.
    pub only_for: Option<String>,
    pub resource: Rc<FluentResource>,
}

impl LocaleFile {
    pub fn may_translate(&self, pack: &str) -> bool {
        self.only_for.as_ref().is_none_or(|only| only == pack)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        messages(&self.resource).map(|message| message.id.name)
    }
}

/// One pack's translation of another into one language.
pub(crate) struct Overlay {
    pub translator: String,
    pub target: String,
    pub language: String,
    /// The messages of the target that it has. The bundle can have others.
    pub names: BTreeSet<String>,
    pub(super) bundle: Bundle,
}

impl Overlay {
    /// What the `files` of a translator say for a target that has the messages `theirs`, in each language. `own` has
    /// the names of the translator's own things.
    pub(super) fn all(
        (translator, files, own): (&str, &[LocaleFile], &BTreeSet<String>),
        (target, theirs): (&str, &BTreeSet<String>),
    ) -> Vec<Self> {
        let english = files.iter().filter(|file| file.language == DEFAULT_LANGUAGE);
        let english: BTreeSet<_> = english.flat_map(LocaleFile::names).collect();
        let languages: BTreeSet<_> = files.iter().map(|file| &file.language).collect();
        let in_language = |language: &String| {
            let mut chosen: Vec<_> = files
                .iter()
                .filter(|file| file.language == *language && file.may_translate(target))
                .collect();
            chosen.sort_by_key(|file| file.only_for.is_some());
            let (mut bundle, mut names) = (new_bundle(language)?, BTreeSet::new());
            for file in chosen {
                // Every pack can have a description, so only the file's name can say that it is another's.
                let is_own = |name: &str| {
                    english.contains(name)
                        || (own.contains(name) && (name != PACK_DESCRIPTION || file.only_for.is_none()))
                };
                names.extend(
                    file.names().filter(|name| theirs.contains(*name) && !is_own(name)).map(str::to_owned),
                );
                bundle.add_resource_overriding(file.resource.clone());
            }
            let (translator, target, language) = (translator.to_owned(), target.to_owned(), language.clone());
            (!names.is_empty()).then_some(Self { translator, target, language, names, bundle })
        };
        languages.into_iter().filter_map(in_language).collect()
    }
}
