//! Pictures that scripts build from glowing shapes.

use serde::Deserialize;

use crate::sim::Color;

/// Drawn in order, each over the last.
#[derive(Default, Deserialize)]
#[serde(try_from = "Vec<Part>")]
pub struct Art(pub Vec<Part>);

impl Art {
    pub(crate) const MAX_SHAPES: usize = 256;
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

/// It mirrors `ArtPart` in the schema.
#[derive(Deserialize)]
pub struct Part {
    pub shape: Outline,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub size: Option<f32>,
    pub to: [f32; 2],
    pub corner: f32,
    pub color: Option<Color>,
    pub fill: f32,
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
    pub pose: Option<String>,
    pub hits: Option<[f32; 2]>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outline {
    Box,
    Round,
    Diamond,
    Triangle,
    Line,
}
