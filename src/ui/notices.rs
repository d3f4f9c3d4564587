//! What goes over everything else: errors, short notices and the frame rate.

use glam::Vec2;

use super::colors::{alarm, bright, muted, panel};
use super::layer_builder::LayerBuilder;
use super::notice_placement::Placement;
use super::{Status, ui_text, ui_text_of};
use crate::pack::Problem;
use crate::render::{Font, Quad, Rgba, text_width, wrap_text};
use crate::scene::Layout;

const TEXT_SIZE: f32 = 15.0;
const LINE_HEIGHT: f32 = 22.0;
const PADDING: f32 = 16.0;
const NOTICE_WIDTH: f32 = 760.0;
const PROBLEMS_WIDTH: f32 = 880.0;
/// A message is cut after this many lines. A narrow box gets more, up to twice as many.
const MAX_MESSAGE_LINES: f32 = 5.0;
/// No more of a message than this could be shown, so the rest is not measured.
const MAX_MESSAGE_CHARS: usize = 1_000;

/// Wraps a message to `width`, and cuts it short if it is long. Returns its lines and the width of the widest.
fn wrap_message(text: &str, font: Font, width: f32) -> (Vec<String>, f32) {
    let text: String = text.chars().take(MAX_MESSAGE_CHARS).collect();
    let mut wrapped = wrap_text(&text, font, TEXT_SIZE, width);
    wrapped.lines.truncate((MAX_MESSAGE_LINES * (NOTICE_WIDTH / width).clamp(1.0, 2.0)) as usize);
    (wrapped.lines, wrapped.width)
}

impl LayerBuilder<'_> {
    /// `whole` is the layout of the menus, and `in_play` the one that the field is drawn with.
    pub(super) fn notices(&mut self, status: &Status, whole: &Layout, in_play: &Layout) {
        if let Some(rate) = status.frames_a_second {
            let at = self.offset(self.layout.size * Vec2::X, -6.0, 9.0);
            self.write(self.label(format!("{rate:.0} FPS"), at, 12.0, Font::Mono, bright()).aligned(1.0));
        }
        if status.problems.is_empty() && status.notice.is_none() {
            return;
        }
        let mut placement = Placement::new(status, self.game, whole, in_play);
        if let Some(problem) = status.problems.first() {
            self.problems(problem, status, &mut placement);
        }
        if let Some((text, opacity)) = status.notice {
            self.notice(text, opacity, &mut placement);
        }
    }

    fn notice(&mut self, text: &str, opacity: f32, placement: &mut Placement) {
        let (unit, text) = (self.layout.unit, self.localised(text));
        let (area, lines) = placement.notice(|room| {
            let (lines, width) =
                wrap_message(&text, Font::Regular, (room / unit - 2.0 * PADDING).min(NOTICE_WIDTH));
            (Vec2::new(width + 2.0 * PADDING, LINE_HEIGHT * lines.len() as f32 + 10.0) * unit, lines)
        });
        let first = self.layer.quads.len();
        self.card_background(&area, 10.0, self.accent.lit(0.6));
        self.layer.quads[first] = self.layer.quads[first].faded(opacity);
        for (row, line) in lines.into_iter().enumerate() {
            let at = self.offset(area.at(0.5, 0.0), 0.0, 5.0 + LINE_HEIGHT * (row as f32 + 0.5));
            self.write(self.label(line, at, TEXT_SIZE, Font::Regular, bright() * opacity));
        }
    }

    /// Shows the first problem in full, and how many more there are.
    fn problems(&mut self, problem: &Problem, status: &Status, placement: &mut Placement) {
        let unit = self.layout.unit;
        let (area, lines) = placement.problems(|room| {
            let width = (room / unit).min(PROBLEMS_WIDTH);
            let lines = self.problem_lines(problem, status, width - 2.0 * PADDING);
            (Vec2::new(width, LINE_HEIGHT * lines.len() as f32 + 2.0 * PADDING - 6.0) * unit, lines)
        });
        let card = Quad::new(area.center(), area.size, panel() * 0.985);
        self.layer.quads.push(card.rounded(10.0 * unit).rimmed(2.0 * unit, alarm()));
        for (row, (text, color)) in lines.into_iter().enumerate() {
            let at = self.offset(area.corner, PADDING, PADDING + 8.0 + LINE_HEIGHT * row as f32);
            let label = self.label(text, at, TEXT_SIZE, Font::Mono, color);
            self.write(label.aligned(0.0).within(area.size.x - 2.0 * PADDING * unit));
        }
    }

    fn problem_lines(&self, problem: &Problem, status: &Status, width: f32) -> Vec<(String, Rgba)> {
        let columns = ((width / text_width("0", Font::Mono, TEXT_SIZE)) as usize).max(1);
        let wrapped = |text: &str, color| {
            wrap_message(text, Font::Mono, width).0.into_iter().map(move |line| (line, color))
        };

        // The end of a long path is the part that matters.
        let place: Vec<char> = problem.place().chars().collect();
        let place: String = if place.len() > columns {
            ['…'].iter().chain(&place[place.len() + 1 - columns..]).collect()
        } else {
            place.iter().collect()
        };
        let mut lines = vec![(place, alarm())];
        lines.extend(wrapped(&self.localised(&problem.message), bright()));
        if let (Some(line), Some(excerpt)) = (problem.line, &problem.excerpt) {
            lines.push((format!("{line} │ {}", excerpt.trim()).chars().take(columns).collect(), self.accent));
        }
        let others = status.problems.len() - 1;
        let (advice, more) = match (self.layout.is_phone(), status.edit_refused) {
            (true, _) => ("tap-to-hide", "more-problems-unseen"),
            (false, true) => ("edit-refused", "more-problems"),
            (false, false) => ("game-goes-on", "more-problems"),
        };
        let (advice, more) =
            (ui_text(advice), if others > 0 { ui_text_of(more, others) } else { String::new() });
        lines.extend(wrapped(&self.localised(&format!("{advice} {more}")), muted()));
        lines
    }
}
