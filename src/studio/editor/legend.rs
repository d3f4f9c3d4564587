//! The controls for the colours in a level's legend.

use egui::{ScrollArea, Ui};

use super::form::{Form, key, small_cross, table};
use crate::rules::Category;
use crate::sim::Color;
use crate::studio::StudioContext;

const MAX_HEIGHT: f32 = 170.0;

pub fn legend_rows(ui: &mut Ui, form: &mut Form, cx: &StudioContext) {
    let Some(legend) = form.written(&key("legend")).and_then(|legend| legend.as_table_like()) else { return };
    let symbols: Vec<_> = legend.iter().map(|(symbol, _)| symbol.to_owned()).collect();
    ui.collapsing("The legend's colours", |ui| {
        let list = ScrollArea::vertical().max_height(MAX_HEIGHT).auto_shrink([false, true]);
        list.show_rows(ui, ui.spacing().interact_size.y, symbols.len(), |ui, rows| {
            for symbol in &symbols[rows] {
                ui.push_id(symbol, |ui| ui.horizontal(|ui| entry_controls(ui, form, symbol, cx)));
            }
        });
        form.show_refusals(ui, &key("legend"));
    });
}

fn entry_controls(ui: &mut Ui, form: &mut Form, symbol: &str, cx: &StudioContext) {
    let (entry, rules) = (key("legend").key(symbol), form.document.rules.clone());
    let (color, only_name) = (entry.key("color"), form.text_at(&entry));
    let name = only_name.clone().or_else(|| form.text_at(&entry.key("brick"))).unwrap_or_default();
    let Ok(kind) = rules.resolve_in_level(Category::Brick, &form.document.id, &name) else { return };
    let usual = rules.breakable(&kind).map_or(Color([255; 3]), |brick| brick.color_at(brick.hits()));
    if let Some(new) = form.color_control(ui, &color, usual) {
        match only_name {
            Some(name) => form.set(&entry, table([("brick", name.into()), ("color", new)])),
            None => form.set(&color, new),
        };
    }
    ui.monospace(symbol);
    if form.written(&color).is_some() && small_cross(ui, "Gives these bricks their kind's colour") {
        let is_inline = form.written(&entry).is_some_and(|entry| entry.is_inline_table());
        if is_inline {
            form.set(&entry, name)
        } else {
            form.remove(&color)
        };
    }
    ui.add(egui::Label::new(super::labels::label_of(cx, Category::Brick, &kind)).truncate());
}
