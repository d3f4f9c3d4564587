//! Describes colliders and outlines as scripts write them. `sim` has the structs, since levels and snapshots hold the
//! same fields.

use super::macros::Typed;
use super::types::{Shape, Ty, optional, required};
use crate::sim::Collider;

const POINTS: Ty = Ty::List(&Ty::Pair(-8192.0, 8192.0));
pub const BOUNCE: Ty = Ty::Number(0.0, Collider::MAX_BOUNCE as f64);

pub const COLLIDER: Shape = Shape {
    name: "Collider",
    groups: &[&[
        required(
            "shape",
            Ty::Choice(&["circle", "box", "polygon", "arc"]),
            "What kind of shape it is. A box has its owner's width and height. Every shape turns with its owner's angle.",
        ),
        optional(
            "radius",
            Ty::Number(0.5, Collider::MAX_RADIUS as f64),
            "The radius of a circle, or of the middle of an arc's band. A circle with none fits its owner's size.",
        ),
        optional(
            "corner",
            Ty::Number(0.0, Collider::MAX_RADIUS as f64),
            "The radius of a box's corners. If left out, they are sharp.",
        ),
        optional(
            "points",
            POINTS,
            "The 3 to 16 corners of a convex polygon, as offsets from its owner's position.",
        ),
        optional(
            "thickness",
            Ty::Number(1.0, 2.0 * Collider::MAX_RADIUS as f64),
            "How thick an arc's band is. Its ends are round.",
        ),
        optional(
            "span",
            Ty::Number(1.0, 360.0),
            "How many degrees of its circle an arc covers. Its owner's position is the middle of the band, and at angle 0 the circle's centre is straight below that.",
        ),
    ]],
};

impl Typed for Collider {
    const TY: Ty = Ty::Record(&COLLIDER);
}
