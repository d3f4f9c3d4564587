//! The Trace tab: the lines that a handler ran.

use egui::Ui;

use super::{PlaybackControls, Requests, StudioContext};

#[derive(Default)]
pub(super) struct TracePanel {}

impl TracePanel {
    pub fn show(&mut self, _: &mut Ui, _: &mut PlaybackControls, _: &mut StudioContext, _: &mut Requests) {}
}
