//! Keeps a mixer on whatever sound device there is.
//!
//! Kira moves to another device if there is one at the moment that it loses its own. Otherwise it stays silent
//! for good, so this watches whether samples are still being taken.

use std::time::Duration;

use kira::DefaultBackend;
use kira::backend::Backend;
use kira::clock::ClockTime;

use super::Mixer;
use crate::system::background::Task;
use crate::system::clock::Instant;

/// The time between checks of the device. It is long enough for kira to change devices by itself.
const CHECK_INTERVAL: Duration = Duration::from_secs(3);

pub struct Output<B: Backend = DefaultBackend> {
    open: fn() -> Option<Mixer<B>>,
    mixer: Option<Mixer<B>>,
    /// A search for a device runs in the background, since it can take longer than a frame.
    search: Option<Task<Option<Mixer<B>>>>,
    /// When the mixer was last checked, and how far it had played.
    last_check: Instant,
    played: Option<ClockTime>,
}

impl<B: Backend + Send + 'static> Output<B> {
    pub fn new(open: fn() -> Option<Mixer<B>>, now: Instant) -> Self {
        let mixer = open();
        Self { open, played: mixer.as_ref().and_then(Mixer::played), mixer, search: None, last_check: now }
    }

    /// The mixer, or `None` while there is no device. A new mixer has to be told its volumes and its music.
    pub fn mixer(&mut self, now: Instant) -> Option<&mut Mixer<B>> {
        if let Some(search) = self.search.take_if(|search| search.is_finished()) {
            self.mixer = search.wait().flatten();
            self.last_check = now;
            self.played = self.mixer.as_ref().and_then(Mixer::played);
        }
        if self.search.is_none() && now >= self.last_check + CHECK_INTERVAL {
            let played = self.mixer.as_ref().and_then(Mixer::played);
            if played == self.played {
                self.search = Some(Task::start(self.open));
                self.mixer = None;
            }
            self.last_check = now;
            self.played = played;
        }
        self.mixer.as_mut()
    }
}
