//! How bricks look in each of their styles, and as they arrive, flash and go dark.

use glam::{DVec2, Vec2};

use super::art::Appearance;
use super::canvas::Canvas;
use super::colors::paint;
use super::gem::CRACK_WIDTH;
use super::level_of_detail::MIN_DETAILED_BRICK;
use super::shape::Shape;
use super::transient_effects::Highlights;
use crate::render::{Mosaic, Quad, Rgba};
use crate::rules::{BrickDef, BrickStyle, Game};
use crate::sim::{Brick, Layout, Target};

const ARRIVAL_SECONDS: f32 = 0.4;
/// By this many seconds into a level, every brick has arrived.
pub(super) const ALL_ARRIVED_SECONDS: f32 = 1.05;
/// How far a ball lights up the dark, in field units.
const LAMP_REACH: f32 = 190.0;
/// Only this many balls give light.
const MAX_LAMPS: usize = 12;

/// Whether a brick is small and plain enough to be drawn as a tile of the mosaic.
pub(super) fn is_tile(brick: &Brick, kind: Option<&BrickDef>, layout: &Layout) -> bool {
    let is_plain = |kind: &BrickDef| {
        !matches!(kind.style, BrickStyle::Hidden | BrickStyle::None)
            && kind.breakable.sprite.is_none()
            && kind.breakable.art.0.is_empty()
    };
    brick.is_on_grid()
        && (layout.cell - layout.gap).min_element() < MIN_DETAILED_BRICK
        && (layout.field / layout.cell).max_element() + 3.0 < Mosaic::MAX_SIDE as f32
        && kind.is_some_and(is_plain)
}

/// Whether a brick can look different from one frame to the next while nothing happens to it.
pub(super) fn is_animated(canvas: &Canvas, kind: &BrickDef, brick: &Brick) -> bool {
    let game = canvas.game;
    let sheet = kind.breakable.sprite.as_ref().and_then(|id| game.rules.sprite(id)?.1);
    let is_gem = matches!(kind.style, BrickStyle::Gem | BrickStyle::Hidden);
    (kind.style == BrickStyle::Hidden && brick.damage == 0)
        || kind.breakable.art.is_animated()
        || (is_gem && canvas.material(&kind.breakable).is_some_and(|art| art.is_animated()))
        || sheet.is_some_and(|sheet| {
            sheet.is_animated() || game.world.drawings.playing(Target::Thing(brick.id)).is_some()
        })
}

/// All that changes the bricks' look for a while: arriving, flashing, moving and darkness.
pub(super) struct Lighting<'a> {
    level_age: f32,
    darkness: f32,
    lamps: Vec<Vec2>,
    highlights: &'a Highlights,
    /// How far the frame is from the tick before last to the last.
    between: f32,
}

impl<'a> Lighting<'a> {
    pub fn new(game: &Game, level_age: f32, highlights: &'a Highlights, between: f32) -> Self {
        let lamps = game.world.balls.iter().take(MAX_LAMPS).map(|ball| ball.position).collect();
        Self { level_age, darkness: game.stats().darkness, lamps, highlights, between }
    }

    pub fn at_rest(highlights: &'a Highlights) -> Self {
        Self { level_age: ALL_ARRIVED_SECONDS, darkness: 0.0, lamps: Vec::new(), highlights, between: 1.0 }
    }

    /// How much of the nearest ball's light reaches a place, from 0 to 1.
    fn lamplight(&self, at: Vec2) -> f32 {
        let nearest = self.lamps.iter().map(|lamp| lamp.distance(at)).fold(LAMP_REACH, f32::min);
        (1.0 - nearest / LAMP_REACH).powi(2)
    }

    pub fn is_dark(&self) -> bool {
        self.darkness > 0.0
    }
}

impl Canvas<'_> {
    /// Draws a brick of the world, with any arrival, flash or darkness.
    pub(super) fn brick_in_world(&mut self, brick: &Brick, kind: Option<&BrickDef>, lighting: &Lighting) {
        let Some(kind) = kind else { return };
        let (appearance, opacity) = self.brick_appearance(brick, kind, lighting);
        self.faded(opacity, |canvas| {
            canvas.brick(kind, &appearance, Some(brick), || lighting.lamplight(appearance.at))
        });
    }

    /// How a brick of the world is shown, and how opaque it is.
    pub(super) fn brick_appearance(
        &self,
        brick: &Brick,
        kind: &BrickDef,
        lighting: &Lighting,
    ) -> (Appearance<'static>, f32) {
        let bricks = &self.game.world.bricks;
        let field = self.game.world.field();
        let Lighting { level_age, darkness, highlights, between, .. } = lighting;
        let body = bricks.body(brick);
        // A brick that moves is drawn short of its place, by what is left of the last tick's motion.
        let (travel, turn) =
            body.map_or((DVec2::ZERO, 0.0), |body| (body.motion().travel, body.motion().turn));
        let (pose, to_come) = (bricks.pose(brick), f64::from(1.0 - between));
        let (center, size) = ((pose.position - travel * to_come).as_vec2(), bricks.size(brick).as_vec2());
        // The bricks grow into place, in a wave that starts at the top middle.
        let delay = 0.6 * (center / field).distance(Vec2::new(0.5, 0.1));
        let arrived = ((level_age - delay) / ARRIVAL_SECONDS).clamp(0.0, highlights.arrived(brick.id));
        let flash = self.flash(highlights.flash(brick.id).max(0.6 * (1.0 - arrived).powi(2)));
        let hits_left = bricks.hits_left(brick);
        let color = paint(brick.color.unwrap_or_else(|| kind.breakable.color_at(hits_left)));
        let appearance = Appearance {
            flash,
            hits_left,
            rotation: (pose.angle - turn * to_come).to_radians() as f32,
            collider: body.map(|body| {
                Shape::of(body.outline.geometry(), &self.frame.polygons).scaled(arrival_scale(arrived))
            }),
            ..Appearance::plain(center, size * arrival_scale(arrived), color)
        };
        let visibility = if lighting.is_dark() {
            1.0 - darkness * (1.0 - 2.0 * lighting.lamplight(center) - flash).max(0.0)
        } else {
            1.0
        };
        (appearance, visibility * (0.15 + 3.0 * arrived))
    }

    /// Draws a brick in its kind's style. With no `brick`, it draws an undamaged one of that kind.
    pub(super) fn brick(
        &mut self,
        kind: &BrickDef,
        appearance: &Appearance,
        brick: Option<&Brick>,
        lamplight: impl Fn() -> f32,
    ) {
        let (id, damaged, tint) =
            brick.map_or((0, false, None), |brick| (brick.id, brick.damage > 0, brick.color));
        let &Appearance { at, size, rotation, flash, hits_left, .. } = appearance;
        let (color, shape) = (appearance.flashing(appearance.color), appearance.shape());
        if kind.style == BrickStyle::Hidden && !damaged {
            let glimmer = color.additive() * (0.9 * lamplight()).max(2.0 * flash);
            self.frame.quads.push(shape.fill(4.0, glimmer * 0.06).rimmed(1.2, glimmer).placed(at, rotation));
            return;
        }
        // A level or a script can give a brick a collider that its kind's sprite and art were not made for.
        let body = brick.and_then(|brick| self.game.world.bricks.body(brick));
        let is_reshaped = body.is_some_and(|body| {
            body.placement
                .shape
                .collider
                .as_ref()
                .is_some_and(|own| Some(own) != kind.shape().collider.as_ref())
        });
        let has_sprite = self.sprite(None, kind.breakable.sprite.as_ref(), at, size, None, 0.0).is_some();
        let (middle, extent) = shape.bounds();
        self.placed(at, rotation, |canvas| {
            if let Some(picture) = canvas.sprite(
                brick.map(|_| Target::Thing(id)),
                kind.breakable.sprite.as_ref(),
                middle,
                extent,
                tint,
                flash,
            ) {
                let cut_out = Quad { sprite: picture.sprite, ..shape.fill(0.0, picture.top) };
                canvas.frame.quads.push(if is_reshaped { cut_out } else { picture });
                if damaged && !canvas.has_text(&kind.breakable, id) {
                    canvas.crack(id, &shape, CRACK_WIDTH, Rgba::BLACK * 0.8);
                }
            } else if matches!(kind.style, BrickStyle::Flat | BrickStyle::Plated) {
                let plated = kind.style == BrickStyle::Plated && hits_left.is_none_or(|left| left > 1);
                let radius = shape.thickness / 8.0;
                canvas.frame.quads.push(shape.fill(radius, color.lit(0.8)));
                if plated {
                    let plate = color.mix(Rgba::WHITE, 0.45).lit(0.85);
                    canvas.frame.quads.push(shape.inset(shape.thickness * 0.2, radius / 2.0, plate));
                }
            } else if kind.style != BrickStyle::None {
                canvas.gem(&kind.breakable, appearance, id, damaged);
            }
        });
        if is_reshaped {
            let needs_backing = kind.style == BrickStyle::None && !has_sprite;
            self.refitted_art(&kind.breakable.art, appearance, needs_backing);
        } else {
            self.art(&kind.breakable.art, &appearance.outer());
        }
        if let Some(glyph) = kind.breakable.glyph.as_ref().filter(|_| shape.thickness >= MIN_DETAILED_BRICK) {
            self.write(glyph, appearance.inner().at, shape.thickness * 0.7, shape.text_width(), Rgba::WHITE);
        }
    }
}

/// The scale of something that is growing into place, as `arrived` goes from 0 to 1. It overshoots a little.
pub(super) fn arrival_scale(arrived: f32) -> f32 {
    let left = 1.0 - arrived;
    1.0 + left * left * (1.7 - 2.3 * left)
}
