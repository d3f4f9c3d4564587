//! Where the parts of a screen or an offer go in a window, for drawing them and for pointing at them.

use glam::Vec2;

use super::card_sizes::CARD_SIZES;
use super::containers::WIDEST_CONTENTS;
use super::pieces::{Block, Composer, Piece, Shape, TextStyle};
use crate::render::Font;
use crate::rules::Game;
use crate::scene::{Layout, accent, paint};
use crate::sim::{Item, ItemKind, Offer};
use crate::ui::colors::{alarm, bright, gold, muted};
use crate::ui::offer::{BELOW_COLUMN, card_areas};
use crate::ui::{Area, ui_text_of};

const MARGIN: f32 = 12.0;
/// The narrowest and the widest that the contents are, in a window with room for them.
const WIDTHS: (f32, f32) = (460.0, WIDEST_CONTENTS);
/// A screen with more cards than this has the smallest, and the others are not tried.
const MOST_LARGE_CARDS: usize = 12;
const PAUSE_BUTTON: f32 = 44.0;
const HINT_HEIGHT: f32 = 24.0;
const TOOLTIP_WIDTH: f32 = 620.0;
/// The footer and the tooltips each take at most this share of the window's height from what scrolls.
const LARGEST_SHARE: f32 = 0.24;

/// A place where the cursor can stop.
pub struct Stop<'a> {
    /// Where it is while the screen is not scrolled, in pixels.
    pub area: Area,
    pub scrolls: bool,
    pub card: Option<usize>,
    /// The cards of a plain offer have none.
    pub item: Option<&'a Item>,
}

impl Stop<'_> {
    pub fn has_tooltip(&self) -> bool {
        self.item.is_some_and(|item| !item.tooltip.is_empty() || !item.reason.is_empty())
    }
}

/// All its areas are in pixels.
pub(crate) struct ScreenLayout<'a> {
    pub(super) offer: &'a Offer,
    /// It is `None` for a plain offer, which has only stops.
    pub(super) composer: Option<Composer<'a>>,
    /// The number of pixels in a unit.
    pub(super) unit: f32,
    pub(super) stops: Vec<Stop<'a>>,
    /// The pieces that scroll.
    pub(super) body: Vec<Piece<'a>>,
    /// The pieces of the heading and the footer.
    pub(super) fixed: Vec<Piece<'a>>,
    /// The part of the window that the body shows through.
    pub(super) view: Area,
    pub(super) max_scroll: f32,
    /// A tooltip goes at the top of this area, and grows upwards if it does not fit.
    pub(super) tooltip: Area,
    pub(super) hint: Vec2,
}

/// The HUD's unit shrinks with a window's width, which would leave a narrow one's text too small to read. A screen
/// reflows instead.
fn unit_of(layout: &Layout, text_size: f32) -> f32 {
    if layout.is_phone() {
        return layout.unit;
    }
    let size = layout.size;
    let by_height = (size.y / 720.0).max((size.y / 480.0).min(0.8));
    // In a low window, any larger text would leave no room between the heading and the footer.
    (text_size * by_height.min(size.x / 400.0)).min(size.y / 440.0)
}

/// The button that pauses the game on a screen.
pub(crate) fn screen_pause_button(layout: &Layout, text_size: f32) -> Area {
    let side = PAUSE_BUTTON * unit_of(layout, text_size);
    Area { corner: Vec2::new(layout.size.x - 1.1 * side, 0.1 * side), size: Vec2::splat(side) }
}

impl<'a> ScreenLayout<'a> {
    /// `layout` is that of the field.
    pub fn of(offer: &'a Offer, game: &'a Game, language: &'a str, layout: &Layout, text_size: f32) -> Self {
        let empty = || Self {
            offer,
            composer: None,
            unit: unit_of(layout, text_size),
            stops: Vec::new(),
            body: Vec::new(),
            fixed: Vec::new(),
            view: Area { corner: Vec2::ZERO, size: layout.size },
            max_scroll: 0.0,
            tooltip: Area::default(),
            hint: Vec2::ZERO,
        };
        let Some(screen) = &offer.screen else {
            let areas = card_areas(offer, game, language, layout);
            let bottom = areas.last().map_or(0.0, |last| last.at(0.0, 1.0).y + BELOW_COLUMN * layout.unit);
            let max_scroll = (bottom - layout.size.y).max(0.0);
            let stop = |(card, area)| Stop { area, scrolls: max_scroll > 0.0, card: Some(card), item: None };
            return Self { stops: areas.into_iter().enumerate().map(stop).collect(), max_scroll, ..empty() };
        };
        let content = &*screen.content;
        let with_cards_of = |card_size| {
            let composer = Composer {
                game,
                offer,
                content,
                language,
                accent: content.color.map_or_else(|| accent(game), paint),
                is_on_phone: layout.is_phone(),
                has_links: content.all_items().any(|(item, _)| !item.links.is_empty()),
                card_size,
            };
            let mut places = empty();
            places.arrange(&composer, layout.size / places.unit);
            Self { composer: Some(composer), ..places }
        };
        let [larger @ .., smallest] = &CARD_SIZES;
        let cards = content.all_items().filter(|(item, _)| item.kind == ItemKind::Card).count();
        let larger = larger.iter().filter(|_| (1..=MOST_LARGE_CARDS).contains(&cards));
        larger
            .map(with_cards_of)
            .find(|places| places.max_scroll == 0.0)
            .unwrap_or_else(|| with_cards_of(smallest))
    }

    /// Puts the heading, the body, the tooltip and the footer one under another, in a `room` of so many units.
    fn arrange(&mut self, composer: &Composer<'a>, room: Vec2) {
        let content = composer.content;
        let footer_width: f32 =
            content.footer.iter().map(|item| composer.widths(item).preferred + 14.0).sum();
        let preferred = composer.widest(&content.items).preferred.max(footer_width);
        let width = preferred.clamp(WIDTHS.0, WIDTHS.1).min(room.x - 2.0 * MARGIN).max(1.0);
        let (left, tallest) = ((room.x - width) / 2.0, LARGEST_SHARE * room.y);

        let (heading, mut body) = heading(composer, room, width);
        body.stack(composer.column(&content.items, width), 0.0, 14.0);
        let mut footer = composer.row(&content.footer, width);
        let tooltip_width = width.min(TOOLTIP_WIDTH);
        let tooltips = content.all_items().map(|(item, _)| tooltip(composer, item, tooltip_width).height);
        let tooltip_height =
            if is_low_phone(composer, room) { 0.0 } else { tooltips.fold(0.0, f32::max).min(tallest) };
        if footer.height > tallest || heading.height + tooltip_height + footer.height > 0.56 * room.y {
            body.stack(std::mem::take(&mut footer), 0.0, 18.0);
        }

        // The padding above and below the body leaves room for the cursor's glow.
        let padding: f32 = if room.y < 600.0 { 8.0 } else { 18.0 };
        let with_gap = |height: f32| if height > 0.0 { height + padding.min(12.0) } else { 0.0 };
        let below = with_gap(tooltip_height) + with_gap(footer.height) + HINT_HEIGHT;
        let (above, wanted) = (heading.height + 4.0, body.height + 2.0 * padding);
        let spare = room.y - 2.0 * padding.min(MARGIN) - above - below - wanted;
        let top = padding.min(MARGIN) + spare.max(0.0) / 2.0;
        let shown = (wanted + spare.min(0.0)).max(40.0);
        // While the body scrolls, there is a line under it that the rest must keep clear of.
        let bottom = top + above + shown + if spare < 0.0 { 6.0 } else { 0.0 };

        let unit = self.unit;
        let area = |x: f32, y: f32, width: f32, height: f32| Area {
            corner: Vec2::new(x, y) * unit,
            size: Vec2::new(width, height) * unit,
        };
        self.view = area(left, top + above, width, shown);
        self.max_scroll = (wanted - shown).max(0.0) * unit;
        self.tooltip = area((room.x - tooltip_width) / 2.0, bottom, tooltip_width, tooltip_height);
        self.hint = Vec2::new(room.x / 2.0, bottom + below - HINT_HEIGHT / 2.0 - 3.0) * unit;
        self.body = self.place(body, Vec2::new(left, top + above + padding), true);
        self.fixed = self.place(heading, Vec2::new(left, top), false);
        let footer = self.place(footer, Vec2::new(left, bottom + with_gap(tooltip_height)), false);
        self.fixed.extend(footer);
    }

    /// Gives a block's pieces their places in pixels, and notes the stops among them.
    fn place(&mut self, block: Block<'a>, corner: Vec2, scrolls: bool) -> Vec<Piece<'a>> {
        let pieces = in_pixels(block, corner * self.unit, self.unit);
        for piece in &pieces {
            if let Shape::Stop(item) = piece.shape {
                let card = item.kind.is_choice().then_some(item.card);
                self.stops.push(Stop { area: piece.area, scrolls, card, item: Some(item) });
            }
        }
        pieces
    }

    /// The box of an item's tooltip and its text, if it has one.
    pub(super) fn tooltip_of(&self, item: &'a Item) -> Option<(Area, Vec<Piece<'a>>)> {
        let block = tooltip(self.composer.as_ref()?, item, self.tooltip.size.x / self.unit);
        let size = self.tooltip.size.with_y(block.height * self.unit);
        let spare = self.tooltip.size.y - size.y;
        let corner = (self.tooltip.corner + Vec2::Y * spare.min(spare / 2.0)).max(Vec2::ZERO);
        (size.y > 0.0).then(|| (Area { corner, size }, in_pixels(block, corner, self.unit)))
    }

    pub(in crate::ui) fn unit(&self) -> f32 {
        self.unit
    }

    /// The places that a notice should not cover.
    pub(in crate::ui) fn taken(&self) -> impl Iterator<Item = Area> {
        let still = self.stops.iter().filter(|stop| !stop.scrolls).map(|stop| stop.area);
        still.chain(self.composer.as_ref().map(|_| self.view))
    }
}

/// On a sideways phone, the body needs all the height that it can get. The heading's text scrolls with it, and tooltips
/// cover its end.
fn is_low_phone(composer: &Composer, room: Vec2) -> bool {
    composer.is_on_phone && room.y < 440.0
}

fn in_pixels(block: Block<'_>, corner: Vec2, unit: f32) -> Vec<Piece<'_>> {
    let mut pieces = block.pieces;
    for Piece { area, .. } in &mut pieces {
        *area = Area { corner: corner + area.corner * unit, size: area.size * unit };
    }
    pieces
}

/// The heading, and any of it that has to scroll because the window is small.
fn heading<'a>(composer: &Composer<'a>, room: Vec2, width: f32) -> (Block<'a>, Block<'a>) {
    let Composer { game, offer, content, .. } = *composer;
    let is_small = room.x < 500.0 || room.y < 600.0;
    let style = |size, font| TextStyle::new(size, font, &content.font);
    let clear = width.min(room.x - 2.0 * (PAUSE_BUTTON + 6.0)).max(1.0);
    let title = style(if is_small { 26.0 } else { 38.0 }, Font::Bold);
    let mut title = composer.name(&offer.title, title, clear, 2, composer.accent);
    if title.pieces.len() > 3 {
        title = composer.line(&offer.title, style(20.0, Font::Bold), clear, composer.accent);
    }
    let mut heading = Block::default();
    heading.stack(title, (width - clear) / 2.0, 0.0);
    let is_waiting = game.world.offers.front().is_some_and(|front| std::ptr::eq(front, offer));
    if game.world.seat_count() > 1 && is_waiting {
        let (chooser, color) = (ui_text_of("chooser", offer.seat + 1), paint(game.seat_color(offer.seat)));
        heading.stack(composer.line(&chooser, style(17.0, Font::Bold), width, color), 0.0, 0.0);
    }
    let mut text = composer.paragraph(&content.text, style(16.0, Font::Regular), width, muted().lit(1.3));
    if text.pieces.len() <= if is_small { 1 } else { 2 } && !is_low_phone(composer, room) {
        heading.stack(std::mem::take(&mut text), 0.0, 0.0);
    }
    if let Some(funds) = content.funds {
        heading.stack(
            composer.money(funds, style(if is_small { 19.0 } else { 23.0 }, Font::Bold), width, gold()),
            0.0,
            4.0,
        );
    }
    // Even with no title, the body stays below the pause button.
    heading.height = heading.height.max(PAUSE_BUTTON - 8.0);
    (heading, text)
}

/// An item's tooltip, and why it is disabled.
fn tooltip<'a>(composer: &Composer<'a>, item: &'a Item, width: f32) -> Block<'a> {
    const PADDING: Vec2 = Vec2::new(12.0, 8.0);
    let style = TextStyle::new(if width < 300.0 { 13.0 } else { 15.0 }, Font::Regular, &item.font);
    let room = width - 2.0 * PADDING.x;
    let mut words = composer.paragraph(&item.tooltip, style, room, bright());
    let color = if item.mark.is_some() || item.kind == ItemKind::Icon { muted().lit(1.3) } else { alarm() };
    words.stack(composer.paragraph(&item.reason, style, room, color), 0.0, 2.0);
    let mut block = Block::default();
    if words.height > 0.0 {
        block.put(words, PADDING);
        block.height += PADDING.y;
    }
    block
}
