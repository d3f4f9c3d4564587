//! One thing that a script keeps on show.

use std::rc::Rc;
use std::sync::Arc;

use glam::Vec2;

use super::tween::{Channel, Numbers, Timing, Tween};
use crate::sim::{Art, Color, Id, Name, Owner};

/// What a drawing is placed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Field,
    Screen,
    Paddle {
        seat: usize,
        number: usize,
    },
    /// A brick, a group, a ball, an actor, a shot or a capsule.
    Thing(Id),
}

/// A drawing's place among the things on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DrawLayer {
    Back,
    Bricks,
    Actors,
    Front,
}

/// What a sprite shows: one frame, a named animation, or with neither its usual animation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Playing {
    /// It counts from 1.
    pub frame: Option<u32>,
    pub animation: Option<String>,
    /// The tick at which it started.
    pub since: u64,
}

/// The points that a line goes through. Snapshots share them.
type Points = Rc<Vec<Vec2>>;

/// Where a drawing was before a script moved it in the tick `tick`.
#[derive(Clone, Debug, Default)]
pub struct LastMove {
    pub tick: u64,
    /// Its numbers and its points. They are kept only if it also moved in the tick before, so a jump stays a jump.
    pub from: Option<Rc<(Numbers, Option<Points>)>>,
}

/// `script/api/verbs/drawings.rs` says what the fields that scripts set mean.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub definition: Name,
    pub name: Arc<str>,
    pub target: Target,
    pub owner: Owner,
    /// The tick at which it goes by itself.
    pub until: Option<u64>,
    /// Drawings that are alike in layer and order are drawn in order of this.
    pub serial: u64,
    pub layer: Option<DrawLayer>,
    pub order: i32,
    /// These two run from (0, 0) at the top left to (1, 1) at the bottom right.
    pub anchor: Option<Vec2>,
    pub align: Option<Vec2>,
    pub upright: bool,
    pub is_advice: bool,
    pub hidden: bool,
    pub numbers: Numbers,
    /// Those of one channel are in order of their starts. Each takes over from the one before.
    pub tweens: Vec<Tween>,
    pub text: Option<Arc<str>>,
    pub font: Option<Name>,
    pub wrap: bool,
    pub outline: Option<Color>,
    pub points: Option<Points>,
    pub dash: f32,
    pub gap: f32,
    pub art: Option<Rc<Art>>,
    pub sprite: Option<Name>,
    pub playing: Playing,
    pub last_move: LastMove,
}

impl Drawing {
    pub const MAX_POINTS: usize = 1_000;
    pub const MAX_TWEENS: usize = 64;
    pub const MAX_DASH: f32 = 1e4;
    /// Text is at most 400 characters, of up to four bytes.
    const MAX_TEXT_BYTES: usize = 1_600;

    /// A drawing that shows nothing yet.
    pub fn new(definition: Name, name: Arc<str>, target: Target, owner: Owner) -> Self {
        Self {
            definition,
            name,
            target,
            owner,
            until: None,
            serial: 0,
            layer: None,
            order: 0,
            anchor: None,
            align: None,
            upright: false,
            is_advice: false,
            hidden: false,
            numbers: Numbers::default(),
            tweens: Vec::new(),
            text: None,
            font: None,
            wrap: false,
            outline: None,
            points: None,
            dash: 0.0,
            gap: 0.0,
            art: None,
            sprite: None,
            playing: Playing::default(),
            last_move: LastMove::default(),
        }
    }

    /// How many letters, points and shapes of art it has.
    pub fn shape_count(&self) -> usize {
        self.text.as_ref().map_or(0, |text| text.chars().count())
            + self.points.as_ref().map_or(0, |points| points.len())
            + self.art.as_ref().map_or(0, |art| art.shape_count())
    }

    /// Sets a number at once, which ends its tweens.
    pub fn set(&mut self, channel: Channel, value: f32) {
        self.tweens.retain(|tween| tween.channel != channel);
        self.numbers.set(channel, value);
    }

    /// Moves a number to `to`, from whatever it will be when the tween starts. `now` is the tick.
    pub fn add_tween(&mut self, channel: Channel, to: f32, timing: Timing, now: u64) {
        // A colour starts from white, and an extent that was never set has nothing to start from.
        let unset = if Channel::COLOR.contains(&channel) { 255.0 } else { to };
        let from = self.numbers_at(timing.start as f64).get(channel).unwrap_or(unset);
        let own = self.tweens.iter().filter(|tween| tween.channel == channel);
        let current = own.map(|tween| tween.timing.start).filter(|&start| start <= now).max().unwrap_or(0);
        let still_to_run = if timing.start > now { current..timing.start } else { 0..0 };
        self.tweens.retain(|tween| tween.channel != channel || still_to_run.contains(&tween.timing.start));
        self.tweens.push(Tween { channel, from, to, timing });
        self.numbers.set(channel, to);
    }

    /// Its numbers at a moment, in ticks.
    pub fn numbers_at(&self, moment: f64) -> Numbers {
        let (mut numbers, mut seen) = (self.numbers, [false; Channel::ALL.len()]);
        for tween in &self.tweens {
            let is_first = !std::mem::replace(&mut seen[tween.channel as usize], true);
            if is_first || tween.timing.start as f64 <= moment {
                numbers.set(tween.channel, tween.value_at(moment));
            }
        }
        numbers
    }

    /// Call it before a script changes its numbers or its points in the tick `now`.
    pub fn note_move(&mut self, now: u64) {
        if self.last_move.tick != now {
            let is_continuous = self.last_move.tick + 1 == now && self.serial != 0;
            let from = is_continuous.then(|| Rc::new((self.numbers, self.points.clone())));
            self.last_move = LastMove { tick: now, from };
        }
    }

    /// Whether it is text in the middle of its target, where a brick's own marks would be.
    pub(super) fn is_text_in_middle(&self) -> bool {
        self.text.is_some()
            && !self.hidden
            && self.anchor.is_none_or(|anchor| anchor == Vec2::splat(0.5))
            && [Channel::X, Channel::Y].iter().all(|&channel| self.numbers.value(channel).abs() <= 2.0)
    }

    pub(super) fn is_valid(&self) -> bool {
        let is_place = |point: &Vec2| Channel::X.admits(point.x) && Channel::Y.admits(point.y);
        self.numbers.given().all(|(channel, _, value)| channel.admits(value))
            && self.tweens.len() <= Self::MAX_TWEENS
            && self
                .tweens
                .iter()
                .all(|tween| tween.channel.admits(tween.from) && tween.channel.admits(tween.to))
            && self.anchor.iter().chain(&self.align).all(|share| share.clamp(Vec2::ZERO, Vec2::ONE) == *share)
            && self.text.iter().chain([&self.name]).all(|text| text.len() <= Self::MAX_TEXT_BYTES)
            && self
                .points
                .iter()
                .all(|points| points.len() <= Self::MAX_POINTS && points.iter().all(is_place))
            && [self.dash, self.gap].iter().all(|length| (0.0..=Self::MAX_DASH).contains(length))
    }
}

impl Target {
    pub fn handle(self) -> Option<Id> {
        if let Self::Thing(id) = self { Some(id) } else { None }
    }

    /// What must be alive for it to be there.
    pub fn owner(self) -> Owner {
        self.handle().map_or(Owner::Run, Owner::Handle)
    }
}
