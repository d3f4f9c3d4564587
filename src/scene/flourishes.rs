//! Short-lived decoration: shards, rings, beams, flashes and floating words.

use std::collections::{BTreeMap, VecDeque};
use std::f32::consts::TAU;

use glam::Vec2;

use super::Canvas;
use crate::render::{Quad, Rgba};
use crate::sim::Id;

/// Past these, the oldest go.
const MAX_MARKS: usize = 384;
const MAX_WORDS: usize = 40;
const SHARD_SECONDS: f32 = 0.85;
const SHARDS: u32 = 7;
const FLASH_SECONDS: f32 = 0.16;

pub(super) enum Mark {
    /// A shock wave of this final radius.
    Ring(f32),
    /// The light left where a brick of this size stood.
    Afterglow(Vec2),
    /// A glimmer of this size on a wall.
    Glint(Vec2),
    Words {
        text: String,
        size: f32,
    },
    /// Lights a brick or an actor up.
    Flash(Id),
    /// A brick or an actor swells into place.
    Arrival(Id),
    /// The pieces of something of this size.
    Shards(Vec2),
    Beam {
        to: Vec2,
        width: f32,
        seconds: f32,
        jagged: bool,
    },
}

/// The bricks and actors that have just been hit or added.
#[derive(Default)]
pub(super) struct Highlights {
    flashes: BTreeMap<Id, f32>,
    arrivals: BTreeMap<Id, f32>,
}

impl Highlights {
    /// From 1 just after a hit, down to 0.
    pub fn flash(&self, id: Id) -> f32 {
        self.flashes.get(&id).copied().unwrap_or(0.0)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.flashes.keys().chain(self.arrivals.keys()).copied()
    }

    pub fn has(&self, id: Id) -> bool {
        self.flashes.contains_key(&id) || self.arrivals.contains_key(&id)
    }

    /// From 0 when it is new to 1.
    pub fn arrived(&self, id: Id) -> f32 {
        self.arrivals.get(&id).copied().unwrap_or(1.0)
    }
}

struct Placed {
    mark: Mark,
    at: Vec2,
    color: Rgba,
    age: f32,
    seed: u32,
}

impl Placed {
    /// From 0 when it is new to 1 when it is gone.
    fn progress(&self) -> f32 {
        self.age
            / match self.mark {
                Mark::Ring(radius) => 0.3 + radius / 700.0,
                Mark::Afterglow(_) => 0.22,
                Mark::Glint(_) => 0.3,
                Mark::Words { size, .. } => size * 0.06,
                Mark::Flash(_) => FLASH_SECONDS,
                Mark::Arrival(_) => 0.3,
                Mark::Shards(_) => SHARD_SECONDS,
                Mark::Beam { seconds, .. } => seconds,
            }
    }

    /// From -1 to 1, and always the same for this mark and `key`.
    fn dice(&self, key: u32) -> f32 {
        let bits = xxhash_rust::xxh3::xxh3_64([self.seed, key].map(u32::to_le_bytes).as_flattened());
        bits as i32 as f32 / i32::MAX as f32
    }

    fn shards(&self, size: Vec2) -> impl Iterator<Item = Quad> {
        const GRAVITY: f32 = 620.0;
        let (left, side) = (1.0 - self.progress(), size.min_element().min(30.0));
        (0..SHARDS).map(move |shard| {
            let dice = |n| self.dice(8 * shard + n);
            let from = Vec2::new((shard as f32 + 0.5) / SHARDS as f32 - 0.5, 0.3 * dice(0));
            let velocity = from * Vec2::new(260.0, 200.0) + Vec2::new(40.0 * dice(1), -70.0 + 60.0 * dice(2));
            let at = self.at + from * size + (velocity + Vec2::Y * GRAVITY * self.age / 2.0) * self.age;
            // It flickers as it tumbles and catches the light.
            let facing = (self.age * 11.0 * dice(3) + dice(4)).cos().abs();
            let size = side * left.sqrt() * Vec2::new(0.2 + 0.35 * facing, 0.6 + 0.2 * dice(5));
            let shard = Quad::new(at, size, self.color.lit(0.4 + 0.9 * facing)).shaded(self.color.lit(0.3));
            Quad { taper: 1.0, ..shard }
                .rotated(TAU * dice(6) + 9.0 * dice(7) * self.age)
                .faded((2.0 * left).min(1.0))
        })
    }

    fn beam(&self, to: Vec2, width: f32, jagged: bool) -> impl Iterator<Item = Quad> {
        let (left, along) = (1.0 - self.progress(), to - self.at);
        let legs = if jagged { (along.length() / 26.0).clamp(2.0, 32.0) as u32 } else { 1 };
        let joint = move |n: u32| {
            let aside = if n.is_multiple_of(legs) { 0.0 } else { 13.0 * self.dice(n) };
            self.at + along * n as f32 / legs as f32 + along.normalize_or_zero().perp() * aside
        };
        let light = self.color.mix(Rgba::WHITE, 0.3 * left).additive() * (2.8 * left);
        (0..legs).map(move |n| Quad::line(joint(n), joint(n + 1), width * (0.3 + 0.7 * left), light))
    }
}

impl Mark {
    /// About half the size of its words, if it has any.
    fn room_for_words(&self) -> Option<Vec2> {
        let Self::Words { text, size } = self else { return None };
        Some(*size * Vec2::new(0.26 * text.chars().count().min(12) as f32, 0.4))
    }
}

#[derive(Default)]
pub(super) struct Flourishes {
    marks: VecDeque<Placed>,
    seed: u32,
}

impl Flourishes {
    pub fn mark(&mut self, mark: Mark, at: Vec2, color: Rgba) {
        self.seed = self.seed.wrapping_add(1);
        // Words on top of one another could not be read, so the newest stand alone.
        if let Some(room) = mark.room_for_words() {
            let overlaps = |old: &Placed, theirs: Vec2| (old.at - at).abs().cmplt(room + theirs).all();
            self.marks.retain(|old| !old.mark.room_for_words().is_some_and(|theirs| overlaps(old, theirs)));
        }
        let mut words =
            (0..self.marks.len()).filter(|&index| matches!(self.marks[index].mark, Mark::Words { .. }));
        let oldest_words = matches!(mark, Mark::Words { .. }).then(|| words.next()).flatten();
        let surplus = oldest_words.filter(|_| 1 + words.count() >= MAX_WORDS);
        if let Some(index) = surplus.or((self.marks.len() >= MAX_MARKS).then_some(0)) {
            self.marks.remove(index);
        }
        self.marks.push_back(Placed { mark, at, color, age: 0.0, seed: self.seed });
    }

    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.marks.iter_mut().for_each(|placed| placed.age += seconds);
        self.marks.retain(|placed| placed.progress() < 1.0);
    }

    pub fn highlights(&self) -> Highlights {
        let mut highlights = Highlights::default();
        for placed in &self.marks {
            match placed.mark {
                Mark::Flash(id) => highlights.flashes.insert(id, 1.0 - placed.progress()),
                Mark::Arrival(id) => highlights.arrivals.insert(id, placed.progress()),
                _ => None,
            };
        }
        highlights
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for placed @ &Placed { at, color, .. } in &self.marks {
            let left = 1.0 - placed.progress();
            let eased = 1.0 - left * left * left;
            let strength = if canvas.flashes { 1.0 } else { 0.2 };
            let light = color.additive() * (left * left * strength);
            let quad = match &placed.mark {
                Mark::Ring(radius) => {
                    Quad::circle(at, radius * eased, Rgba::CLEAR).rimmed(1.0 + 2.5 * left, light * 1.6)
                }
                Mark::Afterglow(_) if !canvas.flashes => continue,
                Mark::Afterglow(size) => Quad::new(at, *size + 12.0 * eased, light * left * 1.4)
                    .rounded(4.0 + 4.0 * eased)
                    .rimmed(1.5, light * 2.2),
                Mark::Glint(size) => Quad::new(at, *size, light * 3.0).pill().blurred(6.0),
                Mark::Words { text, size } => {
                    let (field, half_width) =
                        (canvas.frame.stage, 0.32 * size * text.chars().count().min(16) as f32);
                    let x = at.x.min(field.x - half_width).max(half_width.min(field.x / 2.0));
                    let at = Vec2::new(x, (at.y - 26.0 * eased).max(*size));
                    canvas.clearing(at, Vec2::new(2.0 * half_width, *size), (3.0 * left).min(1.0));
                    canvas.write(
                        text,
                        at,
                        // It pops: large at first, in a few steps, since each size fills the glyph cache.
                        size * (1.0 + 0.15 * (3.0 - 25.0 * placed.age).ceil().max(0.0)),
                        field.x,
                        color.mix(Rgba::WHITE, 0.55) * (3.0 * left).min(1.0),
                    );
                    continue;
                }
                Mark::Shards(size) => {
                    canvas.frame.quads.extend(placed.shards(*size));
                    continue;
                }
                Mark::Beam { to, width, jagged, .. } => {
                    canvas
                        .frame
                        .quads
                        .extend(placed.beam(*to, *width, *jagged).map(|quad| quad.faded(strength)));
                    continue;
                }
                Mark::Flash(_) | Mark::Arrival(_) => continue,
            };
            canvas.frame.quads.push(quad);
        }
    }
}
