//! When each of a level's bricks goes, over many games. Required actors count as bricks.

use std::collections::BTreeMap;

use glam::DVec2;

use crate::sim::{self, Id, Rect, Solid, World};

/// With more bricks than this, all those in one bin of a heat map count as one.
const MAX_PIECES: usize = 3_000;
/// The bricks are looked for this often, or less often if that would take more look-ups a tick than the second limit.
const TICKS_BETWEEN_CHECKS: u64 = 6;
const LOOK_UPS_A_TICK: u64 = 200;

/// The middle of a brick as the level starts. Unlike a handle, it is the same on every seed.
type Place = (i64, i64);

/// What became of one brick.
#[derive(Clone)]
pub(crate) struct BreakTimes {
    /// Its shape as the level starts.
    pub solid: Solid,
    /// How many games had it.
    pub games: u32,
    /// How many of them ended while it stood.
    pub survivals: u32,
    /// These two are sums over the games in which it went.
    seconds: f64,
    shares_of_game: f64,
}

impl BreakTimes {
    /// How long it lasted on average, over the games in which it went.
    pub fn mean_seconds(&self) -> Option<f64> {
        (self.games > self.survivals).then(|| self.seconds / f64::from(self.games - self.survivals))
    }

    /// Whether most games ended while it stood.
    pub fn mostly_stands(&self) -> bool {
        2 * self.survivals > self.games
    }

    /// The share of a game for which it stood on average, from 0 to 1.
    pub fn lateness(&self) -> f64 {
        (self.shares_of_game + f64::from(self.survivals)) / f64::from(self.games)
    }
}

#[derive(Default)]
pub(super) struct AllBreakTimes(pub BTreeMap<Place, BreakTimes>);

impl AllBreakTimes {
    /// Adds a game that lasted `ticks`.
    pub fn add(&mut self, game: BreakWatcher, ticks: u64) {
        for (place, Piece { solid, standing, last_gone }) in game.pieces {
            let fresh = BreakTimes { solid, games: 0, survivals: 0, seconds: 0.0, shares_of_game: 0.0 };
            let times = self.0.entry(place).or_insert(fresh);
            times.games += 1;
            if standing.is_empty() {
                times.seconds += sim::seconds(last_gone);
                times.shares_of_game += last_gone as f64 / ticks.max(1) as f64;
            } else {
                times.survivals += 1;
            }
        }
    }
}

struct Piece {
    solid: Solid,
    standing: Vec<Id>,
    /// The tick by which the last to go had gone.
    last_gone: u64,
}

/// Follows the bricks of one game. It looks for them, because a script can remove one without any event.
pub(super) struct BreakWatcher {
    pieces: BTreeMap<Place, Piece>,
    level_handle: Id,
    interval: u64,
}

impl BreakWatcher {
    /// `bin` is the side of a heat map's bin.
    pub fn new(world: &World, bin: f32) -> Self {
        let bricks = world.bricks.all().iter().filter(|brick| world.bricks.hits_of(brick).is_some());
        let actors = world.actors.iter().filter(|actor| actor.kind.required);
        let things: Vec<_> = (bricks.map(|brick| (brick.id, world.bricks.solid(brick))))
            .chain(actors.map(|actor| (actor.id, actor.solid())))
            .collect();
        let (count, bin) = (things.len(), f64::from(bin));
        let mut pieces = BTreeMap::new();
        for (id, mut solid) in things {
            if count > MAX_PIECES {
                let min = (solid.center() / bin).floor() * bin;
                solid = Solid::upright(Rect { min, max: min + DVec2::splat(bin) });
            }
            let center = solid.center().round();
            let fresh = Piece { solid, standing: Vec::new(), last_gone: 0 };
            pieces.entry((center.x as i64, center.y as i64)).or_insert(fresh).standing.push(id);
        }
        let interval = TICKS_BETWEEN_CHECKS.max(count as u64 / LOOK_UPS_A_TICK);
        Self { pieces, level_handle: world.level_handle, interval }
    }

    /// Call it after each tick.
    pub fn watch(&mut self, world: &World) {
        if world.tick.is_multiple_of(self.interval) {
            self.check(world);
        }
    }

    /// Notes the bricks that have gone. Those that went with their level, as in a warp, were not broken.
    pub fn check(&mut self, world: &World) {
        if world.level_handle != self.level_handle {
            return;
        }
        for piece in self.pieces.values_mut() {
            let before = piece.standing.len();
            piece.standing.retain(|&id| world.bricks.get(id).is_some() || world.actor_position(id).is_some());
            if piece.standing.len() < before {
                piece.last_gone = world.ticks_played();
            }
        }
    }
}
