//! Pictures that scripts build from glowing shapes and text. `rules/art.rs` says what each field means.

use std::borrow::Cow;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Color, Name};

/// The parts are drawn in order, each over the last. Reading one checks it, so it can come from a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Part>")]
pub struct Art(pub Vec<Part>);

impl Art {
    pub(crate) const MAX_SHAPES: usize = 256;
    /// As many as the renderer can draw.
    const MAX_CORNERS: usize = 16;
    /// Text shows its owner's hits left in place of this.
    pub(crate) const HITS: &str = "{hits}";

    /// How many quads it takes, at most.
    pub(crate) fn shape_count(&self) -> usize {
        let each = |part: &Part| match (&part.text, part.shape) {
            (Some(text), _) => text.chars().count().max(1),
            (None, PartShape::Line) => part.points.len().max(2) - 1,
            (None, _) => 1,
        };
        self.0.iter().map(|part| each(part) * (part.copies << u8::from(part.mirror))).sum()
    }

    /// A text as it is shown on an owner that has these hits left.
    pub(crate) fn with_hits(text: &str, hits_left: Option<u32>) -> Cow<'_, str> {
        let hits = || hits_left.map(|hits| hits.to_string()).unwrap_or_default();
        match text {
            Self::HITS => hits().into(),
            _ if text.contains(Self::HITS) => text.replace(Self::HITS, &hits()).into(),
            _ => text.into(),
        }
    }

    /// Whether it looks different from one frame to the next.
    pub(crate) fn is_animated(&self) -> bool {
        self.0.iter().any(|part| part.spin != 0.0 || part.orbit != 0.0 || part.pulse > 0.0)
    }

    pub(crate) fn has_text(&self) -> bool {
        self.0.iter().any(|part| part.text.is_some())
    }

    pub(crate) fn shows_hits(&self) -> bool {
        self.0.iter().filter_map(|part| part.text.as_ref()).any(|text| text.contains(Self::HITS))
    }
}

impl TryFrom<Vec<Part>> for Art {
    type Error = String;

    fn try_from(mut parts: Vec<Part>) -> Result<Self, String> {
        if !parts.iter().all(Part::is_valid) {
            return Err("a part of the art has a value that is out of range".to_owned());
        }
        if let Some((position, fault)) = (1..).zip(&parts).find_map(|(at, part)| Some((at, part.fault()?))) {
            return Err(format!("part {position} of the art {fault}"));
        }
        for part in parts.iter_mut().filter(|part| part.fill == unset()) {
            part.fill = if part.text.is_some() { 1.0 } else { 0.4 };
        }
        let art = Self(parts);
        match art.shape_count() {
            ..=Self::MAX_SHAPES => Ok(art),
            shapes => {
                let counted = if art.has_text() { "copies and letters" } else { "copies" };
                Err(format!("art can have {} shapes, {counted} included, not {shapes}", Self::MAX_SHAPES))
            }
        }
    }
}

/// One shape of a picture. Its owner is the brick, actor, ball, paddle or drawing that it is drawn on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub shape: PartShape,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<f32>,
    pub to: [f32; 2],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) points: Vec<[f32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) span: Option<f32>,
    pub corner: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    #[serde(default = "unset")]
    pub fill: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) fill_to: Option<f32>,
    pub rim: f32,
    pub stroke: f32,
    pub glow: bool,
    pub(crate) blur: f32,
    pub angle: f32,
    pub(crate) spin: f32,
    pub(crate) orbit: f32,
    pub(crate) pulse: f32,
    pub copies: usize,
    pub mirror: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pose: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hits: Option<[f32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) font: Option<Name>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) upright: bool,
}

/// Stands for a `fill` that was left out, whose default depends on the kind of part.
fn unset() -> f32 {
    -1.0
}

impl Part {
    fn is_valid(&self) -> bool {
        let within = |most: f32, numbers: &[f32]| numbers.iter().all(|number| number.abs() <= most);
        let (size, fill_to) = (self.size.unwrap_or(0.0), self.fill_to.unwrap_or(0.0));
        (1..=64).contains(&self.copies)
            && within(20.0, &[self.x, self.y, self.width, self.height, size, self.to[0], self.to[1]])
            && within(3.0, &[self.fill, fill_to, self.rim, self.pulse])
            && within(3600.0, &[self.corner, self.stroke, self.blur, self.angle, self.spin, self.orbit])
            && within(20.0, self.points.as_flattened())
            && self.span.is_none_or(|span| (0.0..=360.0).contains(&span))
    }

    /// What is wrong with its `points`, if anything is.
    fn fault(&self) -> Option<String> {
        match (self.shape, self.points.len()) {
            (PartShape::Polygon, 3..=Art::MAX_CORNERS) if is_convex(&self.points) => None,
            (PartShape::Polygon, 3..=Art::MAX_CORNERS) => {
                Some("is a polygon that is not convex; build it from several that are".to_owned())
            }
            (PartShape::Polygon, count) => Some(format!(
                "is a polygon, which needs from 3 to {} `points`, not {count}",
                Art::MAX_CORNERS
            )),
            (_, 0) | (PartShape::Line, 2..) => None,
            (PartShape::Line, _) => Some("is a line, which needs at least 2 `points`".to_owned()),
            _ => Some("has `points`, which are only for a polygon or a line".to_owned()),
        }
    }
}

/// Whether the corners enclose something, and all of them are on the same side of every edge.
fn is_convex(corners: &[[f32; 2]]) -> bool {
    const ROUNDING: f32 = 1e-5;
    let corners = || corners.iter().copied().map(Vec2::from);
    let edges = || corners().zip(corners().cycle().skip(1));
    let sides = || edges().flat_map(|(from, to)| corners().map(move |at| (to - from).perp_dot(at - from)));
    sides().any(|side| side > ROUNDING) != sides().any(|side| side < -ROUNDING)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PartShape {
    Box,
    Round,
    Diamond,
    Triangle,
    Line,
    Polygon,
    Arc,
}
