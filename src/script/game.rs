//! A world under some rules: what stats come to, and what power-ups do.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;

use super::definitions::Stacking;
use super::wiring::Wiring;
use super::{Body, Definition, Json, ModeDef, Rules};
use crate::sim::{
    Audience, BATCHED, Capsule, Color, ENGINE_STATS, Effect, Event, EventKind, Id, Lifetime, Modifier, Name,
    Stats, Subject, World,
};

/// Something to show or play that a script asked for. It never affects the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Sound {
        id: Name,
        x: Option<f32>,
        pitch: f32,
        volume: f32,
    },
    Sparks {
        at: Vec2,
        count: u32,
        color: Option<Color>,
        speed: f32,
    },
    Shake(f32),
    Banner {
        title: String,
        text: String,
        seconds: f32,
        on_card: bool,
    },
    Popup {
        at: Vec2,
        text: String,
        color: Option<Color>,
    },
    Ring {
        at: Vec2,
        radius: f32,
        color: Option<Color>,
    },
    Beam {
        from: Vec2,
        to: Vec2,
        width: f32,
        seconds: f32,
        jagged: bool,
        color: Option<Color>,
    },
    Focus {
        at: Vec2,
        zoom: f32,
        speed: f32,
        seconds: f32,
    },
    /// A brick was added in mid-level.
    Arrival(Id),
    /// A medal was won. A generated level has no id.
    Award {
        level: Option<Name>,
        medal: Name,
    },
    /// Later games may start from this level.
    Unlock(Name),
}

pub struct Game {
    pub rules: Rc<Rules>,
    pub world: World,
    /// The last tick's events, as their handlers left them.
    pub events: Vec<Event>,
    /// What scripts asked to be shown or played in the last tick.
    pub(crate) cues: Vec<Cue>,
    /// The best score before this game.
    pub best: i64,
    pub(super) wiring: Rc<Wiring>,
    pub(super) settings: BTreeMap<Name, Json>,
}

impl Game {
    pub(crate) const MAX_CAPSULES: usize = 1_000;
    pub(crate) const MAX_EFFECTS: usize = 1_000;

    /// A game with no level yet. The error says what is wrong with `mode` or `settings`.
    pub(super) fn new(
        rules: Rc<Rules>,
        mode: &str,
        settings: &BTreeMap<String, String>,
        seed: u64,
    ) -> Result<Self, String> {
        let mut game = Self {
            wiring: Rc::new(Wiring::new(&rules, mode)?),
            settings: rules.choose_settings(settings)?,
            world: World::new(seed, Vec2::ONE, &Stats::default()),
            // Room for a busy tick, so that play allocates nothing.
            events: Vec::with_capacity(1024),
            cues: Vec::new(),
            best: 0,
            rules,
        };
        game.world = World::new(seed, game.mode().field(), &game.stats());
        game.world.lives = game.mode().lives;
        Ok(game)
    }

    /// The same mode and rules with nothing but a level's bricks, to be looked at.
    pub fn showing(&self, plan: Rc<crate::sim::LevelPlan>) -> Self {
        let Self { rules, wiring, settings, .. } = self;
        let mut world = World::new(self.world.seed, self.mode().field(), &self.stats());
        let place =
            (1..).zip(self.progression().unwrap_or_default()).find(|(_, id)| Some(id) == plan.id.as_ref());
        world.start_level(plan, self.mode().field(), |kind| rules.brick_kind(kind));
        (world.look, world.lives) = (self.world.look.clone(), self.mode().lives);
        world.level = place.map_or(1, |(number, _)| number);
        Self {
            rules: rules.clone(),
            wiring: wiring.clone(),
            settings: settings.clone(),
            world,
            events: Vec::new(),
            cues: Vec::new(),
            best: 0,
        }
    }

    pub(crate) fn mode_definition(&self) -> &Definition {
        &self.rules.definitions[self.wiring.mode]
    }

    pub fn mode(&self) -> &ModeDef {
        match &self.mode_definition().body {
            Body::Mode(mode) => mode,
            _ => unreachable!("the wiring is only ever built for a mode"),
        }
    }

    /// The mode's actions, in the order of their bits in an input.
    pub fn actions(&self) -> impl Iterator<Item = (&Name, &super::ActionDef)> {
        self.wiring.actions.iter().map(|id| (id, &self.rules.actions[id]))
    }

    /// The values of the settings by which this mode's scores are kept apart.
    pub(crate) fn ranked_settings(&self) -> BTreeMap<String, String> {
        let ranked = self.rules.ranked_settings(&self.mode_definition().id);
        ranked.map(|(id, _)| (id.to_string(), super::setting::text_of(&self.settings[id]))).collect()
    }

    /// Queues an event for each action whose key has gone down or up.
    pub(crate) fn take_actions(&mut self, held: u64) {
        for (bit, action) in self.wiring.actions.iter().enumerate() {
            let (down, was_down) = (held >> bit & 1 == 1, &mut self.world.held_actions);
            if if down { was_down.insert(action.clone()) } else { was_down.remove(action) } {
                let kind = if down { EventKind::ActionPressed } else { EventKind::ActionReleased };
                self.world.queue.push_back(Event::new(kind, Vec2::ZERO, Subject::Action(action.clone())));
            }
        }
    }

    /// Who would hear the frequent events, as things stand.
    pub(crate) fn audience(&self) -> Audience {
        // With so few balls, making every event is quicker than finding out.
        const FEW: usize = 48;
        let world = &self.world;
        if world.balls.len() <= FEW {
            return Audience::default();
        }
        let is_present = |Definition { id, body, .. }: &Definition| match body {
            Body::Rule | Body::Mode(_) => true,
            Body::Brick(_) => world.bricks.kinds().iter().any(|kind| kind.id == *id),
            Body::PowerUp(_) => world.effects.iter().any(|effect| effect.powerup == *id),
            Body::Actor(_) => world.actors.iter().any(|actor| actor.kind.id == *id),
        };
        let listeners = |kind| {
            self.wiring.listeners_of(kind).iter().map(|listener| &self.rules.definitions[listener.definition])
        };
        Audience {
            singly: BATCHED.map(|(single, _)| listeners(single).any(is_present)),
            in_bulk: BATCHED.map(|(_, batch)| listeners(batch).any(is_present)),
        }
    }

    /// Answers the offer that is waiting, if there is one.
    pub(crate) fn take_card(&mut self, position: usize) {
        let Some(mut offer) = self.world.offers.pop_front_if(|offer| position < offer.cards.len()) else {
            return;
        };
        let card = offer.cards.swap_remove(position);
        let subject = Subject::Card {
            offered_by: offer.definition,
            number: position + 1,
            value: card.value.unwrap_or_default().into(),
        };
        self.world.queue.push_back(Event::new(EventKind::CardChosen, Vec2::ZERO, subject));
        card.powerup.into_iter().for_each(|powerup| _ = self.collect(powerup, None));
    }

    /// The levels in their order, unless a script chooses them as it goes.
    pub fn progression(&self) -> Option<Vec<Name>> {
        self.rules.progression(&self.mode_definition().id)
    }

    /// Whether a definition exists and takes part in this game at all.
    pub fn runs(&self, id: &str) -> bool {
        self.rules.definition(id).is_some_and(|definition| {
            !definition.behaviour.disabled && (!matches!(definition.body, Body::Rule) || self.has(id))
        })
    }

    /// Whether this mode has a rule, or drops a power-up at random.
    pub fn has(&self, id: &str) -> bool {
        self.rules.positions.get(id).is_some_and(|&position| self.wiring.in_mode[position])
    }

    /// Neither disabled by a pack nor switched off by a failure.
    pub(super) fn is_on(&self, definition: &Definition) -> bool {
        !definition.behaviour.disabled && !self.world.switched_off.contains(&definition.id)
    }

    /// The engine's stats as they are now. Nothing is cached, so nothing can be stale.
    pub fn stats(&self) -> Stats {
        let (mut totals, mut touched) = ([Modifier::default(); ENGINE_STATS.len()], 0u64);
        self.for_each_modifier(|_, stat, modifier| {
            if let Some(total) = totals.get_mut(stat) {
                total.combine(modifier);
                touched |= 1 << stat;
            }
        });
        let mut values = self.wiring.plain_stats;
        while touched != 0 {
            let stat = touched.trailing_zeros() as usize;
            (values[stat], touched) = (self.finish_stat(stat, totals[stat]), touched & (touched - 1));
        }
        Stats::from_fn(|stat| values[stat])
    }

    /// Any stat by its full id.
    pub fn stat(&self, id: &str) -> Option<f64> {
        let wanted = *self.rules.stat_positions.get(id)?;
        let mut total = Modifier::default();
        self.for_each_modifier(|_, stat, modifier| {
            if stat == wanted {
                total.combine(modifier);
            }
        });
        Some(self.finish_stat(wanted, total))
    }

    fn finish_stat(&self, stat: usize, total: Modifier) -> f64 {
        total.apply(self.wiring.base_stats[stat], self.rules.stats[stat].min, self.rules.stats[stat].max)
    }

    /// Each with the definition that it comes from, and its stat's position.
    pub(super) fn for_each_modifier(&self, mut visit: impl FnMut(&Name, usize, Modifier)) {
        let (rules, world) = (&*self.rules, &self.world);
        let always = self.wiring.always_modifying.iter().map(|&position| &rules.definitions[position]);
        let things =
            self.wiring.modifying_things.iter().map(|&position| &rules.definitions[position]).flat_map(
                |definition| {
                    let is_it = |id: &Name| *id == definition.id;
                    let times = match definition.body {
                        Body::Brick(_) => world.bricks.standing().any(|(kind, _)| is_it(&kind.id)).into(),
                        _ => world.actors.iter().filter(|actor| is_it(&actor.kind.id)).count(),
                    };
                    std::iter::repeat_n(definition, times)
                },
            );
        let present =
            things.chain(world.effects.iter().filter_map(|effect| rules.definition(&effect.powerup)));
        for definition in always.chain(present).filter(|definition| self.is_on(definition)) {
            definition.modifiers.iter().for_each(|&(stat, modifier)| visit(&definition.id, stat, modifier));
        }
        for own in world.modifiers.iter().filter(|own| !world.switched_off.contains(&own.definition)) {
            if let Some(&stat) = rules.stat_positions.get(&own.stat).filter(|_| world.is_alive(own.owner)) {
                visit(&own.definition, stat, own.modifier);
            }
        }
    }

    /// The power-ups that this mode drops at random.
    pub(super) fn droppable(&self) -> impl Iterator<Item = (&Definition, &super::PowerUpDef)> {
        self.powerups().filter(|(_, powerup)| powerup.weight > 0.0)
    }

    /// The power-ups that this mode has, in load order.
    pub(super) fn powerups(&self) -> impl Iterator<Item = (&Definition, &super::PowerUpDef)> {
        self.rules.definitions.iter().zip(&self.wiring.in_mode).filter_map(|(definition, &in_mode)| {
            match &definition.body {
                Body::PowerUp(powerup) if in_mode && self.is_on(definition) => Some((definition, powerup)),
                _ => None,
            }
        })
    }

    fn is_available(&self, powerup: &str) -> bool {
        self.rules.definition(powerup).is_some_and(|definition| self.is_on(definition))
    }

    /// `None` if the power-up is off.
    pub(super) fn drop_capsule(&mut self, powerup: Name, at: Vec2) -> Option<Id> {
        let definition = self.rules.powerup(&powerup).filter(|_| self.is_available(&powerup))?;
        let (size, fall_speed) = (definition.size(), definition.fall_speed);
        let margin = size.x.min(self.world.field().x) / 2.0;
        let position = Vec2::new(at.x.clamp(margin, self.world.field().x - margin), at.y);
        let id = self.world.new_id();
        self.world.capsules.push(Capsule { id, powerup, position, size, fall_speed, drift: 0.0 });
        Some(id)
    }

    /// Starts a power-up and queues `collected`. False if it is off or has no room.
    pub fn collect(&mut self, id: Name, caught_at: Option<Vec2>) -> bool {
        let rules = self.rules.clone();
        let Some(powerup) = rules.powerup(&id).filter(|_| self.is_available(&id)) else { return false };
        if powerup.group.is_some() {
            let rival = |other: &Name| {
                *other != id && rules.powerup(other).is_some_and(|other| other.group == powerup.group)
            };
            self.end_effects(|effect| rival(&effect.powerup));
        }
        let world = &mut self.world;
        let mut effect = None;
        if let Some(lifetime) = powerup.duration.map(|duration| duration.starting_at(world.tick)) {
            let full = world.effects.len() >= Self::MAX_EFFECTS;
            let running = world.effects.iter_mut().find(|effect| effect.powerup == id);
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
                    world.effects.push(Effect { id: handle, powerup: id.clone(), lifetime });
                    handle
                }
            });
        }
        let caught = caught_at.is_some();
        let event = Event::new(
            EventKind::Collected,
            caught_at.unwrap_or(world.paddle.center),
            Subject::PowerUp { id, effect, caught },
        );
        world.queue.push_back(Event {
            points: if caught { powerup.points } else { 0 },
            physical: caught,
            ..event
        });
        true
    }

    /// Ends the effects that `ends` picks and queues `expired` for each. True if there were any.
    pub(crate) fn end_effects(&mut self, mut ends: impl FnMut(&Effect) -> bool) -> bool {
        let world = &mut self.world;
        let before = world.effects.len();
        for effect in world.effects.extract_if(.., |effect| ends(effect)) {
            let subject = Subject::PowerUp { id: effect.powerup, effect: Some(effect.id), caught: false };
            world.queue.push_back(Event::new(EventKind::Expired, world.paddle.center, subject));
        }
        world.effects.len() < before
    }
}
