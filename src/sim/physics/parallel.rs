//! Moves all the balls, in chunks that threads can share. No ball affects another, and the chunks'
//! results are read in order, so the number of threads makes no difference to the game.

use std::sync::OnceLock;

use glam::Vec2;

use super::arena::wanted_radius;
use super::broad_phase;
use super::sweep::Conditions;
use crate::sim::balls::BallChunk;
use crate::sim::{Arena, Ball, Balls, Contact, Lanes, SeatSet};
use crate::system::background;

/// The number of balls in a chunk. Fewer are not worth waking a thread for.
const CHUNK: usize = 8192;
/// The bounces that all balls together can make in one tick. No game comes near it, but it bounds the
/// time and memory that a pack can make a tick take.
const MAX_BOUNCES: usize = 400_000;

/// How often each of so many balls can bounce in a tick. It also limits how far a squeezed one looks for room.
pub(in crate::sim) fn most_bounces(balls: usize) -> u32 {
    (MAX_BOUNCES / balls.max(1)).max(8) as u32
}

/// What happened to one chunk of balls in the last tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct ChunkResult {
    pub contacts: Vec<Contact>,
    pub launched: Vec<Ball>,
    /// The balls that have left the field, by their positions among all the balls.
    pub lost: Vec<usize>,
    /// Whether a ball that may have hit something has a damage of its own.
    pub own_damage: bool,
}

/// Moves the balls, and holds the results. It is kept from tick to tick, so that a tick allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct BallMover {
    all: Vec<ChunkResult>,
    used: usize,
    pub lanes: Lanes,
}

/// The inputs that all the chunks share.
struct Shared<'a> {
    arena: &'a Arena<'a>,
    conditions: Conditions,
    lanes: Lanes,
    /// The seats that launch their held balls.
    launch: SeatSet,
    /// How many contacts each chunk may report.
    most_contacts: usize,
    homing_targets: OnceLock<Vec<Vec2>>,
}

impl BallMover {
    pub fn reserve(&mut self, balls: usize) {
        while self.all.len() < balls.div_ceil(CHUNK) {
            let (contacts, launched, lost) =
                (Vec::with_capacity(CHUNK / 8), Vec::with_capacity(16), Vec::with_capacity(256));
            self.all.push(ChunkResult { contacts, launched, lost, own_damage: false });
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &ChunkResult> {
        self.all[..self.used].iter()
    }

    /// Moves every ball through one tick. `tick_seed` seeds the jitter of rebounds, and must differ from tick to tick.
    pub fn move_balls(&mut self, balls: &mut Balls, arena: &Arena, tick_seed: u64, launch: SeatSet) {
        self.reserve(balls.len());
        self.used = balls.len().div_ceil(CHUNK);
        let shared = Shared {
            arena,
            conditions: Conditions {
                tick_seed,
                most_bounces: most_bounces(balls.len()),
                moving_areas: arena.moving_areas(),
                clear_area: arena.clear_area(),
            },
            lanes: self.lanes,
            launch,
            most_contacts: MAX_BOUNCES / self.used.max(1),
            homing_targets: OnceLock::new(),
        };
        move_chunks(balls.all(), 0, &mut self.all[..self.used], &shared);
    }
}

fn move_chunks(mut balls: BallChunk, first: usize, results: &mut [ChunkResult], shared: &Shared) {
    match results {
        [] => {}
        [result] => result.move_chunk(&mut balls, first, shared),
        _ => {
            let (early, late) = results.split_at_mut(results.len() / 2);
            let (middle, (front, back)) = (first + early.len() * CHUNK, balls.split_at(early.len() * CHUNK));
            background::join(
                || move_chunks(front, first, early, shared),
                || move_chunks(back, middle, late, shared),
            );
        }
    }
}

impl ChunkResult {
    fn move_chunk(&mut self, balls: &mut BallChunk, first: usize, shared: &Shared) {
        self.contacts.clear();
        self.launched.clear();
        self.lost.clear();
        self.own_damage = false;
        broad_phase::advance(
            balls,
            shared.arena,
            &shared.conditions,
            shared.lanes,
            &mut ChunkSweeper { result: self, first, shared },
        );
    }
}

struct ChunkSweeper<'a> {
    result: &'a mut ChunkResult,
    /// The index of the chunk's first ball among all the balls.
    first: usize,
    shared: &'a Shared<'a>,
}

impl ChunkSweeper<'_> {
    #[inline(always)]
    fn report(&mut self, contact: Contact) {
        if self.result.contacts.len() < self.shared.most_contacts {
            self.result.contacts.push(contact);
        }
    }

    #[inline(always)]
    fn note_if_lost(&mut self, index: usize, ball: &Ball) {
        if self.shared.arena.is_lost(ball) {
            self.result.lost.push(self.first + index);
        }
    }
}

impl broad_phase::Sweeper for ChunkSweeper<'_> {
    #[inline(always)]
    fn sweep_single_box(&mut self, index: usize, ball: &mut Ball) -> bool {
        let Shared { arena, conditions, .. } = self.shared;
        let moved = ball.radius == wanted_radius(arena.stats.ball_radius, ball.size, arena.field())
            && arena.sweep_single_box(ball, conditions, &mut |contact| self.report(contact));
        if moved {
            self.note_if_lost(index, ball);
        }
        moved
    }

    #[inline(never)]
    fn sweep(&mut self, index: usize, ball: &mut Ball) {
        let shared @ Shared { arena, conditions, .. } = self.shared;
        let arena = &arena.for_ball(ball);
        let radius = wanted_radius(arena.stats.ball_radius, ball.size, arena.field());
        if let Some(offset) = ball.held {
            ball.radius = radius;
            arena.carry_on(ball, offset);
            if shared.launch.has(ball.seat.into()) {
                ball.held = None;
                self.result.launched.push(*ball);
            }
            return;
        }
        if radius < ball.radius || (radius > ball.radius && arena.has_room(ball.position, radius)) {
            ball.radius = radius;
        }
        arena.steer(ball, |from| {
            let targets = shared.homing_targets.get_or_init(|| homing_targets(arena)).iter().copied();
            targets.min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
        });
        self.result.own_damage |= ball.traits.damage.is_some();
        let mut report = |contact| self.report(contact);
        if shared.lanes == Lanes::NoShortCuts || !arena.sweep_single_box(ball, conditions, &mut report) {
            arena.sweep(ball, conditions, report);
        }
        self.note_if_lost(index, ball);
    }
}

/// The points that homing balls steer towards. With very many bricks they are an evenly spaced sample, which bounds
/// the work for each ball.
fn homing_targets(arena: &Arena) -> Vec<Vec2> {
    const SAMPLE: usize = 128;
    let bricks = arena.bricks;
    let required = bricks.all().iter().filter(|brick| bricks.kind_of(brick).required);
    let centers =
        required.step_by(bricks.required() / SAMPLE + 1).map(|brick| bricks.rect(brick).center().as_vec2());
    centers
        .chain(arena.actors.iter().filter(|actor| actor.kind.required).map(|actor| actor.position))
        .collect()
}
