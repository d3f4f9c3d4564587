//! Shots fly straight and end at the first thing that they hit.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::damage::Strike;
use super::{Arena, Color, Event, EventKind, Id, Name, Rect, Stats, Subject, Surface, TICK_SECONDS, World};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub id: Id,
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub(crate) damage: u32,
    /// It hits the paddle, where any other hits actors.
    pub hostile: bool,
    pub(crate) hits_bricks: bool,
    pub color: Option<Color>,
    pub sprite: Option<Name>,
}

impl World {
    pub(super) fn move_shots(&mut self, paddle: Rect, paddle_travel: f64, stats: &Stats) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            let step = shot.velocity * TICK_SECONDS;
            let hit = Arena { paddle, paddle_travel, ..self.arena(stats) }.shot_impact(shot, step.as_dvec2());
            shot.position += step * hit.map_or(1.0, |(time, _)| time as f32);
            let strike = Strike { at: shot.position, ball: None, shot: Some(shot.id) };
            match hit {
                None => {
                    return Rect::spanning(Default::default(), self.field().as_dvec2())
                        .grown(200.0)
                        .distance(shot.position.as_dvec2())
                        == 0.0;
                }
                Some((_, Surface::Paddle { offset })) => {
                    self.queue.push_back(strike.causing(Event::new(
                        EventKind::PaddleShot,
                        shot.position,
                        Subject::Paddle { offset },
                    )));
                }
                Some((_, surface)) => self.strike(surface, shot.damage, strike),
            }
            false
        });
        self.shots = shots;
    }
}
