//! Where there is room for a ball, and where one goes when it has none.

use glam::{DVec2, Vec2};

use super::arena::ROUNDING;
use crate::sim::{Arena, Rect, direction_of};

/// The directions in each ring of a search for room.
const SPOKES: u32 = 16;

impl Arena<'_> {
    /// Whether a ball here is clear of the walls, the bricks and the solid actors.
    pub(super) fn has_room(&self, center: Vec2, radius: f32) -> bool {
        let (center, radius) = (center.as_dvec2(), f64::from(radius));
        let (field, reach) = (self.field().as_dvec2(), radius - ROUNDING);
        let mut room = self.outline.is_some()
            || (center.min_element() >= reach
                && center.x + reach <= field.x
                && (center.y + reach <= field.y || !self.stats.has_floor()));
        if room {
            self.bricks.for_each_near(Rect::around(center, DVec2::splat(radius)), |column, row| {
                self.bricks
                    .for_each_solid(column, row, radius, |solid| room &= solid.distance(center) >= reach);
            });
        }
        room && self.way_out_of_shapes(center, radius).is_none()
    }

    /// If a ball is in a solid mover or in the outline's wall, the shortest move that frees it from the deepest.
    pub(in crate::sim) fn way_out_of_shapes(&self, center: DVec2, radius: f64) -> Option<DVec2> {
        let mut deepest = (ROUNDING / 2.0, None);
        let mut measure = |(distance, normal): (f64, DVec2)| {
            if radius - distance > deepest.0 {
                deepest = (radius - distance, Some(normal));
            }
        };
        self.for_each_solid_in(Rect::around(center, DVec2::splat(radius)), |mover| {
            measure(mover.motion.separation(center, 1.0));
        });
        if let Some(outline) = self.outline.filter(|outline| !outline.surely_holds(center, radius)) {
            if outline.is_beyond_a_wall(center, self.open_goals) {
                let (distance, outwards) = outline.separation(center);
                measure((-distance, -outwards));
            } else {
                outline.walls(self.open_goals).for_each(|wall| measure(wall.separation(center)));
            }
        }
        deepest.1.map(|normal| normal * deepest.0)
    }

    /// A free place near `center`.
    pub(in crate::sim) fn nearest_room(&self, center: Vec2, radius: f32) -> Vec2 {
        self.nearest_room_within(center, radius, u32::MAX)
    }

    /// A free place near `center`, in at most `most_rings` widening rings. The search starts straight down, which is
    /// where the player expects a displaced ball to come out.
    pub(in crate::sim) fn nearest_room_within(&self, center: Vec2, radius: f32, most_rings: u32) -> Vec2 {
        if self.has_room(center, radius) {
            return center;
        }
        let field = self.field();
        let inside = |point: Vec2| point.min(field - radius).max(Vec2::splat(radius));
        let is_free = |point: &Vec2| {
            self.outline.is_none_or(|outline| outline.separation(point.as_dvec2()).0 < 0.0)
                && self.has_room(*point, radius)
        };
        let places = || {
            std::iter::successors(Some(0.0), |ring| Some(ring * 1.1 + 0.5))
                .take_while(|&ring| ring <= 1.2 * field.max_element())
                .take(most_rings as usize)
                .flat_map(|ring| (0..SPOKES).map(move |n| direction_of(180.0 + 22.5 * f64::from(n)) * ring))
                .map(|offset| inside(inside(center) + offset))
        };
        // A ball that a shape has squeezed comes out beside or behind that shape, and not through what it was
        // pressed against.
        let beside_the_shape = self.way_out_of_shapes(center.as_dvec2(), radius.into()).and_then(|_| {
            let pushed = std::iter::successors(Some(center.as_dvec2()), |&point| {
                Some(point + self.way_out_of_shapes(point, radius.into())?)
            });
            let pushed = pushed.skip(1).take(4).map(|point| point.as_vec2());
            pushed.chain(places()).filter(is_free).find(|&point| self.is_in_reach(center, point, radius))
        });
        beside_the_shape.or_else(|| places().find(is_free)).unwrap_or(inside(center))
    }

    /// Whether a ball could go straight from one place to another, if only bricks and actors at rest could stop it.
    fn is_in_reach(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        // The ball is made a little smaller, so that it can slide along what it touches.
        let (from, path, radius) = (from.as_dvec2(), (to - from).as_dvec2(), 0.9 * f64::from(radius));
        let mut is_clear = self.brick_impact(from, path, radius, 1.0).is_none();
        self.for_each_solid_in(Rect::spanning(from, from + path).grown(radius), |mover| {
            let solid = &mover.motion.start;
            let can_stop = mover.motion.is_at_rest() && solid.separation(from).0 >= radius;
            is_clear &= !can_stop || solid.sweep(from, path, radius, 1.0).is_none();
        });
        is_clear
    }
}
