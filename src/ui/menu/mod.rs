//! Draws a menu page.

mod cards;
mod details;
mod game_name;
mod icons;
mod logo;
mod map;
mod miniature;
mod narrow_rows;
mod pictograms;
mod rows;
mod tiles;
mod wallpaper;

use glam::Vec2;

use super::colors::{bright, muted, panel};
use super::layer_builder::LayerBuilder;
use super::{Area, Arrangement, Page, PageLayout, Style};
use crate::render::{Font, Quad, Rgba};

const PADDING: f32 = 16.0;

impl LayerBuilder<'_> {
    /// `game` is where the game is shown, if the page has it beside its rows.
    pub(super) fn page(&mut self, page: &Page, places: &PageLayout, game: &Area) {
        self.behind_rows(page, places, game);
        match page.arrangement {
            Arrangement::Map => self.map(page, places),
            _ => places.regions.iter().for_each(|region| self.section_heading(page, region)),
        }
        for (index, area) in &places.rows {
            let (row, selected) = (&page.rows[*index], *index == page.selected);
            match (page.style, page.arrangement) {
                (Style::Keyboard, _) => self.button(&row.label, area, selected),
                (Style::Transport, _) if *index > 0 => self.button(&row.label, area, selected),
                _ if row.cell.is_none() => self.row(row, area, selected, places, page.style),
                (_, Arrangement::Tiles) => self.tile(row, area, selected),
                (_, Arrangement::Gallery) => self.gallery_cell(row, area, selected),
                _ => {}
            }
        }
        for (name, area) in page.vacancies.1.iter().zip(&places.vacancies) {
            self.vacancy(name, area);
        }
        if let Some(area) = &places.back {
            self.arrow_button("‹", area);
        }
        self.scroll_bar(places);
        for (lines, area) in &places.scrollers {
            self.button(if *lines < 0 { "▲" } else { "▼" }, area, false);
        }
        if let Some(row) = page.rows.get(page.selected).filter(|_| page.style == Style::List) {
            self.details(page, row, &places.about);
        }
    }

    /// Draws all that goes behind and above the rows: any background, the title and its lines.
    fn behind_rows(&mut self, page: &Page, places: &PageLayout, game: &Area) {
        match page.style {
            Style::Title => {
                self.wallpaper(game);
                self.logo(&page.title, &places.heading);
            }
            Style::List => {
                self.wallpaper(game);
                self.header(&page.title, &places.heading);
                self.tally(page, &places.tally);
                if let (Some(poster), Some(area)) = (&page.poster, &places.poster) {
                    self.poster(poster, &page.lines, area);
                }
            }
            Style::Keyboard if self.layout.is_phone() => {
                self.dim(1.0);
                self.wallpaper(&Area::default());
                self.header(&page.title, &places.heading);
                self.typed_text(page, &places.about);
            }
            Style::Keyboard => {
                self.card(page, places);
                self.typed_text(page, &places.about);
            }
            Style::Card => self.card(page, places),
            Style::Transport => {
                self.layer.quads.push(Quad::new(places.panel.center(), places.panel.size, panel()))
            }
        }
    }

    fn header(&mut self, title: &str, area: &Area) {
        let (inset, size) = if self.layout.is_phone() { (8.0, 25.0) } else { (PADDING, 38.0) };
        if area.size.y > 0.0 {
            let title =
                self.label(title, self.offset(area.at(0.0, 0.5), inset, 0.0), size, Font::Bold, bright());
            self.write(title.aligned(0.0).within(area.size.x - (inset + 6.0) * self.layout.unit));
        }
    }

    /// Shows which of a page's lines are in view, unless all of them are.
    fn scroll_bar(&mut self, places: &PageLayout) {
        let Some(handle) = places.scrolling.handle() else { return };
        let unit = self.layout.unit;
        let track = places.scrolled.inset(Vec2::Y * 4.0 * unit);
        let gap = if self.layout.is_phone() { 2.5 } else { 7.0 };
        for ((from, length), color) in [((0.0, 1.0), muted().lit(0.08)), (handle, self.accent.lit(0.7))] {
            let center = self.offset(track.at(1.0, from + length / 2.0), gap, 0.0);
            self.layer
                .quads
                .push(Quad::new(center, Vec2::new(4.0 * unit, length * track.size.y), color).pill());
        }
    }

    pub(super) fn card_background(&mut self, area: &Area, radius: f32, rim: Rgba) {
        let unit = self.layout.unit;
        let quad = Quad::new(area.center(), area.size, panel());
        self.layer.quads.push(quad.rounded(radius * unit).rimmed(1.5 * unit, rim));
    }

    /// The light round whatever is selected.
    fn halo(&mut self, area: &Area, radius: f32, color: Rgba) {
        let unit = self.layout.unit;
        let light = Quad::new(area.center(), area.size + 6.0 * unit, color.additive() * 0.3);
        self.layer.quads.push(light.rounded(radius * unit).blurred(26.0 * unit));
    }

    /// Draws the background of a row or a button. A selected one has a thick outline, so that it does not
    /// differ by colour alone.
    fn row_background(&mut self, area: &Area, selected: bool) {
        let (unit, tinted) = (self.layout.unit, |share| panel().mix(self.accent, share));
        let (top, bottom, rim, width) = if selected {
            (tinted(0.13), tinted(0.05), self.accent, 2.4)
        } else {
            (tinted(0.012) * 0.9, panel() * 0.9, muted().mix(self.accent, 0.3).lit(0.1), 1.0)
        };
        if selected {
            self.halo(area, 10.0, self.accent * 0.6);
        }
        let quad = Quad::new(area.center(), area.size - 5.0 * unit, top).shaded(bottom);
        self.layer.quads.push(quad.rounded(10.0 * unit).rimmed(width * unit, rim));
    }

    pub(super) fn button(&mut self, text: &str, area: &Area, selected: bool) {
        self.row_background(area, selected);
        let font = if selected { Font::Bold } else { Font::Regular };
        self.write(
            self.label(text, area.center(), 17.0, font, bright())
                .within(area.size.x - 14.0 * self.layout.unit),
        );
    }

    /// Wraps a text to at most so many lines, and marks the last if there was more.
    fn lines_within(&self, text: &str, width: f32, size: f32, most: usize) -> Vec<String> {
        let mut lines = self.wrap(text, width.max(size), size);
        if lines.len() > most {
            lines.truncate(most);
            lines.last_mut().into_iter().for_each(|last| last.push('…'));
        }
        lines
    }
}
