//! What goes over everything else: errors, passing remarks and the frame rate.

use glam::Vec2;

use super::{Area, Sheet, Status, alarm, bright, muted, panel, say, say_of};
use crate::render::{Font, Quad};

const TEXT_SIZE: f32 = 15.0;
const LINE: f32 = 22.0;
/// The advance of the fixed-width font, as a share of its size.
const CHARACTER: f32 = 0.602;
const PADDING: f32 = 16.0;
const MAX_MESSAGE_LINES: usize = 5;

impl Sheet<'_> {
    pub(super) fn remarks(&mut self, status: &Status) {
        if let Some(rate) = status.frames_a_second {
            let at = self.step(self.layout.size * Vec2::X, -6.0, 9.0);
            self.write(self.label(format!("{rate:.0} FPS"), at, 12.0, Font::Mono, bright()).aligned(1.0));
        }
        self.problems(status);
        status.notice.into_iter().for_each(|(text, shown)| self.notice(text, shown));
    }

    fn notice(&mut self, text: &str, shown: f32) {
        let (unit, size) = (self.layout.unit, self.layout.size);
        let mut lines = self.wrap(text, (size.x / unit - 80.0).min(760.0), TEXT_SIZE);
        lines.truncate(MAX_MESSAGE_LINES);
        let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) as f32;
        let card = Vec2::new(
            (0.56 * TEXT_SIZE * longest + 2.0 * PADDING).min(size.x / unit - 16.0),
            LINE * lines.len() as f32 + 10.0,
        );
        let area = Area::around(self.step(size * Vec2::new(0.5, 1.0), 0.0, -card.y / 2.0 - 4.0), card * unit);
        let first = self.layer.quads.len();
        self.plate(&area, 10.0, self.accent.lit(0.6));
        self.layer.quads[first] = self.layer.quads[first].faded(shown);
        for (row, line) in lines.into_iter().enumerate() {
            let at = self.step(area.at(0.5, 0.0), 0.0, 5.0 + LINE * (row as f32 + 0.5));
            self.write(
                self.label(line, at, TEXT_SIZE, Font::Regular, bright() * shown)
                    .within(area.size.x - PADDING * unit),
            );
        }
    }

    fn problems(&mut self, status: &Status) {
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
        let more = Some(status.problems.len() - 1)
            .filter(|&more| more > 0)
            .map(|more| say_of("more-problems", more));
        let advice = say(if status.edit_refused { "edit-refused" } else { "game-goes-on" });
        lines.push((format!("{advice} {}", more.unwrap_or_default()), muted()));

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
