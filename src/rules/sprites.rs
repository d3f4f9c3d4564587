//! Which sprite a thing has, and which of its frames it shows.

use super::{Game, SpriteDef};
use crate::sim::{Look, Name, Playing, TICK_RATE, Target};

impl Game {
    /// The sprite that a thing or a paddle is drawn with, if it has one.
    pub(crate) fn sprite_of(&self, target: Target) -> Option<&Name> {
        let (world, rules) = (&self.world, &self.rules);
        let Target::Thing(id) = target else { return self.looks().rev().find_map(Look::paddle_sprite) };
        let of_kind = |kind: &Name| rules.breakable(kind)?.sprite.as_ref();
        if let Some(brick) = world.bricks.get(id) {
            of_kind(&world.bricks.kind_of(brick).id)
        } else if let Some(actor) = world.actor_position(id).map(|position| &world.actors[position]) {
            actor.sprite.as_ref().or(of_kind(&actor.kind.id))
        } else if let Some(position) = world.shot_position(id) {
            world.shots[position].sprite.as_ref()
        } else if let Some(capsule) = world.capsule(id) {
            rules.powerup(&capsule.powerup)?.sprite.as_ref()
        } else {
            world.balls.index_of(id).and(self.looks().rev().find_map(Look::ball_sprite))
        }
    }
}

impl SpriteDef {
    /// The frame to show at a moment in ticks, counting from 0, and whether it is one of a named animation.
    pub(crate) fn frame_of(&self, playing: &Playing, moment: f64) -> (u32, bool) {
        let seconds_since = |tick: u64| (moment - tick as f64).max(0.0) / f64::from(TICK_RATE);
        match (playing.frame, &playing.animation) {
            (Some(frame), _) => (frame.clamp(1, self.frame_count()) - 1, false),
            // The usual animation goes on once a named one has ended, or if a reload has removed it.
            (_, Some(name)) => match self.named_frame(name, seconds_since(playing.since)) {
                Some(frame) => (frame, true),
                None => {
                    (self.usual_frame(if self.loops() { seconds_since(0) } else { f64::INFINITY }), false)
                }
            },
            _ => (self.usual_frame(seconds_since(playing.since)), false),
        }
    }
}
