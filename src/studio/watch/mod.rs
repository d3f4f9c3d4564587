//! The Watch tab: expressions that are followed along the timeline.

use egui::Ui;

use super::{PlaybackControls, Requests, StudioContext};

#[derive(Default)]
pub(super) struct WatchPanel {}

impl WatchPanel {
    pub fn show(&mut self, _: &mut Ui, _: &mut PlaybackControls, _: &mut StudioContext, _: &mut Requests) {}
}
