//! Profiles as an input and an output of a game: starting with them, and storing what the game changed.

mod file;
mod versions;

use std::rc::Rc;

pub(crate) use file::{ProfileFile, ProfileWrite};

use super::{Options, Session, StartError};
use crate::pack::Files;
use crate::rules::{ProfileChange, Profiles, bare, pack_of};

impl Session {
    /// Like [`Self::start_with_seats`]. `read` is shown the game before any handler has run, and gives its profiles.
    pub(crate) fn start_with_profiles(
        packs: &[Files],
        options: &Options,
        seats: impl Into<Option<usize>>,
        read: impl FnOnce(&Self) -> Profiles,
    ) -> Result<Self, StartError> {
        let session = Self::load(packs, options, seats.into())?;
        let profiles = read(&session).into();
        session.with_profiles(profiles)?.start_first_level()
    }

    /// Gives a game in which no handler has run yet its profiles.
    pub(super) fn with_profiles(mut self, profiles: Rc<Profiles>) -> Result<Self, StartError> {
        self.host.set_profiles(&profiles)?;
        Ok(Self { profiles, ..self })
    }

    /// Refuses a setting of the mode that is past what the profiles have opened.
    pub(super) fn check_settings_are_open(&self) -> Result<(), String> {
        let game = self.game();
        let settings = game.rules.settings_of(&self.options.mode).filter(|_| !game.added_options.unlocked);
        for (id, setting) in settings {
            let Some(owner) = setting.open_to.as_ref().map(|open_to| &open_to.definition) else { continue };
            let profiles = self.host.profiles(&mut Vec::new());
            let declared = game.rules.definition(owner).map(|owner| &owner.initial_profile);
            let profile = profiles.get(pack_of(owner)).and_then(|own| own.get(bare(owner))).or(declared);
            if let Some(highest) = profile.and_then(|profile| setting.highest_open(profile))
                && let Some(value) = game.settings[id].as_f64().filter(|&value| value > highest)
            {
                return Err(format!(
                    "setting `{id}` cannot be {value} yet; play has opened it as far as {highest}, and \
                     `--unlocked on` opens it all"
                ));
            }
        }
        Ok(())
    }

    /// The profiles that the game started with, apart from those that had their declared values.
    pub(crate) fn starting_profiles(&self) -> &Profiles {
        &self.profiles
    }

    /// What the game has changed in its profiles since this was last called, or since it was started or restored.
    pub(crate) fn take_profile_changes(&mut self) -> Vec<ProfileChange> {
        self.call_scripts(|tick| tick.host.take_profile_changes())
    }
}
