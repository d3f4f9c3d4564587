//! The panel between the game and the timeline that shows one error of a script, with its event and its call stack.

use std::rc::Rc;

use egui::{Align, Button, Color32, Frame, Label, Layout, Panel, RichText, ScrollArea, Stroke, Ui, vec2};

use super::theme::{ACCENT, BAD, CHANGED, MUTED};
use super::widgets::clock;
use super::{PanelRequests, PlaybackControls, StudioContext};
use crate::pack::{CallKind, ErrorContext, StackFrame, StackLine};
use crate::rules::Place;
use crate::script::ScriptError;

const BACKGROUND: Color32 = Color32::from_rgb(38, 18, 34);
const LIST_HEIGHT: f32 = 84.0;
/// The share of the panel's width that the stack has when there are fields beside it.
const STACK_SHARE: f32 = 0.66;
const CODE_SIZE: f32 = 11.5;
/// A longer message is cut, so that the game keeps its room. Hovering shows all of it.
const MAX_MESSAGE_CHARS: usize = 300;

pub(super) fn show(
    ui: &mut Ui,
    playback: &mut PlaybackControls,
    cx: &mut StudioContext,
    requests: &mut PanelRequests,
) {
    follow_what_if(playback, cx.session.world().tick, requests);
    let Some(error) = playback.errors.shown.clone() else { return };
    let frame = Frame::NONE.fill(BACKGROUND).stroke(Stroke::new(1.0, BAD)).inner_margin(8);
    Panel::bottom("error").frame(frame).resizable(false).show(ui, |ui| {
        heading(ui, &error, playback, cx, requests);
        let message = &error.problem.message;
        let cut = format!("{message:.MAX_MESSAGE_CHARS$}");
        let label = ui.add(Label::new(RichText::new(&cut).color(Color32::WHITE)).wrap().selectable(true));
        if cut != *message {
            label.on_hover_text(message);
        }
        ui.horizontal_top(|ui| {
            let share = if error.context.fields.is_empty() { 1.0 } else { STACK_SHARE };
            column(ui, "Call stack", share * ui.available_width(), |ui| stack(ui, &error.context, requests));
            if !error.context.fields.is_empty() {
                ui.add_space(10.0);
                let title = match error.context.kind {
                    CallKind::Event => format!("Event {}", error.context.name),
                    _ => "Arguments".to_owned(),
                };
                column(ui, &title, ui.available_width(), |ui| fields(ui, &error.context));
            }
        });
        ui.add(Label::new(advice(&error, playback, cx)).truncate());
    });
}

/// Goes to an error's tick, and shows it.
pub(super) fn open(error: &Rc<ScriptError>, playback: &mut PlaybackControls, cx: &mut StudioContext) {
    go_to(error.tick, error, playback, cx);
}

fn go_to(tick: u64, error: &Rc<ScriptError>, playback: &mut PlaybackControls, cx: &mut StudioContext) {
    playback.playing = false;
    playback.seek(cx.session, tick);
    playback.errors.shown = Some(error.clone());
}

/// The buttons that lead from an error to its cause.
pub(super) fn buttons(
    ui: &mut Ui,
    error: &Rc<ScriptError>,
    playback: &mut PlaybackControls,
    cx: &mut StudioContext,
    requests: &mut PanelRequests,
) {
    let before = ui
        .add_enabled(error.tick > 0, Button::new("Go to the tick before"))
        .on_hover_text("An edit from there runs the failing tick again")
        .on_disabled_hover_text("It failed as the game started. New game runs that again.");
    if before.clicked() {
        go_to(error.tick - 1, error, playback, cx);
    }
    let trace = ui
        .add_enabled(error.context.kind != CallKind::Bot, Button::new("Trace the call"))
        .on_hover_text("Shows the lines that it ran, with their values")
        .on_disabled_hover_text("A bot's function is no part of the recording, so it cannot be run again.");
    if trace.clicked() {
        requests.show_failing_call(error.clone());
    }
}

/// When a change in the past has discarded the error that is shown, shows the one that has taken its place, if any.
fn follow_what_if(playback: &mut PlaybackControls, now: u64, requests: &mut PanelRequests) {
    let errors = playback.timeline.errors();
    let is_gone = |shown: &mut Rc<ScriptError>| !errors.iter().any(|error| Rc::ptr_eq(error, shown));
    let Some(gone) = playback.errors.shown.take_if(is_gone) else { return };
    let is_same_rule = |error: &&Rc<ScriptError>| error.context.definition == gone.context.definition;
    playback.errors.shown = errors.iter().filter(|error| error.tick >= now).find(is_same_rule).cloned();
    // A what-if plays recorded inputs, so it does not ask the bots' functions again.
    let was_run_again = playback.timeline.reached() >= gone.tick && gone.context.kind != CallKind::Bot;
    if playback.errors.shown.is_none() && was_run_again {
        requests.notices.push(format!("The error at {} no longer happens", clock(gone.tick)));
    }
}

fn heading(
    ui: &mut Ui,
    error: &Rc<ScriptError>,
    playback: &mut PlaybackControls,
    cx: &mut StudioContext,
    requests: &mut PanelRequests,
) {
    ui.horizontal(|ui| {
        let title = RichText::new(format!("⚠ Error at {}", clock(error.tick))).strong().color(BAD);
        ui.label(title).on_hover_text(format!("Tick {}", error.tick));
        next_in_tick(ui, error, playback);
        buttons(ui, error, playback, cx, requests);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Close").on_hover_text("Its mark on the timeline opens it again").clicked() {
                playback.errors.shown = None;
            }
            if ui.button("Copy").on_hover_text("Copies the error as the terminal shows it").clicked() {
                ui.ctx().copy_text(error.problem.report_in(Some(&error.context), false));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(error.context.activity()).color(MUTED)).truncate());
            });
        });
    });
}

/// Steps through the errors of one tick, if it has several.
fn next_in_tick(ui: &mut Ui, error: &Rc<ScriptError>, playback: &mut PlaybackControls) {
    let all: Vec<_> = playback.timeline.errors().iter().filter(|other| other.tick == error.tick).collect();
    let Some(position) = all.iter().position(|other| Rc::ptr_eq(other, error)).filter(|_| all.len() > 1)
    else {
        return;
    };
    let button = ui.button(format!("{} of {} ▸", position + 1, all.len()));
    if button.on_hover_text("The next error in this tick").clicked() {
        playback.errors.shown = Some(all[(position + 1) % all.len()].clone());
    }
}

fn column(ui: &mut Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, LIST_HEIGHT), Layout::top_down(Align::Min), |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 0.0;
        ui.label(RichText::new(title).size(11.0).color(MUTED));
        let list = ScrollArea::vertical().id_salt(title).auto_shrink(false);
        list.min_scrolled_height(LIST_HEIGHT).max_height(LIST_HEIGHT).show(ui, contents);
    });
}

fn code(text: impl Into<String>) -> RichText {
    RichText::new(text).monospace().size(CODE_SIZE)
}

fn stack(ui: &mut Ui, context: &ErrorContext, requests: &mut PanelRequests) {
    for line in &context.stack {
        match line {
            StackLine::Call(frame) => _ = ui.horizontal(|ui| stack_frame(ui, frame, requests)),
            StackLine::Note { note } => _ = ui.label(code(format!("({note})")).color(MUTED)),
        }
    }
}

fn stack_frame(ui: &mut Ui, frame: &StackFrame, requests: &mut PanelRequests) {
    let StackFrame { function, file, line, .. } = frame;
    match place_in(frame) {
        Some(place) => {
            let name = place.path.trim_start_matches("scripts/");
            let link = ui.link(code(format!("{name}:{line}")).color(ACCENT));
            if link.on_hover_text(format!("Opens {file} at this line")).clicked() {
                requests.show_script(place);
            }
        }
        None => _ = ui.label(code(format!("{file}:{line}"))),
    }
    ui.add(Label::new(code(function)).truncate());
    ui.add(Label::new(code(&frame.code).color(MUTED)).truncate());
}

fn fields(ui: &mut Ui, context: &ErrorContext) {
    let fields: Vec<_> =
        context.fields.iter().map(|(name, value)| format!("{name}\u{a0}=\u{a0}{value}")).collect();
    ui.add(Label::new(code(fields.join(", "))).wrap().selectable(true));
}

/// What the designer can do next, from where the game is.
fn advice(error: &ScriptError, playback: &PlaybackControls, cx: &StudioContext) -> RichText {
    let has_happened = cx.session.world().tick >= error.tick;
    let is_on_again =
        error.switched_off.first().is_some_and(|what| !cx.session.switched_off().contains(what));
    let are_rules_newer = playback.timeline.is_outdated() || (has_happened && is_on_again);
    let text = if error.tick == 0 {
        "Fix the script, then press New game to start under the fix."
    } else if has_happened && are_rules_newer {
        "The rules have changed since. Go to the tick before and press Play to run this tick under the newest."
    } else if has_happened {
        "Go to the tick before and fix the script, and this tick runs again under the fix. Play goes on from here."
    } else if are_rules_newer {
        "The rules have changed since. Play runs this tick again under the newest."
    } else {
        "It has not happened yet. Fix the script and save it, and the error's tick runs again."
    };
    RichText::new(text).size(11.5).color(if are_rules_newer { CHANGED } else { MUTED })
}

/// The innermost line of a pack's file in the error's stack.
pub(super) fn place_of(error: &ScriptError) -> Option<Place> {
    place_in_stack(&error.context)
}

pub(super) fn place_in_stack(context: &ErrorContext) -> Option<Place> {
    context.stack.iter().find_map(|line| match line {
        StackLine::Call(frame) => place_in(frame),
        StackLine::Note { .. } => None,
    })
}

fn place_in(frame: &StackFrame) -> Option<Place> {
    frame.script.clone().map(|(pack, path)| Place { pack, path, line: frame.line })
}
