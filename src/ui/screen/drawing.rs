//! Draws a screen, in three layers: what scrolls, what covers its ends, and the tooltip.

use glam::Vec2;

use super::cursor::ScreenCursor;
use super::layout::{ScreenLayout, Stop};
use super::pieces::{Piece, Shape};
use crate::render::{Font, Label, Quad, Rgba};
use crate::scene::{PictureContext, paint};
use crate::sim::{Item, ItemKind, Picture};
use crate::ui::colors::{bright, muted, panel};
use crate::ui::layer_builder::LayerBuilder;
use crate::ui::{Area, Prompts, ui_text};

/// The colour behind a screen.
fn ground() -> Rgba {
    panel().lit(0.4)
}

/// A screen as it is shown just now.
struct View<'a> {
    places: &'a ScreenLayout<'a>,
    scroll: f32,
    selected: Option<&'a Stop<'a>>,
    window: Vec2,
    accent: Rgba,
}

impl<'a> View<'a> {
    fn new(places: &'a ScreenLayout<'a>, cursor: &ScreenCursor, builder: &LayerBuilder) -> Self {
        Self {
            places,
            scroll: cursor.scroll(places),
            selected: places.stops.get(cursor.stop(places)),
            window: builder.layout.size,
            accent: places.composer.as_ref().map_or(builder.accent, |composer| composer.accent),
        }
    }

    /// The colour behind the screen at a height. It has a tint at the top.
    fn ground_at(&self, y: f32) -> Rgba {
        ground().mix(self.accent, 0.018 * (1.0 - y / self.window.y).clamp(0.0, 1.0))
    }

    /// A strip of the background, right across the window.
    fn backdrop(&self, top: f32, bottom: f32) -> Quad {
        let (center, size) =
            (Vec2::new(self.window.x, top + bottom) / 2.0, Vec2::new(self.window.x + 2.0, bottom - top));
        Quad::new(center, size, self.ground_at(top)).shaded(self.ground_at(bottom))
    }

    fn is_selected(&self, item: &Item) -> bool {
        self.selected.and_then(|stop| stop.item).is_some_and(|own| std::ptr::eq(own, item))
    }

    fn is_grey(&self, item: &Item) -> bool {
        self.places.offer.cards[item.card].terms.is_disabled && item.mark.is_none()
    }
}

/// Their layout's unit must be the screen's.
impl LayerBuilder<'_> {
    pub(in crate::ui) fn screen_body(
        &mut self,
        places: &ScreenLayout,
        cursor: &ScreenCursor,
        prompts: Option<&Prompts>,
    ) {
        let view = View::new(places, cursor, self);
        self.layer.quads.push(view.backdrop(-1.0, self.layout.size.y + 1.0));
        self.side_bricks(&view);
        let (top, bottom) = (places.view.corner.y, places.view.at(0.0, 1.0).y);
        let scrolled = places
            .body
            .iter()
            .map(|piece| (piece, Area { corner: piece.area.corner - Vec2::Y * view.scroll, ..piece.area }));
        let (panels, rest): (Vec<_>, Vec<_>) = scrolled
            .filter(|(_, area)| area.corner.y < bottom && area.at(0.0, 1.0).y > top)
            .partition(|(piece, _)| matches!(piece.shape, Shape::Panel));
        panels.into_iter().for_each(|(piece, area)| self.piece(piece, area, &view));
        self.links(&view);
        rest.iter().for_each(|&(piece, area)| self.piece(piece, area, &view));
        if prompts.is_some_and(|prompts| prompts.buttons.is_none()) {
            self.card_numbers(&rest, &view);
        }
    }

    /// Courses of faint bricks at the sides of the window, which fade towards the items.
    fn side_bricks(&mut self, view: &View) {
        const BRICK: Vec2 = Vec2::new(64.0, 28.0);
        let (unit, window) = (self.layout.unit, view.window);
        let (pitch, margin) = (BRICK * unit, view.places.view.corner.x);
        // The covers over the ends of a body that scrolls would cut them off.
        let rows = if view.places.max_scroll > 0.0 { 0 } else { (window.y / pitch.y) as u32 + 1 };
        let columns = (margin / pitch.x).min(8.0) as u32;
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let at = Vec2::new(column as f32 + 0.5 * (row % 2) as f32, row as f32 + 0.5) * pitch;
            let fade = (1.0 - at.x / (columns as f32 * pitch.x)).powi(2) * (1.0 - 0.7 * at.y / window.y);
            for (side, x) in [(0, at.x), (3, window.x - at.x)] {
                let shade = 0.4 + 0.1 * ((row * row * 3 + column * (5 + row) + side) % 7) as f32;
                let color = view.accent.additive() * (0.03 * fade * shade);
                self.layer.quads.push(Quad::new(at.with_x(x), pitch - 4.0 * unit, color).rounded(4.0 * unit));
            }
        }
    }

    /// Shows the key that picks each card, on its top edge.
    fn card_numbers(&mut self, pieces: &[(&Piece, Area)], view: &View) {
        let (offer, unit) = (view.places.offer, self.layout.unit);
        let numbered = offer.numbered_cards();
        for (piece, area) in pieces {
            if let Shape::Stop(item) = piece.shape
                && item.kind == ItemKind::Card
                && offer.can_choose(item.card)
                && let Some(position) = numbered.iter().position(|&card| card == item.card)
            {
                let at = self.offset(area.corner, 22.0, 1.5);
                let key = Quad::new(at, Vec2::splat(18.0 * unit), panel()).rounded(5.0 * unit);
                self.layer.quads.push(key.rimmed(unit, muted().lit(0.5)));
                self.write(self.label((position + 1).to_string(), at, 12.0, Font::Bold, muted().lit(1.6)));
            }
        }
    }

    /// `prompts` are those of the person who chooses, if one does.
    pub(in crate::ui) fn screen_frame(
        &mut self,
        places: &ScreenLayout,
        cursor: &ScreenCursor,
        prompts: Option<&Prompts>,
        pause_button: Option<Area>,
    ) {
        let view = View::new(places, cursor, self);
        if places.max_scroll > 0.0 {
            self.scrolling_edges(&view);
        }
        places.fixed.iter().for_each(|piece| self.piece(piece, piece.area, &view));
        if let Some(area) = pause_button {
            self.button("❚❚", &area, false);
        }
        if let Some(prompts) = prompts {
            let is_previewed = |stop: &Stop| {
                stop.has_tooltip() && stop.card.is_some_and(|card| places.offer.can_choose(card))
            };
            let by_touch = prompts.buttons.is_some() && view.selected.is_some_and(is_previewed);
            let hint = if by_touch { ui_text("tap-again") } else { prompts.choose.clone() };
            self.write(
                self.label(hint, places.hint, 13.0, Font::Regular, muted()).within(places.view.size.x),
            );
        }
    }

    pub(in crate::ui) fn screen_tooltip(&mut self, places: &ScreenLayout, cursor: &ScreenCursor) {
        let view = View::new(places, cursor, self);
        if let Some((area, pieces)) = view.selected.and_then(|stop| places.tooltip_of(stop.item?)) {
            // It has no outline, so that it does not look like a button.
            let patch = Quad::new(area.center(), area.size, panel().mix(muted(), 0.025));
            self.layer.quads.push(patch.rounded(8.0 * self.layout.unit));
            pieces.iter().for_each(|piece| self.piece(piece, piece.area, &view));
        }
    }

    /// Covers what has scrolled out of view, and shows how much there is.
    fn scrolling_edges(&mut self, shown @ View { places, scroll, .. }: &View) {
        let (size, unit, view) = (self.layout.size, self.layout.unit, places.view);
        let (top, bottom) = (view.corner.y, view.at(0.0, 1.0).y);
        let line = |y| Quad::new(Vec2::new(size.x / 2.0, y), size.with_y(unit.max(1.0)), muted().lit(0.09));
        self.layer.quads.extend([
            shown.backdrop(-1.0, top),
            shown.backdrop(bottom, size.y + 1.0),
            line(top),
            line(bottom),
        ]);
        let track = view.size.y - 8.0 * unit;
        let length = (track * view.size.y / (view.size.y + places.max_scroll)).max(16.0 * unit);
        let y = 4.0 * unit + length / 2.0 + (track - length) * scroll / places.max_scroll;
        let center = view.at(1.0, 0.0) + Vec2::new(7.0 * unit, y);
        self.layer.quads.push(Quad::new(center, Vec2::new(4.0 * unit, length), muted().lit(0.5)).pill());
    }

    fn links(&mut self, view: &View) {
        let (places, unit) = (view.places, self.layout.unit);
        // A line runs from middle to middle, and the faces of the choices cover its ends.
        let mut ends = vec![None; places.offer.cards.len()];
        for (pieces, scroll) in [(&places.body, view.scroll), (&places.fixed, 0.0)] {
            for piece in pieces {
                if let Shape::Stop(item) | Shape::Disc(item) = piece.shape
                    && item.kind.is_choice()
                {
                    ends[item.card] = Some((item, piece.area.center() - Vec2::Y * scroll));
                }
            }
        }
        for &(from, start) in ends.iter().flatten() {
            for (to, end) in from.links.iter().filter_map(|&card| ends[card]) {
                let is_reached = |item: &Item| item.mark.is_some() || places.offer.can_choose(item.card);
                let is_route =
                    is_reached(from) && is_reached(to) && (from.mark.is_some() || to.mark.is_some());
                let (width, color) = match (is_route, view.is_selected(from) || view.is_selected(to)) {
                    (true, _) => (4.0, view.accent),
                    (false, true) => (3.0, muted().lit(0.9)),
                    (false, false) => (2.0, muted().lit(0.16)),
                };
                self.layer.quads.push(Quad::line(start, end, width * unit, color));
            }
        }
    }

    fn piece(&mut self, piece: &Piece, area: Area, view: &View) {
        let (unit, color, center) = (self.layout.unit, piece.color, area.center());
        let (opacity, radius) = (color.0[3], area.size.min_element() / 2.0);
        let (quad, opaque) = (|fill| Quad::new(center, area.size, fill), color * opacity.max(1e-3).recip());
        match &piece.shape {
            Shape::Text(text, style) => {
                let label = self.label(text, area.at(style.align, 0.5), style.size, style.font, color);
                self.write(label.in_font(style.pack_font).aligned(style.align).within(area.size.x));
            }
            Shape::Panel => {
                self.layer.quads.push(quad(panel() * 0.8).rounded(14.0 * unit).rimmed(unit, color.lit(0.14)))
            }
            Shape::Stop(item) if item.kind == ItemKind::Card => match view.is_grey(item) {
                true => self.card_frame(area, muted().lit(0.25), None, view.is_selected(item)),
                false => self.card_frame(area, color, item.badge_color.map(paint), view.is_selected(item)),
            },
            Shape::Stop(item) if item.kind == ItemKind::Button => {
                self.choice_background(item, area, 10.0 * unit, color, view);
            }
            Shape::Stop(item) if item.kind != ItemKind::Icon && view.is_selected(item) => {
                let outline = Quad::new(center, area.size + 8.0 * unit, Rgba::CLEAR);
                self.layer.quads.push(outline.rounded(8.0 * unit).rimmed(2.0 * unit, color));
            }
            Shape::Stop(_) => {}
            Shape::Disc(item) => self.choice_background(item, area, radius, color, view),
            Shape::Patch => self.layer.quads.push(quad(view.ground_at(center.y)).rounded(6.0 * unit)),
            Shape::Emblem(glyph) => self.emblem(glyph, center, radius / unit, color, false),
            // An icon is darkened and not faded, or its parts would show through each other.
            Shape::Icon(art) => self.drawn_icon(art, center, 2.0 * radius, opaque, opacity.powi(2)),
            Shape::RingedIcon(art) => self.ringed_icon(art, center, radius, opaque, opacity.powi(2)),
            Shape::Halo => self.picture_light(center, radius, color * opacity),
            Shape::Pill => self.layer.quads.push(quad(color).shaded(color.lit(0.6)).pill()),
            Shape::Picture(picture) => self.screen_picture(picture, area, color),
            Shape::Coin => self.layer.quads.extend([
                Quad::circle(center, radius, color).shaded(color.lit(0.45)),
                Quad::circle(center, 0.58 * radius, Rgba::CLEAR).rimmed(0.16 * radius, color.lit(0.2)),
            ]),
            Shape::Tick => {
                let [start, turn, end] = [(-0.48, 0.02), (-0.12, 0.38), (0.48, -0.34)]
                    .map(|(x, y)| center + radius * Vec2::new(x, y));
                let stroke = |from, to| Quad::line(from, to, 0.28 * radius, ground()).pill();
                self.layer.quads.extend([
                    Quad::circle(center, radius, color),
                    stroke(start - 0.06 * radius, turn + 0.08 * radius),
                    stroke(turn, end),
                ]);
            }
            Shape::Bar(share) => {
                self.layer.quads.push(quad(color.lit(0.06)).pill());
                if *share > 0.0 {
                    let size = area.size.with_x((area.size.x * share).max(area.size.y));
                    self.layer.quads.push(Quad::new(area.corner + size / 2.0, size, color * opacity).pill());
                }
            }
        }
    }

    /// A selected choice has a thick outline and a glow, so that it does not differ by colour alone.
    fn choice_background(&mut self, item: &Item, area: Area, corner: f32, color: Rgba, view: &View) {
        let (unit, is_selected) = (self.layout.unit, view.is_selected(item));
        let is_grey = view.is_grey(item);
        let color = if is_grey { muted().lit(0.6) } else { color };
        let is_open_icon = item.kind == ItemKind::Icon && view.places.offer.can_choose(item.card);
        let (tint, rim, light) = match (is_selected, is_grey) {
            (true, _) => (0.08, 3.2, 1.0),
            (false, true) => (0.0, 1.2, 0.2),
            (false, false) if is_open_icon => (0.05, 2.2, 0.8),
            (false, false) => (0.025, 1.5, 0.28),
        };
        let shape = |grown: f32, fill| {
            Quad::new(area.center(), area.size + 2.0 * grown, fill).rounded(corner + grown)
        };
        if is_selected {
            self.layer.quads.push(shape(2.0 * unit, color * 0.14).blurred(10.0 * unit));
            if item.kind == ItemKind::Icon {
                self.layer.quads.push(shape(5.0 * unit, Rgba::CLEAR).rimmed(2.0 * unit, bright()));
            }
        }
        self.layer
            .quads
            .push(shape(0.0, panel().mix(color, tint)).shaded(panel()).rimmed(rim * unit, color.lit(light)));
    }

    /// The opacity of `color` fades the picture.
    fn screen_picture(&mut self, picture: &Picture, area: Area, color: Rgba) {
        let (game, layout, display, language) = (self.game, self.layout, self.display, self.language);
        let (context, opacity) = (PictureContext { game, layout, display, language }, color.0[3]);
        let (center, side) = (area.center(), area.size.min_element());
        let quads = match picture {
            Picture::Definition(id) => {
                let room = area.size.with_x(area.size.x.min(1.7 * side));
                let drawn = self.scene.thumbnail(game, id, center, room, display);
                let faded =
                    drawn.labels.into_iter().map(|label| Label { color: label.color * opacity, ..label });
                self.layer.labels.extend(faded);
                drawn.quads
            }
            Picture::Sprite(id) => Vec::from_iter(self.scene.sprite_quad(context, id, center, area.size)),
            Picture::Art(art) => {
                self.scene.art_quads(context, art, center, Vec2::splat(side), color * opacity.recip())
            }
        };
        self.layer.quads.extend(quads.into_iter().map(|quad| quad.faded(opacity)));
    }
}
