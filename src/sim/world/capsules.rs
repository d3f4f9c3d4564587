//! Capsules fall, and are caught or missed.

use glam::Vec2;

use super::World;
use crate::sim::{Capsule, Event, EventKind, Outline, Paddle, Paddles, Rect, Stats, Subject};

impl World {
    /// Lets the capsules fall, and moves to `caught` those that a paddle has touched, each with its catcher's seat.
    /// `first_before` is where the first paddle was before this tick's stats changed its size.
    pub(super) fn move_capsules(&mut self, first_before: Rect, stats: &[Stats], caught: &mut Vec<Capsule>) {
        let (paddles, field) = (Paddles { first: &self.paddle, seats: &self.seats, stats }, self.field());
        self.capsules.retain_mut(|capsule| {
            let before = capsule.rect();
            capsule.fall(field);
            let area = before.union(capsule.rect());
            let touches = |paddle: &&Paddle| match (paddle.seat, paddle.number) == (0, 0) && paddle.faces_up()
            {
                true => first_before.union(paddle.rect()).overlaps(area),
                false => paddle.touches(area),
            };
            let distance = |paddle: &Paddle| paddle.center.distance(capsule.position);
            if let Some(catcher) =
                paddles.solid().filter(touches).min_by(|a, b| distance(a).total_cmp(&distance(b)))
            {
                caught.push(Capsule { seat: catcher.seat, ..capsule.clone() });
                return false;
            }
            let is_outside = |outline: &Outline| {
                let (past, outwards) = outline.separation(capsule.position.as_dvec2());
                past >= f64::from(capsule.size.y) && outwards.dot(capsule.direction.as_dvec2()) > 0.0
            };
            let has_left = capsule.has_left(field) || self.outline.as_ref().is_some_and(is_outside);
            if has_left {
                let subject = Subject::PowerUp { id: capsule.powerup.clone(), effect: None, caught: false };
                let event =
                    Event::new(EventKind::CapsuleMissed, capsule.position.clamp(Vec2::ZERO, field), subject);
                self.queue.push_back(Event { physical: true, ..event.for_seat(capsule.seat) });
            }
            !has_left
        });
    }
}
