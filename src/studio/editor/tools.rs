//! What the pointer does on the field, and the guides that are drawn there.

use egui::{Align2, Color32, FontId, PointerButton, Stroke};
use glam::IVec2;

use super::canvas::{Canvas, is_invisible};
use super::document::Document;
use super::grid::{BrickGrid, Cell, CellRange};
use crate::pack::Paint;
use crate::sim::Rect;
use crate::studio::field_painter::FieldPainter;
use crate::studio::theme::{ACCENT, CHANGED, MUTED};

/// Cells that are smaller than this many points get no grid lines and no labels.
const MIN_CELL_FOR_GUIDES: f32 = 7.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Paint,
    Erase,
    Fill,
    Select,
    Pick,
}

#[derive(Default)]
pub struct Tools {
    pub tool: Tool,
    pub paint: Option<Paint>,
    /// What an extra grid is painted with.
    pub symbol: String,
    /// Whether each change is mirrored on the other side of the field.
    pub symmetric: bool,
    pub selection: Option<CellRange>,
    /// Where the grid's first cell was in the last frame, and the extra grid that was being painted on.
    last_grid: (glam::Vec2, Option<String>),
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
struct Drag {
    tool: Tool,
    from: Cell,
    last: Cell,
    /// The selection as it was when the drag began, if the drag moves it.
    moving: Option<CellRange>,
}

impl Tools {
    /// Drops the selection if its rows and columns no longer mean the same cells.
    pub fn follow_grid(&mut self, document: &Document) {
        let grid = (document.grid.layout.origin, document.layer().cloned());
        if self.last_grid != grid {
            (self.last_grid, self.selection) = (grid, None);
        }
    }

    /// What the grid that is being painted on is painted with.
    fn paint_for(&self, document: &Document) -> Option<Paint> {
        document.layer().map_or(self.paint.clone(), |_| Some((self.symbol.as_str().into(), None)))
    }

    /// Applies the pointer's input to the grid.
    pub fn handle_pointer(&mut self, document: &mut Document, canvas: &Canvas) {
        let Canvas { response, field, events } = canvas;
        let layout = document.grid.layout;
        let cell_at = |point| {
            let cell = layout.cell_at(field.in_field(point).as_dvec2());
            (cell.y, cell.x)
        };
        let copying = response.ctx.input(|input| input.modifiers.alt);
        for event in events {
            match *event {
                egui::Event::PointerButton { pos, button, pressed: true, .. } => {
                    document.finish_step();
                    self.press(document, cell_at(pos), button)
                }
                egui::Event::PointerMoved(pos) => self.drag_to(document, cell_at(pos), copying),
                egui::Event::PointerButton { pressed: false, .. } | egui::Event::WindowFocused(false) => {
                    self.drag = None;
                }
                _ => {}
            }
        }
        let grid = &document.grid;
        if let Some(cell) = response.hover_pos().map(cell_at).filter(|&cell| grid.editable.contains(cell)) {
            for cell in self.mirrored(grid, cell) {
                field.outline(bounds(grid, CellRange(cell, cell)), 1.5, Color32::WHITE);
            }
        }
    }

    /// A cell, and its mirror image if the tool is working on both sides.
    fn mirrored(&self, grid: &BrickGrid, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let applies = self.symmetric && matches!(self.tool, Tool::Paint | Tool::Erase | Tool::Fill);
        [cell].into_iter().chain(applies.then(|| grid.opposite(cell)))
    }

    fn press(&mut self, document: &mut Document, cell: Cell, button: PointerButton) {
        let (paint, is_extra) = (self.paint_for(document), document.layer().is_some());
        let grid = &mut document.grid;
        let tool = match button {
            PointerButton::Primary => self.tool,
            PointerButton::Secondary => Tool::Erase,
            _ => Tool::Pick,
        };
        let moving = self.selection.filter(|area| tool == Tool::Select && area.contains(cell));
        self.selection = moving;
        if !grid.editable.contains(cell) {
            return;
        }
        match tool {
            Tool::Pick => {
                match grid.cells().get(&cell) {
                    Some((symbol, _)) if is_extra => self.symbol = symbol.to_string(),
                    Some(picked) => self.paint = Some(picked.clone()),
                    None => {}
                }
                self.tool = Tool::Paint;
            }
            Tool::Fill => {
                let regions: Vec<_> =
                    self.mirrored(grid, cell).flat_map(|start| grid.region(start)).collect();
                for cell in regions {
                    grid.set(cell, paint.clone());
                }
            }
            _ => {
                self.drag = Some(Drag { tool, from: cell, last: cell, moving });
                self.drag_to(document, cell, false);
            }
        }
    }

    fn drag_to(&mut self, document: &mut Document, cell: Cell, copying: bool) {
        let Some(Drag { tool, from, last, moving }) = self.drag else { return };
        self.drag = Some(Drag { tool, from, last: cell, moving });
        let by = (cell.0 - from.0, cell.1 - from.1);
        if moving.is_some() {
            document.cancel_step();
        }
        let paint = self.paint_for(document).filter(|_| tool == Tool::Paint);
        let grid = &mut document.grid;
        match (tool, moving) {
            (Tool::Select, Some(area)) => {
                self.selection = Some(area);
                self.move_selection(grid, by, copying);
            }
            (Tool::Select, None) => {
                let (rows, columns) = grid.clamp_move(CellRange(from, from), by);
                self.selection = Some(CellRange::between(from, (from.0 + rows, from.1 + columns)));
            }
            _ => {
                // The pointer can cross many cells between two events, so the whole line is painted.
                let start = IVec2::from(last).as_vec2();
                let along = (IVec2::from(cell) - IVec2::from(last)).as_vec2();
                let steps = along.abs().max_element().clamp(1.0, 4096.0);
                for step in 0..=steps as i32 {
                    let cell = (start + along * step as f32 / steps).round().as_ivec2().into();
                    for cell in self.mirrored(grid, cell) {
                        grid.set(cell, paint.clone());
                    }
                }
            }
        }
    }

    pub fn move_selection(&mut self, grid: &mut BrickGrid, by: Cell, copying: bool) {
        if let Some(area) = self.selection {
            let by = grid.clamp_move(area, by);
            grid.move_bricks(area, copying, |(row, column)| Some((row + by.0, column + by.1)));
            self.selection = Some(area.moved(by));
        }
    }

    pub fn draw_guides(&self, document: &Document, field: &FieldPainter) {
        let (grid, rules) = (&document.grid, &document.rules);
        let editable = field.rect(bounds(grid, grid.editable));
        let cell = grid.layout.cell * field.scale();
        let CellRange(first, last) = grid.editable;
        let faint = Stroke::new(1.0, MUTED.gamma_multiply(0.2));
        if cell.min_element() >= MIN_CELL_FOR_GUIDES {
            for column in 0..=last.1 - first.1 + 1 {
                field.painter.vline(editable.left() + cell.x * column as f32, editable.y_range(), faint);
            }
            for row in 0..=last.0 - first.0 + 1 {
                field.painter.hline(editable.x_range(), editable.top() + cell.y * row as f32, faint);
            }
            let bricks = grid.cells().iter().filter(|_| document.layer().is_none());
            for (&at, (kind, _)) in bricks.filter(|(_, (kind, _))| is_invisible(rules, kind)) {
                let rect = grid.layout.rect(at.1, at.0);
                field.outline(rect, 1.0, MUTED);
                let painter = field.painter.with_clip_rect(field.rect(rect));
                painter.text(
                    field.rect(rect).center(),
                    Align2::CENTER_CENTER,
                    kind.rsplit(':').next().unwrap_or_default(),
                    FontId::proportional(9.0),
                    MUTED,
                );
            }
        }
        if self.symmetric {
            field.painter.vline(
                editable.center().x,
                editable.y_range(),
                Stroke::new(1.0, CHANGED.gamma_multiply(0.6)),
            );
        }
        if let Some(area) = self.selection {
            field.outline(bounds(grid, area), 2.0, ACCENT);
        }
    }
}

/// The rectangle that a range of cells covers in the field, with half a gap all round.
fn bounds(grid: &BrickGrid, CellRange(first, last): CellRange) -> Rect {
    let layout = &grid.layout;
    layout.rect(first.1, first.0).union(layout.rect(last.1, last.0)).grown(f64::from(layout.gap) / 2.0)
}
