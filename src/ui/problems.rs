//! What a designer sees over the running game: errors, and word that a reload went through.

use glam::Vec2;

use super::{Sheet, Status, alarm, bright, muted, panel};
use crate::render::{Font, Quad};

const TEXT_SIZE: f32 = 15.0;
const LINE: f32 = 22.0;
/// The advance of the fixed-width font, as a share of its size.
const CHARACTER: f32 = 0.602;
const PADDING: f32 = 16.0;
const MAX_MESSAGE_LINES: usize = 5;

impl Sheet<'_> {
    pub(super) fn problems(&mut self, status: &Status) {
        if let Some((notice, shown)) = status.notice {
            let at = self.step(self.layout.across_field(0.5, 1.0), 0.0, -12.0);
            self.write(
                self.label(notice, at, 15.0, Font::Regular, self.accent * shown)
                    .within(self.layout.size.x * 0.9),
            );
        }
        let Some(problem) = status.problems.first() else { return };
        let unit = self.layout.unit;
        let width = (self.layout.size.x / unit - 32.0).min(880.0);
        let columns = ((width - 2.0 * PADDING) / (TEXT_SIZE * CHARACTER)) as usize;

        // The end of a long path is the part that matters.
        let place: Vec<char> = problem.place().chars().collect();
        let place: String = if place.len() > columns {
            ['…'].iter().chain(&place[place.len() + 1 - columns..]).collect()
        } else {
            place.iter().collect()
        };
        let mut lines = vec![(place, alarm())];
        lines.extend(
            textwrap::wrap(&problem.message, columns)
                .into_iter()
                .take(MAX_MESSAGE_LINES)
                .map(|line| (line.into_owned(), bright())),
        );
        if let (Some(line), Some(excerpt)) = (problem.line, &problem.excerpt) {
            lines.push((format!("{line} │ {}", excerpt.trim()).chars().take(columns).collect(), self.accent));
        }
        let more = match status.problems.len() - 1 {
            0 => String::new(),
            more => format!(" {more} more in the terminal."),
        };
        let advice =
            if status.edit_refused { "The old rules are still running." } else { "The game goes on." };
        lines.push((format!("{advice} Fix it and save, or hide this with F1.{more}"), muted()));

        let size = Vec2::new(width, LINE * lines.len() as f32 + 2.0 * PADDING - 6.0);
        let top = Vec2::new(self.layout.size.x / 2.0, 16.0 * unit);
        let card = Quad::new(self.step(top, 0.0, size.y / 2.0), size * unit, panel() * 0.985);
        self.layer.quads.push(card.rounded(10.0 * unit).rimmed(2.0 * unit, alarm()));
        for (row, (text, color)) in lines.into_iter().enumerate() {
            let at = self.step(top, PADDING - width / 2.0, PADDING + 8.0 + LINE * row as f32);
            self.write(
                self.label(text, at, TEXT_SIZE, Font::Mono, color)
                    .aligned(0.0)
                    .within((width - 2.0 * PADDING) * unit),
            );
        }
    }
}
