//! How actors and shots look.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4};

use glam::Vec2;

use super::{Canvas, paint};
use crate::render::{Quad, Rgba};
use crate::script::{Form, Game};
use crate::sim::{Actor, Id, TICK_SECONDS};

/// An actor with at least this many hits has a bar that shows them.
const BAR_FROM: u32 = 4;

pub(super) fn color_of(game: &Game, actor: &Actor) -> Rgba {
    let of_kind = || game.rules.breakable(&actor.kind.id).map(|kind| kind.color_at(actor.hits_left()));
    actor.color.or_else(of_kind).map_or(Rgba::WHITE, paint)
}

impl Canvas<'_> {
    pub(super) fn actors(&mut self, between: f32, flash_of: impl Fn(Id) -> f32) {
        for actor in &self.game.world.actors {
            let Some(kind) = self.game.rules.actor(&actor.kind.id) else { continue };
            let (at, size, flash) =
                (actor.position - actor.travel * (1.0 - between), actor.size, flash_of(actor.id));
            let (color, turn) =
                (color_of(self.game, actor).mix(Rgba::WHITE.lit(1.6), 0.7 * flash), actor.angle.to_radians());
            let body = |size| {
                Quad::new(at, size, color.lit(0.4))
                    .shaded(color.lit(0.1))
                    .rimmed(2.0, color.lit(1.7))
                    .rotated(turn)
            };
            let picture = self.sprite(
                actor.sprite.as_ref().or(kind.breakable.sprite.as_ref()),
                at,
                size,
                actor.color,
                flash,
            );
            self.frame.quads.extend(
                picture.map(|quad| quad.rotated(turn)).or(match kind.shape {
                    Form::Round => Some(body(size).pill()),
                    Form::Box => Some(body(size).rounded(size.min_element().min(30.0) / 6.0)),
                    Form::Diamond => Some(
                        body(Vec2::splat(size.min_element() * FRAC_1_SQRT_2))
                            .rounded(2.0)
                            .rotated(turn + FRAC_PI_4),
                    ),
                    Form::None => None,
                }),
            );
            if let Some(glyph) = &kind.breakable.glyph {
                self.write(glyph, at, size.min_element() * 0.55, size.x * 0.8, color.mix(Rgba::WHITE, 0.7));
            }
            if let Some((hits, left)) =
                actor.kind.hits.zip(actor.hits_left()).filter(|&(hits, _)| hits >= BAR_FROM)
            {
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
    }

    pub(super) fn shots(&mut self, between: f32) {
        for shot in &self.game.world.shots {
            let at = shot.position - shot.velocity * TICK_SECONDS * (1.0 - between);
            let color = shot.color.map_or(if shot.hostile { super::danger() } else { self.accent }, paint);
            let tail = shot.velocity.normalize_or_zero() * shot.radius * 3.0;
            let streak = Quad::line(at + tail / 3.0, at - tail * 1.6, 2.0 * shot.radius, color.lit(3.0))
                .shaded(color.additive() * 0.4)
                .pill();
            let picture =
                self.sprite(shot.sprite.as_ref(), at, Vec2::splat(4.0 * shot.radius), shot.color, 0.0);
            self.frame.quads.push(picture.map_or(streak, |quad| quad.rotated(streak.rotation)));
        }
    }
}
