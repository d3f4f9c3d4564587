//! The logo: the game's name in bricks, with a ball that rebounds between it and a paddle. A standalone game's name
//! is in letters, on a row of bricks.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::render::{Quad, Rgba};
use crate::system::user::standalone::ENGINE_NAME;
use crate::ui::Area;
use crate::ui::layer_builder::LayerBuilder;

/// The colour of each row of bricks, from the top.
pub(super) const BRICK_COLORS: [[u8; 3]; 7] = [
    [255, 226, 96],
    [255, 176, 72],
    [255, 122, 84],
    [255, 92, 140],
    [206, 110, 255],
    [112, 144, 255],
    [72, 222, 228],
];

/// Each run of one letter is a brick. The gap in the middle is for the O, which is a ring.
const LETTERS: [&str; 7] = [
    "aaabbb..aaabbb.aaabbb............aabbbcc.aaabbb",
    "aa...bb.aa.....aa...bb.............aaa...aa....",
    "aa...bb.aa.....aa...bb.............bbb...aa....",
    "aabbbb..aabbb..aabbbb..............aaa...aabbb.",
    "aa.bb...aa.....aa...bb.............bbb...aa....",
    "aa..bb..aa.....aa...bb.............aaa...aa....",
    "aa...bb.aaabbb.aaabbb..............bbb...aaabbb",
];
/// Lengths here are in the width of one character of [`LETTERS`].
const ROW: f32 = 1.3;
const GAP: f32 = 0.16;
const SIZE: Vec2 = Vec2::new(47.0, 14.6);
const LETTERS_BOTTOM: f32 = 7.0 * ROW;
/// How many bricks are in the row under a standalone game's name.
const ROW_BRICKS: u8 = 14;
const RING_CENTER: Vec2 = Vec2::new(27.6, LETTERS_BOTTOM / 2.0);
const RING_RADIUS: f32 = 4.7;
const RING_THICKNESS: f32 = 2.0;
const RING_BRICKS: u32 = 14;
const RING_TURN_SECONDS: f32 = 40.0;
const BALL_RADIUS: f32 = 0.55;
const PADDLE: Vec2 = Vec2::new(6.0, 0.8);
/// Where the ball strikes the letters, in turn. Between each and the next it meets the paddle.
const STRIKES: [f32; 10] = [1.0, 12.5, 19.5, 27.6, 36.5, 45.5, 36.5, 27.6, 16.5, 9.5];
const STRIKE_SECONDS: f32 = 1.1;
/// The moment that a new title starts at, in strikes, which shows a whole rebound.
const FIRST_MOMENT: f32 = 2.86;
/// The length of the trail, in strikes, and how many pieces it has.
const TRAIL: (f32, u32) = (1.1, 44);

/// A glossy brick, in pixels.
pub(super) fn brick(at: Vec2, size: Vec2, color: Rgba) -> [Quad; 2] {
    let body = Quad::new(at, size, color).shaded(color.lit(0.42)).rounded(0.2 * size.y);
    let sheen = Quad::new(
        at - Vec2::Y * 0.24 * size.y,
        Vec2::new(size.x - 0.4 * size.y, 0.16 * size.y),
        Rgba::WHITE * 0.4,
    );
    [body.rimmed(0.07 * size.y, color.mix(Rgba::WHITE, 0.3)), sheen.pill()]
}

fn strike(number: f32) -> f32 {
    STRIKES[number.floor().rem_euclid(STRIKES.len() as f32) as usize % STRIKES.len()]
}

/// Where the ball is at a moment, in strikes.
fn ball_at(moment: f32) -> Vec2 {
    let share = moment.rem_euclid(1.0);
    let (top, bottom) = (LETTERS_BOTTOM + BALL_RADIUS, SIZE.y - PADDLE.y - BALL_RADIUS);
    let x = strike(moment) + (strike(moment + 1.0) - strike(moment)) * share;
    Vec2::new(x, bottom + (top - bottom) * (2.0 * share - 1.0).abs())
}

/// The paddle glides from where it last met the ball to where it will next.
fn paddle_at(moment: f32) -> Vec2 {
    let (last, share) = ((moment - 0.5).floor() + 0.5, (moment - 0.5).rem_euclid(1.0));
    let eased = share.powi(3) * (4.0 - 3.0 * share);
    Vec2::new(ball_at(last).x + (ball_at(last + 1.0).x - ball_at(last).x) * eased, SIZE.y - PADDLE.y / 2.0)
}

/// One of [`BRICK_COLORS`] or a blend of two, from the first at 0 to the last at 1.
pub(super) fn rainbow(share: f32) -> Rgba {
    let row = (6.0 * share).clamp(0.0, 5.999);
    let [above, below] = [row as usize, row as usize + 1].map(|row| Rgba::srgb(BRICK_COLORS[row]));
    above.mix(below, row.fract())
}

/// The centre and the size of each brick of the row under a standalone game's name.
fn row_bricks() -> impl Iterator<Item = (Vec2, Vec2)> {
    let size = Vec2::new(SIZE.x / f32::from(ROW_BRICKS), ROW);
    let center = move |number| Vec2::new((f32::from(number) + 0.5) * size.x, LETTERS_BOTTOM - ROW / 2.0);
    (0..ROW_BRICKS).map(move |number| (center(number), size - GAP))
}

/// The centre and the size of each brick of the letters.
fn letter_bricks() -> impl Iterator<Item = (Vec2, Vec2)> {
    (0u8..).zip(LETTERS).flat_map(|(row, text)| {
        let mut end = 0.0;
        text.as_bytes().chunk_by(u8::eq).filter_map(move |run| {
            let size = Vec2::new(run.len() as f32, ROW);
            end += size.x;
            (run[0] != b'.')
                .then(|| (Vec2::new(end - size.x / 2.0, (f32::from(row) + 0.5) * ROW), size - GAP))
        })
    })
}

impl LayerBuilder<'_> {
    pub(super) fn logo(&mut self, name: &str, area: &Area) {
        let is_rebote = name == ENGINE_NAME;
        let color_at = |at: Vec2| rainbow(if is_rebote { (at.y / ROW - 0.5) / 6.0 } else { at.x / SIZE.x });
        let time = (self.scene.time % 4_400.0) as f32;
        let moment = FIRST_MOMENT + time / STRIKE_SECONDS;
        // A wave spreads through the bricks from the last strike.
        let (struck, age) = (Vec2::new(strike(moment), LETTERS_BOTTOM), moment.fract());
        let wave =
            |at: Vec2| (1.0 - (at.distance(struck) - 14.0 * age).abs() / 3.0).max(0.0) * (1.0 - age).powi(2);
        let (lift, flash) = (0.35 * self.display.shake, if self.display.flashes { 0.6 } else { 0.0 });
        let stirred =
            |at: Vec2| (at - Vec2::Y * lift * wave(at), color_at(at).mix(Rgba::WHITE, flash * wave(at)));

        let (mut glow, mut bricks) = (Vec::new(), Vec::new());
        let plain_bricks: Vec<_> = if is_rebote { letter_bricks().collect() } else { row_bricks().collect() };
        for (at, size) in plain_bricks {
            let (at, color) = stirred(at);
            glow.push(Quad::new(at, size + 1.2, color.additive() * 0.13).pill().blurred(3.6));
            bricks.extend(brick(at, size, color));
        }
        for number in (0..RING_BRICKS).filter(|_| is_rebote) {
            let angle = TAU * (number as f32 / RING_BRICKS as f32 + time / RING_TURN_SECONDS);
            let radius = RING_RADIUS - RING_THICKNESS / 2.0;
            let (at, color) = stirred(RING_CENTER - Vec2::from_angle(angle).perp() * radius);
            let span = TAU / RING_BRICKS as f32 - GAP / radius;
            let band = Quad::arc(radius, RING_THICKNESS, span, color).square_ended().shaded(color.lit(0.42));
            glow.push(Quad::circle(at, 1.6, color.additive() * 0.13).blurred(3.6));
            bricks.push(band.rimmed(0.08, color.mix(Rgba::WHITE, 0.3)).placed(at, angle));
        }

        let area = area.inset(Vec2::splat(0.04 * area.size.y)).fitted(SIZE.x / SIZE.y);
        let quads = glow.into_iter().chain(bricks).chain(self.rally(moment));
        let placed: Vec<_> =
            quads.map(|quad| quad.magnified(area.size.x / SIZE.x).placed(area.corner, 0.0)).collect();
        self.layer.quads.extend(placed);
        if !is_rebote {
            let (above_bricks, _) = area.cut_top((LETTERS_BOTTOM - ROW - 2.0 * GAP) / SIZE.y * area.size.y);
            self.game_name(name, &above_bricks);
        }
    }

    /// The paddle, the ball and its trail.
    fn rally(&self, moment: f32) -> Vec<Quad> {
        let (length, pieces) = TRAIL;
        let light = self.accent.mix(Rgba::WHITE, 0.35);
        let trail = (0..pieces).rev().map(|piece| {
            let [near, far] =
                [piece, piece + 1].map(|end| ball_at(moment - length * end as f32 / pieces as f32));
            let strength = 1.0 - piece as f32 / pieces as f32;
            Quad::line(
                near,
                far,
                1.7 * BALL_RADIUS * strength,
                light.additive() * (0.7 * strength * strength),
            )
        });
        let (paddle, ball) = (paddle_at(moment), ball_at(moment));
        let body = Quad::new(paddle, PADDLE, light).shaded(self.accent.lit(0.4)).pill();
        let bodies = [
            Quad::new(paddle, PADDLE + 0.8, self.accent.additive() * 0.35).pill().blurred(2.2),
            body.rimmed(0.08, light.mix(Rgba::WHITE, 0.5)),
            Quad::circle(ball, 2.0 * BALL_RADIUS, light.additive() * 0.7).blurred(2.0),
            Quad::circle(ball, BALL_RADIUS, Rgba::WHITE.lit(2.0)),
        ];
        trail.chain(bodies).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ball_strikes_a_brick_or_the_ring_and_then_the_paddle() {
        for moment in (0..STRIKES.len()).map(|number| number as f32) {
            let ball = ball_at(moment);
            let touches =
                |(at, size): (Vec2, Vec2)| ((ball - at).abs() - size / 2.0).max_element() < BALL_RADIUS + GAP;
            assert!(
                letter_bricks().any(touches) || ball.distance(RING_CENTER) < RING_RADIUS + BALL_RADIUS,
                "{moment}"
            );
            assert!((ball_at(moment + 0.5).x - paddle_at(moment + 0.5).x).abs() < 0.01);
        }
    }
}
