//! Keeps a mixer on whatever sound device there is.
//!
//! Kira moves to another device if there is one at the moment that it loses its own. Otherwise it stays silent
//! for good, so this watches whether samples are still being taken.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use kira::DefaultBackend;
use kira::backend::Backend;
use kira::clock::ClockTime;

use super::Mixer;

/// Long enough for kira to change devices by itself.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Output<B: Backend = DefaultBackend> {
    open: fn() -> Option<Mixer<B>>,
    mixer: Option<Mixer<B>>,
    /// A search for a device can take longer than a frame.
    search: Option<JoinHandle<Option<Mixer<B>>>>,
    /// When the mixer was last looked at, and how far it had played.
    looked: Instant,
    played: Option<ClockTime>,
}

impl<B: Backend + Send + 'static> Output<B> {
    pub fn new(open: fn() -> Option<Mixer<B>>, now: Instant) -> Self {
        let mixer = open();
        Self { open, played: mixer.as_ref().and_then(Mixer::played), mixer, search: None, looked: now }
    }

    /// `None` while there is no device. A new mixer has to be told its volumes and its music.
    pub fn mixer(&mut self, now: Instant) -> Option<&mut Mixer<B>> {
        if let Some(search) = self.search.take_if(|search| search.is_finished()) {
            self.mixer = search.join().ok().flatten();
            (self.looked, self.played) = (now, self.mixer.as_ref().and_then(Mixer::played));
        }
        if self.search.is_none() && now >= self.looked + PATIENCE {
            let played = self.mixer.as_ref().and_then(Mixer::played);
            if played == self.played {
                (self.mixer, self.search) = (None, thread::Builder::new().spawn(self.open).ok());
            }
            (self.looked, self.played) = (now, played);
        }
        self.mixer.as_mut()
    }
}
