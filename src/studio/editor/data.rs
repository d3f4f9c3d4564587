//! The controls for a level's `[data]`.

use egui::{Button, RichText, TextEdit, Ui};
use toml_edit::Value;

use super::form::{Form, Number, Path, key, labelled, note, number, small_cross};
use super::labels::{label_of, written_name};
use crate::rules::{Count, Holds, LevelKeyDef, Rules, bare};
use crate::script::{check_level_datum, expected_level_datum};
use crate::sim::{Color, Datum, Name};
use crate::studio::StudioContext;
use crate::studio::theme::CHANGED;

const UNSET: &str = "not set";
const WHITE: Color = Color([255; 3]);
/// A drag across this many points takes a number through its whole range.
const DRAG_LENGTH: f64 = 200.0;

/// The name of a key that is being added.
#[derive(Default)]
pub struct NewKey(String);

pub fn data_rows(ui: &mut Ui, form: &mut Form, new_key: &mut NewKey, cx: &StudioContext) {
    let rules = form.document.rules.clone();
    let data = form.document.plan().data.clone();
    // The last pack to declare a key says what it holds, and its keys come first.
    let mut declared: Vec<&(Name, LevelKeyDef)> = Vec::new();
    let by_pack =
        rules.level_keys.chunk_by(|a, b| crate::rules::pack_of(&a.0) == crate::rules::pack_of(&b.0));
    for entry in by_pack.rev().flatten() {
        if declared.iter().all(|(id, _)| bare(id) != bare(&entry.0)) {
            declared.push(entry);
        }
    }
    let is_declared = |name: &str| declared.iter().any(|(id, _)| bare(id) == name);
    for (name, datum) in data.iter().filter(|(name, _)| !is_declared(name)) {
        let path = key("data").key(name);
        labelled(ui, name, name, |ui| {
            undeclared_controls(ui, form, &path, datum);
            form.show_refusals(ui, &path);
            note(ui, "No loaded pack declares this key.");
        });
    }
    for (id, definition) in &declared {
        let (name, path) = (bare(id), key("data").key(bare(id)));
        labelled(ui, name, id, |ui| {
            let fault =
                data.get(name).and_then(|datum| check_level_datum(&rules, id, definition, datum).err());
            match data.get(name).filter(|datum| !has_declared_type(datum, definition)) {
                Some(datum) => undeclared_controls(ui, form, &path, datum),
                None => Declared { id, definition, path: &path, cx }.controls(ui, form),
            }
            form.show_refusals(ui, &path);
            if let Some(fault) = fault {
                ui.add(egui::Label::new(RichText::new(format!("`{name}` {fault}")).color(CHANGED)).wrap());
            }
            let range = (definition.holds == Holds::Number)
                .then(|| format!("It is {}.", expected_level_datum(definition)));
            let help: Vec<_> = definition.description.iter().chain(&range).map(String::as_str).collect();
            if !help.is_empty() {
                note(ui, help.join(" "));
            }
        });
    }
    labelled(ui, "Another key", "Scripts read it from ctx.level_data", |ui| {
        ui.add(TextEdit::singleline(&mut new_key.0).hint_text("its name").char_limit(100));
        let name = new_key.0.trim().to_owned();
        let is_taken = data.contains_key(&name) || is_declared(&name);
        let kinds: [(_, Value); 4] = [
            ("Number", 0.into()),
            ("Text", "".into()),
            ("Switch", true.into()),
            ("List", Value::from_iter([""])),
        ];
        ui.horizontal_wrapped(|ui| {
            for (label, value) in kinds {
                if ui.add_enabled(!name.is_empty() && !is_taken, Button::new(label)).clicked()
                    && form.set(&key("data").key(&name), value)
                {
                    new_key.0.clear();
                }
            }
        });
        if is_taken {
            note(ui, "This key is above already.");
        }
    });
}

fn has_declared_type(datum: &Datum, definition: &LevelKeyDef) -> bool {
    match (definition.holds, datum) {
        (Holds::Boolean, _) => matches!(datum, Datum::Flag(_)),
        (Holds::Number, _) => matches!(datum, Datum::Whole(_) | Datum::Number(_)),
        (_, Datum::Text(_)) => definition.count != Count::List,
        (_, Datum::List(_)) => definition.count != Count::One,
        _ => false,
    }
}

/// Shows the controls that suit the kind of value that a key has now.
fn undeclared_controls(ui: &mut Ui, form: &mut Form, path: &Path, datum: &Datum) {
    if let Datum::List(_) = datum {
        list_items(ui, form, path, |form, ui, item| form.text(ui, item, "", false));
    }
    ui.horizontal(|ui| {
        match datum {
            Datum::Flag(_) => switch(ui, form, path),
            Datum::Whole(_) => form.number(ui, path, &Number::or(0)),
            Datum::Number(_) => form.number(ui, path, &Number { speed: 0.01, ..Number::or(0) }),
            Datum::Text(_) => form.text(ui, path, "", false),
            Datum::List(_) if ui.button("Add").clicked() => _ = form.push(path, "".into()),
            Datum::List(_) => {}
        }
        form.remove_button(ui, path);
    });
}

fn switch(ui: &mut Ui, form: &mut Form, path: &Path) {
    let written = form.get(path).and_then(|item| item.as_bool());
    let mut is_on = written.unwrap_or(false);
    if ui.checkbox(&mut is_on, written.map_or(UNSET.to_owned(), |flag| flag.to_string())).changed() {
        form.set(path, is_on);
    }
}

fn list_items(ui: &mut Ui, form: &mut Form, list: &Path, control: impl Fn(&mut Form, &mut Ui, &Path)) {
    let mut removed = None;
    for position in 0..form.count(list) {
        ui.horizontal(|ui| {
            control(form, ui, &list.at(position));
            if small_cross(ui, "Takes this out of the list") {
                removed = Some(position);
            }
        });
    }
    if let Some(position) = removed {
        form.remove_item(list, position);
    }
}

/// A key that a pack declares.
struct Declared<'a> {
    id: &'a Name,
    definition: &'a LevelKeyDef,
    path: &'a Path,
    cx: &'a StudioContext<'a>,
}

impl Declared<'_> {
    fn controls(&self, ui: &mut Ui, form: &mut Form) {
        let (path, count) = (self.path, self.definition.count);
        let is_text = !matches!(self.definition.holds, Holds::Boolean | Holds::Number);
        let options = self.options(&form.document.rules);
        let first_value = || match (options.first(), self.definition.holds) {
            (Some((_, text)), _) => text.clone(),
            (None, Holds::Color) => WHITE.to_string(),
            (None, _) => String::new(),
        };
        if is_text && (count == Count::List || form.written(path).is_some_and(|item| item.is_array())) {
            list_items(ui, form, path, |form, ui, item| self.text_control(ui, form, item, None, &options));
            if ui.button("Add").clicked() {
                match form.written(path) {
                    Some(_) => form.push(path, first_value().into()),
                    None => form.set(path, Value::from_iter([first_value()])),
                };
            }
            return;
        }
        ui.horizontal(|ui| {
            match self.definition.holds {
                Holds::Boolean => switch(ui, form, path),
                Holds::Number => self.number_control(ui, form),
                _ => self.text_control(ui, form, path, Some(UNSET), &options),
            }
            form.remove_button(ui, path);
        });
        if let Some(only) = form.text_at(path).filter(|_| count == Count::OneOrList)
            && ui.button("Add").clicked()
        {
            form.set(path, Value::from_iter([only, first_value()]));
        }
    }

    fn number_control(&self, ui: &mut Ui, form: &mut Form) {
        let (min, max) = (self.definition.min.unwrap_or(f64::MIN), self.definition.max.unwrap_or(f64::MAX));
        let speed = ((max - min) / DRAG_LENGTH).clamp(1e-4, 1.0);
        let kind = Number { speed, ..Number::or(0f64.max(min).min(max)).unset(UNSET).within(min..=max) };
        let Some(new) = form.number_control(ui, self.path, &kind) else { return };
        match check_level_datum(&form.document.rules, self.id, self.definition, &Datum::Number(new)) {
            Ok(()) => _ = form.set(self.path, number(new)),
            Err(_) => {
                let reason = format!("it must be {}", expected_level_datum(self.definition));
                form.refuse(self.path, Some(number(new)), reason);
            }
        }
    }

    fn text_control(
        &self,
        ui: &mut Ui,
        form: &mut Form,
        path: &Path,
        unset: Option<&str>,
        options: &[(String, String)],
    ) {
        if !options.is_empty() || self.definition.holds.category().is_some() {
            form.choice(ui, path, unset, options.to_vec());
        } else if self.definition.holds == Holds::Color {
            if let Some(color) = form.color_control(ui, path, WHITE) {
                form.set(path, color);
            }
            ui.weak(form.text_at(path).unwrap_or(UNSET.to_owned()));
        } else {
            form.text(ui, path, unset.unwrap_or_default(), false);
        }
    }

    /// The label and the text of each value that the key can have, if they can be listed.
    fn options(&self, rules: &Rules) -> Vec<(String, String)> {
        if let Some(choices) = &self.definition.choices {
            return choices.iter().map(|choice| (choice.clone(), choice.clone())).collect();
        }
        let Some(category) = self.definition.holds.category() else { return Vec::new() };
        let is_marked = |id: &&Name| {
            let mark = self.definition.marked.as_ref();
            mark.is_none_or(|mark| rules.definition(id).is_some_and(|it| it.behaviour.data[mark] == true))
        };
        // The pack that declares the key looks the name up.
        let option =
            |id: &Name| (label_of(self.cx, category, id), written_name(rules, category, self.id, id));
        rules.names.all(category).filter(is_marked).map(option).collect()
    }
}
