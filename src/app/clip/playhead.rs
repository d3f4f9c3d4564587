//! Plays a replay up to each moment of a clip, and lays out what a player saw then.

use std::rc::Rc;

use super::Clip;
use crate::app::error::AppError;
use crate::pack::Translations;
use crate::render::{Atlas, Frame};
use crate::rules::Rules;
use crate::scene::{DisplayOptions, Scene};
use crate::script::capture_prints;
use crate::session::{LEVEL_TIMEOUT, Playback, Session};
use crate::sim::TICK_RATE;
use crate::ui::{self, Status};

/// The scene follows the game from this many ticks before the clip, so that sparks, trails and banners are under way.
pub const LEAD_IN: u64 = 5 * TICK_RATE as u64;
/// The most ticks that are played to reach a clip, which is an hour. A replay has snapshots far closer than that.
const LONGEST_APPROACH: u64 = 3 * LEVEL_TIMEOUT;
/// A clip is smaller than a window, so its HUD is scaled up by this much to stay readable.
const TEXT_SIZE: f32 = 1.2;

pub struct Playhead {
    playback: Playback,
    pub session: Session,
    scene: Scene,
    /// The tick from which the scene follows the game.
    watched_from: u64,
}

impl Playhead {
    /// Starts from the last snapshot that leaves time for the lead-in. `spare` may save loading the scripts.
    pub fn start(clip: &Clip, spare: Option<Session>) -> Result<Self, AppError> {
        let watched_from = clip.ticks.start.saturating_sub(LEAD_IN);
        let (started, _) =
            capture_prints(|| Playback::start_before(clip.replay.clone(), watched_from, spare));
        let (playback, session) = started?;
        if watched_from - playback.tick() > LONGEST_APPROACH {
            return Err(AppError::Failed(
                "the replay has no snapshot in the hour before the clip".to_owned(),
            ));
        }
        let mut playhead = Self { playback, session, scene: Scene::default(), watched_from };
        playhead.watch();
        Ok(playhead)
    }

    pub fn tick(&self) -> u64 {
        self.playback.tick()
    }

    pub fn rules(&self) -> Rc<Rules> {
        self.session.game().rules.clone()
    }

    /// Plays a tick, unless the game has reached `moment` or the replay has ended. Returns whether it did.
    pub fn step_towards(&mut self, moment: f64) -> bool {
        if self.tick() as f64 >= moment {
            return false;
        }
        let rules = self.rules();
        // What the scripts print was printed when the game was played.
        let (has_stepped, _) = capture_prints(|| self.playback.step(&mut self.session));
        if !Rc::ptr_eq(&rules, &self.rules()) {
            self.scene.follow_reload(&self.session.game());
        }
        if has_stepped {
            self.watch();
        }
        has_stepped
    }

    /// Shows the last tick to the scene, once the lead-in has begun.
    fn watch(&mut self) {
        let tick = self.tick();
        if tick == self.watched_from && tick > 0 {
            self.scene.time = tick as f64 / f64::from(TICK_RATE);
            self.scene.cut_to(&self.session.game());
        } else if tick >= self.watched_from {
            self.advance_scene_to(tick.saturating_sub(1) as f64);
            self.scene.is_only_watched = true;
            self.scene.observe(&self.session.game());
            self.scene.notes.clear();
        }
    }

    fn advance_scene_to(&mut self, moment: f64) {
        self.scene.advance((moment / f64::from(TICK_RATE) - self.scene.time).max(0.0) as f32);
    }

    /// Whether cards or a screen wait for a choice. A replay does not record the wait, so they would only flash by.
    pub fn is_choosing(&self) -> bool {
        !self.session.world().offers.is_empty()
    }

    /// Lays out `moment`, which lies in the last tick that was played.
    pub fn frame(
        &mut self,
        moment: f64,
        clip: &Clip,
        sprites: &Rc<Atlas>,
        installed: &Translations,
    ) -> Frame {
        self.advance_scene_to(moment);
        self.scene.sprites = sprites.clone();
        let game = self.session.game();
        game.rules.translations.follow(installed);
        let comfort = DisplayOptions { text_size: TEXT_SIZE, ..clip.display };
        let status = Status { language: &clip.language, comfort, ..Status::QUIET };
        let between = (1.0 + moment - self.tick() as f64).clamp(0.0, 1.0) as f32;
        let mut frame = ui::compose(&game, &self.scene, between, clip.size(), &status);
        if !clip.has_screen_effects {
            frame.effects.clear();
        }
        frame
    }
}
