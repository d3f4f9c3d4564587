//! The part of a page that scrolls. It moves a whole line at a time, and a line has one row or several cells.

use std::ops::Range;

use crate::ui::Page;

#[derive(Default)]
pub(crate) struct Lines {
    heights: Vec<f32>,
    /// The line that each of the page's rows is on, or `None` for one that does not scroll.
    of_row: Vec<Option<usize>>,
    /// The height that they are shown in.
    room: f32,
    /// The first line in view.
    pub first: usize,
}

impl Lines {
    /// They are scrolled as the page says, and further if the selected row would be out of view.
    pub(super) fn new(page: &Page, heights: Vec<f32>, of_row: Vec<Option<usize>>, room: f32) -> Self {
        let mut lines = Self { heights, of_row, room, first: 0 };
        lines.first = page.scroll.min(lines.last_first());
        if let Some(line) = lines.line_of(page.selected) {
            lines.first = lines.first.clamp(lines.first_to_show(line), line);
        }
        lines
    }

    /// A line for each of a page's rows, of which `in_view` are shown.
    pub(super) fn of_rows(page: &Page, in_view: usize) -> Self {
        let count = page.rows.len();
        Self::new(page, vec![1.0; count], (0..count).map(Some).collect(), in_view as f32)
    }

    pub(super) fn count(&self) -> usize {
        self.heights.len()
    }

    pub(super) fn line_of(&self, row: usize) -> Option<usize> {
        *self.of_row.get(row)?
    }

    pub(super) fn rows_on(&self, line: usize) -> impl Iterator<Item = usize> {
        (0..self.of_row.len()).filter(move |&row| self.of_row[row] == Some(line))
    }

    /// How many of these heights fit, which is at least one.
    fn fitting<'a>(&self, heights: impl Iterator<Item = &'a f32>) -> usize {
        let mut used = 0.0;
        let fits = |height: &&f32| {
            used += **height;
            used <= self.room + 0.01
        };
        heights.take_while(fits).count().max(1)
    }

    /// The line that is first in view when this one is last.
    fn first_to_show(&self, line: usize) -> usize {
        line + 1 - self.fitting(self.heights[..=line].iter().rev())
    }

    /// The line that is first in view when they are scrolled to the end.
    pub(super) fn last_first(&self) -> usize {
        self.count().checked_sub(1).map_or(0, |last| self.first_to_show(last))
    }

    pub(crate) fn in_view(&self) -> Range<usize> {
        self.in_view_from(self.first)
    }

    fn in_view_from(&self, first: usize) -> Range<usize> {
        first..(first + self.fitting(self.heights.iter().skip(first))).min(self.count())
    }

    /// The first line in view after scrolling by so many, and the row that is then selected, which stays in view.
    pub(crate) fn scrolled_by(&self, lines: isize, selected: usize) -> (usize, usize) {
        let first = self.first.saturating_add_signed(lines).min(self.last_first());
        let in_view = self.in_view_from(first);
        let nearest = match self.line_of(selected) {
            Some(line) if line < first => self.rows_on(first).next(),
            Some(line) if line >= in_view.end => self.rows_on(in_view.end - 1).next(),
            _ => None,
        };
        (first, nearest.unwrap_or(selected))
    }

    /// Where a scroll bar's handle starts and how long it is, as shares of the bar, unless all the lines are in view.
    pub(crate) fn handle(&self) -> Option<(f32, f32)> {
        let last_first = Some(self.last_first()).filter(|&last| last > 0)?;
        let length = (self.room / self.heights.iter().sum::<f32>()).clamp(0.06, 0.95);
        Some(((1.0 - length) * self.first as f32 / last_first as f32, length))
    }
}
