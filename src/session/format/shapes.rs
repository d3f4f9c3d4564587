//! How colliders and outlines are stored and hashed.

use serde::{Deserialize, Serialize};

use super::convert::{FormatError, Storable};
use super::encoding::{Encode, encode};
use crate::sim::{self, ColliderFields, ColliderShape, OutlineShape, Polygon, World};

type Points = Vec<[f32; 2]>;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Collider {
    Circle { radius: Option<f32> },
    Box { corner: f32 },
    Polygon { points: Points },
    Arc { radius: f32, thickness: f32, span: f32 },
}

fn invalid(error: impl ToString) -> FormatError {
    FormatError::Invalid(error.to_string())
}

impl Storable for sim::Collider {
    type Stored = Collider;

    fn to_stored(&self) -> Collider {
        match *self {
            Self::Circle { radius } => Collider::Circle { radius },
            Self::Box { corner } => Collider::Box { corner },
            Self::Polygon(ref polygon) => Collider::Polygon { points: polygon.points().to_vec().to_stored() },
            Self::Arc { radius, thickness, span } => Collider::Arc { radius, thickness, span },
        }
    }

    fn from_stored(stored: Collider) -> Result<Self, FormatError> {
        let of = |shape| ColliderFields { shape, ..Default::default() };
        let fields = match stored {
            Collider::Circle { radius } => ColliderFields { radius, ..of(ColliderShape::Circle) },
            Collider::Box { corner } => ColliderFields { corner: Some(corner), ..of(ColliderShape::Box) },
            Collider::Polygon { points } => {
                ColliderFields { points: Some(Storable::from_stored(points)?), ..of(ColliderShape::Polygon) }
            }
            Collider::Arc { radius, thickness, span } => ColliderFields {
                radius: Some(radius),
                thickness: Some(thickness),
                span: Some(span),
                ..of(ColliderShape::Arc)
            },
        };
        fields.try_into().map_err(invalid)
    }
}

impl Encode for sim::Collider {
    fn encode(&self, bytes: &mut Vec<u8>) {
        match self {
            Self::Circle { radius } => encode!(bytes; 0u32, radius),
            Self::Box { corner } => encode!(bytes; 1u32, corner),
            Self::Polygon(polygon) => encode!(bytes; 2u32, polygon.points()),
            Self::Arc { radius, thickness, span } => encode!(bytes; 3u32, radius, thickness, span),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredOutlineShape {
    Rectangle,
    Circle,
    Polygon(Points),
}

impl Storable for OutlineShape {
    type Stored = StoredOutlineShape;

    fn to_stored(&self) -> StoredOutlineShape {
        match self {
            Self::Rectangle => StoredOutlineShape::Rectangle,
            Self::Circle => StoredOutlineShape::Circle,
            Self::Polygon(polygon) => StoredOutlineShape::Polygon(polygon.points().to_vec().to_stored()),
        }
    }

    fn from_stored(stored: StoredOutlineShape) -> Result<Self, FormatError> {
        Ok(match stored {
            StoredOutlineShape::Rectangle => Self::Rectangle,
            StoredOutlineShape::Circle => Self::Circle,
            StoredOutlineShape::Polygon(points) => Self::Polygon(
                Polygon::new(Storable::from_stored(points)?, sim::Outline::MAX_POINTS).map_err(invalid)?,
            ),
        })
    }
}

stored_struct! {
    struct Goal for sim::Goal {
        from: f64,
        to: f64,
        seat: Option<u8>,
    }

    #[derive(Default, PartialEq)]
    struct OutlinePlan for sim::OutlinePlan {
        shape: Option<StoredOutlineShape>,
        goals: Option<Vec<GoalPlan>>,
    }

    #[derive(PartialEq)]
    struct GoalPlan for sim::GoalPlan {
        place: GoalPlace,
        seat: Option<u8>,
    }
}

stored_enum! {
    #[derive(PartialEq)]
    enum GoalPlace for sim::GoalPlace {
        Towards(angle: f64),
        Edge(index: usize),
        Between { from: f64, to: f64 },
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Outline {
    shape: StoredOutlineShape,
    goals: Vec<Goal>,
    field: [f32; 2],
}

impl Storable for sim::Outline {
    type Stored = Outline;

    fn to_stored(&self) -> Outline {
        Outline {
            shape: self.shape().to_stored(),
            goals: self.goals().to_vec().to_stored(),
            field: self.field().to_stored(),
        }
    }

    fn from_stored(Outline { shape, goals, field }: Outline) -> Result<Self, FormatError> {
        let is_valid = |goal: &Goal| {
            sim::Goal::are_ends(goal.from, goal.to)
                && goal.seat.is_none_or(|seat| usize::from(seat) < sim::MAX_SEATS)
        };
        if goals.len() > Self::MAX_GOALS || !goals.iter().all(is_valid) {
            return Err(invalid("no game has such goals"));
        }
        Ok(Self::new(Storable::from_stored(shape)?, Storable::from_stored(goals)?, field.into()))
    }
}

/// Appends the values of shapes to a world's hash. A game that uses none appends nothing.
pub fn encode_shapes(world: &World, bytes: &mut Vec<u8>) {
    for actor in &world.actors {
        let sim::Actor { id, kind, collider, spin, turn, touching, .. } = actor;
        if collider.is_some() || *spin != 0.0 || kind.bounce.is_some() || !kind.touches.is_empty() {
            encode!(bytes; "actor shape", id, collider, spin, turn, kind.bounce, kind.touches, touching);
        }
    }
    let planned = &world.plan.outline;
    if *planned != sim::OutlinePlan::default() {
        encode!(bytes; "level's outline", serde_json::to_string(&planned.to_stored()).unwrap_or_default());
    }
    if let Some(outline) = &world.outline {
        let is_rectangle = *outline.shape() == OutlineShape::Rectangle;
        encode!(bytes; "outline", is_rectangle, outline.corners(), outline.goals().len());
        for goal in outline.goals() {
            encode!(bytes; goal.from, goal.to, goal.seat.map(u32::from));
        }
    }
}
