//! Sets a screen up for its picture to be taken.

use super::Live;
use super::actions::start_game;
use crate::app::activity::{Activity, Context, Demo};
use crate::app::error::AppError;
use crate::app::input::{Controller, Half, Seat, Seating};
use crate::app::setup::Players;
use crate::app::stage::Driver;
use crate::session::Skill;
use crate::sim::MAX_SEATS;
use crate::ui::Screen;

/// Who has the seats in a picture.
const SAMPLE_SEATS: [Controller; MAX_SEATS] =
    [Controller::Keys(Half::Left), Controller::Pad(0), Controller::Mouse, Controller::Keys(Half::Right)];

/// How long a previewed level is given for its bricks to arrive.
const ENTRANCE_SECONDS: f32 = 3.0;

/// What a picture can show: any screen as it opens, or one of those that only something in a game leads to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Moment {
    Screen(Screen),
    /// The pause between two players' turns.
    Handover,
    /// The page for joining, after a seat's gamepad has been pulled out.
    LostPad,
}

impl Live {
    /// Starts the game that a picture of this moment needs, unless it is the one that is under way.
    pub(crate) fn start_for_screenshot(&mut self, moment: Moment) -> Result<(), AppError> {
        let (activity, mut cx) = self.split();
        let (mode, before) = (cx.setup.options.mode.clone(), cx.setup.players);
        match moment {
            Moment::Handover => cx.setup.players = Players::InTurns(2),
            Moment::LostPad | Moment::Screen(Screen::Join) if before == Players::InTurns(1) => {
                cx.setup.players = Players::Together(None)
            }
            _ => {}
        }
        if cx.setup.players != before || !matches!(activity, Activity::Play(_)) {
            let seats = cx.setup.seats(&mode, cx.content.rules());
            cx.setup.seating = Seating(SAMPLE_SEATS.map(Seat::Person));
            if cx.profile.host.is_handheld {
                cx.setup.seating.0[0] = Seat::Person(Controller::Touch);
            }
            cx.setup.seating.truncate(seats);
            start_game(cx.setup.options.level, activity, &mut cx)?;
        }
        match moment {
            Moment::Handover if cx.stage.is_together() => {
                Err(AppError::Usage(format!("{mode} is not played in turns")))
            }
            Moment::LostPad if !cx.stage.is_together() => {
                Err(AppError::Usage(format!("{mode} has only one seat")))
            }
            _ => Ok(()),
        }
    }

    /// Like [`Self::prepare_screenshot`]. Call [`Self::start_for_screenshot`] before any of the game is played.
    pub(crate) fn prepare_screenshot_of(&mut self, moment: Moment) -> Result<(), AppError> {
        match (moment, self.split()) {
            (Moment::Screen(screen), _) => return self.prepare_screenshot(screen),
            (Moment::Handover, (Activity::Play(play), mut cx)) => play.show_handover(&mut cx),
            (Moment::Handover, _) => {}
            (Moment::LostPad, _) => self.plug_pad(false),
        }
        Ok(())
    }

    /// Lets a bot play the person's game for some ticks, or until cards are offered if `until_offer`.
    pub fn let_a_bot_play(&mut self, skill: Skill, ticks: u64, until_offer: bool) {
        self.let_a_bot_play_unless(|| false, skill, ticks, until_offer);
    }

    /// Like [`Self::let_a_bot_play`], but stops early once `is_interrupted` is true.
    pub(crate) fn let_a_bot_play_unless(
        &mut self,
        is_interrupted: fn() -> bool,
        skill: Skill,
        ticks: u64,
        until_offer: bool,
    ) {
        let stage = &mut self.stage;
        let skills = std::array::from_fn(|seat| stage.skills().get(seat).copied().flatten());
        stage.hand_to_bots(skill);
        for _ in 0..ticks {
            let is_at_offer = until_offer && stage.cards_on_offer() > 0;
            if is_at_offer || is_interrupted() || (stage.is_over() && !stage.scene.is_settling()) {
                break;
            }
            stage.advance_one_tick();
        }
        stage.driver = Driver::Person;
        stage.seat_bots(skills);
    }

    /// Opens any screen over the game as it stands, as if that had just been saved or had just ended. The home should
    /// be read-only. A screen that belongs to `Activity::Play` needs such a game to be under way.
    pub fn prepare_screenshot(&mut self, screen: Screen) -> Result<(), AppError> {
        let (activity, mut cx) = self.split();
        activity.stop_watching(&mut cx);
        let screen = if screen == Screen::Game && cx.stage.is_over() { Screen::Results } else { screen };
        let subject = make_subject(screen, activity, &mut cx).unwrap_or_default();
        match (screen, &mut *activity) {
            (_, Activity::Studio) => {}
            (Screen::Replay, _) => show_middle_of_replay(activity, &mut cx)?,
            (Screen::Game, Activity::Play(play)) => play.close_menus(),
            (Screen::Pause, Activity::Play(play)) => play.show_pause_menu(cx.stage),
            (Screen::Results | Screen::Name, Activity::Play(play)) => play.show_results(cx.stage),
            _ => {
                // The game stays on screen, as if it were the demo.
                cx.stage.hand_to_bots(Skill::Idle);
                *activity = Activity::Demo(Demo::new());
            }
        }
        if let Some(menus) = activity.menus_mut() {
            menus.open(screen, &subject, &cx.menu_data());
        }
        // A selected level or set of levels, or the save that Continue stands for, is shown in place of the game.
        if let (Screen::Sets | Screen::Title | Screen::Levels, Activity::Demo(demo)) = (screen, activity)
            && (screen == Screen::Sets || demo.menus().highlight(&cx.menu_data()).is_some())
        {
            demo.follow_menus(&mut cx);
            cx.stage.scene.advance(ENTRANCE_SECONDS);
        }
        Ok(())
    }
}

/// Makes the score or the save that a screen is about from the players' game, and returns its id.
fn make_subject(screen: Screen, activity: &mut Activity, cx: &mut Context) -> Option<String> {
    match (screen, activity) {
        (Screen::Results | Screen::Name | Screen::Scores | Screen::Score, Activity::Play(play)) => {
            play.record_score(cx)
        }
        (Screen::Saves | Screen::Save, activity) => {
            if let Activity::Play(play) = activity {
                cx.profile.saves.insert(0, play.summary(cx.stage));
            }
            Some(cx.profile.saves.first()?.id.clone())
        }
        _ => None,
    }
}

fn show_middle_of_replay(activity: &mut Activity, cx: &mut Context) -> Result<(), AppError> {
    let Some(replay) = cx.stage.replay_so_far() else { return Ok(()) };
    let middle = cx.stage.session.world().tick / 2;
    activity.watch(replay, cx)?;
    if let Activity::Replay(viewer) = activity {
        viewer.seek(middle, cx);
    }
    Ok(())
}
