//! What the designer has chosen on the Shapes page. It lasts from level to level.

use egui::Key;
use glam::Vec2;

use super::presets::Preset;

/// The count of a ring that is made with one click, or that no longer has as many as fit.
pub const USUAL_RING: u32 = 12;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Select,
    Place,
    Ring,
    Path,
    Pivot,
}

/// Each tool with its label, its key and how it is used.
pub const TOOLS: [(Tool, &str, Key, &str); 5] = [
    (
        Tool::Select,
        "Select",
        Key::V,
        "Click, Shift-click or drag a box. A double click takes the group. Alt-drag copies.",
    ),
    (
        Tool::Place,
        "Place",
        Key::B,
        "Click for a brick, or drag for a row. Q and E turn it. The right button erases.",
    ),
    (Tool::Ring, "Ring", Key::R, "Drag out from the centre. [ and ] change the count. Arcs fit end to end."),
    (
        Tool::Path,
        "Path",
        Key::P,
        "Click to add a point to the selection's path. The right button removes one.",
    ),
    (
        Tool::Pivot,
        "Pivot",
        Key::O,
        "Click where the selection is to turn about. Its bricks stay where they are.",
    ),
];

#[derive(Default)]
pub struct Settings {
    pub tool: Tool,
    pub brush: Brush,
    pub snapping: Snapping,
    /// Whether each change is repeated across the middle of the field.
    pub both_sides: bool,
}

/// What new bricks are like. Their kind and colour come from the palette.
pub struct Brush {
    pub preset: Preset,
    /// With none, it is the preset's usual size.
    pub size: Option<Vec2>,
    pub angle: f64,
    /// The space between the bricks of a row or a ring.
    pub gap: f64,
    /// With none, a ring has as many bricks as fit.
    pub ring_count: Option<u32>,
    /// Whether they go in the selected group.
    pub joins_group: bool,
}

impl Default for Brush {
    fn default() -> Self {
        Self {
            preset: Preset::OfKind,
            size: None,
            angle: 0.0,
            gap: 4.0,
            ring_count: None,
            joins_group: false,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Snapping {
    pub to_grid: bool,
    /// In field units.
    pub step: f64,
    pub to_angles: bool,
    /// In degrees.
    pub angle_step: f64,
    /// Whether things snap to other bricks, to pivots, and to the field's middle and edges.
    pub to_bricks: bool,
}

impl Default for Snapping {
    fn default() -> Self {
        Self { to_grid: true, step: 5.0, to_angles: true, angle_step: 15.0, to_bricks: true }
    }
}
