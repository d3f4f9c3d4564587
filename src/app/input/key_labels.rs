//! What is printed on the player's keys. Keys are named for their places, which are those of a US keyboard.

use std::collections::BTreeMap;

use super::names::{is_character_key, us_label};

/// The last letter of the Latin script. A keyboard for another script has the US letters on it as well.
const LAST_LATIN: char = '\u{2af}';

/// The characters that are known to be on keys, by the keys' names.
#[derive(Default)]
pub struct KeyLabels(BTreeMap<String, char>);

impl KeyLabels {
    /// Notes the character that a key gives when it is pressed alone.
    pub fn learn(&mut self, key: &str, character: char) {
        if !is_character_key(key) {
            return;
        }
        if character > LAST_LATIN || character.is_control() || character.is_whitespace() {
            self.0.remove(key);
            return;
        }
        // The capital of ß is two letters, which no key shows.
        let mut capital = character.to_uppercase();
        let capital = if capital.len() == 1 { capital.next() } else { None };
        self.0.insert(key.to_owned(), capital.unwrap_or(character));
    }

    /// What a key or a button is called on screen.
    pub fn of(&self, key: &str) -> String {
        if let Some(character) = self.0.get(key) {
            return character.to_string();
        }
        // If this key's US letter is known to be on another key, the two are most likely swapped, as Y and Z can be.
        let own = us_label(key);
        let swapped =
            self.0.iter().find(|&(other, &character)| other.len() == 1 && own.chars().eq([character]));
        swapped.map_or(own, |(other, _)| us_label(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(learnt: &[(&str, char)], keys: &str) -> String {
        let mut labels = KeyLabels::default();
        learnt.iter().for_each(|&(key, character)| labels.learn(key, character));
        keys.split(' ').map(|key| labels.of(key)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_key_shows_what_is_printed_on_it() {
        assert_eq!(labels(&[], "y z semicolon"), "Y Z Semicolon");
        assert_eq!(
            labels(&[("y", 'z'), ("semicolon", 'ö'), ("minus", 'ß')], "y z semicolon minus x"),
            "Z Y Ö ß X"
        );
    }

    #[test]
    fn digits_named_keys_and_other_scripts_keep_their_us_labels() {
        assert_eq!(
            labels(&[("1", '&'), ("tab", 'x'), ("w", 'z'), ("w", 'ц'), ("a", '\0')], "1 tab w a"),
            "1 Tab W A"
        );
    }
}
