//! One item of the HUD, at each prominence.

use glam::Vec2;

use super::colors::{bright, muted, panel};
use super::layer_builder::LayerBuilder;
use crate::render::{Font, Quad, Rgba};
use crate::sim::{Prominence, Style};

/// The height of a line of minor items.
pub(super) const INLINE_HEIGHT: f32 = 19.0;
const INLINE_SIZE: f32 = 14.0;
/// The room between a heading and its value on one line, and between one such item and the next.
const INLINE_GAPS: [f32; 2] = [6.0, 16.0];
/// The height of a wide bar, with the gap below it.
pub(super) const BAR_HEIGHT: f32 = 36.0;
/// Any more bars are shown as normal items, so that they cannot cover the field.
pub(super) const MAX_BARS: usize = 2;
const HEADING_SIZE: f32 = 12.0;

/// A heading and a value, and perhaps a gauge.
pub(super) struct Readout {
    pub label: String,
    pub text: String,
    pub color: Rgba,
    pub gauge: Option<f32>,
    pub segments: u32,
    pub prominence: Prominence,
    pub style: Style,
}

impl Readout {
    pub fn plain(label: String, text: String, prominence: Prominence, style: Style) -> Self {
        Self { label, text, color: bright(), gauge: None, segments: 1, prominence, style }
    }

    pub fn value_size(&self) -> f32 {
        match self.prominence {
            Prominence::Major => 34.0,
            Prominence::Bar | Prominence::Normal => 22.0,
            Prominence::Minor => 16.0,
        }
    }

    /// How far the middle of its value is below that of its heading.
    fn value_y(&self) -> f32 {
        10.0 + 0.56 * self.value_size()
    }

    fn gauge_y(&self) -> f32 {
        self.value_y() + 0.5 * self.value_size() + 5.0
    }

    /// The least height that it needs, from the middle of its heading to that of the next one below.
    pub fn height(&self) -> f32 {
        self.gauge_y() + if self.gauge.is_some() { 12.0 } else { 4.0 }
    }
}

/// Splits a list that is in order of prominence into its bars, its major and normal items, and its minor ones.
pub(super) fn by_prominence(readouts: &[Readout]) -> [&[Readout]; 3] {
    let count_before = |prominence| readouts.partition_point(|readout| readout.prominence < prominence);
    let (rest, minor) = readouts.split_at(count_before(Prominence::Minor));
    let (bars, stacked) = rest.split_at(count_before(Prominence::Major));
    [bars, stacked, minor]
}

impl LayerBuilder<'_> {
    pub(super) fn heading(&mut self, text: &str, at: Vec2, align: f32, width: f32) {
        let label = self.label(text, at, HEADING_SIZE, Font::Caption, muted());
        self.write(label.aligned(align).within(width * self.layout.unit));
    }

    /// The width of a text as it will be set, which on a phone may be larger than `size`.
    fn set_width(&self, text: &str, size: f32, font: Font) -> f32 {
        self.width_of(text, size.max(self.smallest_text / self.layout.unit), font)
    }

    pub(super) fn heading_width(&self, text: &str) -> f32 {
        self.set_width(text, HEADING_SIZE, Font::Caption)
    }

    /// Draws a heading over its value.
    pub(super) fn readout(&mut self, readout: &Readout, at: Vec2, align: f32, width: f32) {
        self.styled(&readout.style, |ui| {
            ui.heading(&readout.label, at, align, width);
            let at = ui.offset(at, 0.0, readout.value_y());
            let value = ui.label(&readout.text, at, readout.value_size(), Font::Bold, readout.color);
            ui.write(value.aligned(align).within(width * ui.layout.unit));
        });
        self.gauge_of(readout, self.offset(at, -width * align, readout.gauge_y()), width);
    }

    /// Breaks items into lines of this width, for [`Self::inline_readouts`].
    pub(super) fn inline_lines<'r>(&self, mut readouts: &'r [Readout], width: f32) -> Vec<&'r [Readout]> {
        let mut lines = Vec::new();
        while !readouts.is_empty() {
            let mut end = -INLINE_GAPS[1];
            let fitting = readouts.iter().take_while(|readout| {
                end += INLINE_GAPS[1] + self.inline_widths(readout, width).iter().sum::<f32>();
                end <= width
            });
            let (line, rest) = readouts.split_at(fitting.count().max(1));
            lines.push(line);
            readouts = rest;
        }
        lines
    }

    /// The widths of a heading, the gap after it and its value, which together fit in `room`.
    fn inline_widths(&self, readout: &Readout, room: f32) -> [f32; 3] {
        let value = self.set_width(&readout.text, INLINE_SIZE, Font::Bold);
        let widths = [self.heading_width(&readout.label), INLINE_GAPS[0], value];
        let share = (room / widths.iter().sum::<f32>()).min(1.0);
        widths.map(|width| width * share)
    }

    /// Draws items one after another, each with its heading before its value. `at` is the left end of the line.
    pub(super) fn inline_readouts(&mut self, line: &[Readout], mut at: Vec2, width: f32) {
        for readout in line {
            let [heading, gap, value] = self.inline_widths(readout, width);
            let value_at = self.offset(at, heading + gap, 0.0);
            self.styled(&readout.style, |ui| {
                ui.heading(&readout.label, at, 0.0, heading + 1.0);
                let label = ui.label(&readout.text, value_at, INLINE_SIZE, Font::Bold, readout.color);
                ui.write(label.aligned(0.0).within((value + 1.0) * ui.layout.unit));
            });
            self.gauge_of(readout, self.offset(value_at, 0.0, 10.0), value);
            at = self.offset(value_at, value + INLINE_GAPS[1], 0.0);
        }
    }

    /// Draws wide bars, one below another. `top` is the middle of the first one's top edge.
    pub(super) fn wide_bars(&mut self, bars: &[Readout], top: Vec2, width: f32) {
        for (row, bar) in bars.iter().enumerate() {
            self.wide_bar(bar, self.offset(top, 0.0, BAR_HEIGHT * row as f32 + 16.0), width);
        }
    }

    /// A plate with the name at its left end, the value at its right end and the gauge between them.
    fn wide_bar(&mut self, bar: &Readout, center: Vec2, width: f32) {
        const NAME_SIZE: f32 = 18.0;
        const PADDING: f32 = 13.0;
        let unit = self.layout.unit;
        let plate = Quad::new(center, Vec2::new(width, 32.0) * unit, panel() * 0.97).rounded(9.0 * unit);
        self.layer.quads.push(plate.rimmed(1.5 * unit, bar.color.lit(0.7)));
        let name_width = self.set_width(&bar.label, NAME_SIZE, Font::Bold).min(0.34 * width);
        // The gauge keeps its length as the value changes, as far as a share in per cent goes.
        let value_width = self.set_width(&bar.text, 15.0, Font::Bold).max(44.0).min(0.25 * width);
        let [left, right] = [-1.0, 1.0].map(|side| self.offset(center, side * (width / 2.0 - PADDING), 0.0));
        self.styled(&bar.style, |ui| {
            let name = ui.label(&bar.label, left, NAME_SIZE, Font::Bold, bright());
            ui.write(name.aligned(0.0).within((name_width + 1.0) * unit));
            let value = ui.label(&bar.text, right, 15.0, Font::Bold, bar.color);
            ui.write(value.aligned(1.0).within((value_width + 1.0) * unit));
        });
        let size = Vec2::new(width - name_width - value_width - 3.5 * PADDING, 14.0);
        self.segmented_gauge(bar, self.offset(left, name_width + PADDING, 0.0), size);
    }

    /// Draws an item's thin gauge, if it has one.
    pub(super) fn gauge_of(&mut self, readout: &Readout, from: Vec2, width: f32) {
        match readout.gauge {
            Some(share) if readout.segments == 1 => self.gauge(from, width, share, readout.color),
            _ => self.segmented_gauge(readout, from, Vec2::new(width, 4.0)),
        }
    }

    fn segmented_gauge(&mut self, readout: &Readout, from: Vec2, size: Vec2) {
        let Some(share) = readout.gauge else { return };
        let (count, color, unit) = (readout.segments as f32, readout.color, self.layout.unit);
        let gap = (0.25 * size.x / count).min(5.0);
        let length = (size.x + gap) / count - gap;
        for index in (0..readout.segments).map(|index| index as f32) {
            let part = |share: f32, color| {
                let center = self.offset(from, index * (length + gap) + length * share / 2.0, 0.0);
                Quad::new(center, Vec2::new(length * share, size.y) * unit, color).rounded(3.0 * unit)
            };
            let filled = (share * count - index).min(1.0);
            let fill =
                (filled > 0.0).then(|| part(filled, color.mix(Rgba::WHITE, 0.12)).shaded(color.lit(0.5)));
            let track = part(1.0, color.lit(0.07));
            self.layer.quads.extend([track].into_iter().chain(fill));
        }
    }

    /// Draws a bar that starts at `from`, with `share` of its width filled.
    pub(super) fn gauge(&mut self, from: Vec2, width: f32, share: f32, color: Rgba) {
        for (length, color) in [(width, color.lit(0.06)), (width * share, color)] {
            let size = Vec2::new(length, 4.0) * self.layout.unit;
            self.layer.quads.push(Quad::new(self.offset(from, length / 2.0, 0.0), size, color).pill());
        }
    }
}
