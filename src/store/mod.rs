//! A player's own files: settings, scores, progress, profiles and saves.
//!
//! Each file carries a format version, and is replaced whole or not at all. A damaged file is set aside under
//! another name, and a file from a later release is left alone.

mod file_error;
mod home;
mod ids;
mod profile_file;
mod progress;
mod record;
mod saves;
mod scores;
mod settings;
mod settings_file;

pub use file_error::{Fault, FileError};
pub(crate) use file_error::{Unusable, over_limit};
pub use home::Home;
pub(crate) use ids::{daily_seed, date_of_seed};
pub use ids::{date_of, fresh_id, now_ms};
pub(crate) use profile_file::ProfilePlace;
pub use progress::Progress;
pub use record::Record;
pub(crate) use record::parse_record;
pub(crate) use saves::{Fingerprint, SaveSummary, SavedGhost, SavedSeat, WriteOutcome};
pub use saves::{Save, SavedPlayer};
pub use scores::{Mark, Score, Scores, Table};
pub use settings::{Kind, Value, setting};
pub(crate) use settings::{Setting, SettingChange, Settings};

pub use crate::system::files::write_atomically;

#[deprecated = "use `FileError`"]
pub type Trouble = FileError;
