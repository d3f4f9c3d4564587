//! The whole state of a game, and all that changes it.

mod actors;
mod balls;
mod bricks;
mod camera;
mod capsules;
mod damage;
mod event_queue;
mod levels;
mod movement;
mod outline;
mod planned_groups;
mod screens;
mod seating;
mod validation;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use glam::Vec2;

use super::batches::Batcher;
use super::physics::movers::Movers;
use super::physics::parallel::BallMover;
use super::{
    Actor, Arena, Balls, Bricks, Camera, Capsule, Contact, Drawings, Effect, Ending, Event, HudItem, Id,
    LevelPlan, Look, Name, Offer, Outline, OwnModifier, Owner, Paddle, Paddles, Phase, Request, Rng, Seats,
    Shot, Stats, Timer, Track,
};

/// Everything that changes in a game, apart from the scripts' own tables.
#[derive(Clone, Debug)]
pub struct World {
    pub seed: u64,
    pub tick: u64,
    pub phase: Phase,
    /// The first seat's score. `lives`, `paddle`, `axis` and `held_actions` are the first seat's too.
    pub score: i64,
    pub lives: i64,
    pub plan: Rc<LevelPlan>,
    /// The level's place in the progression, from 1.
    pub level: u32,
    /// The level's own handle. The timers, modifiers and state that it owns end with the level.
    pub(crate) level_handle: Id,
    pub level_started: u64,
    pub levels_cleared: u32,
    pub paddle: Paddle,
    pub(crate) seats: Seats,
    pub balls: Balls,
    pub bricks: Bricks,
    /// With none, the field is a rectangle whose only goal is the floor.
    pub(crate) outline: Option<Outline>,
    // These lists are all in order of id.
    pub actors: Vec<Actor>,
    pub shots: Vec<Shot>,
    pub capsules: Vec<Capsule>,
    pub effects: Vec<Effect>,
    pub timers: Vec<Timer>,
    pub modifiers: Vec<OwnModifier>,
    pub hud: Vec<HudItem>,
    pub look: Look,
    /// With none, the whole field is shown.
    pub(crate) camera: Option<Camera>,
    pub music: Option<Name>,
    pub(crate) drawings: Drawings,
    /// The offers of cards that are waiting. The game stands still until each has been answered.
    pub offers: VecDeque<Offer>,
    pub(crate) screens: super::Screens,
    pub(crate) ending: Ending,
    pub request: Option<Request>,
    /// The movement keys in the last tick, from -1 for left to 1 for right.
    pub axis: f32,
    pub(crate) held_actions: BTreeSet<Name>,
    /// Definitions whose handler failed. They stay off until the next reload.
    pub switched_off: BTreeSet<Name>,
    /// How many of each pack's handlers have failed since the last reload.
    pub(crate) failures: BTreeMap<Rc<str>, u32>,
    /// Where a brick last broke or a ball was last lost.
    pub(crate) last_action: Vec2,
    /// Whether the floor was shut when [`Self::make_room`] last ran.
    pub(crate) had_floor: bool,
    /// The random streams that have been drawn from, by name.
    pub(crate) streams: BTreeMap<Name, Rng>,
    /// The last handle that was given out.
    pub(crate) last_id: Id,
    /// Events that wait for their handlers. Empty between ticks.
    pub queue: VecDeque<Event>,
    /// The last tick's bounces, in order of ball, then time.
    pub contacts: Vec<Contact>,
    pub(crate) scratch: Scratch,
}

/// Working memory for a tick. It holds nothing that lasts to the next, so it is neither stored nor hashed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scratch {
    /// The indices of the balls that have left the field.
    lost: Vec<usize>,
    mover: BallMover,
    movers: Movers,
    batcher: Batcher,
    /// Whether a brick may have appeared on a ball.
    bricks_added: bool,
    /// Whether a ball may be inside an actor or a brick off the grid, because a script has placed one of the two.
    pub shapes_placed: bool,
}

impl World {
    pub fn new(seed: u64, field: Vec2, stats: &Stats) -> Self {
        let plan = LevelPlan::default();
        let mut world = Self {
            seed,
            tick: 0,
            phase: Phase::Playing,
            score: 0,
            lives: 0,
            level: 0,
            level_handle: 0,
            level_started: 0,
            levels_cleared: 0,
            paddle: Paddle::new(0, 0, Track::default(), field),
            seats: Seats::default(),
            balls: Balls::default(),
            bricks: Bricks::new(plan.layout(field)),
            outline: None,
            plan: Rc::new(plan),
            capsules: Vec::new(),
            effects: Vec::new(),
            timers: Vec::new(),
            modifiers: Vec::new(),
            hud: Vec::new(),
            actors: Vec::new(),
            shots: Vec::new(),
            look: Look::default(),
            camera: None,
            music: None,
            drawings: Drawings::default(),
            offers: VecDeque::new(),
            screens: Default::default(),
            ending: Ending::default(),
            request: None,
            axis: 0.0,
            held_actions: BTreeSet::new(),
            switched_off: BTreeSet::new(),
            failures: BTreeMap::new(),
            last_action: field / 2.0,
            had_floor: false,
            streams: BTreeMap::new(),
            last_id: 0,
            queue: VecDeque::new(),
            contacts: Vec::new(),
            scratch: Scratch::default(),
        };
        world.fit_paddles(std::slice::from_ref(stats));
        world
    }

    pub fn field(&self) -> Vec2 {
        self.bricks.layout().field
    }

    /// A copy of the world without the working memory that is kept for moving the balls.
    pub(crate) fn clone_for_snapshot(&self) -> Self {
        let mut copy = self.clone();
        (copy.contacts, copy.scratch.mover, copy.scratch.movers) = Default::default();
        copy
    }

    /// About how much memory a snapshot of it takes. The level's plan is shared, so it does not count.
    pub fn bytes(&self) -> usize {
        let small = self.actors.len()
            + self.shots.len()
            + self.capsules.len()
            + self.effects.len()
            + self.modifiers.len()
            + self.hud.len()
            + 2 * self.drawings.all().len()
            + self.streams.len();
        let timers: usize = self.timers.iter().map(|timer| 200 + 2 * timer.argument.bytes()).sum();
        size_of::<Self>() + self.balls.bytes() + self.bricks.bytes() + 200 * small + timers
    }

    pub fn use_lanes(&mut self, lanes: super::Lanes) {
        self.scratch.mover.lanes = lanes;
    }

    pub(crate) fn new_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    /// The random stream that belongs to `name`.
    pub(crate) fn stream(&mut self, name: &Name) -> &mut Rng {
        self.streams.entry(name.clone()).or_insert_with(|| Rng::new(self.seed, name))
    }

    /// A few counts, of which at least one changes whenever anything with a handle comes or goes.
    pub(crate) fn entity_counts(&self) -> [u64; 8] {
        let counts = [
            self.balls.len(),
            self.bricks.all().len() + self.bricks.groups().len(),
            self.actors.len(),
            self.shots.len(),
            self.capsules.len(),
            self.effects.len(),
        ];
        let [a, b, c, d, e, f] = counts.map(|count| count as u64);
        [self.last_id, self.level_handle, a, b, c, d, e, f]
    }

    pub(crate) fn is_alive(&self, owner: Owner) -> bool {
        let Owner::Handle(id) = owner else { return true };
        id == self.level_handle
            || self.bricks.get(id).is_some()
            || self.bricks.group(id).is_some()
            || self.balls.index_of(id).is_some()
            || self.actor_position(id).is_some()
            || self.effects.binary_search_by_key(&id, |effect| effect.id).is_ok()
            || self.capsule(id).is_some()
            || self.shot_position(id).is_some()
    }

    pub(crate) fn capsule(&self, id: Id) -> Option<&Capsule> {
        Some(&self.capsules[self.capsules.binary_search_by_key(&id, |capsule| capsule.id).ok()?])
    }

    pub(crate) fn shot_position(&self, id: Id) -> Option<usize> {
        self.shots.binary_search_by_key(&id, |shot| shot.id).ok()
    }

    pub(crate) fn timer_position(&self, id: Id) -> Option<usize> {
        self.timers.binary_search_by_key(&id, |timer| timer.id).ok()
    }

    /// Removes a timer that is due, or sets its next time if it repeats. `None` if it or its owner has gone.
    pub(crate) fn fire_timer(&mut self, id: Id) -> Option<Timer> {
        let position =
            self.timer_position(id).filter(|&position| self.is_alive(self.timers[position].owner))?;
        let timer = &mut self.timers[position];
        Some(match timer.period {
            Some(period) => {
                timer.due = self.tick + period;
                timer.clone()
            }
            None => self.timers.remove(position),
        })
    }

    /// What balls can hit, with the paddles at rest.
    pub fn arena<'a>(&'a self, stats: &'a Stats) -> Arena<'a> {
        self.seat_arena(std::slice::from_ref(stats))
    }

    /// Like [`Self::arena`], with each seat's stats.
    pub(crate) fn seat_arena<'a>(&'a self, stats: &'a [Stats]) -> Arena<'a> {
        Arena {
            bricks: &self.bricks,
            stats: &stats[0],
            paddle: self.paddle.rect(),
            paddles: Paddles { first: &self.paddle, seats: &self.seats, stats },
            actors: &self.actors,
            movers: None,
            outline: self.outline.as_ref(),
            open_goals: self.open_goals(&stats[0]),
            piercing: false,
        }
    }

    /// Like [`Self::seat_arena`], with the movers that were last gathered.
    fn tick_arena<'a>(&'a self, stats: &'a [Stats]) -> Arena<'a> {
        Arena { movers: Some(&self.scratch.movers), ..self.seat_arena(stats) }
    }
}
