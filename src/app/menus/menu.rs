//! A page as it is shown, with what each of its rows does.

use crate::ui::{Arrangement, Gesture, Page, Row, Style};

pub struct Menu<A> {
    pub page: Page,
    /// What each row does, in the order of the rows.
    pub actions: Vec<A>,
    pub sideways: Sideways,
}

/// What left and right do in a list.
#[derive(Clone, Copy, PartialEq)]
pub enum Sideways {
    /// They change the selected row's value.
    Row,
    /// They change the selected row's value, or the first row's if it has none. That row says what is listed.
    RowOrHeading,
    /// They move by a screenful of rows.
    Paging,
}

impl<A> Menu<A> {
    pub fn new(style: Style, title: String) -> Self {
        Self { page: Page { style, title, ..Page::default() }, actions: Vec::new(), sideways: Sideways::Row }
    }

    /// A list that shows its rows in another way than one below another.
    pub fn arranged(arrangement: Arrangement, title: String) -> Self {
        let mut menu = Self::new(Style::List, title);
        menu.page.arrangement = arrangement;
        menu
    }

    pub fn add(&mut self, row: Row, action: impl Into<A>) {
        self.page.rows.push(row);
        self.actions.push(action.into());
    }

    pub fn selected(&self) -> Option<&A> {
        self.actions.get(self.page.selected)
    }
}

/// How far a gesture moves through a row's values. Accepting goes to the next.
pub fn steps(gesture: Gesture) -> isize {
    if let Gesture::Step(steps) = gesture { steps } else { 1 }
}

/// The position that a gesture leads to among `count` values, going round at the ends.
pub fn next_position(position: usize, count: usize, gesture: Gesture) -> usize {
    (position + count).saturating_add_signed(steps(gesture)) % count.max(1)
}
