//! Watching a replay, while it is verified.

use std::rc::Rc;

use super::context::Context;
use super::demo::Demo;
use super::play::Play;
use crate::app::content::have_same_packs;
use crate::app::error::AppError;
use crate::app::input::Navigation;
use crate::app::menus::{Action, Cursor, Menu, MenuSound, Pick, Response, marked_name, next_position};
use crate::app::stage::{Driver, Stage};
use crate::app::verification::Verification;
use crate::pack::decimal;
use crate::rules::Rules;
use crate::scene::Layout;
use crate::session::{Playback, Replay};
use crate::sim::{Input, TICK_RATE};
use crate::ui::{Gesture, Page, Row, Style, Value, clock, ui_text};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// A position in [`SPEEDS`].
const NORMAL_SPEED: usize = 2;
const SKIP_SECONDS: i64 = 10;

pub struct ReplayViewer {
    paused: bool,
    /// A position in [`SPEEDS`].
    speed: usize,
    cursor: Cursor,
    /// Whether the device that was used last is a gamepad.
    is_on_pad: bool,
    verification: Verification,
    /// The rules that the assets in use were loaded for. A replay can change its rules as it goes.
    rules_of_assets: Rc<Rules>,
    interrupted: Interrupted,
    interrupted_stage: Stage,
}

/// What was on screen before the replay, and comes back after it.
pub enum Interrupted {
    Demo(Demo),
    Play(Play),
}

#[derive(Clone, Copy)]
enum Control {
    Timeline,
    /// Skips by this many seconds.
    Skip(i64),
    PlayOrPause,
    Speed,
    Race,
    Back,
}

/// A replay that is ready to be shown.
pub(super) struct LoadedReplay {
    stage: Stage,
    verification: Verification,
}

/// Does all that can fail in showing a replay, and changes nothing.
pub(super) fn load(replay: Replay, cx: &Context) -> Result<LoadedReplay, AppError> {
    let (playback, session) = Playback::start(replay.clone())?;
    let mut stage = Stage::new(session, Driver::Replay(playback.into()));
    stage.own_assets = cx.content.own_assets_for(&stage.rules(), cx.assets)?;
    Ok(LoadedReplay { stage, verification: Verification::start(replay, None, &cx.active_packs()) })
}

impl ReplayViewer {
    pub(super) fn open(replay: LoadedReplay, interrupted: Interrupted, cx: &mut Context) -> Self {
        Self {
            paused: false,
            speed: NORMAL_SPEED,
            cursor: Cursor::default(),
            is_on_pad: cx.devices.last_used_pad().is_some(),
            verification: replay.verification,
            rules_of_assets: replay.stage.rules(),
            interrupted,
            interrupted_stage: cx.show(replay.stage),
        }
    }

    /// Puts the interrupted game back on screen.
    pub(super) fn close(self, cx: &mut Context) -> Interrupted {
        cx.show(self.interrupted_stage);
        self.interrupted
    }

    pub(super) fn interrupted_play(&mut self) -> Option<(&mut Play, &mut Stage)> {
        match &mut self.interrupted {
            Interrupted::Play(play) => Some((play, &mut self.interrupted_stage)),
            Interrupted::Demo(_) => None,
        }
    }

    pub(super) fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub(super) fn cursor_mut(&mut self) -> &mut Cursor {
        &mut self.cursor
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether the picture can change without any input.
    pub fn is_moving(&self, stage: &Stage) -> bool {
        !(self.paused || stage.finished) || self.verification.is_running()
    }

    pub(super) fn advance(&mut self, seconds: f64, cx: &mut Context) {
        self.is_on_pad = cx.devices.last_used_pad().is_some();
        if self.paused {
            cx.stage.scene.advance(seconds as f32);
        } else {
            cx.stage.advance(seconds, SPEEDS[self.speed], |_| Input::NONE);
            self.follow_rules(cx);
        }
        self.verification.advance(seconds);
    }

    pub fn seek(&mut self, tick: u64, cx: &mut Context) {
        let Stage { driver: Driver::Replay(playback), session, scene, finished, .. } = cx.stage else {
            return;
        };
        if let Err(error) = playback.seek(session, tick) {
            cx.notices.fail(error);
        }
        scene.cut_to(&session.game());
        *finished = playback.tick() >= playback.replay().ticks();
        self.follow_rules(cx);
    }

    /// Switches assets if the replay has gone over to other packs.
    fn follow_rules(&mut self, cx: &mut Context) {
        let rules = cx.stage.rules();
        if !Rc::ptr_eq(&rules, &self.rules_of_assets) && !have_same_packs(&rules, &self.rules_of_assets) {
            cx.follow_new_rules();
        }
        self.rules_of_assets = rules;
    }

    pub(super) fn page(&self, stage: &Stage, is_handheld: bool) -> Page {
        self.controls(stage, is_handheld).page
    }

    fn controls(&self, stage: &Stage, is_handheld: bool) -> Menu<Control> {
        let mut menu = Menu::new(Style::Transport, String::new());
        let Some(playback) = stage.playback() else { return menu };
        let replay = playback.replay();
        let time = |ticks| clock(ticks / u64::from(TICK_RATE));
        let (tick, ticks) = (playback.tick(), replay.ticks().max(1));
        let about =
            format!("{}  ·  {}", marked_name(&replay.player, &replay.marks), self.verification.text());
        let position = Value::Slider(tick as f32 / ticks as f32, format!("{} / {}", time(tick), time(ticks)));
        let play_or_pause = if self.paused || stage.finished { "replay-play" } else { "replay-hold" };
        // The arrows name the keys that work the buttons.
        let [left, right, up_down] = if is_handheld { [""; 3] } else { ["←  ", "  →", "↑↓  "] };
        menu.add(Row::new(about).with(position), Control::Timeline);
        menu.add(Row::new(format!("{left}−{SKIP_SECONDS} s")), Control::Skip(-SKIP_SECONDS));
        menu.add(Row::new(ui_text(play_or_pause)), Control::PlayOrPause);
        menu.add(Row::new(format!("+{SKIP_SECONDS} s{right}")), Control::Skip(SKIP_SECONDS));
        menu.add(Row::new(format!("{up_down}×{}", decimal(&SPEEDS[self.speed].to_string()))), Control::Speed);
        if stage.session.can_be_raced() {
            let key = match (self.is_on_pad, is_handheld) {
                (true, _) => "Y  ",
                (false, true) => "",
                (false, false) => "R  ",
            };
            menu.add(Row::new(format!("{key}{}", ui_text("race"))), Control::Race);
        }
        menu.add(Row::new(ui_text("back")), Control::Back);
        self.cursor.place_on(&mut menu.page);
        menu
    }

    /// Keys work the controls directly, as in a video player. Only a pointer selects one.
    pub(super) fn navigate(&mut self, navigation: Navigation, layout: &Layout, cx: &mut Context) -> Response {
        let (control, gesture) = match navigation {
            Navigation::Accept => (Control::PlayOrPause, Gesture::Accept),
            Navigation::Horizontal(step) => (Control::Skip(step as i64 * SKIP_SECONDS), Gesture::Step(step)),
            Navigation::Vertical(step) => (Control::Speed, Gesture::Step(-step)),
            _ => {
                let mut controls = self.controls(cx.stage, layout.is_phone());
                match self.cursor.navigate(navigation, &mut controls, layout) {
                    Some(Pick::Row(row, gesture)) => (controls.actions[row], gesture),
                    Some(Pick::Back) => (Control::Back, Gesture::Accept),
                    Some(Pick::Moved) => return Response::sound(MenuSound::Move),
                    Some(Pick::Missed) => return Response::silent(Action::HideProblems),
                    None => return Response::default(),
                }
            }
        };
        self.use_control(control, gesture, cx)
    }

    fn use_control(&mut self, control: Control, gesture: Gesture, cx: &mut Context) -> Response {
        let (tick, ticks) =
            cx.stage.playback().map_or((0, 0), |playback| (playback.tick(), playback.replay().ticks()));
        match (control, gesture) {
            (Control::Back, _) => return Response::with_sound(MenuSound::Back, Action::StopWatching),
            (Control::Race, _) => return Response::with_sound(MenuSound::Accept, Action::RaceWatched),
            (Control::Timeline, Gesture::Slide(share)) => {
                self.seek((f64::from(share) * ticks as f64) as u64, cx)
            }
            (Control::Timeline, _) => {}
            (Control::Skip(seconds), _) => {
                self.seek(tick.saturating_add_signed(seconds * i64::from(TICK_RATE)), cx)
            }
            (Control::PlayOrPause, _) if cx.stage.finished => {
                self.seek(0, cx);
                self.paused = false;
            }
            (Control::PlayOrPause, _) => self.paused = !self.paused,
            (Control::Speed, Gesture::Step(step)) => {
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1)
            }
            (Control::Speed, _) => self.speed = next_position(self.speed, SPEEDS.len(), gesture),
        }
        Response { sound: MenuSound::of(gesture), action: None }
    }
}
