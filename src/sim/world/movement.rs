//! The first half of a tick: input moves the paddle, everything else moves, and events are queued.

use glam::Vec2;

use super::World;
use super::damage::Strike;
use crate::sim::{
    Arena, Ball, Capsule, Event, EventKind, Input, Name, Rect, Stats, Subject, Surface, TICK_SECONDS,
    direction_of,
};

impl World {
    /// Moves the paddle, actors, balls and shots through one tick, then applies the damage that they did.
    pub fn move_everything(&mut self, input: &Input, stats: &Stats) {
        self.fit_paddle(stats);
        self.make_room(stats);
        let paddle = self.paddle.rect();
        let paddle_travel = f64::from(self.steer_paddle(input, stats));
        self.move_actors(paddle.union(self.paddle.rect()), stats);
        let arena = Arena {
            bricks: &self.bricks,
            stats,
            paddle,
            paddle_travel,
            actors: &self.actors,
            piercing: false,
        };
        let tick_seed = self.seed.rotate_left(32) ^ self.tick;
        self.scratch.mover.move_balls(&mut self.balls, &arena, tick_seed, input.launch);
        self.contacts.clear();
        let mut own_damage = false;
        for chunk in self.scratch.mover.iter() {
            self.contacts.extend(&chunk.contacts);
            self.scratch.lost.extend(&chunk.lost);
            own_damage |= chunk.own_damage;
            let launch = |&(ball, at)| Event::new(EventKind::BallLaunched, at, Subject::None).by_ball(ball);
            self.queue.extend(chunk.launched.iter().map(launch));
        }
        self.apply_contacts(stats, own_damage);
        self.move_shots(paddle, paddle_travel, stats);
        self.remove_lost_balls();
    }

    /// Lets the capsules fall, and moves to `caught` those that the paddle has touched since it was
    /// at `paddle_before`.
    pub(crate) fn move_capsules(&mut self, paddle_before: Rect, stats: &Stats, caught: &mut Vec<Capsule>) {
        let (paddle, field) = (paddle_before.union(self.paddle.rect()), self.field());
        self.capsules.retain_mut(|capsule| {
            let before = capsule.rect();
            let margin = capsule.size.x.min(field.x) / 2.0;
            capsule.position += Vec2::new(capsule.drift, capsule.fall_speed) * TICK_SECONDS;
            capsule.position.x = capsule.position.x.clamp(margin, field.x - margin);
            let touched = stats.paddle_solid >= 0.5 && before.union(capsule.rect()).overlaps(paddle);
            if touched {
                caught.push(capsule.clone());
            }
            !touched && capsule.position.y - capsule.size.y < field.y
        });
    }

    /// Puts a new ball on the paddle, already aimed.
    pub fn serve(&mut self, stats: &Stats) {
        let spread = f64::from(stats.launch_spread);
        let angle = self.stream(&Name::from("serve")).between(-spread, spread);
        let ball = Ball { held: Some(0.0), ..Ball::new(self.paddle.center, direction_of(angle)) };
        if let Some(ball) = self.add_ball(ball, stats).and_then(|id| self.balls.find(id)) {
            self.queue
                .push_back(Event::new(EventKind::BallServed, ball.position, Subject::None).by_ball(ball.id));
        }
    }

    /// Gives the paddle the size and height that the stats ask for.
    pub(crate) fn fit_paddle(&mut self, stats: &Stats) {
        let field = self.field();
        let size = Vec2::new(stats.paddle_width.min(field.x), stats.paddle_height);
        let top = (field.y - stats.paddle_gap).max(field.y / 2.0);
        self.paddle.size = size;
        self.paddle.center.y = top + size.y / 2.0;
        self.place_paddle(self.paddle.center.x, stats);
    }

    pub fn place_paddle(&mut self, x: f32, stats: &Stats) {
        let half_width = self.paddle.size.x / 2.0;
        self.paddle.center.x =
            x.min(self.field().x - half_width + stats.exit_right).max(half_width - stats.exit_left);
    }

    /// Moves the paddle by the input, and returns how far it went.
    fn steer_paddle(&mut self, input: &Input, stats: &Stats) -> f32 {
        let from = self.paddle.center.x;
        let reach = stats.pointer_speed * TICK_SECONDS;
        let to = match input.pointer {
            Some(x) => x.max(from - reach).min(from + reach),
            None => {
                let step = stats.paddle_speed * TICK_SECONDS;
                // A high sensitivity must not take the keys past the speed limit that the pointer has.
                let most = step.max(reach).min(step * Input::MAX_AXIS);
                from + (input.axis * step).clamp(-most, most)
            }
        };
        self.place_paddle(to, stats);
        self.paddle.center.x - from
    }

    /// Does the damage of the tick's contacts and queues their events. `own_damage` says whether any ball has a
    /// damage of its own, since looking each ball up is slow.
    fn apply_contacts(&mut self, stats: &Stats, own_damage: bool) {
        let duds = (stats.dud_chance > 0.0).then(|| Name::from("dud_chance"));
        for index in 0..self.contacts.len() {
            let contact = self.contacts[index];
            let hit = Strike { at: contact.at, ball: Some(contact.ball), shot: None };
            let (kind, subject) = match contact.surface {
                Surface::Wall(side) => (EventKind::WallHit, Subject::Wall(side)),
                Surface::Paddle { offset } => (EventKind::PaddleHit, Subject::Paddle { offset }),
                surface => {
                    let own = own_damage.then(|| self.balls.find(contact.ball)?.traits.damage).flatten();
                    let dud =
                        duds.as_ref().is_some_and(|duds| self.stream(duds).unit() < stats.dud_chance.into());
                    self.apply_hit(
                        surface,
                        if dud { 0 } else { own.unwrap_or(stats.ball_damage.round() as u32) },
                        hit,
                    );
                    continue;
                }
            };
            if self.needs_event(kind, contact.at, hit.ball, None, 0) {
                self.queue.push_back(hit.causing(Event::new(kind, contact.at, subject)));
            }
        }
    }

    fn move_shots(&mut self, paddle: Rect, paddle_travel: f64, stats: &Stats) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            let step = shot.velocity * TICK_SECONDS;
            let impact =
                Arena { paddle, paddle_travel, ..self.arena(stats) }.shot_impact(shot, step.as_dvec2());
            shot.position += step * impact.map_or(1.0, |(time, _)| time as f32);
            let hit = Strike { at: shot.position, ball: None, shot: Some(shot.id) };
            match impact {
                None => {
                    return Rect::spanning(Default::default(), self.field().as_dvec2())
                        .grown(200.0)
                        .distance(shot.position.as_dvec2())
                        == 0.0;
                }
                Some((_, Surface::Paddle { offset })) => {
                    self.queue.push_back(hit.causing(Event::new(
                        EventKind::PaddleShot,
                        shot.position,
                        Subject::Paddle { offset },
                    )));
                }
                Some((_, surface)) => self.apply_hit(surface, shot.damage, hit),
            }
            false
        });
        self.shots = shots;
    }

    fn remove_lost_balls(&mut self) {
        if self.scratch.lost.is_empty() {
            return;
        }
        for position in 0..self.scratch.lost.len() {
            let ball = self.balls.get(self.scratch.lost[position]);
            self.last_action = Vec2::new(ball.position.x, self.field().y);
            if self.needs_event(EventKind::BallLost, self.last_action, Some(ball.id), None, 0) {
                self.queue.push_back(
                    Event::new(EventKind::BallLost, self.last_action, Subject::None).by_ball(ball.id),
                );
            }
        }
        self.balls.remove(&self.scratch.lost);
        self.scratch.lost.clear();
    }
}
