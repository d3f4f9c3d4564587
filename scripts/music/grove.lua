-- The Grove's music, in A minor and 6/8 time: a flute over a harp, with a frame drum, crickets and high chimes.
local music = require("shared.music")

local AIR = "E4 - A4 A4 - B4 | C5 - B4 G4 - - | A4 - G4 F4 - A4 | E4 - - - - . | E4 - A4 A4 - B4 |"
local ASKING = AIR .. "C5 - D5 E5 - - | D5 - C5 A4 - C5 | B4 - - - - ."
local ANSWER = AIR .. "C5 - D5 E5 - C5 | D5 - B4 G4 - B4 | A4 - - - - ."
local GLADE = "C5 - - A4 - C5 | D5 - - B4 - G4 | E5 - - D5 - C5 | C5 B4 A4 E4 - - | F4 - A4 D5 - - | C5 - B4 A4 - E4 |"

local HARP = "1 . 2? . 3? . 4 . 3? . 2? ."
local CASCADE = "1 2? 3? 4 3? 2? 3 4? 2'? 4 3? 2?"
local SWAY, DANCE = "r - - - - f?", "r - r? f - r'?"
local DRUM = "x . . . . x? | x . . x? . ."
local JIG = "x . x? x . . | x . x? x x? x?"
local TWIGS = ". . . . x? . x . . . x? x?"
local CRICKETS = ". . . . . . x x? x . . . | . . . . . . . . . . . . | x? x x? . . . x x? x . . . |"
  .. ". . . . . . . . . . . ."
local FIREFLIES = ". . . . . . | . . . 4 . 3? | . . . . . . | . 2? . 3 4? ."

music.track("grove", {
  tempo = 102,
  beats = 3,
  echo_beats = 1,
  chords = {
    Am = "A2 E2 E3 A3 C4 E4",
    C = "C2 G2 E3 G3 C4 E4",
    Dm = "D2 A2 D3 F3 A3 D4",
    Em = "E2 B2 E3 G3 B3 E4",
    F = "F2 C3 F3 A3 C4 F4",
    G = "G2 D2 D3 G3 B3 D4",
  },
  instruments = {
    lead = {
      step = 0.5, volume = 0.24, wave = "triangle", attack = 0.05, decay = 1.2, sustain = 0.65, release = 0.18,
      cutoff = 2800, detune = 5, echo = 0.25,
    },
    harp = {
      step = 0.25, volume = 0.25, wave = "saw", pan = -0.35, decay = 0.45, release = 0.6, cutoff = 520, bloom = 2,
      low_cut = 140, echo = 0.25,
    },
    fireflies = { step = 0.5, volume = 0.057, transpose = 36, pan = 0.45, decay = 0.7, release = 0.8, echo = 0.6 },
    pad = {
      step = 3, volume = 0.046, wave = "square", pan = 0.2, attack = 0.7, sustain = 1, release = 0.7, cutoff = 480,
      low_cut = 200, detune = 14,
    },
    bass = {
      step = 0.5, volume = 0.3, wave = "saw", attack = 0.012, decay = 0.8, sustain = 0.45, release = 0.14, cutoff = 170,
      bloom = 1.2,
    },
    drum = {
      step = 0.5, volume = 0.32, transpose = -29, drop = 10, decay = 0.24, release = 0.4, fm = 0.7, fm_ratio = 1.6,
    },
    twigs = {
      step = 0.25, volume = 0.43, wave = "noise", pan = 0.3, decay = 0.05, cutoff = 3200, resonance = 0.7,
      low_cut = 2000, echo = 0.25,
    },
    crickets = {
      step = 0.25, volume = 0.22, wave = "noise", pan = -0.6, attack = 0.02, decay = 0.07, cutoff = 5600, resonance = 1,
      low_cut = 9000,
    },
  },
  sections = {
    { chords = "Am F Am Em", pad = "all", harp = HARP, bass = SWAY, crickets = CRICKETS, fireflies = FIREFLIES },
    { chords = "Am C F Em Am C Dm Em", lead = ASKING, pad = "all?", harp = HARP, bass = SWAY, crickets = CRICKETS },
    {
      chords = "Am C F Em Am F G Am",
      lead = ANSWER, pad = "all", harp = HARP, bass = SWAY, drum = DRUM, twigs = TWIGS, fireflies = FIREFLIES,
    },
    {
      chords = "F G C Am Dm Am F G",
      lead = GLADE .. "F4 G4 A4 C5 - A4 | B4 - - - - .",
      pad = "all", harp = CASCADE, bass = DANCE, drum = JIG, twigs = TWIGS,
    },
    {
      chords = "F G C Am Dm Am F Em",
      lead = GLADE .. "F4 G4 A4 C5 - E5 | E5 - - B4 - -",
      pad = "all", harp = CASCADE, bass = DANCE, drum = JIG, twigs = TWIGS, crickets = CRICKETS,
    },
    { -- A quiet section with no melody or drums.
      chords = "Dm Am Dm Am F C Dm Em",
      pad = "all", harp = "1 - 3? - 4 - 2' - - - - - | 3' - - - 2'? - 4 - - - - -", bass = "r? - - - - -",
      crickets = CRICKETS, fireflies = FIREFLIES,
    },
    {
      chords = "Am C F Em Am F G Am",
      lead = ANSWER, pad = "all", harp = CASCADE, bass = DANCE, drum = JIG, twigs = TWIGS,
    },
  },
})
