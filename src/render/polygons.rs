//! Convex polygons for quads to refer to by number, so that a quad which is not a polygon stays small.
//!
//! A shader finds the distance to a polygon from the lines of its sides, which it reads from a texture.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glam::{Vec2, Vec3};

use super::{Quad, Rgba};

/// The most sides that a polygon can have. Each has room for this many texels.
pub(super) const MAX_SIDES: usize = 16;
/// How many polygons a row of the texture holds. This and `MAX_SIDES` match `shaders/quads.wgsl`.
pub(super) const PER_ROW: usize = 64;
/// The most rows that every device can hold.
const MAX_ROWS: usize = 2048;

/// For each side: its outward normal, its distance from the centre in half widths, and 1 if it is the last.
type Sides = [[f32; 4]; MAX_SIDES];

/// The line of each side of a convex polygon: its outward normal, and how far it is from the origin along that.
/// The points can go round either way.
pub(crate) fn sides_of(points: &[Vec2]) -> impl Iterator<Item = Vec3> {
    let middle = points.iter().sum::<Vec2>() / points.len() as f32;
    points.iter().zip(points.iter().cycle().skip(1)).filter_map(move |(&from, &to)| {
        let normal = (to - from).perp().try_normalize()?;
        let outward = normal * normal.dot(from - middle).signum();
        Some(outward.extend(outward.dot(from)))
    })
}

/// A list of polygons that only grows, so that a number stays valid from frame to frame. Clones share one list.
#[derive(Clone, Debug, Default)]
pub struct Polygons(Arc<Mutex<List>>);

#[derive(Debug, Default)]
pub(super) struct List {
    pub sides: Vec<Sides>,
    /// Each polygon's number, by the bits of its sides.
    numbers: HashMap<[[u32; 4]; MAX_SIDES], u32>,
}

impl PartialEq for Polygons {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Polygons {
    /// A quad in the shape of a convex polygon. It is centred on the middle of the points' bounds. If the list
    /// is full, it is just those bounds.
    pub(crate) fn quad(&self, points: &[Vec2], fill: Rgba) -> Quad {
        let min = points.iter().copied().fold(Vec2::INFINITY, Vec2::min);
        let max = points.iter().copied().fold(Vec2::NEG_INFINITY, Vec2::max);
        let bounds = Quad::new(min.midpoint(max), max - min, fill);
        let mut sides = Sides::default();
        let mut last = 0;
        for (index, side) in sides_of(points).take(MAX_SIDES).enumerate() {
            let distance = side.z - side.truncate().dot(bounds.center.into());
            sides[index] = [side.x, side.y, distance / bounds.half_size[0], 0.0];
            last = index;
        }
        sides[last][3] = 1.0;
        self.number_of(sides).map_or(bounds, |number| bounds.polygon(number))
    }

    /// Whether the list has grown so long that its owner should start a new one. Only a script that keeps
    /// making new shapes gets there.
    pub(crate) fn is_overgrown(&self) -> bool {
        self.list().sides.len() > PER_ROW * MAX_ROWS / 4
    }

    fn number_of(&self, sides: Sides) -> Option<u32> {
        let list = &mut *self.list();
        let bits = sides.map(|side| side.map(f32::to_bits));
        if !list.numbers.contains_key(&bits) && list.sides.len() < PER_ROW * MAX_ROWS {
            list.numbers.insert(bits, list.sides.len() as u32);
            list.sides.push(sides);
        }
        list.numbers.get(&bits).copied()
    }

    pub(super) fn list(&self) -> MutexGuard<'_, List> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
