//! Copying and pasting. The clipboard holds `[[groups]]` as a level file has them, so a text editor can take part.

use glam::DVec2;
use toml_edit::DocumentMut;

use super::arrangement::{Arrangement, Item, Refusal};
use crate::pack::{Comments, GroupEntry, GroupTree, MAX_TEXT_BYTES, SourceText};

/// How far a copy is moved from what it would cover, in field units.
const OFFSET: DVec2 = DVec2::splat(10.0);
/// A copy is moved aside no more times than this.
const MAX_OFFSETS: usize = 20;

impl Arrangement {
    /// The selection as TOML, where it lies in the field, with the full id of each kind of brick.
    pub fn copied_text(&self) -> String {
        let mut freed = self.clone();
        let items: Vec<_> = self.selected().into_iter().map(|(item, _)| freed.reparent(item, None)).collect();
        let mut copy = Self { tree: GroupTree::read(&DocumentMut::new(), &[]), ..self.clone() };
        for item in items {
            copy.copy_item(&freed.tree, item, None, Comments::Keep);
        }
        copy.tree.to_toml(&|_| None).to_string().trim_start().to_owned()
    }

    /// Adds the groups of a level's text, and selects them.
    pub fn paste(&mut self, text: &str) -> Result<(), Refusal> {
        let refusal = |why: &str| Refusal(format!("the clipboard has no groups that can be pasted: {why}"));
        if text.len() as u64 > MAX_TEXT_BYTES {
            return Err(refusal(&format!("it has more than {MAX_TEXT_BYTES} bytes")));
        }
        let source = SourceText { file: "the clipboard".to_owned(), text: text.to_owned() };
        let level =
            self.rules.read_level(&self.level, source).map_err(|problem| refusal(&problem.message))?;
        let from = GroupTree::read(&text.parse::<DocumentMut>()?, &level.plan.groups);
        if from.groups.is_empty() {
            return Err(refusal("it has only a grid"));
        }
        let mut items = Vec::new();
        for id in from.children(None) {
            if from.groups[&id] == GroupEntry::default() {
                items.extend(
                    from.bricks_of(id).map(Item::Brick).chain(from.children(Some(id)).map(Item::Group)),
                );
            } else {
                items.push(Item::Group(id));
            }
        }
        let copies: Vec<_> =
            items.into_iter().map(|item| self.copy_item(&from, item, None, Comments::Keep)).collect();
        self.select(copies);
        self.move_off_others();
        Ok(())
    }

    /// Moves the selection aside for as long as its first brick lies exactly on another.
    pub fn move_off_others(&mut self) {
        let others = self.placed_where(|id| !self.is_selected(Item::Brick(id)));
        let Some(first) = self.held_selection().first().map(|brick| brick.solid.center()) else { return };
        let is_free =
            |by: &DVec2| others.iter().all(|other| other.solid.center().distance(first + *by) > 1.0);
        let by = (0..MAX_OFFSETS).map(|steps| OFFSET * steps as f64).find(is_free);
        self.translate(by.unwrap_or(OFFSET));
    }
}
