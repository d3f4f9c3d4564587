//! Moves all the balls, in runs that threads can share. No ball affects another, and the runs'
//! results are read in order, so the number of threads makes no difference to the game.

use std::sync::OnceLock;

use glam::Vec2;

use super::arena::wanted_radius;
use super::balls::Span;
use super::trajectory::Conditions;
use super::{Arena, Ball, Balls, Contact, Id, Lanes, flight};

/// Balls in a run. Fewer are not worth waking a thread for.
const RUN: usize = 8192;
/// The bounces that all balls together can make in one tick. No game comes near it, but it bounds the
/// time and memory that a pack can make a tick take.
const MAX_BOUNCES: usize = 400_000;

/// What happened to one run of balls in the last tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Outing {
    pub contacts: Vec<Contact>,
    pub launched: Vec<(Id, Vec2)>,
    /// By their places among all the balls.
    pub lost: Vec<usize>,
    /// Whether a ball that may have hit something has a damage of its own.
    pub own_damage: bool,
}

/// Kept from tick to tick, so that a tick allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Outings {
    all: Vec<Outing>,
    used: usize,
    pub lanes: Lanes,
}

/// What is the same for every run.
struct Shared<'a> {
    arena: &'a Arena<'a>,
    conditions: Conditions,
    lanes: Lanes,
    launch: bool,
    /// How many contacts each run may report.
    most_contacts: usize,
    homing_targets: OnceLock<Vec<Vec2>>,
}

impl Outings {
    pub fn reserve(&mut self, balls: usize) {
        while self.all.len() < balls.div_ceil(RUN) {
            let (contacts, launched, lost) =
                (Vec::with_capacity(RUN / 8), Vec::with_capacity(16), Vec::with_capacity(256));
            self.all.push(Outing { contacts, launched, lost, own_damage: false });
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Outing> {
        self.all[..self.used].iter()
    }

    /// `noise` differs from tick to tick.
    pub fn fly(&mut self, balls: &mut Balls, arena: &Arena, noise: u64, launch: bool) {
        self.reserve(balls.len());
        self.used = balls.len().div_ceil(RUN);
        let shared = Shared {
            arena,
            conditions: Conditions {
                noise,
                most_bounces: (MAX_BOUNCES / balls.len().max(1)).max(8) as u32,
                movers: arena.movers(),
            },
            lanes: self.lanes,
            launch,
            most_contacts: MAX_BOUNCES / self.used.max(1),
            homing_targets: OnceLock::new(),
        };
        share_out(balls.all(), 0, &mut self.all[..self.used], &shared);
    }
}

fn share_out(mut balls: Span, first: usize, outings: &mut [Outing], shared: &Shared) {
    match outings {
        [] => {}
        [outing] => outing.fly(&mut balls, first, shared),
        _ => {
            let (early, late) = outings.split_at_mut(outings.len() / 2);
            let (middle, (front, back)) = (first + early.len() * RUN, balls.split_at(early.len() * RUN));
            rayon::join(|| share_out(front, first, early, shared), || share_out(back, middle, late, shared));
        }
    }
}

impl Outing {
    fn fly(&mut self, balls: &mut Span, first: usize, shared: &Shared) {
        self.contacts.clear();
        self.launched.clear();
        self.lost.clear();
        self.own_damage = false;
        flight::advance(
            balls,
            shared.arena,
            shared.conditions.movers,
            shared.lanes,
            &mut Run { outing: self, first, shared },
        );
    }
}

struct Run<'a> {
    outing: &'a mut Outing,
    /// The place of its first ball among all of them.
    first: usize,
    shared: &'a Shared<'a>,
}

impl Run<'_> {
    #[inline(always)]
    fn report(&mut self, contact: Contact) {
        if self.outing.contacts.len() < self.shared.most_contacts {
            self.outing.contacts.push(contact);
        }
    }

    #[inline(always)]
    fn note_if_lost(&mut self, index: usize, ball: &Ball) {
        if ball.position.y - ball.radius > self.shared.arena.field().y {
            self.outing.lost.push(self.first + index);
        }
    }
}

impl flight::Sweeper for Run<'_> {
    #[inline(always)]
    fn glance(&mut self, index: usize, ball: &mut Ball) -> bool {
        let Shared { arena, conditions, .. } = self.shared;
        let moved = ball.radius == wanted_radius(arena.stats.ball_radius, ball.size, arena.field())
            && arena.glance(ball, conditions, &mut |contact| self.report(contact));
        if moved {
            self.note_if_lost(index, ball);
        }
        moved
    }

    #[inline(never)]
    fn sweep(&mut self, index: usize, ball: &mut Ball) {
        let shared @ Shared { arena, conditions, .. } = self.shared;
        let radius = wanted_radius(arena.stats.ball_radius, ball.size, arena.field());
        if let Some(offset) = ball.held {
            ball.radius = radius;
            arena.carry(ball, offset);
            if shared.launch {
                ball.held = None;
                self.outing.launched.push((ball.id, ball.position));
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
        self.outing.own_damage |= ball.traits.damage.is_some();
        let mut report = |contact| self.report(contact);
        if shared.lanes == Lanes::NoShortCuts || !arena.glance(ball, conditions, &mut report) {
            arena.fly(ball, conditions, report);
        }
        self.note_if_lost(index, ball);
    }
}

/// Where homing balls steer to. Of very many bricks it is an even sample, so that each ball has only
/// so many to compare.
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
