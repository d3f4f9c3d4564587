//! Synthesised music as a script writes it: several parts, each with an instrument and a line of notes.

use serde::Deserialize;

use super::wave::Wave;

const MAX_PARTS: usize = 16;
const MAX_CHORD_NOTES: usize = 6;
/// The strength of a note that is written with `?`, where a plain note has 1.
const SOFT_STRENGTH: f32 = 0.45;
/// The MIDI number of the note A4.
const A4: i32 = 69;

/// A piece of music for the sequencer to play. The Lua API calls it a track.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "UnparsedScore")]
pub struct Composition {
    pub(super) tempo: f32,
    pub(super) echo_beats: f32,
    pub(super) volume: f32,
    pub(super) parts: Vec<(Instrument, Vec<Step>)>,
}

#[derive(Deserialize)]
struct UnparsedScore {
    tempo: f32,
    echo_beats: f32,
    volume: f32,
    parts: Vec<UnparsedPart>,
}

#[derive(Deserialize)]
struct UnparsedPart {
    notes: String,
    #[serde(flatten)]
    instrument: Instrument,
}

/// How one part sounds. Its fields mirror `TrackPart` in the Lua API, which describes them.
#[derive(Debug, PartialEq, Deserialize)]
pub(super) struct Instrument {
    pub step: f32,
    pub transpose: f32,
    pub wave: Wave,
    pub volume: f32,
    pub pan: f32,
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    pub cutoff: f32,
    pub resonance: f32,
    pub bloom: f32,
    pub low_cut: f32,
    pub detune: f32,
    pub drop: f32,
    pub fm: f32,
    pub fm_ratio: f32,
    pub echo: f32,
}

#[derive(Debug, PartialEq)]
pub(super) enum Step {
    Rest,
    Hold,
    Play {
        /// In semitones from A4.
        pitches: Vec<f32>,
        strength: f32,
    },
}

// No field can be NaN. This lets two `Arc`s of one score be compared by their address.
impl Eq for Composition {}

impl Composition {
    /// The length of one pass through its longest part.
    pub fn seconds(&self) -> f32 {
        let beats = self.parts.iter().map(|(instrument, steps)| instrument.step * steps.len() as f32);
        beats.fold(0.0, f32::max) * 60.0 / self.tempo
    }
}

impl TryFrom<UnparsedScore> for Composition {
    type Error = String;

    fn try_from(UnparsedScore { tempo, echo_beats, volume, parts }: UnparsedScore) -> Result<Self, String> {
        if !(1..=MAX_PARTS).contains(&parts.len()) {
            return Err(format!("it needs from 1 to {MAX_PARTS} parts"));
        }
        let parts = (1..).zip(parts).map(|(part, UnparsedPart { notes, instrument })| {
            let words = notes.split(|c: char| c.is_whitespace() || c == '|').filter(|word| !word.is_empty());
            let steps = (1..).zip(words).map(|(number, word)| {
                parse_step(word).ok_or_else(|| {
                    format!("part {part}, step {number}: `{word:.40}` is not a note like `C#4`, a chord of up to {MAX_CHORD_NOTES}, `x`, `-` or `.`")
                })
            });
            match steps.collect::<Result<Vec<_>, _>>()? {
                steps if steps.is_empty() => Err(format!("part {part} has no notes")),
                steps => Ok((instrument, steps)),
            }
        });
        Ok(Self { tempo, echo_beats, volume, parts: parts.collect::<Result<_, _>>()? })
    }
}

fn parse_step(word: &str) -> Option<Step> {
    let (chord, strength) = word.strip_suffix('?').map_or((word, 1.0), |chord| (chord, SOFT_STRENGTH));
    Some(match word {
        "." => Step::Rest,
        "-" => Step::Hold,
        _ => {
            let pitches: Vec<_> = chord.split('+').map(parse_pitch).collect::<Option<_>>()?;
            (pitches.len() <= MAX_CHORD_NOTES).then_some(Step::Play { pitches, strength })?
        }
    })
}

/// A note such as `C#4`, in semitones from A4.
fn parse_pitch(note: &str) -> Option<f32> {
    let (letter, accidental, octave) = match *note.as_bytes() {
        [b'x'] => return Some(0.0),
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let in_octave = [9, 11, 0, 2, 4, 5, 7].get(usize::from(letter.checked_sub(b'A')?))?;
    Some((12 * (char::from(octave).to_digit(10)? as i32 + 1) + in_octave + accidental - A4) as f32)
}
