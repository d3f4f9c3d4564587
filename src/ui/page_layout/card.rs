//! Where the parts of a card go in a window, and how its text is wrapped there and on a phone.

use glam::Vec2;

use super::{Area, DETAIL_HEIGHT, MARGIN, PANEL_GAP, PANEL_HEIGHT, PageLayout, headline_height};
use crate::render::{Font, wrap_text};
use crate::ui::{Page, Row};

const CARD_ROW_HEIGHT: f32 = 50.0;
const LINE_HEIGHT: f32 = 24.0;
const TEXT_SIZE: f32 = 17.0;
/// The distance between wrapped lines, and what is added between sentences, as shares of the text's size.
const LINE_PITCH: f32 = 1.35;
const SENTENCE_GAP: f32 = 0.55;

/// A card's lines of text, in units.
pub(super) struct CardText {
    /// Each line, with how far down its middle is.
    pub lines: Vec<(String, f32)>,
    pub size: f32,
    pub height: f32,
}

impl CardText {
    fn unwrapped(page: &Page) -> Self {
        let middles = (0..).map(|number| LINE_HEIGHT * (number as f32 + 0.5));
        let height = LINE_HEIGHT * page.lines.len() as f32;
        Self { lines: page.lines.iter().cloned().zip(middles).collect(), size: TEXT_SIZE, height }
    }

    /// Wraps the lines at the largest size at which they fit in `room`, and cuts them short if there is none.
    pub fn wrapped(page: &Page, room: Vec2, largest: f32) -> Self {
        let at = |size| Self::wrapped_at(page, room.x, size);
        let fitting = [largest, 14.0].into_iter().map(at).find(|text| text.height <= room.y);
        let mut text = fitting.unwrap_or_else(|| at(12.0));
        let half_line = LINE_PITCH * text.size / 2.0;
        if text.lines.extract_if(.., |(_, middle)| *middle + half_line > room.y).count() > 0 {
            text.height = text.lines.last().map_or(0.0, |(_, middle)| middle + half_line);
            text.lines.last_mut().into_iter().for_each(|(last, _)| last.push('…'));
        }
        text
    }

    fn wrapped_at(page: &Page, width: f32, size: f32) -> Self {
        let (mut lines, mut height) = (Vec::new(), 0.0);
        for sentence in &page.lines {
            for line in wrap_text(sentence, Font::Regular, size, width.max(size)).lines {
                lines.push((line, height + LINE_PITCH * size / 2.0));
                height += LINE_PITCH * size;
            }
            if page.has_sentences {
                height += SENTENCE_GAP * size;
            }
        }
        Self { lines, size, height }
    }
}

impl PageLayout {
    pub(super) fn card(page: &Page, room: Vec2, area: impl Fn(f32, f32, f32, f32) -> Area) -> Self {
        let panels = page.panels.len() as f32;
        let is_wide = page.has_sentences || page.rows.iter().any(|row| !row.detail.is_empty());
        let usual_width = if is_wide { 660.0 } else { 540.0 };
        let width = (room.x - 2.0 * MARGIN).min(f32::max(usual_width, 48.0 + 150.0 * panels));
        let lines_top = 92.0 + headline_height(page);
        let is_tall = |row: &Row| row.is_primary || !row.detail.is_empty();
        let wanted = |row: &Row| CARD_ROW_HEIGHT + if is_tall(row) { DETAIL_HEIGHT } else { 0.0 };
        let wanted_above = |row: usize| page.rows[..row].iter().map(wanted).sum::<f32>();
        let lines_room = Vec2::new(width - 56.0, room.y - lines_top - wanted_above(page.rows.len()) - 52.0);
        let CardText { lines, size: line_size, height: lines_height } = match page.has_sentences {
            true => CardText::wrapped(page, lines_room, TEXT_SIZE),
            false => CardText::unwrapped(page),
        };
        let text = lines_top + lines_height;
        let panels_top = if lines.is_empty() { text } else { text + PANEL_GAP };
        let heading = if page.panels.is_empty() { text } else { panels_top + PANEL_HEIGHT };
        let squeeze = ((room.y - heading - 44.0) / wanted_above(page.rows.len())).min(1.0);
        let height = heading + squeeze * wanted_above(page.rows.len()) + 28.0;
        let Vec2 { x: left, y: top } = (room - Vec2::new(width, height)) / 2.0;
        let row = |row| {
            let y = top + heading + 8.0 + squeeze * wanted_above(row);
            (row, area(left + 24.0, y, width - 48.0, squeeze * wanted(&page.rows[row])))
        };
        let panel_pitch = (width - 52.0 + PANEL_GAP) / panels;
        let player = |player| {
            area(
                left + 26.0 + panel_pitch * player as f32,
                top + panels_top,
                panel_pitch - PANEL_GAP,
                PANEL_HEIGHT,
            )
        };
        let line = |(text, middle)| (text, area(left, top + lines_top - 2.0 + middle, width, 0.0).center());
        Self {
            lines: lines.into_iter().map(line).collect(),
            line_size,
            rows: (0..page.rows.len()).map(row).collect(),
            players: (0..page.panels.len()).map(player).collect(),
            heading: area(left + 20.0, top + 14.0, width - 40.0, text - 14.0),
            panel: area(left, top, width, height),
            ..Self::default()
        }
    }
}
