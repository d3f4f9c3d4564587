//! What the pointer does on the field, and the guides that are drawn there.

use egui::{Align2, Color32, FontId, PointerButton, Response, Stroke};
use glam::IVec2;

use super::drawing::{Area, Cell, Drawing};
use crate::pack::Paint;
use crate::script::{BrickStyle, Rules};
use crate::sim::Rect;
use crate::studio::overlay::Glass;
use crate::studio::theme::{ACCENT, MUTED, OLD};

/// In points. Smaller cells get no grid and no labels.
const SMALLEST_GUIDED: f32 = 7.0;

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
    /// Whether what is done on one side is done on the other too.
    pub symmetric: bool,
    pub selection: Option<Area>,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
struct Drag {
    tool: Tool,
    from: Cell,
    last: Cell,
    /// The selection as it was picked up.
    carrying: Option<Area>,
}

impl Tools {
    /// Goes by the events and not by the pointer's state, so that a slow frame loses no click.
    pub fn use_on(&mut self, drawing: &mut Drawing, response: &Response, glass: &Glass) {
        let layout = drawing.layout;
        let cell_at = |point| {
            let cell = layout.cell_at(glass.in_field(point).as_dvec2());
            (cell.y, cell.x)
        };
        let is_over = |point| {
            response.rect.contains(point)
                && response.ctx.layer_id_at(point).is_none_or(|layer| layer == response.layer_id)
        };
        let (events, copying) = response.ctx.input(|input| (input.events.clone(), input.modifiers.alt));
        for event in events {
            match event {
                egui::Event::PointerButton { pos, button, pressed: true, .. } if is_over(pos) => {
                    self.press(drawing, cell_at(pos), button)
                }
                egui::Event::PointerMoved(pos) => self.drag_to(drawing, cell_at(pos), copying),
                egui::Event::PointerButton { pressed: false, .. } | egui::Event::WindowFocused(false) => {
                    self.drag = None;
                    drawing.finish_step();
                }
                _ => {}
            }
        }
        if let Some(cell) = response.hover_pos().map(cell_at).filter(|&cell| drawing.room.contains(cell)) {
            self.mirrored(drawing, cell)
                .for_each(|cell| glass.outline(bounds(drawing, Area(cell, cell)), 1.5, Color32::WHITE));
        }
    }

    fn mirrored(&self, drawing: &Drawing, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let applies = self.symmetric && matches!(self.tool, Tool::Paint | Tool::Erase | Tool::Fill);
        [cell].into_iter().chain(applies.then(|| drawing.opposite(cell)))
    }

    fn press(&mut self, drawing: &mut Drawing, cell: Cell, button: PointerButton) {
        let tool = match button {
            PointerButton::Primary => self.tool,
            PointerButton::Secondary => Tool::Erase,
            _ => Tool::Pick,
        };
        let carrying = self.selection.filter(|area| tool == Tool::Select && area.contains(cell));
        self.selection = carrying;
        if !drawing.room.contains(cell) {
            return;
        }
        match tool {
            Tool::Pick => {
                (self.paint, self.tool) =
                    (drawing.cells().get(&cell).cloned().or(self.paint.take()), Tool::Paint)
            }
            Tool::Fill => {
                let regions: Vec<_> =
                    self.mirrored(drawing, cell).flat_map(|start| drawing.region(start)).collect();
                regions.into_iter().for_each(|cell| drawing.set(cell, self.paint.clone()));
            }
            _ => {
                self.drag = Some(Drag { tool, from: cell, last: cell, carrying });
                self.drag_to(drawing, cell, false);
            }
        }
    }

    fn drag_to(&mut self, drawing: &mut Drawing, cell: Cell, copying: bool) {
        let Some(Drag { tool, from, last, carrying }) = self.drag else { return };
        self.drag = Some(Drag { tool, from, last: cell, carrying });
        let by = (cell.0 - from.0, cell.1 - from.1);
        match (tool, carrying) {
            (Tool::Select, Some(area)) => {
                drawing.cancel_step();
                self.selection = Some(area);
                self.move_selection(drawing, by, copying);
            }
            (Tool::Select, None) => {
                self.selection =
                    Some(Area::between(from, Area(from, from).moved(drawing.limit(Area(from, from), by)).0))
            }
            _ => {
                let (start, way) =
                    (IVec2::from(last).as_vec2(), (IVec2::from(cell) - IVec2::from(last)).as_vec2());
                let steps = way.abs().max_element().clamp(1.0, 4096.0);
                for cell in (0..=steps as i32)
                    .map(|step| (start + way * step as f32 / steps).round().as_ivec2().into())
                {
                    self.mirrored(drawing, cell).for_each(|cell| {
                        drawing.set(cell, self.paint.clone().filter(|_| tool == Tool::Paint))
                    });
                }
            }
        }
    }

    pub fn move_selection(&mut self, drawing: &mut Drawing, by: Cell, copying: bool) {
        if let Some(area) = self.selection {
            let by = drawing.limit(area, by);
            drawing.carry(area, copying, |(row, column)| Some((row + by.0, column + by.1)));
            self.selection = Some(area.moved(by));
        }
    }

    pub fn draw_guides(&self, drawing: &Drawing, glass: &Glass, rules: &Rules) {
        let (room, cell) = (glass.rect(bounds(drawing, drawing.room)), drawing.layout.cell * glass.scale());
        let (Area(first, last), faint) = (drawing.room, Stroke::new(1.0, MUTED.gamma_multiply(0.2)));
        if cell.min_element() >= SMALLEST_GUIDED {
            (0..=last.1 - first.1 + 1).for_each(|column| {
                _ = glass.painter.vline(room.left() + cell.x * column as f32, room.y_range(), faint)
            });
            (0..=last.0 - first.0 + 1).for_each(|row| {
                _ = glass.painter.hline(room.x_range(), room.top() + cell.y * row as f32, faint)
            });
            let is_unseen = |kind: &str| {
                rules.brick(kind).is_none_or(|brick| {
                    brick.style == BrickStyle::Hidden
                        || (brick.style == BrickStyle::None && brick.breakable.art.0.is_empty())
                })
            };
            for (&at, (kind, _)) in drawing.cells().iter().filter(|(_, (kind, _))| is_unseen(kind)) {
                let rect = drawing.layout.rect(at.1, at.0);
                glass.outline(rect, 1.0, MUTED);
                let painter = glass.painter.with_clip_rect(glass.rect(rect));
                painter.text(
                    glass.rect(rect).center(),
                    Align2::CENTER_CENTER,
                    kind.rsplit(':').next().unwrap_or_default(),
                    FontId::proportional(9.0),
                    MUTED,
                );
            }
        }
        if self.symmetric {
            glass.painter.vline(room.center().x, room.y_range(), Stroke::new(1.0, OLD.gamma_multiply(0.6)));
        }
        self.selection.into_iter().for_each(|area| glass.outline(bounds(drawing, area), 2.0, ACCENT));
    }
}

/// With the gaps around it.
fn bounds(drawing: &Drawing, Area(first, last): Area) -> Rect {
    let layout = &drawing.layout;
    layout.rect(first.1, first.0).union(layout.rect(last.1, last.0)).grown(f64::from(layout.gap) / 2.0)
}
