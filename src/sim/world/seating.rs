//! Each seat's score, lives and paddles, and who loses a life or serves.

use std::collections::BTreeSet;

use glam::Vec2;

use super::World;
use crate::sim::seats::stats_of;
use crate::sim::{
    Ball, Event, EventKind, Id, Name, Paddle, Request, Scores, SeatSet, SeatStats, Side, Stats, Subject,
    Track, direction_of,
};

impl World {
    pub fn seat_count(&self) -> usize {
        1 + self.seats.others.len()
    }

    /// A seat's score, which is the team's if the mode shares it.
    pub fn score_of(&self, seat: usize) -> i64 {
        if seat == 0 || self.seats.shared_score { self.score } else { self.seats.others[seat - 1].score }
    }

    /// The points that a seat has scored itself. Those of a team add up to the team's score.
    pub(crate) fn own_score_of(&self, seat: usize) -> i64 {
        if self.seats.shared_score { self.seats.own_scores[seat] } else { self.score_of(seat) }
    }

    /// A seat's lives, which are the team's if the mode shares them.
    pub fn lives_of(&self, seat: usize) -> i64 {
        if seat == 0 || self.seats.shared_lives { self.lives } else { self.seats.others[seat - 1].lives }
    }

    /// The points of all the seats together.
    pub(crate) fn total_score(&self) -> i64 {
        self.scores().into_iter().fold(0, i64::saturating_add)
    }

    /// Each seat's score, or a team's in the first place. The other places have 0.
    pub(crate) fn scores(&self) -> Scores {
        let count = if self.seats.shared_score { 1 } else { self.seat_count() };
        std::array::from_fn(|seat| if seat < count { self.score_of(seat) } else { 0 })
    }

    /// Whether a seat has run out of lives while the game goes on. Its paddles then touch nothing.
    pub fn is_out(&self, seat: usize) -> bool {
        self.seats.out.has(seat)
    }

    pub(crate) fn seats_in_play(&self) -> SeatSet {
        (0..self.seat_count()).filter(|&seat| !self.is_out(seat)).collect()
    }

    /// Points that no seat has scored go to the first, or in equal parts to the seats of a team.
    #[inline]
    pub(crate) fn add_score(&mut self, seat: Option<usize>, points: i64) {
        let score = match seat {
            Some(seat @ 1..) if !self.seats.shared_score => &mut self.seats.others[seat - 1].score,
            _ => &mut self.score,
        };
        *score = score.saturating_add(points);
        if self.seats.shared_score {
            let scorers = seat.map_or(0..self.seat_count(), |seat| seat..seat + 1);
            let (each, mut rest) = (points / scorers.len() as i64, points % scorers.len() as i64);
            for own in &mut self.seats.own_scores[scorers] {
                *own = own.saturating_add(each + std::mem::take(&mut rest));
            }
        }
    }

    /// A seat that was out is back in play as soon as it has a life.
    pub(crate) fn set_lives(&mut self, seat: usize, lives: i64) {
        let is_first = seat == 0 || self.seats.shared_lives;
        *(if is_first { &mut self.lives } else { &mut self.seats.others[seat - 1].lives }) = lives.max(0);
        self.seats.out = self.seats.out.iter().filter(|&seat| self.lives_of(seat) <= 0).collect();
    }

    pub(crate) fn held_actions_of(&self, seat: usize) -> &BTreeSet<Name> {
        if seat == 0 { &self.held_actions } else { &self.seats.others[seat - 1].held_actions }
    }

    /// Notes whether a seat holds an action's key. Returns whether that has changed.
    pub(crate) fn hold_action(&mut self, seat: usize, action: &Name, is_down: bool) -> bool {
        let held =
            if seat == 0 { &mut self.held_actions } else { &mut self.seats.others[seat - 1].held_actions };
        if is_down { held.insert(action.clone()) } else { held.remove(action) }
    }

    /// Every paddle with its seat, in order of seat. Those of seats that are out are included.
    pub fn paddles(&self) -> impl Iterator<Item = (usize, &Paddle)> {
        std::iter::once(&self.paddle).chain(&self.seats.paddles).map(|paddle| (paddle.seat, paddle))
    }

    pub(crate) fn paddles_mut(&mut self) -> impl Iterator<Item = &mut Paddle> {
        std::iter::once(&mut self.paddle).chain(&mut self.seats.paddles)
    }

    /// One of a seat's paddles, or its first if it has not so many.
    pub(crate) fn paddle_of(&self, seat: usize, number: usize) -> &Paddle {
        self.seats.paddle(&self.paddle, seat, number)
    }

    /// The one of a seat's paddles that is nearest to a point.
    pub(crate) fn nearest_paddle(&self, seat: usize, point: Vec2) -> &Paddle {
        let own = self.paddles().map(|(_, paddle)| paddle).filter(|paddle| paddle.seat == seat);
        own.min_by(|a, b| a.center.distance(point).total_cmp(&b.center.distance(point)))
            .unwrap_or(&self.paddle)
    }

    /// Gives the seats these tracks, of which each seat must have one or more. A paddle whose track is of the same kind
    /// as before stays as near as it can. The paddles must be fitted afterwards.
    pub(crate) fn set_tracks(&mut self, tracks: &[(usize, Track)]) {
        let mut paddles = Vec::new();
        for seat in 0..self.seat_count() {
            for (number, &(_, track)) in tracks.iter().filter(|(owner, _)| *owner == seat).enumerate() {
                let old = *self.paddle_of(seat, number);
                let mut new = Paddle::new(seat, number, track, self.field());
                if (old.seat, old.number, old.track.name()) == (seat, number, track.name())
                    && self.ticks_played() > 0
                {
                    new.set_place(track.place_of(old.center, new.place()));
                }
                paddles.push(if (old.seat, old.number, old.track) == (seat, number, track) {
                    old
                } else {
                    new
                });
            }
        }
        let (first, old_paddles) = (paddles.remove(0), std::mem::replace(&mut self.seats.paddles, paddles));
        let old_first = std::mem::replace(&mut self.paddle, first);
        for index in 0..self.balls.len() {
            let mut ball = self.balls.get(index);
            let Some(offset) = ball.held else { continue };
            let key = (usize::from(ball.seat), usize::from(ball.paddle));
            let old = old_paddles.iter().find(|old| (old.seat, old.number) == key).unwrap_or(&old_first);
            let new = self.paddle_of(key.0, key.1);
            if new.track != old.track {
                ball.turn(old.normal_at(ball.position.as_dvec2()), new.facing().as_dvec2());
                (ball.position, ball.paddle) = (new.point_at(offset, ball.radius), new.number as u8);
                self.balls.set(index, ball);
            }
        }
    }

    /// Gives each paddle the size and the place that its seat's stats ask for.
    pub(crate) fn fit_paddles(&mut self, stats: &[Stats]) {
        let field = self.field();
        self.paddles_mut().for_each(|paddle| paddle.fit(field, stats_of(stats, paddle.seat)));
    }

    /// Brings the paddles and the goals into line with the stats.
    pub(crate) fn fit_seats(&mut self, stats: &SeatStats) {
        // A goal that shuts lifts the balls that were leaving by it.
        self.scratch.bricks_added |= stats.floors.0 & !self.seats.floors.0 != 0;
        self.seats.floors = stats.floors;
        self.fit_paddles(stats);
    }

    /// Puts the first paddle's middle at `x`.
    pub fn place_paddle(&mut self, x: f32, stats: &Stats) {
        let field = self.field();
        self.paddle.move_near([Some(x), None], field, stats);
    }

    /// Whether balls can leave through a goal that belongs to this seat, or to none.
    pub(crate) fn is_goal_open(&self, seat: Option<usize>, stats: &Stats) -> bool {
        let is_shut = match seat {
            Some(seat) if seat >= self.seat_count() || self.is_out(seat) => true,
            Some(seat) if self.seat_count() > 1 => self.seats.floors.has(seat),
            _ => stats.has_floor(),
        };
        !is_shut
    }

    /// What a ball of `seat` has met at a wall, and the seat that the event is for. A goal that the stat `floor` has
    /// shut counts as the floor, and is the concern of a seat that shut it.
    pub(super) fn wall_met(&self, side: Side, at: Vec2, seat: usize) -> (Subject, usize) {
        let floors = self.seats.floors;
        let shutter = if floors.has(seat) { seat } else { floors.iter().next().unwrap_or(seat) };
        let Some(outline) = &self.outline else {
            return (Subject::Wall(side), if side == Side::Floor { shutter } else { seat });
        };
        let Some(goal) = outline.goal_at(at.as_dvec2()) else { return (Subject::Wall(side), seat) };
        match outline.goals()[goal].seat.map(usize::from) {
            None => (Subject::ShutGoal(goal), shutter),
            Some(owner) if self.seats_in_play().has(owner) => (Subject::ShutGoal(goal), owner),
            Some(_) => (Subject::Wall(side), seat),
        }
    }

    /// The seat that a ball, a capsule, an effect, an actor or a shot belongs to.
    pub(crate) fn seat_of(&self, id: Id) -> Option<usize> {
        let effect =
            self.effects.binary_search_by_key(&id, |effect| effect.id).map(|at| self.effects[at].seat);
        let capsule = || self.capsules.binary_search_by_key(&id, |capsule| capsule.id).ok();
        (effect.ok())
            .or_else(|| self.seats.owners.get(&id).copied())
            .or_else(|| self.balls.find(id).map(|ball| ball.seat.into()))
            .or_else(|| capsule().map(|at| self.capsules[at].seat))
    }

    pub(crate) fn is_actor_or_shot(&self, id: Id) -> bool {
        self.actor_position(id).is_some() || self.shots.binary_search_by_key(&id, |shot| shot.id).is_ok()
    }

    /// Gives a ball, a capsule, an actor or a shot to a seat. Returns false if there is no such thing.
    pub(crate) fn give_to_seat(&mut self, id: Id, seat: usize, stats: &[Stats]) -> bool {
        if let Some(ball) = self.balls.find(id) {
            self.replace_ball(self.passed_to(seat, ball), stats);
        } else if let Ok(at) = self.capsules.binary_search_by_key(&id, |capsule| capsule.id) {
            let position = self.capsules[at].position;
            let direction = self.nearest_paddle(seat, position).fall_from(position);
            (self.capsules[at].seat, self.capsules[at].direction) = (seat, direction);
        } else if !self.is_actor_or_shot(id) {
            return false;
        } else if self.seat_count() > 1 {
            self.seats.owners.insert(id, seat);
        }
        true
    }

    /// A ball as it is once it belongs to a seat. A held one keeps its place and its aim on its new paddle.
    pub(crate) fn passed_to(&self, seat: usize, mut ball: Ball) -> Ball {
        let (old, new) = (self.paddle_of(ball.seat.into(), ball.paddle.into()), self.paddle_of(seat, 0));
        if old.seat == seat {
            return ball;
        }
        if let Some(offset) = ball.held {
            let position = new.point_at(offset, ball.radius);
            ball.turn(old.normal_at(ball.position.as_dvec2()), new.normal_at(position.as_dvec2()));
            ball.position = position;
        }
        ball.belonging_to(new)
    }

    /// Gives a seat the balls from this index on, none of which is held.
    pub(crate) fn give_balls_from(&mut self, first: usize, seat: usize) {
        for index in first..self.balls.len() {
            self.balls.set(index, self.passed_to(seat, self.balls.get(index)));
        }
    }

    /// Gives a seat the actors and the shots whose handles are above `last_id`.
    pub(crate) fn give_new_things(&mut self, last_id: Id, seat: usize) {
        let is_new = |id: &Id| *id > last_id;
        let actors = self.actors.iter().rev().map(|actor| actor.id).take_while(is_new);
        let shots = self.shots.iter().rev().map(|shot| shot.id).take_while(is_new);
        self.seats.owners.extend(actors.chain(shots).map(|id| (id, seat)));
    }

    /// Puts a new ball on the first paddle, already aimed.
    pub fn serve(&mut self, stats: &Stats) {
        self.serve_from(0, 0, std::slice::from_ref(stats));
    }

    /// Puts a new ball on one of a seat's paddles, already aimed.
    pub(crate) fn serve_from(&mut self, seat: usize, number: usize, stats: &[Stats]) -> Option<Id> {
        let (spread, paddle) =
            (f64::from(stats_of(stats, seat).launch_spread), *self.paddle_of(seat, number));
        let angle = self.stream(&Name::from("serve")).between(-spread, spread);
        let direction = paddle.turned(direction_of(angle).as_dvec2(), paddle.center.as_dvec2()).as_vec2();
        let ball = Ball { held: Some(0.0), ..Ball::new(paddle.center, direction).belonging_to(&paddle) };
        let ball = self.add_seat_ball(ball, stats).and_then(|id| self.balls.find(id))?;
        let event = Event::new(EventKind::BallServed, ball.position, Subject::None);
        self.queue.push_back(event.by_ball(ball.id).at_paddle(&paddle));
        Some(ball.id)
    }

    /// Blames a seat for the life that is about to be lost, as a script asks.
    pub(crate) fn request_lost_life(&mut self, seat: usize) {
        if self.seat_count() > 1 {
            if self.request != Some(Request::LoseLife) {
                self.seats.at_fault = SeatSet::default();
            }
            self.seats.at_fault.set(seat, true);
        }
        self.request = self.request.max(Some(Request::LoseLife));
    }

    /// Takes a life from each seat that is at fault, or one from the team. Returns the seats that have lost one.
    pub(crate) fn take_lives(&mut self) -> SeatSet {
        let (at_fault, in_play) = (self.seats.at_fault, self.seats_in_play());
        let blamed = if at_fault.is_empty() { in_play.iter().take(1).collect() } else { at_fault };
        let most = if self.seats.shared_lives { 1 } else { usize::MAX };
        let losers: SeatSet = blamed.iter().filter(|&seat| in_play.has(seat)).take(most).collect();
        for seat in losers.iter() {
            self.set_lives(seat, self.lives_of(seat) - 1);
            self.queue
                .push_back(Event::new(EventKind::LifeLost, self.last_action, Subject::None).for_seat(seat));
        }
        losers
    }

    /// The seats that serve after a lost life: those that lost it, or if they are out, the next seat that is not.
    pub(crate) fn next_servers(&self) -> SeatSet {
        let servers = SeatSet(self.seats.at_fault.0 & self.seats_in_play().0);
        let first = self.seats.at_fault.iter().next().unwrap_or(0);
        if servers.is_empty() { self.next_in_play(first) } else { servers }
    }

    /// The first seat in play, counting round from `seat`.
    pub(crate) fn next_in_play(&self, seat: usize) -> SeatSet {
        let count = self.seat_count();
        (seat..seat + count).map(|seat| seat % count).find(|&seat| !self.is_out(seat)).into_iter().collect()
    }

    /// Puts out the seats that have no lives left, and queues `seat_out` for each. Returns them.
    pub(crate) fn put_seats_out(&mut self) -> SeatSet {
        let leaving: SeatSet = self.seats_in_play().iter().filter(|&seat| self.lives_of(seat) <= 0).collect();
        for seat in leaving.iter() {
            self.seats.out.set(seat, true);
            self.scratch.bricks_added = true;
            let at = self.paddle_of(seat, 0).center;
            self.queue.push_back(Event::new(EventKind::SeatOut, at, Subject::None).for_seat(seat));
        }
        leaving
    }
}
