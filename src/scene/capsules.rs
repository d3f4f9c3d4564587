//! How the falling capsules that hold power-ups look.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::canvas::Canvas;
use super::colors::paint;
use crate::render::{Quad, Rgba};
use crate::rules::PowerUpDef;
use crate::sim::{Capsule, TICK_SECONDS, Target};

/// The disc that holds an icon stands out above and below its capsule, so that the icon can be read. These are the most
/// that it takes of the capsule's width and height.
const DISC: Vec2 = Vec2::new(0.74, 1.48);
/// On a small field, as a phone's is, a disc grows towards this many units of the HUD, up to its capsule's width.
const SMALLEST_DISC: f32 = 20.0;
/// An icon's side, as a share of its disc's.
const ICON_SHARE: f32 = 0.76;
/// How far a bad capsule's upper and lower spikes are turned from level, in radians.
const SPIKE_ANGLE: f32 = 0.8;
/// An icon is dimmed to just under the light that glows, which would blur it.
const ICON_LIGHT: f32 = 0.84;

impl Canvas<'_> {
    pub(super) fn capsules(&mut self, between: f32, time: f64) {
        for capsule in &self.game.world.capsules {
            let Some(powerup) = self.game.rules.powerup(&capsule.powerup) else { continue };
            let at = capsule.position - capsule.velocity() * TICK_SECONDS * (1.0 - between);
            let fade = self.share_in_field(capsule, at);
            let pulse = self.flash((time * 6.0 + capsule.id as f64).sin() as f32);
            self.faded(fade, |canvas| canvas.capsule(powerup, Some(Target::Thing(capsule.id)), at, pulse));
        }
    }

    /// How much of a capsule has yet to leave the field, from 0 to 1. One that is on its way in counts as whole.
    pub(super) fn share_in_field(&self, capsule: &Capsule, at: Vec2) -> f32 {
        let share = |past_edge: f32, outwards: Vec2| match outwards.dot(capsule.direction) > 1e-3 {
            true => (0.5 - past_edge / outwards.abs().dot(capsule.size)).clamp(0.0, 1.0),
            false => 1.0,
        };
        if let Some(outline) = &self.game.world.outline {
            let (past_edge, outwards) = outline.separation(at.as_dvec2());
            return share(past_edge as f32, outwards.as_vec2());
        }
        let past = at - self.frame.stage;
        let edges = [(past.x, Vec2::X), (past.y, Vec2::Y), (-at.x, Vec2::NEG_X), (-at.y, Vec2::NEG_Y)];
        edges.into_iter().map(|(past_edge, outwards)| share(past_edge, outwards)).fold(1.0, f32::min)
    }

    /// Draws one capsule. `pulse`, from -1 to 1, dims or brightens its rim.
    pub(super) fn capsule(&mut self, powerup: &PowerUpDef, target: Option<Target>, at: Vec2, pulse: f32) {
        let (color, size) = (paint(powerup.color), powerup.size());
        let rim = color.lit(1.7 + 0.35 * pulse);
        let body = Quad::new(at, size, color.lit(0.16)).shaded(color.lit(0.04)).rimmed(1.8, rim);
        if let Some(picture) = self.sprite(target, powerup.sprite.as_ref(), at, size, None, 0.0) {
            self.frame.quads.push(picture);
            return;
        }
        let has_icon = !powerup.art.0.is_empty();
        if has_icon && powerup.fill.is_none() {
            let usual = (DISC * size).min_element().max(size.min_element());
            let diameter = usual.max((SMALLEST_DISC * self.hud_unit).min(size.x));
            // A good capsule's ends show how wide it is. A bad one's spikes must show however large its disc is.
            self.wings(powerup, at, if powerup.bad { size * diameter / usual } else { size }, rim);
            return self.disc(powerup, at, diameter, rim);
        }
        if let Some(fill) = powerup.fill {
            self.frame.quads.push(Quad::new(at, size, paint(fill)).rounded(2.0).rimmed(2.0, color.lit(1.3)));
        } else if powerup.bad {
            // A bad power-up has spikes at its ends, where a good one is round.
            let (side, reach) = (size.y * 0.66, Vec2::X * (size.x / 2.0 - 5.0));
            let spikes =
                [at - reach, at + reach].map(|at| Quad::new(at, Vec2::splat(side), rim).rotated(FRAC_PI_4));
            self.frame.quads.extend(spikes);
            self.frame.quads.push(Quad { half_size: [reach.x, size.y / 2.0], ..body });
        } else {
            self.frame.quads.push(body.pill());
        }
        if has_icon {
            self.icon(&powerup.art, at, ICON_SHARE * size.min_element(), color, ICON_LIGHT);
        } else {
            self.write(&powerup.glyph, at, size.y * 0.7, size.x * 0.7, Rgba::WHITE);
        }
    }

    /// What shows of a capsule round its disc: round ends if it is good, and spikes if it is bad.
    fn wings(&mut self, powerup: &PowerUpDef, at: Vec2, size: Vec2, rim: Rgba) {
        let color = paint(powerup.color);
        if powerup.bad {
            let spikes = |length: f32, angle: f32| {
                Quad::new(at, Vec2::new(length, 1.25 * size.y), rim.lit(0.55)).diamond().rotated(angle)
            };
            self.frame.quads.extend([
                spikes(1.25 * size.x, 0.0),
                spikes(1.08 * size.x, SPIKE_ANGLE),
                spikes(1.08 * size.x, -SPIKE_ANGLE),
            ]);
        } else {
            let body = Quad::new(at, size, color.lit(0.6)).shaded(color.lit(0.1));
            self.frame.quads.push(body.pill().rimmed(1.3, rim));
        }
    }

    /// A power-up's icon on a dark disc.
    pub(super) fn disc(&mut self, powerup: &PowerUpDef, at: Vec2, diameter: f32, rim: Rgba) {
        let color = paint(powerup.color);
        let face = Quad::circle(at, diameter / 2.0, color.lit(0.035)).shaded(color.lit(0.008));
        self.frame.quads.push(face);
        self.icon(&powerup.art, at, ICON_SHARE * diameter, color, ICON_LIGHT);
        self.frame
            .quads
            .push(Quad::circle(at, diameter / 2.0, Rgba::CLEAR).rimmed(0.034 * diameter, rim.lit(0.4)));
    }
}
