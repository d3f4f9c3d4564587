//! The frequent events in bulk. Among many balls, one that no handler would hear is scored and counted without
//! ever being made.

use std::rc::Rc;

use glam::Vec2;

use super::{Event, EventKind, Id, Name, Subject, World};

/// Each frequent event, and its batch.
pub const BATCHED: [(EventKind, EventKind); 5] = [
    (EventKind::BrickHit, EventKind::BrickHits),
    (EventKind::BrickBroken, EventKind::BricksBroken),
    (EventKind::PaddleHit, EventKind::PaddleHits),
    (EventKind::WallHit, EventKind::WallHits),
    (EventKind::BallLost, EventKind::BallsLost),
];

/// Of each kind, so many are made in a tick even so, to be seen and heard.
const SHOWN: usize = 48;

/// Who listens to each of [`BATCHED`] in this tick.
#[derive(Clone, Copy, Debug)]
pub struct Audience {
    pub(crate) singly: [bool; 5],
    pub(crate) in_bulk: [bool; 5],
}

impl Default for Audience {
    fn default() -> Self {
        Self { singly: [true; 5], in_bulk: [false; 5] }
    }
}

#[derive(Clone, Debug)]
pub struct Occurrence {
    pub at: Vec2,
    pub ball: Option<Id>,
    /// With its kind.
    pub brick: Option<(Id, Name)>,
    pub points: i64,
}

#[derive(Debug)]
pub struct Batch {
    pub(crate) occurrences: Vec<Occurrence>,
    /// Their points, which are in the score already.
    pub(crate) scored: i64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Gathering {
    audience: Audience,
    made: [usize; 5],
    waiting: [Vec<Occurrence>; 5],
}

#[inline(always)]
fn position_of(kind: EventKind) -> Option<usize> {
    BATCHED.iter().position(|(single, _)| *single == kind)
}

impl World {
    /// Call it as each tick starts.
    pub fn expect(&mut self, audience: Audience) {
        (self.gathering.audience, self.gathering.made) = (audience, [0; 5]);
    }

    /// Whether a ball's event has to be made. If not, it has been dealt with. `brick` has a position among the kinds.
    #[inline(always)]
    pub(super) fn needs_event(
        &mut self,
        kind: EventKind,
        at: Vec2,
        ball: Option<Id>,
        brick: Option<(Id, u32)>,
        points: i64,
    ) -> bool {
        let Some(position) = position_of(kind).filter(|_| ball.is_some()) else { return true };
        let Gathering { audience, made, waiting } = &mut self.gathering;
        made[position] += 1;
        if audience.singly[position] || made[position] <= SHOWN {
            return true;
        }
        self.score = self.score.saturating_add(points);
        if audience.in_bulk[position] {
            let brick = brick.map(|(id, kind)| (id, self.bricks.kinds()[kind as usize].id.clone()));
            waiting[position].push(Occurrence { at, ball, brick, points });
        }
        false
    }

    /// Scores an event that its handlers have had, and adds it to its batch if `is_wanted` says so of that.
    pub fn settle(&mut self, event: &Event, is_wanted: impl Fn(EventKind) -> bool) {
        let scored = if let Subject::Batch(batch) = &event.subject { batch.scored } else { 0 };
        self.score = self.score.saturating_add(event.points.saturating_sub(scored));
        if let Some(position) = position_of(event.kind).filter(|&position| is_wanted(BATCHED[position].1)) {
            let brick = if let Subject::Brick(brick) = &event.subject {
                Some((brick.id, brick.kind.clone()))
            } else {
                None
            };
            self.gathering.waiting[position].push(Occurrence {
                at: event.at,
                ball: event.ball,
                brick,
                points: event.points,
            });
        }
    }

    /// The next event to deliver: one from the queue, or when that is empty a batch.
    #[inline]
    pub(crate) fn next_event(&mut self) -> Option<Event> {
        self.queue.pop_front().or_else(|| {
            let (waiting, (_, kind)) =
                self.gathering.waiting.iter_mut().zip(BATCHED).find(|(waiting, _)| !waiting.is_empty())?;
            let (at, occurrences) = (waiting.last()?.at, std::mem::take(waiting));
            let scored = occurrences.iter().fold(0, |sum: i64, each| sum.saturating_add(each.points));
            Some(Event {
                points: scored,
                ..Event::new(kind, at, Subject::Batch(Rc::new(Batch { occurrences, scored })))
            })
        })
    }
}
