//! Shows a step's variables, with tables that open.

use std::collections::BTreeSet;

use egui::text::LayoutJob;
use egui::{CursorIcon, FontId, Label, Sense, TextFormat, Ui};

use super::changes::{Changes, path_of};
use crate::rules::Place;
use crate::script::{StepValues, TracedValue, Variable};
use crate::studio::theme::{ACCENT, CHANGED, MUTED};

const INDENT: f32 = 12.0;

#[derive(Default)]
pub(super) struct ValueTree {
    /// The paths of the tables that are open. They stay open from step to step.
    open: BTreeSet<String>,
    /// The function that has just been clicked.
    clicked: Option<Place>,
}

impl ValueTree {
    /// Returns where a function that has been clicked is defined.
    pub fn show(&mut self, ui: &mut Ui, values: &StepValues, changes: &Changes) -> Option<Place> {
        let StepValues { locals, upvalues, watched, .. } = values;
        let is_worth_showing = |variable: &&Variable| {
            let is_watched =
                watched.iter().any(|own| own.name == variable.name && own.value == variable.value);
            !is_watched && (variable.name != "ctx" || variable.value != TracedValue::Other("userdata"))
        };
        let mut upvalues: Vec<_> = upvalues.iter().filter(is_worth_showing).collect();
        upvalues.sort_by_key(|variable| matches!(variable.value, TracedValue::Function(_)));
        let groups = [
            ("Locals", locals.iter().filter(is_worth_showing).collect()),
            ("Event and state", watched.iter().collect()),
            ("Upvalues", upvalues),
        ];
        for (title, variables) in groups.iter().filter(|(_, variables)| !variables.is_empty()) {
            ui.add_space(4.0);
            ui.weak(*title);
            for Variable { name, value } in variables {
                self.show_value(ui, name, name, value, 0.0, changes);
            }
        }
        self.clicked.take()
    }

    fn show_value(
        &mut self,
        ui: &mut Ui,
        name: &str,
        path: &str,
        value: &TracedValue,
        indent: f32,
        changes: &Changes,
    ) {
        let table = match value {
            TracedValue::Table(table) if !table.entries.is_empty() || table.is_cut => Some(table),
            _ => None,
        };
        let is_open = table.is_some() && self.open.contains(path);
        let format = |color| TextFormat::simple(FontId::monospace(11.5), color);
        let (name_color, value_color) =
            if changes.has(path) { (CHANGED, CHANGED) } else { (ui.visuals().text_color(), ACCENT) };
        let mut job = LayoutJob::default();
        job.append(table.map_or("  ", |_| if is_open { "▾ " } else { "▸ " }), 0.0, format(MUTED));
        job.append(name, 0.0, format(name_color));
        if !is_open {
            job.append(" = ", 0.0, format(MUTED));
            job.append(&value.to_string(), 0.0, format(value_color));
        }
        let row = ui.horizontal(|ui| {
            ui.add_space(indent);
            ui.add(Label::new(job).truncate().sense(Sense::click()))
        });
        if let TracedValue::Function(Some(place)) = value {
            if row.inner.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                self.clicked = Some((**place).clone());
            }
        } else if table.is_some() && row.inner.clicked() && !self.open.remove(path) {
            self.open.insert(path.to_owned());
        }
        let Some(table) = table.filter(|_| is_open) else { return };
        for (key, value) in &table.entries {
            let name = key.as_name().map_or_else(|| format!("[{key}]"), str::to_owned);
            self.show_value(ui, &name, &path_of(path, key), value, indent + INDENT, changes);
        }
        if table.is_cut {
            ui.horizontal(|ui| {
                ui.add_space(indent + 2.0 * INDENT);
                ui.weak("The rest is past the limit on what is kept.");
            });
        }
    }
}
