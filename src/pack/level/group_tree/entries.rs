//! One group, or one line of its `bricks`, with the values that the file gives it.

use std::sync::Arc;

use glam::{DVec2, Vec2};
use toml_edit::{InlineTable, Value};

use crate::sim::{Collider, Color, Group, Motion, Name, Path, PathMode, PathSpec, Pose};

/// Ids are in the order that the entries are written in, and a new entry gets the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BrickId(pub u32);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GroupEntry {
    pub parent: Option<GroupId>,
    pub name: Option<String>,
    pub at: DVec2,
    pub angle: f64,
    pub spin: f64,
    pub path: Option<PathSpec>,
}

/// A brick, or a ring of them.
#[derive(Clone, Debug, PartialEq)]
pub struct BrickEntry {
    pub group: GroupId,
    pub kind: Name,
    pub at: DVec2,
    pub size: Option<Vec2>,
    pub angle: f64,
    pub collider: Option<Collider>,
    pub ring: u32,
    pub color: Option<Color>,
    pub hits: Option<u32>,
    pub bounce: Option<f32>,
}

impl GroupEntry {
    /// A path that would be refused is left out.
    pub fn motion(&self) -> Motion {
        let path = self.path.clone().and_then(|spec| Path::new(spec).ok()).map(Arc::new);
        Motion { at: self.at, angle: Pose::wrapped(self.angle), spin: self.spin, path }
    }

    /// Where it is in its parent's frame at each tick of the level.
    pub fn poses(&self) -> impl FnMut(u64) -> Pose + use<> {
        let mut group = Group::new(0, None, None, self.motion());
        move |tick| {
            (group.spin_ticks, group.path_ticks) = (tick, tick);
            group.local_pose()
        }
    }

    /// Its own keys, without those that have their default.
    pub(super) fn keys(&self) -> InlineTable {
        table([
            ("name", self.name.as_ref().map(Value::from)),
            ("at", (self.at != DVec2::ZERO).then(|| list(self.at.to_array().map(number)))),
            ("angle", unless_zero(self.angle)),
            ("spin", unless_zero(self.spin)),
            ("path", self.path.as_ref().map(path_keys)),
        ])
    }
}

impl BrickEntry {
    pub fn new(group: GroupId, kind: Name, color: Option<Color>) -> Self {
        let (at, angle) = (DVec2::ZERO, 0.0);
        Self { group, kind, at, size: None, angle, collider: None, ring: 1, color, hits: None, bounce: None }
    }

    pub fn pose(&self) -> Pose {
        Pose { position: self.at, angle: self.angle }
    }

    /// Its keys, without those that have their default. `name` is how its kind is written.
    pub(super) fn keys(&self, name: &str) -> InlineTable {
        table([
            ("brick", Some(name.into())),
            ("at", (self.at != DVec2::ZERO).then(|| list(self.at.to_array().map(number)))),
            ("size", self.size.map(short_pair)),
            ("angle", unless_zero(self.angle)),
            ("collider", self.collider.as_ref().map(collider_keys)),
            ("ring", (self.ring != 1).then(|| i64::from(self.ring).into())),
            ("color", self.color.map(|color| color.to_string().into())),
            ("hits", self.hits.map(|hits| i64::from(hits).into())),
            ("bounce", self.bounce.map(short_number)),
        ])
    }
}

fn path_keys(path: &PathSpec) -> Value {
    let points = |points: &Vec<Vec<f64>>| list(points.iter().map(|at| list(at.iter().copied().map(number))));
    let mode = match path.mode {
        PathMode::Loop => None,
        PathMode::ToAndFro => Some("to_and_fro".into()),
        PathMode::Once => Some("once".into()),
    };
    Value::from(table([
        ("points", path.points.as_ref().map(points)),
        ("radius", path.radius.map(number)),
        ("speed", path.speed.map(number)),
        ("period", path.period.map(number)),
        ("mode", mode),
        ("ease", path.ease.then(|| true.into())),
        ("phase", unless_zero(path.phase)),
    ]))
}

fn collider_keys(collider: &Collider) -> Value {
    let shape = |name: &str| ("shape", Some(name.into()));
    Value::from(match *collider {
        Collider::Circle { radius } => table([shape("circle"), ("radius", radius.map(short_number))]),
        Collider::Box { corner } => {
            table([shape("box"), ("corner", (corner != 0.0).then(|| short_number(corner)))])
        }
        Collider::Polygon(ref polygon) => table([
            shape("polygon"),
            ("points", Some(list(polygon.points().iter().copied().map(short_pair)))),
        ]),
        Collider::Arc { radius, thickness, span } => table([
            shape("arc"),
            ("radius", Some(short_number(radius))),
            ("thickness", Some(short_number(thickness))),
            ("span", Some(short_number(span))),
        ]),
    })
}

fn table<const N: usize>(keys: [(&str, Option<Value>); N]) -> InlineTable {
    keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

fn list(values: impl IntoIterator<Item = Value>) -> Value {
    values.into_iter().collect()
}

fn number(number: f64) -> Value {
    if number.fract() == 0.0 { (number as i64).into() } else { number.into() }
}

fn unless_zero(value: f64) -> Option<Value> {
    (value != 0.0).then(|| number(value))
}

/// Goes through decimal digits, since widening 0.1 would write 0.10000000149011612.
fn short_number(value: f32) -> Value {
    number(value.to_string().parse().unwrap_or_default())
}

fn short_pair(pair: Vec2) -> Value {
    list(pair.to_array().map(short_number))
}
