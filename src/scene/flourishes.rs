//! Short-lived decoration: sparks, rings, flashes and floating words.

use std::collections::VecDeque;

use glam::Vec2;

use super::Canvas;
use crate::render::{Burst, Quad, Rgba};
use crate::sim::Id;

const MAX_BURSTS: usize = 2_048;
const MAX_MARKS: usize = 256;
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
}

struct Placed {
    mark: Mark,
    at: Vec2,
    color: Rgba,
    age: f32,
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
            }
    }
}

#[derive(Default)]
pub(super) struct Flourishes {
    bursts: VecDeque<Burst>,
    marks: VecDeque<Placed>,
    seed: u32,
}

impl Flourishes {
    pub fn sparks(&mut self, at: Vec2, count: u32, speed: f32, color: Rgba) {
        for first in (0..count).step_by(Burst::MAX_SPARKS as usize) {
            self.seed = self.seed.wrapping_add(1);
            let count = (count - first).min(Burst::MAX_SPARKS);
            push_within(
                &mut self.bursts,
                MAX_BURSTS,
                Burst { origin: at.into(), color, age: 0.0, speed, count, seed: self.seed },
            );
        }
    }

    pub fn mark(&mut self, mark: Mark, at: Vec2, color: Rgba) {
        push_within(&mut self.marks, MAX_MARKS, Placed { mark, at, color, age: 0.0 });
    }

    pub fn is_empty(&self) -> bool {
        self.bursts.is_empty() && self.marks.is_empty()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.bursts.iter_mut().for_each(|burst| burst.age += seconds);
        self.bursts.retain(|burst| burst.age < Burst::LIFE);
        self.marks.iter_mut().for_each(|placed| placed.age += seconds);
        self.marks.retain(|placed| placed.progress() < 1.0);
    }

    /// The bricks that were just hit, each with a brightness from 1 down to 0.
    pub fn flashes(&self) -> impl Iterator<Item = (Id, f32)> {
        self.marks.iter().filter_map(|placed| {
            if let Mark::Flash(brick) = placed.mark { Some((brick, 1.0 - placed.progress())) } else { None }
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.frame.bursts.extend(&self.bursts);
        for placed @ &Placed { at, color, .. } in &self.marks {
            let left = 1.0 - placed.progress();
            let eased = 1.0 - left * left * left;
            let light = color.additive() * (left * left);
            let quad = match &placed.mark {
                Mark::Ring(radius) => {
                    Quad::circle(at, radius * eased, Rgba::CLEAR).rimmed(1.0 + 2.5 * left, light * 1.6)
                }
                Mark::Afterglow(size) => Quad::new(at, *size + 12.0 * eased, light * left * 1.4)
                    .rounded(4.0 + 4.0 * eased)
                    .rimmed(1.5, light * 2.2),
                Mark::Glint(size) => Quad::new(at, *size, light * 3.0).pill().blurred(6.0),
                Mark::Words { text, size } => {
                    let (field, half_width) =
                        (canvas.frame.stage, 0.32 * size * text.chars().count().min(16) as f32);
                    let x = at.x.min(field.x - half_width).max(half_width.min(field.x / 2.0));
                    let at = Vec2::new(x, (at.y - 26.0 * eased).max(*size));
                    canvas.write(
                        text,
                        at,
                        *size,
                        field.x,
                        color.mix(Rgba::WHITE, 0.55) * (3.0 * left).min(1.0),
                    );
                    continue;
                }
                Mark::Flash(_) => continue,
            };
            canvas.frame.quads.push(quad);
        }
    }
}

fn push_within<T>(queue: &mut VecDeque<T>, limit: usize, item: T) {
    if queue.len() >= limit {
        queue.pop_front();
    }
    queue.push_back(item);
}
