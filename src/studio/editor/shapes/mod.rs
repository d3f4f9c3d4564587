//! The Shapes page: bricks that are placed freely, in groups.

use egui::Ui;

use super::canvas::Canvas;
use super::document::Document;
use crate::pack::Paint;
use crate::studio::StudioContext;

#[derive(Default)]
pub struct ShapeTools {}

impl ShapeTools {
    /// Shows the page's controls. The palette takes the room that is left under them.
    pub fn panel(&mut self, _ui: &mut Ui, _document: &mut Document, _paint: &Paint, _cx: &StudioContext) {}

    /// Applies the pointer to the field, and draws the guides over it.
    pub fn canvas(
        &mut self,
        _canvas: &Canvas,
        _document: &mut Document,
        _paint: &Paint,
        _cx: &StudioContext,
    ) {
    }
}
