//! A page has one thread unless its host sends special headers, so here all work is done at once.

/// The most that work may ask for. The browser's own call stack is not much larger, and overflowing it ends the page.
const MAX_STACK_BYTES: usize = 4 << 20;

pub struct Task<T>(T);

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(work())
    }

    pub fn is_finished(&self) -> bool {
        true
    }

    pub fn wait(self) -> Option<T> {
        Some(self.0)
    }
}

pub fn with_stack<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> Option<T> {
    (bytes <= MAX_STACK_BYTES).then(work)
}

pub fn join(first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
    first();
    second();
}

pub fn on_every_worker<T: Send>(work: impl Fn() -> T + Sync) -> Vec<T> {
    vec![work()]
}

pub(crate) fn spare_threads() -> usize {
    0
}
