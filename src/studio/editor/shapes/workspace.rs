//! The open level's groups, kept in step with its document.

use super::model::{Arrangement, Item, Refusal};
use crate::pack::GroupTree;
use crate::studio::editor::document::Document;

pub struct Workspace {
    /// The groups as the document has them.
    pub arrangement: Arrangement,
    /// Why the last change was not made.
    pub refusal: Option<Refusal>,
    /// The document's version that `arrangement` stands for.
    version: u64,
}

impl Workspace {
    pub fn open(document: &Document) -> Self {
        let plan = document.plan();
        let arrangement = Arrangement {
            tree: GroupTree::read(document.toml(), &plan.groups),
            selection: Default::default(),
            tick: 0,
            field: document.field().as_dvec2(),
            default_size: plan.cell - plan.gap,
            level: document.id.clone(),
            rules: document.rules.clone(),
        };
        Self { arrangement, refusal: None, version: document.version() }
    }

    /// Reads the groups again if something else has changed the document, and returns whether it did. After this
    /// page's own changes they are not read again, so a value that is put back gets its first text back too.
    pub fn follow(&mut self, document: &Document) -> bool {
        self.arrangement.rules = document.rules.clone();
        if self.version == document.version() {
            return false;
        }
        let old = std::mem::replace(self, Self::open(document)).arrangement;
        // Ids start afresh, so the selection can be kept only by position, and only if nothing has come or gone.
        let (before, after) = (old.in_written_order(), self.arrangement.in_written_order());
        let is_same_sort = |(a, b)| std::mem::discriminant(a) == std::mem::discriminant(b);
        if before.len() == after.len() && before.iter().zip(&after).all(is_same_sort) {
            let kept = before.iter().zip(after).filter_map(|(was, is)| Some((is, *old.selection.get(was)?)));
            let bricks = &self.arrangement.tree.bricks;
            let still_has = |item, copy| matches!(item, Item::Brick(id) if copy < bricks[&id].ring);
            self.arrangement.selection =
                kept.map(|(item, copy)| (item, if still_has(item, copy) { copy } else { 0 })).collect();
        }
        true
    }

    /// The groups as a change would leave them.
    pub fn trial<T>(
        &self,
        both_sides: bool,
        change: impl FnOnce(&mut Arrangement) -> Result<T, Refusal>,
    ) -> Result<(Arrangement, T), Refusal> {
        let mut trial = self.arrangement.clone();
        let outcome = change(&mut trial)?;
        if both_sides {
            trial.mirror_changes(&self.arrangement);
        }
        trial.remove_emptied_groups(&self.arrangement);
        Ok((trial, outcome))
    }

    /// Writes a trial into the document, as a part of the step that is being made.
    pub fn commit(&mut self, document: &mut Document, trial: Result<Arrangement, Refusal>) {
        let written = trial.and_then(|trial| {
            if !trial.tree.has_entries_of(&self.arrangement.tree) {
                let change = |toml: &mut _| *toml = trial.tree.to_toml(&|name| trial.resolve(name));
                document.edit(&trial.rules, change).map_err(|problem| Refusal(problem.message))?;
            }
            (self.arrangement, self.version) = (trial, document.version());
            Ok(())
        });
        self.refusal = written.err();
    }
}
