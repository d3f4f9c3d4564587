//! The running effects, on the HUD.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::{Sheet, bright, muted};
use crate::render::{Font, Quad, Rgba};
use crate::scene::paint;
use crate::script::{Game, PowerUpDef};
use crate::sim::{self, Lifetime};

const BADGE: f32 = 29.0;

pub(super) struct Running<'a> {
    name: &'a str,
    powerup: &'a PowerUpDef,
    count: usize,
    /// In seconds, and as a share of the whole.
    left: Option<(f64, f32)>,
    pub lasts_the_run: bool,
}

/// Each active power-up once, with the time left of its newest effect.
pub(super) fn running(game: &Game) -> Vec<Running<'_>> {
    let mut found: Vec<Running> = Vec::new();
    for effect in &game.world.effects {
        let Some((definition, powerup)) =
            game.rules.definition(&effect.powerup).zip(game.rules.powerup(&effect.powerup))
        else {
            continue;
        };
        let left = if let Lifetime::Timed { from, until } = effect.lifetime {
            let ticks = until.saturating_sub(game.world.tick);
            Some((sim::seconds(ticks), ticks as f32 / until.saturating_sub(from).max(1) as f32))
        } else {
            None
        };
        let lasts_the_run = effect.lifetime == Lifetime::Run;
        match found.iter_mut().find(|shown| std::ptr::eq(shown.powerup, powerup)) {
            Some(shown) => (shown.count, shown.left) = (shown.count + 1, left),
            None => found.push(Running { name: &definition.name, powerup, count: 1, left, lasts_the_run }),
        }
    }
    found
}

impl Sheet<'_> {
    /// A symbol in a ring, or in a diamond if it stands for something bad.
    pub(super) fn emblem(&mut self, glyph: &str, at: Vec2, radius: f32, color: Rgba, bad: bool) {
        let unit = self.layout.unit;
        let face = match bad {
            true => Quad::new(at, Vec2::splat(1.7 * radius * unit), color.lit(0.08)).rotated(FRAC_PI_4),
            false => Quad::circle(at, radius * unit, color.lit(0.08)),
        };
        self.layer.quads.push(face.rimmed((radius / 12.0).clamp(1.4, 2.2) * unit, color));
        let ink = bright() * color.0[3];
        self.write(self.label(glyph, at, radius * 1.05, Font::Bold, ink).within(1.5 * radius * unit));
    }

    pub(super) fn effect(&mut self, effect: &Running, at: Vec2, width: f32) {
        const INDENT: f32 = 31.0;
        let (unit, color) = (self.layout.unit, paint(effect.powerup.color));
        self.emblem(&effect.powerup.glyph, self.step(at, 12.0, 6.0), 12.0, color, effect.powerup.bad);
        let name = match effect.count {
            1 => effect.name.to_owned(),
            count => format!("{} ×{count}", effect.name),
        };
        let room = width - INDENT - if effect.left.is_some() { 22.0 } else { 0.0 };
        let name = self.label(name, self.step(at, INDENT, 0.0), 15.0, Font::Regular, bright());
        self.write(name.aligned(0.0).within(room * unit));
        if let Some((seconds, _)) = effect.left {
            let time = self.label(
                seconds.ceil().to_string(),
                self.step(at, width, 0.0),
                13.0,
                Font::Regular,
                muted(),
            );
            self.write(time.aligned(1.0).within(20.0 * unit));
        }
        self.gauge(
            self.step(at, INDENT, 16.0),
            width - INDENT,
            effect.left.map_or(1.0, |(_, share)| share),
            color,
        );
    }

    /// Small emblems in rows that go up from `at`. Returns their height.
    pub(super) fn badges(&mut self, effects: &[Running], at: Vec2, width: f32, most_rows: usize) -> f32 {
        let (columns, shown) =
            ((width / BADGE) as usize, effects.len().min(most_rows * (width / BADGE) as usize));
        for (index, effect) in effects[..shown].iter().enumerate() {
            let (x, y) = ((index % columns) as f32 + 0.5, (index / columns) as f32);
            let (center, powerup) = (self.step(at, BADGE * x, -BADGE * y), effect.powerup);
            self.emblem(&powerup.glyph, center, 12.0, paint(powerup.color), powerup.bad);
            if effect.count > 1 {
                self.write(self.label(
                    effect.count.to_string(),
                    self.step(center, 11.0, 10.0),
                    11.0,
                    Font::Bold,
                    bright(),
                ));
            }
        }
        BADGE * shown.div_ceil(columns.max(1)) as f32
    }
}
