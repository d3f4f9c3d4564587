//! How each event looks and sounds.

use glam::Vec2;

use super::crowd::{is_crowded, is_tiny, score_pop};
use super::flourishes::Mark;
use super::focus::Focus;
use super::{Banner, Scene, accent, actors, bricks, paint};
use crate::audio::Note;
use crate::render::Rgba;
use crate::script::{Category, Cue, Game, pack_of};
use crate::sim::{Event, EventKind, Name, Outcome, Side, Subject};

/// With thousands of hits in a tick, this many stand for the rest.
const MAX_HITS_SHOWN: usize = 48;
/// In a crowd of balls, the paddle gives and a sound repeats at most once in so many seconds.
const CROWD_REST: f32 = 0.09;
const MAX_WAITING_NOTES: usize = 12;
/// With more balls than this, sounds come so thick that each is made quieter, down to [`CROWD_VOLUME`].
const FEW_BALLS: f32 = 8.0;
const CROWD_VOLUME: f32 = 0.3;
/// How far to the side a sound at the field's edge is.
const STEREO_WIDTH: f32 = 0.6;
/// The shake at which a gamepad rumbles as hard as it can.
const FULL_JOLT: f32 = 12.0;

impl Scene {
    pub(super) fn react(&mut self, game: &Game) {
        let (shaking, crowded) = (self.shake, is_crowded(&game.world));
        self.crumble(game);
        let now = self.time;
        self.heard.retain(|(_, time)| crowded && now - time < f64::from(CROWD_REST));
        let (hits, others) = (
            game.events.iter().filter(|event| event.ball.is_some()),
            game.events.iter().filter(|event| event.ball.is_none()),
        );
        for event in others.rev().take(MAX_HITS_SHOWN).chain(hits.take(MAX_HITS_SHOWN)) {
            // The break that follows says it all.
            let fatal_hit = matches!((event.kind, &event.subject), (EventKind::BrickHit, Subject::Brick(brick)) if brick.hits_left == Some(0))
                || matches!((event.kind, &event.subject), (EventKind::ActorHit, Subject::Actor { actor, .. }) if actor.hits_left() == Some(0));
            if !fatal_hit {
                match is_tiny(event) || (crowded && is_ball_alone(event)) {
                    true => self.hint(game, event),
                    false => self.show(game, event),
                }
                if let Some(sound) = sound_of(game, event) {
                    self.sound(
                        game,
                        &sound,
                        Some(event.at.x).filter(|_| event.at != Vec2::ZERO),
                        event.feedback.pitch,
                        1.0,
                    );
                }
            }
        }
        game.cues.iter().for_each(|cue| self.follow(game, cue));
        if self.shake > shaking {
            self.jolt = self.jolt.max((self.shake / FULL_JOLT).min(1.0));
        }
    }

    /// Shows one of very many small events. A tiny brick's break has been shown already.
    fn hint(&mut self, game: &Game, event: &Event) {
        if event.kind != EventKind::BrickBroken {
            self.sparks.throw_embers(event.at, event.feedback.sparks / 8, 170.0, color_of(game, event));
        }
        // The usual shake would never stop, so only what a script adds to it counts.
        self.shake = self.shake.max(event.feedback.shake - Event::bare(event.kind).feedback.shake);
        let rested = self.paddle_hit.is_none_or(|time| self.since(time) > 4.0 * CROWD_REST);
        match (event.kind, &event.subject) {
            (EventKind::PaddleHit, _) if rested => self.paddle_hit = Some(self.time),
            (EventKind::BrickHit, Subject::Brick(brick)) if !is_crowded(&game.world) => {
                self.flourishes.mark(Mark::Flash(brick.id), event.at, Rgba::WHITE)
            }
            _ => {}
        }
    }

    fn show(&mut self, game: &Game, event: &Event) {
        let (at, color) = (event.at, color_of(game, event));
        let mut mark = |mark, at| self.flourishes.mark(mark, at, color);
        let mut spark_speed = 170.0;
        match (event.kind, &event.subject) {
            (EventKind::LevelStarted, _) => {
                self.level_started = self.time;
                self.awards.clear();
            }
            (EventKind::PaddleHit, _) => (self.paddle_hit, self.jolt) = (Some(self.time), self.jolt.max(0.3)),
            (EventKind::BallServed, _) => mark(Mark::Ring(34.0), at),
            (EventKind::BrickHit, Subject::Brick(brick)) => mark(Mark::Flash(brick.id), at),
            (EventKind::BrickBroken, Subject::Brick(brick)) => {
                mark(Mark::Afterglow(brick.size), at);
                mark(Mark::Shards(brick.size), at);
                spark_speed = 290.0;
            }
            (EventKind::ActorSpawned, Subject::Actor { actor, .. }) => mark(Mark::Arrival(actor.id), at),
            (EventKind::ActorHit, Subject::Actor { actor, .. }) if !actor.shielded => {
                mark(Mark::Flash(actor.id), at)
            }
            (EventKind::ActorDestroyed, Subject::Actor { actor, .. }) => {
                mark(Mark::Ring(20.0 + actor.size.max_element()), at);
                mark(Mark::Shards(actor.size), at);
                spark_speed = 340.0;
            }
            (_, Subject::Wall(Side::Left | Side::Right)) => mark(Mark::Glint(Vec2::new(5.0, 56.0)), at),
            (_, Subject::Wall(_)) => mark(Mark::Glint(Vec2::new(56.0, 5.0)), at),
            (EventKind::Collected, Subject::PowerUp { id, caught: true, .. }) => {
                let name =
                    game.rules.definition(id).map(|definition| definition.name.clone()).unwrap_or_default();
                mark(Mark::Ring(60.0), at);
                mark(Mark::Words { text: name, size: 19.0 }, at - Vec2::Y * 22.0);
                spark_speed = 300.0;
            }
            (EventKind::LifeLost | EventKind::LevelCleared, _) => {
                mark(Mark::Ring(if event.kind == EventKind::LifeLost { 150.0 } else { 420.0 }), at);
                spark_speed = 640.0;
            }
            _ => {}
        }
        if event.points != 0 && matches!(event.kind, EventKind::BrickBroken | EventKind::ActorDestroyed) {
            mark(score_pop(event.points), at);
        }
        self.sparks.throw(at, event.feedback.sparks, spark_speed, color);
        self.shake = self.shake.max(event.feedback.shake);
    }

    fn follow(&mut self, game: &Game, cue: &Cue) {
        let or_accent = |color: &Option<_>| color.map_or(accent(game), paint);
        match cue {
            Cue::Sound { id, x, pitch, volume } => self.sound(game, id, *x, *pitch, *volume),
            Cue::Sparks { at, count, color, speed } => {
                self.sparks.throw(*at, *count, *speed, or_accent(color))
            }
            Cue::Shake(distance) => self.shake = self.shake.max(*distance),
            Cue::Popup { at, text, color } => {
                self.flourishes.mark(Mark::Words { text: text.clone(), size: 19.0 }, *at, or_accent(color))
            }
            Cue::Ring { at, radius, color } => {
                self.flourishes.mark(Mark::Ring(*radius), *at, or_accent(color))
            }
            &Cue::Beam { from, to, width, seconds, jagged, ref color } => {
                self.flourishes.mark(Mark::Beam { to, width, seconds, jagged }, from, or_accent(color))
            }
            // One at a time, or the picture would jump.
            &Cue::Focus { at, zoom, speed, seconds } if self.focus.age >= self.focus.seconds => {
                self.focus =
                    Focus { at: at.clamp(Vec2::ZERO, game.world.field()), zoom, speed, seconds, age: 0.0 }
            }
            Cue::Arrival(id) => self.flourishes.mark(Mark::Arrival(*id), Vec2::ZERO, Rgba::WHITE),
            Cue::Award { medal, .. } if self.awards.iter().all(|(known, _)| known != medal) => {
                self.awards.push((medal.clone(), self.time))
            }
            Cue::Focus { .. } | Cue::Award { .. } | Cue::Unlock(_) => {}
            Cue::Banner { title, text, seconds, on_card } => {
                self.banner = Some(Banner {
                    title: title.clone(),
                    text: text.clone(),
                    age: 0.0,
                    seconds: *seconds,
                    on_card: *on_card,
                });
            }
        }
    }

    /// The same sound twice in one frame is only louder, so the first stands for both.
    fn sound(&mut self, game: &Game, sound: &str, x: Option<f32>, pitch: f32, volume: f32) {
        let repeats = self.notes.iter().any(|note| note.sound == sound)
            || self.heard.iter().any(|(heard, _)| heard == sound);
        if self.notes.len() < MAX_WAITING_NOTES && !repeats {
            self.heard.push((sound.to_owned(), self.time));
            let pan = x.map_or(0.0, |x| STEREO_WIDTH * (2.0 * x / game.world.field().x - 1.0));
            let volume =
                volume * (FEW_BALLS / game.world.balls.len() as f32).min(1.0).powf(0.3).max(CROWD_VOLUME);
            self.notes.push(Note { sound: sound.to_owned(), pan, pitch, volume });
        }
    }
}

fn is_ball_alone(event: &Event) -> bool {
    matches!(event.kind, EventKind::WallHit | EventKind::PaddleHit | EventKind::BallLost)
}

pub(super) fn color_of(game: &Game, event: &Event) -> Rgba {
    match (event.kind, &event.subject) {
        (_, Subject::Brick(brick)) => bricks::color_of(game, &brick.kind, brick.color, brick.hits_left),
        (_, Subject::Actor { actor, .. }) => actors::color_of(game, actor),
        (_, Subject::PowerUp { id, .. }) => {
            game.rules.powerup(id).map_or(accent(game), |powerup| paint(powerup.color))
        }
        (EventKind::BallLost | EventKind::LifeLost | EventKind::PaddleShot, _) => super::danger(),
        _ => accent(game),
    }
}

/// The sound that a definition chose for this event, or else the one named after the event.
fn sound_of(game: &Game, event: &Event) -> Option<Name> {
    let rules = &game.rules;
    let breakable = match &event.subject {
        Subject::Brick(brick) => rules.breakable(&brick.kind),
        Subject::Actor { actor, .. } => rules.breakable(&actor.kind.id),
        _ => None,
    };
    let (chosen, name) = match (event.kind, &event.subject) {
        (EventKind::Tick | EventKind::Custom, _) => return None,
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
    chosen.or_else(|| rules.names.find(Category::Sound, pack_of(&game.mode_definition().id), name).cloned())
}
