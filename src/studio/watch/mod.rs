//! The Watch tab: expressions that are followed along the timeline, and running until a condition holds.

mod list;
mod plots;
mod search;
mod series;
mod suggestions;

use std::ops::Range;
use std::time::Duration;

use egui::{
    Align, Button, ComboBox, Event, Key, Label, Layout, Panel, ProgressBar, Response, RichText, ScrollArea,
    TextEdit, TextStyle, Ui,
};

use super::theme::{BAD, CHANGED, GOOD};
use super::time_slice::time_slice;
use super::{PlaybackControls, StudioContext};
use crate::session::Session;
use crate::sim::TICK_RATE;
use crate::system::clock;
use list::{MAX_CHARACTERS, MAX_WATCHES, WatchList};
use search::{Ending, Goal, Search};

/// How much of a frame goes to work on watches while the game plays.
const SLICE_WHILE_PLAYING: Duration = Duration::from_millis(4);
const SECOND: u64 = TICK_RATE as u64;
/// The choices of how far to run, in the game's own time.
const LIMITS: [(u64, &str); 3] = [(600 * SECOND, "10 min"), (60 * SECOND, "1 min"), (10 * SECOND, "10 s")];
const MAX_SUGGESTIONS: usize = 8;
const HELP: &str = "A watch is Lua with `ctx`. `state.NAME`, `level_state.NAME` and `profile.NAME` are any definition's \
                    own. Type a word to see what has it, or try one of these.";

#[derive(Default)]
pub(super) struct WatchPanel {
    list: WatchList,
    /// The text of the watch that is about to be added.
    typed: String,
    condition: String,
    /// A position in [`LIMITS`].
    limit: usize,
    search: Option<Search>,
    ending: Option<Ending>,
}

impl WatchPanel {
    pub fn expressions(&self) -> Vec<String> {
        self.list.watches.iter().map(|watch| watch.code.clone()).collect()
    }

    pub fn set_expressions(&mut self, expressions: &[String]) {
        self.list.watches.clear();
        expressions.iter().for_each(|code| self.list.add(code));
    }

    /// Does a frame's share of the search and of the plots. Call it in each frame, whichever tab is open.
    pub fn work(&mut self, ui: &Ui, playback: &mut PlaybackControls, session: &mut Session) {
        let time = ui.input(|input| input.time);
        let deadline =
            clock::now() + if playback.playing { SLICE_WHILE_PLAYING } else { time_slice(ui.ctx()) };
        self.list.follow_changes(&playback.timeline, playback.seat(), time);
        if let Some(search) = &mut self.search {
            self.ending = search.advance(playback, session, &mut self.list, deadline);
            self.search.take_if(|_| self.ending.is_some());
            self.list.follow_changes(&playback.timeline, playback.seat(), time);
            ui.request_repaint();
        }
        if !self.search.as_ref().is_some_and(Search::uses_the_fork)
            && let Some(wait) = self.list.fill(&playback.timeline, session, time, deadline)
        {
            ui.request_repaint_after(wait);
        }
    }

    /// Shows the plots, if there are any. `shown` has the ticks at the two ends of the timeline's bar.
    pub fn plots(
        &mut self,
        ui: &mut Ui,
        shown: Range<u64>,
        playback: &mut PlaybackControls,
        session: &mut Session,
    ) {
        if self.list.watches.is_empty() {
            return;
        }
        self.read_present(ui, playback, session);
        let (timeline, now) = (&playback.timeline, session.world().tick);
        let old_run_from = timeline.old_run().map_or(0, |(from, _)| from);
        let times = plots::Times { shown, now, end: timeline.end(), old_run_from };
        if let Some(tick) = plots::show(ui, &self.list.watches, times) {
            playback.playing = false;
            if tick != now {
                playback.seek(session, tick);
                ui.request_repaint();
            }
        }
    }

    /// Another panel may have changed the game earlier in this frame.
    fn read_present(&mut self, ui: &Ui, playback: &PlaybackControls, session: &mut Session) {
        self.list.follow_changes(&playback.timeline, playback.seat(), ui.input(|input| input.time));
        self.list.read_present(session);
        if self.list.first_gap(&playback.timeline).is_some() {
            ui.request_repaint();
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        playback: &mut PlaybackControls,
        cx: &mut StudioContext,
        just_opened: bool,
    ) {
        let frame = egui::Frame::NONE.inner_margin(egui::Margin::symmetric(0, 6));
        Panel::bottom("until")
            .frame(frame)
            .resizable(false)
            .show(ui, |ui| self.until(ui, playback, cx.session));
        self.new_watch(ui, cx.session, just_opened);
        self.read_present(ui, playback, cx.session);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.rows(ui, playback, cx.session);
            let end = playback.timeline.end();
            // While the game plays, the plots are always a few ticks behind.
            if let Some(tick) = self
                .list
                .first_gap(&playback.timeline)
                .filter(|tick| !playback.playing || tick + SECOND < end)
            {
                ui.weak(format!("Plotting the past: {}%", 100 * tick / (end + 1)));
            }
            if let Some(failure) = &self.list.failure {
                ui.colored_label(BAD, format!("The past cannot be plotted: {failure}"));
            }
        });
    }

    fn new_watch(&mut self, ui: &mut Ui, session: &Session, just_opened: bool) {
        if self.list.watches.len() >= MAX_WATCHES {
            ui.weak(format!("{MAX_WATCHES} watches is the limit. Remove one to add another."));
            return;
        }
        let field = code_box(ui, &mut self.typed, "Add a watch");
        let mut chosen = was_entered(ui, &field).then(|| self.typed.clone());
        // Somebody who comes back to look at their watches still wants the keys for the timeline.
        if (just_opened && self.list.watches.is_empty()) || chosen.is_some() {
            field.request_focus();
        }
        if self.list.watches.is_empty() && self.typed.is_empty() {
            ui.weak(HELP);
        }
        if self.list.watches.is_empty() || !self.typed.is_empty() {
            let suggestions = suggestions::matching(session, &self.typed);
            for (code, help) in suggestions.iter().take(MAX_SUGGESTIONS) {
                if ui
                    .add(Button::new(RichText::new(code).monospace()).truncate())
                    .on_hover_text(help)
                    .clicked()
                {
                    chosen = Some(code.clone());
                }
            }
            if suggestions.len() > MAX_SUGGESTIONS {
                ui.weak(format!("{} more: type another word", suggestions.len() - MAX_SUGGESTIONS));
            }
        }
        if let Some(code) = chosen {
            self.list.add(&code);
            self.typed.clear();
        }
        ui.separator();
    }

    fn rows(&mut self, ui: &mut Ui, playback: &mut PlaybackControls, session: &Session) {
        let (mut removed, mut edited, mut sought) = (None, None, None);
        for (position, watch) in self.list.watches.iter_mut().enumerate() {
            ui.horizontal(|ui| {
                ui.colored_label(plots::color_of(position), "■");
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 3.0;
                    if ui.small_button("×").on_hover_text("Removes this watch").clicked() {
                        removed = Some(position);
                    }
                    let buttons =
                        [("▸", "Runs until it changes", true), ("◂", "Goes back to its last change", false)];
                    for (label, help, is_forward) in buttons {
                        if ui.small_button(label).on_hover_text(help).clicked() {
                            sought = Some((watch.code.clone(), is_forward));
                        }
                    }
                    if code_box(ui, &mut watch.typed, "").lost_focus() {
                        edited = Some(position);
                    }
                });
            });
            let value = match &watch.now {
                Ok(value) => {
                    RichText::new(format!("{value:.2000}")).monospace().color(plots::color_of(position))
                }
                Err(error) => RichText::new(error).color(BAD),
            };
            ui.add(Label::new(value).selectable(true));
            ui.add_space(3.0);
        }
        if let Some(position) = edited {
            self.list.apply_typed(position);
            ui.request_repaint();
        }
        if let Some(position) = removed {
            self.list.watches.remove(position);
        }
        if let Some((code, is_forward)) = sought {
            self.start_search(ui, (&code, Goal::Changes, is_forward), playback, session);
        }
    }

    /// Shows the condition to run until, and how the search is going.
    fn until(&mut self, ui: &mut Ui, playback: &mut PlaybackControls, session: &Session) {
        // The controls come last, so that they stay where they are as this text comes and goes.
        match (&self.search, &self.ending) {
            (Some(search), _) => {
                let (share, text) = search.progress();
                ui.add(ProgressBar::new(share).corner_radius(3.0).text(text));
            }
            (None, Some(Ending::Found(text))) => _ = ui.colored_label(GOOD, text),
            (None, Some(Ending::NotFound(text))) => _ = ui.colored_label(CHANGED, text),
            (None, Some(Ending::Failed(text))) => _ = ui.colored_label(BAD, text),
            (None, None) => _ = ui.weak("Find the tick at which a condition becomes true."),
        }
        let field = code_box(ui, &mut self.condition, "A condition, such as ctx.balls > 1");
        let mut is_forward = was_entered(ui, &field).then_some(true);
        ui.horizontal_wrapped(|ui| {
            if self.search.is_some() {
                if ui.button("Cancel").clicked() {
                    (self.search, self.ending) = (None, Some(Ending::NotFound("Cancelled.".to_owned())));
                }
                return;
            }
            let buttons = [
                ("Look back", "Goes to the last tick at which it became true", false),
                (
                    "Run until",
                    "Runs the recorded inputs, and then a bot, until it becomes true (Enter)",
                    true,
                ),
            ];
            for (label, help, forward) in buttons {
                if ui
                    .add_enabled(!self.condition.trim().is_empty(), Button::new(label))
                    .on_hover_text(help)
                    .clicked()
                {
                    is_forward = Some(forward);
                }
            }
            let limit =
                ComboBox::from_id_salt("limit").selected_text(format!("at most {}", LIMITS[self.limit].1));
            limit.show_ui(ui, |ui| {
                for (position, (_, name)) in LIMITS.into_iter().enumerate() {
                    ui.selectable_value(&mut self.limit, position, name);
                }
            });
        });
        let code = self.condition.trim().to_owned();
        if let Some(is_forward) = is_forward.filter(|_| !code.is_empty()) {
            self.start_search(ui, (&code, Goal::BecomesTrue, is_forward), playback, session);
        }
    }

    fn start_search(
        &mut self,
        ui: &Ui,
        (code, goal, is_forward): (&str, Goal, bool),
        playback: &mut PlaybackControls,
        session: &Session,
    ) {
        playback.playing = false;
        let limit = is_forward.then_some(LIMITS[self.limit].0);
        self.search = Some(Search::new(code, goal, limit, playback, session));
        ui.request_repaint();
    }
}

fn code_box(ui: &mut Ui, code: &mut String, hint: &str) -> Response {
    let field = TextEdit::singleline(code).font(TextStyle::Monospace).hint_text(hint);
    let field = ui.add(field.char_limit(MAX_CHARACTERS).desired_width(f32::INFINITY));
    // Enter takes the focus away, so the timeline would take a `.` or a `]` of the same frame for one of its own keys.
    if was_entered(ui, &field) {
        let was_typed = |event: &Event| matches!(event, Event::Key { key, .. } if *key != Key::Enter);
        ui.input_mut(|input| input.events.retain(|event| !was_typed(event)));
    }
    field
}

fn was_entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}
