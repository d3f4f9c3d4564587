//! What the panels ask for during a frame.

use std::rc::Rc;

use super::Tab;
use crate::pack::Problem;
use crate::rules::Place;
use crate::script::ScriptError;
use crate::session::Replay;

/// What the panels ask of whoever shows them.
#[derive(Default)]
pub struct Requests {
    /// Whether to reload, with the unsaved changes that are being tried applied to the packs.
    pub reload: bool,
    pub quit: bool,
    pub notices: Vec<String>,
    pub problems: Vec<Problem>,
}

/// All of [`Requests`], which is public and so can get no new field, and what the panels ask of each other.
#[derive(Default)]
pub(crate) struct PanelRequests {
    pub reload: bool,
    pub quit: bool,
    pub notices: Vec<String>,
    pub problems: Vec<Problem>,
    /// Text to put on the clipboard.
    pub copy: Option<String>,
    /// Notices that stay for long enough to read a sentence or two.
    pub warnings: Vec<String>,
    /// A replay to hand over as a download.
    pub replay: Option<Replay>,
    /// The id of a mode in which to start a new game, with a new timeline.
    pub mode: Option<String>,
    pub(super) show_script: Option<Place>,
    pub(super) show_tab: Option<Tab>,
    pub(super) show_failing_call: Option<Rc<ScriptError>>,
}

impl PanelRequests {
    /// Opens the Script tab, with the cursor on a line.
    pub(super) fn show_script(&mut self, place: Place) {
        self.show_script = Some(place);
        self.show_tab(Tab::Script);
    }

    /// Opens the Trace tab on the call that had this error.
    pub(super) fn show_failing_call(&mut self, error: Rc<ScriptError>) {
        self.show_failing_call = Some(error);
    }

    pub(super) fn show_tab(&mut self, tab: Tab) {
        self.show_tab = Some(tab);
    }
}

impl From<PanelRequests> for Requests {
    fn from(PanelRequests { reload, quit, notices, problems, .. }: PanelRequests) -> Self {
        Self { reload, quit, notices, problems }
    }
}
