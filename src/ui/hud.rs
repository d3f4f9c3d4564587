//! The HUD: the score, the level, the lives and what scripts add. It also places the active power-ups.

use glam::Vec2;

use super::active_effects::{ActivePowerUp, BADGE_SIZE, active_powerups};
use super::colors::{alarm, bright, muted};
use super::ghost_hud::{GHOST_HEIGHT, GHOST_WIDTH};
use super::layer_builder::LayerBuilder;
use super::messages::labelled_level;
use super::readout::{INLINE_HEIGHT, MAX_BARS, Readout, by_prominence};
use super::{OtherPlayers, Status, ui_text};
use crate::pack::{figure, script_text};
use crate::render::{Font, Quad, Rgba};
use crate::scene::{GhostView, Layout, Panels, paint};
use crate::sim::{HudItem, LookPart, Prominence};

pub(super) const MAX_LIFE_ICONS: i64 = 5;
pub(super) const LIVES_WIDTH: f32 = 24.0 * MAX_LIFE_ICONS as f32;
const RIVAL_HEIGHT: f32 = 50.0;
const RIVAL_WIDTH: f32 = 96.0;
/// The most room between two items in a column.
pub(super) const COLUMN_GAP: f32 = 12.0;
pub(super) const GUTTER: f32 = 24.0;
pub(super) const COLUMN_WIDTH: f32 = Layout::SIDE - GUTTER - 14.0;

impl<'a> LayerBuilder<'a> {
    /// The first seat's score if it is given a label, the level, and what scripts add, in order of prominence. With
    /// `seats_apart`, the items that name a seat are left for its own panel.
    pub(super) fn readouts(&self, score_label: Option<String>, seats_apart: bool) -> Vec<Readout> {
        let (world, level_style) = (&self.game.world, self.look.hud_part(LookPart::Level));
        let score = score_label.map(|label| {
            Readout::plain(label, figure(world.score), Prominence::Major, self.look.hud_part(LookPart::Score))
        });
        let level_label = level_style.label.clone().or_else(|| self.game.mode().level_label.clone());
        let (level_label, name) =
            (labelled_level(level_label, world.level), self.game.rules.level_name(&world.plan));
        let level = Readout::plain(level_label, name, Prominence::Minor, level_style);
        let added = world.hud.iter().filter(|item| !seats_apart || item.seat.is_none());
        let ghost = self.ghost_in_hud().filter(|_| world.seat_count() > 1 && !self.layout.is_phone());
        let ghost = ghost.map(|ghost| self.ghost_readout(ghost));
        let all = score.into_iter().chain(ghost).chain([level]).chain(added.map(|item| self.item(item)));
        let mut shown: Vec<_> = all.filter(|readout| readout.style.is_shown()).collect();
        for surplus in shown.iter_mut().filter(|readout| readout.prominence == Prominence::Bar).skip(MAX_BARS)
        {
            surplus.prominence = Prominence::Normal;
        }
        shown.sort_by_key(|readout| readout.prominence);
        shown
    }

    /// The ghost that the player is racing, unless the HUD has no room because the look hides it.
    pub(super) fn ghost_in_hud(&self) -> Option<&'a GhostView> {
        self.scene.ghost.as_ref().filter(|_| self.look.has_hud())
    }

    pub(super) fn item(&self, item: &HudItem) -> Readout {
        let style = self.look.items_of(&item.definition);
        let seat = item.seat.filter(|_| self.game.world.seat_count() > 1);
        let usual = seat.map_or(self.accent, |seat| self.color_of(seat));
        Readout {
            label: item.title.as_ref().unwrap_or(&item.label).clone(),
            text: script_text(&item.text),
            color: style.color.or(item.color).map_or(usual, paint),
            gauge: item.gauge,
            segments: item.segments.unwrap_or(1),
            prominence: item.prominence,
            style,
        }
    }

    /// The word for the score, if the look or the mode has one of its own.
    pub(super) fn score_label(&self) -> Option<String> {
        self.look.part(LookPart::Score).label.clone().or_else(|| self.game.mode().score_label.clone())
    }

    /// The heading of the first seat's score, unless each of several seats shows its own.
    pub(super) fn first_score_label(&self, status: &Status) -> Option<String> {
        let world = &self.game.world;
        if world.seat_count() > 1 {
            return world
                .seats
                .shared_score
                .then(|| self.score_label().unwrap_or_else(|| ui_text("team-score")));
        }
        let player = status.prompts.and_then(|prompts| prompts.player.clone());
        Some(player.or_else(|| self.score_label()).unwrap_or_else(|| ui_text("score")))
    }

    /// A seat's active power-ups, or none if the look hides them.
    pub(super) fn shown_powerups(&self, seat: usize) -> Vec<ActivePowerUp<'a>> {
        let is_shown = self.look.hud_part(LookPart::Powerups).is_shown();
        if is_shown { active_powerups(self.game, seat) } else { Vec::new() }
    }

    /// The width of the bars above and below the field, and the left end of each one's first line.
    pub(super) fn bars(&self) -> (f32, Vec2, Vec2) {
        let (layout, unit) = (self.layout, self.layout.unit);
        let span = (layout.field.x / unit).max((layout.size.x / unit - 40.0).min(860.0));
        let start = |y: f32| self.offset(layout.across_field(0.5, y), -span / 2.0, 0.0);
        (span, self.offset(start(0.0), 0.0, -56.0), self.offset(start(1.0), 0.0, 20.0))
    }

    /// Draws the wide bars on the field's top wall. If the rest of the HUD is above that, they hang below it.
    pub(super) fn bars_on_field(&mut self, bars: &[Readout]) {
        let layout = self.layout;
        let top = self.offset(
            layout.across_field(0.5, 0.0),
            0.0,
            if layout.panels == Panels::Beside { -16.0 } else { 4.0 },
        );
        self.wide_bars(bars, top, (0.72 * layout.field.x / layout.unit).clamp(320.0, 640.0));
    }

    /// Fills the column to the left of the field. The minor items are at its foot, away from those that change in play.
    fn readouts_in_column(&mut self, stacked: &[Readout], minor: &[Readout], top: Vec2) {
        let room = (self.layout.size.y - top.y) / self.layout.unit - 12.0;
        let mut needed = 0.0;
        let fitting = stacked.iter().chain(minor).take_while(|readout| {
            needed += readout.height();
            needed <= room
        });
        let shown: Vec<_> = fitting.collect();
        let spare = room - shown.iter().map(|readout| readout.height()).sum::<f32>();
        let gap = (spare / shown.len() as f32).min(COLUMN_GAP);
        let mut y = 0.0;
        for (row, readout) in shown.iter().enumerate() {
            if row == stacked.len() {
                y += spare - gap * (shown.len() - 1) as f32;
            }
            self.readout(readout, self.offset(top, 0.0, y), 1.0, COLUMN_WIDTH);
            y += readout.height() + gap;
        }
    }

    /// Fills the bar above the field from `at`, with the minor items in a block of lines after the others.
    pub(super) fn readouts_in_bar(&mut self, stacked: &[Readout], minor: &[Readout], at: Vec2, room: f32) {
        const NARROWEST: f32 = 84.0;
        const MINOR_WIDTH: f32 = 180.0;
        const MINOR_LINES: usize = 3;
        let weight = |readout: &Readout| if readout.prominence == Prominence::Major { 1.6 } else { 1.0 };
        let stacked = &stacked[..stacked.len().min((room / NARROWEST) as usize)];
        let weights: f32 = stacked.iter().map(weight).sum();
        let kept = MINOR_WIDTH * minor.len().div_ceil(MINOR_LINES) as f32;
        let pitch = ((room - kept) / weights).clamp(NARROWEST, 130.0).min(room / weights);
        let mut x = 0.0;
        for readout in stacked {
            self.readout(readout, self.offset(at, x, 0.0), 0.0, pitch * weight(readout) - 16.0);
            x += pitch * weight(readout);
        }
        let width = room - x - 12.0;
        if width >= NARROWEST {
            for (row, line) in self.inline_lines(minor, width).into_iter().take(MINOR_LINES).enumerate() {
                self.inline_readouts(line, self.offset(at, x, INLINE_HEIGHT * row as f32), width);
            }
        }
    }

    pub(super) fn hud(&mut self, status: &Status, others: &OtherPlayers) {
        let readouts = self.readouts(self.first_score_label(status), false);
        let [bars, stacked, minor] = by_prominence(&readouts);
        let (lasting, effects): (Vec<_>, Vec<_>) =
            self.shown_powerups(0).into_iter().partition(|effect| effect.lasts_the_run);
        let (layout, unit) = (*self.layout, self.layout.unit);
        self.bars_on_field(bars);

        if layout.panels == Panels::Beside {
            let left = self.offset(layout.across_field(0.0, 0.0), -GUTTER, 14.0);
            let right = self.offset(layout.across_field(1.0, 0.0), GUTTER, 14.0);
            let rows_that_fit =
                |pitch: f32, from: f32| ((layout.size.y - left.y) / unit - from) as usize / pitch as usize;
            self.readouts_in_column(stacked, minor, left);
            self.lives(right, 0.0);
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
            let mut from = 84.0 + RIVAL_HEIGHT * others.rivals.len() as f32;
            if let Some(ghost) = self.ghost_in_hud() {
                self.ghost_in_column(ghost, self.offset(right, 0.0, from - 14.0), COLUMN_WIDTH);
                from += GHOST_HEIGHT;
            }
            for (row, effect) in effects.iter().take(rows_that_fit(44.0, from + badges)).enumerate() {
                self.effect(effect, self.offset(right, 0.0, from + 44.0 * row as f32), COLUMN_WIDTH);
            }
        } else {
            let (span, top, bottom) = self.bars();
            self.readouts_in_bar(stacked, minor, top, span - LIVES_WIDTH);
            self.lives(self.offset(top, span, 0.0), 1.0);
            for (column, rival) in others.rivals.iter().rev().enumerate() {
                let at = self.offset(bottom, span - RIVAL_WIDTH * column as f32, -5.0);
                self.rival(rival, at, 1.0, RIVAL_WIDTH - 10.0);
            }
            let mut span = span - RIVAL_WIDTH * others.rivals.len() as f32;
            if let Some(ghost) = self.ghost_in_hud() {
                span -= GHOST_WIDTH;
                self.ghost(ghost, self.offset(bottom, span + 10.0, -5.0), GHOST_WIDTH - 10.0);
            }
            let pitch = (span / effects.len().max(1) as f32).clamp(100.0, 150.0);
            let shown = effects.len().min((span / pitch) as usize);
            for (column, effect) in effects[..shown].iter().enumerate() {
                self.effect(effect, self.offset(bottom, pitch * column as f32, 0.0), pitch - 14.0);
            }
            let used = pitch * shown as f32;
            self.badges(&lasting, self.offset(bottom, used, 6.0), span - used, 1);
        }
    }

    /// Draws badges in rows that go down from `at`, and take no more than this height.
    pub(super) fn badges_below(&mut self, effects: &[ActivePowerUp], at: Vec2, room: Vec2) {
        let needed = effects.len().div_ceil(((room.x / BADGE_SIZE) as usize).max(1));
        let rows = needed.min((room.y / BADGE_SIZE) as usize);
        self.badges(effects, self.offset(at, 0.0, BADGE_SIZE * (rows as f32 - 1.0)), room.x, rows);
    }

    /// The score of a player who is waiting for their turn.
    pub(super) fn rival(&mut self, (name, score): &(String, i64), at: Vec2, align: f32, width: f32) {
        self.styled(&self.look.hud_part(LookPart::Score), |ui| {
            ui.heading(name, at, align, width);
            let score =
                ui.label(figure(*score), ui.offset(at, 0.0, 20.0), 19.0, Font::Bold, muted().lit(1.5));
            ui.write(score.aligned(align).within(width * ui.layout.unit));
        });
    }

    /// The first seat's lives, which may be a team's.
    pub(super) fn lives(&mut self, at: Vec2, align: f32) {
        self.lives_within(at, align, COLUMN_WIDTH);
    }

    pub(super) fn lives_within(&mut self, at: Vec2, align: f32, width: f32) {
        let style = self.look.hud_part(LookPart::Lives);
        self.styled(&style, |ui| {
            ui.heading(&style.label.clone().unwrap_or_else(|| ui_text("lives")), at, align, width);
            ui.life_count(at, align, width, style.color.map_or(ui.accent, paint));
        });
    }

    fn life_count(&mut self, at: Vec2, align: f32, width: f32, color: Rgba) {
        let lives = self.game.world.lives;
        if !(1..=MAX_LIFE_ICONS.min(((width + 8.0) / 24.0) as i64)).contains(&lives) {
            return self.write(
                self.label(figure(lives), self.offset(at, 0.0, 27.0), 28.0, Font::Bold, bright())
                    .aligned(align),
            );
        }
        let inwards = 1.0 - 2.0 * align;
        for life in 0..lives {
            self.life_icon(self.offset(at, inwards * (8.0 + 24.0 * life as f32), 27.0), 8.0, color);
        }
    }

    pub(super) fn life_icon(&mut self, center: Vec2, radius: f32, rim: Rgba) {
        let (unit, size) = (self.layout.unit, 2.75 * radius);
        let world = &self.game.world;
        // A seat's own lives have its colour, since they may be as near to another seat's name.
        let color = if world.seat_count() > 1 && !world.seats.shared_lives { rim } else { alarm() };
        match &self.look.life_icon {
            Some(icon) => self.write(self.label(icon, center, size, Font::Bold, color).within(size * unit)),
            None => {
                let face = self.look.hud_part(LookPart::Lives).color.map_or(bright(), paint);
                self.layer.quads.push(Quad::circle(center, radius * unit, face).rimmed(2.0 * unit, rim))
            }
        }
    }
}
