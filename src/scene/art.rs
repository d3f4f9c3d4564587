//! Draws the pictures that scripts build from shapes.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::canvas::Canvas;
use super::colors::paint;
use super::lettering::Lettering;
use super::shape::Shape;
use crate::render::{Frame, Quad, Rgba};
use crate::sim::{Art, Part, PartShape};

/// Past this many quads in a frame, art is left out. Only a hostile pack gets there.
pub(super) const MAX_QUADS: usize = 200_000;
/// The size of text that has none of its own, as a share of its owner's shorter side.
pub(super) const TEXT_SIZE: f32 = 0.6;
/// An icon's strokes, corners and blurs are measured as if it were this many units across.
const ICON_SIDE: f32 = 24.0;
/// The degrees that an arc goes round, if it does not say.
const USUAL_SPAN: f32 = 180.0;
/// The width of a line's outline, as a share of its `stroke`.
const LINE_RIM: f32 = 0.25;

/// Where a brick, an actor or another thing is drawn, and how it looks just now. Its art is fitted to this.
#[derive(Clone, Copy)]
pub(super) struct Appearance<'a> {
    pub at: Vec2,
    pub size: Vec2,
    /// Its collider, if it has one.
    pub collider: Option<Shape>,
    pub color: Rgba,
    /// The rotation, in radians.
    pub rotation: f32,
    /// The strength of the flash: 1 just after a hit, falling to 0.
    pub flash: f32,
    pub pose: &'a str,
    pub hits_left: Option<u32>,
}

impl Appearance<'_> {
    pub fn plain(at: Vec2, size: Vec2, color: Rgba) -> Self {
        Self { at, size, collider: None, color, rotation: 0.0, flash: 0.0, pose: "", hits_left: None }
    }

    pub fn shape(&self) -> Shape {
        self.collider.unwrap_or(Shape::plain(self.size))
    }

    /// The same appearance, shrunk to a box that is inside its collider.
    pub fn inner(&self) -> Self {
        self.collider.map_or(*self, |shape| self.in_box(shape.inner_center, shape.inner_size))
    }

    /// The same appearance, in the smallest box that holds its collider and turns with it.
    pub fn outer(&self) -> Self {
        self.collider.map(|shape| shape.bounds()).map_or(*self, |(center, size)| self.in_box(center, size))
    }

    fn in_box(&self, center: Vec2, size: Vec2) -> Self {
        Self { at: self.at + Vec2::from_angle(self.rotation).rotate(center), size, collider: None, ..*self }
    }

    /// Returns `color` as the flash brightens it.
    pub fn flashing(&self, color: Rgba) -> Rgba {
        color.mix(Rgba::WHITE.lit(1.6), 0.7 * self.flash)
    }

    /// The room for text on it. Text keeps clear of the sides, but the space above and below its letters can stick out.
    pub fn text_room(&self) -> Vec2 {
        self.size * Vec2::new(0.74, 1.25)
    }

    fn shows(&self, part: &Part) -> bool {
        let left = self.hits_left.unwrap_or(1) as f32;
        part.pose.as_ref().is_none_or(|pose| pose == self.pose)
            && part.hits.is_none_or(|[least, most]| (least..=most).contains(&left))
    }
}

impl Canvas<'_> {
    /// Draws art that was made for a box on a collider of another shape. A part that fills the box fills the
    /// collider, and the rest shrink to fit inside. Art with no such part gets a plain backing if it `needs_backing`.
    pub(super) fn refitted_art(&mut self, art: &Art, appearance: &Appearance, needs_backing: bool) {
        let &Appearance { at, rotation, .. } = appearance;
        let (shape, inner) = (appearance.shape(), appearance.inner());
        let shown = || art.0.iter().filter(|part| appearance.shows(part));
        if needs_backing && shown().next().is_some() && !shown().any(fills_its_box) {
            let color = appearance.flashing(appearance.color);
            self.frame
                .quads
                .push(shape.fill(0.0, color.lit(0.08)).rimmed(1.3, color.lit(1.3)).placed(at, rotation));
        }
        for part in shown() {
            if fills_its_box(part) {
                let Quad { top, bottom, rim, rim_width, .. } =
                    part_quad(part, appearance, self.frame.time, self.flashes);
                let body = shape.fill(part.corner, top).shaded(bottom).rimmed(rim_width, rim);
                self.frame.quads.push(body.placed(at, rotation));
            } else {
                self.parts(std::slice::from_ref(part), &inner);
            }
        }
    }

    pub(super) fn art(&mut self, art: &Art, appearance: &Appearance) {
        self.parts(&art.0, appearance);
    }

    fn parts(&mut self, parts: &[Part], appearance: &Appearance) {
        let time = self.frame.time;
        if self.frame.quads.len() > MAX_QUADS {
            return;
        }
        for part in parts.iter().filter(|part| appearance.shows(part)) {
            let quad = part_quad(part, appearance, time, self.flashes);
            for copy in 0..part.copies {
                let orbit = (part.orbit * time % 360.0).to_radians() + TAU * copy as f32 / part.copies as f32;
                for side in [1.0, -1.0].into_iter().take(1 + usize::from(part.mirror)) {
                    let offset = Vec2::from_angle(orbit).rotate(quad.center.into()) * Vec2::new(side, 1.0);
                    let at = appearance.at + Vec2::from_angle(appearance.rotation).rotate(offset);
                    let owners = if part.upright { 0.0 } else { appearance.rotation };
                    let rotation = owners + side * (quad.rotation + orbit);
                    match &part.text {
                        Some(text) => self.lettering(&part_text(text, part, &quad, appearance), at, rotation),
                        None if part.shape == PartShape::Arc || !part.points.is_empty() => {
                            self.placed(at, rotation, |canvas| canvas.traced(part, &quad, side));
                        }
                        None => self.frame.quads.push(Quad { center: at.into(), rotation, ..quad }),
                    }
                }
            }
        }
    }

    /// Draws an arc, a polygon or a line through points, upright at the origin. `body` is the part's box, whose size
    /// and colours it takes. A `side` of -1 swaps its left and right.
    fn traced(&mut self, part: &Part, body: &Quad, side: f32) {
        let size = 2.0 * Vec2::from(body.half_size);
        let points: Vec<_> = part.points.iter().map(|&[x, y]| size * Vec2::new(side * x, y)).collect();
        let painted = |quad: Quad, rim_share: f32| {
            quad.shaded(body.bottom).rimmed(rim_share * body.rim_width, body.rim).blurred(part.blur)
        };
        let Frame { quads, polygons, .. } = &mut self.frame;
        match part.shape {
            PartShape::Arc => {
                let (radius, span) = (size.min_element() / 2.0, part.span.unwrap_or(USUAL_SPAN).to_radians());
                let arc = Quad::arc(radius, part.stroke, span, body.top);
                quads.push(painted(arc, LINE_RIM).placed(Vec2::NEG_Y * radius, 0.0));
            }
            PartShape::Line => quads.extend(points.windows(2).map(|ends| {
                // The round ends reach past the points, so that they make round joints.
                let reach = (ends[1] - ends[0]).normalize_or(Vec2::Y) * part.stroke / 2.0;
                painted(Quad::line(ends[0] - reach, ends[1] + reach, part.stroke, body.top).pill(), LINE_RIM)
            })),
            _ if size.min_element() > 0.0 => quads.push(painted(polygons.quad(&points, body.top), 1.0)),
            _ => {}
        }
    }

    /// Draws an icon in a square whose sides are `side` long. Its strokes and corners grow with it.
    pub(super) fn icon(&mut self, art: &Art, at: Vec2, side: f32, color: Rgba, light: f32) {
        let (first, factor, magnification) = (self.frame.quads.len(), side / ICON_SIDE, self.magnification);
        self.magnification *= factor;
        self.art(art, &Appearance::plain(Vec2::ZERO, Vec2::splat(ICON_SIDE), color));
        self.magnification = magnification;
        for quad in &mut self.frame.quads[first..] {
            let (top, bottom, rim) = (quad.top.lit(light), quad.bottom.lit(light), quad.rim.lit(light));
            *quad = Quad { top, bottom, rim, ..quad.magnified(factor).placed(at, 0.0) };
        }
    }
}

fn fills_its_box(part: &Part) -> bool {
    matches!(part.shape, PartShape::Box | PartShape::Round)
        && part.text.is_none()
        && part.size.is_none()
        && [part.width, part.height] == [1.0; 2]
        && [part.x, part.y, part.angle, part.spin, part.orbit, part.blur] == [0.0; 6]
}

/// The text of a part. `quad` is the box that the part would be without it.
fn part_text<'a>(text: &'a str, part: &'a Part, quad: &Quad, appearance: &Appearance) -> Lettering<'a> {
    Lettering {
        text,
        font: part.font.as_ref(),
        hits_left: appearance.hits_left,
        size: part.size.unwrap_or(TEXT_SIZE) * appearance.size.min_element(),
        room: appearance.text_room() * Vec2::new(part.width, part.height),
        wraps: false,
        pivot: Vec2::splat(0.5),
        colors: [quad.top, quad.bottom],
        outline: (part.rim > 0.0).then_some((part.stroke, quad.rim)),
        blur: part.blur,
    }
}

/// The quad for one part, placed as if its owner were upright at the origin.
fn part_quad(part: &Part, appearance: &Appearance, time: f32, may_pulse: bool) -> Quad {
    let pulse = if part.pulse > 0.0 && may_pulse {
        0.7 + 0.3 * (TAU * (time * part.pulse).fract()).cos()
    } else {
        1.0
    };
    let usual = if part.text.is_some() { appearance.color.mix(Rgba::WHITE, 0.75) } else { appearance.color };
    let color = appearance.flashing(part.color.map_or(usual, paint)).lit(pulse);
    let light = |amount: f32| match part.glow {
        true => color.additive() * amount,
        false if amount == 0.0 => Rgba::CLEAR,
        false => color.lit(amount),
    };
    let (top, bottom) = (light(part.fill), light(part.fill_to.unwrap_or(part.fill)));
    let at = appearance.size * Vec2::new(part.x, part.y);
    let size = part.size.map_or(appearance.size * Vec2::new(part.width, part.height), |share| {
        Vec2::splat(share * appearance.size.min_element())
    });
    let rim_width = if part.rim > 0.0 { part.stroke } else { 0.0 };
    let body = |size| {
        Quad::new(at, size, top).shaded(bottom).rounded(part.corner).rimmed(rim_width, light(part.rim))
    };
    let quad = match part.shape {
        _ if part.text.is_some() => body(size),
        PartShape::Box | PartShape::Polygon | PartShape::Arc => body(size),
        PartShape::Line if !part.points.is_empty() => body(size),
        PartShape::Round => body(size).pill(),
        PartShape::Diamond => body(size).diamond(),
        PartShape::Triangle => Quad { taper: 1.0, top: bottom, bottom: top, ..body(size) }.rotated(PI),
        PartShape::Line => {
            let line = Quad::line(at, appearance.size * Vec2::from(part.to), part.stroke, top);
            line.shaded(bottom).pill().rimmed(rim_width * LINE_RIM, light(part.rim))
        }
    };
    quad.rotated(quad.rotation + (part.angle + part.spin * time % 360.0).to_radians()).blurred(part.blur)
}
