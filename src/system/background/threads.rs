//! Work on other threads.

use std::thread::{self, JoinHandle};

/// Work that goes on while the caller does something else. Dropping it lets the work finish unobserved.
pub struct Task<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(thread::Builder::new().spawn(work).ok())
    }

    /// Whether [`Self::wait`] would return at once.
    pub fn is_finished(&self) -> bool {
        self.0.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// The result, or `None` if the work panicked or the system had no thread for it.
    pub fn wait(self) -> Option<T> {
        self.0?.join().ok()
    }
}

/// Runs `work` with a stack of this many bytes, and waits. `None` if it panicked or there is no such stack.
pub fn with_stack<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> Option<T> {
    thread::scope(|scope| {
        thread::Builder::new().stack_size(bytes).spawn_scoped(scope, work).ok()?.join().ok()
    })
}

/// Runs both, side by side if a worker thread is free, and waits for them.
pub fn join(first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
    rayon::join(first, second);
}

/// Runs `work` once on each worker thread, and waits for all the results.
pub fn on_every_worker<T: Send>(work: impl Fn() -> T + Sync) -> Vec<T> {
    rayon::broadcast(|_| work())
}

/// How many threads can work in the background and still leave a core for the window.
pub(crate) fn spare_threads() -> usize {
    rayon::current_num_threads() - 1
}
