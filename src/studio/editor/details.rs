//! The Details page: a level's words, the modes that play it, and its data.

use egui::Ui;

use super::data::{NewKey, data_rows};
use super::form::{Form, heading, key, labelled, note};
use super::joining::{join_as_toml, join_controls};
use super::labels::label_of;
use crate::pack::LOOSE_LEVELS;
use crate::rules::{Category, pack_of};
use crate::studio::StudioContext;

const TEXTS: [(&str, &str, &str); 3] = [
    ("name", "Name", "the file's name"),
    ("description", "Description", "a line that is shown as it starts"),
    ("author", "Author", "who made it"),
];

pub fn details_page(ui: &mut Ui, form: &mut Form, new_key: &mut NewKey, cx: &StudioContext) {
    for (name, label, hint) in TEXTS {
        let path = key(name);
        form.row(ui, (label, ""), &path, |form, ui| form.text(ui, &path, hint, true));
    }
    let (rules, id) = (form.document.rules.clone(), form.document.id.clone());
    let message = crate::rules::level_message(&id);
    if rules.names.find(Category::Message, "", &message).is_some() {
        note(
            ui,
            format!("In a language that has the message `{message}`, players read that in place of these."),
        );
    }
    heading(ui, "Modes");
    if pack_of(&id) == LOOSE_LEVELS {
        note(
            ui,
            "This level was given with --levels, so it is played in place of the mode's own. Only a pack's level can join a mode.",
        );
    } else {
        mode_rows(ui, form, cx);
    }
    let path = key("mode");
    form.row(
        ui,
        ("On its own", "The key `mode`: the mode that plays it when it is given with --levels, or shared"),
        &path,
        |form, ui| {
            let modes = rules.modes_in_order().into_iter();
            let options = modes.map(|mode| (label_of(cx, Category::Mode, &mode.id), mode.id.to_string()));
            form.choice(ui, &path, Some("the default mode"), options.collect());
        },
    );
    heading(ui, "Data");
    data_rows(ui, form, new_key, cx);
}

fn mode_rows(ui: &mut Ui, form: &mut Form, cx: &StudioContext) {
    let (rules, id, path) = (form.document.rules.clone(), form.document.id.clone(), key("join"));
    let mut join = form.document.level().join.clone();
    if join_controls(ui, cx, &id, &mut join) {
        match &join {
            Some(join) => form.set(&path, join_as_toml(join)),
            None => form.remove(&path),
        };
    }
    form.show_refusals(ui, &path);
    labelled(ui, "Played in", "", |ui| {
        if rules.levels.get(&id).is_some_and(|loaded| loaded.join != form.document.level().join) {
            ui.weak("Save, to make this change.");
            return;
        }
        let places: Vec<_> = (rules.modes_in_order().into_iter())
            .filter_map(|mode| {
                let levels = rules.mode(&mode.id)?.levels.as_ref()?;
                let number = levels.iter().position(|level| *level == id)? + 1;
                let how = if rules.lists_in_script(&mode.id, &id) { ", by its script" } else { "" };
                Some(format!("{}: level {number} of {}{how}", cx.in_english(&mode.name), levels.len()))
            })
            .collect();
        ui.add(
            egui::Label::new(if places.is_empty() { "no mode's list".to_owned() } else { places.join("\n") })
                .wrap(),
        );
    });
}
