//! Writes a pack's messages as one Fluent file, for a translator to start from.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Attribute, Entry, Identifier, Message, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

use super::languages::CONVENTIONS;
use super::{DEFAULT_LANGUAGE, Translations};

impl Translations {
    /// A pack's English files, and then the `texts` that those lack, which are by `message` or `message.attribute`.
    pub(crate) fn to_translate(&self, pack: &str, texts: &BTreeMap<String, String>) -> String {
        let english = self.files_of(pack).iter().filter(|file| file.language == DEFAULT_LANGUAGE);
        // They are parsed again, because the first time leaves the comments out.
        let mut body: Vec<_> = english
            .flat_map(|file| {
                parser::parse(file.resource.source()).unwrap_or_else(|(partial, _)| partial).body
            })
            .collect();
        // A copy that still said "English" would hide the language's own name.
        body.retain(
            |entry| !matches!(entry, Entry::Message(message) if CONVENTIONS.contains(&message.id.name)),
        );

        let is_name = |name: &str| {
            name.starts_with(|c: char| c.is_ascii_alphabetic())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
        };
        let texts =
            texts.iter().filter(|(name, text)| !text.trim().is_empty() && name.splitn(2, '.').all(is_name));
        let texts: Vec<_> = texts.map(|(name, text)| (name, escaped(text))).collect();
        for (name, text) in &texts {
            let (name, attribute) =
                name.split_once('.').map_or((name.as_str(), None), |it| (it.0, Some(it.1)));
            let is_it =
                |entry: &Entry<&str>| matches!(entry, Entry::Message(message) if message.id.name == name);
            let position = body.iter().position(is_it).unwrap_or(body.len());
            if position == body.len() {
                let id = Identifier { name };
                body.push(Entry::Message(Message { id, value: None, attributes: Vec::new(), comment: None }));
            }
            let Entry::Message(message) = &mut body[position] else { continue };
            let value = Pattern { elements: vec![PatternElement::TextElement { value: text.as_str() }] };
            match attribute {
                None => _ = message.value.get_or_insert(value),
                Some(name) if message.attributes.iter().any(|known| known.id.name == name) => {}
                Some(name) => message.attributes.push(Attribute { id: Identifier { name }, value }),
            }
        }
        serializer::serialize(&Resource { body })
    }
}

/// Text as one line of Fluent.
fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '{' | '}' => format!("{{\"{c}\"}}"),
        _ if c.is_control() => " ".to_owned(),
        _ => c.to_string(),
    };
    text.trim().chars().map(escape).collect()
}
