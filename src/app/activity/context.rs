//! What an activity works with but does not own.

use glam::UVec2;

use crate::app::content::{Assets, Content};
use crate::app::input::Devices;
use crate::app::menus::MenuData;
use crate::app::notices::Notices;
use crate::app::profile::Profile;
use crate::app::recorder::Recorder;
use crate::app::setup::GameSetup;
use crate::app::stage::Stage;
use crate::pack::Files;
use crate::scene::Layout;
use crate::studio::Studio;

/// The parts of `Live` that outlast any one activity.
pub struct Context<'a> {
    /// The game on screen.
    pub stage: &'a mut Stage,
    /// The assets of the game on screen.
    pub assets: &'a mut Assets,
    pub profile: &'a mut Profile,
    pub content: &'a mut Content,
    pub setup: &'a mut GameSetup,
    pub devices: &'a mut Devices,
    pub notices: &'a mut Notices,
    pub recorder: Option<&'a mut Recorder>,
    pub studio: Option<&'a mut Studio>,
}

impl Context<'_> {
    /// Puts a game on screen, with its assets. Returns the one that was there.
    pub fn show(&mut self, mut stage: Stage) -> Stage {
        let own_assets = stage.own_assets.take();
        let mut previous = std::mem::replace(self.stage, stage);
        previous.own_assets = self.use_assets(own_assets);
        self.stage.seconds_waiting = 0.0;
        if self.stage.session.world().is_before_run() {
            self.stage.guard_briefly();
        }
        self.devices.reset_for_new_game();
        previous
    }

    /// Gives the game on screen its `own` assets, or else the installed ones. Returns the assets that it had before,
    /// unless they were the installed ones.
    pub fn use_assets(&mut self, own: Option<Assets>) -> Option<Assets> {
        let earlier = self.content.switch_assets(self.assets, own);
        self.stage.scene.sprites = self.assets.sprites.clone();
        earlier
    }

    /// Call it when the game on screen has switched to other rules by itself.
    pub fn follow_new_rules(&mut self) {
        self.stage.follow_new_rules();
        match self.content.own_assets_for(&self.stage.rules(), self.assets) {
            Ok(own) => drop(self.use_assets(own)),
            Err(problem) => self.notices.fail(problem),
        }
    }

    /// The packs that are on, and the loose levels.
    pub fn active_packs(&self) -> Vec<Files> {
        self.content.packs.active(&self.profile.settings)
    }

    pub fn layout(&self, size: UVec2) -> Layout {
        self.stage.layout(size, &self.profile.settings, self.profile.host)
    }

    pub fn menu_data(&self) -> MenuData<'_> {
        MenuData {
            profile: self.profile,
            content: self.content,
            setup: self.setup,
            stage: self.stage,
            assets: self.assets,
        }
    }
}
