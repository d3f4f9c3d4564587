//! Draws a menu's rows.

use glam::Vec2;

use super::PADDING;
use crate::render::{Font, Label, Quad, Rgba};
use crate::ui::colors::{bright, muted, panel};
use crate::ui::layer_builder::LayerBuilder;
use crate::ui::{Area, Icon, PageLayout, Row, Style, Value, ui_text};

const SMALL_TEXT_SIZE: f32 = 14.0;
/// A row of a list that is at least this high has the start of its description under its label.
const TALL_ROW: f32 = 68.0;

impl LayerBuilder<'_> {
    pub(super) fn row(&mut self, row: &Row, area: &Area, selected: bool, places: &PageLayout, style: Style) {
        if row.is_primary {
            return self.primary_row(row, area, selected);
        }
        if let (Some(areas), Some((names, open))) = (places.tabs(row, area), &row.tabs) {
            self.row_background(area, selected);
            return self.tabs(names.iter().zip(&areas), *open);
        }
        if places.is_narrow(area) {
            return self.narrow_row(row, area, selected, places, style);
        }
        self.row_background(area, selected);
        let (unit, height) = (self.layout.unit, area.size.y / self.layout.unit);
        let start = self.row_icon(row, area, selected);
        let is_tall = style == Style::List && height >= TALL_ROW;
        let detail = row.about.first().filter(|_| is_tall).unwrap_or(&row.detail);
        let shift = if detail.is_empty() { 0.0 } else { (0.16 * height).min(14.0) };
        let line = Area { corner: self.offset(area.corner, 0.0, -shift), ..*area };
        let size = (0.4 * height).clamp(17.0, if style == Style::Card { 19.0 } else { 23.0 });
        let font = if selected || is_tall { Font::Bold } else { Font::Regular };
        // It is measured in bold, so that the value does not change size as the row is selected.
        let label_end = start.x + (self.width_of(&row.label, size, Font::Bold) + 10.0) * unit;
        let end = self.value(&row.value, &line, label_end, places, style);
        let color = if row.dim { muted() } else { bright() };
        let label = self.label(&row.label, self.offset(start, 0.0, -shift), size, font, color);
        self.write(label.aligned(0.0).within(end - start.x - 10.0 * unit));
        if !detail.is_empty() {
            let room = area.at(1.0, 0.0).x - PADDING * unit - start.x;
            let text = if is_tall {
                self.lines_within(detail, room / unit, SMALL_TEXT_SIZE, 1).concat()
            } else {
                detail.clone()
            };
            let at = self.offset(start, 0.0, shift + 2.0);
            self.write(
                self.label(text, at, SMALL_TEXT_SIZE, Font::Regular, muted().lit(1.3))
                    .aligned(0.0)
                    .within(room),
            );
        }
    }

    /// The page's main action. It is filled with the accent, and brightly while it is selected.
    fn primary_row(&mut self, row: &Row, area: &Area, selected: bool) {
        let (unit, height) = (self.layout.unit, area.size.y / self.layout.unit);
        // Dark text needs a bright fill, whatever accent a pack has chosen.
        let peak = self.accent.0[..3].iter().copied().fold(0.01, f32::max);
        let fill = self.accent.lit(0.95 / peak).mix(Rgba::WHITE, 0.1);
        let body = Quad::new(area.center(), area.size - 5.0 * unit, fill).rounded(12.0 * unit);
        let ink = if selected {
            self.halo(area, 12.0, fill);
            self.layer.quads.push(body.shaded(fill.lit(0.55)).rimmed(2.2 * unit, fill.mix(Rgba::WHITE, 0.7)));
            panel()
        } else {
            self.layer.quads.push(
                Quad { top: fill.lit(0.075), ..body }.shaded(fill.lit(0.03)).rimmed(unit, fill.lit(0.3)),
            );
            bright()
        };
        let mut start = self.offset(area.at(0.0, 0.5), PADDING, 0.0);
        if let Some(Icon::Pictogram(pictogram, _)) = row.icon {
            self.pictogram(pictogram, self.offset(start, 15.0, 0.0), (0.4 * height).clamp(20.0, 28.0), ink);
            start = self.offset(start, 44.0, 0.0);
        }
        let (size, right) = ((0.42 * height).clamp(19.0, 32.0), area.at(1.0, 0.5).x - PADDING * unit);
        let mut label = self.label(&row.label, start, size, Font::Bold, ink);
        if let Value::Text(text) = &row.value {
            let value = self.label(text, start, 15.0, Font::Bold, ink);
            let width = self.width_of(&row.label, size, Font::Bold) + self.width_of(text, 15.0, Font::Bold);
            if start.x + (width + 20.0) * unit <= right {
                self.write(Label { at: start.with_x(right - 4.0 * unit), ..value }.aligned(1.0));
            } else {
                let gap = (0.2 * height).min(14.0);
                label =
                    self.label(&row.label, self.offset(start, 0.0, -0.8 * gap), 1.85 * gap, Font::Bold, ink);
                let value = self.label(
                    text,
                    self.offset(start, 0.0, 1.1 * gap),
                    (1.3 * gap).min(15.0),
                    Font::Bold,
                    ink,
                );
                self.write(value.aligned(0.0).within(right - start.x));
            }
        }
        self.write(label.aligned(0.0).within(right - start.x));
    }

    fn tabs<'t>(&mut self, tabs: impl Iterator<Item = (&'t String, &'t Area)>, open: usize) {
        let unit = self.layout.unit;
        for (number, (name, area)) in tabs.enumerate() {
            let face = area.inset(Vec2::splat(7.0 * unit));
            let color = if number == open { bright() } else { muted().lit(1.3) };
            if number == open {
                let fill =
                    Quad::new(face.center(), face.size, self.accent.lit(0.26)).shaded(self.accent.lit(0.12));
                self.layer.quads.push(fill.rounded(7.0 * unit));
            }
            self.write(
                self.label(name, area.center(), 18.0, Font::Bold, color).within(face.size.x - 8.0 * unit),
            );
        }
    }

    /// Draws a row's icon if it has one, and returns where the label starts.
    pub(super) fn row_icon(&mut self, row: &Row, area: &Area, selected: bool) -> Vec2 {
        let (unit, start) = (self.layout.unit, self.offset(area.at(0.0, 0.5), PADDING, 0.0));
        let height = area.size.y / unit;
        let size = match &row.icon {
            None => return start,
            Some(Icon::Emblem(_)) => Vec2::splat(26.0),
            Some(Icon::Pictogram(..)) => Vec2::splat((0.42 * height).clamp(20.0, 32.0)),
            Some(_) => Vec2::new(4.0 / 3.0, 1.0) * (height - 18.0),
        };
        let color = match (row.dim, selected) {
            (true, _) => muted().lit(0.6),
            (false, true) => bright(),
            (false, false) => self.accent.mix(muted(), 0.25).lit(0.85),
        };
        let width = size.x.max(30.0);
        let room = Area::around(self.offset(start, width / 2.0, 0.0), size * unit);
        row.icon.iter().for_each(|icon| self.icon(icon, &room, color));
        self.offset(start, width + 14.0, 0.0)
    }

    pub(super) fn slider(&mut self, track: &Area, share: f32) {
        let (unit, start) = (self.layout.unit, track.at(0.0, 0.5));
        for (end, color) in [(1.0, muted().lit(0.12)), (share, self.accent)] {
            let size = Vec2::new(end * track.size.x, 0.0) + 7.0 * unit;
            self.layer.quads.push(Quad::new(start.midpoint(track.at(end, 0.5)), size, color).pill());
        }
        self.layer.quads.push(Quad::circle(track.at(share, 0.5), 9.5 * unit, bright()));
    }

    /// A place in a table that nobody has taken.
    pub(super) fn vacancy(&mut self, name: &str, area: &Area) {
        let unit = self.layout.unit;
        let slot = Quad::new(area.center(), area.size - 5.0 * unit, panel() * 0.35);
        self.layer.quads.push(slot.rounded(10.0 * unit).rimmed(unit, muted() * 0.05));
        let at = self.offset(area.at(0.0, 0.5), PADDING + 44.0, 0.0);
        self.write(self.label(name, at, 18.0, Font::Regular, muted().lit(0.5)).aligned(0.0));
        let dash = Quad::new(
            self.offset(area.at(1.0, 0.5), -PADDING - 14.0, 0.0),
            Vec2::new(24.0, 2.0) * unit,
            muted() * 0.15,
        );
        self.layer.quads.push(dash.pill());
    }

    /// Draws a row's value, and returns the x of its left edge. The label would end at `label_end` if it had room.
    pub(super) fn value(
        &mut self,
        value: &Value,
        row: &Area,
        label_end: f32,
        places: &PageLayout,
        style: Style,
    ) -> f32 {
        let (control, unit, accent) = (places.control(row), self.layout.unit, self.accent);
        let end = control.at(1.0, 0.5);
        match value {
            Value::None => return end.x,
            Value::Text(text) => {
                // A short value leaves more room for the label, and a short label for the value.
                let room = control.size.x.max(end.x - label_end - 4.0 * unit);
                // A number, such as a score, is what its row is there to show.
                let is_figure = self.localised(text).chars().all(|letter| !letter.is_alphabetic());
                let (size, font) = if is_figure && !places.is_narrow(row) {
                    (21.0, Font::Bold)
                } else {
                    (15.0, Font::Regular)
                };
                let width = (unit * (8.0 + self.width_of(text, size, font))).min(room);
                let text = self.label(text, self.offset(end, -4.0, 0.0), size, font, accent);
                self.write(text.aligned(1.0).within(width));
                return end.x - width;
            }
            Value::Choice(text) => {
                self.write(
                    self.label(text, control.center(), 17.0, Font::Bold, accent)
                        .within(control.size.x - 44.0 * unit),
                );
                self.write(self.label(
                    "‹",
                    self.offset(control.at(0.0, 0.5), 10.0, -1.0),
                    26.0,
                    Font::Bold,
                    bright() * 0.7,
                ));
                self.write(self.label("›", self.offset(end, -10.0, -1.0), 26.0, Font::Bold, bright() * 0.7));
            }
            Value::Slider(share, text) => {
                let track = places.track(row, style);
                self.slider(&track, *share);
                let text = self.label(text, self.offset(end, -4.0, 0.0), 15.0, Font::Regular, accent);
                self.write(text.aligned(1.0).within(control.size.x - track.size.x - 14.0 * unit));
            }
            &Value::Switch(on) => {
                let at = self.offset(end, -22.0, 0.0);
                let color = if on { accent } else { muted() };
                self.layer.quads.extend([
                    Quad::new(at, Vec2::new(40.0, 22.0) * unit, color.lit(if on { 0.3 } else { 0.0 }))
                        .pill()
                        .rimmed(1.5 * unit, color),
                    Quad::circle(
                        self.offset(at, if on { 9.0 } else { -9.0 }, 0.0),
                        7.0 * unit,
                        if on { bright() } else { muted() },
                    ),
                ]);
                let word = self.label(
                    ui_text(if on { "on" } else { "off" }),
                    self.offset(end, -52.0, 0.0),
                    15.0,
                    Font::Regular,
                    color,
                );
                self.write(word.aligned(1.0).within(34.0 * unit));
                return end.x - 86.0 * unit;
            }
            Value::Emblems(emblems) => {
                let shown = emblems.len().min((control.size.x / unit / 29.0) as usize);
                for (index, emblem) in emblems[..shown].iter().rev().enumerate() {
                    let at = self.offset(end, -14.0 - 29.0 * index as f32, 0.0);
                    self.medal(emblem.as_ref(), at, 12.0);
                }
                return end.x - 29.0 * unit * shown as f32;
            }
        }
        control.corner.x
    }
}
