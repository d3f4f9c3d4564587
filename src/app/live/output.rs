//! What the window should draw, play and do.

use std::borrow::Cow;

use glam::UVec2;
use kira::backend::Backend;

use super::Live;
use crate::app::activity::Activity;
use crate::app::host::Request;
use crate::app::input::{Controller, Seat};
use crate::app::menus::Menus;
use crate::app::stage::Driver;
use crate::audio::{Mixer, Note, Volumes};
use crate::pack::{BASE, Problem};
use crate::render::{Frame, Renderer};
use crate::store::setting;
use crate::ui::{self, OtherPlayers, Prompts, Screen, SeatStatus, Status};

/// `base`'s track for when no game is under way.
const MENU_TRACK: &str = "menu";

impl Live {
    /// Gives the renderer the assets of the game on screen, if they have changed. In a browser it also works on
    /// any clip. Call it once before drawing each frame.
    pub fn refresh(&mut self, renderer: &mut Renderer) {
        if let Err(problem) = self.content.update_renderer(&mut self.assets, renderer) {
            self.notices.fail(problem);
        }
        self.draw_clips(renderer);
    }

    pub fn frame(&self, size: UVec2) -> Frame {
        let (page, others) = (self.page(), self.other_players(size));
        let prompts = self.prompts(size, &others);
        let edit_refused = !self.notices.refusal().is_empty();
        // The pack manager shows a pack's problems beside it.
        let hides_problems =
            self.notices.problems_hidden || (self.screen() == Screen::Packs && !edit_refused);
        let (rules, installed, language) =
            (self.stage.rules(), &self.content.rules().translations, self.language());
        rules.translations.follow(installed);
        let controls =
            self.devices.control_names(&self.situation(size), |text| installed.localise(text, &language));
        rules.translations.name_controls(controls);
        let in_menu = self.activity.menus().and_then(Menus::screen_cursor);
        let cursor =
            in_menu.unwrap_or_else(|| self.devices.screen_cursor.in_world(&self.stage.session.world()));
        let problems = if hides_problems { Cow::default() } else { self.problems_to_show() };
        let notice =
            self.notices.current().map(|(text, shown)| (self.profile.without_hidden_folders(text), shown));
        let notice = notice.or_else(|| Some((self.clip_progress()?, 1.0)));
        let status = Status {
            // Use the installed translations. A replay's own could fake its verdict, and an old save's lack the
            // newer messages.
            menu_words: Some(installed),
            page: page.as_ref(),
            prompts: prompts.as_ref(),
            problems: &problems,
            edit_refused,
            notice: notice.as_ref().map(|(text, shown)| (text.as_str(), *shown)),
            selected_card: cursor.offered_card(),
            language: &language,
            comfort: self.profile.display_options(),
            frames_a_second: self.profile.settings.flag(setting::SHOW_FPS).then_some(self.frames_a_second),
        };
        let edited = self.studio.as_ref().and_then(|studio| studio.picture());
        let mut frame = match edited {
            Some((game, scene)) => ui::compose(game, scene, 1.0, size, &status),
            None => self.stage.frame_with(self.profile.host.surface(size), &status, &others, &cursor),
        };
        // An effect can move the picture, which would then not line up with the editor's grid.
        if edited.is_some() || self.profile.settings.flag(setting::NO_SCREEN_EFFECTS) {
            frame.effects.clear();
        }
        frame
    }

    /// A browser gets only the first problem, since the panel sends the player to a terminal for any more.
    fn problems_to_show(&self) -> Cow<'_, [Problem]> {
        match self.problems() {
            // The studio has a panel of its own for these, which follows the timeline.
            all if self.studio.is_some() && self.notices.refusal().is_empty() => {
                all.iter().filter(|problem| !problem.happened_in_play()).cloned().collect()
            }
            [first, ..] if self.profile.host.is_browser => {
                vec![Problem { file: self.profile.without_hidden_folders(&first.file), ..first.clone() }]
                    .into()
            }
            all => all.into(),
        }
    }

    fn other_players(&self, size: UVec2) -> OtherPlayers {
        let seats = if self.stage.is_together() { self.stage.session.seat_count() } else { 0 };
        if let Some(studio) = &self.studio {
            // The designer has one seat at most, and every device steers it.
            let prompts_of = |seat| self.own_prompts(size).filter(|_| seat == studio.deck.seat());
            let seats = (0..seats).map(|seat| SeatStatus { is_bot: false, prompts: prompts_of(seat) });
            return OtherPlayers { rivals: Vec::new(), seats: seats.collect() };
        }
        let Activity::Play(play) = &self.activity else { return OtherPlayers::default() };
        let situation = self.situation(size);
        let seats =
            self.setup.seating.0.into_iter().take(seats).enumerate().map(|(seat, occupant)| SeatStatus {
                is_bot: matches!(occupant, Seat::Bot(_)),
                prompts: occupant.controller().map(|controller| situation.seat_prompts(controller, seat)),
            });
        OtherPlayers { rivals: play.rivals(&self.stage), seats: seats.collect() }
    }

    /// What to tell the player to press, or `None` unless a person has the paddle.
    fn prompts(&self, size: UVec2, others: &OtherPlayers) -> Option<Prompts> {
        if self.is_together() {
            // Each seat has its own, and only a touch screen's buttons are shown for all.
            let buttons = others.seats.iter().find_map(|seat| seat.prompts.as_ref()?.buttons.clone());
            return Some(Prompts { buttons, ..Prompts::default() });
        }
        self.own_prompts(size)
    }

    /// The prompts of a person who has every device, if there is one.
    fn own_prompts(&self, size: UVec2) -> Option<Prompts> {
        let has_paddle = matches!(self.stage.driver, Driver::Person)
            && self.studio.as_ref().is_none_or(|studio| {
                studio.deck.needs_a_person(&self.stage.session) && studio.picture().is_none()
            });
        let player = if let Activity::Play(play) = &self.activity { play.player_number() } else { None };
        has_paddle.then(|| self.devices.prompts(&self.situation(size), player))
    }

    /// Counts a frame of this length towards the rate that is shown.
    pub(crate) fn count_frame(&mut self, seconds: f32) {
        if seconds > 1e-3 {
            // The frames' lengths are averaged, because an average of their rates would hide the slow ones.
            let mean = if self.frames_a_second > 0.0 { self.frames_a_second.recip() } else { seconds };
            self.frames_a_second = (mean + (seconds - mean) * (4.0 * seconds).min(1.0)).recip();
        }
    }

    /// Whether the picture can change without any input. While it cannot, the window sleeps.
    pub fn is_moving(&self) -> bool {
        let is_settling = self.stage.scene.is_settling();
        let game_moves = match &self.activity {
            Activity::Demo(_) => self.is_attended() || self.content.browsing.is_busy(),
            Activity::Play(play) => play.menus().is_none() || play.is_saving() || is_settling,
            Activity::Replay(viewer) => viewer.is_moving(&self.stage) || is_settling,
            Activity::Studio => {
                self.studio.as_ref().is_some_and(|studio| studio.deck.playing || studio.deck.stepping)
                    || is_settling
            }
        };
        game_moves
            || self.activity.menus().is_some_and(Menus::is_changing)
            || self.stage.is_verifying_ghost()
            || self.notices.current().is_some()
            || self.is_saving_clip()
            || self.devices.is_repeating()
            // If a score's replay cannot be written, the player must be told without having to press anything.
            || self.profile.is_writing()
    }

    /// Hands the mixer all that has come up since the last call.
    pub fn sound(&mut self, mixer: &mut Mixer<impl Backend>) {
        let (settings, screen) = (&self.profile.settings, self.screen());
        let master = if settings.flag(setting::MUTED) { 0.0 } else { settings.factor(setting::MASTER) };
        let is_in_game = !matches!(self.activity, Activity::Demo(_)) && !self.stage.is_over();
        let is_music_paused = match &self.activity {
            Activity::Replay(viewer) => viewer.is_paused(),
            _ if screen == Screen::Game => self.is_stopped_in_studio(),
            // On the page of volumes, a paused game's music plays so that the player can hear their change.
            _ => !self.is_attended() || (is_in_game && screen != Screen::Sound),
        };
        let music = if is_music_paused { 0.0 } else { master * settings.factor(setting::MUSIC) };
        mixer.set_volumes(Volumes { music, effects: master * settings.factor(setting::EFFECTS) });

        let game_sounds = &self.assets.sounds;
        let menu_sounds = &self.content.installed_assets(&self.assets).sounds;
        if is_in_game {
            mixer.set_music(game_sounds, self.stage.session.world().music.as_deref());
        } else {
            let track = self.activity.menus().map(|_| format!("{BASE}:{MENU_TRACK}"));
            mixer.set_music(menu_sounds, track.as_deref());
        }
        for note in self.stage.scene.notes.drain(..) {
            mixer.play(game_sounds, &note);
        }
        if let Some(sound) = self.menu_sound.take() {
            let sound = format!("{BASE}:{}", sound.name());
            mixer.play(menu_sounds, &Note { sound, pan: 0.0, pitch: 0.0, volume: 1.0 });
        }
    }

    /// How hard the gamepad should start to rumble, from 0 to 1.
    pub fn take_rumble(&mut self) -> f32 {
        self.take_rumbles().into_iter().map(|(_, strength)| strength).fold(0.0, f32::max)
    }

    /// Each gamepad that should start to rumble, and how hard, from 0 to 1.
    pub fn take_rumbles(&mut self) -> Vec<(usize, f32)> {
        // The studio steps its game itself, so its rumble is still in the scene.
        let in_scene = std::mem::take(&mut self.stage.scene.rumble);
        let of_seats = std::mem::take(&mut self.stage.rumble);
        let mut felt: Vec<_> = if self.is_together() {
            let pad_of = |(seat, strength)| match seat {
                Seat::Person(Controller::Pad(pad)) => Some((pad, strength)),
                _ => None,
            };
            self.setup.seating.0.into_iter().zip(of_seats).filter_map(pad_of).collect()
        } else {
            Vec::from_iter(self.devices.last_used_pad().map(|pad| (pad, of_seats[0].max(in_scene))))
        };
        felt.iter_mut().for_each(|(_, strength)| *strength *= self.profile.settings.factor(setting::RUMBLE));
        felt.retain(|&(_, strength)| strength > 0.0 && self.screen() == Screen::Game);
        felt
    }

    /// What the platform has been asked for since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Whether the window should hold the pointer and hide it.
    pub fn wants_pointer(&self) -> bool {
        let steers_by_mouse = if self.is_together() {
            self.is_attended() && self.setup.seating.seat_of(Controller::Mouse).is_some()
        } else {
            self.devices.steers_by_mouse()
        };
        matches!(self.activity, Activity::Play(_)) && self.is_playing() && steers_by_mouse
    }
}
