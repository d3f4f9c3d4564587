//! Lays out a card: its picture, its words, its badge and its price.

use glam::Vec2;

use super::card_sizes::Proportions;
use super::pieces::{Block, Composer, Shape, TextStyle};
use crate::render::Font;
use crate::scene::paint;
use crate::sim::{Item, Picture};
use crate::ui::colors::{bright, muted, panel};

/// A card that is this much wider than it prefers has its picture beside its words.
const UPRIGHT_SLACK: f32 = 24.0;
/// On a phone, any card that is this wide has.
pub const NARROWEST_ON_PHONE: f32 = 236.0;
/// A brick or a sprite can be this many times as wide as it is high, on an upright card.
const WIDEST_PICTURE: f32 = 1.8;
const BADGE_HEIGHT: f32 = 18.0;
const SMALL_CAPITALS: f32 = 11.0;

impl<'a> Composer<'a> {
    /// The least width of a card, and the one that it prefers.
    pub fn card_widths(&self) -> (f32, f32) {
        if self.is_on_phone { (NARROWEST_ON_PHONE, 1.4 * NARROWEST_ON_PHONE) } else { self.card_size.widths }
    }

    pub fn card(&self, item: &'a Item, width: f32) -> Block<'a> {
        let is_narrow = match self.is_on_phone {
            true => width < NARROWEST_ON_PHONE,
            false => width <= self.card_size.widths.1 + UPRIGHT_SLACK,
        };
        let upright = self.card_size.upright.filter(|_| is_narrow);
        let (is_upright, sizes) = (upright.is_some(), upright.unwrap_or(self.card_size.wide));
        let (color, padding, inner) = (self.color_of(item), sizes.padding, width - 2.0 * sizes.padding);
        let room = Vec2::new(if is_upright { WIDEST_PICTURE } else { 1.0 }, 1.0) * sizes.picture;
        let room = room.with_x(room.x.min(inner));
        let picture = self.card_picture(item, room);

        let mut block = Block::default();
        if is_upright {
            block.stack(picture, (width - room.x) / 2.0, 0.0);
            block.stack(self.card_words(item, sizes, true, inner), padding, 0.7 * padding);
        } else {
            let indent = if picture.height > 0.0 { room.x + padding } else { 0.0 };
            block.put(self.card_words(item, sizes, false, inner - indent), Vec2::X * (padding + indent));
            block.put(picture.stretched(block.height), Vec2::X * padding);
        }
        let mut card = Block::default();
        card.put(block, Vec2::Y * padding);
        card.height += padding;
        if item.mark.as_ref().is_some_and(String::is_empty)
            && self.offer.cards[item.card].terms.price.is_some()
            && self.offer.can_choose(item.card)
        {
            card.add(Shape::Tick, Vec2::new(width - 24.0, -6.0), Vec2::splat(17.0), color);
        }
        self.add_badge(item, &mut card, width, if is_upright { 0.5 } else { 1.0 });
        card.on(Shape::Stop(item), width, color)
    }

    /// A card's picture, with a light behind it. It is empty if the card has none.
    fn card_picture(&self, item: &'a Item, room: Vec2) -> Block<'a> {
        let mut picture = self.face(item, room);
        let mut block = Block::default();
        if let Some(piece) = picture.pieces.first_mut() {
            if let Shape::Icon(art) = piece.shape {
                piece.shape = Shape::RingedIcon(art);
            }
            let strength = if matches!(item.picture, Some(Picture::Definition(_) | Picture::Sprite(_))) {
                0.3
            } else {
                1.0
            };
            block.add(Shape::Halo, Vec2::ZERO, room, piece.color * strength);
        }
        block.put(picture, Vec2::ZERO);
        block
    }

    /// A card's words, one under another. Its note keeps to its foot. So does the price of an upright card, and any
    /// other has that beside its name.
    fn card_words(&self, item: &'a Item, sizes: Proportions, is_upright: bool, width: f32) -> Block<'a> {
        let face = self.game.rules.card_face(&self.offer.cards[item.card]);
        let (color, opacity) = (self.color_of(item), self.opacity_of(item));
        let style =
            |size, font| TextStyle::new(size, font, &item.font).aligned(if is_upright { 0.5 } else { 0.0 });
        let price = style(0.9 * sizes.name, Font::Bold);
        let beside = if is_upright { 0.0 } else { self.status_width(item, price).min(width / 2.0) };

        let tag = style(SMALL_CAPITALS.max(0.74 * sizes.text), Font::Caption);
        let mut words = self.line(&item.tag, tag, width, color.mix(muted(), 0.35) * opacity);
        let name_color = color.mix(bright(), 0.45) * opacity;
        let mut name = self.name(&face.name, style(sizes.name, Font::Bold), width - beside, 2, name_color);
        if beside > 0.0 {
            name.put(self.status(item, price.aligned(1.0), beside), Vec2::X * (width - beside));
        }
        words.stack(name, 0.0, 0.0);
        let text =
            self.paragraph(&face.text, style(sizes.text, Font::Regular), width, bright() * 0.85 * opacity);
        words.stack(text, 0.0, 0.2 * sizes.padding);

        let note = style((0.84 * sizes.text).max(12.0), Font::Regular);
        let mut foot = self.paragraph(&item.note, note, width, muted().lit(1.5) * opacity);
        if is_upright {
            foot.stack(self.status(item, price, width), 0.0, 5.0);
        }
        foot.pieces.iter_mut().for_each(|piece| piece.sinks = true);
        words.stack(foot, 0.0, 0.5 * sizes.padding);
        words
    }

    /// Puts a card's badge across its top edge. `align` goes from 0 for the left to 1 for the right.
    fn add_badge(&self, item: &'a Item, card: &mut Block<'a>, width: f32, align: f32) {
        /// This keeps it clear of the card's number.
        const MARGIN: f32 = 36.0;
        if item.badge.is_empty() {
            return;
        }
        let style = TextStyle::new(12.0, Font::Bold, &item.font);
        let size =
            Vec2::new((self.width_of(&item.badge, style) + 20.0).min(width - 2.0 * MARGIN), BADGE_HEIGHT);
        let corner = Vec2::new(MARGIN + align * (width - 2.0 * MARGIN - size.x), -0.42 * BADGE_HEIGHT);
        let color = item.badge_color.map_or(self.color_of(item), paint);
        card.add(Shape::Pill, corner, size, color.lit(self.opacity_of(item)));
        card.put(
            self.line(&item.badge, style, size.x - 8.0, panel()).stretched(size.y),
            corner + Vec2::X * 4.0,
        );
    }
}
