//! The Field page's canvas: it shows the goals and the paddles' tracks, and a polygon's corners can be dragged.

use egui::{Align2, Color32, Event, FontId, PointerButton, Pos2, Shape, Stroke};
use glam::Vec2;

use super::canvas::Canvas;
use super::form::{Change, Form, Path, key, number, point};
use crate::rules::Game;
use crate::sim::OutlineShape;
use crate::studio::field_painter::FieldPainter;
use crate::studio::theme::{ACCENT, BAD, GOOD, MUTED};

/// How near a handle a press must be, in points.
const REACH: f32 = 10.0;
/// Corners go to multiples of this many field units.
const SNAP: f32 = 10.0;
const TRACK_SEGMENTS: usize = 64;

#[derive(Default)]
pub struct OutlineTool {
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
struct Drag {
    corner: usize,
    /// Whether the corner is still to be added. That waits until it has left its edge.
    is_new: bool,
}

fn corners_of(form: &Form) -> Vec<Vec2> {
    match &form.document.plan().outline.shape {
        Some(OutlineShape::Polygon(polygon)) => polygon.points().to_vec(),
        _ => Vec::new(),
    }
}

/// The middle of each edge. The first edge joins the first two corners.
fn middles(corners: &[Vec2]) -> Vec<Vec2> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(from, to)| from.midpoint(*to)).collect()
}

/// The changes that keep each goal on its edge, when `renumbered` gives the edges their new numbers.
fn renumber_goals(form: &Form, renumbered: impl Fn(usize) -> usize) -> Vec<(Path, Change)> {
    let edges = (0..form.count(&key("goals"))).map(|goal| key("goals").at(goal).key("edge"));
    let changes = edges.filter_map(|path| {
        let edge = renumbered(form.written(&path)?.as_integer()? as usize);
        Some((path, Change::Set(number(edge as f64))))
    });
    changes.collect()
}

impl OutlineTool {
    pub fn handle_pointer(&mut self, form: &mut Form, canvas: &Canvas) {
        let snap = if canvas.response.ctx.input(|input| input.modifiers.alt) { 1.0 } else { SNAP };
        for event in &canvas.events {
            match *event {
                Event::PointerButton { pos, button, pressed: true, .. } => {
                    self.press(form, canvas.field, pos, button)
                }
                Event::PointerMoved(pos) => {
                    let at = (canvas.field.in_field(pos) / snap).round() * snap;
                    self.drag_to(form, at.clamp(Vec2::ZERO, form.document.field()));
                }
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) => self.drag = None,
                _ => {}
            }
        }
    }

    fn press(&mut self, form: &mut Form, field: &FieldPainter, pos: Pos2, button: PointerButton) {
        let corners = corners_of(form);
        let pressed =
            |handles: &[Vec2]| handles.iter().position(|&at| field.point(at).distance(pos) <= REACH);
        match (pressed(&corners), pressed(&middles(&corners)), button) {
            (Some(corner), _, PointerButton::Primary) => self.drag = Some(Drag { corner, is_new: false }),
            (None, Some(edge), PointerButton::Primary) => {
                self.drag = Some(Drag { corner: edge + 1, is_new: true })
            }
            (Some(corner), _, PointerButton::Secondary) => {
                let mut changes = vec![(key("outline").at(corner), Change::Remove)];
                // The two edges that met there become one.
                let last = corners.len() - 1;
                changes.extend(renumber_goals(form, |edge| match edge {
                    _ if edge <= corner => edge,
                    1 => last,
                    _ => edge - 1,
                }));
                form.apply(&changes);
            }
            _ => {}
        }
    }

    fn drag_to(&mut self, form: &mut Form, at: Vec2) {
        let Some(drag) = &mut self.drag else { return };
        let path = key("outline").at(drag.corner);
        if drag.is_new {
            let mut changes = vec![(path, Change::Insert(point(at)))];
            changes.extend(renumber_goals(form, |edge| edge + usize::from(edge > drag.corner)));
            drag.is_new = !form.apply(&changes);
        } else {
            form.set(&path, point(at));
        }
    }
}

pub fn draw_guides(form: &Form, field: &FieldPainter, preview: &Game) {
    let world = &preview.world;
    for stretch in world.outline.iter().flat_map(|outline| outline.stretches()) {
        if stretch.goal.is_some() {
            field.contour(&stretch.solid, 2.5, BAD);
        }
    }
    for (_, paddle) in world.paddles() {
        let (from, to) = paddle.track.ends(world.field());
        let points: Vec<_> = (0..=TRACK_SEGMENTS)
            .map(|step| {
                let mut there = *paddle;
                there.set_place(from + (to - from) * step as f32 / TRACK_SEGMENTS as f32);
                field.point(there.center)
            })
            .collect();
        field.painter.extend(Shape::dashed_line(&points, Stroke::new(1.2, GOOD), 6.0, 5.0));
    }
    let corners = corners_of(form);
    let center = field.point(corners.iter().sum::<Vec2>() / corners.len().max(1) as f32);
    for (edge, middle) in (1..).zip(middles(&corners)) {
        let at = field.point(middle);
        field.painter.circle_filled(at, 3.5, ACCENT);
        let beside = at + 16.0 * (center - at).normalized();
        field.painter.text(
            beside,
            Align2::CENTER_CENTER,
            format!("{edge}"),
            FontId::proportional(12.0),
            MUTED,
        );
    }
    for corner in corners {
        field.painter.circle(field.point(corner), 5.5, Color32::WHITE, Stroke::new(2.0, ACCENT));
    }
}
