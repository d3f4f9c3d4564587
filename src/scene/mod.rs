//! Turns a game and its events into things to draw and to hear. Nothing here affects play.

mod actors;
mod aim_guide;
mod art;
mod balls;
mod brick_cache;
mod bricks;
mod camera_frame;
mod canvas;
mod capsules;
mod colors;
mod course;
mod display_options;
mod drawing_history;
mod drawing_layers;
mod drawings;
mod event_feedback;
mod focus;
mod gem;
mod ghost;
mod layout;
mod lettering;
mod level_of_detail;
mod motion;
mod outline;
mod paddle;
mod palette;
mod pictures;
mod preview;
mod shape;
mod sounds;
mod sparks;
mod tiny_bricks;
mod transient_effects;
mod walls;

use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec2;

pub(crate) use colors::accent;
pub use colors::paint;
pub use display_options::DisplayOptions;
pub(crate) use ghost::GhostView;
pub use layout::Layout;
pub(crate) use layout::{Panels, Surface};
pub use palette::Palette;
pub(crate) use pictures::PictureContext;

use crate::audio::Note;
use crate::pack::DEFAULT_LANGUAGE;
use crate::render::{Atlas, Frame, Layer, Polygons, Rgba, ScreenEffect, measure_with};
use crate::rules::Game;
use crate::sim::{Camera, DrawLayer, LookPart, MAX_SEATS, Name};
use brick_cache::BrickCache;
use bricks::ALL_ARRIVED_SECONDS;
use camera_frame::camera_frame;
use canvas::Canvas;
use drawing_history::DrawingHistory;
use focus::Focus;
use motion::Motion;
use sparks::Sparks;
use tiny_bricks::PooledPoints;
use transient_effects::TransientEffects;

/// A message that is shown across the field for a while.
pub struct Banner {
    pub title: String,
    pub text: String,
    pub age: f32,
    pub seconds: f32,
    pub(crate) on_card: bool,
}

/// All that the picture and the sound need to remember from one tick to the next.
#[derive(Default)]
pub struct Scene {
    /// The scene's clock, in seconds. It slows with the game's speed, but goes on while the game is paused.
    pub time: f64,
    pub(crate) banner: Option<Banner>,
    /// Sounds that wait to be played.
    pub notes: Vec<Note>,
    /// How hard a gamepad should rumble, from 0 to 1. It is the strongest since its reader last reset it.
    pub(crate) rumble: f32,
    /// The medals won on this level, each with the time at which it was won.
    pub(crate) awards: Vec<(Name, f64)>,
    /// Whether no person is playing, so that advice is not drawn.
    pub(crate) is_only_watched: bool,
    /// The replay that the player is racing, if there is one.
    pub(crate) ghost: Option<GhostView>,
    pub sprites: Rc<Atlas>,
    polygons: Polygons,
    focus: Focus,
    motion: Motion,
    drawing_history: DrawingHistory,
    transient_effects: TransientEffects,
    sparks: Sparks,
    /// One for each seat that has a score of its own.
    pooled_points: [PooledPoints; MAX_SEATS],
    brick_cache: RefCell<BrickCache>,
    /// The sounds that must not be repeated yet, each with the time at which it was played.
    recent_sounds: Vec<(String, f64)>,
    /// How far the screen is shaking, in field units.
    shake: f32,
    /// The time at which the level started.
    level_started: f64,
}

impl Scene {
    /// Reacts to one tick. Call it after every step, and once before the first.
    pub fn observe(&mut self, game: &Game) {
        if self.polygons.is_overgrown() {
            self.polygons = Polygons::default();
        }
        self.motion.observe(&game.world);
        self.drawing_history.observe(game, self.time);
        self.react(game);
    }

    /// Shows what a reload changed, even though no tick may follow it for a while.
    pub(crate) fn follow_reload(&mut self, game: &Game) {
        self.motion.reset_paddles(&game.world);
    }

    /// Whether an animation that runs without ticks, such as a shake or a spark, has yet to finish.
    pub(crate) fn is_settling(&self) -> bool {
        self.shake > 0.05
            || self.focus.age < self.focus.seconds
            || self.banner.is_some()
            || !self.transient_effects.is_empty()
            || !self.sparks.is_empty()
            || self.drawing_history.is_settling(self.time)
            || self.sprites.glyphs.is_behind()
    }

    /// Starts slowly, so that a player who comes back to a game can find the ball.
    pub(crate) fn ease_in(&mut self) {
        self.focus = Focus { at: Vec2::ZERO, zoom: 1.0, speed: 0.3, seconds: 1.0, age: 0.1 };
    }

    /// How fast the game should be shown just now: 1, or less in slow motion.
    pub fn speed(&self) -> f32 {
        self.focus.speed()
    }

    /// Advances the animations. `seconds` must already be multiplied by [`Self::speed`].
    pub fn advance(&mut self, seconds: f32) {
        self.focus.age += seconds / self.speed();
        self.time += f64::from(seconds);
        self.shake *= (-9.0 * seconds).exp();
        self.transient_effects.advance(seconds);
        self.sparks.advance(seconds);
        self.motion.advance(seconds);
        if let Some(ghost) = &mut self.ghost {
            ghost.advance(seconds);
        }
        if let Some(banner) = &mut self.banner {
            banner.age += seconds;
        }
        self.banner = self.banner.take().filter(|banner| banner.age < banner.seconds);
    }

    /// Draws the game at a moment between two ticks. `between` is 0 at the tick before last, and 1 at the last.
    pub fn frame(&self, game: &Game, layout: &Layout, between: f32, display: &DisplayOptions) -> Frame {
        self.frame_for(DEFAULT_LANGUAGE, game, layout, between, display, false)
    }

    /// Like [`Self::frame`], with room for the text as it will be in this language. If the game `is_beside_menu`,
    /// which has no panel behind it, the frame leaves out whatever a script could make that menu unreadable with.
    pub(crate) fn frame_for(
        &self,
        language: &str,
        game: &Game,
        layout: &Layout,
        between: f32,
        display: &DisplayOptions,
        is_beside_menu: bool,
    ) -> Frame {
        let wobble =
            |speed: f64| ((self.time * speed).sin() + 0.5 * (self.time * speed * 2.3).sin()) as f32 / 1.5;
        let seen = layout.through_camera(&game.world, between, display.shake);
        self.sprites.glyphs.begin_frame();
        let mut canvas = self.canvas(game, &seen, display);
        canvas.language = language;
        canvas.confines_drawings = is_beside_menu;
        canvas.moment = self.drawing_history.moment(&game.world, between, self.time);
        let look = canvas.look.clone();
        let shake = display.shake * look.part(LookPart::Shake).strength() * self.shake;
        let shake = shake * Vec2::new(wobble(47.0), wobble(59.0));
        let zoom = 1.0 + display.shake * (self.focus.zoom() - 1.0);
        canvas.frame.offset += (shake + self.focus.at * (1.0 - zoom)) * seen.scale;
        canvas.frame.scale *= zoom;
        let is_moving = |camera: &Camera| camera.follows.is_some() || camera.is_gliding(game.world.tick);
        if game.world.camera.as_ref().is_some_and(is_moving) {
            // A backdrop that is drawn once and kept must hold all that the camera may come to.
            let whole = layout.with_field_in(Vec2::ZERO, layout.size, game.world.field());
            canvas.frame.resting = Some((whole.offset, whole.scale));
        }
        canvas.walls();
        canvas.tracks();
        let entrance = look.part(LookPart::Entrance);
        let has_entrance = entrance.is_shown() && entrance.length() > 0.0;
        let level_age = if has_entrance {
            self.since(self.level_started) / entrance.length()
        } else {
            ALL_ARRIVED_SECONDS
        };
        let highlights = self.transient_effects.highlights(has_entrance);
        self.brick_cache.borrow_mut().draw(&mut canvas, level_age, &highlights, between);
        let drawings = self.drawing_layers(game, &highlights, level_age, between);
        drawings.draw(&mut canvas, DrawLayer::Back);
        drawings.draw(&mut canvas, DrawLayer::Bricks);
        canvas.actors(between, &highlights);
        canvas.shots(between);
        drawings.draw(&mut canvas, DrawLayer::Actors);
        if display.aim_guide && canvas.shows(LookPart::AimGuide) {
            canvas.aim_guide();
        }
        self.transient_effects.draw(&mut canvas);
        self.transient_effects.draw_popups(&mut canvas, language);
        self.sparks.draw(&mut canvas.frame, look.part(LookPart::Sparks));
        canvas.capsules(between, self.time);
        if let Some(ghost) = &self.ghost {
            canvas.ghost_paddles(ghost, between);
        }
        canvas.paddles(&self.motion, between);
        canvas.balls(&self.motion, between);
        drawings.draw(&mut canvas, DrawLayer::Front);
        let edge = if canvas.shows(LookPart::Walls) { canvas.wall_color() * 0.2 } else { Rgba::CLEAR };
        let mut frame = canvas.finish();
        frame.layers.extend(camera_frame(layout, &seen, frame.background, edge));
        frame.layers_under_effects = frame.layers.len();
        if is_beside_menu {
            frame.glow = frame.glow.min(1.0);
        } else {
            frame.effects.extend(game.screen_effects(&look).into_iter().map(|(id, numbers)| ScreenEffect {
                shader: id.to_string(),
                params: std::array::from_fn(|index| numbers.get(index).copied().unwrap_or(0.0)),
            }));
        }
        frame
    }

    fn canvas<'a>(&'a self, game: &'a Game, layout: &Layout, display: &DisplayOptions) -> Canvas<'a> {
        measure_with(&self.sprites.glyphs.typefaces());
        let look = Rc::new(game.look());
        Canvas {
            language: DEFAULT_LANGUAGE,
            moment: game.world.tick as f64,
            history: &self.drawing_history,
            magnification: 1.0,
            hud_unit: layout.unit / layout.scale,
            confines_drawings: false,
            is_only_watched: self.is_only_watched,
            game,
            accent: accent(game),
            sprites: &self.sprites,
            flashes: display.flashes,
            palette: display.palette,
            text_layer: Layer::default(),
            frame: Frame {
                // The time wraps round, so that an `f32` keeps it smooth however long the game runs.
                time: (self.time % 36_000.0) as f32,
                offset: layout.offset,
                scale: layout.scale,
                resting: Some((layout.offset, layout.scale)),
                stage: game.world.field(),
                outline: game.world.outline.as_ref().and_then(outline::stage_outline),
                polygons: self.polygons.clone(),
                glyphs: self.sprites.glyphs.clone(),
                background: paint(look.background.unwrap_or(game.mode().background)),
                backdrop: look.backdrop.as_ref().unwrap_or(&game.mode().backdrop).to_string(),
                confined: true,
                glow: look.part(LookPart::Glow).strength(),
                ..Frame::default()
            },
            look,
        }
    }

    /// Drops every animation in progress. Call it after the game has jumped to another tick.
    pub fn cut_to(&mut self, game: &Game) {
        let (time, sprites) = (self.time, self.sprites.clone());
        *self =
            Self { time, sprites, ghost: self.ghost.take(), level_started: time - 60.0, ..Self::default() };
        self.motion.observe(&game.world);
        self.drawing_history.observe(game, time);
    }

    /// The seconds that have passed since [`Self::time`] had this value.
    pub fn since(&self, time: f64) -> f32 {
        (self.time - time) as f32
    }
}

#[deprecated = "use `DisplayOptions`"]
pub type Comfort = DisplayOptions;
