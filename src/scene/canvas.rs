//! The frame that the scene is filling in, and the drawing steps that the other files share.

use std::collections::HashSet;
use std::rc::Rc;

use glam::Vec2;

use super::colors::paint;
use super::drawing_history::DrawingHistory;
use super::level_of_detail::has_many_balls;
use super::palette::Palette;
use crate::render::{Atlas, Font, Frame, Label, Layer, Quad, Rgba};
use crate::rules::{Game, PowerUpDef};
use crate::sim::{Color, Look, LookPart, Name, Playing, Target};

/// A frame that is being filled in. Positions and sizes are in field units.
pub(super) struct Canvas<'a> {
    pub game: &'a Game,
    pub language: &'a str,
    pub look: Rc<Look>,
    /// The moment that it shows, in ticks.
    pub moment: f64,
    pub history: &'a DrawingHistory,
    /// How many times larger its text will be made, once it has been drawn.
    pub magnification: f32,
    /// How many field units a unit of the HUD covers.
    pub hud_unit: f32,
    /// Whether a drawing that reaches out of the field is left out.
    pub confines_drawings: bool,
    pub is_only_watched: bool,
    pub accent: Rgba,
    pub sprites: &'a Rc<Atlas>,
    /// Whether the player allows flashes.
    pub flashes: bool,
    pub palette: Palette,
    pub frame: Frame,
    pub text_layer: Layer,
}

impl<'a> Canvas<'a> {
    pub fn finish(mut self) -> Frame {
        self.frame.layers.push(self.text_layer);
        self.frame
    }

    /// An empty canvas for the same game, on which a pixel is a field unit.
    pub fn scratch(&self) -> Self {
        let frame = Frame { scale: 1.0, polygons: self.frame.polygons.clone(), ..Frame::default() };
        Self { frame, text_layer: Layer::default(), look: self.look.clone(), ..*self }
    }

    /// Returns `strength` as the look scales it, or 0 if the player has turned flashes off.
    pub fn flash(&self, strength: f32) -> f32 {
        if self.flashes { strength * self.look.part(LookPart::Flashes).strength() } else { 0.0 }
    }

    pub fn shows(&self, part: LookPart) -> bool {
        self.look.part(part).is_shown()
    }

    /// The colour that the look gives a part, or else its `usual` one.
    pub fn color_of(&self, part: LookPart, usual: Rgba) -> Rgba {
        self.look.part(part).color.map_or(usual, paint)
    }

    /// Lists each of a seat's active power-ups once, oldest first.
    pub fn active_powerups(&self, seat: usize) -> Vec<&'a PowerUpDef> {
        let game = self.game;
        let mut seen = HashSet::new();
        let distinct =
            game.world.effects.iter().filter(|effect| effect.seat == seat && seen.insert(&effect.powerup));
        distinct.filter_map(|effect| game.rules.powerup(&effect.powerup)).collect()
    }

    /// A quad that shows a sprite, if that sprite is loaded. `tint` multiplies it, and `flash` brightens it.
    /// `target` is the thing or the paddle that it is on, which a script may have told what to show.
    pub fn sprite(
        &self,
        target: Option<Target>,
        id: Option<&Name>,
        at: Vec2,
        size: Vec2,
        tint: Option<Color>,
        flash: f32,
    ) -> Option<Quad> {
        let (id, world) = (id?, &self.game.world);
        let since =
            target.and_then(|target| self.history.sprite_start(target)).unwrap_or(world.level_started);
        let usual = Playing { since, ..Playing::default() };
        let playing = target.map(|target| world.drawings.playing(target).unwrap_or(&usual));
        let sprite = self.sprite_frame(id, playing)?;
        Some(Quad { sprite, ..Quad::new(at, size, tint.map_or(Rgba::WHITE, paint).lit(0.9 + 2.0 * flash)) })
    }

    /// What a quad's `sprite` must be to show a sprite as it is now, if that sprite is loaded.
    pub fn sprite_frame(&self, id: &Name, playing: Option<&Playing>) -> Option<u32> {
        let (number, sheet) = self.game.rules.sprite(id)?;
        self.sprites.aspect(number)?;
        let Some(sheet) = sheet else { return Some(number) };
        let frame = match playing {
            Some(playing) => sheet.frame_of(playing, self.moment).0,
            // A picture in a menu goes by the scene's clock, since the game stands still there.
            None => sheet.usual_frame(if sheet.loops() { self.frame.time.into() } else { 0.0 }),
        };
        Some(Quad::sprite_frame(number, sheet.grid(), frame))
    }

    /// Adds quads, and cuts off whatever part of them is outside the field's outline.
    pub fn add_inside(&mut self, quads: impl IntoIterator<Item = Quad>) {
        let has_outline = self.frame.outline.is_some();
        self.frame
            .quads
            .extend(quads.into_iter().map(|quad| if has_outline { quad.within_outline() } else { quad }));
    }

    /// Moves the quads that `draw` adds out of the frame of an owner that is at `at`, turned by `rotation`.
    pub fn placed(&mut self, at: Vec2, rotation: f32, draw: impl FnOnce(&mut Self)) {
        let first = self.frame.quads.len();
        draw(self);
        self.frame.quads[first..].iter_mut().for_each(|quad| *quad = quad.placed(at, rotation));
    }

    /// Fades whatever `draw` adds. An opacity above 1 counts as 1.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let first_quad = self.frame.quads.len();
        let first_label = self.text_layer.labels.len();
        draw(self);
        if opacity < 1.0 {
            for quad in &mut self.frame.quads[first_quad..] {
                *quad = quad.faded(opacity);
            }
            for label in &mut self.text_layer.labels[first_label..] {
                label.color = label.color * opacity;
            }
        }
    }

    pub fn write(&mut self, text: &str, at: Vec2, size: f32, max_width: f32, color: Rgba) {
        let Frame { offset, scale, .. } = self.frame;
        let label = Label::new(text, offset + at * scale, size * scale, Font::Bold, color);
        self.text_layer.labels.push(label.within(max_width * scale));
    }

    /// When there are many balls, darkens an area so that what is drawn there next stands out.
    pub fn darken_behind(&mut self, at: Vec2, size: Vec2, opacity: f32) {
        if has_many_balls(&self.game.world) {
            let shadow = Quad::new(at, size + 22.0, Rgba::BLACK * (0.93 * opacity));
            self.frame.quads.push(shadow.pill().blurred(20.0));
        }
    }
}
