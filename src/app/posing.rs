//! Sets a screen up for its picture to be taken.

use super::{AppError, Driver, Live};
use crate::session::{Bot, Skill};
use crate::ui::Screen;

impl Live {
    /// Lets a bot play the person's game for some ticks, or until cards are offered if `until_offer`.
    pub fn let_a_bot_play(&mut self, skill: Skill, ticks: u64, until_offer: bool) {
        let bot = Bot::new(skill, self.stage.session.options().seed);
        self.stage.driver = Driver::Bot(bot.into());
        for _ in 0..ticks {
            if (until_offer && self.cards_on_offer() > 0)
                || (self.is_over() && !self.stage.scene.is_settling())
            {
                break;
            }
            self.stage.advance_one_tick();
        }
        self.stage.driver = Driver::Person;
    }

    /// Opens any screen over the game as it stands, as if that had just been saved or ended. The home
    /// should be read-only.
    pub fn pose(&mut self, screen: Screen) -> Result<(), AppError> {
        let mut subject = String::new();
        match screen {
            Screen::Game if self.is_over() => return self.pose(Screen::Results),
            Screen::Results | Screen::Name | Screen::Scores | Screen::Score => {
                self.record_score();
                let own = self.party.as_ref().and_then(|party| party.players[0].score.clone());
                subject = own.unwrap_or_default();
            }
            Screen::Saves | Screen::Save => {
                let summary = self.party.as_ref().map(|party| party.summary(&self.stage.session));
                self.profile.saves.splice(0..0, summary);
                subject = self.profile.saves.first().map(|save| save.id.clone()).unwrap_or_default();
            }
            Screen::Replay => {
                let replay =
                    self.stage.recording.as_mut().map(|replay| replay.catch_up(&self.stage.session).clone());
                let ticks = self.stage.session.world().tick;
                replay.map(|replay| self.watch(replay)).transpose()?;
                self.seek(ticks / 2);
                return Ok(());
            }
            _ => {}
        }
        if ![Screen::Game, Screen::Pause, Screen::Results, Screen::Name].contains(&screen) {
            (self.party, self.stage.driver) = (None, Driver::Bot(Bot::new(Skill::Idle, 1).into()));
        }
        self.menus.jump_to(Screen::Title);
        self.arrive(screen, subject);
        if screen == Screen::Sets {
            self.follow_menus();
        }
        Ok(())
    }
}
