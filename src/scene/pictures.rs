//! Draws art or a sprite in a rectangle of the interface. Positions and sizes are in pixels.

use glam::Vec2;

use super::art::Appearance;
use super::{DisplayOptions, Layout, Scene};
use crate::render::{Quad, Rgba};
use crate::rules::Game;
use crate::sim::{Art, Name};

/// The game that a picture belongs to, and how the player wants to see it.
#[derive(Clone, Copy)]
pub(crate) struct PictureContext<'a> {
    pub game: &'a Game,
    /// A unit of its HUD is what the art's corners, strokes and blurs are measured in.
    pub layout: &'a Layout,
    pub display: &'a DisplayOptions,
    pub language: &'a str,
}

impl Scene {
    /// The quads of art whose owner is this rectangle. A part with no colour of its own has `color`.
    pub(crate) fn art_quads(
        &self,
        context: PictureContext,
        art: &Art,
        center: Vec2,
        size: Vec2,
        color: Rgba,
    ) -> Vec<Quad> {
        let unit = context.layout.unit;
        let mut canvas = self.canvas(context.game, context.layout, context.display);
        canvas.language = context.language;
        canvas.art(art, &Appearance::plain(Vec2::ZERO, size / unit, color));
        canvas.frame.quads.iter().map(|quad| quad.magnified(unit).placed(center, 0.0)).collect()
    }

    /// The quads of an icon in a square whose sides are `side` long. `light` dims it.
    pub(crate) fn icon_quads(
        &self,
        context: PictureContext,
        art: &Art,
        (center, side): (Vec2, f32),
        color: Rgba,
        light: f32,
    ) -> Vec<Quad> {
        let mut canvas = self.canvas(context.game, context.layout, context.display);
        canvas.language = context.language;
        canvas.frame.scale = 1.0;
        canvas.icon(art, center, side, color, light);
        canvas.frame.quads
    }

    /// A sprite, animated, and as large as fits in this rectangle. `None` if its picture is not loaded.
    pub(crate) fn sprite_quad(
        &self,
        context: PictureContext,
        id: &Name,
        center: Vec2,
        room: Vec2,
    ) -> Option<Quad> {
        let quad = self.canvas(context.game, context.layout, context.display).sprite(
            None,
            Some(id),
            center,
            room,
            None,
            0.0,
        )?;
        let shape = Vec2::new(self.sprites.aspect(quad.sprite)?, 1.0);
        let size = shape * (room / shape).min_element();
        Some(Quad { sprite: quad.sprite, ..Quad::new(center, size, Rgba::WHITE) })
    }
}
