//! One brick, capsule or actor by itself, for the guide.

use glam::Vec2;

use super::art::Subject;
use super::{Comfort, Layout, Scene, paint};
use crate::render::Frame;
use crate::script::{Body, Game};

/// The part of a field that a specimen is shown in, unless it needs more.
const STAGE: Vec2 = Vec2::new(140.0, 105.0);
const BRICK: Vec2 = Vec2::new(52.0, 24.0);

impl Scene {
    pub(crate) fn specimen_stage(game: &Game, id: &str) -> Vec2 {
        STAGE * game.rules.actor(id).map_or(1.0, |actor| (1.5 * actor.size() / STAGE).max_element().max(1.0))
    }

    /// `layout` must be for [`Self::specimen_stage`].
    pub(crate) fn specimen(&self, game: &Game, id: &str, layout: &Layout, comfort: &Comfort) -> Frame {
        let stage = Self::specimen_stage(game, id);
        let (mut canvas, at) = (self.canvas(game, layout, comfort), stage / 2.0);
        (canvas.frame.stage, canvas.frame.backdrop) = (stage, String::new());
        let subject = |size| {
            let (kind, plain) = (game.rules.breakable(id), Subject::plain(at, size, canvas.accent));
            kind.map_or(plain, |kind| Subject {
                hits_left: kind.hits(),
                color: paint(kind.color_at(kind.hits())),
                ..plain
            })
        };
        match game.rules.definition(id).map(|definition| &definition.body) {
            Some(Body::Brick(kind)) => canvas.brick(kind, &subject(BRICK), None, || 1.0),
            Some(Body::Actor(kind)) => canvas.actor_body(kind, &subject(kind.size()), None),
            Some(Body::PowerUp(powerup)) => canvas.capsule(powerup, at, 0.0),
            _ => {}
        }
        canvas.finish()
    }
}
