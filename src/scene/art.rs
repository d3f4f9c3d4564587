//! Draws the pictures that scripts build from shapes.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::canvas::Canvas;
use super::colors::paint;
use super::shape::Shape;
use crate::render::{Quad, Rgba};
use crate::rules::{Art, Outline, Part};

/// Past this many quads in a frame, art is left out. Only a hostile pack gets there.
pub(super) const MAX_QUADS: usize = 200_000;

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
        self.collider.map_or(*self, |shape| Self {
            at: self.at + Vec2::from_angle(self.rotation).rotate(shape.inner_center),
            size: shape.inner_size,
            collider: None,
            ..*self
        })
    }

    /// Returns `color` as the flash brightens it.
    pub fn flashing(&self, color: Rgba) -> Rgba {
        color.mix(Rgba::WHITE.lit(1.6), 0.7 * self.flash)
    }

    fn shows(&self, part: &Part) -> bool {
        let left = self.hits_left.unwrap_or(1) as f32;
        part.pose.as_ref().is_none_or(|pose| pose == self.pose)
            && part.hits.is_none_or(|[least, most]| (least..=most).contains(&left))
    }
}

impl Canvas<'_> {
    pub(super) fn art(&mut self, art: &Art, appearance: &Appearance) {
        let (time, quads) = (self.frame.time, &mut self.frame.quads);
        if quads.len() > MAX_QUADS {
            return;
        }
        for part in art.0.iter().filter(|part| appearance.shows(part)) {
            let quad = part_quad(part, appearance, time, self.flashes);
            for copy in 0..part.copies {
                let orbit = (part.orbit * time % 360.0).to_radians() + TAU * copy as f32 / part.copies as f32;
                for side in [1.0, -1.0].into_iter().take(1 + usize::from(part.mirror)) {
                    let offset = Vec2::from_angle(orbit).rotate(quad.center.into()) * Vec2::new(side, 1.0);
                    quads.push(Quad {
                        center: (appearance.at + Vec2::from_angle(appearance.rotation).rotate(offset)).into(),
                        rotation: appearance.rotation + side * (quad.rotation + orbit),
                        ..quad
                    });
                }
            }
        }
    }
}

/// The quad for one part, placed as if its owner were upright at the origin.
fn part_quad(part: &Part, appearance: &Appearance, time: f32, may_pulse: bool) -> Quad {
    let pulse = if part.pulse > 0.0 && may_pulse {
        0.7 + 0.3 * (TAU * (time * part.pulse).fract()).cos()
    } else {
        1.0
    };
    let color = appearance.flashing(part.color.map_or(appearance.color, paint)).lit(pulse);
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
        Outline::Box => body(size),
        Outline::Round => body(size).pill(),
        Outline::Diamond => body(size).diamond(),
        Outline::Triangle => Quad { taper: 1.0, top: bottom, bottom: top, ..body(size) }.rotated(PI),
        Outline::Line => {
            let line = Quad::line(at, appearance.size * Vec2::from(part.to), part.stroke, top);
            line.shaded(bottom).pill().rimmed(rim_width / 4.0, light(part.rim))
        }
    };
    quad.rotated(quad.rotation + (part.angle + part.spin * time % 360.0).to_radians()).blurred(part.blur)
}
