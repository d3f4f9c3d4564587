//! Many balls among unbreakable bricks, through `Session::step`.

use std::time::Instant;

use glam::Vec2;
use serde::Serialize;

use super::{median, rounded, start};
use crate::app::AppError;
use crate::session::Session;
use crate::sim::{Ball, Input, Rng, direction_of};

const WARM_UP_TICKS: usize = 360;
const TIMED_TICKS: usize = 120;

#[derive(Serialize)]
pub struct Figures {
    ns_per_ball_tick: f64,
    hits_per_ball_tick: f64,
}

pub fn run(count: u64) -> Result<Figures, AppError> {
    let mut session = start(include_str!("storm.lua"), "storm")?;
    scatter_balls(&mut session, count);
    let input = Input::default();
    (0..WARM_UP_TICKS).for_each(|_| session.step(&input));
    let mut hits = 0;
    let mut seconds = [(); TIMED_TICKS].map(|()| {
        let start = Instant::now();
        session.step(&input);
        let elapsed = start.elapsed().as_secs_f64();
        hits += session.world().contacts.len();
        elapsed
    });
    let balls = session.world().balls.len() as f64;
    Ok(Figures {
        ns_per_ball_tick: rounded(median(&mut seconds) * 1e9 / balls, 3),
        hits_per_ball_tick: rounded(hits as f64 / (balls * TIMED_TICKS as f64), 5),
    })
}

/// Replaces the balls with `count` in the lower half of a 1280 × 720 field.
pub fn scatter_balls(session: &mut Session, count: u64) {
    let (stats, mut rng) = (session.game().stats(), Rng::new(1, "storm"));
    session.edit_world(|world| {
        world.balls.clear();
        for _ in 0..count {
            let position = Vec2::new(rng.between(8.0, 1272.0) as f32, rng.between(368.0, 712.0) as f32);
            world.add_ball(Ball::new(position, direction_of(rng.between(0.0, 360.0))), &stats);
        }
    });
}
