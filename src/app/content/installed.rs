//! The installed rules and their assets.
//!
//! The menus always follow the installed rules. A replay, or a save made before an update, runs under rules that it
//! carries, and has assets of its own. While it is on screen, the installed assets wait here.

use std::rc::Rc;

use super::assets::{Assets, shader_problem};
use super::browsing::{Browsing, Outcome};
use super::comparison::have_same_packs;
use super::loaded_packs::LoadedPacks;
use crate::pack::{Files, Library, Problem};
use crate::render::Renderer;
use crate::rules::Rules;
use crate::script::Scripts;
use crate::session::{Options, Session, StartError};
use crate::store::{Home, Settings};

pub struct Content {
    pub packs: LoadedPacks,
    pub browsing: Browsing,
    rules: Rc<Rules>,
    /// A discarded game under the installed rules. Starting another from it is much quicker than loading them.
    spare_session: Option<Session>,
    /// The installed assets, while a game's own are in use.
    unused_assets: Option<Assets>,
    /// What has changed in the assets in use since the renderer was last given them.
    sprites_changed: bool,
    shaders_changed: bool,
}

impl Content {
    /// `rules` are those of the packs that are on. The assets in use must be theirs.
    pub fn new(packs: LoadedPacks, rules: Rc<Rules>) -> Self {
        Self {
            packs,
            browsing: Browsing::default(),
            rules,
            spare_session: None,
            unused_assets: None,
            sprites_changed: false,
            shaders_changed: false,
        }
    }

    /// The rules of the packs that are on, with the loose levels that were last played or previewed.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether these rules come from the packs that are on, whatever their loose levels.
    pub fn is_installed(&self, rules: &Rules) -> bool {
        have_same_packs(&self.rules, rules)
    }

    /// Takes rules that have just been loaded from the packs that are on.
    pub fn set_rules(&mut self, rules: Rc<Rules>) {
        self.rules = rules;
    }

    /// Lists the catalogues' packs and updates again. Call it when a pack has been installed or removed.
    pub fn refresh_offers(&mut self, home: &Home) {
        self.browsing.refresh(&Library::at(home.packs()), &self.rules.packs[0].manifest);
    }

    /// Takes in what has come from catalogues. Gives an installation's outcome once, when there is one.
    pub fn poll_downloads(&mut self, home: &Home) -> Option<Outcome> {
        self.browsing.poll(&Library::at(home.packs()), &self.rules.packs[0].manifest)
    }

    /// Loads the rules again if they have other loose levels than the chosen ones.
    pub fn follow_chosen_levels(&mut self, settings: &Settings) {
        if self.rules.loose_levels() != self.packs.levels()
            && let Ok((scripts, _)) = Scripts::load(&self.packs.active(settings))
        {
            self.set_rules(scripts.rules);
        }
    }

    /// Starts a game under the packs that are on and these loose levels. Its rules become [`Self::rules`].
    pub fn start_preview(
        &mut self,
        settings: &Settings,
        levels: Option<&Files>,
        options: &Options,
        seats: Option<usize>,
    ) -> Result<Session, StartError> {
        let session = match self.spare_session.take() {
            Some(spare) if spare.game().rules.loose_levels() == levels => {
                spare.start_another_with_seats(options, seats)
            }
            Some(spare) => spare.start_another_on_with_seats(levels.cloned(), options, seats),
            None => Session::start_with_seats(&self.packs.active_with(settings, levels), options, seats),
        }?;
        self.rules = session.game().rules.clone();
        Ok(session)
    }

    /// Keeps a game that is no longer wanted, for [`Self::start_preview`] to reuse.
    pub fn recycle(&mut self, session: Session) {
        if self.is_installed(&session.game().rules) {
            self.spare_session = Some(session);
        }
    }

    /// The game that was last recycled, for another to start from.
    pub fn take_spare_session(&mut self) -> Option<Session> {
        self.spare_session.take()
    }

    /// Call it when the packs that are on have changed.
    pub fn forget_spare_session(&mut self) {
        self.spare_session = None;
    }

    /// The assets of the installed rules. `in_use` are those of the game on screen.
    pub fn installed_assets<'a>(&'a self, in_use: &'a Assets) -> &'a Assets {
        self.unused_assets.as_ref().unwrap_or(in_use)
    }

    /// Loads the assets for a game under `rules`. `None` if the installed ones will do.
    pub fn own_assets_for(&self, rules: &Rules, in_use: &Assets) -> Result<Option<Assets>, Problem> {
        if self.is_installed(rules) {
            return Ok(None);
        }
        // The renderer's own shaders are today's, since the carried ones may have been written for another renderer.
        Assets::load_carried(in_use, rules, &self.rules.packs[0].files, &self.packs).map(Some)
    }

    /// Puts a game's `own` assets in use, or the installed ones if it has none. Returns those that were in use,
    /// unless they were the installed ones.
    pub fn switch_assets(&mut self, in_use: &mut Assets, own: Option<Assets>) -> Option<Assets> {
        let Some(own) = own else {
            let installed = self.unused_assets.take()?;
            return Some(self.replace_in_use(in_use, installed));
        };
        let previous = self.replace_in_use(in_use, own);
        if self.unused_assets.is_some() {
            return Some(previous);
        }
        self.unused_assets = Some(previous);
        None
    }

    /// Replaces the installed assets, whether or not they are in use.
    pub fn set_installed_assets(&mut self, in_use: &mut Assets, assets: Assets) {
        match &mut self.unused_assets {
            Some(unused) => *unused = assets,
            None => drop(self.replace_in_use(in_use, assets)),
        }
    }

    /// Replaces the installed assets, unless the device refuses one of their shaders. Then nothing changes.
    pub fn try_installed_assets(
        &mut self,
        in_use: &mut Assets,
        assets: Assets,
        renderer: &mut Renderer,
    ) -> Result<(), Problem> {
        let mut pipelines = None;
        if assets.shaders != self.installed_assets(in_use).shaders {
            pipelines = Some(renderer.compile(&assets.shaders).map_err(shader_problem)?);
        }
        self.set_installed_assets(in_use, assets);
        if let Some(pipelines) = pipelines.filter(|_| self.unused_assets.is_none()) {
            renderer.install(pipelines);
            self.shaders_changed = false;
        }
        Ok(())
    }

    fn replace_in_use(&mut self, in_use: &mut Assets, assets: Assets) -> Assets {
        self.sprites_changed = true;
        self.shaders_changed |= assets.shaders != in_use.shaders;
        std::mem::replace(in_use, assets)
    }

    /// Gives the renderer whatever has changed in the assets in use.
    pub fn update_renderer(&mut self, in_use: &mut Assets, renderer: &mut Renderer) -> Result<(), Problem> {
        if std::mem::take(&mut self.sprites_changed) {
            renderer.set_sprites(&in_use.sprites);
        }
        if std::mem::take(&mut self.shaders_changed) | renderer.must_compile_again() {
            let pipelines = in_use.build_on_device(|shaders, _| renderer.compile(shaders))?;
            renderer.install(pipelines);
        }
        Ok(())
    }
}
