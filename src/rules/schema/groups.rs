//! Describes groups of bricks as a script's level writes them. `pack` has the structs, since files hold the same fields.

use super::shapes::{BOUNCE, COLLIDER};
use super::types::{ANY_NUMBER, Shape, Ty, optional, required};
use crate::pack::MAX_RING;
use crate::rules::names::Category;
use crate::sim::{Brick, MAX_GROUP_NAME_CHARS, MAX_OFFSET, MAX_SPIN, Path};

pub const BRICK_HITS: Ty = Ty::Integer(1, Brick::MAX_HITS as i64);
pub const GROUP_NAME: Ty = Ty::Text(MAX_GROUP_NAME_CHARS);
pub const GROUP_SPIN: Ty = Ty::Number(-MAX_SPIN, MAX_SPIN);
const OFFSET: Ty = Ty::Pair(-MAX_OFFSET, MAX_OFFSET);

/// It is a `static` so that it can refer to itself.
pub static LEVEL_GROUP: Shape = Shape {
    name: "LevelGroup",
    groups: &[&[
        optional("name", GROUP_NAME, "A name by which scripts can find it."),
        optional(
            "at",
            OFFSET,
            "The x and y of its centre, in the field or in the group that it is inside. If left out, they are 0.",
        ),
        optional("angle", ANY_NUMBER, "How far it is turned clockwise at first, in degrees."),
        optional("spin", GROUP_SPIN, "How fast it turns clockwise about its centre, in degrees a second."),
        optional("path", Ty::Record(&PATH), "The route that its centre follows."),
        optional("bricks", Ty::List(&Ty::Record(&GROUP_BRICK)), "Its bricks."),
        optional("groups", Ty::List(&Ty::Record(&LEVEL_GROUP)), "The groups inside it, which it carries."),
    ]],
};

pub const GROUP_BRICK: Shape = Shape {
    name: "GroupBrick",
    groups: &[&[
        required("brick", Ty::Id(Category::Brick), "The kind of brick."),
        optional(
            "at",
            OFFSET,
            "The x and y of its centre, from its group's centre. If left out, they are 0.",
        ),
        optional(
            "size",
            Ty::Pair(1.0, Brick::MAX_SIZE as f64),
            "Its width and height, in field units. If left out, they are those of a brick in the level's grid.",
        ),
        optional("angle", ANY_NUMBER, "How far it is turned clockwise in its group, in degrees."),
        optional("collider", Ty::Record(&COLLIDER), "Its shape, in place of its kind's."),
        optional(
            "ring",
            Ty::Integer(1, MAX_RING),
            "How many copies of it there are, evenly turned about the group's centre. The first is as written.",
        ),
        optional("color", Ty::Color, "Its colour, in place of its kind's."),
        optional("hits", BRICK_HITS, "How many hits break it, in place of its kind's number."),
        optional("bounce", BOUNCE, "Its `bounce`, in place of its kind's."),
    ]],
};

pub const PATH: Shape = Shape {
    name: "Path",
    groups: &[&[
        optional(
            "points",
            Ty::List(&OFFSET),
            "From 2 to 256 points to go through, each an x and a y that are added to the group's own place.",
        ),
        optional(
            "radius",
            Ty::Number(0.0, MAX_OFFSET),
            "In place of `points`, the radius of a circle round the group's own place. It goes clockwise from the top.",
        ),
        optional(
            "speed",
            Ty::Number(-Path::MAX_SPEED, Path::MAX_SPEED),
            "Its speed, in field units a second. Below 0, it goes the other way.",
        ),
        optional(
            "period",
            Ty::Number(-Path::MAX_PERIOD, Path::MAX_PERIOD),
            "In place of `speed`, the seconds that a lap takes. Going there and back is one lap.",
        ),
        optional(
            "mode",
            Ty::Choice(&["loop", "to_and_fro", "once"]),
            "Whether it goes on from the last point to the first, goes back, or stops. If left out, it loops.",
        ),
        optional("phase", Ty::Number(0.0, 1.0), "The share of a lap that it has done when it starts."),
        optional("ease", Ty::Bool, "Whether it slows to a stop at each end of the path."),
    ]],
};
