//! What scripts keep on show: text, lines, art and sprites. It is only shown, so it takes no handle and no random
//! number, and is outside the hash. It is part of the world so that a save keeps it.

mod drawing;
mod tween;

use std::rc::Rc;

pub use drawing::{DrawLayer, Drawing, Playing, Target};
pub use tween::{Channel, Ease, Numbers, Timing, Tween, TweenMode};

use super::{Id, Owner};

#[derive(Clone, Debug, Default)]
pub struct Drawings {
    /// In order of [`key`], so that one is found by bisection. A snapshot shares those that have not changed.
    list: Vec<Rc<Drawing>>,
    /// What scripts have told the sprites of things to show, in order of target.
    animations: Vec<(Target, Playing)>,
    last_serial: u64,
    /// The sum of the drawings' shape counts.
    shape_count: usize,
}

/// What tells a drawing from the others. The field and the screen share their names, so that a script need not say
/// again which of them a drawing is on.
fn key<'a>(target: Target, definition: &'a str, name: &'a str) -> (Target, &'a str, &'a str) {
    (if target == Target::Screen { Target::Field } else { target }, definition, name)
}

fn key_of(drawing: &Drawing) -> (Target, &str, &str) {
    key(drawing.target, &drawing.definition, &drawing.name)
}

impl Drawings {
    pub const MAX_PER_PACK: usize = 5_000;
    pub const MAX_SHAPES_PER_PACK: usize = 100_000;
    pub const MAX_ANIMATIONS: usize = 20_000;
    /// A file may hold what this many packs can draw.
    const MAX_PACKS: usize = 20;

    /// `None` unless they are valid and in order.
    pub fn from_parts(
        list: Vec<Rc<Drawing>>,
        animations: Vec<(Target, Playing)>,
        last_serial: u64,
    ) -> Option<Self> {
        let shape_count = list.iter().map(|drawing| drawing.shape_count()).sum();
        let is_valid = list.len() <= Self::MAX_PACKS * Self::MAX_PER_PACK
            && shape_count <= Self::MAX_PACKS * Self::MAX_SHAPES_PER_PACK
            && last_serial < u64::MAX / 2
            && list.iter().all(|drawing| drawing.is_valid())
            && list.is_sorted_by(|a, b| key_of(a) < key_of(b))
            && animations.len() <= Self::MAX_ANIMATIONS
            && animations.is_sorted_by(|a, b| a.0 < b.0);
        is_valid.then_some(Self { list, animations, last_serial, shape_count })
    }

    pub fn all(&self) -> &[Rc<Drawing>] {
        &self.list
    }

    pub fn animations(&self) -> &[(Target, Playing)] {
        &self.animations
    }

    pub fn last_serial(&self) -> u64 {
        self.last_serial
    }

    pub fn shape_count(&self) -> usize {
        self.shape_count
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.animations.is_empty()
    }

    fn position(&self, wanted: (Target, &str, &str)) -> Result<usize, usize> {
        self.list.binary_search_by(|drawing| key_of(drawing).cmp(&wanted))
    }

    pub fn get(&self, target: Target, definition: &str, name: &str) -> Option<&Drawing> {
        Some(&self.list[self.position(key(target, definition, name)).ok()?])
    }

    /// Adds a drawing, in place of any with the same target, definition and name.
    pub fn put(&mut self, mut drawing: Drawing) {
        if drawing.serial == 0 {
            self.last_serial += 1;
            drawing.serial = self.last_serial;
        }
        self.shape_count += drawing.shape_count();
        match self.position(key_of(&drawing)) {
            Ok(position) => {
                self.shape_count -= std::mem::replace(&mut self.list[position], drawing.into()).shape_count();
            }
            Err(position) => self.list.insert(position, drawing.into()),
        }
    }

    pub fn remove(&mut self, target: Target, definition: &str, name: &str) {
        if let Ok(position) = self.position(key(target, definition, name)) {
            self.shape_count -= self.list.remove(position).shape_count();
        }
    }

    pub fn retain(&mut self, keep: impl Fn(&Drawing) -> bool) {
        let removed = self.list.extract_if(.., |drawing| !keep(drawing));
        self.shape_count -= removed.map(|drawing| drawing.shape_count()).sum::<usize>();
    }

    /// Drops what belongs to owners or things that have gone.
    pub fn remove_ownerless(&mut self, is_alive: impl Fn(Owner) -> bool) {
        self.retain(|drawing| is_alive(drawing.owner) && is_alive(drawing.target.owner()));
        self.animations.retain(|(target, _)| is_alive(target.owner()));
    }

    pub fn playing(&self, target: Target) -> Option<&Playing> {
        Some(&self.animations[self.animations.binary_search_by_key(&target, |(own, _)| *own).ok()?].1)
    }

    pub fn play(&mut self, target: Target, playing: Playing) {
        match self.animations.binary_search_by_key(&target, |(own, _)| *own) {
            Ok(position) => self.animations[position].1 = playing,
            Err(position) => self.animations.insert(position, (target, playing)),
        }
    }

    /// Whether a thing has text drawn in its middle.
    pub fn is_lettered(&self, id: Id) -> bool {
        let first = self.list.partition_point(|drawing| drawing.target < Target::Thing(id));
        let mut own = self.list[first..].iter().take_while(|drawing| drawing.target == Target::Thing(id));
        own.any(|drawing| drawing.is_text_in_middle())
    }

    /// The things that have text drawn in their middles, in order.
    pub fn lettered(&self) -> impl Iterator<Item = Id> {
        self.list
            .iter()
            .filter(|drawing| drawing.is_text_in_middle())
            .filter_map(|drawing| drawing.target.handle())
    }
}
