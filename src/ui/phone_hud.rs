//! The HUD on a phone: in lines above the field if it is upright, and otherwise in a column on each side.

use glam::Vec2;

use super::active_effects::{ActivePowerUp, BADGE_SIZE};
use super::hud::{COLUMN_WIDTH, LIVES_WIDTH};
use super::layer_builder::LayerBuilder;
use super::readout::{BAR_HEIGHT, INLINE_HEIGHT, Readout, by_prominence};
use super::{Area, OtherPlayers, Status};
use crate::render::Font;
use crate::scene::{GhostView, Panels};
use crate::sim::{LookPart, Prominence};

const MARGIN: f32 = 14.0;
const GAP: f32 = 12.0;
const LIVES_HEIGHT: f32 = 50.0;
const SEAT_HEIGHT: f32 = 45.0;
const EFFECT_HEIGHT: f32 = 34.0;
const EFFECT_WIDTH: f32 = 140.0;
const NARROWEST_CELL: f32 = 70.0;
const WIDTH_STEP: f32 = 48.0;

enum Cell<'a> {
    Readout(&'a Readout),
    Lives,
    Rival(&'a (String, i64)),
    Ghost(&'a GhostView),
    Seat(usize),
}

impl Cell<'_> {
    fn height(&self) -> f32 {
        match self {
            Self::Readout(readout) => readout.height(),
            Self::Lives => LIVES_HEIGHT,
            Self::Seat(_) | Self::Rival(_) | Self::Ghost(_) => SEAT_HEIGHT,
        }
    }

    /// Whether it belongs on the first line.
    fn leads(&self) -> bool {
        matches!(self, Self::Lives | Self::Readout(Readout { prominence: Prominence::Major, .. }))
    }
}

fn height_of(line: &[Cell]) -> f32 {
    line.iter().map(Cell::height).fold(0.0, f32::max)
}

impl LayerBuilder<'_> {
    /// `buttons` are those that it must keep clear of. The first is the one that pauses.
    pub(super) fn phone_hud(&mut self, status: &Status, others: &OtherPlayers, buttons: &[Area]) {
        let (world, score_label) = (&self.game.world, self.first_score_label(status));
        let is_alone = world.seat_count() == 1;
        let readouts = self.readouts(score_label, false);
        let is_upright = self.layout.panels == Panels::Upright;
        // A column has no room for a wide bar, and enough for each minor item.
        let [bars, stacked, minor] =
            if is_upright { by_prominence(&readouts) } else { [&[], &readouts[..], &[]] };
        let mut shared: Vec<_> = stacked.iter().map(Cell::Readout).collect();
        if (is_alone || world.seats.shared_lives) && self.look.hud_part(LookPart::Lives).is_shown() {
            shared.push(Cell::Lives);
        }
        shared.sort_by_key(|cell| !cell.leads());
        let seats = (0..world.seat_count()).filter(|_| !is_alone).map(Cell::Seat);
        let ghost = self.ghost_in_hud().map(Cell::Ghost);
        let players: Vec<_> =
            ghost.into_iter().chain(seats).chain(others.rivals.iter().map(Cell::Rival)).collect();
        // Each of several seats shows its own.
        let mut effects = if is_alone { self.shown_powerups(0) } else { Vec::new() };
        effects.sort_by_key(|effect| effect.lasts_the_run);
        if is_upright {
            let (unit, field_top) = (self.layout.unit, self.layout.offset.y);
            let bottom = field_top / unit - 4.0 - BAR_HEIGHT * bars.len() as f32;
            let middle = Vec2::new(self.layout.size.x / 2.0, (bottom + 2.0) * unit);
            self.wide_bars(bars, middle, self.layout.size.x / unit - 2.0 * MARGIN + 10.0);
            self.hud_above([&shared, &players], minor, &effects, (&buttons[0], bottom), others);
        } else {
            self.hud_at_sides(&shared, &players, &effects, buttons, others);
        }
    }

    /// Fills the room down to `bottom`. If that is short, minor items give way first, and then a second row of badges.
    fn hud_above(
        &mut self,
        [shared, players]: [&[Cell]; 2],
        minor: &[Readout],
        effects: &[ActivePowerUp],
        (pause, bottom): (&Area, f32),
        others: &OtherPlayers,
    ) {
        let (unit, is_alone) = (self.layout.unit, self.game.world.seat_count() == 1);
        let (width, top) = (self.layout.size.x / unit - 2.0 * MARGIN, 6.0);
        let player_lines = players.chunks(if is_alone { 3 } else { 2 });
        let mut effects_height = if is_alone { BADGE_SIZE } else { 0.0 };
        let mut room = bottom - top - effects_height - SEAT_HEIGHT * player_lines.len() as f32;
        // The first line is the shortest, because the button that pauses is at its end.
        let leading = shared.iter().filter(|cell| cell.leads()).count().max(2).min(shared.len());
        let (first, rest) = shared.split_at(leading);
        let wanted =
            (rest.iter().map(|cell| self.wanted_width(cell)).sum::<f32>() / (1.1 * width)).ceil() as usize;
        let count = wanted.min(((room - height_of(first)) / height_of(rest) + 0.1) as usize);
        let (first, rest) = if count == 0 { (shared, &[][..]) } else { (first, rest) };
        let rest = rest.chunks(rest.len().div_ceil(count.max(1)).max(1));
        let mut lines: Vec<_> = [first].into_iter().chain(rest).filter(|line| !line.is_empty()).collect();
        room -= lines.iter().map(|line| height_of(line)).sum::<f32>();
        lines.extend(player_lines);
        if effects.len() > (width / BADGE_SIZE) as usize && room >= BADGE_SIZE {
            room -= BADGE_SIZE;
            effects_height += BADGE_SIZE;
        }
        let mut minor_lines = self.inline_lines(minor, width);
        minor_lines.truncate((room / INLINE_HEIGHT + 0.1) as usize);
        room -= INLINE_HEIGHT * minor_lines.len() as f32;
        if effects_height == BADGE_SIZE && room >= EFFECT_HEIGHT - BADGE_SIZE {
            room -= EFFECT_HEIGHT - BADGE_SIZE;
            effects_height = EFFECT_HEIGHT;
        }

        let spacing = (room / (lines.len() + 1) as f32).clamp(0.0, 10.0);
        let mut y = top + spacing;
        let pause_bottom = pause.at(0.0, 1.0).y / unit;
        for line in lines {
            let width = if y < pause_bottom - 8.0 { pause.corner.x / unit - MARGIN } else { width + GAP };
            let line = &line[..line.len().min((width / NARROWEST_CELL) as usize)];
            let total: f32 = line.iter().map(|cell| self.wanted_width(cell)).sum();
            let mut x = MARGIN;
            for cell in line {
                let share = width * self.wanted_width(cell) / total;
                self.cell(cell, Vec2::new(x, y) * unit, share - GAP, others);
                x += share;
            }
            y = (y + height_of(line) + spacing).max(pause_bottom + 3.0);
        }
        y = y.max(pause_bottom);
        for line in minor_lines {
            self.inline_readouts(line, Vec2::new(MARGIN, y + 8.0) * unit, width);
            y += INLINE_HEIGHT;
        }
        let corner = Vec2::new(MARGIN, bottom - 2.0 - effects_height) * unit;
        self.effects_within(effects, corner, Vec2::new(width, effects_height));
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
        let mut fitting = 0;
        for cell in shared {
            if at.y + cell.height() * unit > left_bottom {
                break;
            }
            self.cell(cell, at, width, others);
            at.y += (cell.height() + 6.0) * unit;
            fitting += 1;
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
        let heading = self.heading_width(&readout.label);
        // A value is large enough to shrink a little.
        let value = 0.8 * self.width_of(&readout.text, readout.value_size(), Font::Bold);
        (heading + GAP)
            .max(WIDTH_STEP * ((value + GAP) / WIDTH_STEP).ceil())
            .clamp(1.5 * WIDTH_STEP, 4.0 * WIDTH_STEP)
    }

    fn cell(&mut self, cell: &Cell, corner: Vec2, width: f32, others: &OtherPlayers) {
        let at = self.offset(corner, 0.0, 7.0);
        match *cell {
            Cell::Readout(readout) => self.readout(readout, at, 0.0, width),
            Cell::Lives => self.lives_within(at, 0.0, width),
            Cell::Rival(rival) => self.rival(rival, at, 0.0, width),
            Cell::Ghost(ghost) => self.ghost(ghost, at, width),
            Cell::Seat(seat) => self.seat_in_bar(seat, at, width, others),
        }
    }

    /// Shows the power-ups with their names if all of them fit in `room` and none lasts the run, or else as badges.
    fn effects_within(&mut self, effects: &[ActivePowerUp], corner: Vec2, room: Vec2) {
        let columns = ((room.x / EFFECT_WIDTH) as usize).max(1);
        let are_timed = effects.iter().all(|effect| !effect.lasts_the_run);
        if are_timed && effects.len() <= columns * (room.y / EFFECT_HEIGHT) as usize {
            let pitch = (room.x + GAP) / columns as f32;
            for (index, effect) in effects.iter().enumerate() {
                let (x, y) = (pitch * (index % columns) as f32, EFFECT_HEIGHT * (index / columns) as f32);
                self.effect(effect, self.offset(corner, x, y + 9.0), pitch - GAP);
            }
            return;
        }
        self.badges_below(effects, self.offset(corner, -2.5, 14.0), room.max(Vec2::splat(BADGE_SIZE)));
    }
}
