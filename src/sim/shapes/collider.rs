//! The shape that a brick or an actor is hit as, in the form that authors write it.

use std::ops::RangeInclusive;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::polygon::{Polygon, PolygonError};

/// A shape in its owner's own frame, so it moves and turns with the owner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "ColliderFields", into = "ColliderFields")]
pub enum Collider {
    /// With no radius, it is the largest circle that fits in its owner's size.
    Circle {
        radius: Option<f32>,
    },
    /// A box of its owner's size. `corner` is the radius of its corners.
    Box {
        corner: f32,
    },
    Polygon(Polygon),
    /// A band with round ends, which covers `span` degrees of a circle. The owner's position is the middle of the
    /// band, and the circle's centre is `radius` below that.
    Arc {
        radius: f32,
        thickness: f32,
        span: f32,
    },
}

impl Collider {
    pub const MAX_POINTS: usize = 16;
    pub const MAX_RADIUS: f32 = 4096.0;
    /// The most that a `bounce` can be.
    pub const MAX_BOUNCE: f32 = 4.0;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ColliderShape {
    #[default]
    Circle,
    Box,
    Polygon,
    Arc,
}

/// A collider's keys in a script, a level or a snapshot.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { shape = \"circle\", radius = 10 }")]
pub struct ColliderFields {
    pub shape: ColliderShape,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub radius: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corner: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<Vec<Vec2>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thickness: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub span: Option<f32>,
}

#[derive(Debug, thiserror::Error)]
pub enum ColliderError {
    #[error("{shape} collider needs `{key}`")]
    Missing { shape: &'static str, key: &'static str },
    #[error("{shape} collider has no `{key}`; it takes {takes}")]
    Misplaced { shape: &'static str, key: &'static str, takes: String },
    #[error("a collider's `{key}` must be from {} to {}, not {found}", range.start(), range.end())]
    OutOfRange { key: &'static str, range: RangeInclusive<f32>, found: f32 },
    #[error(transparent)]
    Polygon(#[from] PolygonError),
}

impl TryFrom<ColliderFields> for Collider {
    type Error = ColliderError;

    fn try_from(fields: ColliderFields) -> Result<Self, ColliderError> {
        let ColliderFields { shape: kind, radius, corner, points, thickness, span } = fields;
        let (shape, keys): (_, &[_]) = match kind {
            ColliderShape::Circle => ("a circle", &["radius"]),
            ColliderShape::Box => ("a box", &["corner"]),
            ColliderShape::Polygon => ("a polygon", &["points"]),
            ColliderShape::Arc => ("an arc", &["radius", "thickness", "span"]),
        };
        let given = [
            ("radius", radius.is_some()),
            ("corner", corner.is_some()),
            ("points", points.is_some()),
            ("thickness", thickness.is_some()),
            ("span", span.is_some()),
        ];
        if let Some((key, _)) = given.into_iter().find(|(key, is_given)| *is_given && !keys.contains(key)) {
            return Err(ColliderError::Misplaced { shape, key, takes: format!("`{}`", keys.join("`, `")) });
        }
        let number = |key, value: Option<f32>, range: RangeInclusive<f32>| match value {
            None => Err(ColliderError::Missing { shape, key }),
            Some(found) if range.contains(&found) => Ok(found),
            Some(found) => Err(ColliderError::OutOfRange { key, range, found }),
        };
        let radii = || 0.5..=Self::MAX_RADIUS;
        Ok(match kind {
            ColliderShape::Circle => {
                Self::Circle { radius: radius.map(|_| number("radius", radius, radii())).transpose()? }
            }
            ColliderShape::Box => {
                Self::Box { corner: number("corner", corner.or(Some(0.0)), 0.0..=Self::MAX_RADIUS)? }
            }
            ColliderShape::Polygon => {
                let points = points.ok_or(ColliderError::Missing { shape, key: "points" })?;
                Self::Polygon(Polygon::new(points, Self::MAX_POINTS)?)
            }
            ColliderShape::Arc => {
                let radius = number("radius", radius, radii())?;
                let thickness = number("thickness", thickness, 1.0..=2.0 * radius)?;
                Self::Arc { radius, thickness, span: number("span", span, 1.0..=360.0)? }
            }
        })
    }
}

impl From<Collider> for ColliderFields {
    fn from(collider: Collider) -> Self {
        let none = Self::default();
        match collider {
            Collider::Circle { radius } => Self { shape: ColliderShape::Circle, radius, ..none },
            Collider::Box { corner } => Self { shape: ColliderShape::Box, corner: Some(corner), ..none },
            Collider::Polygon(polygon) => {
                Self { shape: ColliderShape::Polygon, points: Some(polygon.points().to_vec()), ..none }
            }
            Collider::Arc { radius, thickness, span } => Self {
                shape: ColliderShape::Arc,
                radius: Some(radius),
                thickness: Some(thickness),
                span: Some(span),
                ..none
            },
        }
    }
}
