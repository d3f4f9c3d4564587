//! The Script tab: an editor for the packs' text files.

mod syntax;

use egui::Ui;

pub(super) use syntax::highlight;

use super::{Draft, Requests, StudioContext};
use crate::rules::Place;

#[derive(Default)]
pub(super) struct ScriptPanel {
    /// The line to go to in the next frame.
    wanted: Option<Place>,
}

impl ScriptPanel {
    pub fn go_to(&mut self, place: Place) {
        self.wanted = Some(place);
    }

    pub fn restore_draft(&mut self, _: &Draft, _: &StudioContext) {}

    pub fn show(&mut self, ui: &mut Ui, _: &StudioContext, _: &mut Requests) {
        if let Some(Place { pack, path, line }) = &self.wanted {
            ui.label(highlight(ui, &format!("{pack}/{path}:{line}")));
        }
    }
}
