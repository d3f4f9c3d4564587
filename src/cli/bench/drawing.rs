//! Benchmarks of the renderer, which draws off screen at 1280 × 720. A frame ends when the device has
//! finished it.

use std::time::Instant;

use cpu_time::ThreadTime;
use glam::{UVec2, Vec2};
use serde::Serialize;

use super::storm::scatter_balls;
use super::{median, rounded, start};
use crate::app::{AppError, Assets, Driver, Stage};
use crate::pack::Source;
use crate::render::{Burst, Frame, Gpu, Image, OffscreenTarget, Quality, Renderer, Rgba};
use crate::scene::{DisplayOptions, Layout, Scene};
use crate::session::{Bot, Options, Session, Skill};
use crate::sim::{Ball, Input, Rng, direction_of};
use crate::ui::Status;

const SIZE: UVec2 = UVec2::new(1280, 720);
const FRAME_SECONDS: f32 = 1.0 / 60.0;
const WARM_UP_FRAMES: usize = 30;
const TIMED_FRAMES: usize = 60;
const SPARKS_PER_BURST: u32 = 100;
/// The campaign's level with the most bricks, and how far into it the frames start.
const BUSY_LEVEL: u32 = 49;
const BUSY_FROM_TICK: u32 = 600;
const BUSY_BALLS: usize = 8;

#[derive(Serialize)]
pub struct Throughput {
    ms_per_frame: f64,
    /// This thread's CPU time in making a frame and handing it over.
    cpu_ms: f64,
    /// This thread's CPU time between frames.
    #[serde(skip)]
    between_ms: f64,
    device: String,
}

#[derive(Serialize)]
pub struct Tiers {
    /// The CPU time to make a frame and hand it over, on the high tier.
    cpu_ms: f64,
    /// The CPU time of a frame's two ticks and of their bot, on the high tier.
    ticks_ms: f64,
    high_ms: f64,
    medium_ms: f64,
    low_ms: f64,
    device: String,
}

/// The CPU time to make a frame of numbered bricks and hand it over. The numbers are art in the bricks' definition, or
/// a drawing on each brick. The bricks stay in their rows, or all step to another in every frame.
#[derive(Serialize)]
pub struct NumberedBricks {
    art_ms: f64,
    art_stepping_ms: f64,
    drawn_ms: f64,
    drawn_stepping_ms: f64,
    /// The same with one brick that has no number, which is what any frame costs.
    empty_ms: f64,
    device: String,
}

struct FrameTimer {
    gpu: Gpu,
    renderer: Renderer,
    target: OffscreenTarget,
    assets: Assets,
}

impl FrameTimer {
    fn new(session: &Session) -> Result<Self, AppError> {
        let rules = session.game().rules.clone();
        let gpu = Gpu::headless()?;
        let mut assets = Assets::load(&rules, &rules.packs[0].files)?;
        Ok(Self {
            renderer: assets.renderer(&gpu, Image::FORMAT)?,
            target: OffscreenTarget::new(&gpu, SIZE),
            gpu,
            assets,
        })
    }

    /// Times `compose` together with the drawing of its frames. The work `between` frames is timed separately.
    fn time<T>(
        &mut self,
        state: &mut T,
        between: impl Fn(&mut T),
        compose: impl Fn(&mut T) -> Frame,
    ) -> Result<Throughput, AppError> {
        let (mut wall, mut cpu, mut between_frames) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..WARM_UP_FRAMES + TIMED_FRAMES {
            let between_start = ThreadTime::now();
            between(state);
            between_frames.push(between_start.elapsed().as_secs_f64());
            let (start, thread_start) = (Instant::now(), ThreadTime::now());
            self.target.present(&mut self.renderer, &compose(state));
            cpu.push(thread_start.elapsed().as_secs_f64());
            self.gpu.wait()?;
            wall.push(start.elapsed().as_secs_f64());
        }
        let milliseconds = |seconds: &mut [f64]| rounded(1e3 * median(&mut seconds[WARM_UP_FRAMES..]), 3);
        Ok(Throughput {
            ms_per_frame: milliseconds(&mut wall),
            cpu_ms: milliseconds(&mut cpu),
            between_ms: milliseconds(&mut between_frames),
            device: self.gpu.name(),
        })
    }
}

fn empty_field() -> Result<Session, AppError> {
    start(include_str!("field.lua"), "field")
}

/// Draws the balls of a game whose field fills the picture. The time to move them is left to `storm` to
/// measure.
pub fn quads(count: u64) -> Result<Throughput, AppError> {
    let mut session = empty_field()?;
    scatter_balls(&mut session, count);
    let field = session.world().field();
    let layout = Layout::new(SIZE, field, 1.0).with_field_in(Vec2::ZERO, SIZE.as_vec2(), field);
    FrameTimer::new(&session)?.time(
        &mut (session, Scene::default()),
        |(session, _)| session.step(&Input::NONE),
        |(session, scene)| {
            scene.advance(FRAME_SECONDS);
            scene.observe(&session.game());
            Frame {
                glow: 0.0,
                backdrop: String::new(),
                ..scene.frame(&session.game(), &layout, 0.5, &DisplayOptions::USUAL)
            }
        },
    )
}

/// Draws sparks. Each burst starts again before any of its sparks can die or leave the picture.
pub fn particles(count: u64) -> Result<Throughput, AppError> {
    let mut rng = Rng::new(1, "sparks");
    let bursts = (0..count as u32).step_by(SPARKS_PER_BURST as usize).map(|first| Burst {
        color: Rgba::srgb([255, 153, 51]),
        origin: [rng.between(40.0, 1240.0) as f32, rng.between(120.0, 600.0) as f32],
        age: rng.between(0.0, Burst::SHORTEST_LIFE.into()) as f32,
        speed: 120.0,
        count: SPARKS_PER_BURST.min(count as u32 - first),
        seed: first / SPARKS_PER_BURST,
        radius: 2.0,
        ..Burst::default()
    });
    FrameTimer::new(&empty_field()?)?.time(
        &mut bursts.collect::<Vec<_>>(),
        |_| {},
        |bursts| {
            bursts
                .iter_mut()
                .for_each(|burst| burst.age = (burst.age + FRAME_SECONDS) % Burst::SHORTEST_LIFE);
            Frame { scale: 1.0, stage: SIZE.as_vec2(), embers: bursts.clone(), ..Frame::default() }
        },
    )
}

/// Draws the same second of a bot's game at each tier, with its HUD.
pub fn frame() -> Result<Tiers, AppError> {
    let measure_at = |quality| {
        let session = Session::start(
            &[Source::Embedded.read()?],
            &Options { level: BUSY_LEVEL, ..Options::default() },
        )?;
        let mut timer = FrameTimer::new(&session)?;
        let mut stage = Stage::new(session, Driver::Bot(Bot::new(Skill::Expert, 1).into()));
        stage.scene.sprites = timer.assets.sprites.clone();
        (0..BUSY_FROM_TICK).for_each(|_| stage.advance_one_tick());
        multiply_balls(&mut stage.session);
        (0..BUSY_FROM_TICK / 5).for_each(|_| stage.advance_one_tick());
        let status = Status { comfort: DisplayOptions { quality, ..DisplayOptions::USUAL }, ..Status::QUIET };
        timer.time(
            &mut stage,
            |stage| stage.advance(FRAME_SECONDS.into(), 1.0, |_| Input::NONE),
            |stage| stage.frame(SIZE, &status),
        )
    };
    let (high, medium, low) =
        (measure_at(Quality::High)?, measure_at(Quality::Medium)?, measure_at(Quality::Low)?);
    Ok(Tiers {
        cpu_ms: high.cpu_ms,
        ticks_ms: high.between_ms,
        high_ms: high.ms_per_frame,
        medium_ms: medium.ms_per_frame,
        low_ms: low.ms_per_frame,
        device: high.device,
    })
}

/// Draws 500 numbered bricks with the HUD, while twenty of the numbers change in each frame.
pub fn numbers() -> Result<NumberedBricks, AppError> {
    let measure = |session: Session| {
        let mut timer = FrameTimer::new(&session)?;
        let mut stage = Stage::new(session, Driver::Person);
        stage.scene.sprites = timer.assets.sprites.clone();
        // The bricks are left to grow into place.
        stage.scene.advance(2.0);
        let figures = timer.time(
            &mut stage,
            |stage| (0..2).for_each(|_| stage.advance_one_tick()),
            |stage| stage.frame(SIZE, &Status::QUIET),
        )?;
        // A handler that has failed changes nothing, which would flatter the figures.
        match stage.session.problems().first() {
            Some(problem) => Err(AppError::from(problem.clone())),
            None => Ok(figures),
        }
    };
    let in_mode = |mode| measure(start(include_str!("numbers.lua"), mode)?).map(|figures| figures.cpu_ms);
    let empty = measure(empty_field()?)?;
    Ok(NumberedBricks {
        art_ms: in_mode("art_still")?,
        art_stepping_ms: in_mode("art_stepping")?,
        drawn_ms: in_mode("drawn_still")?,
        drawn_stepping_ms: in_mode("drawn_stepping")?,
        empty_ms: empty.cpu_ms,
        device: empty.device,
    })
}

/// Adds a fan of balls above the paddle.
fn multiply_balls(session: &mut Session) {
    let stats = session.game().stats();
    session.edit_world(|world| {
        for number in 0..BUSY_BALLS {
            let direction = direction_of(100.0 * (number as f64 / BUSY_BALLS as f64 - 0.45));
            world.add_ball(Ball::new(world.paddle.center - Vec2::Y * 40.0, direction), &stats);
        }
    });
}
