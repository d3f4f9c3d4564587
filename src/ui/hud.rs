//! Score, level, lives and what scripts add, and where the running effects go.

use glam::Vec2;

use super::effects::running;
use super::{Sheet, Status, alarm, bright, muted, say, say_of};
use crate::pack::figure;
use crate::render::{Font, Quad, Rgba};
use crate::scene::{Layout, Panels, paint};
use crate::sim::World;

const MAX_LIFE_ICONS: i64 = 5;
const LIVES: f32 = 24.0 * MAX_LIFE_ICONS as f32;
const GUTTER: f32 = 24.0;
const COLUMN: f32 = Layout::SIDE - GUTTER - 14.0;

/// A heading over a value.
struct Reading {
    label: String,
    text: String,
    color: Rgba,
    gauge: Option<f32>,
}

impl Sheet<'_> {
    pub(super) fn hud(&mut self, status: &Status) {
        let (game, world) = (self.game, &self.game.world);
        let player = status.prompts.and_then(|prompts| prompts.player.clone());
        let fixed = [
            (player.unwrap_or_else(|| say("score")), figure(world.score)),
            (say_of("level", world.level), world.plan.name.clone()),
        ];
        let fixed =
            fixed.into_iter().map(|(label, text)| Reading { label, text, color: bright(), gauge: None });
        let added = world.hud.iter().map(|item| Reading {
            label: item.label.clone(),
            text: item.text.clone(),
            color: item.color.map_or(self.accent, paint),
            gauge: item.gauge,
        });
        let readings: Vec<_> = fixed.chain(added).collect();
        let (lasting, effects): (Vec<_>, Vec<_>) =
            running(game).into_iter().partition(|effect| effect.lasts_the_run);
        let (layout, unit) = (*self.layout, self.layout.unit);

        if layout.panels == Panels::Beside {
            let (left, right) = (
                self.step(layout.across_field(0.0, 0.0), -GUTTER, 14.0),
                self.step(layout.across_field(1.0, 0.0), GUTTER, 14.0),
            );
            let rows =
                |pitch: f32, from: f32| ((layout.size.y - left.y) / unit - from) as usize / pitch as usize;
            let pitch = ((layout.size.y - left.y) / unit / readings.len() as f32).clamp(64.0, 78.0).floor();
            for (row, reading) in readings.iter().take(rows(pitch, 0.0)).enumerate() {
                self.reading(reading, self.step(left, 0.0, pitch * row as f32), 1.0, COLUMN);
            }
            self.lives(world, right, 0.0);
            let badges =
                self.badges(&lasting, self.step(layout.across_field(1.0, 1.0), GUTTER, -20.0), COLUMN, 5);
            for (row, effect) in effects.iter().take(rows(44.0, 84.0 + badges)).enumerate() {
                self.effect(effect, self.step(right, 0.0, 84.0 + 44.0 * row as f32), COLUMN);
            }
        } else {
            let span = (layout.field.x / unit).max((layout.size.x / unit - 40.0).min(860.0));
            let start = |y: f32| self.step(layout.across_field(0.5, y), -span / 2.0, 0.0);
            let (top, bottom) = (self.step(start(0.0), 0.0, -56.0), self.step(start(1.0), 0.0, 20.0));
            let columns = readings.len().clamp(3, 7).min(((span - LIVES) / 90.0) as usize);
            let pitch = (span - LIVES) / columns as f32;
            for (column, reading) in readings.iter().take(columns).enumerate() {
                self.reading(reading, self.step(top, pitch * column as f32, 0.0), 0.0, pitch - 16.0);
            }
            self.lives(world, self.step(top, span, 0.0), 1.0);
            let pitch = (span / effects.len().max(1) as f32).clamp(100.0, 150.0);
            let shown = effects.len().min((span / pitch) as usize);
            for (column, effect) in effects[..shown].iter().enumerate() {
                self.effect(effect, self.step(bottom, pitch * column as f32, 0.0), pitch - 14.0);
            }
            let used = pitch * shown as f32;
            self.badges(&lasting, self.step(bottom, used, 6.0), span - used, 1);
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
        if let Some(share) = reading.gauge {
            self.gauge(self.step(at, -width * align, 48.0), width, share, reading.color);
        }
    }

    fn lives(&mut self, world: &World, at: Vec2, align: f32) {
        let lives = world.lives;
        self.heading(&say("lives"), at, align, COLUMN);
        if !(1..=MAX_LIFE_ICONS).contains(&lives) {
            return self.write(
                self.label(figure(lives), self.step(at, 0.0, 27.0), 28.0, Font::Bold, bright())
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

    /// A bar that starts at `from`.
    pub(super) fn gauge(&mut self, from: Vec2, width: f32, share: f32, color: Rgba) {
        for (length, color) in [(width, color.lit(0.06)), (width * share, color)] {
            let size = Vec2::new(length, 4.0) * self.layout.unit;
            self.layer.quads.push(Quad::new(self.step(from, length / 2.0, 0.0), size, color).pill());
        }
    }
}
