//! Draws a menu's rows on a phone, or in a narrow column. A value that does not fit beside its label goes under it.

use super::PADDING;
use crate::render::Font;
use crate::ui::colors::{bright, muted};
use crate::ui::layer_builder::LayerBuilder;
use crate::ui::{Area, Icon, PageLayout, Row, Style, Value};

const TEXT_SIZE: f32 = 17.0;
const VALUE_SIZE: f32 = 14.0;

impl LayerBuilder<'_> {
    pub(super) fn narrow_row(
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
        // A control's buttons need the room more than a drawing does.
        let is_crowded = matches!(row.icon, Some(Icon::Pictogram(..)))
            && area.size.x < 290.0 * unit
            && !matches!(row.value, Value::None);
        let start = match is_crowded {
            true => self.offset(area.at(0.0, 0.5), PADDING, 0.0),
            false => self.row_icon(row, &area, selected),
        };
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
}
