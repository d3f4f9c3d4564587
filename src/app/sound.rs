//! What the window plays.

use kira::backend::Backend;

use super::Live;
use crate::audio::{Mixer, Note, Volumes};
use crate::pack::BASE;
use crate::store::setting;
use crate::ui::Screen;

/// `base`'s track for when no game is under way.
const MENU_TRACK: &str = "menu";

impl Live {
    /// Hands the mixer all that has come up since the last call.
    pub fn sound(&mut self, mixer: &mut Mixer<impl Backend>) {
        let (settings, screen) = (&self.profile.settings, self.screen());
        let master = if settings.flag(setting::MUTED) { 0.0 } else { settings.factor(setting::MASTER) };
        let in_game =
            (self.party.is_some() || self.theatre.is_some() || self.studio.is_some()) && !self.is_over();
        let held = match screen {
            Screen::Game => self.studio.as_ref().is_some_and(|studio| !studio.deck.playing),
            Screen::Replay => self.theatre.as_ref().is_some_and(|theatre| theatre.paused),
            _ => self.inputs.unattended || (in_game && screen != Screen::Sound),
        };
        let music = if held { 0.0 } else { master * settings.factor(setting::MUSIC) };
        mixer.set_volumes(Volumes { music, effects: master * settings.factor(setting::EFFECTS) });

        let menu =
            (screen != Screen::Game && screen != Screen::Replay).then(|| format!("{BASE}:{MENU_TRACK}"));
        let track =
            if in_game { self.stage.session.world().music.as_deref().map(str::to_owned) } else { menu };
        mixer.set_music(&self.assets.sounds, track.as_deref());

        let click = self.menus.click.take().map(|name| Note {
            sound: format!("{BASE}:{name}"),
            pan: 0.0,
            pitch: 0.0,
            volume: 1.0,
        });
        self.stage.scene.notes.drain(..).chain(click).for_each(|note| mixer.play(&self.assets.sounds, &note));
    }
}
