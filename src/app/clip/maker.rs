//! Makes one clip. The work comes in small steps, none of which waits, so that a browser can do a few in each frame.

use std::rc::Rc;

use super::Clip;
use super::encoder::Encoder;
use super::playhead::Playhead;
use crate::app::content::{Assets, have_same_packs};
use crate::app::error::AppError;
use crate::pack::{Pack, Problem, Translations};
use crate::render::{Atlas, Gpu, Image, Readback, Renderer};
use crate::rules::Rules;
use crate::session::Session;

/// A great deal of new text takes several tries to appear.
const MAX_TRIES_AT_TEXT: u32 = 20;

/// What the games under some rules are drawn with.
pub struct Graphics {
    pub rules: Rc<Rules>,
    pub sprites: Rc<Atlas>,
    pub renderer: Renderer,
}

pub enum Step {
    Worked,
    /// Nothing can be done until the device has drawn a picture.
    Waiting,
    Finished(Vec<u8>),
}

pub(crate) struct Maker {
    clip: Clip,
    gpu: Gpu,
    playhead: Playhead,
    graphics: Option<Graphics>,
    encoder: Encoder,
    /// The tick that the playhead started at.
    first_tick: u64,
    next_frame: u32,
    /// The frame that the device is drawing while the one before is encoded.
    drawing: Option<(u32, Readback)>,
    has_drawn: bool,
    tries_at_text: u32,
    /// The shaders, sprites and fonts that had to be left out.
    problems: Vec<Problem>,
}

impl Maker {
    /// Makes a whole clip on a device of its own, and tells `on_progress` how much is done, from 0 to 1. Returns the
    /// file, and what is wrong with the assets that are missing from it.
    pub fn make(clip: Clip, mut on_progress: impl FnMut(f32)) -> Result<(Vec<u8>, Vec<Problem>), AppError> {
        let mut installed = Translations::default();
        for files in clip.installed.iter().filter(|files| !files.loose) {
            // A pack that cannot be read translates nothing, and is reported where it is played.
            let _ = Pack::open(files.clone()).and_then(|pack| installed.add(&pack));
        }
        let mut maker = Self::start(clip, Gpu::headless()?, None, None)?;
        loop {
            match maker.step(&installed)? {
                Step::Worked => on_progress(maker.progress()),
                Step::Waiting => maker.gpu.wait()?,
                Step::Finished(file) => return Ok((file, maker.problems)),
            }
        }
    }

    /// `spare` and `graphics` are used if they suit the replay's packs. Otherwise those are loaded, which is slow.
    pub(super) fn start(
        clip: Clip,
        gpu: Gpu,
        spare: Option<Session>,
        graphics: Option<Graphics>,
    ) -> Result<Self, AppError> {
        let playhead = Playhead::start(&clip, spare)?;
        Ok(Self {
            encoder: Encoder::new(clip.size(), clip.frames(), clip.max_bytes),
            first_tick: playhead.tick(),
            clip,
            gpu,
            playhead,
            graphics,
            next_frame: 0,
            drawing: None,
            has_drawn: false,
            tries_at_text: 0,
            problems: Vec::new(),
        })
    }

    pub(super) fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// What it was asked for, and its game, which can be the spare of another.
    pub(super) fn into_parts(self) -> (Clip, Session) {
        (self.clip, self.playhead.session)
    }

    /// How much is done, from 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        /// A tick that is drawn takes about this many times as long as one that is only played.
        const WEIGHT: u64 = 20;
        let work_to =
            |tick: u64| tick - self.first_tick + WEIGHT * tick.saturating_sub(self.clip.ticks.start);
        work_to(self.playhead.tick()) as f32 / work_to(self.clip.ticks.end).max(1) as f32
    }

    /// Plays a tick, draws a frame, or does a part of encoding one.
    pub(super) fn step(&mut self, installed: &Translations) -> Result<Step, AppError> {
        if self.drawing.is_none() && self.next_frame < self.clip.frames() {
            self.approach_next_frame(installed)?;
        } else if !self.encoder.step() {
            if self.drawing.is_none() {
                return self
                    .encoder
                    .finish()
                    .map(Step::Finished)
                    .map_err(|error| AppError::Failed(error.to_string()));
            }
            let Some((number, readback)) = self.drawing.take_if(|(_, readback)| readback.is_ready()) else {
                return Ok(Step::Waiting);
            };
            self.encoder.take(number, readback.wait()?);
            self.next_frame = number.saturating_add(self.encoder.stride());
        }
        Ok(Step::Worked)
    }

    /// Plays a tick towards the next frame, or draws that.
    fn approach_next_frame(&mut self, installed: &Translations) -> Result<(), AppError> {
        let moment = self.clip.moment_of(self.next_frame);
        if self.playhead.step_towards(moment) {
            return Ok(());
        }
        let is_last_chance = !self.has_drawn && self.next_frame + 1 == self.clip.frames();
        if self.playhead.is_choosing() && !is_last_chance {
            self.next_frame += 1;
            return Ok(());
        }
        let rules = self.playhead.rules();
        let suits =
            |own: &&mut Graphics| Rc::ptr_eq(&own.rules, &rules) || have_same_packs(&own.rules, &rules);
        let Some(graphics) = self.graphics.as_mut().filter(suits) else {
            return self.load_graphics(rules);
        };
        graphics.rules = rules;
        let mut frame = self.playhead.frame(moment, &self.clip, &graphics.sprites, installed);
        if frame.glyphs.is_behind() && self.tries_at_text < MAX_TRIES_AT_TEXT {
            self.tries_at_text += 1;
            return Ok(());
        }
        // A picture that is zoomed is left as it is, since it would jump.
        if let Some((offset, scale)) = frame.resting
            && scale == frame.scale
            && !self.encoder.allows_shake()
        {
            frame.offset = offset;
        }
        self.drawing = Some((self.next_frame, graphics.renderer.start_capture(&frame, self.clip.size())?));
        self.has_drawn = true;
        Ok(())
    }

    fn load_graphics(&mut self, rules: Rc<Rules>) -> Result<(), AppError> {
        // The renderer's own shaders are today's, since the carried ones may have been written for another renderer.
        let base = self.clip.installed.first().unwrap_or(&rules.packs[0].files);
        let mut assets = Assets::load_silent(&rules, base)?;
        let renderer = assets.renderer(&self.gpu, Image::FORMAT)?;
        self.problems = assets.problems;
        self.graphics = Some(Graphics { rules, sprites: assets.sprites, renderer });
        Ok(())
    }
}
