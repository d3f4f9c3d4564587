//! Draws a menu page.

use glam::Vec2;

use super::colors::{bright, muted, panel};
use super::emblem::Symbol;
use super::layer_builder::LayerBuilder;
use super::page_layout::PANEL_HEIGHT;
use super::{Area, Emblem, Icon, Page, PageLayout, PlayerPanel, Row, Style, Value, ui_text};
use crate::render::{Font, Quad, Rgba};
use crate::scene::paint;

const TEXT_SIZE: f32 = 18.0;
const SMALL_VALUE_SIZE: f32 = 13.0;
pub(super) const PADDING: f32 = 16.0;
const ICON_WIDTH: f32 = 32.0;
const PICTURE_SIZE: Vec2 = Vec2::new(50.0, 29.0);
/// A row's picture leaves out any text that is smaller than this, which nobody could read.
const SMALLEST_GLYPH: f32 = 10.0;

impl LayerBuilder<'_> {
    pub(super) fn page(&mut self, page: &Page, places: &PageLayout) {
        let is_phone = self.layout.is_phone();
        self.page_heading(page, places);
        for (player, area) in page.panels.iter().zip(&places.players) {
            self.player_panel(player, area);
        }
        for (index, area) in &places.rows {
            let (row, selected) = (&page.rows[*index], *index == page.selected);
            match page.style {
                Style::Keyboard => self.button(&row.label, area, selected),
                Style::Transport if *index > 0 => self.button(&row.label, area, selected),
                _ if is_phone => self.phone_row(row, area, selected, places, page.style),
                _ => self.row(row, area, selected, places, page.style),
            }
        }
        if let Some(area) = &places.back {
            match is_phone {
                true => self.arrow_button("‹", area),
                false => self.button(&format!("‹  {}", ui_text("back")), area, false),
            }
        }
        if is_phone {
            self.scroll_bar(page, places);
        }
        for (rows, area) in &places.scrollers {
            self.button(if *rows < 0 { "▲" } else { "▼" }, area, false);
        }
        if let Some(row) = page.rows.get(page.selected).filter(|_| page.style == Style::List) {
            self.paragraphs(&row.about, &places.about);
        }
    }

    /// Draws all that goes behind and above the rows: any background, the title and its lines.
    fn page_heading(&mut self, page: &Page, places: &PageLayout) {
        let (heading, unit) = (places.heading, self.layout.unit);
        let inset = self.offset(heading.at(0.0, 0.5), PADDING, 0.0);
        let title = match page.style {
            Style::Title if self.layout.is_phone() => {
                self.label(&page.title, heading.center(), 0.72 * heading.size.y / unit, Font::Bold, bright())
            }
            Style::List | Style::Keyboard if self.layout.is_phone() => {
                if page.style == Style::Keyboard {
                    self.dim(1.0);
                }
                self.label(&page.title, self.offset(inset, -8.0, 0.0), 24.0, Font::Bold, bright())
                    .aligned(0.0)
            }
            Style::Title => self.label(&page.title, inset, 92.0, Font::Bold, bright()).aligned(0.0),
            Style::List => self.label(&page.title, inset, 36.0, Font::Bold, bright()).aligned(0.0),
            Style::Card | Style::Keyboard => {
                self.dim(0.6);
                self.card_background(&places.panel, 18.0, self.accent.lit(0.35));
                let (y, size) = if self.layout.is_phone() { (24.0, 28.0) } else { (32.0, 38.0) };
                self.label(
                    &page.title,
                    self.offset(heading.at(0.5, 0.0), 0.0, y),
                    size,
                    Font::Bold,
                    self.accent,
                )
            }
            Style::Transport => {
                return self.layer.quads.push(Quad::new(places.panel.center(), places.panel.size, panel()));
            }
        };
        if heading.size.y > 0.0 {
            self.write(title.within(heading.size.x - PADDING * unit));
        }
        if page.style == Style::Keyboard {
            let field = Quad::new(places.about.center(), places.about.size, panel().lit(0.3));
            self.layer.quads.push(field.rounded(10.0 * unit).rimmed(1.5 * unit, muted()));
            let text =
                self.label(page.lines.concat() + "▏", places.about.center(), 30.0, Font::Bold, bright());
            return self.write(text.within(places.about.size.x - 2.0 * PADDING * unit));
        }
        for (line, at) in &places.lines {
            self.write(
                self.label(line, *at, places.line_size, Font::Regular, bright()).within(heading.size.x),
            );
        }
    }

    fn player_panel(&mut self, player: &PlayerPanel, area: &Area) {
        let (unit, color) = (self.layout.unit, player.color.map_or(self.accent, paint));
        let (tint, rim, rim_color) =
            if player.is_highlighted { (0.07, 3.0, color) } else { (0.01, 1.0, color.lit(0.2)) };
        let background = Quad::new(area.center(), area.size, panel().mix(color, tint)).shaded(panel());
        self.layer.quads.push(background.rounded(12.0 * unit).rimmed(rim * unit, rim_color));
        let name_color = if player.is_highlighted || player.color.is_some() { color } else { muted() };
        let [first, second] = &player.lines;
        for (text, y, size, font, color) in [
            (&player.name, 18.0, 15.0, Font::Bold, name_color),
            (&player.headline, 47.0, 28.0, Font::Bold, bright()),
            (first, 77.0, 14.0, Font::Regular, bright()),
            (second, 97.0, 14.0, Font::Regular, muted().lit(1.3)),
        ] {
            let label = self.label(text, area.at(0.5, y / PANEL_HEIGHT), size, font, color);
            self.write(label.within(area.size.x - 14.0 * unit));
        }
    }

    pub(super) fn card_background(&mut self, area: &Area, radius: f32, rim: Rgba) {
        let unit = self.layout.unit;
        let quad = Quad::new(area.center(), area.size, panel());
        self.layer.quads.push(quad.rounded(radius * unit).rimmed(1.5 * unit, rim));
    }

    /// Draws the background of a row or a button. A selected one has a thick outline, so that it does not
    /// differ by colour alone.
    pub(super) fn row_background(&mut self, area: &Area, selected: bool) {
        let unit = self.layout.unit;
        let (fill, rim, width) = if selected {
            (panel().mix(self.accent, 0.09), self.accent, 2.2)
        } else {
            (panel() * 0.72, muted().lit(0.09), 1.0)
        };
        let quad = Quad::new(area.center(), area.size - 5.0 * unit, fill);
        self.layer.quads.push(quad.rounded(9.0 * unit).rimmed(width * unit, rim));
    }

    pub(super) fn button(&mut self, text: &str, area: &Area, selected: bool) {
        self.row_background(area, selected);
        let font = if selected { Font::Bold } else { Font::Regular };
        self.write(
            self.label(text, area.center(), 17.0, font, bright())
                .within(area.size.x - 14.0 * self.layout.unit),
        );
    }

    fn row(&mut self, row: &Row, area: &Area, selected: bool, places: &PageLayout, style: Style) {
        if style != Style::Title || selected {
            self.row_background(area, selected);
        }
        let unit = self.layout.unit;
        let color = if row.dim { muted() } else { bright() };
        let mut area = area;
        let first_line = Area { size: area.size * Vec2::new(1.0, 0.74), ..*area };
        if !row.detail.is_empty() {
            let at = self.offset(area.at(0.0, 0.72), PADDING + ICON_WIDTH, 0.0);
            let detail = self.label(&row.detail, at, SMALL_VALUE_SIZE, Font::Regular, muted().lit(1.3));
            self.write(detail.aligned(0.0).within(area.size.x - (2.0 * PADDING + ICON_WIDTH) * unit));
            area = &first_line;
        }
        let mut start = self.offset(area.at(0.0, 0.5), PADDING, 0.0);
        if let Some(icon) = &row.icon {
            start = self.icon(icon, start);
        }
        let size = if style == Style::Title { 22.0 } else { TEXT_SIZE };
        let font = if selected { Font::Bold } else { Font::Regular };
        // It is measured in bold, so that the value does not change size as the row is selected.
        let label_end = start.x + (self.width_of(&row.label, size, Font::Bold) + 10.0) * unit;
        // The title's rows can be too narrow for a value beside the label, so there it goes underneath.
        let right = area.at(1.0, 0.5).x - PADDING * unit;
        if let (Style::Title, Value::Text(text)) = (style, &row.value)
            && label_end + self.width_of(text, SMALL_VALUE_SIZE, Font::Regular) * unit > right
        {
            let label = self.label(&row.label, self.offset(start, 0.0, -8.5), 17.0, font, color);
            let value =
                self.label(text, self.offset(start, 0.0, 10.5), SMALL_VALUE_SIZE, Font::Regular, self.accent);
            for line in [label, value] {
                self.write(line.aligned(0.0).within(right - start.x));
            }
            return;
        }
        let end = self.value(&row.value, area, label_end, places, style);
        self.write(
            self.label(&row.label, start, size, font, color).aligned(0.0).within(end - start.x - 10.0 * unit),
        );
    }

    /// Draws a row's icon from `start`, and returns where the label starts.
    pub(super) fn icon(&mut self, icon: &Icon, start: Vec2) -> Vec2 {
        match icon {
            Icon::Emblem(emblem) => {
                self.small_emblem(emblem, self.offset(start, 10.0, 0.0));
                self.offset(start, ICON_WIDTH, 0.0)
            }
            Icon::Picture(id) => {
                let unit = self.layout.unit;
                let center = self.offset(start, PICTURE_SIZE.x / 2.0 - 4.0, 0.0);
                let picture = self.scene.thumbnail(self.game, id, center, PICTURE_SIZE * unit, self.display);
                self.layer.quads.extend(picture.quads);
                self.layer
                    .labels
                    .extend(picture.labels.into_iter().filter(|label| label.size >= SMALLEST_GLYPH * unit));
                self.offset(start, PICTURE_SIZE.x + 8.0, 0.0)
            }
        }
    }

    fn small_emblem(&mut self, emblem: &Emblem, at: Vec2) {
        let symbol = Symbol { glyph: &emblem.glyph, art: emblem.art.as_ref() };
        self.emblem(symbol, at, 12.0, paint(emblem.color), emblem.bad);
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
                let width = (unit * (8.0 + self.width_of(text, 15.0, Font::Regular))).min(room);
                let text = self.label(text, self.offset(end, -4.0, 0.0), 15.0, Font::Regular, accent);
                self.write(text.aligned(1.0).within(width));
                return end.x - width;
            }
            Value::Choice(text) => {
                self.write(
                    self.label(text, control.center(), 16.0, Font::Regular, accent)
                        .within(control.size.x - 44.0 * unit),
                );
                self.write(self.label(
                    "‹",
                    self.offset(control.at(0.0, 0.5), 10.0, -1.0),
                    22.0,
                    Font::Bold,
                    muted(),
                ));
                self.write(self.label("›", self.offset(end, -10.0, -1.0), 22.0, Font::Bold, muted()));
            }
            Value::Slider(share, text) => {
                let track = places.track(row, style);
                self.gauge(track.at(0.0, 0.5), track.size.x / unit, *share, accent);
                self.layer.quads.push(Quad::circle(track.at(*share, 0.5), 7.0 * unit, bright()));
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
                    match emblem {
                        Some(emblem) => self.small_emblem(emblem, at),
                        None => self
                            .layer
                            .quads
                            .push(Quad::circle(at, 9.0 * unit, Rgba::CLEAR).rimmed(unit, muted().lit(0.3))),
                    }
                }
                return end.x - 29.0 * unit * shown as f32;
            }
        }
        control.corner.x
    }

    /// Draws paragraphs at the largest size that fits the area. The first is brighter than the rest.
    fn paragraphs(&mut self, paragraphs: &[String], area: &Area) {
        let room = area.size / self.layout.unit;
        let wrapped =
            |size: f32| -> Vec<_> { paragraphs.iter().map(|text| self.wrap(text, room.x, size)).collect() };
        let height = |size: f32| {
            wrapped(size).iter().map(|lines| size * (1.4 * lines.len() as f32 + 0.45)).sum::<f32>()
        };
        let size =
            [16.0, 15.0, 14.0, 13.0, 12.0].into_iter().find(|&size| height(size) <= room.y).unwrap_or(11.0);
        let mut y = 0.7 * size;
        for (number, lines) in wrapped(size).into_iter().enumerate() {
            for line in lines {
                if y + 0.7 * size <= room.y {
                    let color = if number == 0 { bright() } else { muted().lit(1.3) };
                    let line = self.label(line, self.offset(area.corner, 0.0, y), size, Font::Regular, color);
                    self.write(line.aligned(0.0).within(area.size.x));
                }
                y += 1.4 * size;
            }
            y += 0.45 * size;
        }
    }
}
