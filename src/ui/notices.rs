//! What goes over everything else: errors, short notices and the frame rate.

use glam::Vec2;

use super::colors::{alarm, bright, muted, panel};
use super::layer_builder::LayerBuilder;
use super::{Area, Status, ui_text, ui_text_of};
use crate::render::{Font, Quad};

const TEXT_SIZE: f32 = 15.0;
const LINE_HEIGHT: f32 = 22.0;
/// The advance of the fixed-width font, as a share of its size.
const CHARACTER_WIDTH: f32 = 0.602;
const PADDING: f32 = 16.0;
const MAX_MESSAGE_LINES: usize = 5;

impl LayerBuilder<'_> {
    pub(super) fn notices(&mut self, status: &Status) {
        if let Some(rate) = status.frames_a_second {
            let at = self.offset(self.layout.size * Vec2::X, -6.0, 9.0);
            self.write(self.label(format!("{rate:.0} FPS"), at, 12.0, Font::Mono, bright()).aligned(1.0));
        }
        self.problems(status);
        if let Some((text, opacity)) = status.notice {
            self.notice(text, opacity);
        }
    }

    fn notice(&mut self, text: &str, opacity: f32) {
        let (unit, size) = (self.layout.unit, self.layout.size);
        let mut lines = self.wrap(text, (size.x / unit - 80.0).min(760.0), TEXT_SIZE);
        lines.truncate(MAX_MESSAGE_LINES);
        let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) as f32;
        let card = Vec2::new(
            (0.56 * TEXT_SIZE * longest + 2.0 * PADDING).min(size.x / unit - 16.0),
            LINE_HEIGHT * lines.len() as f32 + 10.0,
        );
        let area =
            Area::around(self.offset(size * Vec2::new(0.5, 1.0), 0.0, -card.y / 2.0 - 4.0), card * unit);
        let first = self.layer.quads.len();
        self.card_background(&area, 10.0, self.accent.lit(0.6));
        self.layer.quads[first] = self.layer.quads[first].faded(opacity);
        for (row, line) in lines.into_iter().enumerate() {
            let at = self.offset(area.at(0.5, 0.0), 0.0, 5.0 + LINE_HEIGHT * (row as f32 + 0.5));
            self.write(
                self.label(line, at, TEXT_SIZE, Font::Regular, bright() * opacity)
                    .within(area.size.x - PADDING * unit),
            );
        }
    }

    /// Shows the first problem in full, and how many more there are.
    fn problems(&mut self, status: &Status) {
        let Some(problem) = status.problems.first() else { return };
        let unit = self.layout.unit;
        let width = (self.layout.size.x / unit - 32.0).min(880.0);
        let columns = ((width - 2.0 * PADDING) / (TEXT_SIZE * CHARACTER_WIDTH)) as usize;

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
        let others = status.problems.len() - 1;
        let more = if others > 0 { ui_text_of("more-problems", others) } else { String::new() };
        let advice = ui_text(if status.edit_refused { "edit-refused" } else { "game-goes-on" });
        lines.push((format!("{advice} {more}"), muted()));

        let size = Vec2::new(width, LINE_HEIGHT * lines.len() as f32 + 2.0 * PADDING - 6.0);
        let top = Vec2::new(self.layout.size.x / 2.0, 16.0 * unit);
        let card = Quad::new(self.offset(top, 0.0, size.y / 2.0), size * unit, panel() * 0.985);
        self.layer.quads.push(card.rounded(10.0 * unit).rimmed(2.0 * unit, alarm()));
        for (row, (text, color)) in lines.into_iter().enumerate() {
            let at = self.offset(top, PADDING - width / 2.0, PADDING + 8.0 + LINE_HEIGHT * row as f32);
            self.write(
                self.label(text, at, TEXT_SIZE, Font::Mono, color)
                    .aligned(0.0)
                    .within((width - 2.0 * PADDING) * unit),
            );
        }
    }
}
