//! How paddles and their tracks look.

use glam::Vec2;

use super::art::Appearance;
use super::canvas::Canvas;
use super::colors::paint;
use super::course::Course;
use super::motion::Motion;
use crate::render::{Quad, Rgba};
use crate::sim::{LookPart, Paddle, Target, Track};

const TRACK_WIDTH: f32 = 1.5;

impl Canvas<'_> {
    /// Draws a faint line where each paddle can go. A lone paddle along the bottom needs none.
    pub(super) fn tracks(&mut self) {
        let world = &self.game.world;
        let is_usual = world.paddles().nth(1).is_none() && world.paddle.track == Track::default();
        if is_usual || !self.shows(LookPart::Tracks) {
            return;
        }
        let width = TRACK_WIDTH * self.look.part(LookPart::Tracks).scale();
        for (seat, paddle) in world.paddles().filter(|&(seat, _)| !world.is_out(seat)) {
            let light = self.color_of(LookPart::Tracks, paint(self.game.seat_color(seat))).additive();
            let course = course_of(paddle, world.field());
            let ends = [-0.5, 0.5].into_iter().filter(|_| !paddle.track.is_loop()).map(|side| {
                let end = course.part(side * course.length, 0.0);
                Quad::new(end.middle, Vec2::new(width, 7.0), light * 0.12).rotated(end.rotation)
            });
            self.add_inside(course.band(width, light * 0.045, false).chain(ends));
        }
    }

    pub(super) fn paddles(&mut self, motion: &Motion, between: f32) {
        if !self.shows(LookPart::Paddle) {
            return;
        }
        let game = self.game;
        for (seat, paddle) in game.world.paddles().filter(|&(seat, _)| !game.world.is_out(seat)) {
            let (paddle, since_hit) = motion.paddle(paddle, between);
            self.faded(0.2 + 0.8 * game.stats_of(seat).paddle_solid.round(), |canvas| {
                canvas.on_track(&paddle, |canvas| canvas.paddle(&paddle, since_hit))
            });
        }
    }

    /// Fits what `draw` adds, which is straight and faces up, to a paddle's place on its track.
    pub(super) fn on_track(&mut self, paddle: &Paddle, draw: impl FnOnce(&mut Self)) {
        let first = self.frame.quads.len();
        draw(self);
        let rotation = paddle.angle().to_radians() as f32;
        for quad in &mut self.frame.quads[first..] {
            if let Track::Arc { radius, outward, .. } = paddle.track {
                *quad = quad.bent(if outward { radius } else { -radius });
            }
            *quad = quad.placed(paddle.center, rotation);
        }
    }

    /// Draws a paddle in its own frame.
    fn paddle(&mut self, &Paddle { size, seat, number, .. }: &Paddle, since_hit: Option<f32>) {
        // The paddle dips under the ball and springs back.
        let (dip, flash) = since_hit
            .map_or((0.0, 0.0), |age| ((-14.0 * age).exp() * (26.0 * age).sin(), (-12.0 * age).exp()));
        let dip = dip * self.look.part(LookPart::Flashes).strength().min(1.0);
        let (center, size) = (Vec2::Y * 7.0 * dip, size + Vec2::new(10.0, -3.0) * dip);
        self.darken_behind(center, size, 1.0);
        let pips = self.paddle_body((seat, number), center, size, self.flash(flash));
        for powerup in self.active_powerups(seat) {
            self.art(&powerup.paddle_art, &Appearance::plain(center, size, paint(powerup.color)));
        }
        self.frame.quads.extend(pips);
    }

    /// Returns the pips that show its seat, which no power-up's art may cover.
    fn paddle_body(
        &mut self,
        (seat, number): (usize, usize),
        center: Vec2,
        size: Vec2,
        flash: f32,
    ) -> Vec<Quad> {
        let (look, own_color) = (self.look.clone(), self.game.seat_color(seat));
        let has_others = self.game.world.seat_count() > 1;
        let color = paint(own_color);
        let light = color.mix(Rgba::WHITE, 0.6).lit(1.5 + flash);
        // With several seats, a paddle shows its seat's number in pips, for players who cannot go by its colour.
        let pip_count = if has_others { seat + 1 } else { 0 };
        let pitch = (size.y * 0.62).min(size.x / (pip_count + 1) as f32);
        let pips = (0..pip_count).map(|pip| {
            let at = center + Vec2::X * pitch * (pip as f32 - (pip_count - 1) as f32 / 2.0);
            Quad::circle(at, pitch * 0.3, light)
        });
        let tint = if has_others { Some(own_color) } else { look.paddle_color() };
        let picture = self.sprite(
            Some(Target::Paddle { seat, number }),
            look.paddle_sprite(),
            center,
            size,
            tint,
            flash / 2.0,
        );
        if let Some(picture) = picture {
            // The sprite's top is at the paddle's top, and its height follows from its own proportions.
            let height = size.x / self.sprites.aspect(picture.sprite).unwrap_or(1.0);
            let center = center + Vec2::Y * (height - size.y) / 2.0;
            self.frame.quads.push(Quad {
                center: center.into(),
                half_size: [size.x / 2.0, height / 2.0],
                ..picture
            });
        }
        let art = look.paddle_art();
        if let Some(art) = art {
            self.art(art, &Appearance { flash: flash / 2.0, ..Appearance::plain(center, size, color) });
        }
        if picture.is_some() || art.is_some() {
            return pips.map(|pip| pip.scaled(1.4).rimmed(1.0, Rgba::BLACK)).collect();
        }
        let body = Quad::new(center, size, color.lit(0.5 + flash)).shaded(color.lit(0.1));
        self.frame.quads.push(body.pill().rimmed(1.6, color.mix(Rgba::WHITE, 0.15).lit(1.7 + flash)));
        let core = Vec2::new((size.x - 2.0 * size.y).max(size.x / 3.0), size.y * 0.2);
        if !has_others {
            self.frame.quads.push(Quad::new(center, core, light).pill());
            return Vec::new();
        }
        // The core line is parted to make room for the pips.
        let length = (core.x - pitch * (pip_count + 1) as f32) / 2.0;
        if length > pitch {
            let half = |side: f32| {
                let at = center + Vec2::X * side * (core.x - length) / 2.0;
                Quad::new(at, core.with_x(length), color.mix(Rgba::WHITE, 0.25).lit(1.1 + flash)).pill()
            };
            self.frame.quads.extend([-1.0, 1.0].map(half));
        }
        pips.collect()
    }
}

/// The line along which a paddle's middle runs, from where one tip stops to where the other does.
fn course_of(paddle: &Paddle, field: Vec2) -> Course {
    let (from, to) = paddle.track.ends(field);
    let mut middle = *paddle;
    middle.set_place(from.midpoint(to));
    let (radius, up) = match paddle.track {
        Track::Arc { center, radius, .. } => (Some(radius), middle.center - center),
        _ => (None, middle.facing()),
    };
    Course { middle: middle.center, rotation: up.perp().to_angle(), length: to - from, radius }
}
