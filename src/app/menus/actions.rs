//! What a row does.

use std::path::PathBuf;

use crate::app::input::{Binding, CAPTURE_SECONDS};
use crate::app::theatre::SPEEDS;
use crate::app::{AppError, Live};
use crate::session::Replay;
use crate::sim::Name;
use crate::store::{Save, Setting, Value, setting};
use crate::ui::{Gesture, Screen};

pub(super) const SKIP_SECONDS: i64 = 10;

/// A `String` is the id of a mode, a pack, a save or a score.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    None,
    Open(Screen, String),
    Back,
    Title,
    Quit,
    Mode(String),
    Set(PathBuf),
    Players,
    /// From this level.
    Start(u32),
    Locked(u32),
    Resume(String),
    Delete(String),
    GoOn,
    Again,
    Setting(&'static Setting),
    PackSetting(Name),
    Pack(String),
    Bind(Binding),
    ResetKeys,
    Chapter,
    TableMode,
    TableSetting(Name),
    Watch(String),
    WatchFile(PathBuf),
    WatchLast,
    Verify(String),
    Export(String),
    Type(char),
    Erase,
    Shift,
    Sign,
    Seek,
    /// By this many seconds.
    Skip(i64),
    Hold,
    Speed,
}

impl Action {
    pub fn open(screen: Screen) -> Self {
        Self::Open(screen, String::new())
    }
}

/// The position that is a gesture away from this one, among so many that go round.
pub(super) fn turned(position: usize, count: usize, gesture: Gesture) -> usize {
    (position + count).saturating_add_signed(steps(gesture)) % count.max(1)
}

pub(super) fn steps(gesture: Gesture) -> isize {
    if let Gesture::Step(steps) = gesture { steps } else { 1 }
}

impl Live {
    pub(super) fn act(&mut self, action: Action, gesture: Gesture) {
        self.menus.click = match (&action, gesture) {
            (Action::None | Action::Locked(_), _) | (_, Gesture::Slide(_)) => None,
            (_, Gesture::Step(_)) => Some("menu_move"),
            (_, Gesture::Accept) => Some("menu_accept"),
        };
        self.try_to(action, gesture).unwrap_or_else(|error| self.fail(error));
    }

    pub(in crate::app) fn play_again(&mut self) {
        self.act(Action::Again, Gesture::Accept);
    }

    fn try_to(&mut self, action: Action, gesture: Gesture) -> Result<(), AppError> {
        match action {
            Action::None | Action::Locked(_) => {}
            Action::Open(screen, subject) => {
                if [Screen::Scores, Screen::Saves].contains(&screen) {
                    self.profile.refresh();
                }
                self.arrive(screen, subject);
            }
            Action::Back => self.go_back(),
            Action::Title => self.go_to_title(),
            Action::Quit => self.quitting = self.may_leave(),
            Action::Mode(mode) => {
                self.options.level = if mode == self.options.mode { self.options.level } else { 1 };
                self.options.mode = mode.clone();
                self.profile.set(setting::MODE, Value::Text(mode));
                self.arrive(Screen::Levels, String::new());
            }
            Action::Set(path) => self.choose_set(&path)?,
            Action::Players => {
                self.menus.players = 1 + turned(self.menus.players - 1, Save::MAX_PLAYERS, gesture)
            }
            Action::Start(level) => self.start_game(level)?,
            Action::Again => self.start_game(self.stage.session.options().level)?,
            Action::Resume(id) => self.resume(&id).inspect_err(|_| self.profile.refresh())?,
            Action::Delete(_) if !std::mem::replace(&mut self.menus.visit_mut().warned, true) => {}
            Action::Delete(id) => {
                self.profile.troubles.extend(self.profile.home.delete_save(&id).err());
                self.profile.refresh();
                self.go_back();
            }
            Action::GoOn => {
                self.menus.jump_to(Screen::Game);
                if self.stage.session.world().balls.iter().any(|ball| ball.held.is_none()) {
                    self.stage.scene.ease_in();
                }
            }
            Action::Setting(setting) => self.change_setting(setting, gesture),
            Action::PackSetting(id) => self.change_pack_setting(&id, gesture),
            Action::Pack(id) => self.switch_pack(&id)?,
            Action::Bind(binding) => self.menus.capturing = Some((binding, CAPTURE_SECONDS)),
            Action::ResetKeys => self.reset_keys(),
            Action::Chapter => self.turn_chapter(gesture),
            Action::TableMode => self.turn_table(None, gesture),
            Action::TableSetting(id) => self.turn_table(Some(&id), gesture),
            Action::Watch(id) => self.watch(self.replay_of(&id)?)?,
            Action::WatchFile(path) => self.watch(Replay::open(&path)?)?,
            Action::WatchLast => {
                let replay =
                    self.stage.recording.as_mut().map(|replay| replay.catch_up(&self.stage.session).clone());
                replay.map(|replay| self.watch(replay)).transpose()?;
            }
            Action::Verify(id) => self.verify(&id)?,
            Action::Export(id) => self.export(&id)?,
            Action::Type(letter) => self.menus.name.add(letter),
            Action::Erase => self.erase(),
            Action::Shift => self.menus.name.small ^= true,
            Action::Sign => self.sign(),
            Action::Seek => match gesture {
                Gesture::Slide(share) => self.seek(
                    (f64::from(share)
                        * self.playback().map_or(0, |playback| playback.replay().ticks()) as f64)
                        as u64,
                ),
                Gesture::Step(way) => self.skip(way as i64 * SKIP_SECONDS),
                Gesture::Accept => {}
            },
            Action::Skip(seconds) => self.skip(seconds),
            Action::Hold if self.stage.finished => {
                self.seek(0);
                self.theatre.iter_mut().for_each(|theatre| theatre.paused = false);
            }
            Action::Hold => self.theatre.iter_mut().for_each(|theatre| theatre.paused ^= true),
            Action::Speed => self.theatre.iter_mut().for_each(|theatre| {
                theatre.speed = match gesture {
                    Gesture::Step(way) => theatre.speed.saturating_add_signed(way).min(SPEEDS.len() - 1),
                    _ => turned(theatre.speed, SPEEDS.len(), gesture),
                }
            }),
        }
        Ok(())
    }
}
