//! The first half of a tick: input moves the paddles, everything else moves, and events are queued.

use super::World;
use super::damage::Strike;
use crate::sim::seats::stats_of;
use crate::sim::{
    Arena, Capsule, Event, EventKind, Input, Name, Paddles, Request, SeatInput, SeatSet, SeatStats, Stats,
    Subject, Surface, TICK_SECONDS,
};

impl World {
    /// Moves the paddles, actors, balls and shots through one tick, then applies the damage that they did. `input` is
    /// the first seat's, and every seat has these stats.
    pub fn move_everything(&mut self, input: &Input, stats: &Stats) {
        let stats = std::slice::from_ref(stats);
        self.seats.inputs[0] = (*input).into();
        self.fit_paddles(stats);
        self.move_all_but_capsules(stats);
        self.paddles_mut().for_each(|paddle| paddle.moved_from = None);
    }

    /// Takes a tick's inputs. A seat that has none does nothing.
    pub(crate) fn take_inputs(&mut self, inputs: &[SeatInput]) {
        self.seats.inputs = std::array::from_fn(|seat| inputs.get(seat).copied().unwrap_or_default());
        self.axis = self.seats.inputs[0].input.axis.clamp(-1.0, 1.0);
    }

    /// Moves everything through one tick by the inputs that were taken, and moves to `caught` the capsules that
    /// paddles have caught.
    pub(crate) fn move_seats(&mut self, stats: &SeatStats, caught: &mut Vec<Capsule>) {
        let first_before = self.paddle.rect();
        self.fit_seats(stats);
        self.move_all_but_capsules(stats);
        self.move_capsules(first_before, stats, caught);
        self.paddles_mut().for_each(|paddle| paddle.moved_from = None);
    }

    fn move_all_but_capsules(&mut self, stats: &[Stats]) {
        self.make_seat_room(stats);
        self.bricks.advance();
        let (field, paddle, inputs, out) =
            (self.field(), self.paddle.rect(), self.seats.inputs, self.seats.out);
        for paddle in self.paddles_mut().filter(|paddle| !out.has(paddle.seat)) {
            paddle.steer(&inputs[paddle.seat], field, stats_of(stats, paddle.seat));
        }
        self.move_actors(stats);
        self.scratch.movers.gather(&self.actors, &self.bricks);
        self.find_actors_that_meet();
        let arena = Arena {
            bricks: &self.bricks,
            stats: &stats[0],
            paddle,
            paddles: Paddles { first: &self.paddle, seats: &self.seats, stats },
            actors: &self.actors,
            movers: Some(&self.scratch.movers),
            outline: self.outline.as_ref(),
            open_goals: self.open_goals(&stats[0]),
            piercing: false,
        };
        let tick_seed = self.seed.rotate_left(32) ^ self.ticks_played();
        // A seat that is out lets go of its balls.
        let launch =
            (0..self.seat_count()).filter(|&seat| inputs[seat].input.launch || out.has(seat)).collect();
        self.scratch.mover.move_balls(&mut self.balls, &arena, tick_seed, launch);
        self.contacts.clear();
        let mut own_damage = false;
        for chunk in self.scratch.mover.iter() {
            self.contacts.extend(&chunk.contacts);
            self.scratch.lost.extend(&chunk.lost);
            own_damage |= chunk.own_damage;
            self.queue.extend(chunk.launched.iter().map(|ball| {
                let paddle = self.seats.paddle(&self.paddle, ball.seat.into(), ball.paddle.into());
                Event::new(EventKind::BallLaunched, ball.position, Subject::None)
                    .by_ball(ball.id)
                    .at_paddle(paddle)
            }));
        }
        self.apply_contacts(stats, own_damage);
        self.move_shots(stats);
        self.remove_lost_balls(&stats[0]);
    }

    /// Does the damage of the tick's contacts and queues their events. `own_damage` says whether any ball has a
    /// damage of its own, since looking each ball up is slow.
    fn apply_contacts(&mut self, all_stats: &[Stats], own_damage: bool) {
        let duds = all_stats.iter().any(|stats| stats.dud_chance > 0.0).then(|| Name::from("dud_chance"));
        for index in 0..self.contacts.len() {
            let contact = self.contacts[index];
            let (seat, stats) = (Some(contact.seat.into()), stats_of(all_stats, contact.seat.into()));
            let mut hit = Strike {
                at: contact.at,
                normal: Some(contact.normal),
                ball: Some(contact.ball),
                shot: None,
                seat,
            };
            let (kind, subject) = match contact.surface {
                Surface::Wall(side) => {
                    let (subject, seat) = self.wall_met(side, contact.at, contact.seat.into());
                    hit.seat = Some(seat);
                    (EventKind::WallHit, subject)
                }
                Surface::Paddle { offset } => (EventKind::PaddleHit, Subject::Paddle { offset }),
                surface => {
                    let own = own_damage.then(|| self.balls.find(contact.ball)?.traits.damage).flatten();
                    let dud =
                        duds.as_ref().is_some_and(|duds| self.stream(duds).unit() < stats.dud_chance.into());
                    if let (Surface::Actor(id), true) = (surface, contact.is_pierced) {
                        if let Some(&brick) = self.bricks.get(id) {
                            self.pierce_brick(brick, hit);
                        }
                        continue;
                    }
                    self.apply_hit(
                        surface,
                        if dud { 0 } else { own.unwrap_or(stats.ball_damage.round() as u32) },
                        hit,
                    );
                    continue;
                }
            };
            if self.needs_event(kind, contact.at, Some(hit), None, 0) {
                let paddle = (kind == EventKind::PaddleHit).then_some(contact.paddle.into());
                self.queue.push_back(hit.causing(Event { paddle, ..Event::new(kind, contact.at, subject) }));
            }
        }
    }

    fn move_shots(&mut self, stats: &[Stats]) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            let step = shot.velocity * TICK_SECONDS;
            let (from, arena) = (shot.position.as_dvec2(), self.tick_arena(stats));
            let impact = arena.shot_impact(shot, step.as_dvec2());
            shot.position += step * impact.map_or(1.0, |(impact, _)| impact.time as f32);
            let seat = self.seats.owners.get(&shot.id).copied().or((self.seat_count() == 1).then_some(0));
            let normal = impact.map(|(impact, _)| impact.normal.as_vec2());
            let hit = Strike { at: shot.position, normal, ball: None, shot: Some(shot.id), seat };
            match impact {
                None => return !self.has_left(shot),
                Some((_, Surface::Paddle { offset })) => {
                    let paddle = arena.paddle_shot(from, step.as_dvec2(), shot.radius.into());
                    let event = Event::new(EventKind::PaddleShot, shot.position, Subject::Paddle { offset });
                    let event = paddle.map(|(.., paddle)| hit.causing(event).at_paddle(paddle));
                    self.queue.extend(event);
                }
                Some((_, surface)) => self.apply_hit(surface, shot.damage, hit),
            }
            false
        });
        self.shots = shots;
    }

    fn remove_lost_balls(&mut self, stats: &Stats) {
        if self.scratch.lost.is_empty() {
            return;
        }
        if self.request != Some(Request::LoseLife) {
            self.seats.at_fault = SeatSet::default();
        }
        let open_goals = self.open_goals(stats);
        for position in 0..self.scratch.lost.len() {
            let ball = self.balls.get(self.scratch.lost[position]);
            let (exit, goal) = self.exit_of(&ball, open_goals);
            self.last_action = exit;
            // A goal that has a seat is that seat's to defend. Any other ball is lost by whoever last hit it.
            let defender =
                goal.zip(self.outline.as_ref()).and_then(|(goal, outline)| outline.goals()[goal].seat);
            let defender = defender.map(usize::from).filter(|&seat| seat < self.seat_count());
            let (last_seat, seat) = (ball.seat.into(), defender.unwrap_or(ball.seat.into()));
            self.seats.at_fault.set(seat, self.seat_count() > 1);
            let hit = Strike { at: exit, normal: None, ball: Some(ball.id), shot: None, seat: Some(seat) };
            if self.needs_event(EventKind::BallLost, hit.at, Some(hit), None, 0) {
                let event = Event::new(EventKind::BallLost, hit.at, Subject::LostBall { last_seat, goal });
                self.queue.push_back(hit.causing(event));
            }
        }
        self.balls.remove(&self.scratch.lost);
        self.scratch.lost.clear();
    }
}
