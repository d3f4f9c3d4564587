//! The broad phase: moves every ball straight ahead, and picks out the few that may have hit
//! something for the exact sweep.

use std::ops::Range;

use glam::Vec2;

use super::arena::{step_length, wanted_radius};
use super::sweep::Conditions;
use crate::sim::balls::BallChunk;
use crate::sim::geometry::{greater, lesser};
use crate::sim::occupancy::Blocks;
use crate::sim::{Arena, Ball};

/// Balls per batch: small enough that the scratch arrays stay in the first-level cache.
const BATCH: usize = 1024;
/// With no more balls than this, batches are not worth setting up.
const FEW: usize = 32;
/// This margin, in field units, covers the rounding of `f32` positions in the largest field.
const MARGIN: f32 = 0.01;
/// The bit in a mask which says that the ball must be swept whatever the grid holds.
const ALWAYS: u32 = 0x10;

/// How many balls the vector instructions move at once. It makes no difference to the game, and can be chosen so that
/// tests can show that.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lanes {
    /// Use the widest vectors that this processor has.
    #[default]
    Widest,
    /// Use the vectors that every processor of this architecture has.
    Baseline,
    One,
    /// Move one ball at a time, and always by the general sweep, which can round differently at a seam between bricks.
    NoShortCuts,
}

/// Moves the balls that may hit something.
pub(super) trait Sweeper {
    /// Moves a ball that has no values of its own. Returns false and does nothing if it needs [`Self::sweep`].
    fn sweep_single_box(&mut self, index: usize, ball: &mut Ball) -> bool;
    fn sweep(&mut self, index: usize, ball: &mut Ball);
}

/// Moves the balls that can hit nothing, and hands each of the others to `sweeper` at its starting place.
pub(super) fn advance(
    balls: &mut BallChunk,
    arena: &Arena,
    conditions: &Conditions,
    lanes: Lanes,
    sweeper: &mut impl Sweeper,
) {
    // With very few balls, or with none flying straight, setting up batches costs more than it saves.
    if balls.len() <= FEW || arena.stats.curves() || matches!(lanes, Lanes::One | Lanes::NoShortCuts) {
        for index in 0..balls.len() {
            let mut ball = balls.get(index);
            sweeper.sweep(index, &mut ball);
            balls.set(index, ball);
        }
        return;
    }
    let mut batch = Scratch {
        x: [0.0; BATCH],
        y: [0.0; BATCH],
        cells: [0; BATCH],
        masks: [0; BATCH],
        found: [0; BATCH],
        candidates: [0; BATCH / 64],
    };
    let mut candidates = [(0, 0, false); BATCH];
    for start in (0..balls.len()).step_by(BATCH) {
        let range = start..balls.len().min(start + BATCH);
        match lanes {
            Lanes::Widest => move_widest(&mut batch, balls, range, arena, conditions),
            _ => move_straight(&mut batch, balls, range, arena, conditions),
        }
        // The fields that the broad phase has not read are fetched for all candidates first, so that the cache misses overlap.
        let mut count = 0;
        for (word, mut bits) in batch.candidates.into_iter().enumerate() {
            while bits != 0 {
                let lane = 64 * word + bits.trailing_zeros() as usize;
                candidates[count] = (lane, balls.id[start + lane], balls.has_rare_fields[start + lane]);
                (count, bits) = (count + 1, bits & (bits - 1));
            }
        }
        for &(lane, id, has_rare_fields) in &candidates[..count] {
            let (index, position) = (start + lane, Vec2::new(batch.x[lane], batch.y[lane]));
            let (radius, speed, size) = (balls.radius[index], balls.speed[index], balls.size[index]);
            let mut ball = Ball {
                id,
                radius,
                speed,
                size,
                ..Ball::new(position, Vec2::new(balls.dx[index], balls.dy[index]))
            };
            if !has_rare_fields && sweeper.sweep_single_box(index, &mut ball) {
                (balls.x[index], balls.y[index]) = ball.position.into();
                (balls.dx[index], balls.dy[index]) = ball.direction.into();
            } else {
                let mut ball = Ball { position, ..balls.get(index) };
                sweeper.sweep(index, &mut ball);
                balls.set(index, ball);
            }
        }
    }
}

/// Working arrays for one batch of balls.
struct Scratch {
    /// Where each ball started.
    x: [f32; BATCH],
    y: [f32; BATCH],
    /// For each ball, the cell where its path starts. `masks` has which of the 2 × 2 cells from there both have bricks
    /// and are touched by the path.
    cells: [u32; BATCH],
    masks: [u8; BATCH],
    found: [u8; BATCH],
    /// A bit for each ball that may hit something.
    candidates: [u64; BATCH / 64],
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn move_widest(
    batch: &mut Scratch,
    balls: &mut BallChunk,
    range: Range<usize>,
    arena: &Arena,
    conditions: &Conditions,
) {
    move_straight(batch, balls, range, arena, conditions);
}

/// Moves a batch straight ahead and marks the candidates. It has no branches, so that the compiler turns it into
/// vector instructions. Each lane rounds alike at any width, so the processor makes no difference to the game.
#[inline(always)]
fn move_straight(
    batch: &mut Scratch,
    balls: &mut BallChunk,
    range: Range<usize>,
    arena: &Arena,
    conditions: &Conditions,
) {
    let (blocks, field, stats, count) = (arena.bricks.blocks(), arena.field(), *arena.stats, range.len());
    let [(paddle_min, paddle_max), (actors_min, actors_max), (clear_min, clear_max)] =
        [conditions.moving_areas[0], conditions.moving_areas[1], conditions.clear_area]
            .map(|rect| (rect.min.as_vec2(), rect.max.as_vec2()));

    let (x, y) = (&mut balls.x[range.clone()], &mut balls.y[range.clone()]);
    let (dx, dy) = (&balls.dx[range.clone()], &balls.dy[range.clone()]);
    let (speed, size) = (&balls.speed[range.clone()], &balls.size[range.clone()]);
    let (radius, needs_sweep) = (&balls.radius[range.clone()], &balls.needs_sweep[range]);
    let (old_x, old_y) = (&mut batch.x[..count], &mut batch.y[..count]);
    let (cells, masks) = (&mut batch.cells[..count], &mut batch.masks[..count]);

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

        let in_field =
            (left > clear_min.x) & (top > clear_min.y) & (right < clear_max.x) & (bottom < clear_max.y);
        let near = |min: Vec2, max: Vec2| (right > min.x) & (left < max.x) & (bottom > min.y) & (top < max.y);
        let by_mover = near(paddle_min, paddle_max) | near(actors_min, actors_max);
        let right_size = radius[i] == wanted_radius(stats.ball_radius, size[i], field);
        let simple = in_field & !by_mover & right_size & !needs_sweep[i] & ((wide | tall) < 2);

        cells[i] = if simple { row.wrapping_mul(blocks.columns).wrapping_add(column) } else { 0 };
        masks[i] = if simple { Blocks::mask(wide, tall) } else { ALWAYS } as u8;
    }
    for (found, &cell) in batch.found.iter_mut().zip(&*cells) {
        *found = blocks.bits[cell as usize];
    }
    batch.masks[count..].fill(0);
    let words = batch.found.as_chunks::<64>().0.iter().zip(batch.masks.as_chunks::<64>().0);
    for (bits, (found, masks)) in batch.candidates.iter_mut().zip(words) {
        let flags: [u8; 64] =
            std::array::from_fn(|lane| u8::from((found[lane] | ALWAYS as u8) & masks[lane] != 0));
        // The product gathers the lowest bit of each of eight bytes into its top byte.
        let packed = flags
            .as_chunks::<8>()
            .0
            .iter()
            .map(|&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56);
        *bits = packed.rev().fold(0, |bits, byte| bits << 8 | byte);
    }
}

/// Rounds a positive number down, except that a whole number may come out one less. Adding 2²³
/// leaves the integer in the mantissa, which vectorises where a saturating cast does not.
#[inline(always)]
fn floor(value: f32) -> u32 {
    (value - 0.5 + 8_388_608.0).to_bits() & 0x7f_ffff
}
