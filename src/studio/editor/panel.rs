//! The editor's buttons, keys and palette.

use egui::{Button, ComboBox, Key, Modifiers, RichText, ScrollArea, TextEdit, Ui};

use super::document::Document;
use super::grid::{BrickGrid, CellRange};
use super::tools::{Tool, Tools};
use super::{CloseAction, Editor, Page};
use crate::pack::{Problem, Source, write_atomically};
use crate::rules::{Body, pack_of};
use crate::sim::{Color, Name};
use crate::studio::open_file::Kept;
use crate::studio::theme::{self, CHANGED};
use crate::studio::widgets::filter_box;
use crate::studio::{READ_ONLY, Requests, StudioContext};
use crate::system::files;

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

const NEW_LEVEL: &str = "bricks = '''\n...111111...\n'''\n";

fn pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    !ui.egui_wants_keyboard_input() && ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// Shows a button with a Ctrl shortcut, and returns whether either was pressed.
fn shortcut_button(ui: &mut Ui, label: &str, enabled: bool, key: Key) -> bool {
    let clicked =
        ui.add_enabled(enabled, Button::new(label)).on_hover_text(format!("Ctrl+{}", key.name())).clicked();
    (ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) && enabled) || clicked
}

impl Editor {
    /// `just_opened` is true in the frame in which the tab is opened.
    pub fn show(&mut self, ui: &mut Ui, cx: &StudioContext, requests: &mut Requests, just_opened: bool) {
        let rules = cx.session.game().rules.clone();
        self.popup_was_open = egui::Popup::is_any_open(ui.ctx());
        let focus = ui.memory(|memory| memory.focused());
        if std::mem::replace(&mut self.focus, focus).is_some_and(|old| Some(old) != focus) {
            self.document.iter_mut().for_each(Document::finish_step);
        }
        let playing = cx.session.world().plan.id.clone();
        let open = self.document.as_ref().map(|document| document.id.clone());
        let mut wanted = playing.filter(|id| just_opened && !self.is_dirty() && open.as_ref() != Some(id));
        ComboBox::from_id_salt("file")
            .width(ui.available_width())
            .height(480.0)
            .selected_text(open.as_deref().unwrap_or("Choose a level"))
            .show_ui(ui, |ui| {
                for id in rules
                    .packs
                    .iter()
                    .rev()
                    .flat_map(|pack| rules.levels_of(pack.id()))
                    .filter_map(|level| level.plan.id.as_ref())
                {
                    if ui.selectable_label(open.as_ref() == Some(id), &**id).clicked() {
                        wanted = Some(id.clone());
                    }
                }
            });
        if let Some(id) = wanted {
            self.request_close(CloseAction::Open(id), cx, requests);
        }
        self.file_buttons(ui, cx, requests);
        let Some(document) = &mut self.document else { return };
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            for (page, name) in [(Page::Grid, "Grid"), (Page::Shapes, "Shapes"), (Page::Details, "Details")] {
                ui.selectable_value(&mut self.page, page, name);
            }
            let (can_undo, can_redo) = document.can_undo_and_redo();
            let redo_key = pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
            if shortcut_button(ui, "Undo", can_undo, Key::Z) {
                document.undo();
                self.tools.selection = None;
            }
            if shortcut_button(ui, "Redo", can_redo, Key::Y) || redo_key {
                document.redo();
            }
        });
        ui.separator();
        match (self.page, &self.tools.paint) {
            (Page::Grid, _) => tool_buttons(ui, &mut self.tools, &mut document.grid),
            (Page::Shapes, Some(paint)) => self.shapes.panel(ui, document, paint, cx),
            (Page::Shapes, None) => {}
            (Page::Details, _) => return,
        }
        ui.separator();
        self.palette(ui, cx);
    }

    fn file_buttons(&mut self, ui: &mut Ui, cx: &StudioContext, requests: &mut Requests) {
        let Some(document) = &self.document else { return };
        let id = document.id.clone();
        let writable = document.file.path.is_some();
        let dirty = document.is_dirty();
        let rules = cx.session.game().rules.clone();
        let required = document
            .grid
            .cells()
            .values()
            .filter(|(kind, _)| rules.brick(kind).is_some_and(|brick| brick.is_required()))
            .count();
        let summary = format!("{} bricks, {required} required", document.grid.cells().len());
        ui.horizontal(|ui| {
            if shortcut_button(ui, "Save", writable && dirty, Key::S) {
                self.save(false, requests);
            }
            if shortcut_button(ui, "Play from here", true, Key::Enter) {
                self.play(requests);
            }
            ui.label(if dirty {
                RichText::new(summary).color(CHANGED)
            } else {
                RichText::new(summary).weak()
            });
        });
        if !writable {
            ui.weak(READ_ONLY);
            return;
        }
        match self.document.as_ref().and_then(|document| document.file.ask_about_conflict(ui)) {
            Some(Kept::File) => self.close(CloseAction::Open(id), cx, requests),
            Some(Kept::Mine) => _ = self.save(true, requests),
            None => {}
        }
        ui.horizontal(|ui| {
            let is_valid_name = !self.new_name.is_empty()
                && self.new_name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
            let button = ui
                .add_enabled(is_valid_name, Button::new("New level"))
                .on_hover_text("Makes a file beside this one");
            if button.on_disabled_hover_text("Give it a name of letters, digits, _ and -").clicked() {
                requests.problems.extend(self.create(cx).err());
            }
            ui.add(
                TextEdit::singleline(&mut self.new_name)
                    .hint_text("its file's name")
                    .desired_width(f32::INFINITY),
            );
        });
    }

    fn create(&mut self, cx: &StudioContext) -> Result<(), Problem> {
        let Some(document) = &self.document else { return Ok(()) };
        let name = std::mem::take(&mut self.new_name);
        let path = document.file.path.clone().unwrap_or_default().with_file_name(format!("{name}.toml"));
        if files::exists(&path) {
            return Err(Problem::new(path.display(), "this file is there already"));
        }
        let is_this_file_alone = |source: &Source| matches!(source, Source::Levels(file) if document.file.path.as_ref() == Some(file));
        if cx.sources.iter().any(is_this_file_alone) {
            return Err(Problem::new(
                path.display(),
                "give --levels a folder, so that a new level is loaded too",
            ));
        }
        write_atomically(&path, format!("name = \"{name}\"\n{NEW_LEVEL}").as_bytes())?;
        let folder = document.id.rfind('/').unwrap_or(pack_of(&document.id).len());
        self.awaited_level = Some(format!("{}{name}", &document.id[..=folder]).into());
        Ok(())
    }

    fn palette(&mut self, ui: &mut Ui, cx: &StudioContext) {
        let rules = cx.session.game().rules.clone();
        let plan = self.document.as_ref().and_then(|document| rules.levels.get(&document.id));
        let used: std::collections::BTreeSet<&Name> =
            plan.iter().flat_map(|level| level.plan.brick_kinds()).collect();
        let mut kinds: Vec<_> = rules
            .definitions
            .iter()
            .filter_map(|definition| {
                if let Body::Brick(brick) = &definition.body { Some((definition, brick)) } else { None }
            })
            .collect();
        // The level's own kinds come first, then each pack's, starting with the last pack. Within a pack, those
        // with a description come first, since they are meant for any level.
        kinds.sort_by_key(|(definition, _)| {
            (
                !used.contains(&definition.id),
                rules.packs.iter().rev().position(|pack| pack.id() == pack_of(&definition.id)),
                definition.description.is_empty(),
            )
        });
        let Some(&(first, _)) = kinds.first() else { return };
        let (chosen, color) = self.tools.paint.get_or_insert_with(|| (first.id.clone(), None));
        ui.horizontal(|ui| {
            let mut has_own = color.is_some();
            let mut own = color
                .or(rules.brick(chosen).map(|brick| brick.breakable.color_at(brick.breakable.hits())))
                .map_or([255; 3], |Color(own)| own);
            ui.checkbox(&mut has_own, "A colour of its own");
            has_own |= ui.color_edit_button_srgb(&mut own).changed();
            *color = has_own.then_some(Color(own));
        });
        let passes = filter_box(ui, &mut self.filter, "Filter the bricks");
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (definition, brick) in kinds {
                let name = cx.in_english(&definition.name);
                if passes(&format!("{name} {}", definition.id)) {
                    let swatch = RichText::new("▬")
                        .size(16.0)
                        .color(theme::color(brick.breakable.color_at(brick.breakable.hits())));
                    let id = RichText::new(&*definition.id).size(11.0).weak();
                    let row = Button::selectable(*chosen == definition.id, (swatch, name))
                        .right_text(id)
                        .min_size([ui.available_width(), 0.0].into())
                        .truncate();
                    if ui
                        .add(row)
                        .on_hover_ui(|ui| {
                            _ = ui.label(format!(
                                "{} {}",
                                definition.id,
                                cx.in_english(&definition.description)
                            ))
                        })
                        .clicked()
                    {
                        *chosen = definition.id.clone();
                        if self.tools.tool != Tool::Fill {
                            self.tools.tool = Tool::Paint;
                        }
                    }
                }
            }
        });
    }
}

fn tool_buttons(ui: &mut Ui, tools: &mut Tools, grid: &mut BrickGrid) {
    ui.horizontal_wrapped(|ui| {
        for (tool, name, key, help) in TOOLS {
            ui.selectable_value(&mut tools.tool, tool, name)
                .on_hover_text(format!("{help} ({})", key.name()));
            if pressed(ui, Modifiers::NONE, key) {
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
        if tools.selection.is_some()
            && [Key::Delete, Key::Backspace].into_iter().any(|key| pressed(ui, Modifiers::NONE, key))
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
        if pressed(ui, Modifiers::NONE, key) {
            tools.move_selection(grid, by, false);
        }
    }
}
