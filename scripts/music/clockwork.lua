-- The Clockwork world's music, in G Mixolydian and 7/8 time: a music box, a harpsichord and a ticking clock.
local music = require("shared.music")

local WIND = "G4 . D4 . G4 A4 B4 | D5 - B4 - G4 - . | F4 . C4 . F4 G4 A4 | C5 - G4 - E4 - . | G4 . D4 . G4 A4 B4 |"
local ASKING = WIND .. "E5 - B4 - G4 A4 B4 | C5 - A4 - F4 G4 A4 | D4 - - - - . ."
local ANSWER = WIND .. "E5 - B4 - G4 A4 B4 | C5 - A4 - F4 E4 F4 | G4 - - - - . ."
local UNWIND = [[
  E5 - - - C5 B4 A4 | B4 - - - G4 - - | C5 - - - A4 G4 F4 | G4 - - - E4 - - |
  F4 - A4 - D5 - C5 | C5 - E5 - A4 - - | A4 - C5 - F5 E5 C5 | D5 - - - - - . ]]

local COGS = "1 . 3? . 2 . 3? . 4 . 3? . 2? ."
local WHIRR = "1 3? 2? 3? 4 3? 2? 3? 1 2? 3? 4 3? 2?"
local PENDULUM = "r . f . r' . f?"
local STRIDE = "r - . r f - r'?"
local KICK, BUSY = "x . . . x . .", "x . . x? x . ."
local SNAP = music.with_fill(". . . . x . . . . . . . x? .", ". . . . x . . . . . x? x? x x?")
local TICK, TOCK = "x . x . x . x?", ". x . x . x ."
local RATCHET = ". . x? x? . . x? x? . . x? x? x x?"
local CHIME = "4 - - - - - - | - - - - - - -"

music.track("clockwork", {
  tempo = 122,
  beats = 3.5,
  echo_beats = 1,
  chords = {
    G = "G2 D2 D3 G3 B3 D4",
    Am = "A2 E2 E3 A3 C4 E4",
    C = "C2 G2 E3 G3 C4 E4",
    Dm = "D2 A2 D3 F3 A3 D4",
    Em = "E2 B2 E3 G3 B3 E4",
    F = "F2 C2 C3 F3 A3 C4",
  },
  instruments = {
    lead = {
      step = 0.5, volume = 0.22, attack = 0.002, decay = 0.8, sustain = 0.35, release = 0.3, fm = 0.9, fm_ratio = 6,
      detune = 5, echo = 0.2,
    },
    harpsichord = {
      step = 0.25, volume = 0.18, wave = "saw", pan = -0.35, attack = 0.002, decay = 0.35, release = 0.25,
      cutoff = 1500, bloom = 1.7, low_cut = 120, detune = 6,
    },
    chime = {
      step = 0.5, volume = 0.13, pan = 0.3, decay = 2.6, release = 0.8, fm = 1.2, fm_ratio = 3.5, echo = 0.3,
    },
    pad = {
      step = 3.5, volume = 0.065, wave = "triangle", pan = 0.2, attack = 0.25, sustain = 1, release = 0.35,
      low_cut = 180, detune = 11,
    },
    bass = {
      step = 0.5, volume = 0.17, wave = "square", decay = 0.25, sustain = 0.6, release = 0.07, cutoff = 240,
      bloom = 1.6,
    },
    kick = { step = 0.5, volume = 0.41, transpose = -38, drop = 26, decay = 0.2, release = 0.25 },
    snap = { step = 0.25, volume = 0.65, wave = "noise", decay = 0.09, cutoff = 4500, low_cut = 1400 },
    tick = {
      step = 0.5, volume = 0.22, wave = "noise", pan = -0.55, attack = 0.001, decay = 0.025, cutoff = 3900,
      resonance = 1, low_cut = 3000,
    },
    tock = {
      step = 0.5, volume = 0.27, wave = "noise", pan = 0.55, attack = 0.001, decay = 0.03, cutoff = 2400, resonance = 1,
      low_cut = 2000,
    },
    ratchet = { step = 0.25, volume = 0.55, wave = "noise", pan = 0.2, decay = 0.03, cutoff = 10000, low_cut = 7000 },
  },
  sections = {
    { chords = "G G F F", pad = "all", harpsichord = COGS, bass = PENDULUM, chime = CHIME, tick = TICK, tock = TOCK },
    {
      chords = "G G F C G Em F Dm",
      lead = ASKING, pad = "all?", harpsichord = COGS, bass = PENDULUM, kick = KICK, tick = TICK, tock = TOCK,
    },
    {
      chords = "G G F C G Em F G",
      lead = ANSWER, pad = "all", harpsichord = WHIRR, bass = PENDULUM, kick = KICK, snap = SNAP, tick = TICK,
      tock = TOCK,
    },
    {
      chords = "Am Em F C Dm Am F Dm",
      lead = UNWIND, pad = "all", harpsichord = WHIRR, bass = STRIDE, kick = BUSY, snap = SNAP, ratchet = RATCHET,
    },
    { -- A quiet section in which a clock chimes.
      chords = "Em C Am G Em C F F",
      chime = "4 - 2 - 3 - - | 1 - - - - - - | 2 - 3 - 4 - - | 2 - - - - - -",
      pad = "all", bass = "r? - - - - - -", tick = TICK, tock = TOCK,
    },
    {
      chords = "Am Em F C Dm Am F Dm",
      lead = UNWIND, pad = "all", harpsichord = COGS, bass = STRIDE, kick = KICK, ratchet = RATCHET, tock = TOCK,
    },
    {
      chords = "G G F C G Em F G",
      lead = ANSWER, pad = "all", harpsichord = WHIRR, bass = PENDULUM, kick = BUSY, snap = SNAP, ratchet = RATCHET,
      tick = TICK, tock = TOCK,
    },
  },
})
