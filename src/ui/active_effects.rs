//! Shows the active power-ups on the HUD.

use glam::Vec2;

use super::colors::{bright, muted, panel};
use super::layer_builder::LayerBuilder;
use crate::render::{Font, Label, Quad};
use crate::rules::{Game, PowerUpDef};
use crate::scene::paint;
use crate::sim::{self, Lifetime, LookPart};

pub(super) const BADGE_SIZE: f32 = 29.0;
/// Badges that do not fit shrink, down to this size. A number then stands for those that are left over.
const SMALLEST_BADGE: f32 = 17.0;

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
    /// Draws a power-up's emblem and name, with a bar for its time left.
    pub(super) fn effect(&mut self, effect: &ActivePowerUp, at: Vec2, width: f32) {
        self.styled(&self.look.hud_part(LookPart::Powerups), |ui| ui.effect_row(effect, at, width));
    }

    fn effect_row(&mut self, effect: &ActivePowerUp, at: Vec2, width: f32) {
        const INDENT: f32 = 33.0;
        let (unit, color) = (self.layout.unit, paint(effect.powerup.color));
        self.emblem(effect.powerup, self.offset(at, 12.0, 6.0), 14.0, color, effect.powerup.bad);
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

    /// Small emblems in rows that go up from `at`. They shrink to fit the room of `max_rows` of the usual size.
    /// Returns their height.
    pub(super) fn badges(&mut self, effects: &[ActivePowerUp], at: Vec2, width: f32, max_rows: usize) -> f32 {
        let room = Vec2::new(width, BADGE_SIZE * max_rows as f32);
        let grid = BadgeGrid::fitting(effects.len(), room, BADGE_SIZE);
        self.badge_grid(effects, &grid, self.offset(at, 0.0, BADGE_SIZE / 2.0 - grid.height()));
        grid.height()
    }

    fn badge_grid(&mut self, effects: &[ActivePowerUp], grid: &BadgeGrid, corner: Vec2) {
        let BadgeGrid { pitch, columns, rows } = *grid;
        let (unit, places) = (self.layout.unit, columns * rows);
        let center = |index: usize| {
            corner + (Vec2::new((index % columns) as f32, (index / columns) as f32) + 0.5) * pitch * unit
        };
        let shown = if effects.len() > places { places.saturating_sub(1) } else { effects.len() };
        for (index, ActivePowerUp { powerup, .. }) in effects[..shown].iter().enumerate() {
            let radius = pitch * if powerup.bad { 0.4 } else { 0.465 };
            self.emblem(*powerup, center(index), radius, paint(powerup.color), powerup.bad);
        }
        // These go over the edges of the badges beside them, so they come last.
        for (index, effect) in effects[..shown].iter().enumerate() {
            if let Some((_, share)) = effect.time_left {
                let from = self.offset(center(index), -0.36 * pitch, 0.46 * pitch);
                self.gauge(from, 0.72 * pitch, share, paint(effect.powerup.color));
            }
            if effect.count > 1 {
                let at = self.offset(center(index), 0.34 * pitch, -0.3 * pitch);
                let radius = (0.23 * pitch).max(5.5) * unit;
                self.layer.quads.push(Quad::circle(at, radius, bright()));
                let count = Label::new(effect.count.to_string(), at, 1.6 * radius, Font::Bold, panel());
                self.write(count.within(1.7 * radius));
            }
        }
        if shown < effects.len() && places > 0 {
            let rest =
                self.label(format!("+{}", effects.len() - shown), center(shown), 12.0, Font::Bold, bright());
            self.write(rest.within(pitch * unit));
        }
    }
}

/// How a number of badges are arranged.
#[derive(Clone, Copy, Debug, PartialEq)]
struct BadgeGrid {
    /// The distance from one to the next, in units.
    pitch: f32,
    columns: usize,
    rows: usize,
}

impl BadgeGrid {
    /// The largest badges, of at most `largest`, that all fit in `room`, or else as many of the smallest as do.
    fn fitting(count: usize, room: Vec2, largest: f32) -> Self {
        let with_pitch = |pitch: f32| {
            let (columns, rows) = ((room.x / pitch) as usize, (room.y / pitch) as usize);
            Self { pitch, columns, rows: rows.min(count.div_ceil(columns.max(1))) }
        };
        let pitches = (SMALLEST_BADGE as u32..=largest as u32).rev();
        let holds_all = |grid: &Self| grid.columns * grid.rows >= count;
        pitches.map(|pitch| with_pitch(pitch as f32)).find(holds_all).unwrap_or(with_pitch(SMALLEST_BADGE))
    }

    fn height(&self) -> f32 {
        self.pitch * self.rows as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn badges_shrink_only_when_they_must_and_stay_in_their_room() {
        let grid = |count| BadgeGrid::fitting(count, Vec2::new(150.0, 60.0), BADGE_SIZE);
        assert_eq!(grid(3), BadgeGrid { pitch: BADGE_SIZE, columns: 5, rows: 1 });
        assert_eq!(grid(21), BadgeGrid { pitch: 20.0, columns: 7, rows: 3 });
        assert_eq!(grid(500), BadgeGrid { pitch: SMALLEST_BADGE, columns: 8, rows: 3 });
        assert_eq!(grid(0).height(), 0.0);
    }
}
