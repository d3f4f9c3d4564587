//! Plays sounds by name, through kira.

mod bank;
mod composition;
mod device;
mod fade;
mod limiter;
mod mixer;
mod music_stream;
mod offline;
mod output;
mod sequencer;
mod sound_file;
mod synth;
mod voice;
mod wav_header;
mod wave;

pub use bank::Bank;
pub use composition::Composition;
pub(crate) use device::output_device;
pub use mixer::{Mixer, Note, Volumes};
pub use offline::Offline;
pub use output::Output;
pub(crate) use synth::Synth;

#[deprecated = "use `Composition`"]
pub type Score = Composition;
