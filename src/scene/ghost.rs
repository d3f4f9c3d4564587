//! What is shown of the replay that the player is racing: its paddles here, and its score in the HUD.

use glam::Vec2;

use super::canvas::Canvas;
use super::motion::Motion;
use crate::render::{Quad, Rgba};
use crate::sim::{Paddle, World};

/// How visible its paddles are while it is on another level than the player.
const ELSEWHERE_OPACITY: f32 = 0.4;
/// How much its opacity can change in a second.
const FADE_RATE: f32 = 2.5;
/// How far its outline is outside a paddle's, so that it still shows round the player's own. In field units.
const OUTSET: f32 = 3.0;

#[derive(Default)]
pub(crate) struct GhostView {
    pub name: String,
    pub score: i64,
    pub level: u32,
    pub is_finished: bool,
    /// Whether its replay has been seen not to verify.
    pub has_differed: bool,
    paddles: Vec<Paddle>,
    motion: Motion,
    opacity: f32,
    wanted_opacity: f32,
}

impl GhostView {
    pub fn named(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    /// A pale colour that no seat has. The shape tells a ghost apart too.
    pub fn color() -> Rgba {
        Rgba::srgb([222, 232, 255])
    }

    /// Call it after each of the player's ticks.
    pub fn observe(&mut self, ghost: &World, is_finished: bool, player: &World) {
        (self.score, self.level, self.is_finished) = (ghost.total_score(), ghost.level_number(), is_finished);
        self.motion.observe_paddles(ghost);
        let is_elsewhere = self.level != player.level_number();
        // Another level can have other tracks, and a paddle on one of those would be in mid-air.
        let has_track = |paddle: &Paddle| player.paddles().any(|(_, own)| own.track == paddle.track);
        let shown = ghost
            .paddles()
            .filter(|&(seat, paddle)| !ghost.is_out(seat) && (!is_elsewhere || has_track(paddle)));
        self.paddles.clear();
        self.paddles.extend(shown.map(|(_, paddle)| *paddle));
        self.wanted_opacity = match (is_finished, is_elsewhere) {
            (true, _) => 0.0,
            (false, true) => ELSEWHERE_OPACITY,
            (false, false) => 1.0,
        };
    }

    /// Ends any fade at once.
    pub fn settle(&mut self) {
        self.opacity = self.wanted_opacity;
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        let most = FADE_RATE * seconds.max(0.0);
        self.opacity += (self.wanted_opacity - self.opacity).clamp(-most, most);
        self.motion.advance(seconds);
    }
}

impl Canvas<'_> {
    pub(super) fn ghost_paddles(&mut self, ghost: &GhostView, between: f32) {
        for paddle in ghost.paddles.iter().filter(|_| ghost.opacity > 0.0) {
            let (paddle, _) = ghost.motion.paddle(paddle, between);
            self.faded(ghost.opacity, |canvas| {
                canvas.on_track(&paddle, |canvas| canvas.ghost_paddle(paddle.size))
            });
        }
    }

    /// Draws a hollow paddle with two eyes, in its own frame. A dark edge sets it off from a light background.
    fn ghost_paddle(&mut self, size: Vec2) {
        let (color, size) = (GhostView::color(), size + 2.0 * OUTSET);
        self.darken_behind(Vec2::ZERO, size, 0.6);
        let edge =
            Quad::new(Vec2::ZERO, size + 3.0, Rgba::BLACK * 0.15).pill().rimmed(1.5, Rgba::BLACK * 0.6);
        let body = Quad::new(Vec2::ZERO, size, color * 0.03).pill().rimmed(1.4, color * 0.5);
        let eye_size = Vec2::new(0.2, 0.36) * size.min_element();
        let eye = |side: f32| Quad::new(Vec2::X * side * 1.2 * eye_size.x, eye_size, color * 0.7).pill();
        self.frame.quads.extend([edge, body, eye(-1.0), eye(1.0)]);
    }
}
