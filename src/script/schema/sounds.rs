//! What synthesised sounds and music are made of.

use super::{Shape, Ty, default, optional, required};

const WAVE: Ty = Ty::Choice(&["sine", "triangle", "square", "saw", "noise"]);
const HERTZ: Ty = Ty::Number(20.0, 20_000.0);
const SHARE: Ty = Ty::Number(0.0, 1.0);
const TIME: Ty = Ty::Number(0.001, 16.0);

pub const SOUND: Shape = Shape {
    name: "SoundDefinition",
    groups: &[&[
        required("tones", Ty::List(&Ty::Record(&TONE)), "Mixed together; at most 64."),
        default("volume", Ty::Number(0.0, 1.0), "0.5", "The level of its loudest sample."),
    ]],
};

const TONE: Shape = Shape {
    name: "Tone",
    groups: &[&[
        default("wave", WAVE, "\"sine\"", "Its timbre."),
        required("pitch", Ty::Number(20.0, 16_000.0), "In hertz. For noise, how bright it is."),
        optional("slide_to", Ty::Number(20.0, 16_000.0), "The pitch at its end."),
        default("start", Ty::Number(0.0, 8.0), "0", "Seconds into the sound."),
        default("length", Ty::Number(0.005, 4.0), "0.15", "Seconds until it has died away."),
        default("attack", Ty::Number(0.0, 4.0), "0.002", "Seconds to reach full volume."),
        default("volume", Ty::Number(0.0, 1.0), "1", "Relative to the other tones."),
    ]],
};

pub const TRACK: Shape = Shape {
    name: "TrackDefinition",
    groups: &[&[
        required("tempo", Ty::Number(30.0, 300.0), "Beats a minute."),
        required(
            "parts",
            Ty::List(&Ty::Record(&PART)),
            "At most 16. Each loops by itself, and the track is as long as the longest.",
        ),
        default("echo_beats", Ty::Number(0.05, 2.0), "0.75", "The delay of the parts' echo."),
        default("volume", SHARE, "0.5", "A factor on every part."),
    ]],
};

const PART: Shape = Shape {
    name: "TrackPart",
    groups: &[&[
        required(
            "notes",
            Ty::Text(32_000),
            "Steps, with spaces between: a note like `C4` or `F#3` or `Bb2`, a chord like `C4+E4+G4`, `x` for `A4` on a drum, `-` to hold and `.` to rest. A `?` after a note or chord makes it soft. `|` is only for the eye.",
        ),
        default("step", Ty::Number(0.0625, 64.0), "0.25", "Beats to a step."),
        default("transpose", Ty::Number(-72.0, 72.0), "0", "In semitones."),
        default("wave", WAVE, "\"sine\"", "Its timbre."),
        default("volume", SHARE, "0.5", "Of each note."),
        default("pan", Ty::Number(-1.0, 1.0), "0", "From left to right."),
        default("attack", TIME, "0.004", "Seconds to reach full volume."),
        default("decay", TIME, "0.3", "Seconds to get most of the way from there to `sustain`."),
        default("sustain", SHARE, "0", "The level of a held note."),
        default("release", TIME, "0.1", "Seconds to die away once it ends."),
        default("cutoff", HERTZ, "20000", "Takes away what is higher, in hertz."),
        default("resonance", SHARE, "0", "Rings at the cutoff."),
        default(
            "bloom",
            Ty::Number(0.0, 8.0),
            "0",
            "Octaves above its cutoff that a note starts. It sinks with `decay`.",
        ),
        default("low_cut", HERTZ, "20", "Takes away what is lower, in hertz."),
        default("detune", Ty::Number(0.0, 100.0), "0", "Cents between the left and the right, for width."),
        default(
            "drop",
            Ty::Number(-60.0, 60.0),
            "0",
            "Semitones above its pitch that a note starts, as a drum does.",
        ),
        default(
            "fm",
            Ty::Number(0.0, 12.0),
            "0",
            "For a sine, how strongly a second one bends it, as in a bell. It sinks with `decay`.",
        ),
        default("fm_ratio", Ty::Number(0.25, 16.0), "2", "That one's pitch, over the note's."),
        default("echo", SHARE, "0", "How much goes to the echo."),
    ]],
};
