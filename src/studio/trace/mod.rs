//! The Trace tab: the calls of handlers in a tick, and the lines that one of them ran.
//!
//! Play records none of this. The tick is run again in a fork of the timeline when somebody looks.

mod call_list;
mod call_view;
mod changes;
mod controls;
mod reruns;
mod rows;
mod source_view;
mod stepping;
mod value_tree;

use egui::Ui;

pub(super) use reruns::Reruns;
pub(super) use rows::{
    ROW_HEIGHT, Row, Target, describe_event, describe_score, event_rows, score_rows, tick_row,
};

use super::theme::BAD;
use super::{PanelRequests, PlaybackControls, StudioContext};
use crate::script::CallRecord;
use call_list::CallList;
use call_view::{CallView, Start};

#[derive(Default)]
pub(super) struct TracePanel {
    pub reruns: Reruns,
    list: CallList,
    /// The call that is open, in place of the list.
    call: Option<CallView>,
    /// What to open in the next frame.
    wanted: Option<Target>,
    /// Why the last call that was asked for could not be opened.
    refusal: Option<String>,
}

impl TracePanel {
    pub fn open(&mut self, target: Target) {
        self.wanted = Some(target);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        playback: &mut PlaybackControls,
        cx: &mut StudioContext,
        requests: &mut PanelRequests,
    ) {
        if let Some(target) = self.wanted.take() {
            self.refusal = self.go_to(target, playback, cx).err();
        }
        if let Some(call) = &mut self.call {
            if !playback.playing {
                call.follow_timeline(&mut self.reruns, &playback.timeline, cx.session);
            }
            if !call.show(ui, &mut self.reruns, playback, cx, requests) {
                self.wanted = Some(Target::Tick(call.tick()));
            }
        } else {
            if let Some(refusal) = &self.refusal {
                ui.colored_label(BAD, refusal);
            }
            self.wanted = self.list.show(ui, &mut self.reruns, playback, cx);
        }
        if self.wanted.is_some() {
            ui.request_repaint();
        }
    }

    fn go_to(
        &mut self,
        target: Target,
        playback: &mut PlaybackControls,
        cx: &StudioContext,
    ) -> Result<(), String> {
        playback.playing = false;
        self.call = None;
        let (timeline, now) = (&playback.timeline, cx.session.world().tick);
        let (rerun, call, start) = match target {
            Target::Tick(tick) => {
                self.list.pin(tick, now);
                return Ok(());
            }
            Target::Failure(error) => {
                let tick = error.tick;
                // The error's message goes on to say what was switched off.
                let is_it = |call: &CallRecord| {
                    error.context.definition.as_deref() == Some(&*call.definition)
                        && call
                            .failure
                            .as_ref()
                            .is_some_and(|own| error.problem.message.starts_with(&own.message))
                };
                self.list.pin(tick, now);
                let mut failing = |with_reloads| {
                    let rerun = self.reruns.get(timeline, cx.session, tick, with_reloads)?;
                    let call = rerun.log.calls.iter().position(is_it);
                    Ok::<_, String>(call.map(|call| (rerun, call)))
                };
                let found = failing(false)?.map_or_else(|| failing(true), |found| Ok(Some(found)))?;
                let (rerun, call) = found.ok_or("That call did not fail when its tick was run again.")?;
                (rerun, call, Start::Top)
            }
            Target::Call(rerun, call) => (rerun, call, Start::Top),
            Target::Scoring(rerun, call) => (rerun, call, Start::Scoring),
        };
        self.list.pin(rerun.tick, now);
        self.call = Some(CallView::open(rerun, call, start, &mut self.reruns, timeline, cx.session)?);
        Ok(())
    }
}
