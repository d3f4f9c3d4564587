//! How one of the scripts' drawings looks: its art, its sprite, its line and its text, in that order.

use std::borrow::Cow;

use glam::{Vec2, Vec2Swizzles};

use super::art::{Appearance, MAX_QUADS, TEXT_SIZE};
use super::canvas::Canvas;
use super::colors::paint;
use super::lettering::Lettering;
use crate::render::{Quad, Rgba};
use crate::sim::{Channel, Drawing, Numbers, Target};

const MIDDLE: Vec2 = Vec2::splat(0.5);
/// The sizes of art and of text that have nothing else to go by.
const ART_SIZE: f32 = 40.0;
const USUAL_TEXT_SIZE: f32 = 20.0;
/// Text on a ball or a paddle would be too small to read if it had to fit.
const LEAST_FITTED_HEIGHT: f32 = 20.0;
/// The width of text's outline, as a share of its size.
const OUTLINE_WIDTH: f32 = 0.08;
/// A line with more dashes than this has its gaps widened.
const MAX_DASHES: f32 = 2_000.0;
/// How far a confined drawing may reach past each edge, as a share of the field. That is enough for walls of its own.
const OVERHANG: f32 = 0.06;

impl Canvas<'_> {
    /// Draws a drawing on a target that is shown as `on`.
    pub(super) fn drawing(&mut self, drawing: &Drawing, on: &Appearance, between: f32) {
        if drawing.until.is_some_and(|until| self.moment > until as f64) || self.frame.quads.len() > MAX_QUADS
        {
            return;
        }
        let (numbers, points) = self.in_between(drawing, between);
        let [x, y, scale, angle, opacity, brightness] =
            [Channel::X, Channel::Y, Channel::Scale, Channel::Angle, Channel::Opacity, Channel::Brightness]
                .map(|channel| numbers.value(channel));
        if opacity == 0.0 || scale == 0.0 || (drawing.is_advice && self.is_only_watched) {
            return;
        }
        let is_on_thing = !matches!(drawing.target, Target::Field | Target::Screen);
        let thing = Some(on).filter(|on| is_on_thing && on.size != Vec2::ZERO);
        let anchor = drawing.anchor.unwrap_or(if is_on_thing { MIDDLE } else { Vec2::ZERO });
        let pivot = drawing.align.or(drawing.anchor.filter(|_| !is_on_thing)).unwrap_or(MIDDLE);
        let is_only_text = drawing.art.is_none() && drawing.sprite.is_none();
        // The middle of a triangle is not that of its bounds.
        let area = if is_only_text && points.is_none() && anchor == MIDDLE { on.inner() } else { on.outer() };

        // It is drawn upright with its pivot at the origin, and then moved into place.
        let first = self.frame.quads.len();
        let color = numbers.color().map(paint);
        let mut text_at = (Vec2::ZERO, pivot);
        if !is_only_text {
            let size = self.picture(drawing, &numbers, on, thing.map(|_| area.size), pivot);
            // Text is centred on the picture, like a label on a button.
            text_at = ((MIDDLE - pivot) * size, MIDDLE);
        }
        if let Some(points) = &points {
            self.line(drawing, points, numbers.value(Channel::Stroke), color.unwrap_or(Rgba::WHITE));
        }
        if let Some(text) = &drawing.text {
            let is_inside = anchor == MIDDLE && x.abs().max(y.abs()) <= 2.0;
            let fitted_to = thing.map(Appearance::inner).filter(|_| is_inside);
            let (size, room) = text_extent(&numbers, fitted_to.as_ref(), on.hits_left.is_some());
            let lettering = Lettering {
                text,
                font: drawing.font.as_ref(),
                hits_left: on.hits_left,
                size,
                room,
                wraps: drawing.wrap,
                pivot: text_at.1,
                colors: [color.unwrap_or(Rgba::WHITE); 2],
                outline: drawing.outline.map(|color| (OUTLINE_WIDTH * size, paint(color))),
                blur: 0.0,
            };
            self.magnification = scale;
            self.lettering(&lettering, text_at.0, 0.0);
            self.magnification = 1.0;
        }

        let turn = if drawing.upright { 0.0 } else { on.rotation };
        let origin = area.at + Vec2::from_angle(turn).rotate((anchor - MIDDLE) * area.size + Vec2::new(x, y));
        let rotation = turn + angle.to_radians();
        let direction = Vec2::from_angle(rotation);
        let light = |color: Rgba| color.lit(brightness) * opacity;
        for quad in &mut self.frame.quads[first..] {
            *quad = Quad {
                center: (origin + direction.rotate(quad.center.into()) * scale).into(),
                rotation: quad.rotation + rotation,
                top: light(quad.top),
                bottom: light(quad.bottom),
                rim: light(quad.rim),
                ..quad.scaled(scale)
            };
        }
        let field = self.game.world.field();
        if self.confines_drawings && !self.frame.quads[first..].iter().all(|quad| keeps_to(field, quad)) {
            self.frame.quads.truncate(first);
        }
    }

    /// A drawing's numbers and points at this frame's moment. If a script changes them in every tick, they are
    /// interpolated as a ball's place is.
    fn in_between<'d>(&self, drawing: &'d Drawing, between: f32) -> (Numbers, Option<Cow<'d, [Vec2]>>) {
        let mut numbers = drawing.numbers_at(self.moment);
        let mut points = drawing.points.as_ref().map(|points| Cow::from(&points[..]));
        let earlier =
            drawing.last_move.from.as_deref().filter(|_| drawing.last_move.tick == self.game.world.tick);
        let Some((old_numbers, old_points)) = earlier else { return (numbers, points) };
        for (channel, _, new) in drawing.numbers.given() {
            let is_tweened = drawing.tweens.iter().any(|tween| tween.channel == channel);
            if let Some(old) = old_numbers.get(channel).filter(|_| !is_tweened) {
                // An angle goes the short way round.
                let change = if channel == Channel::Angle {
                    (new - old + 180.0).rem_euclid(360.0) - 180.0
                } else {
                    new - old
                };
                numbers.set(channel, new - change * (1.0 - between));
            }
        }
        if let Some((old, new)) =
            old_points.as_ref().zip(points.as_mut()).filter(|(old, new)| old.len() == new.len())
        {
            new.to_mut().iter_mut().zip(old.iter()).for_each(|(new, old)| *new = old.lerp(*new, between));
        }
        (numbers, points)
    }

    /// Draws a drawing's art and its sprite, and returns their size. `thing` is the size of the thing that it is on.
    fn picture(
        &mut self,
        drawing: &Drawing,
        numbers: &Numbers,
        on: &Appearance,
        thing: Option<Vec2>,
        pivot: Vec2,
    ) -> Vec2 {
        let sprite = drawing.sprite.as_ref().and_then(|id| self.sprite_frame(id, Some(&drawing.playing)));
        let pixels = sprite.and_then(|sprite| self.sprites.size(sprite));
        let size = match (numbers.get(Channel::Width), numbers.get(Channel::Height), pixels) {
            (Some(width), None, Some(pixels)) => pixels * width / pixels.x,
            (None, Some(height), Some(pixels)) => pixels * height / pixels.y,
            (width, height, _) => {
                let usual = thing.or(pixels).unwrap_or(Vec2::splat(width.or(height).unwrap_or(ART_SIZE)));
                Vec2::new(width.unwrap_or(usual.x), height.unwrap_or(usual.y))
            }
        };
        let (at, color) = ((MIDDLE - pivot) * size, numbers.color().map(paint));
        if size.min_element() > 0.0 {
            if let Some(art) = &drawing.art {
                self.art(
                    art,
                    &Appearance {
                        at,
                        size,
                        collider: None,
                        color: color.unwrap_or(on.color),
                        rotation: 0.0,
                        ..*on
                    },
                );
            }
            // On the field, a sprite is dimmed as every other is, so that its white does not glow.
            let light = if drawing.target == Target::Screen { 1.0 } else { 0.9 };
            let quad = Quad::new(at, size, color.unwrap_or(Rgba::WHITE).lit(light));
            self.frame.quads.extend(sprite.map(|sprite| Quad { sprite, ..quad }));
        }
        size
    }

    /// Draws a line with round ends through the points, whole or in dashes.
    fn line(&mut self, drawing: &Drawing, points: &[Vec2], stroke: f32, color: Rgba) {
        if stroke <= 0.0 {
            return;
        }
        let mut piece = |from: Vec2, to: Vec2| {
            let quad = Quad::line(from, to, stroke, color);
            self.frame
                .quads
                .push(Quad { half_size: [stroke / 2.0, quad.half_size[1] + stroke / 2.0], ..quad }.pill());
        };
        if drawing.gap == 0.0 {
            return points.windows(2).for_each(|ends| piece(ends[0], ends[1]));
        }
        let total: f32 = points.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        // The round ends are part of a dash, so the shortest is a dot.
        let core = (drawing.dash - stroke).max(0.0);
        let pitch = (core + stroke + drawing.gap).max(total / MAX_DASHES);
        // How far along the current stretch the next dash starts. It is negative for one that comes round the corner.
        let mut start = 0.0_f32;
        for ends in points.windows(2) {
            let (direction, length) = (ends[1] - ends[0]).normalize_and_length();
            while start <= length {
                piece(ends[0] + direction * start.max(0.0), ends[0] + direction * (start + core).min(length));
                if start + core > length {
                    break;
                }
                start += pitch;
            }
            start -= length;
        }
    }
}

fn keeps_to(field: Vec2, quad: &Quad) -> bool {
    let (turn, half) = (Vec2::from_angle(quad.rotation).abs(), Vec2::from(quad.half_size).abs());
    let reach = Vec2::new(turn.dot(half), turn.yx().dot(half)) + quad.softness.abs();
    ((Vec2::from(quad.center) - field / 2.0).abs() + reach).cmple((0.5 + OVERHANG) * field).all()
}

/// The size of a drawing's text, and the room that it shrinks to fit. `inside` is the thing that it is in the middle of.
fn text_extent(numbers: &Numbers, inside: Option<&Appearance>, must_fit: bool) -> (f32, Vec2) {
    let [width, height, size] =
        [Channel::Width, Channel::Height, Channel::Size].map(|channel| numbers.get(channel));
    let inside = inside
        .filter(|thing| size.is_none() && (must_fit || thing.size.min_element() >= LEAST_FITTED_HEIGHT));
    let room = inside.map_or(Vec2::INFINITY, Appearance::text_room);
    let fitted = height.or(inside.map(|thing| thing.size.min_element())).map(|height| TEXT_SIZE * height);
    (size.or(fitted).unwrap_or(USUAL_TEXT_SIZE), Vec2::new(width.unwrap_or(room.x), height.unwrap_or(room.y)))
}
