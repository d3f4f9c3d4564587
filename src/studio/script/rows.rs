//! Where a text's lines are on screen. A line that is too long wraps onto several rows.

use std::ops::Range;

use egui::text::{ByteIndex, CharIndex, LayoutJob, LayoutSection};
use egui::{Galley, Pos2, Rect};

use super::typing::indentation_of;
use crate::studio::documents::{line_at, line_start, lines_of};

/// The rest of a wrapped line is indented by this many more columns than its start.
const WRAP_COLUMNS: usize = 4;

/// Wraps the lines that are wider than `width`, with the rest of each under its own indentation.
pub fn wrap(job: &mut LayoutJob, width: f32, column_width: f32) {
    job.wrap.max_width = width;
    let may_wrap = |line: &str| line.contains('\t') || (line.len() + 1) as f32 * column_width > width;
    let mut long_lines = lines_of(&job.text).filter(|(_, line)| may_wrap(line)).peekable();
    // A line takes its indent from the section that it starts in, so each long line starts a section.
    let mut sections = Vec::new();
    for mut section in std::mem::take(&mut job.sections) {
        while let Some((start, line)) = long_lines.next_if(|(start, _)| *start < section.byte_range.end.0) {
            let before = std::mem::replace(&mut section.byte_range.start, ByteIndex(start))..ByteIndex(start);
            if before.start < before.end {
                sections.push(LayoutSection { byte_range: before, ..section.clone() });
            }
            let columns = indentation_of(line).len() + WRAP_COLUMNS;
            section.wrap_indent = (columns as f32 * column_width).min(width / 2.0);
        }
        sections.push(section);
    }
    job.sections = sections;
}

/// Lines count from 0.
pub struct Rows<'a> {
    galley: &'a Galley,
    origin: Pos2,
    text: &'a str,
    /// The first row of each line.
    first_rows: Vec<usize>,
}

impl<'a> Rows<'a> {
    pub fn new(galley: &'a Galley, origin: Pos2, text: &'a str) -> Self {
        let starts_line = |&row: &usize| row == 0 || galley.rows[row - 1].ends_with_newline;
        Self { galley, origin, text, first_rows: (0..galley.rows.len()).filter(starts_line).collect() }
    }

    fn rows_of(&self, line: usize) -> Option<Range<usize>> {
        Some(
            *self.first_rows.get(line)?
                ..self.first_rows.get(line + 1).copied().unwrap_or(self.galley.rows.len()),
        )
    }

    fn rect_of(&self, row: usize) -> Rect {
        self.galley.rows[row].rect().translate(self.origin.to_vec2())
    }

    pub fn line(&self, line: usize) -> Option<Rect> {
        let rows = self.rows_of(line)?;
        Some(self.rect_of(rows.start).union(self.rect_of(rows.end - 1)))
    }

    pub fn lines_in(&self, area: Rect) -> Range<usize> {
        let above = |y: f32| self.first_rows.partition_point(|&row| self.rect_of(row).top() < y);
        above(area.top()).saturating_sub(1)..above(area.bottom())
    }

    /// The place of some bytes of one line, on each row that they touch.
    pub fn span(&self, bytes: Range<usize>) -> Vec<Rect> {
        let start = line_start(self.text, bytes.start);
        let [from, to] = [bytes.start, bytes.end].map(|offset| self.text[start..offset].chars().count());
        let (mut rects, mut column) = (Vec::new(), 0);
        for position in self.rows_of(line_at(self.text, start)).unwrap_or_default() {
            let (row, rect) = (&self.galley.rows[position], self.rect_of(position));
            let x_of = |end: usize| rect.left() + row.x_offset(CharIndex(end.saturating_sub(column)));
            if from <= column + row.glyphs.len() && column <= to {
                rects.push(Rect::from_x_y_ranges(x_of(from)..=x_of(to), rect.y_range()));
            }
            column += row.glyphs.len();
        }
        rects
    }
}
