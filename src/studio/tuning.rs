//! The Tune tab: a control for each of the scripts' tunables. A value that is being tried is an edit to its
//! script that is only in memory, so it reloads, rewinds and records like any other edit.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Align, Layout, RichText, ScrollArea, Slider, Ui};

use super::theme::CHANGED;
use super::tunable_literal::ScriptText;
use super::widgets::filter_box;
use super::{READ_ONLY, Requests, StudioContext, is_pack};
use crate::pack::{Files, Problem, read_text_file, write_atomically};
use crate::rules::{Body, Game, Tunable, Tuning};
use crate::sim::Color;

/// While a slider is being dragged, the game gets this many seconds between two reloads.
const RELOAD_INTERVAL: f64 = 0.2;

/// A tunable's pack, the path of its script, and its name.
type TunableKey = (String, String, String);

/// A value that is being tried, but has not been written to its file.
struct TrialValue {
    /// The value as the file has it. If the file's value changes, the trial is dropped.
    written: String,
    tried: String,
}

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

#[derive(Default)]
pub(super) struct TuningPanel {
    trials: BTreeMap<TunableKey, TrialValue>,
    /// How each value is written in its script, with the script's bytes at the time that it was looked up.
    literals: BTreeMap<TunableKey, (Arc<[u8]>, Option<String>)>,
    filter: String,
    /// Whether a change is waiting for its reload.
    needs_reload: bool,
    /// The time at which the last reload was asked for.
    last_reload: f64,
    /// Whether the designer has been told that quitting drops the values being tried.
    warned: bool,
}

impl TuningPanel {
    /// If there are values that have not been kept, it returns false the first time, so that a warning can be
    /// shown.
    pub fn may_quit(&mut self) -> bool {
        self.trials.is_empty() || std::mem::replace(&mut self.warned, true)
    }

    /// Writes the values being tried into the packs in memory, and drops any that no longer apply.
    pub fn overlay(&mut self, packs: &mut [Files]) {
        self.trials.retain(|(pack, path, name), trial| {
            let Some(bytes) = packs
                .iter_mut()
                .find(|other| is_pack(other, pack))
                .and_then(|pack| pack.contents.get_mut(path))
            else {
                return false;
            };
            let script = ScriptText::new(bytes);
            let edited = script
                .with_value(name, &trial.tried)
                .filter(|_| script.value_of(name) == Some(&trial.written));
            let Some(edited) = edited else { return false };
            *bytes = edited.into();
            true
        });
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &StudioContext, requests: &mut Requests) {
        self.warned &= !self.trials.is_empty();
        if self.warned {
            let names: Vec<_> = self.trials.keys().map(|(.., name)| name.as_str()).collect();
            ui.colored_label(
                CHANGED,
                format!("Not kept: {}. Close the window again to drop them.", names.join(", ")),
            );
        }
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
                        ui.label(RichText::new(format!("{title}{note}")).monospace().size(11.0).weak());
                    }
                    ui.push_id((&title, &tunable.name), |ui| self.control(ui, tunable, cx, requests));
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

    fn control(
        &mut self,
        ui: &mut Ui,
        Tunable { name, place, value }: &Tunable,
        cx: &StudioContext,
        requests: &mut Requests,
    ) {
        let key = (place.pack.clone(), place.path.clone(), name.clone());
        let Some((bytes, path)) = cx.file(&place.pack, &place.path) else { return };
        if self.literals.get(&key).is_none_or(|(literals, _)| !Arc::ptr_eq(literals, bytes)) {
            self.literals.insert(
                key.clone(),
                (bytes.clone(), ScriptText::new(bytes).value_of(name).map(str::to_owned)),
            );
        }
        let Some(written) = self.literals[&key].1.clone() else {
            ui.weak(format!("{name}: write its name and its value out on line {}", place.line));
            return;
        };
        let tried =
            self.trials.get(&key).filter(|trial| trial.written == written).map(|trial| trial.tried.clone());
        let mut changed = None;
        ui.horizontal(|ui| {
            let label =
                if tried.is_some() { RichText::new(name).color(CHANGED) } else { RichText::new(name) };
            ui.allocate_ui_with_layout([108.0, 20.0].into(), Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_width(108.0);
                ui.add(egui::Label::new(label).truncate());
            });
            changed = value_editor(ui, *value, tried.as_ref().unwrap_or(&written), &written);
        });
        if let Some(tried) = tried {
            ui.horizontal(|ui| {
                ui.add_space(114.0);
                if ui
                    .add_enabled(path.is_some(), egui::Button::new("Keep"))
                    .on_disabled_hover_text(READ_ONLY)
                    .clicked()
                {
                    match path.map(|path| write_to_script(&path, name, &written, &tried)) {
                        Some(Err(problem)) => {
                            requests.problems.push(Problem { line: Some(place.line), ..problem })
                        }
                        _ => requests.notices.push(format!("Kept {name} = {tried} in {}", place.path)),
                    }
                }
                if ui.button(format!("Back to {written}")).clicked() {
                    changed = Some(written.clone());
                }
            });
        }
        if let Some(tried) = changed {
            if tried == written {
                self.trials.remove(&key);
            } else {
                self.trials.insert(key, TrialValue { written, tried });
            }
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
            changed.then(|| format!("{0}{1}{0}", &written[..1], Color(channels)))
        }
    }
}

/// How many digits follow the decimal point.
fn decimals_of(number: &str) -> usize {
    number.split_once('.').map_or(0, |(_, digits)| digits.len())
}

/// Writes a value that was being tried into its script on disk, unless the script has another value by now.
fn write_to_script(path: &std::path::Path, name: &str, written: &str, tried: &str) -> Result<(), Problem> {
    let problem = |message: String| Problem::new(path.display(), message);
    let bytes = read_text_file(path)?;
    let script = ScriptText::new(&bytes);
    let edited = script
        .with_value(name, tried)
        .filter(|_| script.value_of(name).is_some_and(|now| now == written || now == tried))
        .ok_or_else(|| problem(format!("`{name}` is no longer {written} here, so nothing was written")))?;
    write_atomically(path, &edited)
}
