//! Queueing, scoring and batching events.

use std::rc::Rc;

use glam::Vec2;

use super::World;
use super::damage::Strike;
use crate::sim::batches::{BATCHED, BatchListeners, Batcher};
use crate::sim::events::{Batch, Occurrence};
use crate::sim::{Event, EventKind, Id, Subject};

/// This many events of each kind are built in a tick even if nobody listens, so that they are seen and heard.
const ALWAYS_BUILT: usize = 48;

#[inline(always)]
fn position_of(kind: EventKind) -> Option<usize> {
    BATCHED.iter().position(|(single, _)| *single == kind)
}

impl World {
    /// Release 1's name for `set_listeners`.
    #[deprecated = "`Session::step` does this at the start of each tick"]
    pub fn expect(&mut self, listeners: BatchListeners) {
        self.set_listeners(listeners);
    }

    /// Says which of the frequent events have handlers. Call it as each tick starts.
    pub(crate) fn set_listeners(&mut self, listeners: BatchListeners) {
        (self.scratch.batcher.listeners, self.scratch.batcher.counts) = (listeners, [0; 5]);
    }

    /// Whether the caller must build and queue a ball's event. If not, this has scored it and added it to its batch.
    /// `brick` is the brick's handle, and the position of its kind in `Bricks::kinds`.
    #[inline(always)]
    pub(super) fn needs_event(
        &mut self,
        kind: EventKind,
        at: Vec2,
        by: Option<Strike>,
        brick: Option<(Id, u32)>,
        points: i64,
    ) -> bool {
        let (ball, seat) = by.map_or((None, None), |hit| (hit.ball, hit.seat));
        let Some(position) = position_of(kind).filter(|_| ball.is_some()) else { return true };
        let Batcher { listeners, counts, waiting } = &mut self.scratch.batcher;
        counts[position] += 1;
        if listeners.wants_each[position] || counts[position] <= ALWAYS_BUILT {
            return true;
        }
        if listeners.wants_batch[position] {
            let brick = brick.map(|(id, kind)| (id, self.bricks.kinds()[kind as usize].id.clone()));
            waiting[position].push(Occurrence {
                at,
                normal: by.and_then(|hit| hit.normal),
                ball,
                brick,
                points,
                seat,
            });
        }
        self.add_score(seat, points);
        false
    }

    /// Scores an event after its handlers have run, and adds it to its batch if `is_wanted` is true of the batch's kind.
    pub fn settle(&mut self, event: &Event, is_wanted: impl Fn(EventKind) -> bool) {
        let scored = if let Subject::Batch(batch) = &event.subject { batch.scored } else { 0 };
        self.add_score(event.seat, event.points.saturating_sub(scored));
        if let Some(position) = position_of(event.kind).filter(|&position| is_wanted(BATCHED[position].1)) {
            let brick = if let Subject::Brick(brick) = &event.subject {
                Some((brick.id, brick.kind.clone()))
            } else {
                None
            };
            self.scratch.batcher.waiting[position].push(Occurrence {
                at: event.at,
                normal: event.normal,
                ball: event.ball,
                brick,
                points: event.points,
                seat: event.seat.or(self.seats.others.is_empty().then_some(0)),
            });
        }
    }

    /// The next event to deliver: one from the queue, or when that is empty a batch.
    #[inline]
    pub(crate) fn next_event(&mut self) -> Option<Event> {
        self.queue.pop_front().or_else(|| {
            let (waiting, (_, kind)) = self
                .scratch
                .batcher
                .waiting
                .iter_mut()
                .zip(BATCHED)
                .find(|(waiting, _)| !waiting.is_empty())?;
            let seat = waiting[0].seat;
            let occurrences = match waiting.iter().all(|each| each.seat == seat) {
                true => std::mem::take(waiting),
                false => waiting.extract_if(.., |each| each.seat == seat).collect(),
            };
            let at = occurrences.last()?.at;
            let scored = occurrences.iter().fold(0, |sum: i64, each| sum.saturating_add(each.points));
            Some(Event {
                points: scored,
                seat,
                ..Event::new(kind, at, Subject::Batch(Rc::new(Batch { occurrences, scored })))
            })
        })
    }
}
