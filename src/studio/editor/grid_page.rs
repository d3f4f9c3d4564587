//! The Grid page's buttons and keys.

use egui::{Button, Key, Modifiers, Ui};

use super::grid::{BrickGrid, CellRange};
use super::tools::{Tool, Tools};

const TOOLS: [(Tool, &str, Key, &str); 5] = [
    (Tool::Paint, "Paint", Key::B, "The right button erases"),
    (Tool::Erase, "Erase", Key::E, "Takes bricks away"),
    (Tool::Fill, "Fill", Key::G, "Paints all that is joined and alike"),
    (
        Tool::Select,
        "Select",
        Key::V,
        "Drag a selection to move it, or with Alt to copy it. The arrows and Delete work too",
    ),
    (Tool::Pick, "Pick", Key::I, "Takes the paint from a brick, as the middle button does"),
];

fn pressed(ui: &Ui, key: Key) -> bool {
    !ui.egui_wants_keyboard_input() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

pub fn tool_buttons(ui: &mut Ui, tools: &mut Tools, grid: &mut BrickGrid) {
    ui.horizontal_wrapped(|ui| {
        for (tool, name, key, help) in TOOLS {
            ui.selectable_value(&mut tools.tool, tool, name)
                .on_hover_text(format!("{help} ({})", key.name()));
            if pressed(ui, key) {
                tools.tool = tool;
            }
        }
        ui.checkbox(&mut tools.symmetric, "Both sides");
    });
    ui.horizontal_wrapped(|ui| {
        let area @ CellRange(first, last) = tools.selection.unwrap_or(grid.editable);
        if ui.button("Mirror").on_hover_text("Makes the right half the left one's image").clicked() {
            grid.mirror();
        }
        if ui.button("Flip ↔").on_hover_text("The selection, or everything").clicked() {
            grid.move_bricks(area, false, |(row, column)| Some((row, first.1 + last.1 - column)));
        }
        if ui.add_enabled(tools.selection.is_some(), Button::new("Flip ↕")).clicked() {
            grid.move_bricks(area, false, |(row, column)| Some((first.0 + last.0 - row, column)));
        }
        if tools.selection.is_some() && [Key::Delete, Key::Backspace].into_iter().any(|key| pressed(ui, key))
        {
            grid.move_bricks(area, false, |_| None);
        }
    });
    for (key, by) in [
        (Key::ArrowUp, (-1, 0)),
        (Key::ArrowDown, (1, 0)),
        (Key::ArrowLeft, (0, -1)),
        (Key::ArrowRight, (0, 1)),
    ] {
        if pressed(ui, key) {
            tools.move_selection(grid, by, false);
        }
    }
}

/// Shows the button that gives the selected bricks the colour that is being painted with.
pub fn recolor_button(ui: &mut Ui, tools: &Tools, grid: &mut BrickGrid) {
    let button = ui.add_enabled(tools.selection.is_some(), Button::new("Recolour"));
    let button = button.on_hover_text("Gives the selected bricks this colour, or with none their kinds' own");
    if button.on_disabled_hover_text("Select some bricks first").clicked()
        && let Some((area, (_, color))) = tools.selection.zip(tools.paint.as_ref())
    {
        let cells = grid.cells().clone();
        for (&cell, (kind, _)) in cells.iter().filter(|(cell, _)| area.contains(**cell)) {
            grid.set(cell, Some((kind.clone(), *color)));
        }
    }
}
