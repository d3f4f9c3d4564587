//! The on-screen buttons for playing on a touch screen, and the room for the thumb on an upright phone.

use glam::Vec2;

use super::colors::{muted, panel};
use super::layer_builder::LayerBuilder;
use super::{Area, ui_text};
use crate::render::{Font, Quad};
use crate::scene::{Layout, Panels};
use crate::sim::LookPart;

const SIZE: Vec2 = Vec2::new(132.0, 56.0);
const PHONE_PAUSE: f32 = 46.0;
const MARGIN: f32 = 8.0;
const MAX_ACTIONS: usize = 4;

/// The buttons' areas: first the pause button, then one for each of this many actions.
pub fn touch_buttons(layout: &Layout, actions: usize) -> impl Iterator<Item = Area> {
    let (unit, actions) = (layout.unit, actions.min(MAX_ACTIONS));
    let pause = match layout.is_phone() {
        // That corner is the furthest from the thumbs.
        true => Area {
            corner: Vec2::new(layout.size.x - (PHONE_PAUSE + 3.0) * unit, 3.0 * unit),
            size: Vec2::splat(PHONE_PAUSE * unit),
        },
        false => Area { corner: layout.offset + 4.0 * unit, size: Vec2::splat(SIZE.y * unit) },
    };
    let width = match layout.panels {
        Panels::Upright => ((layout.size.x / unit - 2.0 * MARGIN) / actions.max(1) as f32).min(SIZE.x),
        Panels::Sideways => (layout.offset.x / unit - 1.5 * MARGIN).clamp(96.0, SIZE.x),
        Panels::Beside | Panels::Bars => SIZE.x,
    };
    let step = if layout.panels == Panels::Upright { Vec2::X * width } else { Vec2::NEG_Y * SIZE.y };
    let first = layout.size * Vec2::Y + Vec2::new(MARGIN, -MARGIN - SIZE.y) * unit;
    let action =
        move |number| Area { corner: first + step * number as f32 * unit, size: SIZE.with_x(width) * unit };
    std::iter::once(pause).chain((0..actions).map(action))
}

impl LayerBuilder<'_> {
    pub(super) fn touch_buttons(&mut self, actions: &[String]) {
        if self.layout.panels == Panels::Upright {
            self.styled(self.look.part(LookPart::Prompts), |ui| ui.thumb_room(actions.len()));
        }
        self.labelled_buttons(actions);
    }

    pub(super) fn labelled_buttons(&mut self, actions: &[String]) {
        let labels = std::iter::once("❚❚").chain(actions.iter().map(String::as_str));
        for (label, area) in labels.zip(touch_buttons(self.layout, actions.len())) {
            self.button(label, &area, false);
        }
    }

    /// A faint pad below the field, clear of the buttons of so many actions, which invites a drag.
    fn thumb_room(&mut self, actions: usize) {
        const DOT_PITCH: f32 = 24.0;
        let (layout, unit) = (self.layout, self.layout.unit);
        let mut corner = Vec2::new((MARGIN + 2.0) * unit, layout.across_field(0.0, 1.0).y + 14.0 * unit);
        let mut end = layout.size - (MARGIN + 2.0) * unit;
        if let Some(last) = touch_buttons(layout, actions).skip(1).last() {
            // Where there is little room above the buttons and enough beside them, it goes there.
            let beside = last.at(1.0, 0.0).x + 4.0 * unit;
            if last.corner.y - corner.y < 80.0 * unit && end.x - beside > 150.0 * unit {
                corner.x = beside;
            } else {
                end.y = last.corner.y - 2.0 * unit;
            }
        }
        let pad = Area { corner, size: (end - corner).max(Vec2::ZERO) };
        let face = Quad::new(pad.center(), pad.size, panel() * 0.55);
        self.layer.quads.push(face.rounded(18.0 * unit).rimmed(unit, muted().lit(0.06)));

        let has_ring = pad.size.y > 110.0 * unit;
        let clear = Vec2::new(112.0, if has_ring { 52.0 } else { 18.0 });
        let reach = ((pad.size / unit / 2.0 - 12.0) / DOT_PITCH).as_ivec2();
        for (x, y) in (-reach.x..=reach.x).flat_map(|x| (-reach.y..=reach.y).map(move |y| (x, y))) {
            let from_middle = Vec2::new(x as f32, y as f32) * DOT_PITCH;
            if from_middle.abs().cmpgt(clear).any() {
                self.layer.quads.push(Quad::circle(
                    pad.center() + from_middle * unit,
                    unit,
                    muted().lit(0.12),
                ));
            }
        }
        if has_ring {
            let at = self.offset(pad.center(), 0.0, -16.0);
            let ring = Quad::circle(at, 20.0 * unit, self.accent.lit(0.02));
            self.layer.quads.push(ring.rimmed(1.5 * unit, self.accent.lit(0.22)));
            let runs_vertically = self.game.world.paddles().any(|(_, paddle)| paddle.facing().x.abs() > 0.3);
            let directions = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
            for &direction in &directions[..if runs_vertically { 4 } else { 2 }] {
                let tip = at + direction * 34.0 * unit;
                let stroke = |side: Vec2| {
                    Quad::line(tip + (side - direction) * 6.0 * unit, tip, 2.0 * unit, muted().lit(0.35))
                };
                self.layer
                    .quads
                    .extend([stroke(direction.perp()), stroke(-direction.perp())].map(Quad::pill));
            }
        }
        let at = self.offset(pad.center(), 0.0, if has_ring { 36.0 } else { 0.0 });
        let hint = self.label(ui_text("drag-here"), at, 14.0, Font::Regular, muted() * 0.7);
        self.write(hint.within(pad.size.x - 12.0 * unit));
    }
}
