//! The broad phase: moves every ball straight ahead, and picks out the few that may have hit
//! something for the exact sweep.

use std::ops::Range;

use glam::Vec2;

use super::arena::{step_length, wanted_radius};
use super::balls::Span;
use super::geometry::{greater, lesser};
use super::occupancy::Blocks;
use super::{Arena, Ball, Rect};

/// Balls per batch: small enough that the scratch arrays stay in the first-level cache.
const BATCH: usize = 1024;
/// Suspects are fetched this many at a time, so that their cache misses overlap.
const FETCH: usize = 32;
/// Covers the rounding of `f32` positions in the largest field.
const MARGIN: f32 = 0.01;
/// In a probe's mask: sweep this ball whatever the grid holds.
const ALWAYS: u32 = 0x10;

/// How many balls are moved at once. It makes no difference to the game, and is chosen only to show that.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lanes {
    /// As many as this processor can take.
    #[default]
    Widest,
    /// As many as every processor of its kind can.
    Baseline,
    One,
    /// One, and always by the general sweep, which can round otherwise at a seam.
    NoShortCuts,
}

/// Calls `sweep` for each ball that needs it, with the ball as it was, and moves the others.
pub(super) fn advance(
    balls: &mut Span,
    arena: &Arena,
    movers: [Rect; 2],
    lanes: Lanes,
    mut sweep: impl FnMut(usize, &mut Ball),
) {
    // With so few, or with none flying straight, setting up batches costs more than it saves.
    if balls.len() <= FETCH || arena.stats.curves() || matches!(lanes, Lanes::One | Lanes::NoShortCuts) {
        for index in 0..balls.len() {
            let mut ball = balls.get(index);
            sweep(index, &mut ball);
            balls.set(index, ball);
        }
        return;
    }
    let mut batch = Batch { x: [0.0; BATCH], y: [0.0; BATCH], probes: [0; BATCH] };
    let (mut suspects, mut fetched) = ([0; BATCH], [balls.get(0); FETCH]);
    for start in (0..balls.len()).step_by(BATCH) {
        let count = BATCH.min(balls.len() - start);
        match lanes {
            Lanes::Widest => fly_widest(&mut batch, balls, start..start + count, arena, movers),
            _ => fly_straight(&mut batch, balls, start..start + count, arena, movers),
        }
        let found = list_suspects(&batch.probes[..count], arena.bricks.blocks().bits, &mut suspects);
        for lanes in suspects[..found].chunks(FETCH) {
            let lanes = lanes.iter().map(|&lane| usize::from(lane));
            for (lane, ball) in lanes.clone().zip(&mut fetched) {
                *ball = Ball { position: Vec2::new(batch.x[lane], batch.y[lane]), ..balls.get(start + lane) };
            }
            for (lane, ball) in lanes.zip(&mut fetched) {
                sweep(start + lane, ball);
                balls.set(start + lane, *ball);
            }
        }
    }
}

/// Writes down the lanes whose probe finds a brick, without a branch to mispredict for each.
#[inline(never)]
fn list_suspects(probes: &[u32], blocks: &[u8], suspects: &mut [u16; BATCH]) -> usize {
    let mut found = 0;
    for (lane, &probe) in probes.iter().enumerate() {
        suspects[found % BATCH] = lane as u16;
        found += usize::from((blocks[probe as usize >> 8] | ALWAYS as u8) & probe as u8 != 0);
    }
    found
}

struct Batch {
    /// Where each ball started.
    x: [f32; BATCH],
    y: [f32; BATCH],
    /// A cell's index × 256, plus a mask of the 2 × 2 cells from there that the path touches.
    probes: [u32; BATCH],
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn fly_widest(batch: &mut Batch, balls: &mut Span, range: Range<usize>, arena: &Arena, movers: [Rect; 2]) {
    fly_straight(batch, balls, range, arena, movers);
}

/// Free of branches, so that the compiler turns it into vector instructions. Each lane
/// rounds alike at any width, so the processor that runs it makes no difference to the game.
#[inline(always)]
fn fly_straight(batch: &mut Batch, balls: &mut Span, range: Range<usize>, arena: &Arena, movers: [Rect; 2]) {
    let (blocks, field, stats, count) = (arena.bricks.blocks(), arena.field(), *arena.stats, range.len());
    let [(paddle_min, paddle_max), (actors_min, actors_max)] =
        movers.map(|rect| (rect.min.as_vec2(), rect.max.as_vec2()));

    let (x, y) = (&mut balls.x[range.clone()], &mut balls.y[range.clone()]);
    let (dx, dy) = (&balls.dx[range.clone()], &balls.dy[range.clone()]);
    let (speed, size) = (&balls.speed[range.clone()], &balls.size[range.clone()]);
    let (radius, special) = (&balls.radius[range.clone()], &balls.special[range]);
    let (old_x, old_y, probes) = (&mut batch.x[..count], &mut batch.y[..count], &mut batch.probes[..count]);

    for i in 0..count {
        let step = step_length(stats.ball_speed, speed[i]);
        let (from_x, from_y) = (x[i], y[i]);
        let (to_x, to_y) = (from_x + dx[i] * step, from_y + dy[i] * step);
        (old_x[i], old_y[i], x[i], y[i]) = (from_x, from_y, to_x, to_y);

        let reach = radius[i] + MARGIN;
        let (left, right) = (lesser(from_x, to_x) - reach, greater(from_x, to_x) + reach);
        let (top, bottom) = (lesser(from_y, to_y) - reach, greater(from_y, to_y) + reach);
        let column = floor((left - blocks.origin.x) * blocks.per_unit.x);
        let row = floor((top - blocks.origin.y) * blocks.per_unit.y);
        let wide = floor((right - blocks.origin.x) * blocks.per_unit.x).wrapping_sub(column);
        let tall = floor((bottom - blocks.origin.y) * blocks.per_unit.y).wrapping_sub(row);

        let in_field = (left > 0.0) & (top > 0.0) & (right < field.x) & (bottom < field.y);
        let near = |min: Vec2, max: Vec2| (right > min.x) & (left < max.x) & (bottom > min.y) & (top < max.y);
        let by_mover = near(paddle_min, paddle_max) | near(actors_min, actors_max);
        let right_size = radius[i] == wanted_radius(stats.ball_radius, size[i], field);
        let simple = in_field & !by_mover & right_size & !special[i] & ((wide | tall) < 2);

        let cell = row.wrapping_mul(blocks.columns).wrapping_add(column);
        let mask = Blocks::mask(wide, tall);
        probes[i] = if simple { cell << 8 | mask } else { ALWAYS };
    }
}

/// Rounds a positive number down, except that a whole number may come out one less. Adding 2²³
/// leaves the integer in the mantissa, which vectorises where a saturating cast does not.
#[inline(always)]
fn floor(value: f32) -> u32 {
    (value - 0.5 + 8_388_608.0).to_bits() & 0x7f_ffff
}
