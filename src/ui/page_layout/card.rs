//! Where the parts of a card go in a window.

use glam::Vec2;

use super::{Area, DETAIL_HEIGHT, MARGIN, PANEL_GAP, PANEL_HEIGHT, PageLayout, headline_height};
use crate::render::{Font, wrap_text};
use crate::ui::{Page, Row};

const CARD_ROW_HEIGHT: f32 = 50.0;
const LINE_HEIGHT: f32 = 24.0;
/// The distance between a card's wrapped lines of text, as a share of their size.
pub(super) const LINE_PITCH: f32 = 1.35;

/// Wraps lines at the largest size at which they fit in `room`, and cuts them short if there is none. Returns that size.
pub(super) fn wrap_lines(lines: &[String], room: Vec2, largest: f32) -> (Vec<String>, f32) {
    let at = |size: f32| {
        let wrapped =
            lines.iter().flat_map(|line| wrap_text(line, Font::Regular, size, room.x.max(size)).lines);
        (wrapped.collect::<Vec<_>>(), size)
    };
    let most = |size: f32| (room.y / (LINE_PITCH * size)) as usize;
    let fitting = [largest, 14.0].into_iter().map(at).find(|(lines, size)| lines.len() <= most(*size));
    let (mut lines, size) = fitting.unwrap_or_else(|| at(12.0));
    if lines.len() > most(size) {
        lines.truncate(most(size));
        lines.last_mut().into_iter().for_each(|last| last.push('…'));
    }
    (lines, size)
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
        let (lines, line_size, line_height) = if page.has_sentences {
            let lines_room =
                Vec2::new(width - 56.0, room.y - lines_top - wanted_above(page.rows.len()) - 52.0);
            let (lines, size) = wrap_lines(&page.lines, lines_room, 17.0);
            (lines, size, LINE_PITCH * size)
        } else {
            (page.lines.clone(), 17.0, LINE_HEIGHT)
        };
        let text = lines_top + line_height * lines.len() as f32;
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
        let line =
            |number| area(left, top + lines_top + 10.0 + line_height * number as f32, width, 0.0).center();
        Self {
            lines: lines.into_iter().zip((0..).map(line)).collect(),
            line_size,
            rows: (0..page.rows.len()).map(row).collect(),
            players: (0..page.panels.len()).map(player).collect(),
            heading: area(left + 20.0, top + 14.0, width - 40.0, text - 14.0),
            panel: area(left, top, width, height),
            ..Self::default()
        }
    }
}
