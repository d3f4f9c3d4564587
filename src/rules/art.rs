//! The fields of the pictures that scripts build from glowing shapes and text.

use super::names::Category;
use super::schema::{Field, LABEL, Shape, Ty, Typed, fields};
use crate::sim::{Art, Color};

const OFFSET: Ty = Ty::Number(-20.0, 20.0);
const EXTENT: Ty = Ty::Number(0.0, 20.0);
/// A ball is nearly twice as bright as this range allows, so that it stays the brightest thing.
const BRIGHTNESS: Ty = Ty::Number(0.0, 3.0);
const DEGREES: Ty = Ty::Number(-3600.0, 3600.0);

impl Typed for Art {
    const TY: Ty = Ty::List(&Ty::Record(&Shape { name: "ArtPart", groups: &[PART] }));
}

const PART: &[Field] = fields! {
    /// The part's outline. A round one is a circle or a pill, a triangle points up, and a diamond touches the
    /// middle of each side of its box. A line runs from `x` and `y` to `to`, or through `points`, and has round ends.
    /// An arc is a part of the circle that fits its box, drawn as a line, with its middle at the top.
    shape: PartShape [Ty::Choice(&["box", "round", "diamond", "triangle", "line", "polygon", "arc"])] = "box",
    /// How far the part is to the right of its owner's centre, in its owner's widths: 0.5 is the right edge.
    x: f32 [OFFSET] = 0,
    /// How far the part is below its owner's centre, in its owner's heights: 0.5 is the bottom edge.
    y: f32 [OFFSET] = 0,
    /// The part's width, as a share of its owner's width.
    width: f32 [EXTENT] = 1,
    /// The part's height, as a share of its owner's height.
    height: f32 [EXTENT] = 1,
    /// Both the width and the height, as a share of the owner's shorter side. It replaces `width` and `height`.
    size: Option<f32> [EXTENT],
    /// Where a line ends, in the same units as `x` and `y`.
    to: [f32; 2] [Ty::Pair(-20.0, 20.0)] = [0, 0],
    /// The 3 to 16 corners of a convex polygon, or the points that a line runs through. They count from `x` and `y`, in
    /// the part's own widths and heights, and `angle` turns them about that place.
    points: Option<Vec<[f32; 2]>> [Ty::List(&Ty::Pair(-20.0, 20.0))],
    /// How far round an arc goes, in degrees. If left out, it is 180.
    span: Option<f32> [Ty::Number(0.0, 360.0)],
    /// The radius of the part's corners, in field units.
    corner: f32 [Ty::Number(0.0, 1000.0)] = 0,
    /// The part's colour. If left out, it has its owner's colour, or for text a pale tint of that.
    color: Option<Color>,
    /// The brightness of the part's inside, or of a line or an arc. At 0 it is hollow, and above 0.85 it glows. If
    /// left out, it is 0.4, or 1 for text.
    fill: Option<f32> [BRIGHTNESS],
    /// The brightness at the part's bottom, which makes a gradient from `fill` at its top.
    fill_to: Option<f32> [BRIGHTNESS],
    /// The brightness of the part's outline.
    rim: f32 [BRIGHTNESS] = 0,
    /// The width of the part's outline, or of a line or an arc, in field units. Their outline is a quarter of this.
    stroke: f32 [Ty::Number(0.0, 1000.0)] = 1.5,
    /// Whether the part only adds light, and hides nothing behind it.
    glow: bool = false,
    /// The width of the part's soft edge, in field units.
    blur: f32 [Ty::Number(0.0, 200.0)] = 0,
    /// How far the part is turned about its own centre, in degrees.
    angle: f32 [DEGREES] = 0,
    /// How fast the part turns about its own centre, in degrees a second.
    spin: f32 [DEGREES] = 0,
    /// How fast the part circles its owner's centre, in degrees a second.
    orbit: f32 [DEGREES] = 0,
    /// How many times a second the part brightens and dims.
    pulse: f32 [Ty::Number(0.0, 3.0)] = 0,
    /// How many copies of the part are drawn, spaced evenly round its owner's centre.
    copies: usize [Ty::Integer(1, 64)] = 1,
    /// Whether the part is drawn a second time, with left and right swapped.
    mirror: bool = false,
    /// The part is shown only while its actor has this pose.
    pose: Option<String> [LABEL],
    /// The part is shown only while its owner's hits left are from the first of these numbers to the second.
    hits: Option<[f32; 2]> [Ty::Pair(1.0, 1e6)],
    /// Makes the part this text in place of a shape, with `{hits}` standing for its owner's hits left. Its height is
    /// `size`, or else 0.6, and it shrinks to fit `width` and `height`.
    text: Option<String> [LABEL],
    /// The font of the part's text, from `assets/fonts/`.
    font: Option<Name> [Ty::Id(Category::Font)],
    /// Whether the part stays upright when its brick or actor turns.
    upright: Option<bool>,
};
