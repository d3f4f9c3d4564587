//! Turns a game and its events into things to draw and to hear. Nothing here affects play.

mod actors;
mod aim;
mod art;
mod bricks;
mod comfort;
mod crowd;
mod flourishes;
mod focus;
mod layout;
mod masonry;
mod motion;
mod pieces;
mod reactions;
mod sparks;
mod specimen;

use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec2;

pub use comfort::{Comfort, Palette};
pub use layout::Layout;
pub(crate) use layout::Panels;

use crate::audio::Note;
use crate::render::{Atlas, Frame, Layer, Quad, Rgba};
use crate::script::Game;
use crate::sim::{Color, Name};
use crowd::Tally;
use flourishes::Flourishes;
use focus::Focus;
use masonry::Masonry;
use motion::Motion;
use sparks::Sparks;

/// Words across the field, for a while.
pub struct Banner {
    pub title: String,
    pub text: String,
    pub age: f32,
    pub seconds: f32,
    pub(crate) on_card: bool,
}

#[derive(Default)]
pub struct Scene {
    /// Seconds of real time, which goes on while the game is paused.
    pub time: f64,
    pub(crate) banner: Option<Banner>,
    /// Sounds that wait to be played.
    pub notes: Vec<Note>,
    /// How hard a gamepad should rumble, from 0 to 1, since this was last taken.
    pub(crate) jolt: f32,
    /// The medals won on this level, each with when.
    pub(crate) awards: Vec<(Name, f64)>,
    pub sprites: Rc<Atlas>,
    focus: Focus,
    motion: Motion,
    flourishes: Flourishes,
    sparks: Sparks,
    tally: Tally,
    masonry: RefCell<Masonry>,
    /// The sounds that must not be repeated yet, each with when it was played.
    heard: Vec<(String, f64)>,
    /// How far the screen is shaking, in field units.
    shake: f32,
    /// When these last happened.
    level_started: f64,
    paddle_hit: Option<f64>,
}

impl Scene {
    /// Takes in one tick. Call it after every step, and once before the first.
    pub fn observe(&mut self, game: &Game) {
        self.motion.observe(&game.world);
        self.react(game);
    }

    /// Shows what a reload changed, even though no tick may follow it for a while.
    pub(crate) fn follow_reload(&mut self, game: &Game) {
        self.motion.resize_paddle(&game.world);
    }

    /// Whether anything is still fading or flying that needs no tick to move.
    pub(crate) fn is_settling(&self) -> bool {
        self.shake > 0.05
            || self.focus.age < self.focus.seconds
            || self.banner.is_some()
            || !self.flourishes.is_empty()
            || !self.sparks.is_empty()
    }

    /// Starts slowly, so that a player who comes back to a game can find the ball.
    pub(crate) fn ease_in(&mut self) {
        self.focus = Focus { at: Vec2::ZERO, zoom: 1.0, speed: 0.3, seconds: 1.0, age: 0.1 };
    }

    /// How fast the game should be shown just now: 1, or less in slow motion.
    pub fn speed(&self) -> f32 {
        self.focus.speed()
    }

    /// Lets time pass, already slowed to [`Self::speed`].
    pub fn advance(&mut self, seconds: f32) {
        self.focus.age += seconds / self.speed();
        self.time += f64::from(seconds);
        self.shake *= (-9.0 * seconds).exp();
        self.flourishes.advance(seconds);
        self.sparks.advance(seconds);
        self.motion.advance(seconds);
        self.banner = self
            .banner
            .take()
            .map(|banner| Banner { age: banner.age + seconds, ..banner })
            .filter(|banner| banner.age < banner.seconds);
    }

    /// The picture at `between`, from 0 at the tick before last to 1 at the last.
    pub fn frame(&self, game: &Game, layout: &Layout, between: f32, comfort: &Comfort) -> Frame {
        let wobble =
            |speed: f64| ((self.time * speed).sin() + 0.5 * (self.time * speed * 2.3).sin()) as f32 / 1.5;
        let shake = comfort.shake * self.shake * Vec2::new(wobble(47.0), wobble(59.0));
        let zoom = 1.0 + comfort.shake * (self.focus.zoom() - 1.0);
        let mut canvas = self.canvas(game, layout, comfort);
        canvas.frame.offset += (shake + self.focus.at * (1.0 - zoom)) * layout.scale;
        canvas.frame.scale *= zoom;
        canvas.walls();
        let highlights = self.flourishes.highlights();
        self.masonry.borrow_mut().draw(&mut canvas, self.since(self.level_started), &highlights);
        canvas.actors(between, &highlights);
        canvas.shots(between);
        if comfort.aim_guide {
            canvas.aim_guide();
        }
        self.flourishes.draw(&mut canvas);
        self.sparks.draw(&mut canvas.frame);
        canvas.capsules(between, self.time);
        canvas.faded(0.2 + 0.8 * game.stats().paddle_solid.round(), |canvas| {
            canvas.paddle(self.motion.paddle(between), self.paddle_hit.map(|time| self.since(time)))
        });
        canvas.balls(&self.motion, between);
        canvas.finish()
    }

    fn canvas<'a>(&'a self, game: &'a Game, layout: &Layout, comfort: &Comfort) -> Canvas<'a> {
        Canvas {
            game,
            accent: accent(game),
            sprites: &self.sprites,
            flashes: comfort.flashes,
            palette: comfort.palette,
            words: Layer::default(),
            frame: Frame {
                // Wrapped, so that `f32` keeps it smooth however long the game runs.
                time: (self.time % 36_000.0) as f32,
                offset: layout.offset,
                scale: layout.scale,
                resting: Some((layout.offset, layout.scale)),
                stage: game.world.field(),
                background: paint(game.world.look.background.unwrap_or(game.mode().background)),
                backdrop: game.world.look.backdrop.as_ref().unwrap_or(&game.mode().backdrop).to_string(),
                glow: 1.0,
                ..Frame::default()
            },
        }
    }

    /// Forgets all that was in flight, after the game has jumped to another tick.
    pub fn cut_to(&mut self, game: &Game) {
        let (time, sprites) = (self.time, self.sprites.clone());
        *self = Self { time, sprites, level_started: time - 60.0, ..Self::default() };
        self.motion.observe(&game.world);
    }

    pub fn since(&self, time: f64) -> f32 {
        (self.time - time) as f32
    }
}

/// A frame being filled in, in field units.
struct Canvas<'a> {
    game: &'a Game,
    accent: Rgba,
    sprites: &'a Rc<Atlas>,
    flashes: bool,
    palette: Palette,
    frame: Frame,
    words: Layer,
}

impl Canvas<'_> {
    fn finish(mut self) -> Frame {
        self.frame.layers.push(self.words);
        self.frame
    }

    /// An empty canvas for the same game, on which a pixel is a field unit.
    fn sketch(&self) -> Self {
        Self { frame: Frame { scale: 1.0, ..Frame::default() }, words: Layer::default(), ..*self }
    }

    /// A sudden brightening, unless the player wants none.
    fn flash(&self, strength: f32) -> f32 {
        if self.flashes { strength } else { 0.0 }
    }

    /// A quad that shows a sprite, if there is one. `tint` multiplies it, and `flash` lights it up.
    fn sprite(
        &self,
        id: Option<&Name>,
        at: Vec2,
        size: Vec2,
        tint: Option<Color>,
        flash: f32,
    ) -> Option<Quad> {
        let sprite = *self.game.rules.sprite_numbers.get(id?)?;
        self.sprites.aspect(sprite)?;
        Some(Quad { sprite, ..Quad::new(at, size, tint.map_or(Rgba::WHITE, paint).lit(0.9 + 2.0 * flash)) })
    }

    /// Draws something at an opacity of up to 1.
    fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let (quads, labels) = (self.frame.quads.len(), self.words.labels.len());
        draw(self);
        if opacity < 1.0 {
            self.frame.quads[quads..].iter_mut().for_each(|quad| *quad = quad.faded(opacity));
            self.words.labels[labels..].iter_mut().for_each(|label| label.color = label.color * opacity);
        }
    }

    fn write(&mut self, text: &str, at: Vec2, size: f32, max_width: f32, color: Rgba) {
        let Frame { offset, scale, .. } = self.frame;
        let label = crate::render::Label::new(
            text,
            offset + at * scale,
            size * scale,
            crate::render::Font::Bold,
            color,
        );
        self.words.labels.push(label.within(max_width * scale));
    }
}

pub fn paint(color: Color) -> Rgba {
    Rgba::srgb(color.0)
}

pub(crate) fn accent(game: &Game) -> Rgba {
    paint(game.world.look.accent.unwrap_or(game.mode().accent))
}

fn danger() -> Rgba {
    Rgba::srgb([255, 84, 104])
}
