-- The Shallows' music, in C major: a steel pan over a marimba, in a 3-3-2 rhythm.
local music = require("shared.music")

local VERSE = "E4 - - G4 - - C5 - | B4 - - G4 - - E4 - | A4 - - G4 A4 - C5 - | G4 - - - - - . . | E4 - - A4 - - C5 - |"
local ASKING = VERSE .. "B4 - - D5 - - B4 G4 | A4 - - G4 F4 - E4 - | D4 - - - - - . ."
local ANSWER = VERSE .. "E5 - - C5 - - A4 - | B4 - - G4 A4 - B4 - | C5 - - - - - . ."
local CHORUS = [[
  . C5 C5 A4 C5 - D5 - | D5 - B4 - G4 - - - | . B4 B4 G4 B4 - D5 - | C5 - A4 - E4 - - - |
  . A4 A4 F4 A4 - C5 - | B4 - G4 - E4 - G4 - | A4 - - C5 - - E5 - | D5 - - - - - . . ]]
local GLINTS = ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . 4 3? 2 1?"

local RIPPLE = "1 . 3? 2 . 4? 3 . 1 . 3? 4 . 2? 3 ."
local SURF = "1 2? 3? 4 2? 3? 4 3? 1 2? 3? 4 2? 3? 4 2?"
local STROLL = "r - . r - . f . | r - . r - . f r?"
local SKIP = "r - . r' . r f - | r - . r' . f r' f?"
local KICK, DANCE = "x . . x? x . . .", "x . x . x . x ."
local RIM = music.with_fill(". . . . x . . . . . . . x . . .", ". . . . x . . . . . x? . x . x? x?")
local SHAKER = "x? . x x? x? . x . x? . x x? x? . x x?"

music.track("shallows", {
  tempo = 104,
  beats = 4,
  echo_beats = 0.75,
  chords = {
    C = "C2 G2 E3 G3 C4 E4",
    Dm = "D2 A2 F3 A3 C4 D4",
    Em = "E2 B2 E3 G3 B3 D4",
    F = "F2 C3 F3 A3 C4 E4",
    G = "G2 D2 D3 G3 B3 D4",
    Am = "A2 E2 E3 A3 C4 E4",
  },
  instruments = {
    lead = { step = 0.5, volume = 0.21, decay = 0.9, sustain = 0.35, release = 0.3, fm = 1.3, detune = 7, echo = 0.3 },
    marimba = {
      step = 0.25, volume = 0.17, pan = -0.35, decay = 0.22, release = 0.4, fm = 1, fm_ratio = 4, echo = 0.2,
    },
    glints = { step = 0.5, volume = 0.062, transpose = 36, pan = 0.5, decay = 0.5, release = 0.6, echo = 0.6 },
    pad = {
      step = 4, volume = 0.066, wave = "saw", attack = 0.6, sustain = 1, release = 0.8, cutoff = 650, low_cut = 180,
      detune = 16,
    },
    bass = {
      step = 0.5, volume = 0.21, attack = 0.008, decay = 0.7, sustain = 0.5, release = 0.09, fm = 1.5, fm_ratio = 1,
    },
    kick = { step = 0.5, volume = 0.34, transpose = -36, drop = 22, decay = 0.2, release = 0.2 },
    rim = { step = 0.25, volume = 0.68, wave = "noise", pan = 0.15, decay = 0.08, cutoff = 3600, low_cut = 1500 },
    shaker = {
      step = 0.25, volume = 0.37, wave = "noise", pan = 0.4, attack = 0.012, decay = 0.06, cutoff = 9000,
      low_cut = 6000,
    },
  },
  sections = {
    { chords = "C Em F G", pad = "all", marimba = RIPPLE, bass = STROLL, shaker = SHAKER, glints = GLINTS },
    {
      chords = "C Em F G Am Em F G",
      lead = ASKING, pad = "all?", marimba = RIPPLE, bass = STROLL, kick = KICK, shaker = SHAKER,
    },
    {
      chords = "C Em F G Am F G C",
      lead = ANSWER, pad = "all", marimba = RIPPLE, bass = STROLL, kick = KICK, rim = RIM, shaker = SHAKER,
      glints = GLINTS,
    },
    {
      chords = "F G Em Am Dm Em F G",
      lead = CHORUS, pad = "all", marimba = SURF, bass = SKIP, kick = DANCE, rim = RIM, shaker = SHAKER,
    },
    { -- A quiet section with no drums.
      chords = "Am Em F G",
      lead = "E4? - - A4? - - C5? - | B4? - - - - - . . | A4? - - G4? - - C5? - | D5? - - - - - . .",
      pad = "all", marimba = SURF, bass = "r? - - - - - - -", glints = ". . 4 . . 3? . .",
    },
    {
      chords = "F G Em Am Dm Em F G",
      lead = CHORUS, pad = "all", marimba = SURF, bass = SKIP, kick = DANCE, rim = RIM, shaker = SHAKER,
      glints = "4 . . 3? . . 2? .",
    },
  },
})
