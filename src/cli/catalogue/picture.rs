//! A pack's picture: its own `cover.png`, or else a lively moment of a bot's game.

use std::cell::LazyCell;

use glam::UVec2;
use quantette::deps::palette::cast;
use quantette::{ImageRef, Pipeline};

use super::entry::Entry;
use super::zips::Zips;
use crate::app::{self, AppError, Assets, Stage};
use crate::pack::{COVER, Files, Problem};
use crate::render::{Frame, Gpu, Image, RenderError, Sprite};
use crate::scene::DisplayOptions;
use crate::session::{Options, Session};
use crate::sim::TICK_RATE;
use crate::ui::Status;

pub const SIZE: UVec2 = UVec2::new(800, 450);
const MAX_COVER_SIDE: u32 = 4096;
/// The bot plays for this long, and every so many ticks are a candidate.
const SECONDS_PLAYED: u64 = 30;
const TICKS_APART: u64 = 12;
/// Sparks of this age, in seconds, have spread and are still bright.
const BEST_SPARKS: std::ops::Range<f32> = 0.08..0.35;

pub struct Photographer<'a> {
    /// It is opened only if some pack has no cover.
    gpu: LazyCell<Result<Gpu, RenderError>>,
    language: &'a str,
}

impl<'a> Photographer<'a> {
    pub fn new(language: &'a str) -> Self {
        Self { gpu: LazyCell::new(Gpu::headless), language }
    }

    /// Why pictures that were wanted could not be drawn.
    pub fn adapter_error(&self) -> Option<&RenderError> {
        LazyCell::get(&self.gpu)?.as_ref().err()
    }

    /// A small PNG of the entry's pack. `None` if it has no cover and its game cannot be drawn.
    pub fn picture_of(&self, entry: &Entry, zips: &Zips) -> Result<Option<Vec<u8>>, AppError> {
        let release = entry.shown();
        let mut image = cover(&zips.open(release.zip)?);
        if let (None, Some(game)) = (&image, &release.game)
            && let Ok(gpu) = &*self.gpu
        {
            let options =
                Options { mode: game.mode.clone(), level: game.own_level, seed: 1, ..Options::default() };
            // A game that cannot be drawn must not stop a site that would be written with no graphics adapter.
            match self.draw(gpu, &zips.open_with_base(&release.to_load)?, &options.with_unlocked(true)) {
                Ok(drawn) => image = Some(drawn),
                Err(AppError::Content(problems)) => problems.into_iter().for_each(warn),
                Err(AppError::Usage(cause) | AppError::Failed(cause)) => {
                    warn(Problem::new(&release.zip.origin, format!("it has no picture: {cause}")));
                }
            }
        }
        let png = image.as_ref().map(to_small_png).transpose();
        Ok(png.map_err(|error| Problem::new(&release.zip.origin, format!("its picture failed: {error}")))?)
    }

    /// Plays the game once to find its liveliest moment, and then again up to that.
    fn draw(&self, gpu: &Gpu, packs: &[Files], options: &Options) -> Result<Image, AppError> {
        let session = Session::start(packs, options)?;
        let rules = session.game().rules.clone();
        let mut assets = Assets::load(&rules, &rules.packs[0].files)?;
        let stage_of = |session| {
            let mut stage = Stage::demo(session);
            stage.scene.sprites = assets.sprites.clone();
            stage
        };
        let mut trial = stage_of(session);
        let ticks = self.liveliest_tick(&mut trial);
        trial.session.problems().iter().cloned().for_each(warn);

        let mut stage = stage_of(trial.session.start_another(options)?);
        (0..ticks).for_each(|_| stage.advance_one_tick());
        let frame = crate::cli::shot::complete_frame(|| self.frame(&stage));
        Ok(assets.renderer(gpu, Image::FORMAT)?.capture(&frame, SIZE)?)
    }

    fn liveliest_tick(&self, stage: &mut Stage) -> u64 {
        let mut best = (0, f32::MIN);
        for tick in 1..=SECONDS_PLAYED * u64::from(TICK_RATE) {
            stage.advance_one_tick();
            if stage.session.outcome().is_some() {
                break;
            }
            // Cards hide the field. A banner over it, or a game with no score yet, is a last resort.
            if tick % TICKS_APART == 0 && stage.session.world().offers.is_empty() {
                let is_under_way = stage.scene.banner.is_none() && stage.session.world().total_score() > 0;
                let liveliness = if is_under_way { 1.0 } else { 0.1 } * liveliness(&self.frame(stage));
                if liveliness > best.1 {
                    best = (tick, liveliness);
                }
            }
        }
        best.0
    }

    fn frame(&self, stage: &Stage) -> Frame {
        let comfort = DisplayOptions { shake: 0.0, ..DisplayOptions::USUAL };
        stage.frame(SIZE, &Status { language: self.language, comfort, ..Status::QUIET })
    }
}

fn warn(problem: Problem) {
    app::report(&problem.warning());
}

/// How much a frame shows. It needs both sparks and things on the field to score well.
fn liveliness(frame: &Frame) -> f32 {
    let bursts = frame.bursts.iter().chain(&frame.embers).filter(|burst| BEST_SPARKS.contains(&burst.age));
    let sparks: f32 = bursts.map(|burst| burst.count as f32).sum();
    let things = frame.kept.len() + frame.quads.len() + frame.dots.len();
    (1.0 + sparks).powf(0.3) * things as f32
}

/// The pack's own picture, shrunk to about [`SIZE`]. One that cannot be read is a warning.
fn cover(files: &Files) -> Option<Image> {
    let png = files.contents.get(COVER)?;
    let complain = |message| warn(files.explain(COVER, Problem::new(files.display(COVER), message)));
    let Sprite { size, pixels } = Sprite::decode_within(png, MAX_COVER_SIDE).map_err(complain).ok()?;
    // Each new pixel is the mean of a square of old ones, over black.
    let step = (size.as_vec2() / SIZE.as_vec2()).max_element().round().max(1.0) as u32;
    let (step, new_size) = (UVec2::splat(step).min(size), (size / step).max(UVec2::ONE));
    let points = |size: UVec2| (0..size.y).flat_map(move |y| (0..size.x).map(move |x| UVec2::new(x, y)));
    let mean = |corner: UVec2| {
        let square =
            || points(step).map(|offset| corner + offset).map(|at| pixels[(at.y * size.x + at.x) as usize]);
        let sum = |channel: usize| square().map(|it| u32::from(it[channel]) * u32::from(it[3])).sum::<u32>();
        [0, 1, 2].map(|channel| (sum(channel) / (255 * step.element_product())) as u8)
    };
    Some(Image { size: new_size, pixels: points(new_size).map(|at| mean(at * step)).collect() })
}

/// A PNG of 256 colours, which is much smaller than a full one.
fn to_small_png(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let UVec2 { x: width, y: height } = image.size;
    let pixels = ImageRef::new(width, height, cast::from_array_slice(&image.pixels));
    let pixels = pixels.map_err(|_| png::EncodingError::LimitsExceeded)?;
    let indexed = Pipeline::new().input_image(pixels).output_srgb8_indexed_image();

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(cast::into_component_slice(indexed.palette()));
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(indexed.indices())?;
    writer.finish()?;
    Ok(bytes)
}
