//! Draws one brick, capsule or actor by itself, for the guide.

use glam::{UVec2, Vec2, Vec2Swizzles};

use super::art::Appearance;
use super::colors::paint;
use super::shape::Shape;
use super::{DisplayOptions, Layout, Scene};
use crate::render::{Frame, Label, Layer, Quad};
use crate::rules::{Body, Game};
use crate::sim::Solid;

/// The size of the field that a preview is shown in, unless it needs a larger one.
const SMALLEST_FIELD: Vec2 = Vec2::new(140.0, 105.0);
const BRICK_SIZE: Vec2 = Vec2::new(52.0, 24.0);
/// The diameter of a power-up that is shown by its icon alone.
const DISC_SIZE: f32 = 56.0;
/// A thumbnail leaves out the shapes that are blurred by more than this many units.
const SHARP: f32 = 4.0;

impl Scene {
    /// The size of the field that the preview of a definition needs.
    pub(crate) fn preview_field(game: &Game, id: &str) -> Vec2 {
        let needed = game.rules.breakable(id).map_or(Vec2::ZERO, |_| 1.5 * drawn_size(game, id));
        SMALLEST_FIELD * (needed / SMALLEST_FIELD).max_element().max(1.0)
    }

    /// Draws the definition `id`. `layout` must be made for the size that [`Self::preview_field`] gives.
    pub(crate) fn preview(&self, game: &Game, id: &str, layout: &Layout, display: &DisplayOptions) -> Frame {
        let field = Self::preview_field(game, id);
        let at = field / 2.0;
        let mut canvas = self.canvas(game, layout, display);
        canvas.frame.stage = field;
        canvas.frame.outline = None;
        canvas.frame.backdrop = String::new();
        let mut appearance = Appearance::plain(at, own_size(game, id), canvas.accent);
        if let Some(kind) = game.rules.breakable(id) {
            appearance.hits_left = kind.hits();
            appearance.color = paint(kind.color_at(kind.hits()));
        }
        if let Some(solid) = collider_of(game, id) {
            appearance.at -= solid.bounds().center().as_vec2();
            appearance.collider = Some(Shape::of(solid.geometry(), &self.polygons));
        }
        match game.rules.definition(id).map(|definition| &definition.body) {
            Some(Body::Brick(kind)) => canvas.brick(kind, &appearance, None, || 1.0),
            Some(Body::Actor(kind)) => canvas.actor_body(kind, &appearance, None),
            Some(Body::PowerUp(powerup)) if powerup.is_known_by_icon() => {
                canvas.disc(powerup, at, DISC_SIZE, paint(powerup.color).lit(1.7));
            }
            Some(Body::PowerUp(powerup)) => canvas.capsule(powerup, None, at, 0.0),
            _ => {}
        }
        canvas.finish()
    }

    /// Draws the definition `id` as large as fits in `room`, about `center`. Both are in pixels, as is the result.
    pub(crate) fn thumbnail(
        &self,
        game: &Game,
        id: &str,
        center: Vec2,
        room: Vec2,
        display: &DisplayOptions,
    ) -> Layer {
        let field = Self::preview_field(game, id);
        let layout = Layout::new(UVec2::ONE, field, 1.0).with_field_in(Vec2::ZERO, field, field);
        // A new scene's clock is at 0, so moving parts stand still and the scale stays the same.
        let still =
            Self { sprites: self.sprites.clone(), polygons: self.polygons.clone(), ..Self::default() };
        let Frame { mut quads, layers, .. } = still.preview(game, id, &layout, display);
        // A soft glow would spill out of so small a picture.
        quads.retain(|quad| quad.softness <= SHARP);
        let size = drawn_size(game, id);
        // Art can reach beyond its owner.
        let reach = |quad: &Quad| {
            let turn = Vec2::from_angle(quad.rotation).abs();
            let half = Vec2::from(quad.half_size);
            (Vec2::from(quad.center) - field / 2.0).abs() + Vec2::new(half.dot(turn), half.dot(turn.yx()))
        };
        let extent = 2.0 * quads.iter().map(reach).fold(size / 2.0, Vec2::max);
        let scale = (room / extent).min_element();
        let place = |at: Vec2| center + (at - field / 2.0) * scale;
        let labels = layers.into_iter().flat_map(|layer| layer.labels).map(|label| Label {
            at: place(label.at),
            size: label.size * scale,
            max_width: label.max_width * scale,
            ..label
        });
        Layer {
            quads: quads
                .into_iter()
                .map(|quad| Quad { center: place(quad.center.into()).into(), ..quad.scaled(scale) })
                .collect(),
            labels: labels.collect(),
        }
    }

    /// A frame of nothing but a layer of this scene's thumbnails.
    pub(crate) fn frame_of_thumbnails(&self, layer: Layer) -> Frame {
        let (polygons, glyphs) = (self.polygons.clone(), self.sprites.glyphs.clone());
        Frame { scale: 1.0, polygons, glyphs, layers: vec![layer], ..Frame::default() }
    }
}

/// The size that a definition gives its things, or the usual one of a brick.
fn own_size(game: &Game, id: &str) -> Vec2 {
    match (game.rules.actor(id), game.rules.powerup(id)) {
        (Some(actor), _) => actor.size(),
        (_, Some(powerup)) if powerup.is_known_by_icon() => Vec2::splat(DISC_SIZE),
        (_, Some(powerup)) => powerup.size(),
        _ => BRICK_SIZE,
    }
}

/// The collider of a kind of brick or actor, upright at the origin.
fn collider_of(game: &Game, id: &str) -> Option<Solid> {
    let collider = match &game.rules.definition(id)?.body {
        Body::Brick(kind) => kind.shape().collider,
        Body::Actor(kind) => kind.collider.clone(),
        _ => None,
    };
    Some(Solid::new(&collider?, own_size(game, id), Vec2::ZERO, 0.0))
}

/// The size of a definition's collider, or else its own size. An actor's sprite always has its own size.
fn drawn_size(game: &Game, id: &str) -> Vec2 {
    let has_sprite = game.rules.actor(id).is_some_and(|kind| kind.breakable.sprite.is_some());
    collider_of(game, id)
        .filter(|_| !has_sprite)
        .map_or(own_size(game, id), |solid| solid.bounds().size().as_vec2())
}
