//! Changes to a text, and undoing them.

use egui::Id;

const MAX_STEPS: usize = 500;

/// The selected text, in bytes from the start. With nothing selected, both ends are at the cursor.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection {
    pub anchor: usize,
    pub cursor: usize,
}

impl Selection {
    pub fn at(offset: usize) -> Self {
        Self { anchor: offset, cursor: offset }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.anchor.min(self.cursor)..self.anchor.max(self.cursor)
    }

    /// The same part of the text after a change.
    pub fn moved(self, old: &str, new: &str) -> Self {
        let change = Change::between(old, new);
        let moved = |offset: usize| match offset.checked_sub(change.at + change.removed.len()) {
            _ if offset <= change.at => offset,
            Some(after) => change.at + change.inserted.len() + after,
            None => on_similar_line(offset, old, new),
        };
        Self { anchor: moved(self.anchor), cursor: moved(self.cursor) }
    }
}

/// The line that an offset is on, counted from 0.
pub fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count()
}

/// Where the line that an offset is on starts.
pub fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |feed| feed + 1)
}

/// Each line without its line feed, and where it starts.
pub fn lines_of(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n').scan(0, |next, line| Some((std::mem::replace(next, *next + line.len() + 1), line)))
}

/// The same column of the nearest line that reads the same, or else of the line with the same number.
fn on_similar_line(offset: usize, old: &str, new: &str) -> usize {
    let (number, start) = (line_at(old, offset), line_start(old, offset));
    let line = old[start..].split('\n').next().unwrap_or_default();
    let lines = lines_of(new).enumerate();
    let best = lines.min_by_key(|(other, (_, text))| (*text != line, other.abs_diff(number)));
    best.map_or(0, |(_, (at, text))| at + text.floor_char_boundary(offset - start))
}

/// The one stretch in which two texts differ.
struct Change {
    at: usize,
    removed: String,
    inserted: String,
}

impl Change {
    fn between(old: &str, new: &str) -> Self {
        let is_same = |(old, new): &(u8, u8)| old == new;
        let at = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(is_same).count());
        let (old, new) = (&old[at..], &new[at..]);
        let tail = old.bytes().rev().zip(new.bytes().rev()).take_while(is_same).count();
        let without_tail = |text: &str| text[..text.ceil_char_boundary(text.len() - tail)].to_owned();
        Self { at, removed: without_tail(old), inserted: without_tail(new) }
    }

    /// Takes the change back, and returns the change that takes that back in turn.
    fn revert(self, text: &mut String) -> Self {
        text.replace_range(self.at..self.at + self.inserted.len(), &self.removed);
        Self { at: self.at, removed: self.inserted, inserted: self.removed }
    }
}

#[derive(Default)]
pub struct History {
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// The gesture that made the last change.
    gesture: Option<Id>,
}

impl History {
    /// Changes in a row from the same `gesture` are undone as one.
    pub fn record(&mut self, old: &str, new: &str, gesture: Option<Id>) {
        let mut old = old.to_owned();
        if let Some(last) = self.undo.pop_if(|_| gesture.is_some() && gesture == self.gesture) {
            last.revert(&mut old);
        }
        self.undo.extend((old != new).then(|| Change::between(&old, new)));
        self.undo.drain(..self.undo.len().saturating_sub(MAX_STEPS));
        self.redo.clear();
        self.gesture = gesture.filter(|_| old != new);
    }

    /// Undoes a step, or redoes one. Returns where the cursor goes, or `None` if there was no step.
    pub fn step(&mut self, text: &mut String, forwards: bool) -> Option<usize> {
        let (from, to) =
            if forwards { (&mut self.redo, &mut self.undo) } else { (&mut self.undo, &mut self.redo) };
        let change = from.pop()?.revert(text);
        let cursor = change.at + change.inserted.len();
        to.push(change);
        self.gesture = None;
        Some(cursor)
    }
}
