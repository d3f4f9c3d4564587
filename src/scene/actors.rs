//! How actors and shots look.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::art::Appearance;
use super::bricks::arrival_scale;
use super::canvas::Canvas;
use super::colors::{actor_color, danger, distinct_seat_color, paint};
use super::shape::Shape;
use super::transient_effects::Highlights;
use crate::render::{Quad, Rgba};
use crate::rules::{ActorDef, Form};
use crate::sim::{Actor, TICK_SECONDS, Target};

/// An actor with at least this many hits has a bar that shows them.
const MIN_HITS_FOR_BAR: u32 = 4;

impl Canvas<'_> {
    pub(super) fn actors(&mut self, between: f32, highlights: &Highlights) {
        let game = self.game;
        let actors = game.world.actors.iter();
        let mut actors: Vec<_> =
            actors.filter_map(|actor| Some((actor, game.rules.actor(&actor.kind.id)?))).collect();
        actors.sort_by_key(|(_, kind)| !kind.behind);
        for (actor, kind) in actors {
            let (appearance, opacity) = self.actor_appearance(actor, between, highlights);
            self.faded(opacity, |canvas| {
                canvas.actor_body(kind, &appearance, Some(actor));
                // A collider need not fill its actor's size, so the bar goes above the collider.
                let area = canvas.collider_of(actor).map_or((appearance.at, appearance.size), |shape| {
                    let bounds = actor.motion().at(between.into()).bounds();
                    (bounds.center().as_vec2(), bounds.size().as_vec2().with_x(shape.bounds().1.x))
                });
                canvas.health_bar(kind, &appearance, area);
            });
        }
    }

    fn collider_of(&self, actor: &Actor) -> Option<Shape> {
        actor.collider.as_ref().map(|_| Shape::of(actor.solid().geometry(), &self.frame.polygons))
    }

    /// How an actor is shown at `between`, and how opaque it is.
    pub(super) fn actor_appearance<'a>(
        &self,
        actor: &'a Actor,
        between: f32,
        highlights: &Highlights,
    ) -> (Appearance<'a>, f32) {
        let arrived = highlights.arrived(actor.id);
        let appearance = Appearance {
            at: actor.position - actor.travel * (1.0 - between),
            size: actor.size * arrival_scale(arrived),
            collider: self.collider_of(actor).map(|shape| shape.scaled(arrival_scale(arrived))),
            color: actor_color(self.game, actor),
            rotation: (actor.angle - actor.turn * (1.0 - between)).to_radians(),
            flash: self.flash(highlights.flash(actor.id)),
            pose: &actor.pose,
            hits_left: actor.hits_left(),
        };
        (appearance, actor.opacity * (3.0 * arrived).min(1.0))
    }

    /// Draws an actor without its health bar. With no `actor`, it draws an undamaged one of that kind.
    pub(super) fn actor_body(&mut self, kind: &ActorDef, appearance: &Appearance, actor: Option<&Actor>) {
        let (id, damaged, tint) =
            actor.map_or((0, false, None), |actor| (actor.id, actor.damage > 0, actor.color));
        let &Appearance { at, size, rotation, flash, .. } = appearance;
        let color = appearance.flashing(appearance.color);
        let shape = appearance.shape();
        let body = |corner| {
            shape
                .fill(corner, color.lit(0.4))
                .shaded(color.lit(0.1))
                .rimmed(2.0, color.lit(1.7))
                .placed(at, rotation)
        };
        let sprite = actor.and_then(|actor| actor.sprite.as_ref()).or(kind.breakable.sprite.as_ref());
        match (self.sprite(actor.map(|_| Target::Thing(id)), sprite, at, size, tint, flash), kind.shape) {
            (Some(picture), _) => self.frame.quads.push(picture.rotated(rotation)),
            (_, Form::None) => {}
            (_, Form::Gem) => {
                self.placed(at, rotation, |canvas| canvas.gem(&kind.breakable, appearance, id, damaged))
            }
            _ if appearance.collider.is_some() => self.frame.quads.push(body(1.5)),
            (_, Form::Round) => self.frame.quads.push(body(0.0).pill()),
            (_, Form::Box) => self.frame.quads.push(body(size.min_element().min(30.0) / 6.0)),
            (_, Form::Diamond) => self.frame.quads.push(body(2.0).diamond()),
        }
        self.art(&kind.breakable.art, appearance);
        if let Some(glyph) = &kind.breakable.glyph {
            let color = color.mix(Rgba::WHITE, 0.7);
            self.write(glyph, appearance.inner().at, shape.thickness * 0.55, shape.text_width(), color);
        }
    }

    /// Draws the bar along the top of the area with this centre and size.
    fn health_bar(&mut self, kind: &ActorDef, appearance: &Appearance, (at, size): (Vec2, Vec2)) {
        let &Appearance { color, hits_left, .. } = appearance;
        let has_bar = |&(hits, _): &(u32, u32)| {
            kind.bar.unwrap_or(hits >= MIN_HITS_FOR_BAR && !kind.breakable.art.shows_hits())
        };
        if let Some((hits, left)) = kind.breakable.hits().zip(hits_left).filter(has_bar) {
            let start = at - size / 2.0 - Vec2::Y * 7.0;
            let bar = |share: f32, color| {
                Quad::new(start + Vec2::X * size.x * share / 2.0, Vec2::new(size.x * share, 3.5), color)
                    .pill()
            };
            self.frame
                .quads
                .extend([bar(1.0, color.lit(0.07)), bar(left as f32 / hits as f32, color.lit(1.2))]);
        }
    }

    pub(super) fn shots(&mut self, between: f32) {
        for shot in &self.game.world.shots {
            let at = shot.position - shot.velocity * TICK_SECONDS * (1.0 - between);
            let owner = self.game.world.seats.owners.get(&shot.id).copied();
            let friendly = distinct_seat_color(self.game, owner).unwrap_or(self.accent);
            let color = shot.color.map_or(if shot.hostile { danger() } else { friendly }, paint);
            let tail = shot.velocity.normalize_or_zero() * shot.radius * 3.0;
            let streak = Quad::line(at + tail / 3.0, at - tail * 1.6, 2.0 * shot.radius, color.lit(3.0))
                .shaded(color.additive() * 0.4)
                .pill();
            match self.sprite(
                Some(Target::Thing(shot.id)),
                shot.sprite.as_ref(),
                at,
                Vec2::splat(4.0 * shot.radius),
                shot.color,
                0.0,
            ) {
                Some(picture) => self.frame.quads.push(picture.rotated(streak.rotation)),
                // A hostile shot has a dark, pointed head, so that it is never taken for a ball.
                None if shot.hostile => self.frame.quads.extend([
                    Quad { taper: 0.9, ..streak.faded(0.4) },
                    Quad::new(at, Vec2::splat(2.0 * shot.radius + 2.0), color.lit(0.05))
                        .rimmed(1.6, color.lit(2.6))
                        .rotated(streak.rotation + FRAC_PI_4),
                ]),
                None => self.frame.quads.push(streak),
            }
        }
    }
}
