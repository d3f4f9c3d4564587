//! The shapes that bricks, actors and effects can be drawn from.

use super::{Field, LABEL, Shape, Ty, default, optional};

const PLACE: Ty = Ty::Number(-20.0, 20.0);
const EXTENT: Ty = Ty::Number(0.0, 20.0);
/// A ball has nearly twice the most, so that it stays the brightest thing.
const LIGHT: Ty = Ty::Number(0.0, 3.0);
const TURN: Ty = Ty::Number(-3600.0, 3600.0);

pub const fn art(name: &'static str, doc: &'static str) -> Field {
    default(name, Ty::List(&Ty::Record(&PART)), "[]", doc)
}

const PART: Shape = Shape {
    name: "ArtPart",
    groups: &[&[
        default(
            "shape",
            Ty::Choice(&["box", "round", "diamond", "triangle", "line"]),
            "\"box\"",
            "A round one is a circle or a pill. A triangle points up.",
        ),
        default("x", PLACE, "0", "From its owner's centre, in its owner's widths: 0.5 is the right edge."),
        default("y", PLACE, "0", "Likewise downwards, in its owner's heights."),
        default("width", EXTENT, "1", "In its owner's widths."),
        default("height", EXTENT, "1", "In its owner's heights."),
        optional("size", EXTENT, "In place of both, as a share of its owner's shorter side."),
        default("to", Ty::Pair(-20.0, 20.0), "[0, 0]", "Where a line ends."),
        default("corner", Ty::Number(0.0, 1000.0), "0", "The radius of its corners, in field units."),
        optional("color", Ty::Color, "Left out: its owner's."),
        default(
            "fill",
            LIGHT,
            "0.4",
            "The light inside it, or of a line. 0 is hollow, and above 0.85 it glows.",
        ),
        optional("fill_to", LIGHT, "The light at its bottom, for a gradient."),
        default("rim", LIGHT, "0", "The light of its outline."),
        default(
            "stroke",
            Ty::Number(0.0, 1000.0),
            "1.5",
            "The width of its outline, or of a line, in field units.",
        ),
        default("glow", Ty::Bool, "false", "It only adds light, and hides nothing behind it."),
        default("blur", Ty::Number(0.0, 200.0), "0", "The width of a soft edge, in field units."),
        default("angle", TURN, "0", "Turns it about its own centre."),
        default("spin", TURN, "0", "Degrees a second about its own centre."),
        default("orbit", TURN, "0", "Degrees a second about its owner's centre."),
        default("pulse", Ty::Number(0.0, 3.0), "0", "How many times a second its light swells and sinks."),
        default("copies", Ty::Integer(1, 64), "1", "Spaced evenly round its owner's centre."),
        default("mirror", Ty::Bool, "false", "Draws it again, with left and right swapped."),
        optional("pose", LABEL, "Shows it only while its actor has this pose."),
        optional(
            "hits",
            Ty::Pair(1.0, 1e6),
            "Shows it only while its owner has from so many to so many hits left.",
        ),
    ]],
};
