//! Chooses the spelling of a file's path, when macOS has decomposed its accents.

use std::collections::BTreeSet;

use unicode_normalization::is_nfc;

use super::{Contents, composed, decode};

/// Composes the path of each file that the pack's own text spells only in the composed way, so that the file's id
/// equals the strings that scripts compare it with. Other files keep their paths, because players' progress is stored
/// under their ids. So do scripts, which have no ids and run in the order of their paths.
pub(super) fn compose_paths(contents: &mut Contents) {
    let may_change = |path: &&String| composed(path) != **path && !path.ends_with(".lua");
    let decomposed: Vec<_> = contents.keys().filter(may_change).cloned().collect();
    if decomposed.is_empty() {
        return;
    }
    let mut written = BTreeSet::new();
    for (_, bytes) in contents.iter().filter(|(path, _)| path.ends_with(".lua") || path.ends_with(".toml")) {
        written.extend(accented_words(&decode(bytes)).map(str::to_owned));
    }
    for path in decomposed {
        let words = || accented_words(&path).filter(|word| !is_nfc(word));
        let is_only_composed = words().any(|word| written.contains(&*composed(word)))
            && !words().any(|word| written.contains(word));
        let new_path = composed(&path).into_owned();
        if is_only_composed && !contents.contains_key(&new_path) {
            let file = contents.remove(&path);
            contents.extend(file.map(|bytes| (new_path, bytes)));
        }
    }
}

fn accented_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()).filter(|word| !word.is_ascii())
}
