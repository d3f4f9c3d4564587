//! The line under the timeline: the time, the outcome of a what-if, and word of errors.

use std::rc::Rc;

use egui::{RichText, Ui};

use super::theme::{ACCENT, BAD, CHANGED, GOOD, MUTED};
use super::widgets::clock;
use super::{PanelRequests, PlaybackControls, StudioContext, Tab, switched_off};
use crate::pack::with_commas;
use crate::script::ScriptError;
use crate::session::Sample;

/// Shows the time, and how a what-if compares with what happened.
pub(super) fn outcome(ui: &mut Ui, playback: &mut PlaybackControls, cx: &StudioContext) {
    let (timeline, now) = (&playback.timeline, cx.session.world().tick);
    ui.monospace(format!("{} / {}", clock(now), clock(timeline.end()))).on_hover_text(format!("Tick {now}"));
    let compared = timeline.old_run().and_then(|(_, old)| {
        let horizon = playback.looped.as_ref().map_or(u64::MAX, |looped| looped.end);
        // If the new run has ended, its last sample counts for every later tick.
        let has_ended = timeline.trace().at(horizon).is_some_and(|last| last.is_over);
        let tick = if has_ended { horizon } else { horizon.min(timeline.reached()) };
        let old = old.at(tick)?;
        Some((old, timeline.trace().at(old.tick)?))
    });
    let Some((old, new)) = compared else {
        let hint = if timeline.is_outdated() {
            "Under earlier rules. Play runs it again under the newest."
        } else if cx.session.outcome().is_some() {
            "The game is over. Rewind, or start a new one."
        } else if now < timeline.end() {
            "Save a script or move a slider to see what would have happened."
        } else {
            ""
        };
        ui.add(egui::Label::new(RichText::new(hint).weak()).truncate());
        return;
    };
    let own = |run: &Sample| run.seats().nth(playback.seat()).unwrap_or_default();
    let gain = own(new).0.saturating_sub(own(old).0);
    let summary = |run: &Sample| {
        let (score, lives) = own(run);
        format!("{}, ♥ {lives}{}", with_commas(score), if run.is_over { ", over" } else { "" })
    };
    let seat = if cx.session.seat_count() > 1 {
        format!(" for seat {}", playback.seat() + 1)
    } else {
        String::new()
    };
    ui.label(format!("What if{seat}, at {}:", clock(old.tick)));
    ui.colored_label(CHANGED, format!("╌ was {}", summary(old)));
    ui.colored_label(ACCENT, format!("— now {}", summary(new)));
    ui.colored_label(
        [BAD, MUTED, GOOD][(gain.signum() + 1) as usize],
        format!("{}{}", if gain < 0 { "" } else { "+" }, with_commas(gain)),
    );
    if ui.small_button("Forget").on_hover_text("The next change is compared with this run").clicked() {
        playback.timeline.forget_old_run();
    }
}

/// Points to an error that a what-if has met ahead, or else to what errors have switched off.
pub(super) fn error_button(
    ui: &mut Ui,
    playback: &mut PlaybackControls,
    cx: &StudioContext,
    requests: &mut PanelRequests,
) {
    let now = cx.session.world().tick;
    let is_new = |error: &&Rc<ScriptError>| error.tick > now && !playback.errors.has_met(error, false);
    let button = |ui: &mut Ui, text: String| ui.button(RichText::new(text).color(BAD));
    if let Some(error) = playback.timeline.errors().iter().find(is_new).cloned() {
        if button(ui, "⚠ Error ahead".to_owned()).on_hover_text(&error.problem.message).clicked() {
            playback.errors.shown = Some(error);
        }
        return;
    }
    let count = switched_off::list(&playback.timeline, cx.session).len();
    if count > 0
        && button(ui, format!("⚠ {count} switched off")).on_hover_text("Inspect lists them").clicked()
    {
        requests.show_tab(Tab::Inspect);
    }
}
