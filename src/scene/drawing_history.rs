//! What drawings and sprites need to remember from earlier ticks. The world keeps the rest.

use glam::Vec2;
use rustc_hash::FxHashMap;

use crate::rules::Game;
use crate::sim::{Id, Phase, Pose, TICK_RATE, Target, TweenMode, World, seconds};

/// A tween that repeats keeps the window awake for this many seconds after the game.
const LONGEST_SETTLING: f64 = 30.0;

#[derive(Default)]
pub(super) struct DrawingHistory {
    /// Once the game is over, the scene's times at which it ended and at which its last tween will.
    after_end: Option<(f64, f64)>,
    /// Each group's pose after the last tick, and after the one before, in order of id.
    groups: [Vec<(Id, Pose)>; 2],
    /// The tick at which each actor and shot got a sprite whose animation plays only once.
    sprite_starts: FxHashMap<Id, u64>,
}

impl DrawingHistory {
    pub fn observe(&mut self, game: &Game, time: f64) {
        let world = &game.world;
        self.after_end = matches!(world.phase, Phase::Over(_))
            .then(|| self.after_end.unwrap_or_else(|| (time, time + seconds_to_settle(world))));
        self.groups.swap(0, 1);
        self.groups[0].clear();
        if !world.drawings.is_empty() {
            self.groups[0].extend(world.bricks.groups().iter().map(|group| (group.id, group.frame.pose)));
        }
        if game.rules.sprite_sheets.values().any(|sheet| !sheet.loops()) {
            let plays_once = |id: &Id| {
                let sheet =
                    game.sprite_of(Target::Thing(*id)).and_then(|sprite| game.rules.sprite(sprite)?.1);
                sheet.is_some_and(|sheet| !sheet.loops())
            };
            self.sprite_starts.retain(|id, _| plays_once(id));
            let ids = world.actors.iter().map(|actor| actor.id).chain(world.shots.iter().map(|shot| shot.id));
            ids.filter(plays_once).for_each(|id| _ = self.sprite_starts.entry(id).or_insert(world.tick));
        }
    }

    /// The moment that a frame shows, in ticks. It runs on after the last tick of a game, so that what `game_over`
    /// starts is seen.
    pub fn moment(&self, world: &World, between: f32, time: f64) -> f64 {
        match self.after_end {
            Some((ended, _)) => world.tick as f64 + (time - ended) * f64::from(TICK_RATE),
            None => world.tick as f64 - f64::from(1.0 - between),
        }
    }

    /// Whether a drawing is still changing after the end of the game.
    pub fn is_settling(&self, time: f64) -> bool {
        self.after_end.is_some_and(|(_, settled)| time < settled)
    }

    pub fn sprite_start(&self, target: Target) -> Option<u64> {
        self.sprite_starts.get(&target.handle()?).copied()
    }

    /// Where a group that is now at `now` is at `between`, and its rotation in radians.
    pub fn group_place(&self, id: Id, now: Pose, between: f32) -> (Vec2, f32) {
        let earlier = &self.groups[1];
        let from =
            earlier.binary_search_by_key(&id, |(id, _)| *id).map_or(now, |position| earlier[position].1);
        let angle = from.angle + Pose::wrapped(now.angle - from.angle) * f64::from(between);
        (from.position.as_vec2().lerp(now.position.as_vec2(), between), angle.to_radians() as f32)
    }
}

/// How long it is until no drawing changes by itself.
fn seconds_to_settle(world: &World) -> f64 {
    let ends = world.drawings.all().iter().flat_map(|drawing| {
        let of_tweens = drawing.tweens.iter().map(|tween| match tween.timing.mode {
            TweenMode::Once => tween.timing.start.saturating_add(tween.timing.ticks),
            _ => u64::MAX,
        });
        of_tweens.chain(drawing.until)
    });
    seconds(ends.max().unwrap_or(0).saturating_sub(world.tick)).min(LONGEST_SETTLING)
}
