//! Power-ups: which of them drop, and how their effects start, stack and end.

use glam::Vec2;

use super::definitions::Stacking;
use super::{Body, Definition, Game};
use crate::sim::{Capsule, Effect, Event, EventKind, Id, Lifetime, MAX_SEATS, Name, Subject};

impl Game {
    pub(crate) const MAX_CAPSULES: usize = 1_000;
    pub(crate) const MAX_EFFECTS: usize = 1_000;

    /// The power-ups that this mode drops at random.
    pub(crate) fn droppable(&self) -> impl Iterator<Item = (&Definition, &super::definitions::PowerUpDef)> {
        self.powerups().filter(|(_, powerup)| powerup.weight > 0.0)
    }

    /// The power-ups that this mode has, in load order.
    pub(crate) fn powerups(&self) -> impl Iterator<Item = (&Definition, &super::definitions::PowerUpDef)> {
        self.rules.definitions.iter().zip(&self.index.in_mode).filter_map(|(definition, &in_mode)| {
            match &definition.body {
                Body::PowerUp(powerup) if in_mode && self.is_on(definition) => Some((definition, powerup)),
                _ => None,
            }
        })
    }

    fn is_available(&self, powerup: &str) -> bool {
        self.rules.definition(powerup).is_some_and(|definition| self.is_on(definition))
    }

    /// Adds a capsule, which falls towards the side of a seat's nearest paddle. Returns `None` if the power-up is off.
    pub(crate) fn drop_capsule(&mut self, powerup: Name, position: Vec2, seat: usize) -> Option<Id> {
        let definition = self.rules.powerup(&powerup).filter(|_| self.is_available(&powerup))?;
        let (size, fall_speed) = (definition.size(), definition.fall_speed);
        let (id, direction) =
            (self.world.new_id(), self.world.nearest_paddle(seat, position).fall_from(position));
        let mut capsule = Capsule { id, powerup, position, size, fall_speed, drift: 0.0, direction, seat };
        capsule.keep_between_walls(self.world.field());
        self.world.capsules.push(capsule);
        Some(id)
    }

    /// Starts a power-up for the first seat, and queues `collected`. Returns false if it is off, or if there are too many effects.
    pub fn collect(&mut self, id: Name, caught_at: Option<Vec2>) -> bool {
        self.collect_for(0, id, caught_at)
    }

    /// Like [`Self::collect`], for any seat. Stacking and groups take no notice of other seats' effects.
    pub(crate) fn collect_for(&mut self, seat: usize, id: Name, caught_at: Option<Vec2>) -> bool {
        let rules = self.rules.clone();
        let Some(powerup) = rules.powerup(&id).filter(|_| self.is_available(&id)) else { return false };
        if powerup.group.is_some() {
            let is_in_same_group = |other: &Name| {
                *other != id && rules.powerup(other).is_some_and(|other| other.group == powerup.group)
            };
            self.end_effects(|effect| effect.seat == seat && is_in_same_group(&effect.powerup));
        }
        let world = &mut self.world;
        let mut effect = None;
        if let Some(lifetime) = powerup.duration.map(|duration| duration.starting_at(world.tick)) {
            let full = world.effects.len() >= Self::MAX_EFFECTS;
            let running = world.effects.iter_mut().find(|effect| effect.seat == seat && effect.powerup == id);
            effect = Some(match running.filter(|_| powerup.stacking != Stacking::Stack) {
                Some(running) => {
                    running.lifetime = match (powerup.stacking, running.lifetime, lifetime) {
                        (
                            Stacking::Extend,
                            Lifetime::Timed { until: old, .. },
                            Lifetime::Timed { from, until },
                        ) => Lifetime::Timed { from, until: until.saturating_add(old.saturating_sub(from)) },
                        _ => lifetime,
                    };
                    running.id
                }
                None if full => return false,
                None => {
                    let handle = world.new_id();
                    world.effects.push(Effect { id: handle, powerup: id.clone(), lifetime, seat });
                    handle
                }
            });
        }
        let caught = caught_at.is_some();
        let event = Event::new(
            EventKind::Collected,
            caught_at.unwrap_or(world.paddle_of(seat, 0).center),
            Subject::PowerUp { id, effect, caught },
        );
        world.queue.push_back(Event {
            points: if caught { powerup.points } else { 0 },
            physical: caught,
            ..event.for_seat(seat)
        });
        true
    }

    /// Ends the effects that `ends` picks and queues `expired` for each. Returns whether there were any.
    pub(crate) fn end_effects(&mut self, mut ends: impl FnMut(&Effect) -> bool) -> bool {
        let world = &mut self.world;
        let before = world.effects.len();
        let places: [_; MAX_SEATS] = std::array::from_fn(|seat| world.paddle_of(seat, 0).center);
        for effect in world.effects.extract_if(.., |effect| ends(effect)) {
            let subject = Subject::PowerUp { id: effect.powerup, effect: Some(effect.id), caught: false };
            world.queue.push_back(
                Event::new(EventKind::Expired, places[effect.seat], subject).for_seat(effect.seat),
            );
        }
        world.effects.len() < before
    }
}
