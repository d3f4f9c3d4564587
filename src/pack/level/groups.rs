//! A level's groups of bricks as they are written, and how they become part of its plan.

use std::marker::PhantomData;
use std::sync::Arc;

use glam::DVec2;
use serde::Deserialize;
use serde::de::{self, Deserializer};

use super::fault::{GroupPlace, LevelFault};
use crate::sim::{
    Brick, Collider, Color, Frame, GroupBrick, MAX_FREE_BRICKS, MAX_GROUP_DEPTH, MAX_GROUP_NAME_CHARS,
    MAX_GROUPS, MAX_OFFSET, MAX_SPIN, Motion, Name, Path, PathSpec, PlannedGroup, Pose,
};

/// The most copies that a `ring` can make.
pub const MAX_RING: i64 = 1_000;
const MAX_ANGLE: f64 = 1e9;

/// Gives the full id for the name of a brick, or why there is none.
type Resolve<'a> = &'a dyn Fn(&str) -> Result<Name, String>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a group: a table with `at` and `bricks`")]
pub(super) struct GroupSpec {
    name: Option<String>,
    at: Option<Pair>,
    #[serde(default)]
    angle: f64,
    #[serde(default)]
    spin: f64,
    #[serde(default, deserialize_with = "path_table")]
    path: Option<PathSpec>,
    #[serde(default, deserialize_with = "list_of_bricks")]
    bricks: Vec<GroupBrickSpec>,
    #[serde(default, deserialize_with = "list_of_groups")]
    groups: Vec<GroupSpec>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a brick: a table with `brick` and `at`")]
pub struct GroupBrickSpec {
    brick: String,
    at: Option<Pair>,
    size: Option<Pair>,
    #[serde(default)]
    angle: f64,
    collider: Option<Collider>,
    /// The counts are read as any number, so that a wrong one gets a message that states the rule.
    ring: Option<f64>,
    color: Option<Color>,
    hits: Option<f64>,
    bounce: Option<f64>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged, expecting = "expected two numbers, such as [40, 16]")]
enum Pair {
    Numbers([f64; 2]),
}

pub(super) fn plan_groups(specs: &[GroupSpec], resolve: Resolve) -> Result<Vec<PlannedGroup>, LevelFault> {
    let mut planner = Planner { groups: Vec::new(), brick_count: 0, resolve };
    planner.add_groups(specs, None, &GroupPlace::default())?;
    Ok(planner.groups)
}

/// The bricks of a group that a script makes. Their kinds are full ids already.
pub fn plan_bricks(specs: &[GroupBrickSpec]) -> Result<Vec<GroupBrick>, LevelFault> {
    Planner { groups: Vec::new(), brick_count: 0, resolve: &|id| Ok(id.into()) }
        .bricks(specs, &GroupPlace::default())
}

struct Planner<'a> {
    groups: Vec<PlannedGroup>,
    brick_count: usize,
    resolve: Resolve<'a>,
}

impl Planner<'_> {
    fn add_groups(
        &mut self,
        specs: &[GroupSpec],
        parent: Option<u32>,
        outer: &GroupPlace,
    ) -> Result<(), LevelFault> {
        for (position, spec) in specs.iter().enumerate() {
            let place = outer.inside("groups", position);
            if place.depth() > MAX_GROUP_DEPTH {
                return Err(place.fault(None, &format!("groups can nest {MAX_GROUP_DEPTH} deep at most")));
            }
            if self.groups.len() >= MAX_GROUPS {
                return Err(place.fault(None, &format!("a level can have {MAX_GROUPS} groups at most")));
            }
            if let Some(name) = &spec.name {
                self.check_name(name).map_err(|message| place.fault(Some("name"), &message))?;
            }
            let path = spec.path.clone().map(Path::new).transpose().map_err(|(key, message)| {
                let mut fault = place.fault(Some("path"), &message);
                fault.keys.push(key.to_owned());
                fault
            })?;
            let motion = Motion {
                at: pair(&place, "at", spec.at, -MAX_OFFSET, MAX_OFFSET)?.unwrap_or_default(),
                angle: Pose::wrapped(number(&place, "angle", spec.angle, -MAX_ANGLE, MAX_ANGLE)?),
                spin: number(&place, "spin", spec.spin, -MAX_SPIN, MAX_SPIN)?,
                path: path.map(Arc::new),
            };
            let bricks = self.bricks(&spec.bricks, &place)?;
            self.groups.push(PlannedGroup { name: spec.name.clone(), parent, motion, bricks });
            self.add_groups(&spec.groups, Some(self.groups.len() as u32 - 1), &place)?;
        }
        Ok(())
    }

    fn check_name(&self, name: &str) -> Result<(), String> {
        if name.chars().count() > MAX_GROUP_NAME_CHARS {
            return Err(format!("a group's `name` can have {MAX_GROUP_NAME_CHARS} characters at most"));
        }
        if self.groups.iter().any(|other| other.name.as_deref() == Some(name)) {
            return Err(format!("an earlier group is called {name:?} too"));
        }
        Ok(())
    }

    fn bricks(
        &mut self,
        specs: &[GroupBrickSpec],
        group: &GroupPlace,
    ) -> Result<Vec<GroupBrick>, LevelFault> {
        let mut bricks = Vec::new();
        for (entry, spec) in (0..).zip(specs) {
            let place = group.inside("bricks", entry as usize);
            let bounce =
                spec.bounce.map(|bounce| number(&place, "bounce", bounce, 0.0, Collider::MAX_BOUNCE.into()));
            let first = GroupBrick {
                entry,
                kind: (self.resolve)(&spec.brick).map_err(|message| place.fault(Some("brick"), &message))?,
                pose: Pose {
                    position: pair(&place, "at", spec.at, -MAX_OFFSET, MAX_OFFSET)?.unwrap_or_default(),
                    angle: number(&place, "angle", spec.angle, -MAX_ANGLE, MAX_ANGLE)?,
                },
                size: pair(&place, "size", spec.size, 1.0, Brick::MAX_SIZE.into())?
                    .map(|size| size.as_vec2()),
                collider: spec.collider.clone(),
                color: spec.color,
                hits: count(&place, "hits", spec.hits, Brick::MAX_HITS)?,
                bounce: bounce.transpose()?.map(|bounce| bounce as f32),
            };
            let copies = count(&place, "ring", spec.ring, MAX_RING as u32)?.unwrap_or(1);
            self.brick_count += copies as usize;
            if self.brick_count > MAX_FREE_BRICKS {
                return Err(
                    place.fault(None, &format!("a level's groups can have {MAX_FREE_BRICKS} bricks in all"))
                );
            }
            bricks.extend((0..copies).map(|copy| {
                let turn = Frame::turned(360.0 * f64::from(copy) / f64::from(copies));
                GroupBrick { pose: turn.outer(first.pose), ..first.clone() }
            }));
        }
        Ok(bricks)
    }
}

fn number(place: &GroupPlace, key: &str, value: f64, min: f64, max: f64) -> Result<f64, LevelFault> {
    if !(min..=max).contains(&value) {
        return Err(place.fault(Some(key), &format!("`{key}` must be from {min} to {max}, not {value}")));
    }
    Ok(value)
}

fn pair(
    place: &GroupPlace,
    key: &str,
    value: Option<Pair>,
    min: f64,
    max: f64,
) -> Result<Option<DVec2>, LevelFault> {
    let Some(Pair::Numbers([x, y])) = value else { return Ok(None) };
    Ok(Some(DVec2::new(number(place, key, x, min, max)?, number(place, key, y, min, max)?)))
}

fn count(place: &GroupPlace, key: &str, value: Option<f64>, most: u32) -> Result<Option<u32>, LevelFault> {
    match value {
        Some(value) if value.fract() != 0.0 || !(1.0..=most.into()).contains(&value) => {
            Err(place
                .fault(Some(key), &format!("`{key}` must be a whole number from 1 to {most}, not {value}")))
        }
        _ => Ok(value.map(|value| value as u32)),
    }
}

pub(super) fn list_of_groups<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<GroupSpec>, D::Error> {
    deserializer.deserialize_seq(List(
        "a list of groups, each under a heading with two brackets: [[groups]]",
        PhantomData,
    ))
}

fn list_of_bricks<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<GroupBrickSpec>, D::Error> {
    deserializer.deserialize_seq(List(
        "a list of bricks; the level's own grid goes above the first [[groups]]",
        PhantomData,
    ))
}

/// A derived reader would take a bare list of points as the table's fields in order, and complain of the first.
fn path_table<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<PathSpec>, D::Error> {
    struct Table;

    impl<'de> de::Visitor<'de> for Table {
        type Value = PathSpec;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str(
                "a table such as { points = [[0, 0], [200, 0]], speed = 60 } or { radius = 50, period = 8 }",
            )
        }

        fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<PathSpec, A::Error> {
            PathSpec::deserialize(de::value::MapAccessDeserializer::new(map))
        }
    }
    deserializer.deserialize_map(Table).map(Some)
}

/// Reads a list, and says what was expected in words that fit it.
struct List<T>(&'static str, PhantomData<T>);

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for List<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.0)
    }

    /// The usual message would quote the whole of a misplaced grid.
    fn visit_str<E: de::Error>(self, _: &str) -> Result<Vec<T>, E> {
        Err(E::invalid_type(de::Unexpected::Other("a string"), &self))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Vec<T>, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(items))
    }
}
