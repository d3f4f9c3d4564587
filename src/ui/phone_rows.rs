//! Draws a menu's rows on a phone. A value that does not fit beside its label goes under it.

use glam::Vec2;

use super::colors::{bright, muted};
use super::layer_builder::LayerBuilder;
use super::menu::PADDING;
use super::{Area, Page, PageLayout, Row, Style, Value};
use crate::render::{Font, Quad};

const TEXT_SIZE: f32 = 17.0;
const VALUE_SIZE: f32 = 14.0;

impl LayerBuilder<'_> {
    pub(super) fn phone_row(
        &mut self,
        row: &Row,
        whole: &Area,
        selected: bool,
        places: &PageLayout,
        style: Style,
    ) {
        self.row_background(whole, selected);
        let (unit, font) = (self.layout.unit, if selected { Font::Bold } else { Font::Regular });
        let color = if row.dim { muted() } else { bright() };
        let mut area = *whole;
        if style == Style::Card && !row.detail.is_empty() {
            area.size.y -= 16.0 * unit;
            let at = self.offset(whole.at(0.0, 1.0), PADDING, -14.0);
            let detail = self.label(&row.detail, at, 12.0, Font::Regular, muted().lit(1.3));
            self.write(detail.aligned(0.0).within(area.size.x - 1.6 * PADDING * unit));
        }
        let mut start = self.offset(area.at(0.0, 0.5), PADDING, 0.0);
        if let Some(icon) = &row.icon {
            start = self.icon(icon, start);
        }
        let right = area.at(1.0, 0.5).x - PADDING * unit;
        // It is measured in bold, so that the value does not move as the row is selected.
        let label_end = start.x + (self.width_of(&row.label, TEXT_SIZE, Font::Bold) + 10.0) * unit;
        let (under, end) = match &row.value {
            Value::Slider(share, text) if style == Style::Transport => {
                let track = places.track(&area, style);
                self.slider(&Area { corner: self.offset(track.corner, 0.0, 10.0), ..track }, *share);
                let at = self.offset(start, 0.0, -10.0);
                let time = self.label(text, at.with_x(right), VALUE_SIZE, Font::Regular, self.accent);
                self.write(time.aligned(1.0));
                let room = right - at.x - (self.width_of(text, VALUE_SIZE, Font::Regular) + 10.0) * unit;
                return self
                    .write(self.label(&row.label, at, VALUE_SIZE, font, color).aligned(0.0).within(room));
            }
            Value::Slider(share, text) => {
                let track = places.track(&area, style);
                self.slider(&track, *share);
                (Some(text), track.corner.x - 14.0 * unit)
            }
            Value::Choice(text) => {
                let [previous, next] = places.arrows(&area);
                self.arrow("‹", &previous);
                self.arrow("›", &next);
                (Some(text), previous.corner.x)
            }
            Value::Text(text)
                if label_end + (self.width_of(text, 15.0, Font::Regular) + 8.0) * unit > right =>
            {
                (Some(text), right)
            }
            value => (None, self.value(value, &area, label_end, places, style) - 6.0 * unit),
        };
        let room = end - start.x;
        if let Some(text) = under {
            let label = self.label(&row.label, self.offset(start, 0.0, -9.0), TEXT_SIZE - 1.0, font, color);
            let value =
                self.label(text, self.offset(start, 0.0, 10.0), VALUE_SIZE, Font::Regular, self.accent);
            return [label, value].into_iter().for_each(|line| self.write(line.aligned(0.0).within(room)));
        }
        // A label that would have to shrink a lot takes two lines.
        let is_long = 0.85 * (label_end - start.x) > room;
        let lines = if is_long { self.wrap(&row.label, room / unit / 1.08, VALUE_SIZE) } else { Vec::new() };
        if let [first, rest @ ..] = &lines[..]
            && !rest.is_empty()
        {
            for (text, y) in [(first.clone(), -8.5), (rest.join(" "), 8.5)] {
                let line = self.label(text, self.offset(start, 0.0, y), VALUE_SIZE, font, color);
                self.write(line.aligned(0.0).within(room));
            }
        } else {
            self.write(self.label(&row.label, start, TEXT_SIZE, font, color).aligned(0.0).within(room));
        }
    }

    fn slider(&mut self, track: &Area, share: f32) {
        let unit = self.layout.unit;
        self.gauge(track.at(0.0, 0.5), track.size.x / unit, share, self.accent);
        self.layer.quads.push(Quad::circle(track.at(share, 0.5), 9.0 * unit, bright()));
    }

    fn arrow(&mut self, arrow: &str, area: &Area) {
        self.write(self.label(
            arrow,
            self.offset(area.center(), 0.0, -2.0),
            30.0,
            Font::Bold,
            bright() * 0.85,
        ));
    }

    pub(super) fn arrow_button(&mut self, arrow: &str, area: &Area) {
        self.row_background(area, false);
        self.arrow(arrow, area);
    }

    /// Shows which part of a page's rows is in view, unless all of them are.
    pub(super) fn scroll_bar(&mut self, page: &Page, places: &PageLayout) {
        let (Some((first, top)), Some((_, bottom))) = (places.rows.first(), places.rows.last()) else {
            return;
        };
        let Some(hidden) = page.rows.len().checked_sub(places.rows.len()).filter(|&hidden| hidden > 0) else {
            return;
        };
        let unit = self.layout.unit;
        let start = self.offset(top.at(1.0, 0.0), 2.5, 4.0);
        let track = bottom.at(1.0, 1.0).y - 4.0 * unit - start.y;
        let length = (track * places.rows.len() as f32 / page.rows.len() as f32).max(16.0 * unit);
        let from = (track - length) * *first as f32 / hidden as f32;
        for (from, length, color) in [(0.0, track, muted().lit(0.08)), (from, length, self.accent.lit(0.7))] {
            let center = start + Vec2::Y * (from + length / 2.0);
            self.layer.quads.push(Quad::new(center, Vec2::new(4.0 * unit, length), color).pill());
        }
    }
}
