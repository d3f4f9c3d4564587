//! The first half of a tick: input moves the paddle, everything flies, and events are queued.

use glam::Vec2;

use super::arena::wanted_radius;
use super::{
    Arena, Ball, Capsule, Event, EventKind, Input, Name, Rect, Stats, Subject, Surface, TICK_SECONDS, World,
    direction_of, flight,
};

impl World {
    /// Moves the paddle and the balls through one tick, then applies the damage that they did.
    pub fn move_balls(&mut self, input: &Input, stats: &Stats) {
        self.fit_paddle(stats);
        self.make_room(stats);
        let paddle = self.paddle.rect();
        let paddle_travel = f64::from(self.steer_paddle(input, stats));
        let arena = Arena { bricks: &self.bricks, stats, paddle, paddle_travel };
        let field = arena.field();

        self.contacts.clear();
        flight::advance(&mut self.balls, &arena, |index, ball| {
            let radius = wanted_radius(stats.ball_radius, ball.size, field);
            if let Some(offset) = ball.held {
                ball.radius = radius;
                arena.carry(ball, offset);
                if input.launch {
                    ball.held = None;
                    self.queue.push_back(
                        Event::new(EventKind::BallLaunched, ball.position, Subject::None).by_ball(ball.id),
                    );
                }
                return;
            }
            if radius < ball.radius || (radius > ball.radius && arena.has_room(ball.position, radius)) {
                ball.radius = radius;
            }
            arena.fly(ball, |contact| self.contacts.push(contact));
            if ball.position.y - ball.radius > field.y {
                self.lost.push(index);
            }
        });
        self.apply_contacts(stats);
        self.remove_lost_balls();
    }

    /// Lets the capsules fall, and moves to `caught` those that the paddle has touched since it was
    /// at `paddle_before`.
    pub fn move_capsules(&mut self, paddle_before: Rect, caught: &mut Vec<Capsule>) {
        let (paddle, bottom) = (paddle_before.union(self.paddle.rect()), self.field().y);
        self.capsules.retain_mut(|capsule| {
            let before = capsule.rect();
            capsule.position.y += capsule.fall_speed * TICK_SECONDS;
            let touched = before.union(capsule.rect()).overlaps(paddle);
            if touched {
                caught.push(capsule.clone());
            }
            !touched && capsule.position.y - Capsule::SIZE.y < bottom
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
    pub fn fit_paddle(&mut self, stats: &Stats) {
        let field = self.field();
        let size = Vec2::new(stats.paddle_width.min(field.x), stats.paddle_height);
        let top = (field.y - stats.paddle_gap).max(field.y / 2.0);
        self.paddle.size = size;
        self.paddle.center.y = top + size.y / 2.0;
        self.place_paddle(self.paddle.center.x);
    }

    pub fn place_paddle(&mut self, x: f32) {
        let half_width = self.paddle.size.x / 2.0;
        self.paddle.center.x = x.min(self.field().x - half_width).max(half_width);
    }

    /// Returns how far the paddle moved.
    fn steer_paddle(&mut self, input: &Input, stats: &Stats) -> f32 {
        let from = self.paddle.center.x;
        let reach = stats.pointer_speed * TICK_SECONDS;
        let to = match input.pointer {
            Some(x) => x.max(from - reach).min(from + reach),
            None => from + input.axis.clamp(-1.0, 1.0) * stats.paddle_speed * TICK_SECONDS,
        };
        self.place_paddle(to);
        self.paddle.center.x - from
    }

    fn apply_contacts(&mut self, stats: &Stats) {
        let damage = stats.ball_damage.round() as u32;
        for index in 0..self.contacts.len() {
            let contact = self.contacts[index];
            let (kind, subject) = match contact.surface {
                Surface::Wall(side) => (EventKind::WallHit, Subject::Wall(side)),
                Surface::Paddle { offset } => (EventKind::PaddleHit, Subject::Paddle { offset }),
                Surface::Brick { column, row } => {
                    // An earlier contact may have broken it.
                    if let Some(&brick) = self.bricks.at(column, row) {
                        self.hit_brick(brick, damage, Some(&contact));
                    }
                    continue;
                }
            };
            self.queue.push_back(Event::new(kind, contact.at, subject).by_ball(contact.ball));
        }
    }

    fn remove_lost_balls(&mut self) {
        if self.lost.is_empty() {
            return;
        }
        for &index in &self.lost {
            let ball = self.balls.get(index);
            self.last_action = Vec2::new(ball.position.x, self.field().y);
            self.queue
                .push_back(Event::new(EventKind::BallLost, self.last_action, Subject::None).by_ball(ball.id));
        }
        self.balls.remove(&self.lost);
        self.lost.clear();
    }
}

impl Arena<'_> {
    /// Sets a held ball on the paddle, where that ends the tick.
    pub(super) fn carry(&self, ball: &mut Ball, offset: f32) {
        let x = self.paddle.center().x + self.paddle_travel + f64::from(offset) * self.paddle.size().x / 2.0;
        let seat = Vec2::new(x as f32, self.paddle.min.y as f32 - ball.radius);
        ball.position = self.nearest_room(seat, ball.radius);
    }
}
