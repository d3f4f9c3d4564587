//! Pictures that scripts build from glowing shapes.

use serde::Deserialize;

use super::schema::{LABEL, Shape, Ty, Typed, choice, record};
use crate::sim::Color;

const OFFSET: Ty = Ty::Number(-20.0, 20.0);
const EXTENT: Ty = Ty::Number(0.0, 20.0);
/// A ball is nearly twice as bright as this range allows, so that it stays the brightest thing.
const BRIGHTNESS: Ty = Ty::Number(0.0, 3.0);
const DEGREES: Ty = Ty::Number(-3600.0, 3600.0);

/// The parts are drawn in order, each over the last.
#[derive(Default, Deserialize)]
#[serde(try_from = "Vec<Part>")]
pub struct Art(pub Vec<Part>);

impl Art {
    pub(crate) const MAX_SHAPES: usize = 256;
}

impl Typed for Art {
    const TY: Ty = Ty::List(&Ty::Record(&Shape { name: "ArtPart", groups: &[Part::FIELDS] }));
}

impl TryFrom<Vec<Part>> for Art {
    type Error = String;

    fn try_from(parts: Vec<Part>) -> Result<Self, String> {
        match parts.iter().map(|part| part.copies << u8::from(part.mirror)).sum() {
            ..=Self::MAX_SHAPES => Ok(Self(parts)),
            shapes => Err(format!("art can have {} shapes, copies included, not {shapes}", Self::MAX_SHAPES)),
        }
    }
}

record! {
    /// One shape of a picture. Its owner is the brick, actor, ball or paddle that it is drawn on.
    pub struct Part {
        /// The part's outline. A round one is a circle or a pill, a triangle points up, and a diamond touches the
        /// middle of each side of its box. A line runs from `x` and `y` to `to`, and has round ends.
        pub shape: Outline = "box",
        /// How far the part is to the right of its owner's centre, in its owner's widths: 0.5 is the right edge.
        pub x: f32 [OFFSET] = 0,
        /// How far the part is below its owner's centre, in its owner's heights: 0.5 is the bottom edge.
        pub y: f32 [OFFSET] = 0,
        /// The part's width, as a share of its owner's width.
        pub width: f32 [EXTENT] = 1,
        /// The part's height, as a share of its owner's height.
        pub height: f32 [EXTENT] = 1,
        /// Both the width and the height, as a share of the owner's shorter side. It replaces `width` and `height`.
        pub size: Option<f32> [EXTENT],
        /// Where a line ends, in the same units as `x` and `y`.
        pub to: [f32; 2] [Ty::Pair(-20.0, 20.0)] = [0, 0],
        /// The radius of the part's corners, in field units.
        pub corner: f32 [Ty::Number(0.0, 1000.0)] = 0,
        /// The part's colour. If left out, it has its owner's colour.
        pub color: Option<Color>,
        /// The brightness of the part's inside, or of a line. At 0 it is hollow, and above 0.85 it glows.
        pub fill: f32 [BRIGHTNESS] = 0.4,
        /// The brightness at the part's bottom, which makes a gradient from `fill` at its top.
        pub(crate) fill_to: Option<f32> [BRIGHTNESS],
        /// The brightness of the part's outline.
        pub rim: f32 [BRIGHTNESS] = 0,
        /// The width of the part's outline, or of a line, in field units. A line's outline is a quarter of this.
        pub stroke: f32 [Ty::Number(0.0, 1000.0)] = 1.5,
        /// Whether the part only adds light, and hides nothing behind it.
        pub glow: bool = false,
        /// The width of the part's soft edge, in field units.
        pub(crate) blur: f32 [Ty::Number(0.0, 200.0)] = 0,
        /// How far the part is turned about its own centre, in degrees.
        pub angle: f32 [DEGREES] = 0,
        /// How fast the part turns about its own centre, in degrees a second.
        pub(crate) spin: f32 [DEGREES] = 0,
        /// How fast the part circles its owner's centre, in degrees a second.
        pub(crate) orbit: f32 [DEGREES] = 0,
        /// How many times a second the part brightens and dims.
        pub(crate) pulse: f32 [Ty::Number(0.0, 3.0)] = 0,
        /// How many copies of the part are drawn, spaced evenly round its owner's centre.
        pub copies: usize [Ty::Integer(1, 64)] = 1,
        /// Whether the part is drawn a second time, with left and right swapped.
        pub mirror: bool = false,
        /// The part is shown only while its actor has this pose.
        pub pose: Option<String> [LABEL],
        /// The part is shown only while its owner's hits left are from the first of these numbers to the second.
        pub hits: Option<[f32; 2]> [Ty::Pair(1.0, 1e6)],
    }
}

choice! {
    pub enum Outline { Box = "box", Round = "round", Diamond = "diamond", Triangle = "triangle", Line = "line" }
}
