//! The HUD on a phone: in lines above the field if it is upright, and otherwise in a column on each side.

use glam::Vec2;

use super::active_effects::{ActivePowerUp, BADGE_SIZE};
use super::hud::{COLUMN_WIDTH, LIVES_WIDTH, Readout};
use super::layer_builder::LayerBuilder;
use super::{Area, OtherPlayers, Status};
use crate::render::Font;
use crate::scene::Panels;
use crate::sim::LookPart;

const MARGIN: f32 = 14.0;
const GAP: f32 = 12.0;
const READOUT_HEIGHT: f32 = 57.0;
const SEAT_HEIGHT: f32 = 45.0;
const EFFECT_HEIGHT: f32 = 34.0;
const EFFECT_WIDTH: f32 = 140.0;
const NARROWEST_CELL: f32 = 70.0;
const WIDTH_STEP: f32 = 48.0;

enum Cell<'a> {
    Readout(&'a Readout),
    Lives,
    Rival(&'a (String, i64)),
    Seat(usize),
}

impl Cell<'_> {
    fn height(&self) -> f32 {
        if matches!(self, Self::Seat(_) | Self::Rival(_)) { SEAT_HEIGHT } else { READOUT_HEIGHT }
    }
}

impl LayerBuilder<'_> {
    /// `buttons` are those that it must keep clear of. The first is the one that pauses.
    pub(super) fn phone_hud(&mut self, status: &Status, others: &OtherPlayers, buttons: &[Area]) {
        let (world, score_label) = (&self.game.world, self.first_score_label(status));
        let is_alone = world.seat_count() == 1;
        let readouts = self.readouts(score_label, false);
        let mut shared: Vec<_> = readouts.iter().map(Cell::Readout).collect();
        if (is_alone || world.seats.shared_lives) && self.look.hud_part(LookPart::Lives).is_shown() {
            shared.insert(shared.len().min(1), Cell::Lives);
        }
        let seats = (0..world.seat_count()).filter(|_| !is_alone).map(Cell::Seat);
        let players: Vec<_> = seats.chain(others.rivals.iter().map(Cell::Rival)).collect();
        // Each of several seats shows its own.
        let mut effects = if is_alone { self.shown_powerups(0) } else { Vec::new() };
        effects.sort_by_key(|effect| effect.lasts_the_run);
        if self.layout.panels == Panels::Upright {
            self.hud_above(&shared, &players, &effects, &buttons[0], others);
        } else {
            self.hud_at_sides(&shared, &players, &effects, buttons, others);
        }
    }

    fn hud_above(
        &mut self,
        shared: &[Cell],
        players: &[Cell],
        effects: &[ActivePowerUp],
        pause: &Area,
        others: &OtherPlayers,
    ) {
        let (unit, is_alone) = (self.layout.unit, self.game.world.seat_count() == 1);
        let (width, top) = (self.layout.size.x / unit - 2.0 * MARGIN, 8.0);
        let bottom = self.layout.offset.y / unit - 4.0 - if is_alone { BADGE_SIZE } else { 0.0 };
        let player_lines = players.chunks(if is_alone { 3 } else { 2 });
        let room = bottom - top - SEAT_HEIGHT * player_lines.len() as f32;
        let count = shared.len().div_ceil(3).max(1 + usize::from(players.is_empty()));
        let count = count.min((room / READOUT_HEIGHT + 0.1) as usize).max(1);
        // The first line is the shortest, because the button that pauses is at its end.
        let (first, rest) = shared.split_at((shared.len() / count).max(2).min(shared.len()));
        let rest = rest.chunks(rest.len().div_ceil((count - 1).max(1)).max(1));
        let lines: Vec<_> =
            [first].into_iter().chain(rest).chain(player_lines).filter(|line| !line.is_empty()).collect();

        let needed: f32 = lines.iter().map(|line| line[0].height()).sum();
        let spacing = ((bottom - top - needed) / (lines.len() + 1) as f32).clamp(0.0, 12.0);
        let mut y = top + spacing;
        for line in lines {
            let is_beside_pause = y * unit < pause.at(0.0, 1.0).y - 8.0 * unit;
            let width = if is_beside_pause { pause.corner.x / unit - MARGIN } else { width + GAP };
            let line = &line[..line.len().min((width / NARROWEST_CELL) as usize)];
            let total: f32 = line.iter().map(|cell| self.wanted_width(cell)).sum();
            let mut x = MARGIN;
            for cell in line {
                let share = width * self.wanted_width(cell) / total;
                self.cell(cell, Vec2::new(x, y) * unit, share - GAP, others);
                x += share;
            }
            y += line.first().map_or(0.0, Cell::height) + spacing;
        }
        let height = (self.layout.offset.y / unit - 6.0 - y).clamp(BADGE_SIZE, EFFECT_HEIGHT + 1.0);
        let corner = Vec2::new(MARGIN * unit, self.layout.offset.y - (8.0 + height) * unit);
        self.effects_within(effects, corner, Vec2::new(width, height));
    }

    fn hud_at_sides(
        &mut self,
        shared: &[Cell],
        players: &[Cell],
        effects: &[ActivePowerUp],
        buttons: &[Area],
        others: &OtherPlayers,
    ) {
        let (layout, unit) = (*self.layout, self.layout.unit);
        let width = (layout.offset.x / unit - 2.0 * MARGIN).min(1.3 * COLUMN_WIDTH);
        // The field is in the middle of the height that a replay's controls leave.
        let bottom = layout.across_field(0.0, 1.0).y + layout.offset.y - 4.0 * unit;
        let left_bottom = buttons[1..].iter().map(|button| button.corner.y).fold(bottom, f32::min);
        let mut at = Vec2::new(layout.offset.x - (MARGIN + width) * unit, 10.0 * unit);
        let fitting = shared.len().min(((left_bottom - at.y) / unit / READOUT_HEIGHT) as usize);
        let pitch = ((left_bottom - at.y) / fitting as f32).min((READOUT_HEIGHT + 12.0) * unit);
        for cell in &shared[..fitting] {
            self.cell(cell, at, width, others);
            at.y += pitch;
        }
        at = Vec2::new(
            layout.across_field(1.0, 0.0).x + MARGIN * unit,
            buttons[0].at(0.0, 1.0).y + 6.0 * unit,
        );
        for cell in players.iter().chain(&shared[fitting..]) {
            if at.y + cell.height() * unit <= bottom {
                self.cell(cell, at, width, others);
                at.y += (cell.height() + 6.0) * unit;
            }
        }
        self.effects_within(effects, at, Vec2::new(width, (bottom - at.y) / unit));
    }

    /// The width that a cell would like. It changes in large steps, so that a line seldom shifts.
    fn wanted_width(&self, cell: &Cell) -> f32 {
        let Cell::Readout(readout) = cell else { return LIVES_WIDTH };
        let heading = self.width_of(&readout.label, self.smallest_text / self.layout.unit, Font::Caption);
        // A value is large enough to shrink a little.
        let value = 0.8 * self.width_of(&readout.text, 28.0, Font::Bold);
        (heading + GAP)
            .max(WIDTH_STEP * ((value + GAP) / WIDTH_STEP).ceil())
            .clamp(2.0 * WIDTH_STEP, 4.0 * WIDTH_STEP)
    }

    fn cell(&mut self, cell: &Cell, corner: Vec2, width: f32, others: &OtherPlayers) {
        let at = self.offset(corner, 0.0, 7.0);
        match *cell {
            Cell::Readout(readout) => self.readout(readout, at, 0.0, width),
            Cell::Lives => self.lives_within(at, 0.0, width),
            Cell::Rival(rival) => self.rival(rival, at, 0.0, width),
            Cell::Seat(seat) => self.seat_in_bar(seat, at, width, others),
        }
    }

    /// Shows the power-ups with their names if all of them fit in `room`, and otherwise as badges.
    fn effects_within(&mut self, effects: &[ActivePowerUp], corner: Vec2, room: Vec2) {
        let columns = ((room.x / EFFECT_WIDTH) as usize).max(1);
        if effects.len() <= columns * (room.y / EFFECT_HEIGHT) as usize {
            let pitch = (room.x + GAP) / columns as f32;
            for (index, effect) in effects.iter().enumerate() {
                let (x, y) = (pitch * (index % columns) as f32, EFFECT_HEIGHT * (index / columns) as f32);
                self.effect(effect, self.offset(corner, x, y + 9.0), pitch - GAP);
            }
            return;
        }
        let lines = effects.chunks(((room.x / BADGE_SIZE) as usize).max(1));
        for (number, line) in lines.take(((room.y / EFFECT_HEIGHT) as usize).max(1)).enumerate() {
            self.badges(line, self.offset(corner, -2.5, EFFECT_HEIGHT * number as f32 + 12.0), room.x, 1);
        }
    }
}
