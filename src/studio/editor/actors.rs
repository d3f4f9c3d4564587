//! The Actors page: placing actors on the field, and setting how each one starts.

use egui::{Color32, Event, Key, PointerButton, Stroke, Ui};
use glam::Vec2;

use super::canvas::Canvas;
use super::form::{Form, Number, key, note, point, table};
use super::labels::{label_of, written_name};
use crate::rules::Category;
use crate::sim::{Color, Name, Rect};
use crate::studio::StudioContext;
use crate::studio::field_painter::FieldPainter;
use crate::studio::theme::{ACCENT, MUTED};

/// An actor is at least this many field units across for the pointer.
const MIN_SIZE: f32 = 14.0;
/// The arrow shows where an actor's velocity takes it in this many seconds.
const ARROW_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct ActorTool {
    /// The kind that a click places.
    pub kind: Option<Name>,
    /// A position in the level's `actors`.
    selected: Option<usize>,
    /// While the selected actor is dragged, the way from the pointer to it.
    grip: Option<Vec2>,
}

/// The kind of each of the level's actors, and its centre and size.
fn placed(form: &Form) -> Vec<(Name, Vec2, Vec2)> {
    let (rules, level) = (&form.document.rules, form.document.level());
    let size_of =
        |kind: &Name| rules.actor(kind).map_or(Vec2::ZERO, |actor| actor.size()).max(Vec2::splat(MIN_SIZE));
    // An entry whose kind is gone keeps its position, so that it can be picked and removed.
    let kind_of = |actor| rules.kind_of_placed(level, actor).cloned();
    let kinds =
        level.actors.iter().map(|actor| kind_of(actor).unwrap_or_else(|| actor.actor.as_str().into()));
    kinds.zip(&level.actors).map(|(kind, actor)| (kind.clone(), actor.at.into(), size_of(&kind))).collect()
}

impl ActorTool {
    pub fn panel(&mut self, ui: &mut Ui, form: &mut Form, cx: &StudioContext) {
        let (list, actors) = (key("actors"), placed(form));
        self.selected = self.selected.filter(|&position| position < actors.len());
        note(
            ui,
            "Click to place the chosen actor, and drag to move one. Shift keeps it to the cells, and the right button removes it.",
        );
        form.show_refusals(ui, &list.at(actors.len()));
        let Some(position) = self.selected else { return };
        let (actor, kind) = (list.at(position), &actors[position].0);
        let is_removed = ui.horizontal(|ui| {
            let clicked = ui.button("Remove").on_hover_text("Delete").clicked();
            ui.add(egui::Label::new(label_of(cx, Category::Actor, kind)).truncate());
            clicked
        });
        let has_key = |key| !ui.egui_wants_keyboard_input() && ui.input(|input| input.key_pressed(key));
        if is_removed.inner || has_key(Key::Delete) || has_key(Key::Backspace) {
            form.remove_item(&list, position);
            self.selected = None;
            return;
        }
        let [at, velocity, angle, spin, color] =
            ["at", "velocity", "angle", "spin", "color"].map(|name| actor.key(name));
        form.row(ui, ("At", "Its centre"), &at, |form, ui| form.point(ui, &at, Vec2::ZERO));
        form.row(ui, ("Velocity", "In field units a second"), &velocity, |form, ui| {
            form.point(ui, &velocity, Vec2::ZERO);
            form.remove_button(ui, &velocity);
        });
        for (words, path) in
            [(("Angle", "In degrees clockwise"), &angle), (("Spin", "In degrees a second"), &spin)]
        {
            form.row(ui, words, path, |form, ui| form.optional_number(ui, path, &Number::or(0)));
        }
        form.row(ui, ("Colour", "In place of its kind's"), &color, |form, ui| {
            let usual =
                form.document.rules.breakable(kind).map_or(Color([255; 3]), |it| it.color_at(it.hits()));
            if let Some(new) = form.color_control(ui, &color, usual) {
                form.set(&color, new);
            }
            form.remove_button(ui, &color);
        });
    }

    pub fn handle_pointer(&mut self, form: &mut Form, canvas: &Canvas) {
        let (layout, snaps) =
            (form.document.grid.layout, canvas.response.ctx.input(|input| input.modifiers.shift));
        let place = |at: Vec2| {
            let cell = layout.cell_at(at.as_dvec2());
            let at = if snaps { layout.rect(cell.x, cell.y).center().as_vec2() } else { at };
            point(at.round().clamp(Vec2::ZERO, layout.field))
        };
        for event in &canvas.events {
            match *event {
                Event::PointerButton { pos, button, pressed: true, .. } => {
                    let (at, actors) = (canvas.field.in_field(pos), placed(form));
                    let hit = actors
                        .iter()
                        .rposition(|&(_, center, size)| (at - center).abs().cmple(size / 2.0).all());
                    (self.selected, self.grip) = (None, None);
                    match (hit, button, &self.kind) {
                        (Some(hit), PointerButton::Primary, _) => {
                            (self.selected, self.grip) = (Some(hit), Some(actors[hit].1 - at));
                        }
                        (Some(hit), PointerButton::Secondary, _) => form.remove_item(&key("actors"), hit),
                        (Some(hit), ..) => self.kind = Some(actors[hit].0.clone()),
                        (None, PointerButton::Primary, Some(kind))
                            if at == at.clamp(Vec2::ZERO, layout.field) =>
                        {
                            let name =
                                written_name(&form.document.rules, Category::Actor, &form.document.id, kind);
                            if form.push(&key("actors"), table([("actor", name.into()), ("at", place(at))])) {
                                (self.selected, self.grip) = (Some(actors.len()), Some(Vec2::ZERO));
                            }
                        }
                        _ => {}
                    }
                }
                Event::PointerMoved(pos) => {
                    if let Some((position, grip)) = self.selected.zip(self.grip) {
                        form.set(
                            &key("actors").at(position).key("at"),
                            place(canvas.field.in_field(pos) + grip),
                        );
                    }
                }
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) => self.grip = None,
                _ => {}
            }
        }
    }

    pub fn draw_guides(&self, form: &Form, field: &FieldPainter) {
        let actors = placed(form).into_iter().zip(&form.document.level().actors);
        for (position, ((_, center, size), actor)) in actors.enumerate() {
            let (width, color) = if self.selected == Some(position) { (2.0, ACCENT) } else { (1.0, MUTED) };
            field.outline(
                Rect::spanning((center - size / 2.0).as_dvec2(), (center + size / 2.0).as_dvec2()),
                width,
                color,
            );
            let tip = field.point(center + ARROW_SECONDS * Vec2::from(actor.velocity));
            if actor.velocity != [0.0; 2] {
                field.painter.arrow(
                    field.point(center),
                    tip - field.point(center),
                    Stroke::new(1.5, Color32::WHITE),
                );
            }
        }
    }
}
