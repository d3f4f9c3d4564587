//! Shows the active power-ups on the HUD.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::colors::{bright, muted};
use super::layer_builder::LayerBuilder;
use crate::render::{Font, Quad, Rgba};
use crate::rules::{Game, PowerUpDef};
use crate::scene::paint;
use crate::sim::{self, Lifetime, LookPart};

pub(super) const BADGE_SIZE: f32 = 29.0;

/// A power-up that is in effect, perhaps several times over.
pub(super) struct ActivePowerUp<'a> {
    name: &'a str,
    powerup: &'a PowerUpDef,
    count: usize,
    /// The time left, in seconds and as a share of the whole. `None` if it is not timed.
    time_left: Option<(f64, f32)>,
    pub lasts_the_run: bool,
}

/// Each of a seat's active power-ups once, with the time left of its newest effect.
pub(super) fn active_powerups(game: &Game, seat: usize) -> Vec<ActivePowerUp<'_>> {
    let mut found: Vec<ActivePowerUp> = Vec::new();
    for effect in game.world.effects.iter().filter(|effect| effect.seat == seat) {
        let Some((definition, powerup)) =
            game.rules.definition(&effect.powerup).zip(game.rules.powerup(&effect.powerup))
        else {
            continue;
        };
        let time_left = if let Lifetime::Timed { from, until } = effect.lifetime {
            let ticks = until.saturating_sub(game.world.tick);
            Some((sim::seconds(ticks), ticks as f32 / until.saturating_sub(from).max(1) as f32))
        } else {
            None
        };
        let lasts_the_run = effect.lifetime == Lifetime::Run;
        match found.iter_mut().find(|shown| std::ptr::eq(shown.powerup, powerup)) {
            Some(shown) => {
                shown.count += 1;
                shown.time_left = time_left;
            }
            None => found.push(ActivePowerUp {
                name: &definition.name,
                powerup,
                count: 1,
                time_left,
                lasts_the_run,
            }),
        }
    }
    found
}

impl LayerBuilder<'_> {
    /// A symbol in a ring, or in a diamond if it stands for something bad.
    pub(super) fn emblem(&mut self, glyph: &str, at: Vec2, radius: f32, color: Rgba, bad: bool) {
        let unit = self.layout.unit;
        let face = if bad {
            Quad::new(at, Vec2::splat(1.7 * radius * unit), color.lit(0.08)).rotated(FRAC_PI_4)
        } else {
            Quad::circle(at, radius * unit, color.lit(0.08))
        };
        self.layer.quads.push(face.rimmed((radius / 12.0).clamp(1.4, 2.2) * unit, color));
        let text_color = bright() * color.0[3];
        self.write(self.label(glyph, at, radius * 1.05, Font::Bold, text_color).within(1.5 * radius * unit));
    }

    /// Draws a power-up's emblem and name, with a bar for its time left.
    pub(super) fn effect(&mut self, effect: &ActivePowerUp, at: Vec2, width: f32) {
        self.styled(&self.look.hud_part(LookPart::Powerups), |ui| ui.effect_row(effect, at, width));
    }

    fn effect_row(&mut self, effect: &ActivePowerUp, at: Vec2, width: f32) {
        const INDENT: f32 = 31.0;
        let (unit, color) = (self.layout.unit, paint(effect.powerup.color));
        self.emblem(&effect.powerup.glyph, self.offset(at, 12.0, 6.0), 12.0, color, effect.powerup.bad);
        let name = match effect.count {
            1 => effect.name.to_owned(),
            count => format!("{} ×{count}", effect.name),
        };
        let room = width - INDENT - if effect.time_left.is_some() { 22.0 } else { 0.0 };
        let name = self.label(name, self.offset(at, INDENT, 0.0), 15.0, Font::Regular, bright());
        self.write(name.aligned(0.0).within(room * unit));
        if let Some((seconds, _)) = effect.time_left {
            let time = self.label(
                seconds.ceil().to_string(),
                self.offset(at, width, 0.0),
                13.0,
                Font::Regular,
                muted(),
            );
            self.write(time.aligned(1.0).within(20.0 * unit));
        }
        self.gauge(
            self.offset(at, INDENT, 16.0),
            width - INDENT,
            effect.time_left.map_or(1.0, |(_, share)| share),
            color,
        );
    }

    /// Small emblems in rows that go up from `at`. Returns their height.
    pub(super) fn badges(&mut self, effects: &[ActivePowerUp], at: Vec2, width: f32, max_rows: usize) -> f32 {
        let columns = (width / BADGE_SIZE) as usize;
        let shown = effects.len().min(max_rows * columns);
        for (index, effect) in effects[..shown].iter().enumerate() {
            let (x, y) = ((index % columns) as f32 + 0.5, (index / columns) as f32);
            let center = self.offset(at, BADGE_SIZE * x, -BADGE_SIZE * y);
            let powerup = effect.powerup;
            self.emblem(&powerup.glyph, center, 12.0, paint(powerup.color), powerup.bad);
            if let Some((_, share)) = effect.time_left {
                self.gauge(self.offset(center, -11.0, 16.0), 22.0, share, paint(powerup.color));
            }
            if effect.count > 1 {
                self.write(self.label(
                    effect.count.to_string(),
                    self.offset(center, 11.0, 10.0),
                    11.0,
                    Font::Bold,
                    bright(),
                ));
            }
        }
        BADGE_SIZE * shown.div_ceil(columns.max(1)) as f32
    }
}
