//! Lays out the items that hold no others: texts, pictures, gauges, buttons and icons.

use glam::Vec2;

use super::pieces::{Block, Composer, Shape, TextStyle};
use crate::pack::figure;
use crate::render::{Font, Rgba};
use crate::scene::paint;
use crate::sim::{Item, ItemKind, Name, Picture};
use crate::ui::colors::{alarm, bright, gold};
use crate::ui::page_layout::TOUCH_TARGET;

const WIDEST_CARD: f32 = 560.0;
const BUTTON_HEIGHT: f32 = 46.0;
const ICON_SIZE: f32 = 52.0;
const PICTURE_SIZE: f32 = 96.0;
/// Lines that are longer than this are hard to read.
const WIDEST_TEXT: f32 = 640.0;

/// The widths that an item can do with.
#[derive(Clone, Copy)]
pub struct Widths {
    pub least: f32,
    pub preferred: f32,
}

impl Widths {
    pub fn between(least: f32, preferred: f32) -> Self {
        Self { least: least.min(preferred), preferred }
    }
}

fn text_style(item: &Item) -> TextStyle<'_> {
    let (size, font) =
        if item.kind == ItemKind::Heading { (21.0, Font::Bold) } else { (17.0, Font::Regular) };
    let align =
        item.align.unwrap_or(if item.figure.is_empty() && item.kind != ItemKind::Gauge { 0.5 } else { 0.0 });
    TextStyle::new(item.size.unwrap_or(size), font, &item.font).aligned(align)
}

impl<'a> Composer<'a> {
    /// The least width and height of a place where the cursor can stop.
    fn smallest_stop(&self) -> f32 {
        if self.is_on_phone { TOUCH_TARGET } else { 0.0 }
    }

    pub fn leaf_widths(&self, item: &'a Item) -> Widths {
        let widths = match item.kind {
            ItemKind::Card => {
                let (least, preferred) = self.card_widths();
                Widths::between(least, preferred)
            }
            ItemKind::Button => {
                let (label, extras) = self.button_widths(item);
                Widths::between(
                    (0.85 * label + extras).clamp(100.0, 240.0),
                    (label + extras + 20.0).max(160.0),
                )
            }
            ItemKind::Icon => {
                let size = item.size.unwrap_or(ICON_SIZE);
                Widths::between(0.8 * size, size + 48.0)
            }
            ItemKind::Picture => Widths::between(f32::MAX, item.size.unwrap_or(PICTURE_SIZE)),
            ItemKind::Gauge => Widths::between(180.0, 320.0),
            _ => {
                let figure = self.width_of(&item.figure, text_style(item));
                let natural = self.width_of(&item.text, text_style(item))
                    + if figure > 0.0 { figure + 60.0 } else { 0.0 };
                Widths::between(180.0, natural.min(WIDEST_TEXT))
            }
        };
        let smallest =
            if item.kind.is_choice() || !item.tooltip.is_empty() { self.smallest_stop() } else { 0.0 };
        Widths::between(widths.least.max(smallest), widths.preferred.max(smallest))
    }

    pub fn leaf(&self, item: &'a Item, width: f32) -> Block<'a> {
        let mut block = match item.kind {
            ItemKind::Card => return centred(width, WIDEST_CARD, |width| self.card(item, width)),
            ItemKind::Button => {
                let most = self.leaf_widths(item).preferred.max(380.0);
                return centred(width, most, |width| self.button(item, width));
            }
            ItemKind::Icon => return self.icon(item, width),
            ItemKind::Picture => {
                let height = item.size.unwrap_or(PICTURE_SIZE).min(width);
                let color = item.color.map_or(self.accent, paint);
                let mut block = Block { height, ..Block::default() };
                item.picture.iter().for_each(|own| {
                    block.add(Shape::Picture(own), Vec2::ZERO, Vec2::new(width, height), color)
                });
                block
            }
            ItemKind::Gauge => {
                let mut block = self.text(item, width, bright());
                let y = block.height + 3.0;
                block.add(
                    Shape::Bar(item.share),
                    Vec2::Y * y,
                    Vec2::new(width, 10.0),
                    item.color.map_or(self.accent, paint),
                );
                Block { height: y + 13.0, ..block }
            }
            _ => self.text(item, width, item.color.map_or(bright(), paint)),
        };
        if !item.tooltip.is_empty() {
            block = block.stretched(self.smallest_stop());
            block = Block { has_background: false, ..block.on(Shape::Stop(item), width, self.accent) };
        }
        block
    }

    /// A text, with its figure at the right.
    fn text(&self, item: &'a Item, width: f32, color: Rgba) -> Block<'a> {
        let style = text_style(item);
        let bold = TextStyle { font: Font::Bold, ..style }.aligned(1.0);
        let taken = self.width_of(&item.figure, bold).min(0.6 * width);
        let mut block =
            self.paragraph(&item.text, style, width - if taken > 0.0 { taken + 12.0 } else { 0.0 }, color);
        let figure = self.name(&item.figure, bold, taken, 2, item.color.map_or(self.accent, paint));
        block.put(figure, Vec2::X * (width - taken));
        block
    }

    pub fn color_of(&self, item: &Item) -> Rgba {
        self.game.rules.card_face(&self.offer.cards[item.card]).color.map_or(self.accent, paint)
    }

    /// How strongly a choice's picture and words show.
    pub fn opacity_of(&self, item: &Item) -> f32 {
        if self.offer.cards[item.card].terms.is_disabled && item.mark.is_none() { 0.34 } else { 1.0 }
    }

    /// A choice's picture or its symbol, in a box of this size. It is empty if the choice has neither.
    pub fn face(&self, item: &'a Item, size: Vec2) -> Block<'a> {
        let (rules, card) = (&self.game.rules, &self.offer.cards[item.card]);
        let glyph = rules.card_face(card).glyph;
        let shape = match (&item.picture, rules.card_icon(card)) {
            (Some(Picture::Art(art)), _) | (None, Some(art)) => Shape::Icon(art),
            (Some(picture), _) => Shape::Picture(picture),
            (None, None) if glyph.is_empty() => return Block::default(),
            (None, None) => Shape::Emblem(glyph),
        };
        let mut block = Block { height: size.y, ..Block::default() };
        block.add(shape, Vec2::ZERO, size, self.color_of(item) * self.opacity_of(item));
        block
    }

    fn money_text(&self, amount: i64) -> String {
        match &self.content.currency {
            Some(currency) => format!("{} {currency}", figure(amount)),
            None => figure(amount),
        }
    }

    /// The room that a coin takes before a sum, if sums have one.
    fn coin_width(&self, size: f32) -> f32 {
        if self.content.currency.is_none() { 1.25 * size } else { 0.0 }
    }

    /// A sum of money, with its coin or its currency.
    pub fn money(&self, amount: i64, style: TextStyle<'a>, width: f32, color: Rgba) -> Block<'a> {
        let coin = self.coin_width(style.size);
        self.badge((coin > 0.0).then_some(Shape::Coin), &self.money_text(amount), style, width, color)
    }

    /// A few words after a small sign.
    fn badge(
        &self,
        sign: Option<Shape<'a>>,
        text: &str,
        style: TextStyle<'a>,
        width: f32,
        color: Rgba,
    ) -> Block<'a> {
        let indent = if sign.is_some() { 1.25 * style.size } else { 0.0 };
        let own = self.width_of(text, style).min((width - indent).max(1.0));
        let left = style.align * (width - indent - own);
        let mut block = Block { height: style.line_height(), ..Block::default() };
        if let Some(sign) = sign {
            let size = 0.92 * style.size;
            block.add(sign, Vec2::new(left, (block.height - size) / 2.0), Vec2::splat(size), color);
        }
        block.put(self.line(text, style.aligned(0.0), own, color), Vec2::X * (left + indent));
        block
    }

    /// A choice's mark if it has one, and otherwise its price.
    pub fn status(&self, item: &'a Item, style: TextStyle<'a>, width: f32) -> Block<'a> {
        let terms = self.offer.cards[item.card].terms;
        match (&item.mark, terms.price) {
            (Some(mark), price) if !mark.is_empty() || price.is_none() || terms.is_disabled => self.badge(
                Some(Shape::Tick),
                mark,
                TextStyle { size: 0.88 * style.size, ..style },
                width,
                self.color_of(item),
            ),
            (_, Some(price)) => {
                let is_too_dear = self.content.funds.is_some_and(|funds| price > funds.max(0));
                self.money(
                    price,
                    style,
                    width,
                    if is_too_dear { alarm() * 0.8 } else { gold() * self.opacity_of(item) },
                )
            }
            _ => Block::default(),
        }
    }

    /// The width of a button's label, and of all else on it.
    fn button_widths(&self, item: &'a Item) -> (f32, f32) {
        let name = self.game.rules.card_face(&self.offer.cards[item.card]).name;
        let picture = if self.face(item, Vec2::ONE).height > 0.0 { 34.0 } else { 0.0 };
        (
            self.width_of(&name, button_style(&item.font)),
            28.0 + picture + self.status_width(item, button_style(&item.font)),
        )
    }

    /// The room that a choice's price or mark takes, with the gap before it.
    pub fn status_width(&self, item: &'a Item, style: TextStyle<'a>) -> f32 {
        let status = self.status(item, style.aligned(0.0), 160.0);
        status.pieces.iter().map(|piece| piece.area.at(1.0, 0.0).x + 12.0).fold(0.0, f32::max)
    }

    fn button(&self, item: &'a Item, width: f32) -> Block<'a> {
        let (name, style) =
            (self.game.rules.card_face(&self.offer.cards[item.card]).name, button_style(&item.font));
        let (label, extras) = self.button_widths(item);
        let room = label.min(width - extras).max(20.0);
        // A label is made a little smaller before it takes a second line.
        let lines = if 0.85 * label < room { 1 } else { 2 };
        let label = self.name(&name, style, room, lines, bright() * self.opacity_of(item));
        let height = BUTTON_HEIGHT.max(label.height + 12.0);
        let (picture, status) = (self.face(item, Vec2::splat(26.0)), self.status_width(item, style));
        let left = (width - room - extras) / 2.0 + 14.0;
        let label_at = left + if picture.height > 0.0 { 34.0 } else { 0.0 };
        let mut block = Block::default();
        block.put(picture.stretched(height), Vec2::X * left);
        block.put(label.stretched(height), Vec2::X * label_at);
        block.put(
            self.status(item, style.aligned(1.0), status).stretched(height),
            Vec2::X * (label_at + room),
        );
        Block { has_background: false, ..block.on(Shape::Stop(item), width, self.color_of(item)) }
    }

    fn icon(&self, item: &'a Item, width: f32) -> Block<'a> {
        let face = self.game.rules.card_face(&self.offer.cards[item.card]);
        let (color, opacity) = (self.color_of(item), self.opacity_of(item));
        let size = item.size.unwrap_or(ICON_SIZE).min(width);
        let mut block = Block { height: size, ..Block::default() };
        let corner = Vec2::X * (width - size) / 2.0;
        block.add(Shape::Disc(item), corner, Vec2::splat(size), color);
        let picture = self.face(item, Vec2::splat(0.68 * size));
        match picture.pieces.first().map(|piece| &piece.shape) {
            Some(Shape::Icon(_) | Shape::Picture(_)) => block.put(picture, corner + 0.16 * size),
            _ => {
                let style = TextStyle::new(0.46 * size, Font::Bold, &None);
                let glyph = self.line(&face.glyph, style, 0.7 * size, bright() * opacity);
                block.put(glyph.stretched(size), corner + Vec2::X * 0.15 * size);
            }
        }
        if item.mark.is_some() {
            block.add(Shape::Tick, corner + Vec2::X * 0.7 * size, Vec2::splat(0.34 * size), color);
        }
        let style = TextStyle::new(14.0, Font::Regular, &item.font);
        let room = width.min(size + 72.0);
        let mut words = self.name(&face.name, style, room, 2, bright() * (0.25 + 0.7 * opacity));
        if item.mark.is_none() {
            words.stack(self.status(item, TextStyle { font: Font::Bold, ..style }, room), 0.0, 0.0);
        }
        if self.has_links && words.height > 0.0 {
            let patch = Vec2::new((self.width_of(&face.name, style) + 8.0).min(room), words.height);
            block.add(Shape::Patch, Vec2::new((width - patch.x) / 2.0, size + 6.0), patch, color);
        }
        block.stack(words, (width - room) / 2.0, 6.0);
        let mut icon = block.stretched(self.smallest_stop()).on(Shape::Stop(item), room, color);
        icon.pieces[0].area.corner.x = (width - room) / 2.0;
        icon
    }
}

fn button_style(font: &Option<Name>) -> TextStyle<'_> {
    TextStyle::new(17.0, Font::Bold, font)
}

/// A block that is at most `most` wide, in the middle of `width`.
fn centred<'a>(width: f32, most: f32, block: impl FnOnce(f32) -> Block<'a>) -> Block<'a> {
    let mut block = block(width.min(most));
    block.pieces.iter_mut().for_each(|piece| piece.area.corner.x += (width - most).max(0.0) / 2.0);
    block
}
