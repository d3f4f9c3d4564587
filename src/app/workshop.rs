//! The game with the studio beside it. Such a game has no menus, and leaves no save or score.

use glam::UVec2;

use super::{AppError, Driver, Live, Stage};
use crate::pack::literal;
use crate::render::Renderer;
use crate::session::Session;
use crate::store::setting;
use crate::studio::{Desk, Studio, Ticked};
use crate::ui::Screen;

impl Live {
    pub(super) fn open_studio(&mut self) -> Result<(), AppError> {
        let packs = self.packs();
        let session = Session::start(&packs, &self.options)?;
        self.studio = Some(Studio::new(&session, &packs).into());
        self.put_on(Stage::new(session, Driver::Person));
        self.menus.jump_to(Screen::Game);
        Ok(())
    }

    /// The part of a window that the game has, from its top-left corner.
    pub fn viewport(&self, window: UVec2) -> UVec2 {
        self.studio.as_ref().map_or(window, |studio| studio.viewport.min(window))
    }

    pub(super) fn work(&mut self, seconds: f64, size: UVec2) {
        let layout = self.layout(size);
        let Self { studio: Some(studio), stage, inputs, profile, .. } = self else { return };
        let (speed, playing) = (studio.deck.speed, studio.deck.playing);
        let mut tick = |stage: &mut Stage| {
            let ticked = studio.deck.tick(&mut stage.session, |game| {
                inputs.controls.next_input(game, &profile.settings, &layout)
            });
            if std::mem::take(&mut studio.deck.jumped) {
                stage.scene.cut_to(&stage.session.game());
            }
            if ticked == Ticked::Stepped {
                stage.scene.observe(&stage.session.game());
            }
        };
        if playing {
            stage.pace(seconds, speed, tick);
        } else {
            tick(stage);
            stage.scene.advance(seconds as f32);
            stage.between = 1.0 - f64::EPSILON;
        }
    }

    /// Shows the panels, and does what they ask.
    pub fn show_studio(&mut self, ui: &mut egui::Ui, renderer: &mut Renderer) {
        let Self { studio: Some(studio), stage, shelf, assets, profile, .. } = self else { return };
        let mut desk = Desk {
            session: &mut stage.session,
            sources: &shelf.sources,
            packs: &shelf.packs,
            sprites: &assets.sprites,
            exports: profile.home.exports(),
            text_size: profile.settings.factor(setting::TEXT_SIZE),
        };
        let requests = studio.show(ui, &mut desk);
        if requests.reload {
            let worked = self.reload(self.shelf.clone(), renderer).map_err(|error| self.fail(error)).is_ok();
            self.studio.iter_mut().for_each(|studio| studio.reloaded(&mut self.stage.session, worked));
        }
        self.quitting |= requests.quit;
        requests.notices.iter().for_each(|notice| self.announce(literal(notice)));
        if !requests.problems.is_empty() {
            self.fail(AppError::Content(requests.problems));
        }
        self.follow_deck();
    }

    /// Shows what the panels did to the game.
    pub(super) fn follow_deck(&mut self) {
        let Self { studio: Some(studio), stage: Stage { session, scene, .. }, inputs, .. } = self else {
            return;
        };
        if std::mem::take(&mut studio.deck.jumped) {
            scene.cut_to(&session.game());
        }
        if std::mem::take(&mut studio.deck.obeyed) {
            scene.observe(&session.game());
        }
        if std::mem::take(&mut studio.deck.eases_in) {
            scene.ease_in();
            inputs.release_all();
        }
    }

    /// Quits, unless the game cannot be saved or the studio has unsaved work to ask about.
    pub fn ask_to_quit(&mut self) {
        self.quitting = self.studio.as_mut().is_none_or(|studio| studio.may_quit()) && self.may_leave();
        if !self.quitting {
            self.pause();
        }
    }
}
