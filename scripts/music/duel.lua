-- The Duel's music, in D minor: two voices, one on each side, trade phrases over an offbeat bass, and then play
-- together.
local music = require("shared.music")

local REST = ". . . . . . . . | . . . . . . . . |"
local CALL = "D5 . A4 D5 . F5 E5 D5 | F5 - D5 - Bb4 - . . |" .. REST
  .. "D5 . A4 D5 . F5 G5 A5 | Bb5 - F5 - D5 - . . | . . . . . . . . | . . . . . . . ."
local REPLY = REST .. "C5 . A4 C5 . F5 E5 C5 | E5 - C5 - G4 - . . |"
  .. REST .. "G5 . D5 G5 . F5 E5 D5 | E5 - C#5 - A4 - . ."
local HIGH = [[
  F5 - - D5 F5 - G5 - | G5 - - E5 C5 - E5 - | A5 - - F5 D5 - F5 - | A5 - G5 F5 E5 - D5 - |
  F5 - - D5 F5 - Bb5 - | G5 - - E5 G5 - C6 - | A5 - - - E5 - G5 - | A5 - - - - - . . ]]
local LOW = "3' - - 2' 3' - 1' -"

local OFFBEAT = ". r . r . r r' r?"
local DRIVE = "r r' r r' r r' f r'"
local ARPEGGIO = "1 2? 3? 4 2? 3? 4 3? 1 2? 3? 4 2? 3? 4 2?"
local KICK = "x x x x"
local CLAP = music.with_fill(". . x . . . x .", ". . x . . x? x x")
local HAT = "x? x x? x x? x x? x"

music.track("duel", {
  tempo = 134,
  beats = 4,
  echo_beats = 0.75,
  chords = {
    Dm = "D2 A1 D3 F3 A3 D4",
    Bb = "Bb1 F2 D3 F3 Bb3 D4",
    F = "F2 C2 C3 F3 A3 C4",
    C = "C2 G2 C3 E3 G3 C4",
    Gm = "G1 D2 D3 G3 Bb3 D4",
    A = "A1 E2 C#3 E3 A3 C#4",
  },
  instruments = {
    left = {
      step = 0.5, volume = 0.18, wave = "square", pan = -0.5, decay = 0.25, sustain = 0.5, cutoff = 1800, bloom = 1,
      echo = 0.25,
    },
    right = {
      step = 0.5, volume = 0.24, wave = "saw", pan = 0.5, decay = 0.25, sustain = 0.55, cutoff = 1600, bloom = 1.2,
      detune = 12, echo = 0.25,
    },
    arpeggio = { step = 0.25, volume = 0.2, wave = "triangle", transpose = 12, decay = 0.13, echo = 0.3 },
    pad = { step = 4, volume = 0.08, wave = "saw", attack = 0.3, sustain = 0.8, cutoff = 800, detune = 22 },
    bass = { step = 0.5, volume = 0.24, wave = "saw", decay = 0.16, sustain = 0.6, cutoff = 280, bloom = 2 },
    kick = { step = 1, volume = 0.27, transpose = -36, drop = 30, decay = 0.2, release = 0.2 },
    clap = { step = 0.5, volume = 0.4, wave = "noise", decay = 0.13, release = 0.2, cutoff = 4200, low_cut = 900 },
    hat = { step = 0.5, volume = 0.42, wave = "noise", decay = 0.05, cutoff = 11000, low_cut = 7500 },
  },
  sections = {
    { chords = "Dm Dm Bb A", pad = "all", bass = OFFBEAT, kick = KICK, hat = HAT },
    {
      chords = "Dm Bb F C Dm Bb Gm A",
      left = CALL, right = REPLY, pad = "all", bass = OFFBEAT, kick = KICK, clap = CLAP, hat = HAT,
    },
    {
      chords = "Dm Bb F C Dm Bb Gm A",
      left = REPLY, right = CALL, arpeggio = ARPEGGIO, bass = OFFBEAT, kick = KICK, clap = CLAP, hat = HAT,
    },
    {
      chords = "Bb C Dm Dm Bb C A A",
      left = LOW, right = HIGH, pad = "all", bass = DRIVE, kick = KICK, clap = CLAP, hat = HAT,
    },
    { chords = "Gm Gm Dm Dm Bb Bb A A", arpeggio = ARPEGGIO, pad = "all", bass = OFFBEAT, hat = HAT },
    {
      chords = "Bb C Dm Dm Bb C A A",
      left = HIGH, right = LOW, arpeggio = ARPEGGIO, bass = DRIVE, kick = KICK, clap = CLAP, hat = HAT,
    },
  },
})
