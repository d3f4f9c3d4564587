//! The pages that stop the game: the pause menu, the handover between turns, joining and the results.

use super::{Play, seat_bots};
use crate::app::activity::context::Context;
use crate::app::menus::{Menus, Pause, Standing};
use crate::app::stage::Stage;
use crate::ui::Screen;

impl Play {
    /// Opens the pause menu, or the results if every game is over.
    pub fn pause(&mut self, on_screen: &Stage) {
        if self.menus.is_some() {
            return;
        }
        if self.turns.are_all_over(on_screen) {
            self.show_results(on_screen);
        } else {
            self.show_pause_menu(on_screen);
        }
    }

    pub fn show_pause_menu(&mut self, on_screen: &Stage) {
        self.wait_for_press(false, on_screen);
    }

    /// Passes the turn on, whether or not it is used up.
    pub fn show_handover(&mut self, cx: &mut Context) {
        self.turns.pass(cx);
        self.wait_for_press(true, cx.stage);
    }

    /// Opens the pause menu, or the page that hands the game over to the player whose turn it is.
    pub(super) fn wait_for_press(&mut self, is_handover: bool, on_screen: &Stage) {
        let pause = Pause {
            standings: self.standings(on_screen),
            current: self.turns.current(),
            is_handover,
            has_cleared_a_level: self.has_cleared_a_level(on_screen),
        };
        self.menus = Some(Menus::pause(pause));
    }

    pub fn show_results(&mut self, on_screen: &Stage) {
        self.menus = Some(Menus::results(self.standings(on_screen)));
    }

    fn standings(&self, on_screen: &Stage) -> Vec<Standing> {
        let games = self.turns.players().iter().zip(self.turns.stages(on_screen));
        let standings = games.map(|(player, stage)| {
            let world = stage.session.world();
            Standing {
                points: stage.total_score(),
                level: world.level_number(),
                lives: (!stage.is_over()).then_some(world.lives),
                score: player.score.clone(),
            }
        });
        standings.collect()
    }

    pub fn close_menus(&mut self) {
        self.menus = None;
    }

    /// If a seat of a game that is under way is free, pauses on the page for joining. Returns whether one is.
    pub fn ask_for_seats(&mut self, cx: &mut Context) -> bool {
        let is_free = cx.setup.seating.first_free(cx.stage.session.seat_count()).is_some();
        if !is_free || !cx.stage.is_together() || cx.stage.is_over() {
            return false;
        }
        if self.menus().is_none_or(|menus| menus.screen() != Screen::Join) {
            self.show_pause_menu(cx.stage);
            self.menus.iter_mut().for_each(|menus| menus.open_seats(None, &cx.menu_data()));
        }
        true
    }

    /// Closes the menus, unless a seat is free. If a ball is in flight, the game starts slowly.
    pub fn play_on(&mut self, cx: &mut Context) {
        if self.ask_for_seats(cx) {
            return;
        }
        self.close_menus();
        seat_bots(cx);
        cx.devices.forget_taps();
        if cx.stage.session.world().balls.iter().any(|ball| ball.held.is_none()) {
            cx.stage.scene.ease_in();
        }
    }
}
