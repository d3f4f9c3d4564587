//! What is on screen. There is always exactly one [`Activity`], and each owns the state that only it needs.
//!
//! The game on screen is always in `Live::stage`. An activity borrows it, and the other parts of `Live` that it needs,
//! through a [`Context`].

mod context;
mod demo;
mod installing;
mod play;
mod reloading;
mod replay_viewer;
pub mod studio_mode;

use glam::UVec2;

pub use context::Context;
pub use demo::Demo;
pub use play::{Play, Race};
pub use replay_viewer::{Interrupted, ReplayViewer};

use super::error::AppError;
use super::input::Navigation;
use super::menus::{MenuData, Menus, Response};
use super::stage::Stage;
use crate::session::Replay;
use crate::ui::{Page, Screen};

pub enum Activity {
    /// The title's menus, over a bot's game.
    Demo(Demo),
    /// A game that people play, with its pause menu and its results.
    Play(Play),
    Replay(Box<ReplayViewer>),
    /// A game with the designer's panels beside it. Its state is in `Live::studio`, which is public.
    Studio,
}

impl Default for Activity {
    fn default() -> Self {
        Self::Demo(Demo::new())
    }
}

impl Activity {
    pub fn screen(&self) -> Screen {
        match self {
            Self::Replay(_) => Screen::Replay,
            _ => self.menus().map_or(Screen::Game, Menus::screen),
        }
    }

    /// The menus, if any are open.
    pub fn menus(&self) -> Option<&Menus> {
        match self {
            Self::Demo(demo) => Some(demo.menus()),
            Self::Play(play) => play.menus(),
            Self::Replay(_) | Self::Studio => None,
        }
    }

    pub fn menus_mut(&mut self) -> Option<&mut Menus> {
        match self {
            Self::Demo(demo) => Some(demo.menus_mut()),
            Self::Play(play) => play.menus_mut(),
            Self::Replay(_) | Self::Studio => None,
        }
    }

    /// What is drawn over the game: a menu, or the replay viewer's controls.
    pub fn page(&self, data: &MenuData) -> Option<Page> {
        match self {
            Self::Replay(viewer) => Some(viewer.page(data.stage, data.profile.host.is_handheld)),
            _ => Some(self.menus()?.page(data)),
        }
    }

    pub fn navigate(&mut self, navigation: Navigation, size: UVec2, cx: &mut Context) -> Response {
        let layout = cx.layout(size);
        if let Self::Replay(viewer) = self {
            return viewer.navigate(navigation, &layout, cx);
        }
        self.menus_mut().map(|menus| menus.navigate(navigation, &cx.menu_data(), &layout)).unwrap_or_default()
    }

    /// Whether a slider is being dragged.
    pub fn is_sliding(&self) -> bool {
        let cursor = match self {
            Self::Replay(viewer) => Some(viewer.cursor()),
            _ => self.menus().map(Menus::cursor),
        };
        cursor.is_some_and(|cursor| cursor.sliding.is_some())
    }

    pub fn stop_sliding(&mut self) {
        let cursor = match self {
            Self::Replay(viewer) => Some(viewer.cursor_mut()),
            _ => self.menus_mut().map(Menus::cursor_mut),
        };
        if let Some(cursor) = cursor {
            cursor.let_go();
        }
    }

    pub fn advance(&mut self, seconds: f64, size: UVec2, cx: &mut Context) {
        cx.stage.seconds_waiting =
            if cx.stage.is_waiting() { cx.stage.seconds_waiting + seconds } else { 0.0 };
        match self {
            Self::Demo(demo) => demo.advance(seconds, cx),
            Self::Play(play) => play.advance(seconds, size, cx),
            Self::Replay(viewer) => viewer.advance(seconds, cx),
            Self::Studio => studio_mode::advance(seconds, size, cx),
        }
        cx.stage.report_new_problems(cx.studio.is_some());
    }

    /// Stops a game that needs a person's attention, and saves it in case they do not come back.
    pub fn pause(&mut self, cx: &mut Context) {
        match self {
            Self::Play(play) => {
                play.pause(cx.stage);
                play.save_if_played(cx);
            }
            Self::Studio => studio_mode::pause(cx),
            Self::Demo(_) | Self::Replay(_) => {}
        }
    }

    /// The game that people are playing, even if a replay is shown over it, with the stage of the current player.
    pub fn play_mut<'a>(&'a mut self, on_screen: &'a mut Stage) -> Option<(&'a mut Play, &'a mut Stage)> {
        match self {
            Self::Play(play) => Some((play, on_screen)),
            Self::Replay(viewer) => viewer.interrupted_play(),
            Self::Demo(_) | Self::Studio => None,
        }
    }

    /// Shows a replay over the demo or the players' game, in place of any that is showing. The studio shows none.
    pub fn watch(&mut self, replay: Replay, cx: &mut Context) -> Result<(), AppError> {
        let loaded = replay_viewer::load(replay, cx)?;
        self.stop_watching(cx);
        self.pause(cx);
        let interrupted = match std::mem::take(self) {
            Self::Demo(demo) => Interrupted::Demo(demo),
            Self::Play(play) => Interrupted::Play(play),
            other => {
                *self = other;
                return Ok(());
            }
        };
        *self = Self::Replay(ReplayViewer::open(loaded, interrupted, cx).into());
        Ok(())
    }

    /// Goes back to whatever a replay interrupted, if one is showing.
    pub fn stop_watching(&mut self, cx: &mut Context) {
        *self = match std::mem::take(self) {
            Self::Replay(viewer) => match viewer.close(cx) {
                Interrupted::Demo(demo) => Self::Demo(demo),
                Interrupted::Play(play) => Self::Play(play),
            },
            other => other,
        };
    }
}
