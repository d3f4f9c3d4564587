//! The on-screen buttons for playing on a touch screen.

use glam::Vec2;

use super::Area;
use super::layer_builder::LayerBuilder;
use crate::scene::Layout;

const SIZE: Vec2 = Vec2::new(132.0, 56.0);
const MAX_ACTIONS: usize = 4;

/// The buttons' areas: first the pause button, then one for each of this many actions.
pub fn touch_buttons(layout: &Layout, actions: usize) -> impl Iterator<Item = Area> {
    let (unit, corner) = (layout.unit, layout.across_field(0.0, 0.0));
    let pause = Area { corner: corner + 4.0 * unit, size: Vec2::splat(SIZE.y * unit) };
    let action = move |number| Area {
        corner: layout.size * Vec2::Y + Vec2::new(8.0, -8.0 - SIZE.y * (number + 1) as f32) * unit,
        size: SIZE * unit,
    };
    std::iter::once(pause).chain((0..actions.min(MAX_ACTIONS)).map(action))
}

impl LayerBuilder<'_> {
    pub(super) fn touch_buttons(&mut self, actions: &[String]) {
        let labels = std::iter::once("❚❚").chain(actions.iter().map(String::as_str));
        for (label, area) in labels.zip(touch_buttons(self.layout, actions.len())) {
            self.button(label, &area, false);
        }
    }
}
