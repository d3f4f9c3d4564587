//! The panel under the game: its buttons and the timeline.

use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use egui::{
    Align, Align2, Button, Color32, ComboBox, FontId, Key, Layout, PointerButton, Rect, Sense, Stroke, Ui,
    pos2, vec2,
};

use super::theme::{ACCENT, BAD, CHANGED, GOOD, INSET, MUTED};
use super::timeline_status::{error_button, outcome};
use super::watch::WatchPanel;
use super::widgets::clock;
use super::{Controller, PanelRequests, PlaybackControls, StudioContext, error_panel, event_log};
use crate::pack::Problem;
use crate::script::ScriptError;
use crate::session::{LogItem, Replay, Skill};
use crate::sim::{EventKind, TICK_RATE};
use crate::system::files;

const SECOND: u64 = TICK_RATE as u64;
/// How near to a mark, in points, the pointer counts as being on it.
const MARK_REACH: f32 = 6.0;
const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SPANS: [(&str, u64); 3] = [("30 s", 30 * SECOND), ("5 min", 300 * SECOND), ("All", u64::MAX)];
const CONTROLLERS: [(Controller, &str); 3] = [
    (Controller::Person, "Take over"),
    (Controller::Bot(Skill::Expert), "Expert bot"),
    (Controller::Bot(Skill::Casual), "Casual bot"),
];

pub(super) struct TimelinePanel {
    /// The most ticks that the bar shows.
    span: u64,
    /// The first tick that the bar shows.
    first: u64,
    /// The tick at which the drag that marks a loop began.
    loop_anchor: Option<u64>,
}

impl Default for TimelinePanel {
    fn default() -> Self {
        Self { span: SPANS[1].1, first: 0, loop_anchor: None }
    }
}

impl TimelinePanel {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        watches: &mut WatchPanel,
        playback: &mut PlaybackControls,
        cx: &mut StudioContext,
        requests: &mut PanelRequests,
    ) {
        ui.add_space(5.0);
        ui.horizontal_wrapped(|ui| buttons(ui, playback, cx, requests));
        let shown = self.shown_ticks(cx.session.world().tick, playback.timeline.end());
        watches.plots(ui, shown, playback, cx.session);
        self.bar(ui, playback, cx);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for &(name, span) in SPANS.iter().rev() {
                    ui.selectable_value(&mut self.span, span, name);
                }
                error_button(ui, playback, cx, requests);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| outcome(ui, playback, cx));
            });
        });
    }

    /// The ticks at the two ends of the bar, which scrolls just enough to show `now`.
    fn shown_ticks(&mut self, now: u64, end: u64) -> Range<u64> {
        let span = self.span.min(end.max(20 * SECOND));
        self.first = self.first.clamp(now.saturating_sub(span), now).min(end.saturating_sub(span));
        self.first..self.first + span
    }

    /// Shows the timeline's bar. A click or a drag seeks, and a drag with Shift or the right button marks a
    /// loop.
    fn bar(&mut self, ui: &mut Ui, playback: &mut PlaybackControls, cx: &mut StudioContext) {
        let (response, painter) =
            ui.allocate_painter(vec2(ui.available_width(), 38.0), Sense::click_and_drag());
        let now = cx.session.world().tick;
        let end = playback.timeline.end();
        let rect = response.rect.shrink2(vec2(6.0, 0.0));
        let shown = self.shown_ticks(now, end);
        let (first, span) = (shown.start, shown.end - shown.start);
        let x_of = |tick: u64| {
            rect.left() + rect.width() * ((tick as f32 - first as f32) / span as f32).clamp(0.0, 1.0)
        };
        let tick_at = |x: f32| {
            (first + (span as f32 * ((x - rect.left()) / rect.width()).clamp(0.0, 1.0)).round() as u64)
                .min(end)
        };
        let rect_of =
            |ticks: Range<u64>| Rect::from_x_y_ranges(x_of(ticks.start)..=x_of(ticks.end), rect.y_range());

        let is_in_view = |error: &&Rc<ScriptError>| (first..=first + span).contains(&error.tick);
        let is_near = |tick: u64, x: f32| (x_of(tick) - x).abs() < MARK_REACH;
        let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
        let clicked_error = clicked.and_then(|pointer| {
            playback
                .timeline
                .errors()
                .iter()
                .filter(is_in_view)
                .find(|error| is_near(error.tick, pointer.x))
                .cloned()
        });
        if let Some(error) = clicked_error {
            error_panel::open(&error, playback, cx);
        } else if let Some(tick) = response.interact_pointer_pos().map(|pointer| tick_at(pointer.x)) {
            if ui.input(|input| input.modifiers.shift || input.pointer.button_down(PointerButton::Secondary))
                || self.loop_anchor.is_some()
            {
                let from = *self.loop_anchor.get_or_insert(tick);
                playback.looped = Some(from.min(tick)..from.max(tick))
                    .filter(|ticks| ticks.end - ticks.start >= SECOND / 10);
            } else {
                playback.playing = false;
                if tick != now {
                    playback.seek(cx.session, tick);
                }
            }
        } else {
            self.loop_anchor = None;
        }

        painter.rect_filled(response.rect, 4.0, INSET);
        painter.rect_filled(rect_of(0..end), 0.0, Color32::from_rgb(22, 28, 50));
        painter.rect_filled(rect_of(0..playback.timeline.reached()), 0.0, Color32::from_rgb(32, 44, 76));
        if let Some(looped) = playback.looped.clone() {
            painter.rect(
                rect_of(looped),
                2.0,
                ACCENT.gamma_multiply(0.1),
                Stroke::new(1.0, ACCENT),
                egui::StrokeKind::Inside,
            );
        }
        let label_interval = [1, 2, 5, 10, 30, 60, 300, 1800]
            .map(|seconds| seconds * SECOND)
            .into_iter()
            .find(|label_interval| span / label_interval <= 12)
            .unwrap_or(span);
        for tick in (first.next_multiple_of(label_interval)..first + span).step_by(label_interval as usize) {
            painter.vline(
                x_of(tick),
                rect.bottom() - 12.0..=rect.bottom(),
                Stroke::new(1.0, MUTED.gamma_multiply(0.5)),
            );
            painter.text(
                pos2(x_of(tick) + 3.0, rect.bottom() - 1.0),
                Align2::LEFT_BOTTOM,
                crate::ui::clock(tick / SECOND),
                FontId::proportional(10.0),
                MUTED,
            );
        }
        let marks =
            || playback.timeline.marks().iter().filter(|mark| (first..=first + span).contains(&mark.tick));
        for mark in marks() {
            let (symbol, color) = symbol_of(&mark.what);
            painter.text(
                pos2(x_of(mark.tick), rect.top() + 12.0),
                Align2::CENTER_CENTER,
                symbol,
                FontId::proportional(13.0),
                color,
            );
        }
        let errors = || playback.timeline.errors().iter().filter(is_in_view);
        for error in errors() {
            painter.vline(x_of(error.tick), rect.y_range(), Stroke::new(1.5, BAD));
        }
        painter.vline(x_of(cx.session.world().tick), rect.y_range(), Stroke::new(2.0, Color32::WHITE));
        // These go over the playhead, which stops exactly on them.
        for error in errors() {
            let center = pos2(x_of(error.tick), rect.top() + 12.0);
            painter.circle_filled(center, MARK_REACH + 1.0, BAD);
            painter.text(center, Align2::CENTER_CENTER, "!", FontId::proportional(13.0), INSET);
        }

        let Some(pointer) = response.hover_pos() else { return };
        let errors = errors().filter(|error| is_near(error.tick, pointer.x));
        let marks = marks().filter(|mark| is_near(mark.tick, pointer.x));
        let lines: Vec<_> = (errors.map(|error| (error.tick, format!("error: {}", error.problem.message))))
            .chain(marks.map(|mark| (mark.tick, event_log::describe(mark, &cx.session.game()))))
            .take(6)
            .map(|(tick, text)| format!("{}  {text:.90}", clock(tick)))
            .collect();
        if !lines.is_empty() {
            response.on_hover_text_at_pointer(lines.join("\n"));
        }
    }
}

fn symbol_of(what: &LogItem) -> (&'static str, Color32) {
    match what {
        LogItem::Event(event) => match event.kind {
            EventKind::LifeLost | EventKind::SeatOut | EventKind::GameOver => ("×", BAD),
            EventKind::LevelStarted => ("▼", ACCENT),
            EventKind::LevelCleared => ("★", GOOD),
            _ => ("•", GOOD),
        },
        LogItem::Reloaded => ("◆", CHANGED),
        _ => ("»", CHANGED),
    }
}

fn buttons(
    ui: &mut Ui,
    playback: &mut PlaybackControls,
    cx: &mut StudioContext,
    requests: &mut PanelRequests,
) {
    let (now, end) = (cx.session.world().tick, playback.timeline.end());
    let typing = ui.egui_wants_keyboard_input();
    let pressed = |ui: &mut Ui, label: &str, help: &str, key: Key| {
        ui.button(label).on_hover_text(format!("{help} ({})", key.symbol_or_name())).clicked()
            || (!typing && ui.input(|input| input.key_pressed(key)))
    };
    let play = ui.add_sized([56.0, 21.0], Button::new(if playback.playing { "Pause" } else { "Play" }));
    if play.on_hover_text("P").clicked() {
        playback.playing = !playback.playing;
    }
    for (label, help, key, to) in [
        ("−1 s", "A second back", Key::OpenBracket, now.saturating_sub(SECOND)),
        ("−1", "A tick back", Key::Comma, now.saturating_sub(1)),
    ] {
        if pressed(ui, label, help, key) {
            playback.playing = false;
            playback.seek(cx.session, to);
        }
    }
    if pressed(ui, "+1", "A tick on", Key::Period) {
        playback.playing = false;
        playback.stepping = true;
    }
    for (label, help, key, to) in [
        ("+1 s", "A second on", Key::CloseBracket, now + SECOND),
        ("End", "To the end of the recording", Key::End, end),
    ] {
        if pressed(ui, label, help, key) {
            playback.playing = false;
            playback.seek(cx.session, to);
        }
    }
    ComboBox::from_id_salt("speed").width(56.0).selected_text(format!("×{}", playback.speed)).show_ui(
        ui,
        |ui| {
            for speed in SPEEDS {
                ui.selectable_value(&mut playback.speed, speed, format!("×{speed}"));
            }
        },
    );
    let looping = ui.add_enabled(end > 0, Button::new("Loop").selected(playback.looped.is_some()));
    if looping
        .on_hover_text("Five seconds from here. Shift-drag on the timeline marks any stretch.")
        .clicked()
    {
        let start = now.min(end.saturating_sub(5 * SECOND));
        playback.looped = playback.looped.is_none().then(|| start..end.min(start + 5 * SECOND));
        playback.playing |= playback.looped.is_some();
    }
    ui.separator();
    seat_chooser(ui, playback, cx.session.seat_count());
    for (controller, name) in CONTROLLERS {
        let button = Button::new(name).selected(playback.controller() == controller && now >= end);
        if ui.add(button).on_hover_text("Plays on from here, in place of what was recorded").clicked() {
            playback.set_controller(cx.session, controller);
            if controller == Controller::Person {
                playback.eases_in = true;
            }
        }
    }
    ui.separator();
    if ui.button("New game").clicked() {
        playback.start_again(cx.session);
    }
    if ui.button("Save replay").on_hover_text("Up to this tick, with every edit").clicked() {
        let replay = playback.timeline.replay(cx.session);
        match cx.exports.as_ref().map(|folder| save_replay(&replay, folder)) {
            Some(Ok(notice)) => requests.notices.push(notice),
            Some(Err(problem)) => requests.problems.push(problem),
            None => requests.replay = Some(replay),
        }
    }
}

/// Chooses the seat to take over and to inspect, if there are several.
fn seat_chooser(ui: &mut Ui, playback: &mut PlaybackControls, seats: usize) {
    if seats == 1 {
        return;
    }
    ui.label("Seat");
    for seat in 0..seats {
        let button = Button::new((seat + 1).to_string()).selected(playback.seat() == seat);
        if ui
            .add(button)
            .on_hover_text("The seat to take over and to inspect. Bots play the others.")
            .clicked()
        {
            playback.choose_seat(seat);
        }
    }
}

fn save_replay(replay: &Replay, folder: &Path) -> Result<String, Problem> {
    files::create_folder(folder)
        .map_err(|error| Problem::new(folder.display(), format!("cannot be made: {}", error.kind())))?;
    let path = (1..)
        .map(|number| folder.join(format!("studio-{number}.replay")))
        .find(|path| !files::exists(path))
        .unwrap_or_default();
    replay.write(&path).map(|()| format!("Wrote {}", path.display()))
}
