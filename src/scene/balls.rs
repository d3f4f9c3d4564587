//! How balls look: glowing discs with trails, or plain dots when there are very many.

use std::collections::HashMap;

use glam::Vec2;

use super::art::Appearance;
use super::canvas::Canvas;
use super::colors::{distinct_seat_color, paint};
use super::level_of_detail::has_many_balls;
use super::motion::Motion;
use crate::render::{Dot, Quad, Rgba};
use crate::sim::{Ball, Color, LookPart, Target, angle_of};

/// With this many balls to a square field unit, or more, dots are at their dimmest.
const FULL_DENSITY: f32 = 0.03;
/// The brightness of each of eight dots at that density. A few stay bright, which gives a sense of depth.
const DOT_BRIGHTNESS: [f32; 8] = [1.0, 0.06, 0.2, 0.04, 0.45, 0.05, 0.12, 0.08];

impl Canvas<'_> {
    pub(super) fn balls(&mut self, motion: &Motion, between: f32) {
        let look = self.look.clone();
        let style = look.part(LookPart::Ball);
        let seats = 0..self.game.world.seat_count();
        let powerups: Vec<_> = seats.map(|seat| self.active_powerups(seat)).collect();
        let powerup_colors: Vec<_> = powerups
            .iter()
            .map(|active| active.iter().rev().find_map(|powerup| powerup.ball_color).or(style.color))
            .collect();
        if has_many_balls(&self.game.world) {
            if style.is_shown() {
                self.balls_as_dots(motion, between, &powerup_colors);
            }
            return;
        }
        for (ball, at) in motion.ball_positions(&self.game.world, between) {
            let seat = usize::from(ball.seat);
            let ball = Ball {
                color: ball.color.or(powerup_colors[seat]),
                radius: ball.radius * style.scale(),
                ..ball
            };
            let seat_color = distinct_seat_color(self.game, Some(seat));
            let tint = ball.color.map_or(seat_color.unwrap_or(self.accent), paint);
            self.trail(&ball, at, seat_color.unwrap_or(tint), motion, between);
            if !style.is_shown() {
                continue;
            }
            // The ball itself is nearly white, so a ring round it shows whose it is.
            if let Some(color) = seat_color {
                self.frame
                    .quads
                    .push(Quad::circle(at, ball.radius + 3.5, Rgba::BLACK * 0.6).rimmed(1.6, color.lit(1.3)));
            }
            let size = Vec2::splat(2.0 * ball.radius);
            let rotation = angle_of(ball.direction).to_radians() as f32;
            for powerup in &powerups[seat] {
                self.art(
                    &powerup.ball_art,
                    &Appearance { rotation, ..Appearance::plain(at, size, paint(powerup.color)) },
                );
            }
            let picture =
                self.sprite(Some(Target::Thing(ball.id)), look.ball_sprite(), at, size, ball.color, 0.3);
            self.frame.quads.extend(picture);
            if let Some(art) = &style.art {
                self.art(art, &Appearance::plain(at, size, tint));
            }
            if picture.is_some() || style.art.is_some() {
                continue;
            }
            // The rim stays near the display's range, which keeps the edge smooth.
            let core = tint.mix(Rgba::WHITE, if ball.color.is_some() { 0.12 } else { 0.3 });
            self.frame.quads.push(Quad::circle(at, ball.radius, core.lit(5.6)).rimmed(1.0, core.lit(1.2)));
        }
    }

    fn trail(&mut self, ball: &Ball, mut from: Vec2, tint: Rgba, motion: &Motion, between: f32) {
        let style = self.look.part(LookPart::Trail);
        let (width, length) = (1.7 * ball.radius * style.scale(), style.length());
        if !style.is_shown() || length == 0.0 {
            return;
        }
        let light = self.color_of(LookPart::Trail, tint).additive() * 1.1;
        let mut head = 1.0;
        // A longer step than this means that a script moved the ball, so the trail ends there.
        let longest_step = self.frame.stage.min_element() / 6.0;
        for (index, to) in motion.trail(ball.id, length).enumerate() {
            let tail = Motion::trail_strength((index as f32 + between) / length);
            if from.distance(to) > longest_step || head <= 0.0 {
                break;
            }
            let segment = Quad::line(from, to, width * head, light * head * head).shaded(light * tail * tail);
            self.frame.quads.push(Quad { taper: 1.0 - tail / head, ..segment });
            (from, head) = (to, tail);
        }
    }

    /// Draws the balls as dots. Each seat's entry in `powerup_colors` is for its balls that have no colour.
    fn balls_as_dots(&mut self, motion: &Motion, between: f32, powerup_colors: &[Option<Color>]) {
        let (world, palette, accent) = (&self.game.world, self.palette, self.accent);
        let density = (world.balls.len() as f32 / self.frame.stage.element_product() / FULL_DENSITY).min(1.0);
        let shades = |tint: Rgba| {
            DOT_BRIGHTNESS.map(|brightness| brightness.powf(density)).map(|strength| {
                let light = tint.mix(Rgba::WHITE, 0.22 * strength.powi(3)).lit(0.6 + 1.8 * strength);
                Dot::of(palette.shifted(light), strength.powf(0.75))
            })
        };
        // Falling balls take a second hue, which shows how the mass of them flows.
        let Rgba([r, g, b, alpha]) = accent;
        let hues_of = |(seat, powerup_color): (usize, &Option<Color>)| {
            let color = distinct_seat_color(self.game, Some(seat)).or(powerup_color.map(paint));
            color.map_or([accent, Rgba([g, r, b, alpha])], |color| [color; 2])
        };
        let hues: Vec<_> = powerup_colors.iter().enumerate().map(hues_of).collect();
        let usual: Vec<_> = hues.iter().map(|hues| hues.map(shades)).collect();
        let mut colored = HashMap::new();
        let largest = Dot::LARGEST / self.frame.scale;
        let scale = self.look.part(LookPart::Ball).scale();
        self.frame.dots.reserve(world.balls.len());
        for (ball, at) in motion.ball_positions(world, between) {
            let radius = ball.radius * scale;
            if radius > largest {
                let tint = ball.color.map_or(hues[usize::from(ball.seat)][0], paint);
                self.frame.quads.push(Quad::circle(at, radius, tint.mix(Rgba::WHITE, 0.3).lit(1.3)));
                continue;
            }
            let dots = match ball.color {
                Some(color) => colored.entry(color.0).or_insert_with(|| shades(paint(color))),
                None => &usual[usize::from(ball.seat)][usize::from(ball.direction.y > 0.0)],
            };
            self.frame.dots.push(dots[ball.id as usize % DOT_BRIGHTNESS.len()].at(at, radius));
        }
    }
}
