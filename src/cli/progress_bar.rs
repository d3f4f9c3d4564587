//! The progress bar of the commands that download or draw.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// It is drawn only on a terminal, and is cleared when it is dropped.
pub fn progress_bar(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear)
}
