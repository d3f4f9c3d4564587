//! Draws one brick, capsule or actor by itself, for the guide.

use glam::Vec2;

use super::art::Appearance;
use super::colors::paint;
use super::{DisplayOptions, Layout, Scene};
use crate::render::Frame;
use crate::rules::{Body, Game};

/// The size of the field that a preview is shown in, unless it needs a larger one.
const SMALLEST_FIELD: Vec2 = Vec2::new(140.0, 105.0);
const BRICK_SIZE: Vec2 = Vec2::new(52.0, 24.0);

impl Scene {
    /// The size of the field that the preview of a definition needs.
    pub(crate) fn preview_field(game: &Game, id: &str) -> Vec2 {
        SMALLEST_FIELD
            * game
                .rules
                .actor(id)
                .map_or(1.0, |actor| (1.5 * actor.size() / SMALLEST_FIELD).max_element().max(1.0))
    }

    /// Draws the definition `id`. `layout` must be made for the size that [`Self::preview_field`] gives.
    pub(crate) fn preview(&self, game: &Game, id: &str, layout: &Layout, display: &DisplayOptions) -> Frame {
        let field = Self::preview_field(game, id);
        let at = field / 2.0;
        let mut canvas = self.canvas(game, layout, display);
        canvas.frame.stage = field;
        canvas.frame.backdrop = String::new();
        let appearance = |size| {
            let plain = Appearance::plain(at, size, canvas.accent);
            game.rules.breakable(id).map_or(plain, |kind| Appearance {
                hits_left: kind.hits(),
                color: paint(kind.color_at(kind.hits())),
                ..plain
            })
        };
        match game.rules.definition(id).map(|definition| &definition.body) {
            Some(Body::Brick(kind)) => canvas.brick(kind, &appearance(BRICK_SIZE), None, || 1.0),
            Some(Body::Actor(kind)) => canvas.actor_body(kind, &appearance(kind.size()), None),
            Some(Body::PowerUp(powerup)) => canvas.capsule(powerup, at, 0.0),
            _ => {}
        }
        canvas.finish()
    }
}
