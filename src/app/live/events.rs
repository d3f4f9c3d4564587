//! Takes the events of the player's devices, and carries out what they mean.

use glam::{UVec2, Vec2};

use super::Live;
use crate::app::activity::{Activity, studio_mode};
use crate::app::input::{Devices, Intent, Navigation, PadEvent, PadId, Seat, Situation, Touch};
use crate::app::menus::{Action, MenuSound, Response};
use crate::store::setting;
use crate::ui::{Screen, ui_text};

/// The gamepad that is meant where none is named.
const FIRST_PAD: PadId = 0;

impl Live {
    /// `key` is the name of a key, or of a mouse's or a gamepad's button.
    pub fn press(&mut self, key: &str, size: UVec2) {
        self.handle(size, |devices, situation| devices.press(key, FIRST_PAD, situation));
    }

    pub fn release(&mut self, key: &str) {
        self.devices.release(key, FIRST_PAD);
        if key == "mouse_left" {
            self.activity.stop_sliding();
        }
    }

    /// Says which character a key gives when it is pressed alone, so that prompts can show what is printed on it.
    pub fn label_key(&mut self, key: &str, character: char) {
        self.profile.key_labels.learn(key, character);
    }

    /// Text from the keyboard or an input method. Only a name that is being entered takes any.
    pub fn type_text(&mut self, text: &str) {
        if let Some(menus) = self.activity.menus_mut() {
            menus.type_text(text);
        }
    }

    pub fn point_at(&mut self, pixel: Vec2, size: UVec2) {
        self.handle(size, |devices, situation| devices.point_at(pixel, situation));
    }

    /// The mouse itself has moved, whatever the pointer did.
    pub fn move_mouse(&mut self, pixels: f32) {
        self.move_mouse_by(Vec2::X * pixels);
    }

    /// Like [`Self::move_mouse`], in any direction.
    pub fn move_mouse_by(&mut self, pixels: Vec2) {
        if self.is_playing() {
            self.devices.move_mouse(pixels, &self.profile.settings);
        }
    }

    /// The mouse's wheel has turned by this many notches, downwards.
    pub fn scroll(&mut self, rows: isize, size: UVec2) {
        self.follow_intent(Intent::Navigate(Navigation::Scroll(rows)), size);
    }

    /// Says how the window has got hold of the pointer. A locked one does not move.
    pub fn hold_pointer(&mut self, held: bool, locked: bool) {
        self.devices.hold_pointer(held, locked, &self.profile.settings);
    }

    /// A stick's place, from -1 to 1 each way, with y down.
    pub fn tilt_stick(&mut self, stick: Vec2, size: UVec2) {
        self.use_pad(FIRST_PAD, PadEvent::Stick(stick), size);
    }

    /// Takes an event of one of several gamepads. `pad` is the same for as long as the window is open.
    pub fn use_pad(&mut self, pad: usize, event: PadEvent, size: UVec2) {
        match event {
            PadEvent::Button(name, true) => {
                self.handle(size, |devices, situation| devices.press(name, pad, situation))
            }
            PadEvent::Button(name, false) => self.devices.release(name, pad),
            PadEvent::Trigger(name, amount) => self.devices.pull_trigger(pad, name, amount),
            PadEvent::Stick(stick) => {
                self.handle(size, |devices, situation| devices.tilt_stick(pad, stick, situation))
            }
            PadEvent::RightStick(stick) => {
                self.handle(size, |devices, situation| devices.tilt_right_stick(pad, stick, situation))
            }
            PadEvent::Plugged(connected) => self.plug(pad, connected),
        }
    }

    pub fn touch(&mut self, id: u64, touch: Touch, at: Vec2, size: UVec2) {
        self.handle(size, |devices, situation| devices.touch(id, touch, at, situation));
    }

    /// A gamepad has been plugged in, or pulled out.
    pub fn plug_pad(&mut self, connected: bool) {
        self.plug(FIRST_PAD, connected);
    }

    fn plug(&mut self, pad: PadId, connected: bool) {
        let has_seat = self.setup.seating.plug(pad, connected).is_some();
        let is_needed = if self.is_together() { has_seat } else { self.devices.depends_on_pad(pad) };
        if !connected && is_needed {
            self.lose_player();
            if let (Activity::Play(play), mut cx) = self.split() {
                play.ask_for_seats(&mut cx);
            }
        }
        self.notices.announce(ui_text(if connected { "pad-connected" } else { "pad-lost" }));
    }

    /// The window has gained the focus, or has lost it or been hidden.
    pub fn set_focused(&mut self, focused: bool) {
        self.devices.unattended = !focused;
        if !focused {
            self.lose_player();
        }
    }

    pub(crate) fn is_attended(&self) -> bool {
        !self.devices.unattended
    }

    /// Quits, unless the game cannot be saved or the studio has unsaved work to ask about.
    pub fn ask_to_quit(&mut self) {
        self.quitting = self.studio.as_mut().is_none_or(|studio| studio.may_quit()) && self.may_leave();
        if !self.quitting {
            self.pause();
        }
    }

    /// Tells the player of something that the platform has found.
    #[cfg(target_family = "wasm")]
    pub(crate) fn warn(&mut self, text: String) {
        self.notices.warn(text);
    }

    pub(crate) fn pause(&mut self) {
        let (activity, mut cx) = self.split();
        activity.pause(&mut cx);
    }

    /// Releases all that is held, and pauses. Call it when input from the player's devices no longer arrives.
    fn lose_player(&mut self) {
        self.devices.release_all();
        self.activity.stop_sliding();
        match &mut self.activity {
            Activity::Replay(viewer) => viewer.pause(),
            _ => self.pause(),
        }
    }

    /// Gives the devices an event, and carries out the intents that they return.
    pub(super) fn handle(
        &mut self,
        size: UVec2,
        event: impl FnOnce(&mut Devices, &Situation) -> Vec<Intent>,
    ) {
        // The devices are moved out of `self`, because the situation borrows all the rest of it.
        let mut devices = std::mem::take(&mut self.devices);
        let intents = event(&mut devices, &self.situation(size));
        self.devices = devices;
        for intent in intents {
            self.follow_intent(intent, size);
        }
    }

    fn follow_intent(&mut self, intent: Intent, size: UVec2) {
        let (activity, mut cx) = self.split();
        match intent {
            Intent::ToggleProblems => cx.notices.problems_hidden = !cx.notices.problems_hidden,
            Intent::ToggleFullScreen => cx.profile.toggle(setting::FULL_SCREEN),
            Intent::ToggleMute => {
                cx.profile.toggle(setting::MUTED);
                let is_muted = cx.profile.settings.flag(setting::MUTED);
                cx.notices.announce(ui_text(if is_muted { "sound-off" } else { "sound-on" }));
            }
            Intent::SaveClip => self.save_clip(),
            Intent::TogglePause if matches!(activity, Activity::Studio) => {
                studio_mode::toggle_playing(&mut cx)
            }
            Intent::Pause | Intent::TogglePause => activity.pause(&mut cx),
            Intent::ChooseCard(card) => self.choose_card(card),
            Intent::Navigate(navigation) if activity.screen() == Screen::Game => {
                self.navigate_offer(navigation, size)
            }
            Intent::PlayAgain => self.respond(Response::with_sound(MenuSound::Accept, Action::PlayAgain)),
            Intent::Race => self.respond(Response::with_sound(MenuSound::Accept, Action::RaceWatched)),
            Intent::GoToTitle => self.respond(Response::silent(Action::GoToTitle)),
            Intent::Quit => self.respond(Response::silent(Action::Quit)),
            Intent::StopSliding => activity.stop_sliding(),
            Intent::Navigate(navigation) => {
                let response = activity.navigate(navigation, size, &mut cx);
                self.respond(response);
            }
            Intent::Join { controller, otherwise } => {
                let layout = cx.layout(size);
                let joined = activity
                    .menus_mut()
                    .map(|menus| menus.join(controller, otherwise, &cx.menu_data(), &layout));
                self.respond(joined.unwrap_or_default());
            }
            Intent::Leave(controller) => {
                let seat = cx.setup.seating.seat_of(controller);
                let action = seat.map(|seat| Action::SetSeat { seat, occupant: Seat::Empty });
                self.respond(Response { sound: Some(MenuSound::Back), action });
            }
            Intent::Edit(edit) => {
                let action = activity.menus_mut().and_then(|menus| menus.edit(edit, &cx.menu_data()));
                self.respond(Response { sound: None, action });
            }
        }
    }

    fn respond(&mut self, Response { sound, action }: Response) {
        self.menu_sound = sound.or(self.menu_sound);
        if let Some(action) = action
            && let Err(error) = self.carry_out(action)
        {
            self.notices.fail(error);
        }
    }
}
