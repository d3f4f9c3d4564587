//! Chooses the sound for each event, and queues it with its volume and its stereo position.

use super::Scene;
use crate::audio::Note;
use crate::pack::BASE;
use crate::rules::{Category, Game, is_reserved, pack_of};
use crate::sim::{Event, EventKind, Name, Outcome, Subject};

const MAX_WAITING_NOTES: usize = 12;
/// With more balls than this, there are so many sounds that each is made quieter, down to [`MIN_VOLUME`].
const FEW_BALLS: f32 = 8.0;
const MIN_VOLUME: f32 = 0.3;
/// How far to the side a sound at the field's edge is.
const STEREO_WIDTH: f32 = 0.6;

impl Scene {
    /// Queues a sound, unless it is already queued or was played too recently. The same sound twice in one
    /// frame would only be louder.
    pub(super) fn queue_sound(&mut self, game: &Game, sound: &str, x: Option<f32>, pitch: f32, volume: f32) {
        let repeats = self.notes.iter().any(|note| note.sound == sound)
            || self.recent_sounds.iter().any(|(recent, _)| recent == sound);
        if self.notes.len() < MAX_WAITING_NOTES && !repeats {
            self.recent_sounds.push((sound.to_owned(), self.time));
            let pan = x.map_or(0.0, |x| STEREO_WIDTH * (2.0 * x / game.world.field().x - 1.0));
            let volume =
                volume * (FEW_BALLS / game.world.balls.len() as f32).min(1.0).powf(0.3).max(MIN_VOLUME);
            self.notes.push(Note { sound: sound.to_owned(), pan, pitch, volume });
        }
    }
}

/// The sound that a definition chose for this event, or else the one named after the event.
pub(super) fn sound_of(game: &Game, event: &Event) -> Option<Name> {
    let rules = &game.rules;
    let breakable = match &event.subject {
        Subject::Brick(brick) => rules.breakable(&brick.kind),
        Subject::Actor { actor, .. } => rules.breakable(&actor.kind.id),
        _ => None,
    };
    let (chosen, name) = match (event.kind, &event.subject) {
        (EventKind::Tick | EventKind::LevelEdited | EventKind::Custom, _) => return None,
        (EventKind::BrickHit | EventKind::ActorHit, _) => (breakable?.hit_sound.clone(), event.kind.name()),
        (EventKind::BrickBroken | EventKind::ActorDestroyed, _) => {
            (breakable?.break_sound.clone(), event.kind.name())
        }
        (EventKind::Collected, Subject::PowerUp { id, .. }) => {
            (rules.powerup(id)?.sound.clone(), event.kind.name())
        }
        (_, Subject::Outcome(Outcome::Won)) => (None, "game_won"),
        _ => (None, event.kind.name()),
    };
    // A pack's sound may have had this name before the engine had such an event, and was not made for it.
    let has_default = name == "game_won" || is_reserved(Category::Event, name);
    let default = || {
        let mode = &game.mode_definition().id;
        let mut modes = [mode].into_iter().chain(rules.ancestors_of(mode));
        let of = |pack: &str| rules.names.find(Category::Sound, pack, name);
        let own = modes.find_map(|mode| of(pack_of(mode)).filter(|sound| pack_of(sound) == pack_of(mode)));
        own.or_else(|| of(BASE)).cloned()
    };
    chosen.or_else(|| default().filter(|_| has_default))
}
