//! The ghost's part of the HUD: its name, its score, and how far the player is ahead of it.

use glam::Vec2;

use super::colors::{alarm, muted, panel};
use super::layer_builder::LayerBuilder;
use super::readout::Readout;
use super::{Pictogram, level_text, ui_text};
use crate::pack::figure;
use crate::render::{Font, Quad, Rgba};
use crate::scene::{GhostView, Panels};
use crate::sim::{Prominence, Style};

/// The width that it takes in a bar, or on a plate of its own.
pub(super) const GHOST_WIDTH: f32 = 190.0;
/// The height that it takes in a column, with its note on a third line.
pub(super) const GHOST_HEIGHT: f32 = 68.0;
const ICON_WIDTH: f32 = 19.0;
const SCORE_SIZE: f32 = 19.0;
const LEAD_SIZE: f32 = 16.0;
const GAP: f32 = 9.0;

impl LayerBuilder<'_> {
    /// The player's lead, and its colour. An arrow says who is ahead for those who cannot go by the colour.
    fn lead_over(&self, ghost: &GhostView) -> (String, Rgba) {
        match self.game.world.total_score().saturating_sub(ghost.score) {
            0 => (ui_text("race-level"), muted().lit(1.3)),
            lead @ 1.. => (format!("▲ {}", figure(lead)), Rgba::srgb([110, 235, 170])),
            lead => (format!("▼ {}", figure(lead.saturating_neg())), alarm()),
        }
    }

    /// What there is to say of the ghost, unless it is simply on the player's level.
    fn ghost_note(&self, ghost: &GhostView) -> Option<String> {
        match ghost {
            GhostView { has_differed: true, .. } => Some(ui_text("check-differs")),
            GhostView { is_finished: true, .. } => Some(ui_text("finished")),
            _ => (ghost.level != self.game.world.level_number())
                .then(|| level_text(Some(self.game.mode()), ghost.level)),
        }
    }

    fn ghost_heading(&self, ghost: &GhostView) -> String {
        self.ghost_note(ghost).map_or_else(|| ghost.name.clone(), |note| format!("{} · {note}", ghost.name))
    }

    /// Draws it on two lines. `at` is the left end of the first.
    pub(super) fn ghost(&mut self, ghost: &GhostView, at: Vec2, width: f32) {
        self.ghost_lines(ghost, &self.ghost_heading(ghost), at, width);
    }

    /// Like [`Self::ghost`], with any note on a third line.
    pub(super) fn ghost_in_column(&mut self, ghost: &GhostView, at: Vec2, width: f32) {
        self.ghost_lines(ghost, &ghost.name, at, width);
        if let Some(note) = self.ghost_note(ghost) {
            self.heading(&note, self.offset(at, 0.0, 41.0), 0.0, width);
        }
    }

    fn ghost_lines(&mut self, ghost: &GhostView, heading: &str, at: Vec2, width: f32) {
        self.pictogram(Pictogram::Ghost, self.offset(at, 6.5, 0.0), 14.0, GhostView::color() * 0.8);
        self.heading(heading, self.offset(at, ICON_WIDTH, 0.0), 0.0, width - ICON_WIDTH);
        let (score, (lead, color)) = (figure(ghost.score), self.lead_over(ghost));
        let widths =
            [self.width_of(&score, SCORE_SIZE, Font::Bold), self.width_of(&lead, LEAD_SIZE, Font::Bold)];
        let share = ((width - GAP) / (widths[0] + widths[1])).min(1.0);
        let [score_width, lead_width] = widths.map(|own| (share * own + 1.0) * self.layout.unit);
        let at = self.offset(at, 0.0, 21.0);
        let score = self.label(score, at, SCORE_SIZE, Font::Bold, GhostView::color() * 0.8);
        self.write(score.aligned(0.0).within(score_width));
        let lead =
            self.label(lead, self.offset(at, share * widths[0] + GAP, 0.0), LEAD_SIZE, Font::Bold, color);
        self.write(lead.aligned(0.0).within(lead_width));
    }

    /// The same as one item among others, for a HUD whose seats take the room that it usually has.
    pub(super) fn ghost_readout(&self, ghost: &GhostView) -> Readout {
        let (lead, color) = self.lead_over(ghost);
        let text = format!("{}  {lead}", figure(ghost.score));
        Readout {
            color,
            ..Readout::plain(self.ghost_heading(ghost), text, Prominence::Normal, Style::USUAL.clone())
        }
    }

    /// Draws it on a plate, for a game that hides the HUD. The plate keeps off the field wherever there is room.
    pub(super) fn ghost_on_plate(&mut self, ghost: &GhostView) {
        const PADDING: Vec2 = Vec2::new(9.0, 13.0);
        const MARGIN: f32 = 4.0;
        const NARROWEST: f32 = 110.0;
        let (layout, unit) = (*self.layout, self.layout.unit);
        let [before, after] =
            [layout.offset, layout.size - layout.across_field(1.0, 1.0)].map(|room| room / unit);
        let mut size = Vec2::new(GHOST_WIDTH, 48.0);
        let corner = if layout.panels == Panels::Upright {
            // The button that pauses is at the other end of this line.
            Vec2::splat(2.0 * MARGIN * unit)
        } else if before.x >= NARROWEST + 3.0 * MARGIN {
            size.x = size.x.min(before.x - 3.0 * MARGIN);
            Vec2::splat(2.0 * MARGIN * unit)
        } else if after.y >= size.y + 2.0 * MARGIN {
            Vec2::new(layout.offset.x, layout.size.y - (size.y + MARGIN) * unit)
        } else {
            self.offset(layout.across_field(0.5, 0.0).with_y(0.0), -size.x / 2.0, MARGIN)
        };
        let plate = Quad::new(corner + size * unit / 2.0, size * unit, panel() * 0.94).rounded(9.0 * unit);
        self.layer.quads.push(plate.rimmed(unit, muted().lit(0.2)));
        self.ghost(ghost, corner + PADDING * unit, size.x - 2.0 * PADDING.x);
    }
}
