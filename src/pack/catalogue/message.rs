//! What installing has to say, in words that the menus translate and the command line prints in English.

use std::fmt;

use semver::{Comparator, Op, VersionReq};

use crate::pack::{BASE, DEFAULT_LANGUAGE, Translations, literal, reference};

/// A name from an index is cut to this length, so that it cannot crowd out the rest of a sentence.
const MAX_NAME_CHARS: usize = 48;

/// One of the messages `ui-install-*`, with its variables. `Display` gives it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(String);

impl Message {
    pub fn new<const N: usize>(name: &str, arguments: [(&str, &Self); N]) -> Self {
        let arguments = arguments.map(|(name, value)| (name.to_owned(), value.0.clone().into()));
        Self(reference(&format!("{BASE}:ui-install-{name}"), "", &arguments))
    }

    /// Text that is shown as it is, whoever wrote it.
    pub fn plain(text: impl fmt::Display) -> Self {
        Self(literal(&format!("{:.400}", text.to_string())))
    }

    /// A pack's name, or its version.
    pub fn name(text: impl fmt::Display) -> Self {
        Self::plain(format_args!("{:.MAX_NAME_CHARS$}", text.to_string()))
    }

    /// This and another, with a space between them.
    pub fn then(&self, next: &Self) -> Self {
        Self(format!("{} {}", self.0, next.0))
    }

    /// The text for a menu or a notice, which is translated as it is drawn.
    pub fn translatable(&self) -> &str {
        &self.0
    }

    /// A pack with the versions of it that are meant, like "Stars 2 or later".
    pub(super) fn versions_of(pack: &Self, wanted: &VersionReq) -> Self {
        let bounds = wanted.comparators.iter().take(3).map(Self::bound);
        let both = |first: Self, second: Self| Self::new("both", [("first", &first), ("second", &second)]);
        bounds.reduce(both).map_or_else(|| pack.clone(), |bounds| pack.then(&bounds))
    }

    fn bound(comparator: &Comparator) -> Self {
        let Comparator { op, major, minor, patch, pre } = comparator;
        let parts: Vec<_> = [Some(major), minor.as_ref(), patch.as_ref()].into_iter().flatten().collect();
        let dotted = |parts: &[&u64]| parts.iter().map(ToString::to_string).collect::<Vec<_>>().join(".");
        let suffix = if pre.is_empty() { String::new() } else { format!("-{pre}") };
        let version = Self::name(dotted(&parts) + &suffix);
        // This many of the numbers are fixed, and the rest can be higher.
        let fixed = match op {
            Op::Greater => return Self::new("later-than", [("version", &version)]),
            Op::GreaterEq => return Self::new("or-later", [("version", &version)]),
            Op::Less => return Self::new("earlier-than", [("version", &version)]),
            Op::LessEq => return Self::new("or-earlier", [("version", &version)]),
            Op::Caret => parts.iter().take_while(|part| ***part == 0).count() + 1,
            Op::Tilde => 2,
            _ => parts.len(),
        };
        if fixed >= parts.len() {
            return version;
        }
        Self::new("or-later-in", [("version", &version), ("series", &Self::name(dotted(&parts[..fixed])))])
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Translations::default().localise(&self.0, DEFAULT_LANGUAGE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn requirements_are_put_in_words() {
        for (wanted, words) in [
            ("*", "Stars"),
            ("1", "Stars 1"),
            ("1.*", "Stars 1"),
            ("=1.2.3-beta", "Stars 1.2.3-beta"),
            ("1.2", "Stars 1.2 or a later 1.x"),
            ("0.2", "Stars 0.2"),
            ("0.2.3", "Stars 0.2.3 or a later 0.2.x"),
            ("~1.2.3", "Stars 1.2.3 or a later 1.2.x"),
            (">=2, <4", "Stars 2 or later and earlier than 4"),
            (">1", "Stars later than 1"),
            ("<=1.5", "Stars 1.5 or earlier"),
        ] {
            assert_eq!(
                Message::versions_of(&Message::name("Stars"), &wanted.parse().unwrap()).to_string(),
                words
            );
        }
    }
}
