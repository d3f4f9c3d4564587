//! The level's extra grids: choosing one to paint on, adding, renaming and removing them, and showing their symbols.

use std::collections::BTreeSet;

use egui::{Align2, Button, Color32, FontId, Key, TextEdit, Ui};

use super::document::Document;
use super::form::{Change, Form, choose, key, labelled, note};
use crate::pack::{Cells, marks_of};
use crate::studio::field_painter::FieldPainter;
use crate::studio::theme::{CHANGED, INSET};

const BRICKS: &str = "bricks";
const NEW_GRID: &str = "a new extra grid…";
/// Symbols are shown only in cells that are at least this many points each way, and only so many of them.
const MIN_CELL: f32 = 6.0;
const MAX_SHOWN: usize = 5_000;

#[derive(Default)]
pub struct Layers {
    /// The name that is being typed for the extra grid that is being painted on.
    typed_name: Option<String>,
}

impl Layers {
    /// Shows the list of grids, and the controls of the extra grid that is chosen. `symbol` is what it is painted with.
    pub fn panel(&mut self, ui: &mut Ui, form: &mut Form, symbol: &mut String) {
        let plan = form.document.plan();
        let label = |name: &String| format!("the extra grid {name}");
        labelled(ui, "Paint on", "Scripts read an extra grid with ctx:cell", |ui| {
            let shown = form.document.layer().map_or(BRICKS.to_owned(), label);
            let unused_name =
                (1..).map(|number| format!("grid{number}")).find(|name| !plan.grids.contains_key(name));
            let grids = plan.grids.keys().map(|name| (label(name), Some(name.clone())));
            let options = [(BRICKS.to_owned(), None)]
                .into_iter()
                .chain(grids)
                .chain([(NEW_GRID.to_owned(), unused_name)]);
            if let Some(layer) = choose(ui, "layer", &shown, options) {
                if let Some(name) = layer.as_ref().filter(|name| !plan.grids.contains_key(*name)) {
                    form.set(
                        &key("grids").key(name),
                        "'''\n'''".parse().unwrap_or_else(|_| toml_edit::Value::from("")),
                    );
                }
                form.document.set_layer(layer);
            }
        });
        let Some(name) = form.document.layer().cloned() else { return };
        form.row(ui, ("Its name", ""), &key("grids"), |form, ui| self.name_controls(ui, form, &name));
        labelled(ui, "Symbol", "The character that is painted", |ui| {
            ui.horizontal_wrapped(|ui| {
                let mut typed = symbol.clone();
                ui.add(TextEdit::singleline(&mut typed).font(egui::TextStyle::Monospace).desired_width(24.0));
                // Whatever is typed takes the old symbol's place.
                let added = typed.replacen(symbol.as_str(), "", 1);
                if let Some(new) = added.chars().find(|c| !c.is_whitespace() && !c.is_control() && *c != '.')
                {
                    *symbol = new.to_string();
                }
                for known in known_symbols(form.document, &name) {
                    ui.selectable_value(symbol, known.to_string(), known.to_string());
                }
            });
            note(ui, "What a symbol means is up to the script that reads this grid.");
        });
    }

    fn name_controls(&mut self, ui: &mut Ui, form: &mut Form, name: &str) {
        let path = key("grids").key(name);
        let mut typed = self.typed_name.take().unwrap_or_else(|| name.to_owned());
        let response = ui.add(TextEdit::singleline(&mut typed).char_limit(100).desired_width(110.0));
        let new = typed.trim().to_owned();
        if response.lost_focus() && new != name && !ui.input(|input| input.key_pressed(Key::Escape)) {
            if new.is_empty() || form.written(&key("grids").key(&new)).is_some() {
                form.refuse(&path, None, "a grid needs a name that no other has".to_owned());
            } else if form.apply(&[(path.clone(), Change::Rename(new.clone()))]) {
                form.document.set_layer(Some(new));
            }
        }
        self.typed_name = response.has_focus().then_some(typed);
        if ui.add(Button::new("Remove")).clicked() {
            form.remove(&path);
        }
    }
}

/// The symbols that grids of this name have in the open level and in the loaded ones.
fn known_symbols(document: &Document, name: &str) -> impl Iterator<Item = char> + use<> {
    const MOST: usize = 60;
    let open = document.plan();
    let plans = document.rules.levels.values().map(|level| &level.plan).chain([&open]);
    let symbols = plans.filter_map(|plan| plan.grids.get(name)).flatten().flat_map(|row| row.chars());
    BTreeSet::from_iter(symbols.filter(|symbol| !['.', ' '].contains(symbol))).into_iter().take(MOST)
}

/// Draws each extra grid's symbols over the bricks. Those of the grid that is being painted on are large.
pub fn draw_symbols(document: &Document, field: &FieldPainter) {
    let plan = document.plan();
    let cell = plan.cell * field.scale();
    if cell.min_element() < MIN_CELL {
        return;
    }
    let draw = |marks: &Cells, layout: crate::sim::Layout, corner: Align2, size: f32, color: Color32| {
        for (&(row, column), (symbol, _)) in marks.iter().take(MAX_SHOWN) {
            let text = field.painter.layout_no_wrap(symbol.to_string(), FontId::monospace(size), color);
            let area = corner.align_size_within_rect(text.size(), field.rect(layout.rect(column, row)));
            field.painter.rect_filled(area.expand2([2.0, 0.0].into()), 3.0, INSET.gamma_multiply(0.8));
            field.painter.galley(area.min, text, color);
        }
    };
    let corners = [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM];
    let size = (0.75 * cell.min_element()).min(16.0);
    for (name, corner) in plan.grids.keys().zip(corners.into_iter().cycle()) {
        if document.layer() != Some(name) {
            draw(&marks_of(&plan, name), plan.layout(document.field()), corner, 0.8 * size, Color32::WHITE);
        }
    }
    if document.layer().is_some() {
        draw(document.grid.cells(), document.grid.layout, Align2::CENTER_CENTER, size, CHANGED);
    }
}
