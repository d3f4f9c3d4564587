//! The options of a game that came after release 1. `Options` can get no new field, so they are kept among its
//! settings, where replays and saves already carry them.

use std::collections::BTreeMap;

/// No setting has either id, since a pack's own id is never empty.
const UNLOCKED: &str = ":unlocked";
const TODAY: &str = ":today";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct AddedOptions {
    /// Whether all that opens through play is open.
    pub unlocked: bool,
    /// The date on which a person began a game of a daily mode, like 20261225.
    pub today: Option<u32>,
}

impl AddedOptions {
    /// Whether this key among the settings is one of these options.
    pub fn has_key(key: &str) -> bool {
        [UNLOCKED, TODAY].contains(&key)
    }

    pub fn read(settings: &BTreeMap<String, String>) -> Self {
        Self {
            unlocked: settings.get(UNLOCKED).is_some_and(|value| value == "on"),
            today: settings.get(TODAY).and_then(|date| date.parse().ok()),
        }
    }

    /// An option that has its default is left out, so a game that uses none has the options that it always had.
    pub fn write(self, settings: &mut BTreeMap<String, String>) {
        settings.retain(|key, _| !Self::has_key(key));
        settings.extend(self.unlocked.then(|| (UNLOCKED.to_owned(), "on".to_owned())));
        settings.extend(self.today.map(|date| (TODAY.to_owned(), date.to_string())));
    }
}
