//! Saves the last seconds of the game on screen as a clip, and tells the player how that is going.

use super::Live;
use crate::app::clip::{Clip, OnScreen, Saved};
use crate::app::error::{AppError, report};
use crate::app::host::Request;
use crate::pack::literal;
use crate::render::Renderer;
use crate::session::Playback;
use crate::sim::TICK_RATE;
use crate::store::setting;
use crate::ui::{ui_text, ui_text_of};

/// A game that is shorter than this has nothing worth a clip.
const FEWEST_TICKS: u64 = TICK_RATE as u64 / 2;

impl Live {
    pub(super) fn save_clip(&mut self) {
        let end = self.stage.playback().map_or_else(|| self.stage.session.world().tick, Playback::tick);
        if self.clips.has(self.stage.session.world().seed, end) {
            return self.notices.announce(ui_text("clip-under-way"));
        }
        let Some(replay) = self.replay_on_screen().filter(|_| end >= FEWEST_TICKS) else {
            return self.notices.announce(ui_text("clip-of-nothing"));
        };
        let installed = self.content.rules().packs.iter().map(|pack| pack.files.clone()).collect();
        let mut clip = Clip {
            display: self.profile.display_options(),
            has_screen_effects: !self.profile.settings.flag(setting::NO_SCREEN_EFFECTS),
            ..Clip::ending_at(end, replay, installed, self.language())
        };
        self.clips.recent.lend_to(&mut clip, &self.stage.session);
        if self.clips.add(clip) {
            self.notices.dismiss_announcement();
        } else {
            self.notices.announce(ui_text("clips-waiting"));
        }
    }

    /// Whether a clip has been asked for, and is not saved yet.
    pub(crate) fn is_saving_clip(&self) -> bool {
        self.clips.is_busy()
    }

    /// The notice that shows how far the clips have got.
    pub(super) fn clip_progress(&self) -> Option<String> {
        self.clips.percent().map(|percent| ui_text_of("clip-progress", percent))
    }

    /// Whether clips are made in a slice of each frame. The first test keeps the thread's code out of a browser's build.
    fn slices_clips(&self) -> bool {
        cfg!(target_family = "wasm") || self.profile.host.is_browser
    }

    /// Lets time pass for the clips.
    pub(super) fn follow_clips(&mut self, seconds: f64) {
        // The studio's game has no such replay, and its past can change.
        if let Some(replay) = self.stage.recording.as_ref().or(self.stage.playback().map(Playback::replay)) {
            self.clips.recent.follow(&self.stage.session, replay);
        }
        if self.slices_clips() {
            self.clips.count_frame(seconds);
        } else if let Some(outcome) = self.clips.follow_thread(&self.profile.home, false) {
            self.report_clip(outcome);
        }
    }

    /// Does this frame's share of a browser's clip. `renderer` must have the assets of the game on screen.
    pub(super) fn draw_clips(&mut self, renderer: &Renderer) {
        if !self.slices_clips() || !self.is_saving_clip() {
            return;
        }
        let (rules, sprites) = (self.stage.rules(), &self.assets.sprites);
        let window = OnScreen { renderer, rules, sprites, content: &mut self.content };
        if let Some(outcome) = self.clips.work_for_a_slice(window) {
            self.report_clip(outcome);
        }
    }

    /// Waits until every clip is written. A page cannot wait, so it asks the player before it closes.
    pub(super) fn finish_clips(&mut self) {
        if self.slices_clips() || !self.is_saving_clip() {
            return;
        }
        self.notices.announce(ui_text("clip-before-quitting"));
        while let Some(outcome) = self.clips.follow_thread(&self.profile.home, true) {
            self.report_clip(outcome);
        }
    }

    fn report_clip(&mut self, outcome: Result<Saved, AppError>) {
        let cause = match outcome {
            Ok(Saved::File(path)) => {
                return self.notices.explain(ui_text_of("clip-saved", literal(&path.display().to_string())));
            }
            Ok(Saved::Download { name, bytes }) => {
                self.notices.explain(ui_text_of("downloading", literal(&name)));
                return self.requests.push(Request::Download { name, bytes });
            }
            Ok(Saved::Unwritable(file_error)) => return self.profile.file_errors.push(file_error),
            Err(AppError::Usage(message) | AppError::Failed(message)) => message,
            Err(AppError::Content(problems)) => {
                problems.iter().for_each(report);
                problems.first().map(ToString::to_string).unwrap_or_default()
            }
        };
        self.notices.warn(ui_text_of("clip-failed", literal(&cause)));
    }
}
