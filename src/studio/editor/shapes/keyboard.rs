//! The Shapes page's keys.

use egui::{Context, Event, Key, Modifiers, Popup};
use glam::DVec2;

use super::commands::{BUTTONS, Command};
use super::page::Page;
use super::presets::Preset;
use super::settings::{TOOLS, Tool, USUAL_RING};
use crate::pack::MAX_RING;
use crate::sim::Pose;

/// How far an arrow moves the selection with Shift, in field units.
const LONG_NUDGE: f64 = 10.0;
const PRESET_KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// `is_dragging` leaves only the keys that change what is being placed.
pub fn handle_keys(context: &Context, page: &mut Page, is_dragging: bool) {
    let has_dialog = context.memory(|memory| memory.top_modal_layer().is_some());
    if has_dialog || context.egui_wants_keyboard_input() || Popup::is_any_open(context) {
        return;
    }
    let presses =
        |modifiers, key| context.input_mut(|input| input.count_and_consume_key(modifiers, key)) as i32;
    let pressed = |key| presses(Modifiers::NONE, key) > 0;
    let balance = |less, more| presses(Modifiers::NONE, more) - presses(Modifiers::NONE, less);
    let has_shift = context.input(|input| input.modifiers.shift);

    page.clock.is_playing ^= pressed(Key::Space);
    let turn =
        f64::from(balance(Key::Q, Key::E)) * if has_shift { 1.0 } else { page.settings.snapping.angle_step };
    let growth = balance(Key::OpenBracket, Key::CloseBracket);
    let (tool, brush) = (page.settings.tool, &mut page.settings.brush);
    if matches!(tool, Tool::Place | Tool::Ring) {
        brush.angle = Pose::wrapped(brush.angle + turn);
    }
    if tool == Tool::Ring && growth != 0 {
        let count = brush.ring_count.unwrap_or(USUAL_RING).saturating_add_signed(growth);
        brush.ring_count = Some(count.clamp(2, MAX_RING as u32));
    }
    for ((preset, _), _) in Preset::ALL.into_iter().zip(PRESET_KEYS).filter(|&(_, key)| pressed(key)) {
        (page.settings.brush.preset, page.settings.brush.size) = (preset, None);
        page.settings.tool = if tool == Tool::Ring { tool } else { Tool::Place };
    }
    if is_dragging {
        return;
    }

    let nudge = DVec2::new(
        balance(Key::ArrowLeft, Key::ArrowRight).into(),
        balance(Key::ArrowUp, Key::ArrowDown).into(),
    );
    let others = [
        (Command::SelectAll, presses(Modifiers::COMMAND, Key::A) > 0),
        (Command::Delete, pressed(Key::Backspace)),
        (Command::Nudge(nudge * if has_shift { LONG_NUDGE } else { 1.0 }), nudge != DVec2::ZERO),
        (Command::Turn(turn), turn != 0.0 && !matches!(tool, Tool::Place | Tool::Ring)),
        (Command::GrowRings(growth), growth != 0 && tool != Tool::Ring),
    ];
    // A shortcut without Shift would also match its key with Shift, so it is tried later.
    let mut buttons = BUTTONS;
    buttons.sort_by_key(|(_, _, key, _)| !key.modifiers.shift);
    let buttons = buttons.map(|(command, _, key, _)| (command, presses(key.modifiers, key.logical_key) > 0));
    for (command, _) in buttons.into_iter().chain(others).filter(|&(_, is_pressed)| is_pressed) {
        page.run(command);
    }
    for (tool, ..) in TOOLS.into_iter().filter(|&(_, _, key, _)| pressed(key)) {
        page.settings.tool = tool;
    }
    if pressed(Key::I) {
        page.pick();
    }
    if pressed(Key::Home) {
        page.clock.seconds = 0.0;
    }
    if pressed(Key::Escape) && std::mem::take(&mut page.settings.tool) == Tool::Select {
        page.workspace.arrangement.selection.clear();
    }
    handle_clipboard(context, page);
}

fn handle_clipboard(context: &Context, page: &mut Page) {
    for event in context.input(|input| input.events.clone()) {
        match event {
            Event::Copy => page.copy(context),
            Event::Cut => {
                page.copy(context);
                page.run(Command::Delete);
            }
            Event::Paste(text) => page.paste(&text),
            _ => {}
        }
    }
}
