//! Heat maps: a level's layout as it starts, and where on it balls hit and lives were lost.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use glam::{IVec2, UVec2, Vec2};

use crate::rules::Game;
use crate::sim::{Color, EventKind, Id, Outline, Rect, Solid, Subject, World};

/// A heat map has this many bins along the field's longer side, however large the level.
const BINS: f32 = 64.0;

/// A column and a row.
type Cell = (i32, i32);

/// Counts in square bins over the field.
#[derive(Clone, Debug, PartialEq)]
pub struct Heat {
    pub size: UVec2,
    /// The side of a bin, in field units.
    pub(crate) bin: f32,
    /// The count in each bin, row by row from the top left.
    pub counts: Vec<u64>,
}

impl Heat {
    /// The colours from cool to hot. Each is lighter than the last, so that a map can be read without colour too.
    pub(crate) const COLORS: [Color; 7] = [
        Color([0x3b, 0x1a, 0x78]),
        Color([0x74, 0x20, 0x9a]),
        Color([0xad, 0x2f, 0x8c]),
        Color([0xde, 0x4d, 0x69]),
        Color([0xf9, 0x7f, 0x45]),
        Color([0xfd, 0xb9, 0x3a]),
        Color([0xfc, 0xf4, 0xa3]),
    ];

    pub fn over(field: Vec2) -> Self {
        let bin = field.max_element() / BINS;
        let size = (field / bin).ceil().as_uvec2().max(UVec2::ONE);
        Self { size, bin, counts: vec![0; size.element_product() as usize] }
    }

    pub fn add(&mut self, at: Vec2) {
        let bin = (at / self.bin).as_uvec2().min(self.size - 1);
        self.counts[(bin.y * self.size.x + bin.x) as usize] += 1;
    }

    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// Each bin's count blended with its neighbours', as a share of the top of the scale. It is `None` if nothing was
    /// counted.
    pub(crate) fn smoothed(&self) -> Option<Vec<f64>> {
        let (columns, rows) = (self.size.x as isize, self.size.y as isize);
        let blended = (0..rows * columns).map(|bin| {
            let near = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (right, down)));
            let weighted = near.map(|(right, down): (isize, isize)| {
                let (x, y) = (bin % columns + right, bin / columns + down);
                let is_inside = (0..columns).contains(&x) && (0..rows).contains(&y);
                let count = if is_inside { self.counts[(y * columns + x) as usize] } else { 0 };
                count as f64 * ((2 - right.abs()) * (2 - down.abs())) as f64
            });
            weighted.sum::<f64>()
        });
        let blended: Vec<_> = blended.collect();
        // The scale ends at the 99th percentile, so that one hot spot does not leave the rest dark. It also has a
        // minimum, so that a single event does not look like a hot spot.
        let mut warm: Vec<_> = blended.iter().copied().filter(|&value| value > 0.0).collect();
        warm.sort_by(f64::total_cmp);
        let hottest = warm.get(warm.len() * 99 / 100)?.max(7.0);
        Some(blended.into_iter().map(|value| value / hottest).collect())
    }

    /// The middle of the bin at a position in `counts`, in field units.
    pub(crate) fn center_of(&self, position: usize) -> Vec2 {
        let columns = self.size.x as usize;
        (Vec2::new((position % columns) as f32, (position / columns) as f32) + 0.5) * self.bin
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.counts.iter_mut().zip(&other.counts).for_each(|(own, more)| *own += more);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    Breakable,
    Unbreakable,
    Actor,
}

#[derive(Clone, Debug)]
pub struct Maps {
    pub field: Vec2,
    /// The bricks and the actors as they were when the first game started.
    pub pieces: Vec<(Piece, Solid)>,
    pub(crate) outline: Option<Outline>,
    /// Whether other seeds had other bricks.
    pub(crate) varies: bool,
    /// Where balls and shots struck bricks and actors.
    pub hits: Heat,
    /// Where lives were lost.
    pub(crate) deaths: Heat,
    /// The last thing that a ball struck before it cost a life.
    pub(crate) fatal_bounces: Heat,
    /// Required bricks with unbreakable ones all round, except those that a ball has hit all the same.
    pub walled_in: BTreeMap<Cell, Rect>,
    layout_digest: u64,
}

impl Maps {
    pub(super) fn of(world: &World) -> Self {
        let (bricks, heat) = (&world.bricks, Heat::over(world.field()));
        let piece = |hits: Option<u32>| hits.map_or(Piece::Unbreakable, |_| Piece::Breakable);
        let fixed = bricks.all().iter().map(|brick| (piece(bricks.hits_of(brick)), bricks.solid(brick)));
        Self {
            field: world.field(),
            pieces: fixed.chain(world.actors.iter().map(|actor| (Piece::Actor, actor.solid()))).collect(),
            outline: world.outline.clone(),
            varies: false,
            hits: heat.clone(),
            deaths: heat.clone(),
            fatal_bounces: heat,
            walled_in: walled_in(world).map(|cell| (cell, bricks.layout().rect(cell.0, cell.1))).collect(),
            layout_digest: layout_digest(world),
        }
    }

    /// Adds one game's events. Whole numbers give the same sum in any order, so threads may do this as they
    /// finish.
    pub(super) fn add(&mut self, game_maps: &GameMaps) {
        self.varies |= game_maps.layout_digest != self.layout_digest;
        self.hits.merge(&game_maps.hits);
        self.deaths.merge(&game_maps.deaths);
        self.fatal_bounces.merge(&game_maps.fatal_bounces);
        self.walled_in.retain(|cell, _| !self.varies && !game_maps.struck.contains(cell));
    }
}

/// What one game adds to the maps.
pub(super) struct GameMaps {
    pub hits: Heat,
    pub deaths: Heat,
    pub fatal_bounces: Heat,
    struck: BTreeSet<Cell>,
    layout_digest: u64,
    /// Where each ball last bounced since it left the paddle. The map is never iterated, so its order cannot
    /// matter.
    last_bounces: HashMap<Id, Vec2>,
}

impl GameMaps {
    pub fn new(world: &World) -> Self {
        let heat = Heat::over(world.field());
        Self {
            hits: heat.clone(),
            deaths: heat.clone(),
            fatal_bounces: heat,
            struck: BTreeSet::new(),
            layout_digest: layout_digest(world),
            last_bounces: HashMap::new(),
        }
    }

    pub fn watch(&mut self, game: &Game) {
        let mut fall = None;
        for event in &game.events {
            match (event.kind, event.ball) {
                (EventKind::BrickHit | EventKind::ActorHit, ball) if event.physical => {
                    self.hits.add(event.at);
                    if let Some(ball) = ball {
                        self.last_bounces.insert(ball, event.at);
                    }
                    if let (Subject::Brick(brick), Some(_)) = (&event.subject, ball)
                        && brick.has_cell
                    {
                        self.struck.insert((brick.column, brick.row));
                    }
                }
                (EventKind::PaddleHit, Some(ball)) => {
                    self.last_bounces.remove(&ball);
                }
                // Among rivals every goal counts, whether or not it takes the last ball.
                (EventKind::BallLost, Some(ball)) if game.has_rivals() => {
                    let bounce = self.last_bounces.remove(&ball);
                    self.add_death(event.at, bounce);
                }
                (EventKind::BallLost, Some(ball)) => fall = Some((event.at, self.last_bounces.remove(&ball))),
                (EventKind::LifeLost, _) if !game.has_rivals() => {
                    // If no ball was lost on this tick, something hit the paddle.
                    let (at, bounce) =
                        fall.unwrap_or((game.world.paddle_of(event.seat.unwrap_or(0), 0).center, None));
                    self.add_death(at, bounce);
                }
                _ => {}
            }
        }
    }

    fn add_death(&mut self, at: Vec2, last_bounce: Option<Vec2>) {
        self.deaths.add(at);
        if let Some(at) = last_bounce {
            self.fatal_bounces.add(at);
        }
    }
}

/// A digest of where the level's author put bricks.
fn layout_digest(world: &World) -> u64 {
    let mut digest = xxhash_rust::xxh3::Xxh3::new();
    for brick in &world.plan.bricks {
        digest.update(&[brick.column.to_le_bytes(), brick.row.to_le_bytes()].concat());
    }
    for group in &world.plan.groups {
        for place in group.bricks.iter().map(|brick| group.motion.at + brick.pose.position) {
            digest.update(&[place.x.to_le_bytes(), place.y.to_le_bytes()].concat());
        }
    }
    digest.digest()
}

/// The required bricks that cannot be reached from a paddle through empty cells and breakable bricks. Only the grid
/// is searched, so a brick that is off it neither walls in nor is walled in.
fn walled_in(world: &World) -> impl Iterator<Item = Cell> {
    let (bricks, layout) = (&world.bricks, world.bricks.layout());
    // A ball cannot pass through the thin part of a cell beside a wall, so a cell counts only if its middle is in the
    // field.
    let first = layout.cell_at((layout.cell / 2.0).as_dvec2());
    let last = layout.cell_at((layout.field - layout.cell / 2.0).as_dvec2()).max(first);
    let size = last - first + 1;
    let index = move |cell: IVec2| {
        let inside = cell.cmpge(first).all() && cell.cmple(last).all();
        inside.then(|| ((cell.y - first.y) * size.x + cell.x - first.x) as usize)
    };
    let mut reached = vec![false; size.element_product() as usize];
    let mut frontier = world
        .paddles()
        .map(|(_, paddle)| layout.cell_at(paddle.center.as_dvec2()).clamp(first, last))
        .collect::<Vec<_>>();
    while let Some(cell) = frontier.pop() {
        // A shaped brick may leave a way past it.
        let is_open = bricks
            .at(cell.x, cell.y)
            .is_none_or(|brick| !brick.is_on_grid() || bricks.hits_of(brick).is_some());
        if index(cell).is_some_and(|index| !std::mem::replace(&mut reached[index], true)) && is_open {
            frontier.extend([IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|step| cell + step));
        }
    }
    let required = bricks.all().iter().filter(|brick| brick.has_cell() && bricks.kind_of(brick).required);
    let cells = required.map(|brick| (brick.column, brick.row));
    cells.filter(move |&cell| index(cell.into()).is_some_and(|index| !reached[index]))
}
