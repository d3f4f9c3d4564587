//! Turns the pointer's events into gestures, and gestures into changes.

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use glam::DVec2;

use super::model::{Arrangement, Item, Refusal};
use super::page::Page;
use super::pointer::{Action, Drag, Feedback, Gesture, Handle, handles, item_at};
use super::settings::Tool;
use crate::studio::editor::canvas::Canvas;

/// How far the pointer goes before a press is a drag, and how near a handle it must be, in points on the screen.
const DRAG_START: f64 = 3.0;
const HANDLE_REACH: f64 = 6.0;
/// The most seconds between the presses of a double click.
const DOUBLE_CLICK: f64 = 0.35;

#[derive(Default)]
pub struct Mouse {
    pub gesture: Option<Gesture>,
    /// The last effect of the gesture that was not refused. A corner that is pulled too far stays there.
    last_allowed: Option<Arrangement>,
    /// When and where the last click was.
    last_click: Option<(f64, DVec2)>,
    /// Whether the gesture's press found its item selected already.
    was_selected: bool,
}

/// What the pointer is about to do.
#[derive(Default)]
pub struct Preview {
    /// The groups as they would then be.
    pub trial: Option<Arrangement>,
    pub feedback: Feedback,
    pub refusal: Option<Refusal>,
    /// What a press would do, if none has been made.
    pub hovered: Option<Action>,
}

impl Mouse {
    pub fn handle_events(&mut self, canvas: &Canvas, page: &mut Page) -> Preview {
        let in_field = |point: Pos2| canvas.field.in_field(point).as_dvec2();
        let scale = f64::from(canvas.field.scale());
        let (now, held_keys) = canvas.response.ctx.input(|input| (input.time, input.modifiers));
        for event in &canvas.events {
            match *event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, modifiers } => {
                    self.press(page, in_field(pos), scale, modifiers);
                }
                Event::PointerButton { pos, button: PointerButton::Primary, modifiers, .. } => {
                    self.drag_to(in_field(pos), scale);
                    self.release(page, scale, modifiers, now);
                }
                Event::PointerButton { pos, button: PointerButton::Secondary, pressed: true, .. } => {
                    let was_dragging = self.gesture.take().is_some();
                    if !was_dragging {
                        erase(page, in_field(pos), scale);
                    }
                }
                Event::PointerMoved(pos) => self.drag_to(in_field(pos), scale),
                Event::Key { key: Key::Escape, pressed: true, .. } | Event::WindowFocused(false) => {
                    self.gesture = None
                }
                _ => {}
            }
        }
        // The button may have been let go while another page was open.
        self.gesture.take_if(|_| !canvas.response.ctx.input(|input| input.pointer.primary_down()));
        if self.gesture.is_some() {
            return self.preview(page, scale, held_keys);
        }
        let Some(point) = canvas.response.hover_pos().map(in_field) else { return Preview::default() };
        let action = action_at(page, point, scale);
        let ghost = Gesture { action, from: point, to: point, is_drag: false };
        let ghost =
            matches!(action, Action::Row | Action::Ring).then(|| try_gesture(page, ghost, scale, held_keys));
        let (trial, feedback) = ghost.and_then(Result::ok).unzip();
        Preview { trial, feedback: feedback.unwrap_or_default(), refusal: None, hovered: Some(action) }
    }

    fn press(&mut self, page: &mut Page, point: DVec2, scale: f64, modifiers: Modifiers) {
        let mut action = action_at(page, point, scale);
        page.workspace.refusal = None;
        let arrangement = &mut page.workspace.arrangement;
        match action {
            Action::Band if !modifiers.shift => arrangement.selection.clear(),
            Action::Move(item, copy) => {
                self.was_selected = arrangement.is_selected(item);
                if !self.was_selected && !modifiers.shift {
                    arrangement.selection.clear();
                }
                // A brick of a selected group is a place to hold that group by.
                match arrangement
                    .selected()
                    .into_iter()
                    .find(|&(outer, _)| outer != item && arrangement.is_within(item, outer))
                {
                    Some((group, _)) => action = Action::Move(group, 0),
                    None => _ = arrangement.selection.insert(item, copy),
                }
            }
            _ => {}
        }
        self.gesture = Some(Gesture { action, from: point, to: point, is_drag: false });
        self.last_allowed = None;
    }

    fn drag_to(&mut self, point: DVec2, scale: f64) {
        if let Some(gesture) = &mut self.gesture {
            gesture.is_drag |= gesture.from.distance(point) * scale > DRAG_START;
            if gesture.is_drag {
                gesture.to = point;
            }
        }
    }

    fn preview(&mut self, page: &Page, scale: f64, modifiers: Modifiers) -> Preview {
        let gesture = self.gesture.filter(|gesture| gesture.is_drag || gesture.action.needs_no_drag());
        let mut preview = Preview::default();
        match gesture.map(|gesture| try_gesture(page, gesture, scale, modifiers)) {
            Some(Ok((trial, feedback))) => (self.last_allowed, preview.feedback) = (Some(trial), feedback),
            Some(Err(refusal)) => preview.refusal = Some(refusal),
            None => {}
        }
        Preview { trial: self.last_allowed.clone(), ..preview }
    }

    fn release(&mut self, page: &mut Page, scale: f64, modifiers: Modifiers, now: f64) {
        let Preview { trial, refusal, .. } = self.preview(page, scale, modifiers);
        let Some(gesture) = self.gesture.take() else { return };
        if let Some(outcome) = trial.map(Ok).or(refusal.map(Err)) {
            page.workspace.commit(page.document, outcome);
            page.document.finish_step();
        } else if let Action::Move(..) = gesture.action {
            let is_near = |(then, place): (f64, DVec2)| {
                now - then < DOUBLE_CLICK && place.distance(gesture.from) * scale <= DRAG_START
            };
            let is_repeated = self.last_click.replace((now, gesture.from)).is_some_and(is_near);
            let arrangement = &mut page.workspace.arrangement;
            match item_at(arrangement, gesture.from, scale) {
                Some((item, _)) if modifiers.shift => {
                    if let (true, Action::Move(held, _)) = (self.was_selected, gesture.action) {
                        arrangement.selection.retain(|&other, _| other != held && other != item);
                    }
                }
                Some(_) if is_repeated => arrangement.select_parents(),
                clicked => arrangement.selection = clicked.into_iter().collect(),
            }
        }
    }
}

fn try_gesture(
    page: &Page,
    gesture: Gesture,
    scale: f64,
    modifiers: Modifiers,
) -> Result<(Arrangement, Feedback), Refusal> {
    let plan = page.document.plan();
    let drag = Drag { gesture, modifiers, settings: page.settings, paint: page.paint, plan: &plan, scale };
    page.workspace.trial(page.settings.both_sides, |arrangement| drag.apply(arrangement))
}

fn handle_at(page: &Page, point: DVec2, scale: f64) -> Option<Handle> {
    let all = handles(page.arrangement(), page.settings.tool, scale).into_iter();
    let near =
        all.map(|(handle, at)| (handle, at.distance(point) * scale)).filter(|&(_, far)| far <= HANDLE_REACH);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(handle, _)| handle)
}

/// What a press at a point would begin.
fn action_at(page: &Page, point: DVec2, scale: f64) -> Action {
    if let Some(handle) = handle_at(page, point, scale) {
        return Action::Handle(handle);
    }
    let has_selection = !page.arrangement().selection.is_empty();
    match page.settings.tool {
        Tool::Place => Action::Row,
        Tool::Ring => Action::Ring,
        Tool::Path if has_selection => Action::AddPathPoint,
        Tool::Pivot if has_selection => Action::Pivot,
        _ => item_at(page.arrangement(), point, scale)
            .map_or(Action::Band, |(item, copy)| Action::Move(item, copy)),
    }
}

/// The right button takes away a point of a path or a polygon, or a brick while bricks are being placed.
fn erase(page: &mut Page, point: DVec2, scale: f64) {
    let (handle, is_placing) =
        (handle_at(page, point, scale), matches!(page.settings.tool, Tool::Place | Tool::Ring));
    page.change(|arrangement| {
        match (handle, arrangement.only_group(), arrangement.only_brick()) {
            (Some(Handle::PathPoint(index)), Some(group), _) => arrangement.remove_path_point(group, index),
            (Some(Handle::Corner(index)), _, Some((brick, _))) => {
                arrangement.reshape(brick, |polygon| {
                    polygon.points.iter_mut().for_each(|points| _ = points.remove(index))
                })?;
            }
            _ if is_placing => {
                let under =
                    arrangement.placed().into_iter().rfind(|brick| brick.solid.separation(point).0 <= 0.0);
                under.into_iter().for_each(|brick| arrangement.remove(Item::Brick(brick.id)));
            }
            _ => {}
        }
        Ok(())
    });
    page.document.finish_step();
}
