//! How an actor moves, and turns or stops at walls and bricks.

use glam::Vec2;

use super::{Actor, Bricks, Edges, Id, MovingSolid, Obstacle, Outline, Rect, Side, TICK_SECONDS};

/// All that can be in an actor's way.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub bricks: &'a Bricks,
    pub has_floor: bool,
    pub outline: Option<&'a Outline>,
    pub open_goals: u32,
}

impl Actor {
    /// Moves and turns it through one tick. Returns what it ran into.
    #[inline]
    pub(super) fn advance(&mut self, around: Surroundings) -> [Option<Obstacle>; 3] {
        const FASTEST: f32 = 50_000.0;
        let from = self.position;
        self.velocity.y = (self.velocity.y + self.kind.gravity * TICK_SECONDS).clamp(-FASTEST, FASTEST);
        self.turn = self.spin * TICK_SECONDS;
        if self.turn != 0.0 {
            self.angle =
                ((f64::from(self.angle) + f64::from(self.turn) + 180.0).rem_euclid(360.0) - 180.0) as f32;
        }
        let [across, down] = [0, 1].map(|axis| self.slide(axis, around));
        let wall = around.outline.and_then(|outline| self.turn_at_outline(from, outline, around.open_goals));
        self.travel = self.position - from;
        [across, down, wall]
    }

    /// Moves it along one axis. Returns what it ran into, if anything.
    fn slide(&mut self, axis: usize, around: Surroundings) -> Option<Obstacle> {
        let (speed, field) = (self.velocity[axis], around.bricks.layout().field[axis]);
        let mut to = self.position;
        to[axis] += speed * TICK_SECONDS;
        let turned = if self.kind.edges == Edges::Stop { 0.0 } else { -speed };
        // An actor that already overlaps a brick is not blocked, so that it can get out.
        if self.kind.blocked_by_bricks
            && let Some(brick) = self.brick_on_the_way(to, around.bricks)
            && self.brick_on_the_way(self.position, around.bricks).is_none()
        {
            self.velocity[axis] = turned;
            return Some(Obstacle::Brick(brick));
        }
        if self.kind.edges == Edges::Leave || speed == 0.0 || around.outline.is_some() {
            self.position = to;
            return None;
        }
        let own = self.rect_at(Vec2::ZERO);
        let (near, far) = (-own.min[axis] as f32, field - own.max[axis] as f32);
        let edge = match (axis, speed < 0.0) {
            (0, true) => Some((Side::Left, near)),
            (0, false) => Some((Side::Right, far)),
            (_, true) => Some((Side::Top, near)),
            (_, false) => around.has_floor.then_some((Side::Floor, far)),
        };
        let reached = edge.filter(|&(_, limit)| (to[axis] - limit) * speed > 0.0);
        if let Some((_, limit)) = reached {
            (to[axis], self.velocity[axis]) = (limit, turned);
        }
        self.position = to;
        reached.map(|(side, _)| Obstacle::Edge(side))
    }

    /// A brick that it would touch in going straight to `to`.
    fn brick_on_the_way(&self, to: Vec2, bricks: &Bricks) -> Option<Id> {
        let area = self.rect().union(self.rect_at(to));
        let motion = MovingSolid { start: self.solid(), travel: (to - self.position).as_dvec2(), turn: 0.0 };
        // Comparing two shapes is slow, and most bricks in a large one's bounds are far from its surface.
        let is_near = |rect: Rect| {
            motion.start.separation(rect.center()).0 <= rect.size().length() / 2.0 + motion.travel.length()
        };
        let mut found = None;
        bricks.for_each_in(area, |brick| {
            let are_boxes = self.collider.is_none() && brick.is_on_grid();
            if found.is_none()
                && bricks.rect(brick).overlaps(area)
                && (are_boxes
                    || is_near(bricks.rect(brick))
                        && motion.meets(&MovingSolid::at_rest(bricks.solid(brick))))
            {
                found = Some(brick.id);
            }
        });
        found
    }

    /// If it has run into one of the outline's walls, takes it back to `from` and turns it.
    fn turn_at_outline(&mut self, from: Vec2, outline: &Outline, open_goals: u32) -> Option<Obstacle> {
        if self.kind.edges == Edges::Leave || self.position == from {
            return None;
        }
        let (solid, bounds) = (self.solid(), self.rect());
        let center = bounds.center();
        if outline.surely_holds(center, bounds.size().length() / 2.0) {
            return None;
        }
        let velocity = self.velocity.as_dvec2();
        let inwards = match outline.separation(center) {
            (distance, outwards) if distance > 0.0 => {
                let exit = || outline.entry_point(center, -velocity.normalize()).unwrap_or(center);
                (velocity.dot(outwards) > 0.0 && outline.is_beyond_a_wall(exit() + outwards, open_goals))
                    .then_some(-outwards)?
            }
            _ => {
                (outline.walls(open_goals).map(|wall| (wall, wall.separation(center).1)))
                    .find(|(wall, normal)| velocity.dot(*normal) < 0.0 && solid.overlaps(wall))?
                    .1
            }
        };
        let turned = match self.kind.edges {
            Edges::Stop => velocity.reject_from_normalized(inwards),
            _ => velocity.reflect(inwards),
        };
        (self.position, self.velocity) =
            (from, turned.as_vec2().clamp(Vec2::splat(-50_000.0), Vec2::splat(50_000.0)));
        // One that stops slides along a straight wall, as it does in a plain field.
        let (start, slide) = (self.rect().center(), self.velocity * TICK_SECONDS);
        let depth = |point| outline.separation(point).0;
        if self.kind.edges == Edges::Stop && depth(start + slide.as_dvec2()) < depth(start) + 1e-6 {
            self.position += slide;
        }
        Some(Obstacle::Edge(Side::facing(inwards)))
    }
}
