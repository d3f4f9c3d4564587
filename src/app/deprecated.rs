//! The names that some methods had in release 1.

use glam::{UVec2, Vec2};

use super::{AppError, Crash, Live};
use crate::session::Replay;
use crate::store::Home;
use crate::ui::Screen;

impl Live {
    #[deprecated = "use `tilt_stick`"]
    pub fn lean(&mut self, stick: Vec2, size: UVec2) {
        self.tilt_stick(stick, size);
    }

    #[deprecated = "use `set_focused`"]
    pub fn attend(&mut self, focused: bool) {
        self.set_focused(focused);
    }

    #[deprecated = "use `report_crash`"]
    pub fn wreck(&mut self, crash: &Crash) -> String {
        self.report_crash(crash)
    }

    #[deprecated = "use `prepare_screenshot`"]
    pub fn pose(&mut self, screen: Screen) -> Result<(), AppError> {
        self.prepare_screenshot(screen)
    }
}

impl Crash {
    #[deprecated = "use `write_report`"]
    pub fn leave(&self, home: Option<&Home>, game: &str, replay: Option<&Replay>) -> String {
        self.write_report(home, game, replay)
    }
}
