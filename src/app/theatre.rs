//! Watching a replay, and checking it.

use std::thread::{self, JoinHandle};

use super::shelf::same_game;
use super::{AppError, Assets, Driver, Live, Stage};
use crate::pack::{Files, Source};
use crate::session::{Playback, Replay, Verdict};
use crate::sim::{Input, TICK_RATE};
use crate::ui::{Screen, say};

pub(super) const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

pub(super) struct Theatre {
    pub paused: bool,
    /// A position in [`SPEEDS`].
    pub speed: usize,
    /// What was showing before, and comes back after.
    pub interrupted: Stage,
    pub own_assets: Assets,
}

/// A replay being run again on another thread.
pub(super) struct Check {
    /// The id of the score whose replay it is, if it is one's.
    pub score: Option<String>,
    running: Option<JoinHandle<&'static str>>,
    /// The name of the message that says how it stands.
    result: &'static str,
}

impl Check {
    /// `claimed` is a score's id and points. `installed` are the packs that are on.
    pub fn start(replay: Replay, claimed: Option<(String, i64)>, installed: Vec<Files>) -> Self {
        let (score, points) = claimed.unzip();
        let running = thread::spawn(move || {
            // Verifying only shows that a game kept to the rules that it brought along.
            let own_rules = !replay.has_commands()
                && replay.all_packs().flatten().all(|pack| {
                    installed
                        .iter()
                        .any(|own| same_game(std::slice::from_ref(own), std::slice::from_ref(&pack)))
                });
            let Ok((mut playback, mut session)) = Playback::start(replay) else { return "check-differs" };
            match playback.finish(&mut session) {
                Verdict::Unverified { .. } => "check-other-version",
                Verdict::Differs { .. } => "check-differs",
                Verdict::Verified if points.is_some_and(|points| points != session.world().score) => {
                    "check-differs"
                }
                Verdict::Verified if own_rules => "check-verified",
                Verdict::Verified => "check-other-rules",
            }
        });
        Self { score, running: Some(running), result: "check-running" }
    }

    pub fn poll(&mut self) {
        if let Some(finished) = self.running.take_if(|thread| thread.is_finished()) {
            self.result = finished.join().unwrap_or("check-differs");
        }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn words(&self) -> String {
        say(self.result)
    }
}

impl Live {
    pub(super) fn watch(&mut self, replay: Replay) -> Result<(), AppError> {
        let (playback, session) = Playback::start(replay.clone())?;
        // A replay's own shaders may have been written for another renderer.
        let assets = Assets::load(&session.game().rules, &Source::Embedded.read()?)?;
        self.pause();
        if self.theatre.is_some() {
            self.go_back();
        }
        self.check = Some(Check::start(replay, None, self.packs()));
        let own_assets = std::mem::replace(&mut self.assets, assets);
        let interrupted = self.put_on(Stage::new(session, Driver::Replay(playback.into())));
        (self.theatre, self.assets_are_new) =
            (Some(Theatre { paused: false, speed: 2, interrupted, own_assets }), true);
        self.menus.open(Screen::Replay, String::new());
        Ok(())
    }

    pub(super) fn stop_watching(&mut self) {
        let Some(Theatre { interrupted, own_assets, .. }) = self.theatre.take() else { return };
        (self.assets, self.assets_are_new, self.check) = (own_assets, true, None);
        self.put_on(interrupted);
    }

    pub(super) fn advance_replay(&mut self, seconds: f64) {
        match self.theatre.as_ref().filter(|theatre| !theatre.paused) {
            Some(theatre) => self.stage.advance(seconds, SPEEDS[theatre.speed], |_| Input::NONE),
            None => self.stage.scene.advance(seconds as f32),
        }
    }

    pub(super) fn playback(&self) -> Option<&Playback> {
        if let Driver::Replay(playback) = &self.stage.driver { Some(playback) } else { None }
    }

    pub(super) fn skip(&mut self, seconds: i64) {
        let tick = self.playback().map_or(0, Playback::tick);
        self.seek(tick.saturating_add_signed(seconds * i64::from(TICK_RATE)));
    }

    pub(super) fn seek(&mut self, tick: u64) {
        let Stage { driver: Driver::Replay(playback), session, scene, finished, .. } = &mut self.stage else {
            return;
        };
        let sought = playback.seek(session, tick);
        scene.cut_to(&session.game());
        *finished = playback.tick() >= playback.replay().ticks();
        sought.unwrap_or_else(|error| self.fail(error.into()));
    }
}
