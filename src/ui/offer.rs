//! Draws the cards that a player is offered a choice of.

use glam::Vec2;

use super::colors::{bright, muted};
use super::emblem::Symbol;
use super::layer_builder::LayerBuilder;
use super::{Area, OtherPlayers, Status, ui_text_of};
use crate::render::{Font, Rgba, wrap_text};
use crate::rules::Game;
use crate::scene::{Layout, paint};
use crate::sim::Offer;

const CARD_HEIGHT: f32 = 270.0;
const CARD_PITCH: f32 = 228.0;
/// Cards in a row grow by up to this much, if that leaves the room for the title and the hint.
const LARGEST_SCALE: f32 = 1.28;
const AROUND_ROW: f32 = 240.0;
const GAP: f32 = 18.0;
const TEXT_HEIGHT: f32 = 112.0;
/// The room above a phone's column of cards, for the title, and below it, for the hint.
const ABOVE_COLUMN: f32 = 64.0;
pub(super) const BELOW_COLUMN: f32 = 32.0;
/// In a column, a card's text is to the right of its emblem.
const TEXT_INDENT: f32 = 70.0;
const COLUMN_TEXT_SIZE: f32 = 14.0;
const MAX_COLUMN_LINES: usize = 8;

/// Where each of an offer's cards is. On a phone they are in a column, which can run past the bottom of the screen.
pub(super) fn card_areas(offer: &Offer, game: &Game, language: &str, layout: &Layout) -> Vec<Area> {
    let (unit, room, count) = (layout.unit, layout.size / layout.unit, offer.cards.len() as f32);
    let (size, step, middle) = if layout.is_phone() {
        let width = (room.x - 24.0).min(560.0);
        let texts = offer.cards.iter().map(|card| game.rules.card_face(card).text);
        let lines =
            texts.map(|text| column_lines(&game.rules.translations.localise(&text, language), width).len());
        let needed = 44.0 + 1.3 * COLUMN_TEXT_SIZE * lines.max().unwrap_or(0).max(1) as f32;
        let pitch = ((room.y - ABOVE_COLUMN - BELOW_COLUMN) / count).min(needed + 36.0).max(needed + 8.0);
        let height = (ABOVE_COLUMN + pitch * count + BELOW_COLUMN).max(room.y);
        let middle = Vec2::new(room.x, height + ABOVE_COLUMN - BELOW_COLUMN) / 2.0;
        (Vec2::new(width, pitch - 8.0), Vec2::Y * pitch, middle * unit)
    } else {
        let (widest, tallest) = (room.x / count - 4.0, room.y - AROUND_ROW);
        let scale = (widest / CARD_PITCH).min(tallest / CARD_HEIGHT).clamp(1.0, LARGEST_SCALE);
        let pitch = widest.min(CARD_PITCH * scale);
        (Vec2::new(pitch - GAP, CARD_HEIGHT * scale), Vec2::X * pitch, layout.size / 2.0)
    };
    let area = |card| Area::around(middle + step * unit * (card as f32 - (count - 1.0) / 2.0), size * unit);
    (0..offer.cards.len()).map(area).collect()
}

/// The lines of a translated text, on a card in a column that is `width` wide.
fn column_lines(text: &str, width: f32) -> Vec<String> {
    let room = (width - TEXT_INDENT - 12.0).max(COLUMN_TEXT_SIZE);
    let mut lines = wrap_text(text, Font::Regular, COLUMN_TEXT_SIZE, room).lines;
    lines.truncate(MAX_COLUMN_LINES);
    lines
}

impl LayerBuilder<'_> {
    /// `cards` are the areas in which its cards are shown.
    pub(super) fn offer(&mut self, offer: &Offer, cards: &[Area], status: &Status, others: &OtherPlayers) {
        let (unit, is_column) = (self.layout.unit, self.layout.is_phone());
        self.dim(if is_column { 0.97 } else { 0.85 });
        let (Some(first), Some(last)) = (cards.first(), cards.last()) else { return };
        let middle = self.layout.size.x / 2.0;
        let (top, bottom) = (first.corner.with_x(middle), last.at(0.0, 1.0).with_x(middle));
        let is_shared = self.game.world.seat_count() > 1;
        let (title_size, title_y, chooser_y, hint_y) = match is_column {
            true => (26.0, if is_shared { -46.0 } else { -32.0 }, -17.0, 19.0),
            false => (36.0, -61.0, -29.0, 45.0),
        };
        let title =
            self.label(&offer.title, self.offset(top, 0.0, title_y), title_size, Font::Bold, bright());
        self.write(title.within(0.9 * self.layout.size.x));
        let keys = others.prompts_of(offer.seat).or(status.prompts).map_or("", |prompts| &prompts.choose);
        self.write(self.label(keys, self.offset(bottom, 0.0, hint_y), 16.0, Font::Regular, muted()));
        for (position, (card, area)) in offer.cards.iter().zip(cards).enumerate() {
            let face = self.game.rules.card_face(card);
            let chosen = position == status.selected_card;
            let lift = if chosen && !is_column { 10.0 } else { 0.0 };
            let area = Area { corner: self.offset(area.corner, 0.0, -lift), ..*area };
            let color = face.color.map_or(self.accent, paint);
            self.card_frame(area, color, None, chosen);
            let glyph = if face.glyph.is_empty() { (position + 1).to_string() } else { face.glyph };
            let symbol = Symbol { glyph: &glyph, art: self.game.rules.card_icon(card) };
            if is_column {
                self.emblem(symbol, self.offset(area.at(0.0, 0.5), 36.0, 0.0), 26.0, color, false);
                self.words_beside_emblem(&face.name, &face.text, &area, color);
            } else {
                let scale = area.size.y / (CARD_HEIGHT * unit);
                let (at, radius) = (self.offset(area.center(), 0.0, -70.0 * scale), 43.0 * scale);
                self.picture_light(at, radius * unit, color);
                self.emblem(symbol, at, radius, color, false);
                self.words_under_emblem(&face.name, &face.text, &area, color, scale);
            }
        }
        if is_shared {
            let (chooser, at) = (ui_text_of("chooser", offer.seat + 1), self.offset(top, 0.0, chooser_y));
            self.write(self.label(chooser, at, 19.0, Font::Bold, self.color_of(offer.seat)));
        }
    }

    fn words_under_emblem(&mut self, name: &str, text: &str, card: &Area, color: Rgba, scale: f32) {
        let room = TEXT_HEIGHT * scale;
        let (unit, center) = (self.layout.unit, card.center());
        let width = card.size.x - 24.0 * unit;
        self.write(
            self.label(name, self.offset(center, 0.0, -4.0 * scale), 22.0 * scale.sqrt(), Font::Bold, color)
                .within(width),
        );
        // The text takes the largest size at which it fits.
        let wrapped =
            [15.0 * scale.sqrt(), 13.0, 11.0].map(|size| (size, self.wrap(text, width / unit, size)));
        let fits = |(size, lines): &&(f32, Vec<_>)| 1.4 * size * lines.len() as f32 <= room;
        let (size, lines) = wrapped.iter().find(fits).unwrap_or(&wrapped[2]);
        for (row, line) in lines.iter().take((room / 1.4 / size) as usize).enumerate() {
            let at = self.offset(center, 0.0, 26.0 * scale + 1.4 * size * row as f32);
            self.write(self.label(line, at, *size, Font::Regular, bright() * 0.85).within(width));
        }
    }

    fn words_beside_emblem(&mut self, name: &str, text: &str, card: &Area, color: Rgba) {
        let (unit, pitch) = (self.layout.unit, 1.3 * COLUMN_TEXT_SIZE);
        let lines = column_lines(&self.localised(text), card.size.x / unit);
        let start = self.offset(card.at(0.0, 0.5), TEXT_INDENT, -pitch * lines.len() as f32 / 2.0);
        let width = card.size.x - (TEXT_INDENT + 12.0) * unit;
        self.write(self.label(name, start, 19.0, Font::Bold, color).aligned(0.0).within(width));
        for (row, line) in lines.into_iter().enumerate() {
            let at = self.offset(start, 0.0, 22.0 + pitch * row as f32);
            let line = self.label(line, at, COLUMN_TEXT_SIZE, Font::Regular, bright() * 0.85);
            self.write(line.aligned(0.0).within(width));
        }
    }
}
