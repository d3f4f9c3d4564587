//! Turns each event of a tick, and each cue from a script, into effects, sparks, shake and sounds.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use super::colors::{accent, distinct_seat_color, event_color, paint};
use super::focus::Focus;
use super::level_of_detail::{has_many_balls, is_about_tiny_brick};
use super::shape::{Shape, placement};
use super::sounds::sound_of;
use super::transient_effects::{TEXT_RISE, TransientKind};
use super::{Banner, Scene};
use crate::pack::script_text;
use crate::render::Rgba;
use crate::rules::{Cue, Game};
use crate::sim::{Event, EventKind, Paddle, Side, Solid, Subject};

/// A tick can have thousands of events. This many that involve a ball are shown, and as many others.
const MAX_EVENTS_SHOWN: usize = 48;
/// When there are many balls, a sound repeats at most once in this many seconds. The paddle dips a quarter as
/// often.
const REPEAT_SECONDS: f32 = 0.09;
/// The shake at which a gamepad rumbles as hard as it can.
const FULL_RUMBLE_SHAKE: f32 = 12.0;

impl Scene {
    pub(super) fn react(&mut self, game: &Game) {
        let shake_before = self.shake;
        let many_balls = has_many_balls(&game.world);
        self.show_tiny_breaks(game);
        let now = self.time;
        self.recent_sounds.retain(|(_, time)| many_balls && now - time < f64::from(REPEAT_SECONDS));
        let hits = game.events.iter().filter(|event| event.ball.is_some());
        let others = game.events.iter().filter(|event| event.ball.is_none());
        for event in others.rev().take(MAX_EVENTS_SHOWN).chain(hits.take(MAX_EVENTS_SHOWN)) {
            // The break that follows a fatal hit is shown in its place.
            if is_fatal_hit(event) {
                continue;
            }
            if is_about_tiny_brick(event) || (many_balls && is_bounce_or_lost_ball(event)) {
                self.show_minor_event(game, event);
            } else {
                self.show_event(game, event);
            }
            if let Some(sound) = sound_of(game, event) {
                // With several seats, an event with no place of its own is heard from its seat's paddle.
                let has_seat = event.seat.is_some() && game.world.seat_count() > 1;
                let seat_x = has_seat.then(|| paddle_of(game, event).center.x);
                let x = (event.at != Vec2::ZERO).then_some(event.at.x).or(seat_x);
                self.queue_sound(game, &sound, x, event.feedback.pitch, 1.0);
            }
        }
        for cue in &game.cues {
            self.show_cue(game, cue);
        }
        if self.shake > shake_before {
            self.rumble = self.rumble.max((self.shake / FULL_RUMBLE_SHAKE).min(1.0));
        }
    }

    /// Shows an event with only a few embers, because there are very many like it. A tiny brick's break has
    /// been shown already.
    fn show_minor_event(&mut self, game: &Game, event: &Event) {
        if event.kind != EventKind::BrickBroken {
            self.sparks.throw_embers(event.at, event.feedback.sparks / 8, 170.0, event_color(game, event));
        }
        // With so many events the usual shake would never stop, so only what a script adds to it counts.
        self.shake = self.shake.max(event.feedback.shake - Event::bare(event.kind).feedback.shake);
        match (event.kind, &event.subject) {
            (EventKind::PaddleHit, _) => self.motion.hit_paddle(paddle_of(game, event), 4.0 * REPEAT_SECONDS),
            (EventKind::BrickHit, Subject::Brick(brick)) if !has_many_balls(&game.world) => {
                self.transient_effects.add(TransientKind::Flash(brick.id), event.at, Rgba::WHITE)
            }
            _ => {}
        }
    }

    fn show_event(&mut self, game: &Game, event: &Event) {
        let color = event_color(game, event);
        let solid = collider_of(event);
        let (at, normal) = contact_of(game, event, solid.as_ref());
        // The shape that is breaking, with its position and its rotation.
        let breaking = |size| match &solid {
            Some(solid) => (Shape::of(solid.geometry(), &self.polygons), placement(solid)),
            None => (Shape::plain(size), (at, 0.0)),
        };
        let mut add = |kind, at| self.transient_effects.add(kind, at, color);
        let mut spark_speed = 170.0;
        match (event.kind, &event.subject) {
            (EventKind::LevelStarted, _) => {
                self.level_started = self.time;
                self.awards.clear();
            }
            (EventKind::PaddleHit, _) => {
                self.motion.hit_paddle(paddle_of(game, event), 0.0);
                self.rumble = self.rumble.max(0.3);
            }
            (EventKind::BallServed, _) => add(TransientKind::Ring(34.0), at),
            (EventKind::BrickHit, Subject::Brick(brick)) => add(TransientKind::Flash(brick.id), at),
            (EventKind::BrickBroken, Subject::Brick(brick)) => {
                let (shape, (origin, rotation)) = breaking(brick.size);
                add(TransientKind::Afterglow(shape, rotation), origin);
                add(TransientKind::Shards(shape, rotation), origin);
                spark_speed = 290.0;
            }
            (EventKind::ActorSpawned, Subject::Actor { actor, .. }) => {
                add(TransientKind::Arrival(actor.id), at)
            }
            (EventKind::ActorHit, Subject::Actor { actor, .. }) if !actor.shielded => {
                add(TransientKind::Flash(actor.id), at)
            }
            (EventKind::ActorDestroyed, Subject::Actor { actor, .. }) => {
                add(TransientKind::Ring(20.0 + actor.size.max_element()), at);
                let (shape, (origin, rotation)) = breaking(actor.size);
                add(TransientKind::Shards(shape, rotation), origin);
                spark_speed = 340.0;
            }
            (_, wall @ (Subject::Wall(_) | Subject::ShutGoal(_))) => {
                let upright =
                    if matches!(wall, Subject::Wall(Side::Left | Side::Right)) { FRAC_PI_2 } else { 0.0 };
                add(TransientKind::Glint(normal.map_or(upright, |normal| normal.perp().to_angle())), at)
            }
            (EventKind::Collected, Subject::PowerUp { id, caught: true, .. }) => {
                let name =
                    game.rules.definition(id).map(|definition| definition.name.clone()).unwrap_or_default();
                add(TransientKind::Ring(60.0), at);
                // Text rises, so under a paddle that faces down it starts further away.
                let facing = paddle_of(game, event).facing();
                add(TransientKind::text(name, 19.0), at + facing * (22.0 + TEXT_RISE * facing.y.max(0.0)));
                spark_speed = 300.0;
            }
            (EventKind::LifeLost | EventKind::LevelCleared, _) => {
                add(TransientKind::Ring(if event.kind == EventKind::LifeLost { 150.0 } else { 420.0 }), at);
                spark_speed = 640.0;
            }
            _ => {}
        }
        if event.points != 0 && matches!(event.kind, EventKind::BrickBroken | EventKind::ActorDestroyed) {
            let color = distinct_seat_color(game, event.seat).unwrap_or(color);
            self.transient_effects.add(TransientKind::points(event.points), at, color);
        }
        self.sparks.throw(at, normal, event.feedback.sparks, spark_speed, color);
        self.shake = self.shake.max(event.feedback.shake);
    }

    fn show_cue(&mut self, game: &Game, cue: &Cue) {
        let or_accent = |color: &Option<_>| color.map_or(accent(game), paint);
        match cue {
            Cue::Sound { id, x, pitch, volume } => self.queue_sound(game, id, *x, *pitch, *volume),
            Cue::Sparks { at, count, color, speed } => {
                self.sparks.throw(*at, None, *count, *speed, or_accent(color))
            }
            Cue::Shake(distance) => self.shake = self.shake.max(*distance),
            Cue::Popup { at, text, color } => self.transient_effects.add(
                TransientKind::text(script_text(text), 19.0),
                *at,
                or_accent(color),
            ),
            Cue::Ring { at, radius, color } => {
                self.transient_effects.add(TransientKind::Ring(*radius), *at, or_accent(color))
            }
            &Cue::Beam { from, to, width, seconds, jagged, ref color } => self.transient_effects.add(
                TransientKind::Beam { to, width, seconds, jagged },
                from,
                or_accent(color),
            ),
            // A focus is ignored while another runs, or the picture would jump.
            &Cue::Focus { at, zoom, speed, seconds } if self.focus.age >= self.focus.seconds => {
                self.focus =
                    Focus { at: at.clamp(Vec2::ZERO, game.world.field()), zoom, speed, seconds, age: 0.0 }
            }
            Cue::Arrival(id) => {
                self.transient_effects.add(TransientKind::Arrival(*id), Vec2::ZERO, Rgba::WHITE)
            }
            Cue::Award { medal, .. }
                if game.rules.medals.iter().any(|(id, it)| id == medal && !it.pops_up) => {}
            Cue::Award { medal, .. } if self.awards.iter().all(|(known, _)| known != medal) => {
                self.awards.push((medal.clone(), self.time))
            }
            Cue::Focus { .. } | Cue::Award { .. } | Cue::Unlock(_) | Cue::Retry => {}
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
}

/// The paddle that an event happened at, or else the one of its seat's paddles that is nearest.
fn paddle_of<'a>(game: &'a Game, event: &Event) -> &'a Paddle {
    let (world, seat) = (&game.world, event.seat.unwrap_or(0));
    event.paddle.map_or_else(|| world.nearest_paddle(seat, event.at), |number| world.paddle_of(seat, number))
}

/// The collider of the brick or actor that an event is about, if it has one.
fn collider_of(event: &Event) -> Option<Solid> {
    match &event.subject {
        Subject::Brick(brick) if !brick.is_on_grid => Some(brick.solid.clone()),
        Subject::Actor { actor, .. } if actor.collider.is_some() => Some(actor.solid()),
        _ => None,
    }
}

/// Where an event is shown. A hit on a collider, an outline or a turned paddle is shown on its surface, and has the
/// normal there.
fn contact_of(game: &Game, event: &Event, collider: Option<&Solid>) -> (Vec2, Option<Vec2>) {
    let at = event.at.as_dvec2();
    let separation = match event.kind {
        EventKind::BrickHit | EventKind::ActorHit if event.ball.or(event.shot).is_some() => {
            collider.map(|solid| solid.separation(at))
        }
        EventKind::PaddleHit => {
            let paddle = paddle_of(game, event);
            (!paddle.faces_up() || game.world.seat_count() > 1).then(|| (0.0, paddle.normal_at(at)))
        }
        EventKind::WallHit | EventKind::BallLost => {
            game.world.outline.as_ref().map(|outline| outline.separation(at)).map(|(past, out)| (-past, -out))
        }
        _ => None,
    };
    separation
        .map_or((event.at, None), |(gap, normal)| ((at - normal * gap).as_vec2(), Some(normal.as_vec2())))
}

/// Whether an event is the hit that destroys a brick or an actor.
fn is_fatal_hit(event: &Event) -> bool {
    match (event.kind, &event.subject) {
        (EventKind::BrickHit, Subject::Brick(brick)) => brick.hits_left == Some(0),
        (EventKind::ActorHit, Subject::Actor { actor, .. }) => actor.hits_left() == Some(0),
        _ => false,
    }
}

fn is_bounce_or_lost_ball(event: &Event) -> bool {
    matches!(event.kind, EventKind::WallHit | EventKind::PaddleHit | EventKind::BallLost)
}
