//! Levels in foreign formats. Each format's reader finds rows of characters, and a mode says what they mean.

mod format;
mod importer;
mod indexed_text;
mod javascript;
mod lbreakout;
mod lettered;
mod levels_js;
mod picture;
mod raw_level;

pub use format::Format;
pub(super) use importer::authors_of_levels;
pub use importer::{Import, Importer, read_foreign};
