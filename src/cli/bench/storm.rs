//! Benchmarks of the physics, which move many balls among unbreakable bricks or actors through `Session::step`.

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

#[derive(Serialize)]
pub struct BrickFigures {
    bricks: [usize; 2],
    hits_per_ball_tick: [f64; 2],
    ns_few: f64,
    ns_many: f64,
    ratio: f64,
}

/// Each time is that of a whole tick. A ratio is the time of both together, over the sum of each alone.
#[derive(Serialize)]
pub struct ActorFigures {
    us_balls: f64,
    us_boxes: f64,
    us_balls_and_boxes: f64,
    us_circles: f64,
    us_balls_and_circles: f64,
    box_ratio: f64,
    circle_ratio: f64,
}

pub fn run(count: u64) -> Result<Figures, AppError> {
    Ok(measure(&mut start(include_str!("storm.lua"), "storm")?, count))
}

pub fn pegs(count: u64) -> Result<Figures, AppError> {
    Ok(measure(&mut start(include_str!("pegs.lua"), "pegs")?, count))
}

pub fn actors(count: u64) -> Result<ActorFigures, AppError> {
    let microseconds = |mode, balls| {
        let (seconds, _) = time_ticks(&mut start(include_str!("actors.lua"), mode)?, balls);
        Ok::<_, AppError>(rounded(seconds * 1e6, 2))
    };
    let us_balls = microseconds("empty", count)?;
    let (us_boxes, us_balls_and_boxes) = (microseconds("boxes", 0)?, microseconds("boxes", count)?);
    let (us_circles, us_balls_and_circles) = (microseconds("circles", 0)?, microseconds("circles", count)?);
    Ok(ActorFigures {
        us_balls,
        us_boxes,
        us_balls_and_boxes,
        us_circles,
        us_balls_and_circles,
        box_ratio: rounded(us_balls_and_boxes / (us_balls + us_boxes), 2),
        circle_ratio: rounded(us_balls_and_circles / (us_balls + us_circles), 2),
    })
}

pub fn bricks(count: u64) -> Result<BrickFigures, AppError> {
    let mut sessions =
        [start(include_str!("bricks.lua"), "few")?, start(include_str!("bricks.lua"), "many")?];
    let [few, many] = sessions.each_mut().map(|session| measure(session, count));
    Ok(BrickFigures {
        bricks: sessions.map(|session| session.world().bricks.all().len()),
        hits_per_ball_tick: [few.hits_per_ball_tick, many.hits_per_ball_tick],
        ns_few: few.ns_per_ball_tick,
        ns_many: many.ns_per_ball_tick,
        ratio: rounded(many.ns_per_ball_tick / few.ns_per_ball_tick, 2),
    })
}

fn measure(session: &mut Session, count: u64) -> Figures {
    let (seconds, hits) = time_ticks(session, count);
    let balls = session.world().balls.len() as f64;
    Figures {
        ns_per_ball_tick: rounded(seconds * 1e9 / balls, 3),
        hits_per_ball_tick: rounded(hits / balls, 5),
    }
}

/// The median seconds and the mean hits of a tick with `count` balls.
fn time_ticks(session: &mut Session, count: u64) -> (f64, f64) {
    scatter_balls(session, count);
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
    (median(&mut seconds), hits as f64 / TIMED_TICKS as f64)
}

/// Replaces the balls with `count` in the lower half of a field that is 720 high.
pub fn scatter_balls(session: &mut Session, count: u64) {
    let stats = session.game().stats();
    let mut rng = Rng::new(1, "storm");
    session.edit_world(|world| {
        world.balls.clear();
        for _ in 0..count {
            let position = Vec2::new(
                rng.between(8.0, f64::from(world.field().x) - 8.0) as f32,
                rng.between(368.0, 712.0) as f32,
            );
            world.add_ball(Ball::new(position, direction_of(rng.between(0.0, 360.0))), &stats);
        }
    });
}
