//! The side panel: the tools, what can be done to the selection, its values, and the tree.

use egui::{Button, RichText, ScrollArea, Ui};
use glam::DVec2;

use super::brick::brick_controls;
use super::brush::brush_controls;
use super::group::group_controls;
use super::tree::{brick_count, group_title, group_tree};
use crate::studio::StudioContext;
use crate::studio::editor::shapes::commands::{BUTTONS, Command};
use crate::studio::editor::shapes::model::{Item, Side};
use crate::studio::editor::shapes::page::Page;
use crate::studio::editor::shapes::settings::{TOOLS, Tool};

/// The least height that is left for the palette, in points.
const PALETTE_HEIGHT: f32 = 150.0;

const ALIGNMENTS: [(&str, Command); 8] = [
    ("Left edges", Command::Align(DVec2::X, Side::Start)),
    ("Centres, in a column", Command::Align(DVec2::X, Side::Centre)),
    ("Right edges", Command::Align(DVec2::X, Side::End)),
    ("Top edges", Command::Align(DVec2::Y, Side::Start)),
    ("Centres, in a row", Command::Align(DVec2::Y, Side::Centre)),
    ("Bottom edges", Command::Align(DVec2::Y, Side::End)),
    ("Equal gaps across", Command::Distribute(DVec2::X)),
    ("Equal gaps down", Command::Distribute(DVec2::Y)),
];

pub fn side_panel(ui: &mut Ui, page: &mut Page, cx: &StudioContext) {
    ui.horizontal_wrapped(|ui| {
        for (tool, name, key, help) in TOOLS {
            ui.selectable_value(&mut page.settings.tool, tool, name)
                .on_hover_text(format!("{help} ({})", key.name()));
        }
    });
    if let tool @ (Tool::Place | Tool::Ring) = page.settings.tool {
        let grid_brick = page.arrangement().default_size;
        brush_controls(ui, &mut page.settings.brush, grid_brick, tool == Tool::Ring);
        if let Some(group) = page.arrangement().only_group().filter(|_| tool == Tool::Place) {
            let label = format!("Put them in: {}", group_title(page.arrangement(), group));
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            ui.checkbox(&mut page.settings.brush.joins_group, label);
            ui.style_mut().wrap_mode = None;
        }
        return;
    }
    buttons(ui, page);
    ui.separator();
    let height = (ui.available_height() - PALETTE_HEIGHT).max(PALETTE_HEIGHT);
    ScrollArea::vertical().id_salt("shapes").max_height(height).auto_shrink([false, true]).show(ui, |ui| {
        // What is half typed for one selection must not be applied to the next.
        let selected: Vec<Item> = page.arrangement().selection.keys().copied().collect();
        ui.push_id(selected, |ui| values(ui, page, cx));
        ui.separator();
        ui.push_id("tree", |ui| group_tree(ui, page));
    });
}

fn buttons(ui: &mut Ui, page: &mut Page) {
    let has_selection = !page.arrangement().selection.is_empty();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 5.0;
        for (command, label, key, help) in BUTTONS {
            let help = format!("{help} ({})", ui.ctx().format_shortcut(&key));
            if ui.add_enabled(has_selection, Button::new(label)).on_hover_text(help).clicked() {
                page.run(command);
            }
        }
        let pick = ui.add_enabled(has_selection, Button::new("Pick"));
        if pick.on_hover_text("Gives the palette its kind and colour (I)").clicked() {
            page.pick();
        }
        let align = ui.add_enabled(has_selection, Button::new("Align"));
        egui::Popup::menu(&align).show(|ui| {
            for (label, command) in ALIGNMENTS {
                if ui.button(label).clicked() {
                    page.run(command);
                }
            }
            ui.weak("One item lines up with the field.");
        });
        if ui.add_enabled(has_selection, Button::new("Copy")).on_hover_text("Ctrl+C").clicked() {
            page.copy(ui.ctx());
        }
        if ui.add_enabled(!page.copied.is_empty(), Button::new("Paste")).on_hover_text("Ctrl+V").clicked() {
            let text = page.copied.clone();
            page.paste(&text);
        }
    });
}

fn values(ui: &mut Ui, page: &mut Page, cx: &StudioContext) {
    let arrangement = page.arrangement();
    let (selected, bricks) = (arrangement.selected(), arrangement.selected_bricks());
    let count: u32 = bricks.iter().map(|id| arrangement.tree.bricks[id].ring).sum();
    let count = brick_count(count);
    let groups = selected.iter().filter(|(item, _)| matches!(item, Item::Group(_))).count();
    let title = match selected[..] {
        [] => {
            ui.weak("Nothing is selected. Place (B) and Ring (R) add bricks.");
            return;
        }
        [(Item::Group(_), _)] => format!("A group of {count}"),
        [(item, _)] => match arrangement.parent(item).filter(|&group| !arrangement.is_plain(group)) {
            Some(group) => format!("{count} in: {}", group_title(arrangement, group)),
            None => count,
        },
        _ if groups == 0 => count,
        _ => format!("{} items, with {count}", selected.len()),
    };
    ui.add(egui::Label::new(RichText::new(title).strong()).truncate());
    if let Some(group) = arrangement.only_group() {
        group_controls(ui, page, group);
    }
    // A ring is a group with one line of bricks, and is edited as one thing.
    let bricks = page.arrangement().selected_bricks();
    if groups == 0 || bricks.len() == 1 {
        ui.push_id("bricks", |ui| brick_controls(ui, page, &bricks, cx));
    }
}
