//! Small pictures of bricks and actors, which the game's own renderer draws into a texture for the panels.

use std::rc::Rc;

use egui::load::SizedTexture;
use egui::{Image, Rect, Ui, pos2};
use glam::{UVec2, Vec2};

use crate::render::{Frame, Layer, PICTURES_TEXTURE, Quad};
use crate::rules::{Game, Rules};
use crate::scene::{DisplayOptions, Scene, paint};
use crate::sim::{Color, Name};
use crate::studio::StudioContext;

/// A picture's size in points, and the room that it leaves round its subject.
pub const PICTURE_SIZE: Vec2 = Vec2::new(56.0, 30.0);
const MARGIN: f32 = 3.0;
/// The texture has this many pictures each way. When it is full, it starts again with those that are in view.
const SLOTS: UVec2 = UVec2::new(8, 16);
/// At most this many pixels are drawn to a point, so that the texture suits every device.
const MAX_SCALE: f32 = 4.0;
const BACKGROUND: Color = Color([10, 14, 32]);

#[derive(Default)]
pub struct Pictures {
    sheet: Option<Box<Sheet>>,
}

struct Sheet {
    rules: Rc<Rules>,
    scene: Scene,
    /// A picture's size in pixels.
    slot_size: Vec2,
    /// The revision of the glyphs that the pictures' words refer to.
    glyph_revision: u32,
    /// What each slot shows.
    ids: Vec<Name>,
    layer: Layer,
    has_changed: bool,
}

impl Pictures {
    /// Makes the pictures be drawn again, as when the game may have a new look.
    pub fn forget(&mut self) {
        self.sheet = None;
    }

    /// The picture of a brick or an actor.
    pub fn image(&mut self, ui: &Ui, id: &Name, cx: &StudioContext) -> Image<'static> {
        let game = cx.session.game();
        let slot_size = (PICTURE_SIZE * ui.pixels_per_point().min(MAX_SCALE)).round();
        let is_stale = |sheet: &mut Box<Sheet>| {
            let is_full = sheet.ids.len() == SLOTS.element_product() as usize && !sheet.ids.contains(id);
            is_full
                || sheet.slot_size != slot_size
                || sheet.glyph_revision != cx.sprites.glyphs.revision()
                || !Rc::ptr_eq(&sheet.rules, &game.rules)
                || !Rc::ptr_eq(&sheet.scene.sprites, cx.sprites)
        };
        if self.sheet.take_if(is_stale).is_some() {
            // The pictures that this frame has shown already have lost their slots.
            ui.ctx().request_repaint();
        }
        let sheet = self.sheet.get_or_insert_with(|| Sheet::new(cx, slot_size).into());
        let slot = sheet.ids.iter().position(|shown| shown == id).unwrap_or_else(|| sheet.add(&game, id));
        let (corner, share) = (corner_of(slot) / SLOTS.as_vec2(), SLOTS.as_vec2().recip());
        let part = Rect::from_min_size(pos2(corner.x, corner.y), share.to_array().into());
        Image::new(SizedTexture::new(PICTURES_TEXTURE, PICTURE_SIZE.to_array())).uv(part).corner_radius(3)
    }

    /// What to draw into the texture and its size in pixels, if that has changed.
    pub fn take_changes(&mut self) -> Option<(Frame, UVec2)> {
        let sheet = self.sheet.as_mut().filter(|sheet| sheet.has_changed)?;
        sheet.has_changed = false;
        Some((sheet.scene.frame_of_thumbnails(sheet.layer.clone()), sheet.slot_size.as_uvec2() * SLOTS))
    }
}

/// A slot's column and row.
fn corner_of(slot: usize) -> Vec2 {
    UVec2::new(slot as u32 % SLOTS.x, slot as u32 / SLOTS.x).as_vec2()
}

impl Sheet {
    fn new(cx: &StudioContext, slot_size: Vec2) -> Self {
        let mut scene = Scene::default();
        scene.sprites = cx.sprites.clone();
        let size = slot_size * SLOTS.as_vec2();
        let layer =
            Layer { quads: vec![Quad::new(size / 2.0, 2.0 * size, paint(BACKGROUND))], labels: Vec::new() };
        let rules = cx.session.game().rules.clone();
        let glyph_revision = cx.sprites.glyphs.revision();
        Self { rules, scene, slot_size, glyph_revision, ids: Vec::new(), layer, has_changed: true }
    }

    /// Draws a picture into the next slot, and returns which that is.
    fn add(&mut self, game: &Game, id: &Name) -> usize {
        let center = (corner_of(self.ids.len()) + 0.5) * self.slot_size;
        let room = self.slot_size * (1.0 - 2.0 * MARGIN / PICTURE_SIZE);
        let mut picture = self.scene.thumbnail(game, id, center, room, &DisplayOptions::USUAL);
        self.layer.quads.append(&mut picture.quads);
        self.layer.labels.append(&mut picture.labels);
        self.ids.push(id.clone());
        self.has_changed = true;
        self.ids.len() - 1
    }
}
