//! The HUD of a game with several seats. What they share is shown once, and each one's own near its side.

use glam::Vec2;

use super::active_effects::BADGE_SIZE;
use super::colors::{bright, muted};
use super::hud::{COLUMN_GAP, COLUMN_WIDTH, GUTTER, LIVES_WIDTH, MAX_LIFE_ICONS};
use super::layer_builder::LayerBuilder;
use super::readout::{Readout, by_prominence};
use super::{OtherPlayers, Status, ui_text};
use crate::pack::figure;
use crate::render::{Font, Quad, Rgba};
use crate::scene::{Panels, paint};
use crate::sim::{LookPart, Paddle, Prominence, World};

const LIVES_HEIGHT: f32 = 60.0;
const ITEM_HEIGHT: f32 = 26.0;
const EFFECT_HEIGHT: f32 = 36.0;
/// The least room that a seat gets in a column, and the most unless it has many badges.
const SEAT_HEIGHTS: [f32; 2] = [130.0, 230.0];
/// The most width that a seat gets in a bar.
const CELL_WIDTH: f32 = 240.0;
const BADGE_COLUMNS: usize = (COLUMN_WIDTH / BADGE_SIZE) as usize;
const LIFE_PITCH: f32 = 15.0;

/// A seat's first paddle as it would be in the middle of its track.
pub(super) fn centred_paddle(world: &World, seat: usize) -> Paddle {
    let mut paddle = *world.paddle_of(seat, 0);
    let (from, to) = paddle.track.ends(world.field());
    paddle.set_place((from + to) / 2.0);
    paddle
}

/// The middle of a seat's first track, from (0, 0) at the field's top left to (1, 1).
pub(super) fn home_of(world: &World, seat: usize) -> Vec2 {
    centred_paddle(world, seat).center / world.field()
}

/// Sorts seats from left to right on axis 0, or from top to bottom on axis 1. Those that are about level keep their
/// order, so that a paddle that changes its size does not change its place.
fn sort_along(axis: usize, seats: &mut [usize], world: &World) {
    seats.sort_by_key(|&seat| ((8.0 * home_of(world, seat)[axis]).round() as i32, seat));
}

impl LayerBuilder<'_> {
    pub(super) fn seats_hud(&mut self, status: &Status, others: &OtherPlayers) {
        let world = &self.game.world;
        let readouts = self.readouts(self.first_score_label(status), self.layout.panels == Panels::Beside);
        let mut seats: Vec<_> = (0..world.seat_count()).collect();
        let [bars, ..] = by_prominence(&readouts);
        self.bars_on_field(bars);
        match self.layout.panels {
            Panels::Beside => self.seats_beside(&readouts[bars.len()..], &mut seats, others),
            _ => self.seats_in_bars(&readouts, &mut seats, others),
        }
    }

    fn seats_beside(&mut self, readouts: &[Readout], seats: &mut [usize], others: &OtherPlayers) {
        let (world, layout) = (&self.game.world, *self.layout);
        let left = self.offset(layout.across_field(0.0, 0.0), -GUTTER, 14.0);
        let right = self.offset(layout.across_field(1.0, 0.0), GUTTER, 14.0);
        let height = (layout.size.y - left.y) / layout.unit - 10.0;
        sort_along(0, seats, world);
        let (on_left, on_right) = seats.split_at_mut(seats.len() / 2);

        // Normal items go on the right, under the lives, and the others on the left, unless only the other side has room.
        let kept = [&*on_left, &*on_right].map(|seats| {
            seats.iter().map(|&seat| SEAT_HEIGHTS[0] + self.height_of_badges(seat)).sum::<f32>()
        });
        let mut used = [0.0, if world.seats.shared_lives { LIVES_HEIGHT } else { 0.0 }];
        if world.seats.shared_lives {
            self.lives(right, 0.0);
        }
        for readout in readouts {
            let wanted = usize::from(readout.prominence == Prominence::Normal);
            let fits = |&side: &usize| used[side] + readout.height() + kept[side] <= height;
            if let Some(side) = [wanted, 1 - wanted].into_iter().find(fits) {
                let at = self.offset([left, right][side], 0.0, used[side]);
                self.readout(readout, at, 1.0 - side as f32, COLUMN_WIDTH);
                used[side] += readout.height() + 0.75 * COLUMN_GAP;
            }
        }
        for (seats, at, align, used) in [(on_left, left, 1.0, used[0]), (on_right, right, 0.0, used[1])] {
            sort_along(1, seats, world);
            let used = used + COLUMN_GAP / 2.0;
            let share = (height - used) / seats.len() as f32;
            for (slot, &seat) in seats.iter().enumerate() {
                let own_height = share.min(SEAT_HEIGHTS[1] + self.height_of_badges(seat));
                let first = used + share * slot as f32;
                let wanted = home_of(world, seat).y * layout.field.y / layout.unit - own_height / 2.0;
                let y = wanted.min(first + share - own_height).max(first);
                self.seat_in_column(seat, self.offset(at, -COLUMN_WIDTH * align, y), own_height, others);
            }
        }
    }

    /// The height that a seat's lasting power-ups add to its panel. Timed ones add none, so the panel stays still.
    fn height_of_badges(&self, seat: usize) -> f32 {
        let lasting = self.shown_powerups(seat).iter().filter(|effect| effect.lasts_the_run).count();
        BADGE_SIZE * lasting.div_ceil(BADGE_COLUMNS).saturating_sub(1) as f32
    }

    /// `at` is the left end of its first line.
    fn seat_in_column(&mut self, seat: usize, at: Vec2, height: f32, others: &OtherPlayers) {
        let unit = self.layout.unit;
        let rule = Quad::new(
            self.offset(at, COLUMN_WIDTH / 2.0, -8.0),
            Vec2::new(COLUMN_WIDTH, 3.0) * unit,
            self.color_of(seat),
        );
        self.styled(&self.look.hud_part(LookPart::Seats), |ui| ui.layer.quads.push(rule.pill()));
        self.seat_heading(seat, self.offset(at, 0.0, 8.0), COLUMN_WIDTH, others);
        self.seat_score(seat, self.offset(at, 0.0, 36.0), 28.0, COLUMN_WIDTH);
        let mut y = 68.0;
        let game = self.game;
        for item in game.world.hud.iter().filter(|item| item.seat == Some(seat)) {
            let readout = self.item(item);
            if readout.style.is_shown() && y + ITEM_HEIGHT <= height + 14.0 {
                self.seat_item(&readout, self.offset(at, 0.0, y));
                y += ITEM_HEIGHT;
            }
        }

        // As many as there is room for get a row with their name, and the rest a badge.
        let mut effects = self.shown_powerups(seat);
        effects.sort_by_key(|effect| effect.lasts_the_run);
        let timed = effects.iter().filter(|effect| !effect.lasts_the_run).count();
        let badge_rows = |named: usize| (effects.len() - named).div_ceil(BADGE_COLUMNS);
        let fits = |&named: &usize| {
            y + EFFECT_HEIGHT * named as f32 + BADGE_SIZE * badge_rows(named) as f32 <= height + 4.0
        };
        let (named, badges) = effects.split_at((0..=timed).rfind(fits).unwrap_or(0));
        for effect in named {
            self.effect(effect, self.offset(at, 0.0, y), COLUMN_WIDTH);
            y += EFFECT_HEIGHT;
        }
        self.badges_below(badges, self.offset(at, -2.5, y + 6.0), Vec2::new(COLUMN_WIDTH, height + 4.0 - y));
    }

    /// One of a seat's own items, on one line that starts at `at`.
    fn seat_item(&mut self, readout: &Readout, at: Vec2) {
        let half = COLUMN_WIDTH / 2.0;
        self.styled(&readout.style, |ui| {
            ui.heading(&readout.label, at, 0.0, half);
            let value =
                ui.label(&readout.text, ui.offset(at, COLUMN_WIDTH, 0.0), 16.0, Font::Bold, readout.color);
            ui.write(value.aligned(1.0).within((half - 4.0) * ui.layout.unit));
        });
        self.gauge_of(readout, self.offset(at, 0.0, 12.0), COLUMN_WIDTH);
    }

    fn seats_in_bars(&mut self, readouts: &[Readout], seats: &mut [usize], others: &OtherPlayers) {
        let world = &self.game.world;
        let (span, top, bottom) = self.bars();
        sort_along(1, seats, world);
        let above = seats.iter().take(2).filter(|&&seat| home_of(world, seat).y < 0.4).count();
        let (above, below) = seats.split_at_mut(above);
        sort_along(0, above, world);
        sort_along(0, below, world);

        let mut room = span;
        let cell = (span / (above.len() + 2) as f32).min(CELL_WIDTH);
        for &seat in above.iter().rev() {
            room -= cell;
            self.seat_in_bar(seat, self.offset(top, room + 12.0, 0.0), cell - 12.0, others);
        }
        if world.seats.shared_lives {
            self.lives(self.offset(top, room, 0.0), 1.0);
            room -= LIVES_WIDTH;
        }
        let [_, stacked, minor] = by_prominence(readouts);
        self.readouts_in_bar(stacked, minor, top, room);

        let share = span / below.len() as f32;
        let width = share.min(CELL_WIDTH) - 18.0;
        for (slot, &seat) in below.iter().enumerate() {
            let x = share * slot as f32 + (share - width) * home_of(world, seat).x.clamp(0.1, 0.9);
            self.seat_in_bar(seat, self.offset(bottom, x, -7.0), width, others);
        }
    }

    /// `at` is the left end of its first line.
    pub(super) fn seat_in_bar(&mut self, seat: usize, at: Vec2, width: f32, others: &OtherPlayers) {
        self.seat_heading(seat, at, width.min(COLUMN_WIDTH), others);
        let used = self.seat_score(seat, self.offset(at, 0.0, 22.0), 22.0, width) + 6.0;
        let mut effects = self.shown_powerups(seat);
        effects.sort_by_key(|effect| effect.lasts_the_run);
        self.badges(&effects, self.offset(at, used, 21.0), width - used, 1);
    }

    /// A seat's name, and its own lives at the other end of the line.
    fn seat_heading(&mut self, seat: usize, at: Vec2, width: f32, others: &OtherPlayers) {
        let mut used = 0.0;
        self.styled(&self.look.hud_part(LookPart::Lives), |ui| used = ui.seat_lives(seat, at, width));
        let name = self.label(others.name_of(seat), at, 14.0, Font::Bold, self.color_of(seat));
        let name = name.aligned(0.0).within((width - used - 3.0) * self.layout.unit);
        self.styled(&self.look.hud_part(LookPart::Seats), |ui| ui.write(name));
    }

    /// Shows a seat's own lives at the right end of a line. Returns their width.
    fn seat_lives(&mut self, seat: usize, at: Vec2, width: f32) -> f32 {
        let (world, color, unit) = (&self.game.world, self.color_of(seat), self.layout.unit);
        let (lives, end) = (world.lives_of(seat), self.offset(at, width, 0.0));
        let most_icons = MAX_LIFE_ICONS.min(((width - 70.0) / LIFE_PITCH) as i64);
        if world.seats.shared_lives {
            0.0
        } else if world.is_out(seat) {
            self.write(
                self.label(ui_text("seat-out"), end, 13.0, Font::Bold, muted())
                    .aligned(1.0)
                    .within(42.0 * unit),
            );
            46.0
        } else if (1..=most_icons).contains(&lives) {
            (0..lives).for_each(|life| {
                self.life_icon(self.offset(end, -6.0 - LIFE_PITCH * life as f32, 0.0), 5.5, color)
            });
            LIFE_PITCH * lives as f32
        } else {
            self.life_icon(self.offset(end, -6.0, 0.0), 5.5, color);
            let count =
                self.label(figure(lives), self.offset(end, -LIFE_PITCH, 0.0), 14.0, Font::Bold, bright());
            self.write(count.aligned(1.0).within(32.0 * unit));
            LIFE_PITCH + 34.0
        }
    }

    /// Writes what a seat has scored itself, after the mode's word for it if there is one. Returns the width.
    fn seat_score(&mut self, seat: usize, at: Vec2, size: f32, room: f32) -> f32 {
        let mut width = 0.0;
        self.styled(&self.look.hud_part(LookPart::Score), |ui| {
            width = ui.captioned_score(seat, at, size, room)
        });
        width
    }

    fn captioned_score(&mut self, seat: usize, at: Vec2, size: f32, room: f32) -> f32 {
        const CAPTION_SIZE: f32 = 12.0;
        const GAP: f32 = 7.0;
        let mut used = 0.0;
        if let Some(caption) = self.score_label() {
            let width = self.width_of(&caption, CAPTION_SIZE, Font::Caption).min(0.6 * room);
            let label = self.label(caption, at, CAPTION_SIZE, Font::Caption, muted());
            self.write(label.aligned(0.0).within(width * self.layout.unit));
            used = width + GAP;
        }
        let (at, room) = (self.offset(at, used, 0.0), room - used);
        let score = figure(self.game.world.own_score_of(seat));
        let width = self.width_of(&score, size, Font::Bold);
        let label = self.label(score, at, size, Font::Bold, self.color_of(seat).mix(bright(), 0.25));
        self.write(label.aligned(0.0).within(room * self.layout.unit));
        used + width.min(room)
    }

    /// A seat's colour, which is dull once it is out.
    pub(super) fn color_of(&self, seat: usize) -> Rgba {
        let color = paint(self.game.seat_color(seat));
        if self.game.world.is_out(seat) { color.mix(muted(), 0.6).lit(0.5) } else { color }
    }
}
