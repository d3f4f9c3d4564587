-- The title theme, relaxed and in C major. Its melody repeats a note at ever shorter intervals, like a bouncing ball.
local music = require("shared.music")

local BOUNCE = [[
  G4 - - - - - G4 - - - G4 - G4? A4? C5 - | E5 - - - - - C5 - - - - - . . . . |
  A4 - - - - - A4 - - - A4 - A4? G4? F4 - | D4 - - - - - G4 - - - - - . . . . |
  G4 - - - - - G4 - - - G4 - G4? A4? C5 - | E5 - - - - - D5 - C5 - - - A4 - - - | ]]
local ASKING = BOUNCE .. "F4 - - - - - A4 - - - C5 - D5 - C5 - | B4 - - - - - G4 - - - - - . . . ."
local ANSWER = BOUNCE .. "D5 - - - - - B4 - - - G4 - A4 - B4 - | C5 - - - - - - - - - - - . . . ."
local FLIGHT = [[
  . . A4 - C5 - E5 - - - - - C5 - - - | D5 - - - B4 - - - G4 - - - - - . . |
  . . F4 - A4 - C5 - - - - - A4 - - - | C5 - - - A4 - - - E4 - - - - - . . |
  . . A4 - C5 - E5 - - - - - F5 - E5 - | D5 - - - B4 - - - G4 - - - B4 - - - |
  A4 - - - - - F4 - - - A4 - C5 - - - | D5 - - - - - - - - - - - . . . . ]]

local COMP = "1+3 - 2+4 - - 2+3? - . | 1+3 - 2+4 - - 2+3? 4? ."
local BROKEN = "1 2? 3 4 1 2? 4 3?"
local AMBLE = "r - - r? - - f - | r - - r? - f r' f?"
local KICK = "x . . . . x . . | x . . x? . x . ."
local BRUSH = ". x . x"
local HAT = "x . x? . x . x? x? x . x? . x . x? ."
local DROPS = ". . . . . . . . . . . . . . . . | 4 . . . . . 4? . . . 4? . 4? 3? . ."

music.track("menu", {
  tempo = 86,
  beats = 4,
  echo_beats = 0.75,
  chords = {
    C = "C2 G2 E3 G3 C4 D4",
    Dm = "D2 A2 F3 A3 C4 D4",
    Em = "E2 B2 E3 G3 B3 D4",
    F = "F2 C2 F3 A3 C4 E4",
    G = "G2 D2 D3 G3 B3 D4",
    Am = "A1 E2 E3 G3 C4 E4",
  },
  instruments = {
    lead = {
      step = 0.25, volume = 0.18, wave = "square", attack = 0.006, decay = 0.6, sustain = 0.6, release = 0.25,
      cutoff = 700, bloom = 1.8, detune = 8, echo = 0.35,
    },
    piano = {
      step = 0.5, volume = 0.18, pan = -0.2, attack = 0.015, decay = 1.5, sustain = 0.3, release = 0.3, fm = 1.5,
      fm_ratio = 1, low_cut = 150, detune = 7, echo = 0.15,
    },
    drops = { step = 0.25, volume = 0.086, transpose = 36, pan = 0.45, decay = 0.35, release = 0.5, echo = 0.5 },
    pad = {
      step = 4, volume = 0.069, wave = "saw", pan = 0.25, attack = 1, sustain = 1, release = 0.8, cutoff = 800,
      low_cut = 240, detune = 18,
    },
    bass = {
      step = 0.5, volume = 0.16, attack = 0.03, decay = 1, sustain = 0.8, release = 0.12, fm = 1.3, fm_ratio = 1,
    },
    kick = { step = 0.5, volume = 0.38, transpose = -33, drop = 19, decay = 0.26, release = 0.3 },
    brush = {
      step = 1, volume = 0.56, wave = "noise", attack = 0.008, decay = 0.16, cutoff = 3800, low_cut = 1500, echo = 0.15,
    },
    hat = { step = 0.25, volume = 0.5, wave = "noise", pan = 0.35, decay = 0.04, cutoff = 9500, low_cut = 7000 },
  },
  sections = {
    { chords = "C Am F G C Am Dm G", lead = ASKING, piano = COMP, pad = "all?", bass = AMBLE, hat = HAT },
    {
      chords = "C Am F G C Am G C",
      lead = ANSWER, piano = COMP, pad = "all", bass = AMBLE, kick = KICK, brush = BRUSH, hat = HAT, drops = DROPS,
    },
    {
      chords = "F Em Dm Am F Em Dm G",
      lead = FLIGHT, piano = BROKEN, pad = "all", bass = AMBLE, kick = KICK, brush = BRUSH, hat = HAT,
    },
    { -- A quiet section with no melody or drums.
      chords = "Am Em F G",
      piano = BROKEN, pad = "all", bass = "r - - - - - - .", drops = DROPS,
    },
  },
})
