//! The sparks in flight. The first few are streaks, and any more are embers, which cost far less.

use std::collections::VecDeque;

use glam::Vec2;

use super::colors::paint;
use crate::render::{Burst, Frame, Rgba};
use crate::sim::Style;

const MAX_STREAK_BURSTS: usize = 192;
/// Past this many bursts of embers, or `MAX_EMBERS` embers in all, the oldest bursts are dropped.
const MAX_EMBER_BURSTS: usize = 16_384;
const MAX_EMBERS: u32 = 1 << 20;
/// A spark's radius, in field units.
const RADIUS: f32 = 1.5;
/// How widely sparks that have a direction spread, in radians.
const FAN: f32 = 1.9;

#[derive(Default)]
pub(super) struct Sparks {
    /// Both lists have the oldest burst first.
    streaks: VecDeque<Burst>,
    embers: VecDeque<Burst>,
    ember_count: u32,
    seed: u32,
}

impl Sparks {
    /// Adds sparks as streaks while there is room for those, and the rest as embers.
    /// They fan out about `direction`, or else go all round.
    pub fn throw(&mut self, at: Vec2, direction: Option<Vec2>, mut count: u32, speed: f32, color: Rgba) {
        while count > 0 && self.streaks.len() < MAX_STREAK_BURSTS {
            let burst = self.burst(at, count.min(Burst::MAX_STREAKS), speed, color);
            self.streaks.push_back(direction.map_or(burst, |direction| burst.towards(direction, FAN)));
            count -= burst.count;
        }
        self.throw_embers(at, count, speed, color);
    }

    pub fn throw_embers(&mut self, at: Vec2, count: u32, speed: f32, color: Rgba) {
        for first in (0..count).step_by(Burst::MAX_EMBERS as usize) {
            let burst = self.burst(at, (count - first).min(Burst::MAX_EMBERS), speed, color);
            self.embers.push_back(burst);
            self.ember_count += burst.count;
            while self.ember_count > MAX_EMBERS || self.embers.len() > MAX_EMBER_BURSTS {
                self.drop_oldest_embers();
            }
        }
    }

    fn burst(&mut self, at: Vec2, count: u32, speed: f32, color: Rgba) -> Burst {
        self.seed = self.seed.wrapping_add(1);
        Burst { origin: at.into(), color, speed, count, seed: self.seed, radius: RADIUS, ..Burst::default() }
    }

    fn drop_oldest_embers(&mut self) {
        self.ember_count -= self.embers.pop_front().map_or(0, |burst| burst.count);
    }

    pub fn is_empty(&self) -> bool {
        self.streaks.is_empty() && self.embers.is_empty()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.streaks.iter_mut().chain(&mut self.embers).for_each(|burst| burst.age += seconds);
        self.streaks.retain(|burst| burst.age < Burst::LIFE);
        while self.embers.front().is_some_and(|burst| burst.age >= Burst::LIFE) {
            self.drop_oldest_embers();
        }
    }

    pub fn draw(&self, frame: &mut Frame, style: &Style) {
        if !style.is_shown() {
            return;
        }
        let (color, scale) = (style.color.map(paint), style.scale());
        let styled = |burst: &Burst| Burst {
            color: color.unwrap_or(burst.color).lit(style.strength()),
            radius: burst.radius * scale,
            ..*burst
        };
        frame.bursts.extend(self.streaks.iter().map(styled));
        frame.embers.extend(self.embers.iter().map(styled));
    }
}
