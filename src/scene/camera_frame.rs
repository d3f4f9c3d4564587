//! Hides what the camera leaves out, so that the field does not run under the HUD.

use glam::Vec2;

use super::Layout;
use crate::render::{Layer, Quad, Rgba};

/// How far past the view the picture goes on, in units of the HUD. That leaves room for the walls.
const BORDER: f32 = 5.0;
/// The mask fades in while the field spills out by this many units of the HUD, so that a zoom starts smoothly.
const FADE: f32 = 12.0;
/// This must match the light outside the field in `shaders/background.wgsl`.
const OUTSIDE_LIGHT: f32 = 0.3;

/// A mask round the area that `layout` gives the field, unless all of the field as it is `seen` fits there.
pub(super) fn camera_frame(layout: &Layout, seen: &Layout, background: Rgba, edge: Rgba) -> Option<Layer> {
    let spill = (seen.field - layout.field).max_element() / layout.unit;
    let opacity = (spill / FADE).min(1.0);
    if opacity < 0.01 {
        return None;
    }
    let from = (layout.offset - BORDER * layout.unit).round();
    let to = (layout.offset + layout.field + BORDER * layout.unit).round();
    // The layout may be for only a part of the window, so the mask reaches far past it.
    let (before, after) = (-layout.size, 2.0 * layout.size);
    let areas = [
        (before, after.with_y(from.y)),
        (before.with_y(to.y), after),
        (before.with_y(from.y - 1.0), from.with_y(to.y + 1.0)),
        (to.with_y(from.y - 1.0), after.with_y(to.y + 1.0)),
    ];
    let between = |from: Vec2, to: Vec2, fill| Quad::new(from.midpoint(to), to - from, fill);
    let mask = areas.map(|(from, to)| between(from, to, background.lit(OUTSIDE_LIGHT)));
    let rim = between(from - 1.0, to + 1.0, Rgba::CLEAR).rimmed(layout.unit.max(1.0), edge);
    Some(Layer {
        quads: mask.into_iter().chain([rim]).map(|quad| quad.faded(opacity)).collect(),
        ..Layer::default()
    })
}
