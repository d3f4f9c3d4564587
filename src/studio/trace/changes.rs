//! Works out which values have just changed.

use std::collections::BTreeSet;

use crate::script::{LineTrace, StepValues, TracedValue, Variable};

const MAX_CHANGES: usize = 200;

/// What differs from the step before in the same function, so a line that was stepped over shows all that it did.
#[derive(Default)]
pub(super) struct Changes {
    /// A description of each value that is new, different or gone.
    pub list: Vec<String>,
    /// Their paths, and those of the tables that they are in.
    paths: BTreeSet<String>,
}

/// How Lua would name an entry of the table at `path`.
pub(super) fn path_of(path: &str, key: &TracedValue) -> String {
    key.as_name().map_or_else(|| format!("{path}[{key}]"), |name| format!("{path}.{name}"))
}

impl Changes {
    pub fn at(lines: &LineTrace, step: usize) -> Self {
        let mut changes = Self::default();
        let before = lines.steps[step].previous.and_then(|previous| lines.values(previous));
        if let Some((before, now)) = before.zip(lines.values(step)) {
            let groups: [fn(&StepValues) -> &[Variable]; 3] =
                [|values| &values.watched, |values| &values.locals, |values| &values.upvalues];
            for group in groups {
                changes.compare_variables(group(before), group(now));
            }
        }
        changes
    }

    pub fn has(&self, path: &str) -> bool {
        self.paths.contains(path)
    }

    fn compare_variables(&mut self, before: &[Variable], now: &[Variable]) {
        for (position, Variable { name, value }) in now.iter().enumerate() {
            // Two locals can share a name, so one in the same place is the better match.
            let mut candidates = before.get(position).into_iter().chain(before);
            let old = candidates.find(|old| old.name == *name).map(|old| &old.value);
            self.compare(name, old, value);
        }
    }

    fn compare(&mut self, path: &str, old: Option<&TracedValue>, new: &TracedValue) -> bool {
        if old == Some(new) || self.list.len() >= MAX_CHANGES {
            return false;
        }
        let has_changed = if let (Some(TracedValue::Table(old)), TracedValue::Table(new)) = (old, new) {
            // Of a table that was cut, an entry that seems to have come or gone may only have been left out.
            let (mut has_changed, is_whole) = (false, !old.is_cut && !new.is_cut);
            for (key, value) in &new.entries {
                let before = old.get(key);
                if before != Some(value) && (before.is_some() || is_whole) {
                    has_changed |= self.compare(&path_of(path, key), before, value);
                }
            }
            for (key, value) in old.entries.iter().filter(|(key, _)| is_whole && new.get(key).is_none()) {
                has_changed |= self.compare(&path_of(path, key), Some(value), &TracedValue::Nil);
            }
            has_changed
        } else {
            // The event is often a local as well.
            if !self.has(path) {
                let text =
                    old.map_or_else(|| format!("{path} = {new}"), |old| format!("{path}: {old} → {new}"));
                self.list.push(text);
            }
            true
        };
        if has_changed {
            self.paths.insert(path.to_owned());
        }
        has_changed
    }
}
