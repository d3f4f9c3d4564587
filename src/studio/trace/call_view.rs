//! One call of a handler, a step at a time.

use std::collections::BTreeMap;
use std::rc::Rc;

use egui::{Button, Frame, Key, Label, RichText, ScrollArea, Ui};

use super::changes::Changes;
use super::controls::step_controls;
use super::reruns::Reruns;
use super::rows::{DIFFERS, ROW_HEIGHT, describe_caller};
use super::source_view::{Clicked, SourceView};
use super::stepping::Positions;
use super::value_tree::ValueTree;
use crate::pack::{printable, with_commas};
use crate::rules::{Place, Rules};
use crate::script::{CallRecord, MAX_STEPS, TracedValue, WantedLines, declared_name};
use crate::session::{Rerun, Session, Timeline, TracedCall};
use crate::studio::theme::{ACCENT, BAD, CHANGED, INSET, MUTED};
use crate::studio::widgets::clock;
use crate::studio::{PanelRequests, PlaybackControls, StudioContext};

/// The share of the height that the source gets.
const SOURCE_SHARE: f32 = 0.44;
const MAX_FRAMES_SHOWN: usize = 12;
const MAX_EFFECT_LINES: usize = 3;

/// Where a call opens, unless it fails. Then it opens on its error.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Start {
    Top,
    /// The line that first changes the score.
    Scoring,
}

pub(super) struct CallView {
    rerun: Rc<Rerun>,
    call: usize,
    traced: TracedCall,
    /// The name of each of the trace's functions.
    names: Vec<String>,
    position: usize,
    /// The position that was last scrolled to, and what had changed there.
    shown: Option<(usize, Changes)>,
    source: Option<SourceView>,
    tree: ValueTree,
    /// Why the call cannot be run again. What was recorded of it can still be looked at.
    stale: Option<String>,
}

impl CallView {
    pub fn open(
        rerun: Rc<Rerun>,
        call: usize,
        start: Start,
        reruns: &mut Reruns,
        timeline: &Timeline,
        real: &Session,
    ) -> Result<Self, String> {
        let traced = reruns.trace(timeline, real, &rerun, WantedLines { call, step: 0 })?;
        let names = function_names(&traced);
        let tree = ValueTree::default();
        let mut view =
            Self { rerun, call, traced, names, position: 0, shown: None, source: None, tree, stale: None };
        view.position = match view.positions() {
            Some(positions) if view.record().failure.is_some() => positions.last(),
            Some(_) if start == Start::Scoring => view.scoring_step().unwrap_or(0),
            _ => 0,
        };
        Ok(view)
    }

    pub fn tick(&self) -> u64 {
        self.rerun.tick
    }

    fn record(&self) -> &CallRecord {
        &self.rerun.log.calls[self.call]
    }

    fn positions(&self) -> Option<Positions<'_>> {
        let lines = &self.traced.lines;
        (!lines.steps.is_empty()).then(|| Positions::new(lines, self.record().failure.as_ref()))
    }

    /// The first line that changes `event.points`, or else the first that calls `add_score`.
    fn scoring_step(&self) -> Option<usize> {
        let TracedCall { lines, rules, .. } = &self.traced;
        let key = TracedValue::Text("points".to_owned(), None);
        let points = |step| match &lines.values(step)?.watched.iter().find(|own| own.name == "event")?.value {
            TracedValue::Table(event) => event.get(&key),
            _ => None,
        };
        if let Some(after) = lines.steps_with_values().find(|&step| points(step) != points(0)) {
            return lines.steps[after].previous;
        }
        let sources: Vec<_> =
            lines.functions.iter().map(|function| function.place.source(&rules.packs)).collect();
        lines.steps_with_values().find(|&step| {
            let (source, line) =
                (sources[lines.steps[step].function].as_ref(), lines.steps[step].line as usize);
            let text = source.and_then(|source| source.text.lines().nth(line.saturating_sub(1)));
            text.is_some_and(|text| text.contains("add_score"))
        })
    }

    /// After a change in the past, such as a fix to the script, opens the same call as it runs now.
    pub fn follow_timeline(&mut self, reruns: &mut Reruns, timeline: &Timeline, real: &Session) {
        if self.rerun.is_current(timeline) {
            return;
        }
        let record = self.record();
        let is_alike =
            |other: &CallRecord| (&other.definition, &other.handler) == (&record.definition, &record.handler);
        let earlier = self.rerun.log.calls[..self.call].iter().filter(|other| is_alike(other)).count();
        let found =
            reruns.get(timeline, real, self.rerun.tick, !self.rerun.skips_reloads).ok().and_then(|rerun| {
                let (call, _) =
                    rerun.log.calls.iter().enumerate().filter(|(_, other)| is_alike(other)).nth(earlier)?;
                Some((rerun, call))
            });
        match found.and_then(|(rerun, call)| Self::open(rerun, call, Start::Top, reruns, timeline, real).ok())
        {
            Some(view) => {
                let is_same = view.traced.lines.steps.len() == self.traced.lines.steps.len()
                    && view.record().failure == self.record().failure;
                let position = if is_same { self.position } else { view.position };
                *self = Self { position, tree: std::mem::take(&mut self.tree), ..view };
            }
            None => self.stale = Some("The past has changed since this call was made.".to_owned()),
        }
    }

    /// Returns false once the designer has gone back to the list.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        reruns: &mut Reruns,
        playback: &PlaybackControls,
        cx: &StudioContext,
        requests: &mut PanelRequests,
    ) -> bool {
        // While the game plays, the arrow keys are the paddle's.
        let has_keys = !playback.playing && !ui.egui_wants_keyboard_input();
        let stays = self.heading(ui, has_keys);
        let Some(positions) = self.positions() else {
            ui.weak("It ran no line.");
            self.record().failure.iter().for_each(|problem| _ = ui.colored_label(BAD, &problem.message));
            return stays;
        };
        let (position, is_dragging) = step_controls(ui, positions, self.position, has_keys);
        let step = positions.step_at(position);
        self.position = position;
        if !is_dragging {
            self.fetch_values(step, reruns, &playback.timeline, cx.session);
        }
        let mut to_edit = self.show_source(ui, &playback.timeline, has_keys);
        ScrollArea::vertical().id_salt("values").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().interact_size.y = ROW_HEIGHT;
            to_edit = self.show_values(ui).or(to_edit.take());
        });
        if let Some(place) = to_edit {
            requests.show_script(place);
        }
        if self.position != position {
            ui.request_repaint();
        }
        stays
    }

    fn heading(&self, ui: &mut Ui, has_keys: bool) -> bool {
        let record = self.record();
        let leaves = ui.horizontal(|ui| {
            let back = ui.button("Calls").on_hover_text("Every call of this tick (Backspace)").clicked();
            ui.weak(clock(self.rerun.tick))
                .on_hover_text(format!("It was charged {} units of work.", with_commas(record.work)));
            let title = format!("{}: {}", printable(&record.handler), describe_caller(record));
            ui.add(Label::new(RichText::new(title).strong()).truncate());
            back || (has_keys && ui.input(|input| input.key_pressed(Key::Backspace)))
        });
        if let Some(stale) = &self.stale {
            ui.colored_label(CHANGED, stale);
        } else if !self.traced.is_same || self.rerun.matches_record == Some(false) {
            ui.colored_label(CHANGED, DIFFERS);
        }
        if self.traced.lines.is_cut {
            ui.colored_label(
                CHANGED,
                format!("Only its first {} steps are kept.", with_commas(MAX_STEPS as i64)),
            );
        }
        !leaves.inner
    }

    /// Runs the call again if this step is not among those whose values were kept.
    fn fetch_values(&mut self, step: usize, reruns: &mut Reruns, timeline: &Timeline, real: &Session) {
        let lines = &self.traced.lines;
        // What has changed is found from the step before.
        let has_values = lines.values(step).is_some() && lines.values(step.saturating_sub(1)).is_some();
        if has_values || self.stale.is_some() {
            return;
        }
        match reruns.trace(timeline, real, &self.rerun, WantedLines { call: self.call, step }) {
            Ok(traced) if traced.lines.steps == lines.steps && traced.lines.functions == lines.functions => {
                (self.traced, self.shown) = (traced, None);
            }
            Ok(_) => self.stale = Some(DIFFERS.to_owned()),
            Err(why) => self.stale = Some(why),
        }
    }

    /// Returns the line to edit, if the designer has asked to.
    fn show_source(&mut self, ui: &mut Ui, timeline: &Timeline, has_keys: bool) -> Option<Place> {
        let positions = self.positions()?;
        let (step, is_error) = (positions.step_at(self.position), positions.is_error(self.position));
        let TracedCall { lines, rules, .. } = &self.traced;
        let place = lines.place(step);
        let has_moved = self.shown.as_ref().is_none_or(|(position, _)| *position != self.position);
        if has_moved {
            self.shown = Some((self.position, Changes::at(lines, step)));
        }
        let edits = ui.horizontal(|ui| {
            let button = ui.button("Edit").on_hover_text("This line, in the Script tab (E)");
            if has_been_edited(&place, rules, timeline) {
                ui.colored_label(CHANGED, "As it was")
                    .on_hover_text("The file has been edited since this call.");
            }
            let name = format!("{}/{}:{}", place.pack, printable(&place.path), place.line);
            ui.add(Label::new(RichText::new(name).monospace().size(11.0).color(MUTED)).truncate());
            button.clicked() || (has_keys && ui.input(|input| input.key_pressed(Key::E)))
        });
        self.source.take_if(|source| !source.has(lines, step));
        let source = self.source.get_or_insert_with(|| SourceView::new(ui, lines, rules, step));
        let area = ScrollArea::vertical().id_salt("source").auto_shrink(false).animated(false);
        let area = area.max_height(SOURCE_SHARE * ui.available_height());
        let color = if is_error { BAD } else { ACCENT };
        let frame = Frame::NONE.fill(INSET).inner_margin(2.0);
        match frame
            .show(ui, |ui| area.show(ui, |ui| source.show(ui, place.line, color, has_moved)).inner)
            .inner
        {
            Some(Clicked::Number(line)) => return Some(line),
            Some(Clicked::Line(line)) => self.position = self.positions()?.next_run(self.position, &line)?,
            None => {}
        }
        edits.inner.then_some(place)
    }

    /// Returns the line to edit, if the designer has clicked a function.
    fn show_values(&mut self, ui: &mut Ui) -> Option<Place> {
        let positions = self.positions()?;
        let step = positions.step_at(self.position);
        let (lines, record, (_, changes)) =
            (&self.traced.lines, &self.rerun.log.calls[self.call], self.shown.as_ref()?);
        let values = lines.values(step);
        // This part keeps its height, so that the variables stay in place from step to step.
        ui.vertical(|ui| {
            ui.set_min_height(MAX_EFFECT_LINES as f32 * (ROW_HEIGHT + 2.0));
            if let Some(problem) = record.failure.as_ref().filter(|_| self.position == positions.last()) {
                let lead = if lines.is_cut { "Later it fails: " } else { "" };
                ui.colored_label(BAD, format!("{lead}{}", problem.message));
            } else {
                let results =
                    values.filter(|_| lines.steps[step].is_return).map(|values| &values.results[..]);
                show_effects(ui, results, changes);
            }
        });
        ui.weak("Call stack");
        for outer in lines.stack(step).take(MAX_FRAMES_SHOWN) {
            let Place { path, line, .. } = lines.place(outer);
            let (name, file) =
                (&self.names[lines.steps[outer].function], path.trim_start_matches("scripts/"));
            let text = RichText::new(format!("{name}  {}:{line}", printable(file))).monospace().size(11.0);
            let frame = ui.add(Button::selectable(outer == step, text).small().truncate());
            if outer != step && frame.on_hover_text("Back to this line, before it made the call").clicked() {
                self.position = outer;
            }
        }
        if let Some(more @ 1..) = (lines.steps[step].depth + 1).checked_sub(MAX_FRAMES_SHOWN) {
            ui.weak(format!("and {} more", with_commas(more as i64)));
        }
        self.tree.show(ui, values?, changes)
    }
}

/// Says what a function returns, if it is returning, and what has just changed.
fn show_effects(ui: &mut Ui, results: Option<&[TracedValue]>, changes: &Changes) {
    let returns = results.map(|results| {
        let results: Vec<_> = results.iter().map(TracedValue::to_string).collect();
        (format!("returns {}", results.join(", ")), ACCENT)
    });
    let mut effects: Vec<_> =
        returns.into_iter().chain(changes.list.iter().map(|text| (text.clone(), CHANGED))).collect();
    if effects.len() > MAX_EFFECT_LINES {
        effects.truncate(MAX_EFFECT_LINES - 1);
        effects.push(("and more, marked below".to_owned(), MUTED));
    }
    for (text, color) in effects {
        ui.add(Label::new(RichText::new(text).monospace().size(11.5).color(color)).truncate());
    }
}

/// Whether a file has been edited since these rules were loaded.
fn has_been_edited(place: &Place, rules: &Rules, timeline: &Timeline) -> bool {
    rules.packs.iter().find(|pack| pack.id() == place.pack).is_some_and(|then| {
        let now = timeline.latest_packs().iter().find(|now| now.origin == then.files.origin);
        now.and_then(|now| now.contents.get(&place.path)) != then.files.contents.get(&place.path)
    })
}

fn function_names(TracedCall { lines, rules, .. }: &TracedCall) -> Vec<String> {
    let mut sources = BTreeMap::new();
    let names = lines.functions.iter().map(|function| {
        let Place { pack, path, line } = &function.place;
        let source = sources.entry((pack, path)).or_insert_with(|| function.place.source(&rules.packs));
        let first_line =
            source.as_ref().and_then(|source| source.text.lines().nth(line.checked_sub(1)? as usize));
        first_line.and_then(declared_name).map_or_else(|| "function".to_owned(), |name| printable(&name))
    });
    names.collect()
}
