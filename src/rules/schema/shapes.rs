//! Describes colliders and outlines as scripts write them. `sim` has the structs, since levels and snapshots hold the
//! same fields.

use super::macros::Typed;
use super::types::{Field, Shape, Ty, optional, required};
use crate::sim::{Collider, Goal, MAX_SEATS, Outline};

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

const OUTLINE: Ty = Ty::Either(&[Ty::Choice(&["rectangle", "circle"]), POINTS]);
const GOALS: Ty = Ty::List(&Ty::Record(&GOAL));

/// The keys that give an outline, in a mode's `field`, a level and `ctx:set_outline`.
pub const OUTLINE_KEYS: &[Field] = &[
    optional(
        "outline",
        OUTLINE,
        "The edge of the field: its whole rectangle, the largest circle in it, or the 3 to 64 corners of a convex polygon.",
    ),
    optional(
        "goals",
        GOALS,
        "Up to 32 stretches of the edge that balls leave through. The rest is wall. If left out, the bottom is the goal.",
    ),
];

const ANGLE: Ty = Ty::Number(-Goal::MAX_ANGLE, Goal::MAX_ANGLE);

const GOAL: Shape = Shape {
    name: "GoalPlan",
    groups: &[&[
        optional(
            "side",
            Ty::Choice(&["bottom", "top", "left", "right", "floor"]),
            "The edge that faces the centre from this side, or that quarter of a circle. `floor` is the bottom.",
        ),
        optional(
            "edge",
            Ty::Integer(1, Outline::MAX_POINTS as i64),
            "An edge of a polygon. Edge 1 joins its first two points.",
        ),
        optional("from", ANGLE, "The angle at which it starts, as the outline's centre sees it."),
        optional("to", ANGLE, "The angle at which it ends, going clockwise."),
        optional(
            "seat",
            Ty::Integer(1, MAX_SEATS as i64),
            "The seat that defends it. It is shut while that seat is absent, is out or has the stat `floor`.",
        ),
    ]],
};
