//! Lists every event of a tick, and every call of a handler.

use std::rc::Rc;

use egui::{Button, ScrollArea, Ui};

use super::reruns::Reruns;
use super::rows::{ROW_HEIGHT, Row, Target, call_row, describe_event, warnings};
use crate::pack::with_commas;
use crate::rules::Game;
use crate::session::Rerun;
use crate::studio::theme::{BAD, MUTED};
use crate::studio::widgets::{clock, filter_box};
use crate::studio::{PlaybackControls, StudioContext};

const CALL_INDENT: f32 = 14.0;

#[derive(Default)]
pub(super) struct CallList {
    /// The tick that is listed in place of the game's, for as long as the game stays at the second one.
    pinned: Option<(u64, u64)>,
    filter: String,
    listed: Option<Listed>,
}

struct Listed {
    rerun: Rc<Rerun>,
    filter: String,
    /// Each row, with how far it is indented.
    rows: Vec<(f32, Row)>,
}

impl CallList {
    pub fn pin(&mut self, tick: u64, now: u64) {
        self.pinned = Some((tick, now));
    }

    /// Returns what has been clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        reruns: &mut Reruns,
        playback: &mut PlaybackControls,
        cx: &StudioContext,
    ) -> Option<Target> {
        if playback.playing {
            ui.weak("Pause to see every call of a handler in a tick, or click a line of the log.");
            playback.playing = !ui.button("Pause here").clicked();
            return None;
        }
        let (timeline, now) = (&playback.timeline, cx.session.world().tick);
        self.pinned.take_if(|&mut (tick, at)| at != now || tick > timeline.reached());
        let tick = self.pinned.map_or(now, |(tick, _)| tick);
        let mut clicked = None;
        ui.horizontal(|ui| {
            let ticks = [("Earlier", tick.checked_sub(1)), ("Later", Some(tick + 1))];
            for (label, other) in ticks {
                let other = other.filter(|&other| other <= timeline.reached());
                let button = ui.add_enabled(other.is_some(), Button::new(label));
                if button.on_hover_text("One tick, without moving the game").clicked() {
                    clicked = other.map(Target::Tick);
                }
            }
            ui.strong(format!("Tick {}, at {}", with_commas(tick as i64), clock(tick)));
        });
        let passes = filter_box(ui, &mut self.filter, "Filter events and definitions");
        // A drag along the timeline passes many ticks, and none of them need be run again.
        let is_listed = self.listed.as_ref().is_some_and(|listed| listed.rerun.tick == tick);
        if !is_listed && ui.input(|input| input.pointer.any_down()) {
            return clicked;
        }
        let mut rerun = reruns.get(timeline, cx.session, tick, false);
        if rerun.as_ref().is_ok_and(|rerun| rerun.skips_reloads)
            && ui.button("Add the calls that new rules made here").clicked()
        {
            rerun = reruns.get(timeline, cx.session, tick, true);
        }
        let rerun = rerun.inspect_err(|why| _ = ui.colored_label(BAD, why)).ok();
        let Some(rerun) = rerun else { return clicked };
        for warning in warnings(&rerun) {
            ui.colored_label(warning.color, warning.text);
        }
        let check =
            if rerun.matches_record == Some(true) { " Run again, it gave the game's own hash." } else { "" };
        ui.weak(match rerun.log.calls.len() {
            0 => "No handler ran.".to_owned(),
            1 => format!("1 call.{check}"),
            count => format!("{} calls.{check}", with_commas(count as i64)),
        });
        self.listed.take_if(|listed| !Rc::ptr_eq(&listed.rerun, &rerun) || listed.filter != self.filter);
        let Listed { rows, .. } = self.listed.get_or_insert_with(|| Listed {
            rows: tick_rows(&rerun, &cx.session.game(), ui, passes),
            rerun,
            filter: self.filter.clone(),
        });
        ui.spacing_mut().item_spacing.y = 3.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, rows.len(), |ui, shown| {
            for (indent, row) in &rows[shown] {
                clicked = row.show(ui, *indent).or(clicked.take());
            }
        });
        clicked
    }
}

/// Each event with its calls, and between them the calls that no event caused.
fn tick_rows(rerun: &Rc<Rerun>, game: &Game, ui: &Ui, passes: impl Fn(&str) -> bool) -> Vec<(f32, Row)> {
    let lone_calls = |calls: std::ops::Range<usize>| {
        calls.map(|call| (0.0, call_row(rerun, call))).filter(|(_, row)| passes(&row.text))
    };
    let (mut rows, mut next_call) = (Vec::new(), 0);
    for record in &rerun.log.events {
        rows.extend(lone_calls(next_call..record.calls.start));
        next_call = record.calls.end;
        let text = describe_event(&record.event, game);
        let calls = record.calls.clone().map(|call| (CALL_INDENT, call_row(rerun, call)));
        let calls: Vec<_> = calls.filter(|(_, row)| passes(&format!("{text} {}", row.text))).collect();
        if !calls.is_empty() || passes(&text) {
            let color = if calls.is_empty() { MUTED } else { ui.visuals().text_color() };
            rows.push((0.0, Row { text, color, target: None }));
            rows.extend(calls);
        }
    }
    rows.extend(lone_calls(next_call..rerun.log.calls.len()));
    rows
}
