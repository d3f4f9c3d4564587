//! The Tune tab: a control for each of the scripts' tunables. It edits the value in the script's document.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Align, Layout, RichText, ScrollArea, Slider, Ui};

use super::documents::{Documents, Literals, literals_of};
use super::theme::CHANGED;
use super::widgets::{filter_box, script_link};
use super::{PanelRequests, READ_ONLY, StudioContext};
use crate::pack::{Problem, exact_text};
use crate::rules::{Body, Game, Tunable, Tuning};
use crate::sim::Color;

/// While a slider is being dragged, the game gets this many seconds between two reloads.
const RELOAD_INTERVAL: f64 = 0.2;

/// What a tunable's script has to do with the game that is being played.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Relevance {
    CurrentMode,
    Possible,
    OtherMode,
}

impl Relevance {
    fn of(Tunable { place, .. }: &Tunable, game: &Game) -> Self {
        let definitions = game.rules.definitions.iter();
        let in_same_script =
            definitions.filter(|other| (&other.place.path, &other.place.pack) == (&place.path, &place.pack));
        let each = in_same_script.map(|definition| match definition.body {
            Body::Mode(_) if definition.id == game.mode_definition().id => Self::CurrentMode,
            Body::Mode(_) => Self::OtherMode,
            Body::Rule | Body::PowerUp(_) if !game.has(&definition.id) => Self::OtherMode,
            _ => Self::Possible,
        });
        each.min().unwrap_or(Self::Possible)
    }
}

type PackAndPath = (String, String);

#[derive(Default)]
pub(super) struct TuningPanel {
    /// The values in each script that is not open, by its pack and path, with the bytes that they were read from.
    literals: BTreeMap<PackAndPath, (Arc<[u8]>, Literals)>,
    filter: String,
    /// Whether a change is waiting for its reload.
    needs_reload: bool,
    /// The time at which the last reload was asked for.
    last_reload: f64,
}

impl TuningPanel {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        documents: &mut Documents,
        cx: &StudioContext,
        requests: &mut PanelRequests,
    ) {
        let passes = filter_box(ui, &mut self.filter, "Filter by name or file");
        let rules = cx.session.game().rules.clone();
        let mut scripts: Vec<_> = rules
            .tunables
            .chunk_by(|a, b| (&a.place.pack, &a.place.path) == (&b.place.pack, &b.place.path))
            .collect();
        let relevance = |file: &[Tunable]| Relevance::of(&file[0], &cx.session.game());
        // The pack that is being worked on loads last, so the packs are listed in reverse.
        scripts.sort_by_cached_key(|file| {
            let pack = rules.packs.iter().rev().position(|pack| pack.id() == file[0].place.pack);
            (relevance(file) == Relevance::OtherMode, pack, relevance(file), &file[0].place.path)
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for file in scripts {
                let title =
                    format!("{}  {}", file[0].place.pack, file[0].place.path.trim_start_matches("scripts/"));
                for (position, tunable) in
                    file.iter().filter(|tunable| passes(&format!("{title} {}", tunable.name))).enumerate()
                {
                    if position == 0 {
                        ui.add_space(5.0);
                        let note =
                            if relevance(file) == Relevance::OtherMode { "  (not in this mode)" } else { "" };
                        let title = RichText::new(format!("{title}{note}")).monospace().size(11.0).weak();
                        script_link(ui, title, &tunable.place, requests);
                    }
                    ui.push_id((&title, &tunable.name), |ui| {
                        self.control(ui, tunable, documents, cx, requests)
                    });
                }
            }
            ui.add_space(8.0);
            ui.weak("A script gets a control like this:");
            ui.monospace("game.tunable(\"speed\", 400,\n  { min = 100, max = 900 })");
        });
        let (time, dragging) = ui.input(|input| (input.time, input.pointer.any_down()));
        if self.needs_reload && (!dragging || time - self.last_reload > RELOAD_INTERVAL) {
            self.needs_reload = false;
            self.last_reload = time;
            requests.reload = true;
        } else if self.needs_reload {
            ui.request_repaint();
        }
    }

    /// How a tunable's value is written in the saved script, and with the unsaved changes.
    fn values_of(
        &mut self,
        tunable: &Tunable,
        documents: &Documents,
        cx: &StudioContext,
    ) -> [Option<String>; 2] {
        let Tunable { name, place, .. } = tunable;
        if let Some(document) = documents.find(&place.pack, &place.path) {
            let (saved, edited) = document.literals();
            return [saved, edited].map(|literals| literals.get(name).cloned());
        }
        let Some((bytes, _)) = cx.file(&place.pack, &place.path) else { return [None, None] };
        let (read_from, literals) =
            self.literals.entry((place.pack.clone(), place.path.clone())).or_default();
        if !Arc::ptr_eq(read_from, bytes) {
            (*read_from, *literals) = (bytes.clone(), literals_of(&exact_text(bytes)));
        }
        [literals.get(name).cloned(), literals.get(name).cloned()]
    }

    fn control(
        &mut self,
        ui: &mut Ui,
        tunable @ Tunable { name, place, value }: &Tunable,
        documents: &mut Documents,
        cx: &StudioContext,
        requests: &mut PanelRequests,
    ) {
        let [written, Some(shown)] = self.values_of(tunable, documents, cx) else {
            let help = format!("{name}: write its name and its value out on line {}", place.line);
            return script_link(ui, RichText::new(help).weak(), place, requests);
        };
        let mut changed = None;
        ui.horizontal(|ui| {
            let is_saved = written.as_ref() == Some(&shown);
            let label = if is_saved { RichText::new(name) } else { RichText::new(name).color(CHANGED) };
            ui.allocate_ui_with_layout([108.0, 20.0].into(), Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_width(108.0);
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                script_link(ui, label, place, requests);
            });
            changed = value_editor(ui, *value, &shown, written.as_ref().unwrap_or(&shown));
        });
        if let Some(written) = written.filter(|written| *written != shown)
            && let Some(document) = documents.open(&place.pack, &place.path, cx)
        {
            ui.horizontal(|ui| {
                ui.add_space(114.0);
                let keep = ui.add_enabled(document.file.path.is_some(), egui::Button::new("Keep"));
                if keep.on_disabled_hover_text(READ_ONLY).clicked() {
                    match document.keep_value(name, &written, &shown) {
                        Ok(()) => requests.notices.push(format!("Kept {name} = {shown} in {}", place.path)),
                        Err(problem) => requests.problems.push(Problem { line: Some(place.line), ..problem }),
                    }
                }
                if ui.button(format!("Back to {written}")).clicked() {
                    changed = Some(written);
                }
            });
        }
        if let Some(value) = changed
            && let Some(document) = documents.open(&place.pack, &place.path, cx)
        {
            document.try_value(name, &value);
            self.needs_reload = true;
        }
    }
}

/// Shows a value, and returns how to write the new one if it has been changed.
fn value_editor(ui: &mut Ui, tuning: Tuning, shown: &str, written: &str) -> Option<String> {
    match tuning {
        Tuning::Number { value, min, max, step } => {
            let old = shown.parse().unwrap_or(value);
            let mut number = old;
            let decimals = decimals_of(&(step as f32).to_string());
            ui.spacing_mut().slider_width = (ui.available_width() - 66.0).max(40.0);
            let slider = Slider::new(&mut number, min..=max)
                .step_by(step)
                .clamping(egui::SliderClamping::Edits)
                .fixed_decimals(decimals.max(decimals_of(shown)));
            // Lua tells 2.0 from 2, so a number that was written with a point keeps one.
            let decimals = decimals.max(written.contains('.').into());
            let changed = ui.add(slider).changed() && number != old;
            let text = format!("{number:.decimals$}");
            let text = if text.parse().is_ok_and(|rounded| (min..=max).contains(&rounded)) {
                text
            } else {
                number.clamp(min, max).to_string()
            };
            changed.then(|| if text.parse() == written.parse::<f64>() { written.to_owned() } else { text })
        }
        Tuning::Color(color) => {
            let Color(mut channels) = shown.trim_matches(['"', '\'']).parse().unwrap_or(color);
            let changed = ui.color_edit_button_srgb(&mut channels).changed();
            ui.monospace(Color(channels).to_string());
            let quote = if written.starts_with('\'') { '\'' } else { '"' };
            changed.then(|| format!("{quote}{}{quote}", Color(channels)))
        }
    }
}

/// How many digits follow the decimal point.
fn decimals_of(number: &str) -> usize {
    number.split_once('.').map_or(0, |(_, digits)| digits.len())
}
