//! The system's dialog for opening files.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use winit::window::Window;

/// Whether rfd has logged an error since the dialog was asked for.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// rfd gives the same answer for a dialog that was cancelled and one that could not be shown. Only its log differs.
struct FailureLog;

impl log::Log for FailureLog {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        HAS_FAILED.fetch_or(self.enabled(record.metadata()), Ordering::Relaxed);
    }

    fn flush(&self) {}
}

/// Shows the dialog and returns at once. `done` is called on another thread with the chosen files, or with `None` if
/// no dialog could be shown.
pub(super) fn pick_files(parent: &Window, done: impl FnOnce(Option<Vec<PathBuf>>) + Send + 'static) {
    if log::set_logger(&FailureLog).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    HAS_FAILED.store(false, Ordering::Relaxed);
    // There is no filter, since LBreakout's sets have no extension. On macOS, this call must be on the main thread.
    let picking = rfd::AsyncFileDialog::new().set_parent(parent).pick_files();
    std::thread::spawn(move || {
        done(match pollster::block_on(picking) {
            Some(files) => Some(files.iter().map(|file| file.path().to_owned()).collect()),
            None => (!HAS_FAILED.load(Ordering::Relaxed)).then(Vec::new),
        })
    });
}
