-- The boss music, in E Phrygian: a galloping bass, chord stabs and war drums under a theme that stresses the flat
-- second.
local music = require("shared.music")

local THREAT = "E4 - . E4 B4 - . B4 | C5 B4 G4 - E4 - . . | F4 - . F4 C5 - . C5 | B4 A4 G4 F4 E4 - . . |"
  .. "E4 - . E4 B4 - . B4 | E5 - D5 - B4 - G4 - |"
local ASKING = THREAT .. "A4 - - F4 D4 - F4 - | A4 - G4 - F4 - - -"
local ANSWER = THREAT .. "A4 - C5 - A4 - G4 F4 | E4 - - - - - . ."
local DEFIANCE = [[
  A4 - - - - - B4 C5 | C5 - - A4 - - F4 - | D5 - - - - - C5 D5 | B4 - - G4 - - E4 - |
  A4 - - C5 - - E5 - | E5 - - - D5 - C5 - | C5 - - A4 - - C5 - | F5 - - - E5 - C5 - ]]

local GALLOP = "r . r r? r . r r? r . r r? r' . f r?"
local CHARGE = "r r? r' r? r r? r' r? r r? r' r? f f? r' r?"
local ALARM = "4 1? 2? 4 1? 2? 4 1? 3 1? 2? 3 1? 2? 3 2?"
local STABS = ". 1+2+3 . 1+2+3 - . 2+3+4? . | . 1+2+3 . 1+2+3 - . . ."
local SWELL = "1+2+3 - - - - - - -"
local KICK = "x . x . x . x . | x . x . x . x x?"
local SNARE = music.with_fill(". . . . x . . . . . . . x . . .", ". . . . x . . x? . . x? . x x? x x")
local ROLL = (". . . . . . . . . . . . . . . . |"):rep(6) .. "x? . . . x? . . . x? . x? . x? . x? . |"
  .. "x? x? x? x? x? x? x? x? x x? x x? x x x x"
local TOMS = "E2 . . E2? . . A2 . E2 . . E2? . . A2 . | E2 . . E2? . . A2 . D3 . D3? . A2 A2? E2 ."
local HAT = "x? . x x? x? . x x? x? . x x? x? . x ."
local CRASH = "x | - | . | ."

music.track("boss", {
  tempo = 148,
  beats = 4,
  echo_beats = 0.75,
  chords = {
    Em = "E2 B1 E3 G3 B3 E4",
    F = "F2 C2 F3 A3 C4 F4",
    Am = "A1 E2 E3 A3 C4 E4",
    C = "C2 G2 E3 G3 C4 E4",
    Dm = "D2 A1 D3 F3 A3 D4",
  },
  instruments = {
    lead = {
      step = 0.5, volume = 0.24, wave = "saw", attack = 0.008, decay = 0.3, sustain = 0.7, release = 0.09,
      cutoff = 1700, bloom = 1.3, resonance = 0.25, detune = 20, echo = 0.2,
    },
    alarm = {
      step = 0.25, volume = 0.13, wave = "square", pan = 0.45, decay = 0.12, release = 0.07, cutoff = 700, bloom = 2.2,
      resonance = 0.5, low_cut = 200, echo = 0.25,
    },
    stabs = {
      step = 0.5, volume = 0.14, wave = "saw", pan = -0.3, attack = 0.025, decay = 0.3, sustain = 0.6, release = 0.18,
      cutoff = 700, bloom = 1.4, low_cut = 200, detune = 24,
    },
    bass = {
      step = 0.25, volume = 0.21, wave = "saw", decay = 0.12, sustain = 0.75, release = 0.06, cutoff = 260, bloom = 2,
      resonance = 0.35,
    },
    kick = { step = 0.5, volume = 0.24, transpose = -36, drop = 31, decay = 0.2, release = 0.2 },
    toms = { step = 0.25, volume = 0.27, drop = 12, decay = 0.25, release = 0.35, fm = 0.8, fm_ratio = 1.5 },
    snare = { step = 0.25, volume = 0.42, wave = "noise", decay = 0.15, release = 0.25, cutoff = 5200, low_cut = 700 },
    hat = { step = 0.25, volume = 0.45, wave = "noise", pan = 0.3, decay = 0.04, cutoff = 10500, low_cut = 7500 },
    crash = {
      step = 4, volume = 0.32, wave = "noise", pan = -0.2, decay = 1.6, cutoff = 6500, bloom = 0.6, low_cut = 4500,
      echo = 0.3,
    },
  },
  sections = {
    { chords = "Em Em F Em", stabs = STABS, bass = GALLOP, toms = TOMS, hat = HAT, crash = CRASH },
    {
      chords = "Em Em F Em Em Em Dm F",
      lead = ASKING, stabs = STABS, bass = GALLOP, kick = KICK, snare = SNARE, hat = HAT,
    },
    {
      chords = "Em Em F Em Em Em F Em",
      lead = ANSWER, alarm = ALARM, stabs = STABS, bass = GALLOP, kick = KICK, snare = SNARE, hat = HAT,
    },
    {
      chords = "Am F Dm Em Am C F F",
      lead = DEFIANCE, alarm = ALARM, stabs = SWELL, bass = CHARGE, kick = KICK, snare = SNARE, hat = HAT,
      crash = CRASH,
    },
    { -- A quieter section with no melody, which builds to a snare roll.
      chords = "Em Em F F Dm Dm F F",
      alarm = ALARM, stabs = SWELL, bass = "r - - - - - - - - - - - - - . .", toms = TOMS, snare = ROLL,
    },
    {
      chords = "Em Em F Em Em Em F Em",
      lead = ANSWER, alarm = ALARM, stabs = STABS, bass = CHARGE, kick = KICK, snare = SNARE, hat = HAT, crash = CRASH,
    },
    {
      chords = "Am F Dm Em Am C F F",
      lead = DEFIANCE, alarm = ALARM, stabs = SWELL, bass = CHARGE, kick = KICK, snare = SNARE, hat = HAT,
      crash = CRASH,
    },
  },
})
