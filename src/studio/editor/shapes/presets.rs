//! The shapes that a brick can be given with one click.

use glam::Vec2;

use super::model::round_length;
use crate::sim::{Collider, Polygon};

/// The span of a new arc, in degrees.
const ARC_SPAN: f32 = 60.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Preset {
    /// Whatever shape the brick's kind has.
    #[default]
    OfKind,
    Box,
    Rounded,
    Circle,
    Triangle,
    Diamond,
    Wedge,
    Hexagon,
    Arc,
}

impl Preset {
    pub const ALL: [(Self, &str); 9] = [
        (Self::OfKind, "Its kind's"),
        (Self::Box, "Box"),
        (Self::Rounded, "Rounded box"),
        (Self::Circle, "Circle"),
        (Self::Triangle, "Triangle"),
        (Self::Diamond, "Diamond"),
        (Self::Wedge, "Wedge"),
        (Self::Hexagon, "Hexagon"),
        (Self::Arc, "Arc"),
    ];

    /// The size that suits it, in a level whose grid has bricks of this size.
    pub fn usual_size(self, grid_brick: Vec2) -> Vec2 {
        let side = (1.5 * grid_brick.min_element()).round();
        match self {
            Self::OfKind | Self::Box | Self::Rounded | Self::Wedge | Self::Arc => grid_brick,
            Self::Circle | Self::Diamond => Vec2::splat(side),
            Self::Triangle | Self::Hexagon => Vec2::new((side / 0.866 / 2.0).round() * 2.0, side),
        }
    }

    /// A collider of this size. An arc's width is the length of its band, and its height is its thickness.
    pub fn collider(self, size: Vec2) -> Option<Collider> {
        let tidy = |length: f32| round_length(length.into()) as f32;
        let polygon = |corners: &[(f32, f32)]| {
            let points = corners.iter().map(|&corner| (Vec2::from(corner) * size / 2.0).map(tidy));
            Polygon::new(points.collect(), Collider::MAX_POINTS).ok().map(Collider::Polygon)
        };
        match self {
            Self::OfKind => None,
            Self::Box => Some(Collider::Box { corner: 0.0 }),
            Self::Rounded => Some(Collider::Box { corner: tidy(0.4 * size.min_element()) }),
            Self::Circle => Some(Collider::Circle { radius: None }),
            Self::Triangle => polygon(&[(0.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]),
            Self::Diamond => polygon(&[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]),
            Self::Wedge => polygon(&[(-1.0, -1.0), (1.0, -1.0), (0.6, 1.0), (-0.6, 1.0)]),
            Self::Hexagon => {
                polygon(&[(-0.5, -1.0), (0.5, -1.0), (1.0, 0.0), (0.5, 1.0), (-0.5, 1.0), (-1.0, 0.0)])
            }
            Self::Arc => {
                let radius =
                    (size.x / ARC_SPAN.to_radians()).max(size.y / 2.0).ceil().min(Collider::MAX_RADIUS);
                Some(Collider::Arc { radius, thickness: size.y, span: ARC_SPAN })
            }
        }
    }
}

/// Whether a collider's extent comes from its brick's `size`.
pub fn takes_size(collider: &Collider) -> bool {
    matches!(collider, Collider::Box { .. } | Collider::Circle { radius: None })
}
