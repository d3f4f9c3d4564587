//! A world, together with the rules and the mode that it is played under.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;

use super::mode_index::ModeIndex;
use super::setting::{SettingDef, text_of};
use super::{AddedOptions, Body, Cue, Definition, Json, ModeDef, Rules};
use crate::pack::{LevelFile, PlacedActor};
use crate::sim::{
    Answer, BATCHED, BatchListeners, Card, Event, EventKind, LevelPlan, Name, Outline, OutlinePlan, Phase,
    Seat, Stats, Subject, World,
};

pub struct Game {
    pub rules: Rc<Rules>,
    pub world: World,
    /// The last tick's events, as their handlers left them.
    pub events: Vec<Event>,
    /// What scripts asked to be shown or played in the last tick.
    pub(crate) cues: Vec<Cue>,
    /// The best score before this game.
    pub best: i64,
    pub(crate) added_options: AddedOptions,
    pub(crate) index: Rc<ModeIndex>,
    pub(crate) settings: BTreeMap<Name, Json>,
}

impl Game {
    /// After this many of its handlers have failed, the rest of a pack is switched off too. Otherwise a pack could
    /// spend one budget after another.
    pub(crate) const MAX_FAILURES_PER_PACK: u32 = 8;

    /// A game with no level yet. The error says what is wrong with `mode`, `settings` or the count of `seats`,
    /// which is the fewest that the mode takes if it is `None`.
    pub(crate) fn new(
        rules: Rc<Rules>,
        mode: &str,
        settings: &BTreeMap<String, String>,
        seed: u64,
        seats: impl Into<Option<usize>>,
    ) -> Result<Self, String> {
        let mut game = Self {
            index: Rc::new(ModeIndex::new(&rules, mode)?),
            settings: rules.choose_settings(settings)?,
            world: World::new(seed, Vec2::ONE, &Stats::default()),
            // Room for a busy tick, so that play allocates nothing.
            events: Vec::with_capacity(1024),
            cues: Vec::new(),
            best: 0,
            added_options: AddedOptions::read(settings),
            rules,
        };
        game.world = World::new(seed, game.mode().field(), &game.stats());
        game.seat_players(seats.into().unwrap_or(*game.mode().seats().start()))?;
        Ok(game)
    }

    /// The same mode and rules with nothing but a level's bricks, to be looked at.
    pub fn level_preview(&self, plan: Rc<LevelPlan>) -> Self {
        let Self { rules, index, settings, .. } = self;
        let mut world = World::new(self.world.seed, self.mode().field(), &self.stats());
        let place =
            (1..).zip(self.progression().unwrap_or_default()).find(|(_, id)| Some(id) == plan.id.as_ref());
        world.set_outline(self.outline_for(&plan));
        world.start_level(plan, self.mode().field(), |kind| rules.brick_kind(kind));
        world.look = self.world.look.clone();
        world.lives = self.mode().lives;
        world.seats.others =
            vec![Seat { lives: world.lives, ..Seat::default() }; self.world.seat_count() - 1];
        world.level = place.map_or(1, |(number, _)| number);
        let mut preview = Self {
            rules: rules.clone(),
            index: index.clone(),
            settings: settings.clone(),
            world,
            events: Vec::new(),
            cues: Vec::new(),
            best: 0,
            added_options: self.added_options,
        };
        preview.follow_mode_seating();
        preview
    }

    /// Adds these of the actors that a level's file places.
    pub(crate) fn place_actors<'a>(
        &mut self,
        level: &LevelFile,
        actors: impl IntoIterator<Item = &'a PlacedActor>,
    ) {
        for placed in actors {
            let Some(kind) = self.rules.kind_of_placed(level, placed) else { continue };
            let Some(definition) = self.rules.actor(kind) else { continue };
            let mut actor = definition.new_actor(kind, self.world.new_id(), placed.at.into());
            (actor.velocity, actor.angle, actor.spin) = (placed.velocity.into(), placed.angle, placed.spin);
            actor.color = placed.color;
            self.world.add_actor(actor);
        }
    }

    /// The outline that the mode and a level give between them.
    pub(crate) fn outline_for(&self, plan: &LevelPlan) -> Option<Outline> {
        let field = self.mode().field();
        let outline = self.mode().outline_of(plan);
        let keeps_modes_goals = plan.outline.shape.is_none() && self.mode().outline().goals.is_some();
        let goals = self.default_goals(plan).filter(|_| plan.outline.goals.is_none() && !keeps_modes_goals);
        OutlinePlan { shape: None, goals }.build_over(outline.as_ref(), field)
    }

    pub(crate) fn mode_definition(&self) -> &Definition {
        &self.rules.definitions[self.index.mode]
    }

    pub fn mode(&self) -> &ModeDef {
        match &self.mode_definition().body {
            Body::Mode(mode) => mode,
            _ => unreachable!("the index is only ever built for a mode"),
        }
    }

    /// The mode's actions, in the order of their bits in an input.
    pub fn actions(&self) -> impl Iterator<Item = (&Name, &super::definitions::ActionDef)> {
        self.index.actions.iter().map(|id| (id, &self.rules.actions[id]))
    }

    /// The mode's analogue actions, in the order of their values in an input.
    pub(crate) fn analogue_actions(&self) -> impl Iterator<Item = &Name> {
        self.actions().filter(|(_, action)| action.analogue).map(|(id, _)| id)
    }

    /// The values of the settings by which this mode's scores are kept apart.
    pub(crate) fn ranked_settings(&self) -> BTreeMap<String, String> {
        let ranked = self.rules.ranked_settings(&self.mode_definition().id);
        let entry = |(id, setting): (&Name, &SettingDef)| {
            Some((id.to_string(), setting.in_score_table(&text_of(&self.settings[id]))?))
        };
        ranked.filter_map(entry).collect()
    }

    /// The event that asks the scripts to restart the level, if the mode has one and a level is being played.
    pub(crate) fn restart_event(&self) -> Option<Event> {
        let is_in_play = matches!(self.world.phase, Phase::Playing | Phase::LifeLost { .. })
            && self.world.offers.is_empty();
        let name = self.mode().restart_event.clone().filter(|_| is_in_play)?;
        Some(Event::new(EventKind::Custom, Vec2::ZERO, Subject::Custom { name, data: Default::default() }))
    }

    /// Queues an event for each of a seat's actions whose key has gone down or up.
    pub(crate) fn take_actions(&mut self, seat: usize, held: u64) {
        for (bit, id) in self.index.actions.iter().enumerate() {
            let down = held >> bit & 1 == 1;
            if !self.world.hold_action(seat, id, down) {
                continue;
            }
            let action = &self.rules.actions[id];
            let (kind, own_event) = match down {
                true => (EventKind::ActionPressed, &action.press_event),
                false => (EventKind::ActionReleased, &action.release_event),
            };
            let (kind, subject) = match own_event.clone() {
                Some(name) => (EventKind::Custom, Subject::Custom { name, data: Default::default() }),
                None => (kind, Subject::Action(id.clone())),
            };
            self.world.queue.push_back(Event::new(kind, Vec2::ZERO, subject).for_seat(seat));
        }
    }

    /// Which of the frequent events have a listener at the moment.
    pub(crate) fn batch_listeners(&self) -> BatchListeners {
        // With so few balls, building every event is quicker than finding out which have listeners.
        const FEW: usize = 48;
        let world = &self.world;
        if world.balls.len() <= FEW {
            return BatchListeners::default();
        }
        let is_present = |Definition { id, body, .. }: &Definition| match body {
            Body::Rule | Body::Mode(_) => true,
            Body::Brick(_) => world.bricks.kinds().iter().any(|kind| kind.id == *id),
            Body::PowerUp(_) => world.effects.iter().any(|effect| effect.powerup == *id),
            Body::Actor(_) => world.actors.iter().any(|actor| actor.kind.id == *id),
        };
        let listeners = |kind| {
            self.index.listeners_of(kind).iter().map(|listener| &self.rules.definitions[listener.definition])
        };
        BatchListeners {
            wants_each: BATCHED.map(|(single, _)| listeners(single).any(is_present)),
            wants_batch: BATCHED.map(|(_, batch)| listeners(batch).any(is_present)),
        }
    }

    /// Answers the offer that is waiting, if there is one.
    pub(crate) fn take_card(&mut self, position: usize) {
        let Some(offer) = self.world.offers.front_mut().filter(|offer| offer.can_choose(position)) else {
            return;
        };
        let (definition, seat, card) = (offer.definition.clone(), offer.seat, offer.cards[position].clone());
        if let Some(screen) = &mut offer.screen {
            screen.selected = position;
            let answer = Answer {
                definition: definition.clone(),
                screen: screen.number,
                follow_ups: 0,
                was_replaced: false,
            };
            self.world.screens.answer = Some(answer);
        }
        self.world.offers.pop_front_if(|offer| offer.closes(position));
        let subject = Subject::Card {
            offered_by: definition,
            number: position + 1,
            value: card.value.unwrap_or_default().into(),
            price: card.terms.price,
        };
        self.world.queue.push_back(Event::new(EventKind::CardChosen, Vec2::ZERO, subject).for_seat(seat));
        if let Some(powerup) = card.powerup {
            self.collect_for(seat, powerup, None);
        }
    }

    /// How much a bot wants a card.
    pub(crate) fn worth_of(&self, card: &Card) -> f64 {
        let of_powerup = || self.rules.powerup(card.powerup.as_ref()?)?.worth;
        card.worth.or_else(of_powerup).unwrap_or(0.0)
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
        self.rules.positions.get(id).is_some_and(|&position| self.index.in_mode[position])
    }

    /// Whether a definition is neither disabled by a pack nor switched off by a failure.
    pub(crate) fn is_on(&self, definition: &Definition) -> bool {
        !definition.behaviour.disabled && !self.world.switched_off.contains(&definition.id)
    }

    pub(crate) fn is_pack_switched_off(&self, pack: &str) -> bool {
        self.world.failures.get(pack) >= Some(&Self::MAX_FAILURES_PER_PACK)
    }
}
