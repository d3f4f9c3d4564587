//! The HUD: the score, the level, the lives and what scripts add. It also places the active power-ups.

use glam::Vec2;

use super::active_effects::active_powerups;
use super::colors::{alarm, bright, muted};
use super::layer_builder::LayerBuilder;
use super::{OtherPlayers, Status, ui_text, ui_text_of};
use crate::pack::{figure, script_text};
use crate::render::{Font, Quad, Rgba};
use crate::scene::{Layout, Panels, paint};
use crate::sim::World;

const MAX_LIFE_ICONS: i64 = 5;
const LIVES_WIDTH: f32 = 24.0 * MAX_LIFE_ICONS as f32;
const RIVAL_HEIGHT: f32 = 50.0;
const RIVAL_WIDTH: f32 = 96.0;
const GUTTER: f32 = 24.0;
const COLUMN_WIDTH: f32 = Layout::SIDE - GUTTER - 14.0;

/// One item of the HUD: a heading over a value, and perhaps a bar.
struct Readout {
    label: String,
    text: String,
    color: Rgba,
    gauge: Option<f32>,
}

impl LayerBuilder<'_> {
    pub(super) fn hud(&mut self, status: &Status, others: &OtherPlayers) {
        let (game, world) = (self.game, &self.game.world);
        let player = status.prompts.and_then(|prompts| prompts.player.clone());
        let fixed = [
            (player.unwrap_or_else(|| ui_text("score")), figure(world.score)),
            (ui_text_of("level", world.level), world.plan.name.clone()),
        ];
        let fixed =
            fixed.into_iter().map(|(label, text)| Readout { label, text, color: bright(), gauge: None });
        let added = world.hud.iter().map(|item| Readout {
            label: item.label.clone(),
            text: script_text(&item.text),
            color: item.color.map_or(self.accent, paint),
            gauge: item.gauge,
        });
        let readouts: Vec<_> = fixed.chain(added).collect();
        let (lasting, effects): (Vec<_>, Vec<_>) =
            active_powerups(game).into_iter().partition(|effect| effect.lasts_the_run);
        let (layout, unit) = (*self.layout, self.layout.unit);

        if layout.panels == Panels::Beside {
            let left = self.offset(layout.across_field(0.0, 0.0), -GUTTER, 14.0);
            let right = self.offset(layout.across_field(1.0, 0.0), GUTTER, 14.0);
            let rows_that_fit =
                |pitch: f32, from: f32| ((layout.size.y - left.y) / unit - from) as usize / pitch as usize;
            let pitch = ((layout.size.y - left.y) / unit / readouts.len() as f32).clamp(64.0, 78.0).floor();
            for (row, readout) in readouts.iter().take(rows_that_fit(pitch, 0.0)).enumerate() {
                self.readout(readout, self.offset(left, 0.0, pitch * row as f32), 1.0, COLUMN_WIDTH);
            }
            self.lives(world, right, 0.0);
            let badges = self.badges(
                &lasting,
                self.offset(layout.across_field(1.0, 1.0), GUTTER, -20.0),
                COLUMN_WIDTH,
                5,
            );
            for (row, rival) in others.rivals.iter().enumerate() {
                self.rival(
                    rival,
                    self.offset(right, 0.0, 70.0 + RIVAL_HEIGHT * row as f32),
                    0.0,
                    COLUMN_WIDTH,
                );
            }
            let from = 84.0 + RIVAL_HEIGHT * others.rivals.len() as f32;
            for (row, effect) in effects.iter().take(rows_that_fit(44.0, from + badges)).enumerate() {
                self.effect(effect, self.offset(right, 0.0, from + 44.0 * row as f32), COLUMN_WIDTH);
            }
        } else {
            let span = (layout.field.x / unit).max((layout.size.x / unit - 40.0).min(860.0));
            let start = |y: f32| self.offset(layout.across_field(0.5, y), -span / 2.0, 0.0);
            let top = self.offset(start(0.0), 0.0, -56.0);
            let bottom = self.offset(start(1.0), 0.0, 20.0);
            let columns = readouts.len().clamp(3, 7).min(((span - LIVES_WIDTH) / 90.0) as usize);
            let pitch = (span - LIVES_WIDTH) / columns as f32;
            for (column, readout) in readouts.iter().take(columns).enumerate() {
                self.readout(readout, self.offset(top, pitch * column as f32, 0.0), 0.0, pitch - 16.0);
            }
            self.lives(world, self.offset(top, span, 0.0), 1.0);
            for (column, rival) in others.rivals.iter().rev().enumerate() {
                let at = self.offset(bottom, span - RIVAL_WIDTH * column as f32, -5.0);
                self.rival(rival, at, 1.0, RIVAL_WIDTH - 10.0);
            }
            let span = span - RIVAL_WIDTH * others.rivals.len() as f32;
            let pitch = (span / effects.len().max(1) as f32).clamp(100.0, 150.0);
            let shown = effects.len().min((span / pitch) as usize);
            for (column, effect) in effects[..shown].iter().enumerate() {
                self.effect(effect, self.offset(bottom, pitch * column as f32, 0.0), pitch - 14.0);
            }
            let used = pitch * shown as f32;
            self.badges(&lasting, self.offset(bottom, used, 6.0), span - used, 1);
        }
    }

    fn heading(&mut self, text: &str, at: Vec2, align: f32, width: f32) {
        self.write(
            self.label(text, at, 12.0, Font::Caption, muted())
                .aligned(align)
                .within(width * self.layout.unit),
        );
    }

    fn readout(&mut self, readout: &Readout, at: Vec2, align: f32, width: f32) {
        self.heading(&readout.label, at, align, width);
        let value = self.label(&readout.text, self.offset(at, 0.0, 27.0), 28.0, Font::Bold, readout.color);
        self.write(value.aligned(align).within(width * self.layout.unit));
        if let Some(share) = readout.gauge {
            self.gauge(self.offset(at, -width * align, 48.0), width, share, readout.color);
        }
    }

    /// The score of a player who is waiting for their turn.
    fn rival(&mut self, (name, score): &(String, i64), at: Vec2, align: f32, width: f32) {
        self.heading(name, at, align, width);
        let score =
            self.label(figure(*score), self.offset(at, 0.0, 20.0), 19.0, Font::Bold, muted().lit(1.5));
        self.write(score.aligned(align).within(width * self.layout.unit));
    }

    fn lives(&mut self, world: &World, at: Vec2, align: f32) {
        let lives = world.lives;
        self.heading(&ui_text("lives"), at, align, COLUMN_WIDTH);
        if !(1..=MAX_LIFE_ICONS).contains(&lives) {
            return self.write(
                self.label(figure(lives), self.offset(at, 0.0, 27.0), 28.0, Font::Bold, bright())
                    .aligned(align),
            );
        }
        let inwards = 1.0 - 2.0 * align;
        let unit = self.layout.unit;
        for life in 0..lives {
            let center = self.offset(at, inwards * (8.0 + 24.0 * life as f32), 27.0);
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

    /// Draws a bar that starts at `from`, with `share` of its width filled.
    pub(super) fn gauge(&mut self, from: Vec2, width: f32, share: f32, color: Rgba) {
        for (length, color) in [(width, color.lit(0.06)), (width * share, color)] {
            let size = Vec2::new(length, 4.0) * self.layout.unit;
            self.layer.quads.push(Quad::new(self.offset(from, length / 2.0, 0.0), size, color).pill());
        }
    }
}
