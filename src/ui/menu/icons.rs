//! Draws what a row or a cell has for a picture.

use glam::Vec2;

use super::logo::{BRICK_COLORS, brick};
use super::miniature;
use super::wallpaper::at_light;
use crate::render::{Quad, Rgba};
use crate::rules::ModeDef;
use crate::scene::{Layout, PictureContext, paint};
use crate::sim::{Art, Name};
use crate::ui::colors::{muted, panel};
use crate::ui::emblem::Symbol;
use crate::ui::layer_builder::LayerBuilder;
use crate::ui::{Area, Emblem, Icon};

/// The size that a mode's art is measured in.
const MODE_ART: Vec2 = Vec2::new(400.0, 300.0);
/// A picture leaves out any text that is smaller than this, which nobody could read.
const SMALLEST_GLYPH: f32 = 10.0;

impl LayerBuilder<'_> {
    /// Draws an icon as large as fits in `area`. A pictogram with no colour of its own has `color`.
    pub(super) fn icon(&mut self, icon: &Icon, area: &Area, color: Rgba) {
        let (unit, center, rules) = (self.layout.unit, area.center(), &self.game.rules);
        let side = area.size.min_element() / unit;
        match icon {
            Icon::Emblem(emblem) => self.medal(Some(emblem), center, side / 2.0),
            Icon::Pictogram(pictogram, own) => {
                self.pictogram(*pictogram, center, side, own.map_or(color, paint))
            }
            Icon::Picture(id) => {
                let picture = self.scene.thumbnail(self.game, id, center, area.size, self.display);
                self.layer.quads.extend(picture.quads);
                self.layer
                    .labels
                    .extend(picture.labels.into_iter().filter(|label| label.size >= SMALLEST_GLYPH * unit));
            }
            Icon::Mode(id) => {
                let Some(mode) = rules.mode(id) else { return };
                if mode.art.0.is_empty() {
                    return self.level_picture(mode, mode.levels.iter().flatten().next(), area);
                }
                self.art(&mode.art, &area.fitted(MODE_ART.x / MODE_ART.y), MODE_ART.y, paint(mode.accent));
            }
            Icon::Modes(ids) => {
                let (area, shown) = (area.fitted(MODE_ART.x / MODE_ART.y), &ids[..ids.len().min(4)]);
                for (number, id) in (0u8..).zip(shown) {
                    let y = if shown.len() > 2 { 0.25 + 0.5 * f32::from(number / 2) } else { 0.5 };
                    let quarter =
                        Area::around(area.at(0.25 + 0.5 * f32::from(number % 2), y), 0.47 * area.size);
                    let (icon, corner) = (Icon::Mode(id.clone()), 0.08 * quarter.size.y / unit);
                    self.backing(Some(&icon), &quarter, corner, 0.25);
                    self.icon(&icon, &quarter, color);
                }
            }
            Icon::Sheaf => self.sheaf(&area.fitted(MODE_ART.x / MODE_ART.y)),
            Icon::Level { mode, level } => {
                rules.mode(mode).into_iter().for_each(|mode| self.level_picture(mode, Some(level), area))
            }
        }
    }

    /// The background and the accent that go with an icon.
    pub(super) fn colors_of(&self, icon: Option<&Icon>) -> (Rgba, Rgba) {
        let mode = match icon {
            Some(Icon::Mode(mode) | Icon::Level { mode, .. }) => self.game.rules.mode(mode),
            Some(Icon::Modes(modes)) => modes.first().and_then(|mode| self.game.rules.mode(mode)),
            _ => None,
        };
        mode.map_or((panel(), muted().lit(1.4)), |mode| (paint(mode.background), paint(mode.accent)))
    }

    /// A lit panel in an icon's colours. `rim` is the brightness of its outline.
    pub(super) fn backing(&mut self, icon: Option<&Icon>, area: &Area, corner: f32, rim: f32) {
        let (unit, (background, accent)) = (self.layout.unit, self.colors_of(icon));
        let top = at_light(background.mix(accent, 0.03), 0.075);
        let quad = Quad::new(area.center(), area.size, top).shaded(top.lit(0.16));
        self.layer.quads.push(quad.rounded(corner * unit).rimmed(1.2 * unit, accent.lit(rim)));
    }

    /// Draws art whose owner is `area`, with its strokes and corners measured as if that were `height` units high.
    pub(super) fn art(&mut self, art: &Art, area: &Area, height: f32, color: Rgba) {
        let layout = Layout { unit: (area.size.y / height).max(1e-3), ..*self.layout };
        let context = PictureContext {
            game: self.game,
            layout: &layout,
            display: self.display,
            language: self.language,
        };
        self.layer.quads.extend(self.scene.art_quads(context, art, area.center(), area.size, color));
    }

    /// A level's bricks over a paddle and a ball. With no level, the bricks are a plain wall.
    fn level_picture(&mut self, mode: &ModeDef, level: Option<&Name>, area: &Area) {
        let (field, accent, rules) = (mode.field(), paint(mode.accent), &self.game.rules);
        let mut quads = match level.and_then(|level| rules.levels.get(level)) {
            Some(level) => miniature::bricks_of(&level.plan, field, rules).to_vec(),
            None => {
                let places = (0..28u8).map(|place| Vec2::new(f32::from(place % 7), f32::from(place / 7)));
                let (first, pitch) = (field * Vec2::new(0.14, 0.16), field * Vec2::new(0.12, 0.085));
                let plain = |place: Vec2| {
                    Quad::new(first + place * pitch, 0.88 * pitch, accent.lit(0.9 - 0.2 * place.y))
                };
                places.map(|place| plain(place).rounded(0.15 * pitch.y)).collect()
            }
        };
        let (paddle, ball, thickness) =
            (field * Vec2::new(0.42, 0.92), field * Vec2::new(0.57, 0.76), 0.028 * field.y);
        quads.extend([
            Quad::line(ball, paddle, thickness, accent.additive() * 0.6).shaded(Rgba::CLEAR),
            Quad::new(paddle, Vec2::new(0.18 * field.x, thickness), accent).pill(),
            Quad::circle(ball, 0.65 * thickness, Rgba::WHITE),
        ]);
        let area = area.inset(0.03 * area.size).fitted(field.x / field.y);
        let placed =
            quads.into_iter().map(|quad| quad.magnified(area.size.x / field.x).placed(area.corner, 0.0));
        // A brick of a group can start outside the field.
        self.layer.quads.extend(placed.filter(|quad| area.contains(quad.center.into())));
    }

    /// Three cards that overlap, each with a few bricks.
    fn sheaf(&mut self, area: &Area) {
        const CARDS: [(f32, f32, f32, [&str; 3]); 3] = [
            (112.0, 172.0, -0.24, ["x.x.", ".x.x", "x.x."]),
            (288.0, 172.0, 0.24, ["xxxx", "x..x", "xxxx"]),
            (200.0, 140.0, 0.0, [".xx.", "xxxx", "x..x"]),
        ];
        let mut quads = Vec::new();
        for (number, (x, y, angle, rows)) in CARDS.into_iter().enumerate() {
            let colors = BRICK_COLORS[[4, 2, 0][number]..].iter().map(|&color| Rgba::srgb(color));
            let card = Quad::new(Vec2::ZERO, Vec2::new(160.0, 190.0), panel().lit(4.0)).shaded(panel());
            let paddle = Quad::new(Vec2::new(-10.0, 68.0), Vec2::new(56.0, 10.0), muted().lit(1.8));
            let mut own = vec![
                card.rounded(14.0).rimmed(3.5, muted()),
                paddle.pill(),
                Quad::circle(Vec2::new(14.0, 38.0), 8.0, Rgba::WHITE),
            ];
            for ((row, bricks), color) in (0u8..).zip(rows).zip(colors) {
                for (column, _) in (0u8..).zip(bricks.bytes()).filter(|(_, letter)| *letter == b'x') {
                    let at = Vec2::new(34.0 * f32::from(column) - 51.0, 25.0 * f32::from(row) - 66.0);
                    own.extend(brick(at, Vec2::new(30.0, 21.0), color));
                }
            }
            quads.extend(own.into_iter().map(|quad| quad.placed(Vec2::new(x, y), angle)));
        }
        self.layer.quads.extend(
            quads.into_iter().map(|quad| quad.magnified(area.size.y / MODE_ART.y).placed(area.corner, 0.0)),
        );
    }

    /// An emblem, or an empty slot for one that is yet to be won.
    pub(super) fn medal(&mut self, emblem: Option<&Emblem>, at: Vec2, radius: f32) {
        let unit = self.layout.unit;
        match emblem {
            Some(emblem) => self.emblem(
                Symbol { glyph: &emblem.glyph, art: emblem.art.as_ref() },
                at,
                radius,
                paint(emblem.color),
                emblem.bad,
            ),
            None => self
                .layer
                .quads
                .push(Quad::circle(at, 0.85 * radius * unit, panel() * 0.6).rimmed(unit, muted().lit(0.4))),
        }
    }
}
