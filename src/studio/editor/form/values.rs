//! Reading and changing the open level's values by their paths.

use toml_edit::{InlineTable, Item, Value};

use super::path::{self, Path};
use super::splice::{self, Change};
use crate::studio::editor::document::Document;

/// A change that was refused. Its control goes on showing the value, so that the designer can correct it.
pub struct Refusal {
    pub(super) path: Path,
    value: Option<Item>,
    pub(super) reason: String,
}

pub struct Form<'a> {
    pub document: &'a mut Document,
    pub refusals: &'a mut Vec<Refusal>,
}

/// A number as it is written, with no decimal point if it is whole.
pub fn number(number: impl Into<f64>) -> Value {
    let number = number.into();
    if number.fract() == 0.0 && number.abs() < 1e15 { (number as i64).into() } else { number.into() }
}

pub fn point(point: glam::Vec2) -> Value {
    point.to_array().map(number).into_iter().collect()
}

pub fn table<const N: usize>(entries: [(&str, Value); N]) -> Value {
    InlineTable::from_iter(entries).into()
}

impl Form<'_> {
    /// The value at a path, or the one that was refused there.
    pub fn get(&self, path: &Path) -> Option<&Item> {
        let refused = self
            .refusals
            .iter()
            .find_map(|refusal| path::find(refusal.value.as_ref()?, path.within(&refusal.path)?));
        refused.or_else(|| self.written(path))
    }

    /// The value that the file has at a path.
    pub fn written(&self, path: &Path) -> Option<&Item> {
        path::find(self.document.toml().as_item(), &path.0)
    }

    pub fn text_at(&self, path: &Path) -> Option<String> {
        self.get(path)?.as_str().map(str::to_owned)
    }

    pub fn number_at(&self, path: &Path) -> Option<f64> {
        let item = self.get(path)?;
        item.as_float().or(item.as_integer().map(|whole| whole as f64))
    }

    /// How many items the list at a path has.
    pub fn count(&self, path: &Path) -> usize {
        (0..).take_while(|&position| self.written(&path.at(position)).is_some()).count()
    }

    /// Makes changes together or not at all, and returns whether it did. A refusal is shown at the first one's path.
    pub fn apply(&mut self, changes: &[(Path, Change)]) -> bool {
        let Some((first, _)) = changes.first() else { return true };
        // Anything that has been painted in this frame must be in the text first.
        let rules = self.document.rules.clone();
        _ = self.document.write_cells();
        let start = self.document.text().to_owned();
        let text = changes.iter().fold(start, |text, (path, change)| splice::changed(&text, &path.0, change));
        let result = self.document.set_text(&rules, text);
        self.refusals.retain(|old| old.value.is_some() && old.path.within(first).is_none());
        result.map_err(|problem| self.refuse(first, None, problem.message)).is_ok()
    }

    pub fn set(&mut self, path: &Path, value: impl Into<Value>) -> bool {
        self.apply(&[(path.clone(), Change::Set(value.into()))])
    }

    /// Like [`Self::set`], for a control that should go on showing the value if it is refused.
    pub(super) fn enter(&mut self, path: &Path, value: Value) {
        if !self.set(path, value.clone())
            && let Some(refusal) = self.refusals.last_mut()
        {
            refusal.value = Some(value.into());
        }
    }

    pub fn remove(&mut self, path: &Path) -> bool {
        self.apply(&[(path.clone(), Change::Remove)])
    }

    pub fn push(&mut self, list: &Path, value: Value) -> bool {
        self.apply(&[(list.at(self.count(list)), Change::Insert(value))])
    }

    /// Removes an item of a list, or the list if that is its only one.
    pub fn remove_item(&mut self, list: &Path, position: usize) {
        // The later items' refusals would be shown at the wrong ones.
        self.refusals.retain(|refusal| refusal.path.within(list).is_none());
        self.remove(&if self.count(list) == 1 { list.clone() } else { list.at(position) });
    }

    pub fn refuse(&mut self, path: &Path, value: Option<Value>, reason: String) {
        let refusals = &mut *self.refusals;
        refusals.retain(|old| old.path != *path);
        refusals.push(Refusal { path: path.clone(), value: value.map(Item::from), reason });
    }
}
