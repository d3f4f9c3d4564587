//! Draws what is behind and above the rows of a card or a keyboard.

use glam::Vec2;

use super::PADDING;
use crate::render::{Font, Quad, Rgba};
use crate::scene::{Panels, paint};
use crate::ui::colors::{bright, muted, panel};
use crate::ui::layer_builder::LayerBuilder;
use crate::ui::page_layout::{HEADLINE_HEIGHT, PANEL_HEIGHT};
use crate::ui::{Area, Page, PageLayout, PlayerPanel, Style};

const CORNER: f32 = 18.0;
/// The size of each of the bricks along a card's top, with its gap.
const CREST_BRICK: Vec2 = Vec2::new(36.0, 13.0);

impl LayerBuilder<'_> {
    pub(super) fn card(&mut self, page: &Page, places: &PageLayout) {
        let (heading, unit, is_phone) = (places.heading, self.layout.unit, self.layout.is_phone());
        if self.layout.panels == Panels::Upright {
            // The field is behind the card, and the rest of the screen would be bare.
            self.dim(0.4);
            self.wallpaper(&Area::default());
        } else {
            self.dim(0.72);
        }
        let glow = Quad::new(places.panel.center(), places.panel.size, self.accent.additive() * 0.12);
        self.layer.quads.push(glow.rounded(CORNER * unit).blurred(90.0 * unit));
        self.card_background(&places.panel, CORNER, self.accent.lit(0.45));
        let (band, _) = places.panel.inset(Vec2::splat(1.5 * unit)).cut_top(84.0 * unit);
        let band = Quad::new(band.center(), band.size, self.accent * 0.085).shaded(Rgba::CLEAR);
        self.layer.quads.push(band.rounded((CORNER - 1.5) * unit));
        self.crest(&places.panel);

        let (y, size) = match page.style {
            _ if is_phone => (28.0, 30.0),
            Style::Keyboard => (32.0, 36.0),
            _ => (40.0, 44.0),
        };
        let at = self.offset(heading.at(0.5, 0.0), 0.0, y);
        let (color, width) = (self.accent.mix(Rgba::WHITE, 0.15), heading.size.x - PADDING * unit);
        self.write(self.label(&page.title, at, size, Font::Bold, color).within(width));
        if let Some(share) = page.progress {
            let at = self.offset(at, 0.0, if is_phone { 42.0 } else { 56.0 });
            self.progress_bar(&Area::around(at, Vec2::new(width - PADDING * unit, 16.0 * unit)), share);
        } else if !page.headline.is_empty() {
            let at = self.offset(at, 0.0, HEADLINE_HEIGHT - if is_phone { 4.0 } else { -2.0 });
            self.write(self.label(&page.headline, at, 0.85 * size + 8.0, Font::Bold, bright()).within(width));
        }
        for (line, at) in &places.lines {
            self.write(
                self.label(line, *at, places.line_size, Font::Regular, bright() * 0.9).within(heading.size.x),
            );
        }
        for (player, area) in page.panels.iter().zip(&places.players) {
            self.player_panel(player, area);
        }
    }

    fn progress_bar(&mut self, area: &Area, share: f32) {
        let track = Quad::new(area.center(), area.size, muted().lit(0.06));
        self.layer.quads.push(track.pill().rimmed(self.layout.unit, self.accent.lit(0.25)));
        // The filled part starts as a dot, since it has round ends.
        let (done, _) = area.cut_left(area.size.y + share.clamp(0.0, 1.0) * (area.size.x - area.size.y));
        self.layer
            .quads
            .push(Quad::new(done.center(), done.size, self.accent).shaded(self.accent.lit(0.55)).pill());
    }

    /// A few bricks across the middle of a card's top edge.
    fn crest(&mut self, card: &Area) {
        for (place, color) in (-3..).zip(super::logo::BRICK_COLORS) {
            let at = self.offset(card.at(0.5, 0.0), place as f32 * CREST_BRICK.x, 0.0);
            let unit = self.layout.unit;
            self.layer.quads.extend(super::logo::brick(
                at,
                (CREST_BRICK - Vec2::X * 4.0) * unit,
                Rgba::srgb(color),
            ));
        }
    }

    /// The text that has been typed on a keyboard.
    pub(super) fn typed_text(&mut self, page: &Page, area: &Area) {
        let unit = self.layout.unit;
        let field = Quad::new(area.center(), area.size, panel().lit(0.3));
        self.layer.quads.push(field.rounded(10.0 * unit).rimmed(1.5 * unit, muted()));
        let text = self.label(page.lines.concat() + "▏", area.center(), 30.0, Font::Bold, bright());
        self.write(text.within(area.size.x - 2.0 * PADDING * unit));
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
}
