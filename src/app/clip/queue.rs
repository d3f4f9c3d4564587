//! The clips that a player has asked for, which are made one after another while the game goes on.
//!
//! A desktop makes each on a thread, with a device of its own. A browser has one thread and one device, so there the
//! window's frames each do a slice of the work.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

use super::Clip;
use super::maker::{Graphics, Maker, Step};
use super::recent::RecentSnapshots;
use crate::app::content::Content;
use crate::app::error::AppError;
use crate::app::recorder::write_first_free;
use crate::render::{Atlas, Renderer};
use crate::rules::Rules;
use crate::sim::TICK_RATE;
use crate::store::{self, FileError, Home};
use crate::system::background::Task;
use crate::system::clock;
use crate::system::user::standalone::file_prefix;

/// The most clips that can be unfinished at once.
const MAX_CLIPS: usize = 4;
/// A browser's frame starts no step after this share of the last frame's time, which is kept between two limits.
const SHARE_OF_FRAME: f64 = 0.25;
const SLICE_SECONDS: (f64, f64) = (0.004, 0.05);

/// Where a clip has gone.
pub enum Saved {
    File(PathBuf),
    Unwritable(FileError),
    /// The platform has yet to hand it to the player.
    Download {
        name: String,
        bytes: Vec<u8>,
    },
}

/// What the window has loaded, which a clip borrows so that it need not load the same again.
pub struct OnScreen<'a> {
    pub renderer: &'a Renderer,
    pub rules: Rc<Rules>,
    pub sprites: &'a Rc<Atlas>,
    pub content: &'a mut Content,
}

enum Job {
    Thread { task: Task<Result<Saved, AppError>>, percent: Arc<AtomicU8> },
    Sliced(Box<Maker>),
}

#[derive(Default)]
pub struct Clips {
    pub recent: RecentSnapshots,
    job: Option<Job>,
    waiting: VecDeque<Clip>,
    /// The seed and the last tick of the newest clip.
    newest: Option<(u64, u64)>,
    frame_seconds: f64,
}

impl Clips {
    fn count(&self) -> usize {
        self.waiting.len() + usize::from(self.job.is_some())
    }

    pub fn is_busy(&self) -> bool {
        self.count() > 0
    }

    /// How much of all the unfinished clips is done, if there are any.
    pub fn percent(&self) -> Option<u32> {
        let of_job = match &self.job {
            Some(Job::Thread { percent, .. }) => percent.load(Ordering::Relaxed).into(),
            Some(Job::Sliced(maker)) => (100.0 * maker.progress()) as u32,
            None => 0,
        };
        of_job.min(99).checked_div(self.count() as u32)
    }

    /// Whether a clip that ends within a second of this tick of the game is being made, as after a double press.
    pub fn has(&self, seed: u64, tick: u64) -> bool {
        let is_alike =
            |(own_seed, own_tick): (u64, u64)| own_seed == seed && own_tick.abs_diff(tick) < TICK_RATE.into();
        self.is_busy() && self.newest.is_some_and(is_alike)
    }

    /// Adds a clip, unless too many are waiting. Returns whether it did.
    pub fn add(&mut self, clip: Clip) -> bool {
        let has_room = self.count() < MAX_CLIPS;
        if has_room {
            self.newest = Some((clip.replay.end.seed, clip.ticks.end));
            self.waiting.push_back(clip);
        }
        has_room
    }

    /// Notes how long the last frame took, for the length of the next slice.
    pub fn count_frame(&mut self, seconds: f64) {
        self.frame_seconds = seconds;
    }

    /// Keeps a thread at work on the clips, and returns what came of one that has ended. With `waits`, it waits for
    /// that, and returns `None` only once there are no more.
    pub fn follow_thread(&mut self, home: &Home, waits: bool) -> Option<Result<Saved, AppError>> {
        if self.job.is_none() {
            self.job = Some(start_thread(self.waiting.pop_front()?, home.clone()));
        }
        let has_ended =
            |job: &mut Job| matches!(job, Job::Thread { task, .. } if waits || task.is_finished());
        let Job::Thread { task, .. } = self.job.take_if(has_ended)? else { return None };
        Some(task.wait().unwrap_or_else(|| Err(AppError::Failed("its thread stopped".to_owned()))))
    }

    /// Does a frame's share of the work, and returns what came of a clip that has ended.
    pub fn work_for_a_slice(&mut self, window: OnScreen) -> Option<Result<Saved, AppError>> {
        let Some(Job::Sliced(mut maker)) = self.job.take() else {
            return self.start_sliced(window).err().map(Err);
        };
        // The browser has taken the graphics away and given others, so the clip starts again on those.
        if !maker.gpu().is_same_as(window.renderer.gpu()) || maker.gpu().is_lost() {
            let (clip, session) = maker.into_parts();
            window.content.recycle(session);
            self.waiting.push_front(clip);
            return None;
        }
        let slice = (SHARE_OF_FRAME * self.frame_seconds).clamp(SLICE_SECONDS.0, SLICE_SECONDS.1);
        let end = clock::now() + Duration::try_from_secs_f64(slice).unwrap_or_default();
        loop {
            match maker.step(&window.content.rules().translations) {
                Ok(Step::Worked) if clock::now() < end => {}
                Ok(Step::Worked | Step::Waiting) => {
                    self.job = Some(Job::Sliced(maker));
                    return None;
                }
                Ok(Step::Finished(bytes)) => {
                    window.content.recycle(maker.into_parts().1);
                    return Some(Ok(Saved::Download { name: file_name(), bytes }));
                }
                Err(error) => return Some(Err(error)),
            }
        }
    }

    fn start_sliced(&mut self, window: OnScreen) -> Result<(), AppError> {
        let OnScreen { renderer, rules, sprites, content } = window;
        let Some(clip) = self.waiting.pop_front_if(|_| !renderer.gpu().is_lost()) else { return Ok(()) };
        let graphics = renderer.can_capture().then(|| Graphics {
            rules,
            sprites: sprites.clone(),
            renderer: renderer.fork(),
        });
        let maker = Maker::start(clip, renderer.gpu().clone(), content.take_spare_session(), graphics)?;
        self.job = Some(Job::Sliced(maker.into()));
        Ok(())
    }
}

fn start_thread(clip: Clip, home: Home) -> Job {
    let percent = Arc::new(AtomicU8::new(0));
    let shared = percent.clone();
    let task = Task::start(move || {
        let (bytes, _) = Maker::make(clip, |done| shared.store((100.0 * done) as u8, Ordering::Relaxed))?;
        let written =
            write_first_free(&home.exports().join(file_name()), |path| home.write_new(path, &bytes));
        Ok(written.map_or_else(Saved::Unwritable, Saved::File))
    });
    Job::Thread { task, percent }
}

fn file_name() -> String {
    format!("{}-clip-{}.gif", file_prefix(), store::date_of(store::now_ms()))
}
