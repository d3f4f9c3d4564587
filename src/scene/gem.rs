//! The usual style of brick. Strength and damage show in its pattern, not only in its colour.

use std::sync::Arc;

use glam::Vec2;

use super::art::Appearance;
use super::canvas::Canvas;
use super::level_of_detail::MIN_DETAILED_BRICK;
use super::shape::Shape;
use crate::render::{Quad, Rgba};
use crate::rules::Breakable;
use crate::sim::{Art, Id, LookPart};

/// A brick with more hits left than this shows a number in place of a light for each.
const MAX_PIPS: u32 = 4;
pub(super) const CRACK_WIDTH: f32 = 1.6;

/// Whether a kind has nothing of its own drawn on it.
fn is_plain(kind: &Breakable) -> bool {
    kind.glyph.is_none() && kind.art.0.is_empty()
}

/// The part of the look that is a kind's body. One with art or a glyph has none, since those were made for the usual body.
fn body_part(kind: &Breakable) -> Option<LookPart> {
    is_plain(kind).then(|| if kind.hits().is_some() { LookPart::Bricks } else { LookPart::UnbreakableBricks })
}

fn rim_of(color: Rgba) -> Rgba {
    color.mix(Rgba::WHITE, 0.08).lit(1.65)
}

impl Canvas<'_> {
    /// The art that the look puts in place of a gem's usual body.
    pub(super) fn material(&self, kind: &Breakable) -> Option<&Arc<Art>> {
        self.look.part(body_part(kind)?).art.as_ref()
    }

    /// Draws a gem. Its quads are in the brick's own frame.
    pub(super) fn gem(&mut self, kind: &Breakable, appearance: &Appearance, id: Id, damaged: bool) {
        let (color, shape) = (appearance.flashing(appearance.color), appearance.shape());
        if body_part(kind).is_some_and(|part| !self.shows(part)) {
            return;
        }
        if shape.thickness < MIN_DETAILED_BRICK {
            return self.frame.quads.push(shape.fill(shape.thickness / 6.0, color.lit(0.8)));
        }
        let material = self.material(kind).cloned();
        match &material {
            Some(art) => {
                self.refitted_art(art, &Appearance { at: Vec2::ZERO, rotation: 0.0, ..*appearance }, false)
            }
            None => self.usual_body(&shape, color, appearance.hits_left),
        }
        if self.has_text(kind, id) || material.as_ref().is_some_and(|art| art.shows_hits()) {
            return;
        }
        match appearance.hits_left {
            Some(1) if damaged && material.is_some() => {
                // A material has lines of its own, so the crack needs a bright edge to stand out from them.
                self.crack(id, &shape, 4.0, color.mix(Rgba::WHITE, 0.5).lit(1.1));
                self.crack(id, &shape, 2.2, color.lit(0.01));
            }
            Some(1) if damaged => self.crack(id, &shape, CRACK_WIDTH, color.lit(0.03)),
            Some(hits_left @ 2..) if is_plain(kind) => self.pips(appearance, hits_left, material.is_some()),
            _ => {}
        }
    }

    fn usual_body(&mut self, shape: &Shape, color: Rgba, hits_left: Option<u32>) {
        let (thickness, length, quads) = (shape.thickness, shape.length(), &mut self.frame.quads);
        let radius = (thickness / 5.0).min(6.0);
        let body = |top, bottom| {
            shape.fill(radius, color.lit(top)).shaded(color.lit(bottom)).rimmed(1.3, rim_of(color))
        };
        match hits_left {
            // An unbreakable brick is a dull plate with a rivet at each end, or else one in the middle.
            None => {
                quads.push(
                    shape.fill(1.5, color.lit(0.26)).shaded(color.lit(0.09)).rimmed(1.3, color.lit(0.6)),
                );
                let reach = length / 2.0 - (thickness * 0.34).min(length / 4.0);
                let rivets: &[f32] = if shape.has_ends() { &[-reach, reach] } else { &[0.0] };
                let rivet =
                    |x: &f32| Quad::circle(shape.point(Vec2::X * x), thickness * 0.085, color.lit(0.75));
                quads.extend(rivets.iter().map(rivet));
            }
            Some(1) => {
                let white = color.mix(Rgba::WHITE, 0.5).additive();
                quads.extend([body(0.3, 0.5), shape.sheen(radius, white * 0.3).shaded(white * 0.02)]);
            }
            // A stronger brick has a thick frame round a dark core.
            Some(_) => quads.extend([
                body(0.8, 0.42),
                shape.inset(thickness * 0.18, radius * 0.5, color.lit(0.05)).shaded(color.lit(0.13)),
            ]),
        }
    }

    /// Draws a light for each hit left, or their number. On a body that may be bright, each `needs_backing`.
    fn pips(&mut self, appearance: &Appearance, hits_left: u32, needs_backing: bool) {
        if !self.shows(LookPart::Pips) {
            return;
        }
        let (color, shape) = (appearance.flashing(appearance.color), appearance.shape());
        let usual = rim_of(if needs_backing { color.mix(Rgba::WHITE, 0.2) } else { color });
        let light = self.color_of(LookPart::Pips, usual);
        let room = shape.length() * if shape.has_ends() { 0.7 } else { 0.58 };
        let count = hits_left.min(MAX_PIPS);
        let pitch = (shape.thickness * 0.42).min(room / count as f32);
        let pips = (0..count).map(|n| shape.point(Vec2::X * pitch * (n as f32 - (count - 1) as f32 / 2.0)));
        let size = shape.thickness * if shape.has_ends() { 0.55 } else { 0.45 };
        if needs_backing {
            let height = if hits_left > MAX_PIPS { 1.1 * size } else { pitch };
            let backing = Vec2::new(pitch * count as f32, height);
            self.frame.quads.push(Quad::new(shape.point(Vec2::ZERO), backing, color.lit(0.025)).pill());
        }
        if hits_left <= MAX_PIPS {
            self.frame.quads.extend(pips.map(|at| Quad::circle(at, pitch * 0.29, light)));
        } else {
            self.write(&hits_left.to_string(), appearance.inner().at, size, shape.text_width(), light);
        }
    }

    /// Whether its art or a drawing puts text on a brick or an actor, which pips and a crack would get in the way of.
    pub(super) fn has_text(&self, kind: &Breakable, id: Id) -> bool {
        kind.art.has_text() || self.game.world.drawings.is_lettered(id)
    }

    pub(super) fn crack(&mut self, id: Id, shape: &Shape, width: f32, color: Rgba) {
        if !self.shows(LookPart::Cracks) {
            return;
        }
        let color = self.color_of(LookPart::Cracks, color);
        let lean = if id.is_multiple_of(2) { 1.0 } else { -1.0 };
        let points = [(-0.14, -0.44), (0.03, -0.1), (-0.06, 0.12), (0.13, 0.44)]
            .map(|(x, y)| shape.point(shape.crack_size() * Vec2::new(x * lean, y)));
        self.frame.quads.extend(points.windows(2).map(|ends| Quad::line(ends[0], ends[1], width, color)));
    }
}
