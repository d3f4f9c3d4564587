//! The form's controls, and how its rows are laid out.

use std::ops::RangeInclusive;

use egui::{Align, Button, ComboBox, DragValue, Layout, RichText, TextEdit, Ui, vec2};
use toml_edit::Value;

use super::path::Path;
use super::values::{Form, number};
use crate::sim::Color;
use crate::studio::theme::{ACCENT, BAD, MUTED};

const LABEL_WIDTH: f32 = 78.0;
/// The room that a row keeps for the button that removes its value.
const REMOVE_WIDTH: f32 = 32.0;
/// A level's texts are cut to this length when it is read.
const MAX_CHARS: usize = 1_000;

/// How a number's control behaves.
#[derive(Clone)]
pub struct Number {
    /// The value that applies, or that a drag starts from, while the file has none.
    pub default: f64,
    /// What the control says while the file has none, in place of the default.
    pub unset: Option<&'static str>,
    /// How much it changes for each point that it is dragged.
    pub speed: f64,
    /// Where a drag stops. A typed number outside this is refused, and not changed.
    pub range: RangeInclusive<f64>,
    pub prefix: &'static str,
}

impl Number {
    pub fn or(default: impl Into<f64>) -> Self {
        Self { default: default.into(), unset: None, speed: 1.0, range: f64::MIN..=f64::MAX, prefix: "" }
    }

    pub fn unset(self, words: &'static str) -> Self {
        Self { unset: Some(words), ..self }
    }

    pub fn within(self, range: RangeInclusive<f64>) -> Self {
        Self { range, ..self }
    }

    pub fn named(self, prefix: &'static str) -> Self {
        Self { prefix, ..self }
    }
}

/// Shows a list to choose from, and returns what was chosen in this frame.
pub fn choose<T>(
    ui: &mut Ui,
    salt: &str,
    shown: &str,
    options: impl IntoIterator<Item = (String, T)>,
) -> Option<T> {
    let mut chosen = None;
    let room = (ui.available_width() - REMOVE_WIDTH).max(60.0);
    ui.allocate_ui(vec2(room, ui.spacing().interact_size.y), |ui| {
        ComboBox::from_id_salt(salt).width(0.0).height(420.0).truncate().selected_text(shown).show_ui(
            ui,
            |ui| {
                for (label, option) in options {
                    if ui.selectable_label(label == shown, label).clicked() {
                        chosen = Some(option);
                    }
                }
            },
        )
    });
    chosen
}

/// Shows a label, with controls in the column beside it.
pub fn labelled<R>(ui: &mut Ui, label: &str, help: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let row = |ui: &mut Ui| {
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            let label = ui.add(egui::Label::new(label).truncate());
            if !help.is_empty() {
                label.on_hover_text(help);
            }
        });
        ui.vertical(controls).inner
    };
    ui.push_id(label, |ui| ui.horizontal_top(row).inner).inner
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(text).size(11.0).weak()).wrap());
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.separator();
    ui.label(RichText::new(text).color(ACCENT));
}

pub fn small_cross(ui: &mut Ui, help: &str) -> bool {
    ui.add(Button::new("×").small()).on_hover_text(help).clicked()
}

/// Options whose labels are the texts themselves.
pub fn words(words: &[&str]) -> Vec<(String, String)> {
    words.iter().map(|&word| (word.to_owned(), word.to_owned())).collect()
}

impl Form<'_> {
    /// Says why any value at or inside a path was refused.
    pub fn show_refusals(&self, ui: &mut Ui, path: &Path) {
        for refusal in self.refusals.iter().filter(|refusal| refusal.path.within(path).is_some()) {
            ui.add(
                egui::Label::new(RichText::new(format!("Not changed: {}", refusal.reason)).color(BAD)).wrap(),
            );
        }
    }

    /// Shows a label and the controls for the value at a path, with any refusal under them.
    pub fn row(
        &mut self,
        ui: &mut Ui,
        (label, help): (&str, &str),
        path: &Path,
        controls: impl FnOnce(&mut Self, &mut Ui),
    ) {
        labelled(ui, label, help, |ui| {
            ui.horizontal_wrapped(|ui| controls(self, ui));
            self.show_refusals(ui, path);
        });
    }

    /// Shows a button that takes a value out of the file, if it is there.
    pub fn remove_button(&mut self, ui: &mut Ui, path: &Path) {
        if self.get(path).is_some() && small_cross(ui, "Takes this out of the file") {
            self.remove(path);
        }
    }

    /// Shows a line of text. If `optional` is true, emptying it takes it out of the file.
    pub fn text(&mut self, ui: &mut Ui, path: &Path, hint: &str, optional: bool) {
        let mut text = self.text_at(path).unwrap_or_default();
        let width = ui.available_width() - if optional { 8.0 } else { REMOVE_WIDTH + 8.0 };
        // A field of several lines wraps a long text, and keeps any line breaks that the file has in it.
        let field = TextEdit::multiline(&mut text).desired_rows(1).return_key(None).char_limit(MAX_CHARS);
        let response = ui.add(field.hint_text(hint).desired_width(width).id_salt(path));
        if response.changed() {
            // Starting from before the typing keeps the line's place and comment, even if it was empty for a moment.
            self.document.cancel_step();
            if optional && text.is_empty() { _ = self.remove(path) } else { self.enter(path, text.into()) }
        }
        if response.has_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
            response.surrender_focus();
        }
    }

    /// Shows a number to drag or type, and returns its new value if it has changed.
    pub fn number_control(&self, ui: &mut Ui, path: &Path, number: &Number) -> Option<f64> {
        let old = self.number_at(path);
        let (start, mut entered) = (old.unwrap_or(number.default), None);
        let is_typing = ui.memory(|memory| memory.has_focus(ui.next_auto_id()));
        // Typing the default is a change too, so this notes each value that is given, and does not compare them.
        let mut control = DragValue::from_get_set(|new| {
            entered = new.or(entered);
            entered.unwrap_or(start)
        });
        control = control.speed(number.speed).prefix(number.prefix).custom_formatter(|value, _| match number
            .unset
            .filter(|_| old.is_none())
        {
            Some(_) if is_typing => String::new(),
            Some(words) => words.to_owned(),
            None => value.to_string(),
        });
        let usual_color = ui.visuals().override_text_color;
        ui.visuals_mut().override_text_color = old.is_none().then_some(MUTED);
        let response = ui.add(control);
        ui.visuals_mut().override_text_color = usual_color;
        let new = entered.filter(|new| new.is_finite())?;
        let new =
            if response.dragged() { new.max(*number.range.start()).min(*number.range.end()) } else { new };
        let is_default_left_alone = number.unset.is_none() && old.is_none() && new == start;
        (Some(new) != old && !is_default_left_alone).then_some(new)
    }

    pub fn number(&mut self, ui: &mut Ui, path: &Path, kind: &Number) {
        if let Some(new) = self.number_control(ui, path, kind) {
            self.enter(path, number(new));
        }
    }

    /// Shows a number that can be left out.
    pub fn optional_number(&mut self, ui: &mut Ui, path: &Path, kind: &Number) {
        self.number(ui, path, kind);
        self.remove_button(ui, path);
    }

    /// Shows a list of two numbers.
    pub fn pair(&mut self, ui: &mut Ui, path: &Path, kinds: [Number; 2]) {
        for (position, kind) in kinds.iter().enumerate() {
            let Some(new) = self.number_control(ui, &path.at(position), kind) else { continue };
            let other = self.number_at(&path.at(1 - position)).unwrap_or(kinds[1 - position].default);
            let both = if position == 0 { [new, other] } else { [other, new] };
            self.enter(path, both.map(number).into_iter().collect());
        }
    }

    /// Shows an x and a y.
    pub fn point(&mut self, ui: &mut Ui, path: &Path, default: glam::Vec2) {
        self.pair(ui, path, [Number::or(default.x).named("x "), Number::or(default.y).named("y ")]);
    }

    /// Shows a colour, and returns a new one if it has been picked.
    pub fn color_control(&self, ui: &mut Ui, path: &Path, default: Color) -> Option<Value> {
        let Color(mut channels) = self.text_at(path).and_then(|text| text.parse().ok()).unwrap_or(default);
        ui.color_edit_button_srgb(&mut channels).changed().then(|| Color(channels).to_string().into())
    }

    /// Shows a list of labels with the text that each stands for. If there is an `unset` label, it removes the value.
    pub fn choice(&mut self, ui: &mut Ui, path: &Path, unset: Option<&str>, options: Vec<(String, String)>) {
        let value = self.text_at(path);
        let label =
            options.iter().find(|(_, text)| Some(text) == value.as_ref()).map(|(label, _)| label.clone());
        let shown = label.or(value).unwrap_or_else(|| unset.unwrap_or_default().to_owned());
        let options = options.into_iter().map(|(label, text)| (label, Some(text)));
        match choose(
            ui,
            &format!("{path:?}"),
            &shown,
            unset.map(|label| (label.to_owned(), None)).into_iter().chain(options),
        ) {
            Some(Some(text)) => _ = self.set(path, text),
            Some(None) => _ = self.remove(path),
            None => {}
        }
    }
}
