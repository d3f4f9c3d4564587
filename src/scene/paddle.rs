//! How the paddle looks.

use glam::Vec2;

use super::art::Appearance;
use super::canvas::Canvas;
use super::colors::paint;
use crate::render::{Quad, Rgba};
use crate::sim::Paddle;

impl Canvas<'_> {
    pub(super) fn paddle(&mut self, paddle: Option<Paddle>, since_hit: Option<f32>) {
        let Paddle { center, size, .. } = paddle.unwrap_or(self.game.world.paddle);
        // The paddle dips under the ball and springs back.
        let (dip, flash) = since_hit
            .map_or((0.0, 0.0), |age| ((-14.0 * age).exp() * (26.0 * age).sin(), (-12.0 * age).exp()));
        let (center, size) = (center + Vec2::Y * 7.0 * dip, size + Vec2::new(10.0, -3.0) * dip);
        self.darken_behind(center, size, 1.0);
        self.paddle_body(center, size, self.flash(flash));
        for powerup in self.active_powerups() {
            self.art(&powerup.paddle_art, &Appearance::plain(center, size, paint(powerup.color)));
        }
    }

    fn paddle_body(&mut self, center: Vec2, size: Vec2, flash: f32) {
        let look = &self.game.world.look;
        if let Some(picture) =
            self.sprite(look.paddle_sprite.as_ref(), center, size, look.paddle_color, flash / 2.0)
        {
            // The sprite's top is at the paddle's top, and its height follows from its own proportions.
            let height = size.x / self.sprites.aspect(picture.sprite).unwrap_or(1.0);
            let center = center + Vec2::Y * (height - size.y) / 2.0;
            return self.frame.quads.push(Quad {
                center: center.into(),
                half_size: [size.x / 2.0, height / 2.0],
                ..picture
            });
        }
        let accent = look.paddle_color.map_or(self.accent, paint);
        let body = Quad::new(center, size, accent.lit(0.5 + flash)).shaded(accent.lit(0.1));
        let core = Vec2::new((size.x - 2.0 * size.y).max(size.x / 3.0), size.y * 0.2);
        self.frame.quads.extend([
            body.pill().rimmed(1.6, accent.mix(Rgba::WHITE, 0.15).lit(1.7 + flash)),
            Quad::new(center, core, accent.mix(Rgba::WHITE, 0.6).lit(1.5 + flash)).pill(),
        ]);
    }
}
