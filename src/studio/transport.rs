//! The panel under the game: its buttons, the timeline and the outcome of a what-if.

use std::ops::Range;

use egui::{
    Align, Align2, Button, Color32, ComboBox, FontId, Key, Layout, PointerButton, Rect, RichText, Sense,
    Stroke, Ui, pos2, vec2,
};

use super::theme::{ACCENT, BAD, GOOD, MUTED, OLD, WELL};
use super::{Deck, Desk, Pilot, Requests, clock, log};
use crate::pack::{Problem, grouped};
use crate::session::{Happening, Sample, Skill};
use crate::sim::{EventKind, TICK_RATE};

const SECOND: u64 = TICK_RATE as u64;
const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SPANS: [(&str, u64); 3] = [("30 s", 30 * SECOND), ("5 min", 300 * SECOND), ("All", u64::MAX)];
const PILOTS: [(Pilot, &str); 3] = [
    (Pilot::Person, "Take over"),
    (Pilot::Bot(Skill::Expert), "Expert bot"),
    (Pilot::Bot(Skill::Casual), "Casual bot"),
];

pub(super) struct Transport {
    /// The most ticks that the bar shows, and the first of them.
    span: u64,
    first: u64,
    /// Where the drag that marks a loop began.
    marking: Option<u64>,
}

impl Default for Transport {
    fn default() -> Self {
        Self { span: SPANS[1].1, first: 0, marking: None }
    }
}

impl Transport {
    pub fn show(&mut self, ui: &mut Ui, deck: &mut Deck, desk: &mut Desk, requests: &mut Requests) {
        ui.add_space(5.0);
        ui.horizontal_wrapped(|ui| buttons(ui, deck, desk, requests));
        self.bar(ui, deck, desk);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                SPANS
                    .iter()
                    .rev()
                    .for_each(|&(name, span)| _ = ui.selectable_value(&mut self.span, span, name));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| outcome(ui, deck, desk));
            });
        });
    }

    fn bar(&mut self, ui: &mut Ui, deck: &mut Deck, desk: &mut Desk) {
        let (response, painter) =
            ui.allocate_painter(vec2(ui.available_width(), 38.0), Sense::click_and_drag());
        let (now, end, rect) =
            (desk.session.world().tick, deck.timeline.end(), response.rect.shrink2(vec2(6.0, 0.0)));
        let span = self.span.min(end.max(20 * SECOND));
        self.first = self.first.clamp(now.saturating_sub(span), now).min(end.saturating_sub(span));
        let first = self.first;
        let x_of = |tick: u64| {
            rect.left() + rect.width() * ((tick as f32 - first as f32) / span as f32).clamp(0.0, 1.0)
        };
        let tick_at = |x: f32| {
            (first + (span as f32 * ((x - rect.left()) / rect.width()).clamp(0.0, 1.0)).round() as u64)
                .min(end)
        };
        let stretch =
            |ticks: Range<u64>| Rect::from_x_y_ranges(x_of(ticks.start)..=x_of(ticks.end), rect.y_range());

        if let Some(tick) = response.interact_pointer_pos().map(|pointer| tick_at(pointer.x)) {
            if ui.input(|input| input.modifiers.shift || input.pointer.button_down(PointerButton::Secondary))
                || self.marking.is_some()
            {
                let from = *self.marking.get_or_insert(tick);
                deck.looped = Some(from.min(tick)..from.max(tick))
                    .filter(|ticks| ticks.end - ticks.start >= SECOND / 10);
            } else {
                deck.playing = false;
                if tick != now {
                    deck.seek(desk.session, tick);
                }
            }
        } else {
            self.marking = None;
        }

        painter.rect_filled(response.rect, 4.0, WELL);
        painter.rect_filled(stretch(0..end), 0.0, Color32::from_rgb(22, 28, 50));
        painter.rect_filled(stretch(0..deck.timeline.reached()), 0.0, Color32::from_rgb(32, 44, 76));
        if let Some(looped) = deck.looped.clone() {
            painter.rect(
                stretch(looped),
                2.0,
                ACCENT.gamma_multiply(0.1),
                Stroke::new(1.0, ACCENT),
                egui::StrokeKind::Inside,
            );
        }
        let every = [1, 2, 5, 10, 30, 60, 300, 1800]
            .map(|seconds| seconds * SECOND)
            .into_iter()
            .find(|every| span / every <= 12)
            .unwrap_or(span);
        for tick in (first.next_multiple_of(every)..first + span).step_by(every as usize) {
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
            || deck.timeline.marks().iter().filter(|mark| (first..=first + span).contains(&mark.tick));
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
        painter.vline(x_of(desk.session.world().tick), rect.y_range(), Stroke::new(2.0, Color32::WHITE));

        let near = |x: f32| marks().filter(move |mark| (x_of(mark.tick) - x).abs() < 6.0).take(6);
        let lines: Vec<_> = response
            .hover_pos()
            .into_iter()
            .flat_map(|pointer| near(pointer.x))
            .map(|mark| format!("{}  {:.90}", clock(mark.tick), log::describe(mark)))
            .collect();
        if !lines.is_empty() {
            response.on_hover_text_at_pointer(lines.join("\n"));
        }
    }
}

fn symbol_of(what: &Happening) -> (&'static str, Color32) {
    match what {
        Happening::Event(event) => match event.kind {
            EventKind::LifeLost | EventKind::GameOver => ("×", BAD),
            EventKind::LevelStarted => ("▼", ACCENT),
            EventKind::LevelCleared => ("★", GOOD),
            _ => ("•", GOOD),
        },
        Happening::Reloaded => ("◆", OLD),
        _ => ("»", OLD),
    }
}

fn buttons(ui: &mut Ui, deck: &mut Deck, desk: &mut Desk, requests: &mut Requests) {
    let (now, end) = (desk.session.world().tick, deck.timeline.end());
    let typing = ui.egui_wants_keyboard_input();
    let pressed = |ui: &mut Ui, label: &str, help: &str, key: Key| {
        ui.button(label).on_hover_text(format!("{help} ({})", key.symbol_or_name())).clicked()
            || (!typing && ui.input(|input| input.key_pressed(key)))
    };
    deck.playing ^= ui
        .add_sized([56.0, 21.0], Button::new(if deck.playing { "Pause" } else { "Play" }))
        .on_hover_text("P")
        .clicked();
    for (label, help, key, to) in [
        ("−1 s", "A second back", Key::OpenBracket, now.saturating_sub(SECOND)),
        ("−1", "A tick back", Key::Comma, now.saturating_sub(1)),
    ] {
        if pressed(ui, label, help, key) {
            deck.playing = false;
            deck.seek(desk.session, to);
        }
    }
    if pressed(ui, "+1", "A tick on", Key::Period) {
        (deck.playing, deck.stepping) = (false, true);
    }
    for (label, help, key, to) in [
        ("+1 s", "A second on", Key::CloseBracket, now + SECOND),
        ("End", "To the end of the recording", Key::End, end),
    ] {
        if pressed(ui, label, help, key) {
            deck.playing = false;
            deck.seek(desk.session, to);
        }
    }
    ComboBox::from_id_salt("speed").width(56.0).selected_text(format!("×{}", deck.speed)).show_ui(ui, |ui| {
        SPEEDS
            .into_iter()
            .for_each(|speed| _ = ui.selectable_value(&mut deck.speed, speed, format!("×{speed}")));
    });
    let looping = ui.add_enabled(end > 0, Button::new("Loop").selected(deck.looped.is_some()));
    if looping
        .on_hover_text("Five seconds from here. Shift-drag on the timeline marks any stretch.")
        .clicked()
    {
        let start = now.min(end.saturating_sub(5 * SECOND));
        deck.looped = deck.looped.is_none().then(|| start..end.min(start + 5 * SECOND));
        deck.playing |= deck.looped.is_some();
    }
    ui.separator();
    for (pilot, name) in PILOTS {
        let button = Button::new(name).selected(deck.pilot() == pilot && now >= end);
        if ui.add(button).on_hover_text("Plays on from here, in place of what was recorded").clicked() {
            deck.hand_over(desk.session, pilot);
            if pilot == Pilot::Person {
                deck.eases_in = true;
            }
        }
    }
    ui.separator();
    if ui.button("New game").clicked() {
        deck.start_again(desk.session);
    }
    if ui.button("Save replay").on_hover_text("Up to this tick, with every edit").clicked() {
        match save_replay(deck, desk) {
            Ok(notice) => requests.notices.push(notice),
            Err(problem) => requests.problems.push(problem),
        }
    }
}

fn save_replay(deck: &Deck, desk: &Desk) -> Result<String, Problem> {
    let folder = &desk.exports;
    std::fs::create_dir_all(folder)
        .map_err(|error| Problem::new(folder.display(), format!("cannot be made: {}", error.kind())))?;
    let path = (1..)
        .map(|number| folder.join(format!("studio-{number}.replay")))
        .find(|path| !path.exists())
        .unwrap_or_default();
    deck.timeline.replay(desk.session).write(&path).map(|()| format!("Wrote {}", path.display()))
}

/// The time, and how a what-if compares with what happened.
fn outcome(ui: &mut Ui, deck: &mut Deck, desk: &Desk) {
    let (timeline, now) = (&deck.timeline, desk.session.world().tick);
    ui.monospace(format!("{} / {}", clock(now), clock(timeline.end()))).on_hover_text(format!("Tick {now}"));
    let compared = timeline.old_run().and_then(|(_, old)| {
        let horizon = deck.looped.as_ref().map_or(u64::MAX, |looped| looped.end);
        // A run that has ended stands for all that comes after it.
        let has_ended = timeline.trace().at(horizon).is_some_and(|last| last.is_over);
        let tick = if has_ended { horizon } else { horizon.min(timeline.reached()) };
        let old = old.at(tick)?;
        Some((old, timeline.trace().at(old.tick)?))
    });
    let Some((old, new)) = compared else {
        let hint = if timeline.is_outdated() {
            "Under earlier rules. Play runs it again under the newest."
        } else if desk.session.outcome().is_some() {
            "The game is over. Rewind, or start a new one."
        } else if now < timeline.end() {
            "Save a script or move a slider to see what would have happened."
        } else {
            ""
        };
        ui.add(egui::Label::new(RichText::new(hint).weak()).truncate());
        return;
    };
    let gain = new.score.saturating_sub(old.score);
    let tally = |run: &Sample| {
        format!("{}, ♥ {}{}", grouped(run.score), run.lives, if run.is_over { ", over" } else { "" })
    };
    ui.label(format!("What if, at {}:", clock(old.tick)));
    ui.colored_label(OLD, format!("╌ was {}", tally(old)));
    ui.colored_label(ACCENT, format!("— now {}", tally(new)));
    ui.colored_label(
        [BAD, MUTED, GOOD][(gain.signum() + 1) as usize],
        format!("{}{}", if gain < 0 { "" } else { "+" }, grouped(gain)),
    );
    if ui.small_button("Forget").on_hover_text("The next change is compared with this run").clicked() {
        deck.timeline.forget_old_run();
    }
}
