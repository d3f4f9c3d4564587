//! Sounds made ready before the game, so that nothing is decoded or synthesised during it.

use std::collections::HashMap;
use std::sync::Arc;

use kira::sound::static_sound::StaticSoundData;

use super::sound_file::{HIGHEST_KEPT_RATE, SoundError, SoundFile};
use super::{Composition, Synth};

const FRAMES_IN_A_MINUTE: usize = 60 * HIGHEST_KEPT_RATE as usize;
/// Five minutes take 115 MB.
const MAX_FRAMES_PER_PACK: usize = 5 * FRAMES_IN_A_MINUTE;
/// A replay can carry a thousand packs, so their total needs a limit too.
const MAX_FRAMES: usize = 60 * FRAMES_IN_A_MINUTE;

#[derive(Default)]
pub struct Bank {
    pub(super) sounds: HashMap<String, StaticSoundData>,
    /// Music files stay encoded, and are decoded as they play.
    pub(super) music_files: HashMap<String, SoundFile>,
    pub(super) compositions: HashMap<String, Arc<Composition>>,
    /// What each of `sounds` was made from.
    recipes: HashMap<String, Recipe>,
    /// How much of its limit each pack has used.
    frames: HashMap<String, usize>,
}

#[derive(Clone, PartialEq)]
enum Recipe {
    Synth(Synth),
    File(Arc<[u8]>),
}

impl Bank {
    /// Renders a synthesised sound, or reuses it from the `earlier` bank if it has not changed.
    pub(crate) fn add_synth(
        &mut self,
        name: &str,
        synth: &Synth,
        earlier: Option<&Self>,
    ) -> Result<(), SoundError> {
        self.charge(name, synth.cost())?;
        let recipe = Recipe::Synth(synth.clone());
        let sound = earlier.and_then(|bank| bank.made_from(name, &recipe)).unwrap_or_else(|| synth.render());
        self.insert(name, recipe, sound);
        Ok(())
    }

    /// Decodes a sound file, or reuses it from the `earlier` bank if it has not changed.
    pub(crate) fn add_sound(
        &mut self,
        name: &str,
        bytes: Arc<[u8]>,
        earlier: Option<&Self>,
    ) -> Result<(), SoundError> {
        let recipe = Recipe::File(bytes.clone());
        let sound = match earlier.and_then(|bank| bank.made_from(name, &recipe)) {
            Some(sound) => sound,
            None => SoundFile::new(bytes)?.open()?.read(self.room_for(name).0)?,
        };
        self.charge(name, sound.frames.len())?;
        self.insert(name, recipe, sound);
        Ok(())
    }

    pub(crate) fn add_music_file(&mut self, name: &str, bytes: Arc<[u8]>) -> Result<(), SoundError> {
        let file = SoundFile::new(bytes)?;
        let reader = file.open()?;
        if reader.seconds() == 0.0 {
            return Err(SoundError::Empty);
        }
        // Decode the first second or so, to find a broken file before it is played.
        reader.read(HIGHEST_KEPT_RATE as usize)?;
        self.music_files.insert(name.to_owned(), file);
        Ok(())
    }

    pub fn add_score(&mut self, name: &str, composition: Arc<Composition>) {
        self.compositions.insert(name.to_owned(), composition);
    }

    /// Makes the first name of each pair play what the second has played until now.
    pub(crate) fn replace(&mut self, sounds: &[(&str, &str)], tracks: &[(&str, &str)]) {
        fn copy<T: Clone>(map: &mut HashMap<String, T>, pairs: &[(&str, &str)]) {
            let others: Vec<_> = pairs.iter().map(|(_, other)| map.get(*other).cloned()).collect();
            for (&(name, _), other) in pairs.iter().zip(others) {
                map.remove(name);
                map.extend(other.map(|other| (name.to_owned(), other)));
            }
        }
        // A sound can be looped as a track.
        let looped = tracks.iter().filter(|(_, other)| self.sounds.contains_key(*other));
        let sounds: Vec<_> = looped.chain(sounds).copied().collect();
        copy(&mut self.sounds, &sounds);
        copy(&mut self.recipes, &sounds);
        copy(&mut self.music_files, tracks);
        copy(&mut self.compositions, tracks);
    }

    /// The length of a sound, or of one pass through a track.
    pub fn seconds(&self, name: &str) -> Option<f32> {
        let of_sound = || Some(self.sounds.get(name)?.duration().as_secs_f32());
        let of_file = || Some(self.music_files.get(name)?.open().ok()?.seconds());
        self.compositions
            .get(name)
            .map(|composition| composition.seconds())
            .or_else(of_sound)
            .or_else(of_file)
    }

    fn made_from(&self, name: &str, recipe: &Recipe) -> Option<StaticSoundData> {
        self.sounds.get(name).filter(|_| self.recipes.get(name) == Some(recipe)).cloned()
    }

    fn insert(&mut self, name: &str, recipe: Recipe, sound: StaticSoundData) {
        self.sounds.insert(name.to_owned(), sound);
        self.recipes.insert(name.to_owned(), recipe);
    }

    /// How many frames a sound of this name may have, and the limit that says so.
    fn room_for(&self, name: &str) -> (usize, &'static str) {
        let in_pack = MAX_FRAMES_PER_PACK - self.frames.get(pack_of(name)).unwrap_or(&0);
        let in_all = MAX_FRAMES - self.frames.values().sum::<usize>();
        if in_pack <= in_all {
            (in_pack, "a pack's sounds can last five minutes in all")
        } else {
            (in_all, "the sounds of all packs together can last an hour")
        }
    }

    fn charge(&mut self, name: &str, frames: usize) -> Result<(), SoundError> {
        let (room, limit) = self.room_for(name);
        if frames > room {
            return Err(SoundError::TooLong(limit));
        }
        *self.frames.entry(pack_of(name).to_owned()).or_default() += frames;
        Ok(())
    }
}

fn pack_of(name: &str) -> &str {
    name.split_once(':').map_or("", |(pack, _)| pack)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pack_has_five_minutes_and_all_together_an_hour() {
        let mut bank = Bank::default();
        let refusal = |bank: &mut Bank, name| bank.charge(name, 1).unwrap_err().to_string();
        for pack in 0..12 {
            bank.charge(&format!("p{pack}:a"), 300 * 48_000).unwrap();
        }
        assert!(refusal(&mut bank, "p0:b").contains("five minutes"));
        assert!(refusal(&mut bank, "another:a").contains("an hour"));
    }
}
