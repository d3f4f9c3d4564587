-- The Rift's music, in F Lydian: a slow melody over an echoing sequencer, with high blips and a wind of noise.
local music = require("shared.music")

local SIGNAL = [[
  A4 - - - E5 - - - | D5 - - - B4 - - - | C5 - - A4 - - E4 - | G4 - - - - - . . |
  A4 - - - E5 - - - | D5 - - - B4 - G4 - | A4 - - B4 - - C5 - | B4 - - - - - . . ]]
local FALLING = [[
  . D4 F4 A4 - - C5 - | C5 - B4 A4 - - E4 - | . E4 G4 C5 - - E5 - | D5 - - B4 - - G4 - |
  . F4 A4 D5 - - E5 - | E5 - D5 B4 - - G4 - | A4 - - C5 - - E5 - | D5 - - - - - . . ]]

local ORBIT = "1 . 3? 4 . 2? 4 . 1 3? . 4 . 2'? 3 ."
local SPIRAL = "1 2? 4? 2 3? 1'? 3 4? 2'? 4 3? 2? 1' 4? 3 2?"
local DRONE = "r - - - - - - -"
local THROB = "r r? r? r r? r? r r?"
local HEART = "x . . x? . . . . . . . . . . . . | x . . x? . . . . . . x . . . . ."
local THRUST = "x . . . . . x . . . x . . . . ."
local BURST = ". . x ."
local HAT = "x? . x . x? x? x . x? . x . x? x? x x?"
local PULSAR = ". . . 4 . . . . | . . . . . 3 . 4?"
local WIND = ". | . | . | x"

music.track("rift", {
  tempo = 90,
  beats = 4,
  echo_beats = 0.75,
  chords = {
    F = "F2 C2 F3 A3 C4 E4",
    ["G/F"] = "F2 D2 D3 G3 B3 D4",
    G = "G2 D2 D3 G3 B3 D4",
    Am = "A1 E2 E3 A3 C4 E4",
    C = "C2 G2 E3 G3 C4 E4",
    Dm = "D2 A2 F3 A3 C4 E4",
    Em = "E2 B2 E3 G3 B3 D4",
  },
  instruments = {
    lead = {
      step = 0.5, volume = 0.17, wave = "square", attack = 0.09, decay = 1.6, sustain = 0.6, release = 0.4,
      cutoff = 800, bloom = 1, detune = 14, echo = 0.4,
    },
    sequencer = {
      step = 0.25, volume = 0.17, wave = "saw", pan = 0.3, decay = 0.28, release = 0.2, cutoff = 480, bloom = 2.5,
      resonance = 0.7, low_cut = 180, echo = 0.55,
    },
    pulsar = {
      step = 0.5, volume = 0.061, transpose = 36, pan = -0.4, drop = 2, decay = 0.5, release = 0.7, fm = 0.4,
      echo = 0.8,
    },
    pad = {
      step = 4, volume = 0.083, wave = "saw", pan = -0.15, attack = 1.2, decay = 3, sustain = 0.8, release = 1.2,
      cutoff = 480, bloom = 1, low_cut = 190, detune = 26,
    },
    bass = {
      step = 0.5, volume = 0.26, wave = "saw", attack = 0.015, decay = 0.4, sustain = 0.6, release = 0.12, cutoff = 160,
      bloom = 1.3, resonance = 0.2,
    },
    kick = { step = 0.25, volume = 0.35, transpose = -37, drop = 24, decay = 0.3, release = 0.35 },
    burst = {
      step = 1, volume = 0.57, wave = "noise", decay = 0.4, release = 0.4, cutoff = 2600, bloom = 1, low_cut = 1200,
      echo = 0.4,
    },
    hat = { step = 0.25, volume = 0.57, wave = "noise", pan = -0.35, decay = 0.04, cutoff = 10000, low_cut = 7500 },
    wind = {
      step = 4, volume = 0.11, wave = "noise", attack = 2.6, sustain = 1, release = 1.8, cutoff = 2900, resonance = 0.8,
      low_cut = 2500, echo = 0.5,
    },
  },
  sections = {
    { chords = "F G/F F G/F", pad = "all", sequencer = ORBIT, bass = DRONE, pulsar = PULSAR, wind = WIND },
    {
      chords = "F G/F F G/F Am Em F G/F",
      lead = SIGNAL, pad = "all", sequencer = ORBIT, bass = DRONE, kick = HEART, pulsar = PULSAR,
    },
    {
      chords = "Dm Am C G Dm Em F G",
      lead = FALLING, pad = "all", sequencer = SPIRAL, bass = THROB, kick = THRUST, burst = BURST, hat = HAT,
    },
    { -- A quiet section with no melody or drums.
      chords = "Am Em Dm Em",
      pad = "all", sequencer = "1 . . 4 . . 2' . . . . . 3? . . .", bass = "r? - - - - - - -", pulsar = PULSAR,
      wind = ". | x? | . | x",
    },
    {
      chords = "F G/F F G/F Am Em F G/F",
      lead = SIGNAL, pad = "all", sequencer = SPIRAL, bass = THROB, kick = THRUST, burst = BURST, hat = HAT,
      pulsar = PULSAR,
    },
  },
})
