//! How the walls, the paddle, capsules and balls look.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::art::Subject;
use super::crowd::is_crowded;
use super::motion::Motion;
use super::{Canvas, paint};
use crate::render::{Quad, Rgba};
use crate::script::{Game, PowerUpDef};
use crate::sim::{Ball, Paddle, TICK_SECONDS, angle_of};

const WALL: f32 = 3.0;

/// Each power-up that is active, once, oldest first.
fn active(game: &Game) -> Vec<&PowerUpDef> {
    let mut seen = std::collections::HashSet::new();
    let distinct = game.world.effects.iter().filter(|effect| seen.insert(&effect.powerup));
    distinct.filter_map(|effect| game.rules.powerup(&effect.powerup)).collect()
}

impl Canvas<'_> {
    pub(super) fn walls(&mut self) {
        let (field, color) = (self.game.world.field(), self.accent.lit(0.75));
        let closed = self.game.stats().has_floor();
        let across = |y: f32| {
            Quad::new(Vec2::new(field.x / 2.0, y), Vec2::new(field.x + 2.0 * WALL, WALL), color).pill()
        };
        // Where the bottom is open, the sides fade out towards it.
        let side = |x: f32| {
            Quad::new(Vec2::new(x, field.y / 2.0), Vec2::new(WALL, field.y), color)
                .shaded(color * if closed { 1.0 } else { 0.03 })
        };
        self.frame.quads.extend([across(-WALL / 2.0), side(-WALL / 2.0), side(field.x + WALL / 2.0)]);
        self.frame.quads.extend(closed.then(|| across(field.y + WALL / 2.0)));
    }

    pub(super) fn paddle(&mut self, paddle: Option<Paddle>, since_hit: Option<f32>) {
        let Paddle { center, size } = paddle.unwrap_or(self.game.world.paddle);
        // It gives under the ball and springs back.
        let (give, flash) = since_hit
            .map_or((0.0, 0.0), |age| ((-14.0 * age).exp() * (26.0 * age).sin(), (-12.0 * age).exp()));
        let (center, size) = (center + Vec2::Y * 7.0 * give, size + Vec2::new(10.0, -3.0) * give);
        self.clearing(center, size, 1.0);
        self.bare_paddle(center, size, self.flash(flash));
        for powerup in active(self.game) {
            self.art(&powerup.paddle_art, &Subject::plain(center, size, paint(powerup.color)));
        }
    }

    fn bare_paddle(&mut self, center: Vec2, size: Vec2, flash: f32) {
        let look = &self.game.world.look;
        if let Some(picture) =
            self.sprite(look.paddle_sprite.as_ref(), center, size, look.paddle_color, flash / 2.0)
        {
            // Its top is the paddle's, and its height follows from its own proportions.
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

    pub(super) fn capsules(&mut self, between: f32, time: f64) {
        for capsule in &self.game.world.capsules {
            let Some(powerup) = self.game.rules.powerup(&capsule.powerup) else { continue };
            let at = capsule.position
                - Vec2::new(capsule.drift, capsule.fall_speed) * TICK_SECONDS * (1.0 - between);
            let fade = ((self.frame.stage.y + capsule.size.y / 2.0 - at.y) / capsule.size.y).clamp(0.0, 1.0);
            let pulse = self.flash((time * 6.0 + capsule.id as f64).sin() as f32);
            self.faded(fade, |canvas| canvas.capsule(powerup, at, pulse));
        }
    }

    /// `pulse` is from -1 to 1.
    pub(super) fn capsule(&mut self, powerup: &PowerUpDef, at: Vec2, pulse: f32) {
        let (color, size) = (paint(powerup.color), powerup.size());
        let rim = color.lit(1.7 + 0.35 * pulse);
        let body = Quad::new(at, size, color.lit(0.16)).shaded(color.lit(0.04)).rimmed(1.8, rim);
        if let Some(picture) = self.sprite(powerup.sprite.as_ref(), at, size, None, 0.0) {
            return self.frame.quads.push(picture);
        } else if let Some(fill) = powerup.fill {
            self.frame.quads.push(Quad::new(at, size, paint(fill)).rounded(2.0).rimmed(2.0, color.lit(1.3)));
        } else if powerup.bad {
            // Spikes at the ends, where a good one is round.
            let (side, reach) = (size.y * 0.66, Vec2::X * (size.x / 2.0 - 5.0));
            let spikes =
                [at - reach, at + reach].map(|at| Quad::new(at, Vec2::splat(side), rim).rotated(FRAC_PI_4));
            self.frame.quads.extend(spikes);
            self.frame.quads.push(Quad { half_size: [reach.x, size.y / 2.0], ..body });
        } else {
            self.frame.quads.push(body.pill());
        }
        self.write(&powerup.glyph, at, size.y * 0.7, size.x * 0.7, Rgba::WHITE);
    }

    pub(super) fn balls(&mut self, motion: &Motion, between: f32) {
        let powerups = active(self.game);
        let charmed = powerups.iter().rev().find_map(|powerup| powerup.ball_color);
        if is_crowded(&self.game.world) {
            return self.crowd(motion, between, charmed);
        }
        for (ball, at) in motion.places(&self.game.world, between) {
            let ball = Ball { color: ball.color.or(charmed), ..ball };
            let tint = ball.color.map_or(self.accent, paint);
            self.trail(&ball, at, tint, motion, between);
            let (size, turn) = (Vec2::splat(2.0 * ball.radius), angle_of(ball.direction).to_radians() as f32);
            for powerup in &powerups {
                self.art(
                    &powerup.ball_art,
                    &Subject { turn, ..Subject::plain(at, size, paint(powerup.color)) },
                );
            }
            if let Some(picture) =
                self.sprite(self.game.world.look.ball_sprite.as_ref(), at, size, ball.color, 0.3)
            {
                self.frame.quads.push(picture);
                continue;
            }
            // The rim stays near the display's range, which keeps the edge smooth.
            let core = tint.mix(Rgba::WHITE, if ball.color.is_some() { 0.12 } else { 0.3 });
            self.frame.quads.push(Quad::circle(at, ball.radius, core.lit(5.6)).rimmed(1.0, core.lit(1.2)));
        }
    }

    fn trail(&mut self, ball: &Ball, mut from: Vec2, tint: Rgba, motion: &Motion, between: f32) {
        let (light, mut head) = (tint.additive() * 1.1, 1.0);
        // A longer step than this was a script moving the ball, not flight.
        let longest = self.frame.stage.min_element() / 6.0;
        for (index, to) in motion.trail(ball.id).enumerate() {
            let tail = Motion::trail_strength(index as f32 + between);
            if from.distance(to) > longest || head <= 0.0 {
                break;
            }
            let segment = Quad::line(from, to, 1.7 * ball.radius * head, light * head * head)
                .shaded(light * tail * tail);
            self.frame.quads.push(Quad { taper: 1.0 - tail / head, ..segment });
            (from, head) = (to, tail);
        }
    }
}
