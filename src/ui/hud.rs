//! Score, level, lives, what scripts add, and the running effects.

use glam::Vec2;

use super::{Sheet, alarm, bright, grouped, muted};
use crate::render::{Font, Quad, Rgba};
use crate::scene::{Layout, Panels, paint};
use crate::script::Game;
use crate::sim::{Lifetime, World};

const MAX_LIFE_ICONS: i64 = 5;
const GUTTER: f32 = 24.0;
const COLUMN: f32 = Layout::SIDE - GUTTER - 14.0;

/// A heading over a value.
struct Reading {
    label: String,
    text: String,
    color: Rgba,
}

struct Running<'a> {
    name: &'a str,
    count: usize,
    color: Rgba,
    /// From 1 down to 0.
    left: f32,
}

impl Sheet<'_> {
    pub(super) fn hud(&mut self, game: &Game) {
        let world = &game.world;
        let fixed = [
            ("Score".to_owned(), grouped(world.score)),
            (format!("Level {}", world.level), world.plan.name.clone()),
        ];
        let fixed = fixed.into_iter().map(|(label, text)| Reading { label, text, color: bright() });
        let added = world.hud.iter().map(|item| Reading {
            label: item.label.clone(),
            text: item.text.clone(),
            color: item.color.map_or(self.accent, paint),
        });
        let (readings, effects): (Vec<_>, _) = (fixed.chain(added).collect(), running(game));
        let (layout, unit) = (*self.layout, self.layout.unit);

        if layout.panels == Panels::Beside {
            let (left, right) = (
                self.step(layout.across_field(0.0, 0.0), -GUTTER, 14.0),
                self.step(layout.across_field(1.0, 0.0), GUTTER, 14.0),
            );
            let rows =
                |pitch: f32, from: f32| ((layout.size.y - left.y) / unit - from) as usize / pitch as usize;
            for (row, reading) in readings.iter().take(rows(78.0, 0.0)).enumerate() {
                self.reading(reading, self.step(left, 0.0, 78.0 * row as f32), 1.0, COLUMN);
            }
            self.lives(world, right, 0.0);
            for (row, effect) in effects.iter().take(rows(44.0, 84.0)).enumerate() {
                self.effect(effect, self.step(right, 0.0, 84.0 + 44.0 * row as f32), COLUMN);
            }
        } else {
            let span = (layout.field.x / unit).max(700.0);
            let start = |y: f32| self.step(layout.across_field(0.5, y), -span / 2.0, 0.0);
            let (top, bottom) = (self.step(start(0.0), 0.0, -56.0), self.step(start(1.0), 0.0, 20.0));
            let pitch = (span - COLUMN) / readings.len().clamp(3, 6) as f32;
            for (column, reading) in readings.iter().take(6).enumerate() {
                self.reading(reading, self.step(top, pitch * column as f32, 0.0), 0.0, pitch - 16.0);
            }
            self.lives(world, self.step(top, span, 0.0), 1.0);
            for (column, effect) in effects.iter().take((span / 140.0) as usize).enumerate() {
                self.effect(effect, self.step(bottom, 140.0 * column as f32, 0.0), 124.0);
            }
        }
    }

    fn heading(&mut self, text: &str, at: Vec2, align: f32, width: f32) {
        self.write(
            self.label(text, at, 12.0, Font::Caption, muted())
                .aligned(align)
                .within(width * self.layout.unit),
        );
    }

    fn reading(&mut self, reading: &Reading, at: Vec2, align: f32, width: f32) {
        self.heading(&reading.label, at, align, width);
        let value = self.label(&reading.text, self.step(at, 0.0, 27.0), 28.0, Font::Bold, reading.color);
        self.write(value.aligned(align).within(width * self.layout.unit));
    }

    fn lives(&mut self, world: &World, at: Vec2, align: f32) {
        let lives = world.lives;
        self.heading("Lives", at, align, COLUMN);
        if !(1..=MAX_LIFE_ICONS).contains(&lives) {
            return self.write(
                self.label(grouped(lives), self.step(at, 0.0, 27.0), 28.0, Font::Bold, bright())
                    .aligned(align),
            );
        }
        let (inwards, unit) = (1.0 - 2.0 * align, self.layout.unit);
        for life in 0..lives {
            let center = self.step(at, inwards * (8.0 + 24.0 * life as f32), 27.0);
            match &world.look.life_icon {
                Some(icon) => {
                    self.write(self.label(icon, center, 22.0, Font::Bold, alarm()).within(22.0 * unit))
                }
                None => self
                    .layer
                    .quads
                    .push(Quad::circle(center, 8.0 * unit, bright()).rimmed(2.0 * unit, self.accent)),
            }
        }
    }

    fn effect(&mut self, effect: &Running, at: Vec2, width: f32) {
        let unit = self.layout.unit;
        let name = if effect.count > 1 {
            format!("{} ×{}", effect.name, effect.count)
        } else {
            effect.name.to_owned()
        };
        self.write(self.label(name, at, 15.0, Font::Regular, bright()).aligned(0.0).within(width * unit));
        for (length, color) in [(width, effect.color.lit(0.06)), (width * effect.left, effect.color)] {
            let bar = Quad::new(self.step(at, length / 2.0, 16.0), Vec2::new(length, 4.0) * unit, color);
            self.layer.quads.push(bar.pill());
        }
    }
}

/// Each active power-up once, with the time left of its newest effect.
fn running(game: &Game) -> Vec<Running<'_>> {
    let mut found: Vec<(&str, Running)> = Vec::new();
    for effect in &game.world.effects {
        let Some((definition, powerup)) =
            game.rules.definition(&effect.powerup).zip(game.rules.powerup(&effect.powerup))
        else {
            continue;
        };
        let left = match effect.lifetime {
            Lifetime::Timed { from, until } => {
                until.saturating_sub(game.world.tick) as f32 / until.saturating_sub(from).max(1) as f32
            }
            _ => 1.0,
        };
        match found.iter_mut().find(|(id, _)| **id == *effect.powerup) {
            Some((_, shown)) => (shown.count, shown.left) = (shown.count + 1, left),
            None => found.push((
                &effect.powerup,
                Running { name: &definition.name, count: 1, color: paint(powerup.color), left },
            )),
        }
    }
    found.into_iter().map(|(_, running)| running).collect()
}
