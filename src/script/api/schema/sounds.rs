//! What synthesised sounds and music are made of. `audio` has the structs that these fields are read into.

use crate::rules::Category;
use crate::rules::schema::{Shape, Ty, default, extends, optional, required};

const WAVE: Ty = Ty::Choice(&["sine", "triangle", "square", "saw", "noise"]);
const HERTZ: Ty = Ty::Number(20.0, 20_000.0);
const SHARE: Ty = Ty::Number(0.0, 1.0);
const TIME: Ty = Ty::Number(0.001, 16.0);

pub const SOUND: Shape = Shape {
    name: "SoundDefinition",
    groups: &[&[
        extends(Category::Sound),
        required("tones", Ty::List(&Ty::Record(&TONE)), "From 1 to 64 tones, which are mixed together."),
        default(
            "volume",
            Ty::Number(0.0, 1.0),
            "0.5",
            "The level of the sound's loudest sample, where 1 is full scale.",
        ),
    ]],
};

const TONE: Shape = Shape {
    name: "Tone",
    groups: &[&[
        default("wave", WAVE, "\"sine\"", "The shape of the wave, which sets the timbre."),
        required(
            "pitch",
            Ty::Number(20.0, 16_000.0),
            "The tone's frequency, in hertz. For noise, it sets how bright the noise is.",
        ),
        optional(
            "slide_to",
            Ty::Number(20.0, 16_000.0),
            "The frequency that the tone has slid to by its end, in hertz.",
        ),
        default("start", Ty::Number(0.0, 8.0), "0", "How many seconds into the sound the tone starts."),
        default("length", Ty::Number(0.005, 4.0), "0.15", "How many seconds the tone takes to die away."),
        default("attack", Ty::Number(0.0, 4.0), "0.002", "How many seconds it takes to reach full volume."),
        default("volume", Ty::Number(0.0, 1.0), "1", "The tone's loudness, relative to the other tones."),
    ]],
};

pub const TRACK: Shape = Shape {
    name: "TrackDefinition",
    groups: &[&[
        extends(Category::Music),
        required("tempo", Ty::Number(30.0, 300.0), "The track's speed, in beats a minute."),
        required(
            "parts",
            Ty::List(&Ty::Record(&PART)),
            "Up to 16 parts that play together. Each loops by itself, and the track is as long as the longest.",
        ),
        default("echo_beats", Ty::Number(0.05, 2.0), "0.75", "The delay of the parts' echo, in beats."),
        default("volume", SHARE, "0.5", "The track's loudness, as a factor on the volume of every part."),
    ]],
};

const PART: Shape = Shape {
    name: "TrackPart",
    groups: &[&[
        required(
            "notes",
            Ty::Text(32_000),
            "The part's steps, with spaces between them. A step is a note like `C4` or `F#3` or `Bb2`, a chord like `C4+E4+G4`, `x` for `A4` on a drum, `-` to hold and `.` to rest. A `?` after a note or chord makes it soft. A `|` is ignored, so it can mark bars.",
        ),
        default("step", Ty::Number(0.0625, 64.0), "0.25", "The length of each step, in beats."),
        default(
            "transpose",
            Ty::Number(-72.0, 72.0),
            "0",
            "How many semitones higher than written the notes play.",
        ),
        default("wave", WAVE, "\"sine\"", "The shape of the wave, which sets the timbre."),
        default("volume", SHARE, "0.5", "The loudness of each note."),
        default(
            "pan",
            Ty::Number(-1.0, 1.0),
            "0",
            "Where the part is heard, from -1 at the left to 1 at the right.",
        ),
        default("attack", TIME, "0.004", "How many seconds it takes to reach full volume."),
        default(
            "decay",
            TIME,
            "0.3",
            "How many seconds a note takes to fall most of the way from full volume to `sustain`.",
        ),
        default("sustain", SHARE, "0", "The level of a held note, as a share of its full volume."),
        default("release", TIME, "0.1", "How many seconds a note takes to die away once it ends."),
        default("cutoff", HERTZ, "20000", "A filter takes away the frequencies above this one, in hertz."),
        default("resonance", SHARE, "0", "How strongly the filter rings at the `cutoff` frequency."),
        default(
            "bloom",
            Ty::Number(0.0, 8.0),
            "0",
            "How many octaves above `cutoff` the filter is as a note starts. It falls back over the time of `decay`.",
        ),
        default("low_cut", HERTZ, "20", "A filter takes away the frequencies below this one, in hertz."),
        default(
            "detune",
            Ty::Number(0.0, 100.0),
            "0",
            "The difference in pitch between the left and the right, in cents. It makes the part sound wider.",
        ),
        default(
            "drop",
            Ty::Number(-60.0, 60.0),
            "0",
            "How many semitones above its pitch a note starts before it falls, as a drum's does.",
        ),
        default(
            "fm",
            Ty::Number(0.0, 12.0),
            "0",
            "For a sine wave, how strongly a second sine modulates its frequency, as in a bell. It fades over the time of `decay`.",
        ),
        default(
            "fm_ratio",
            Ty::Number(0.25, 16.0),
            "2",
            "The frequency of the sine that `fm` adds, as a multiple of the note's frequency.",
        ),
        default("echo", SHARE, "0", "The share of the part's sound that goes to the echo."),
    ]],
};
