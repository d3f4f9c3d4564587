-- The Foundry's music, a work song in D Dorian: brass over a pumping bass, with hammers, an anvil and escaping steam.
local music = require("shared.music")

local CALL = "D4 - - D4 F4 - A4 - | G4 F4 D4 - - - . D4? | C4 - - C4 F4 - A4 - | B4 - - A4 G4 - - . |"
local ASKING = CALL .. "D4 - - D4 F4 - A4 - | C5 - A4 - - - G4 A4 | G4 - - E4 C4 - E4 - | D4 - - - - - . ."
local ANSWER = CALL .. "D4 - - D4 F4 - A4 - | C5 - A4 - - - A4 C5 | D5 - - B4 G4 - B4 - | A4 - - - - - . ."
local POUR = [[
  C5 - - - - - A4 C5 | E5 - - - C5 - G4 - | B4 - - - - - G4 B4 | D5 - - - A4 - F4 - |
  A4 - - - C5 - - - | G4 - - - C5 - E5 - | D5 - - - B4 - G4 - | A4 - - - - - . . ]]

local RIFF = "r - . r . r? r' . r - . r . f r' r? | r - . r . r? r' . r - . f . f? r f"
local DRIVE = "r . r r? r' . r r? r . r r? r' . f r?"
local PISTONS = ". . 1 . . 3? . 2 . . 1 . 4 . 3? ."
local BELT = "1 3? 2 4? 1 3? 2 4? 3 1? 4 2? 3 1? 4 2?"
local STOMP = "x . . . . . x? . x . . x? . . . ."
local MARCH = "x . . . x? . . . x . . . x? . x? ."
local HAMMER = music.with_fill(". . . . x . . . . . . . x . . .", ". . . . x . . . . . x? . x . x x?")
local ANVIL = ". . x . . . x x? | . . x . . x? x ."
local HAT = "x? . x . x? . x x? x? . x . x? x? x ."
local STEAM = ". . | . . | . . | . x"

music.track("foundry", {
  tempo = 112,
  beats = 4,
  echo_beats = 0.5,
  chords = {
    Dm = "D2 A2 D3 F3 A3 D4",
    F = "F2 C3 C3 F3 A3 C4",
    G = "G2 D2 D3 G3 B3 D4",
    Am = "A1 E2 E3 A3 C4 E4",
    C = "C2 G2 E3 G3 C4 E4",
  },
  instruments = {
    lead = {
      step = 0.5, volume = 0.29, wave = "saw", attack = 0.03, decay = 0.5, sustain = 0.65, release = 0.14, cutoff = 900,
      bloom = 1.5, detune = 12, echo = 0.2,
    },
    pistons = {
      step = 0.25, volume = 0.12, wave = "square", pan = -0.45, decay = 0.16, cutoff = 450, bloom = 2.6,
      resonance = 0.5, low_cut = 160, echo = 0.3,
    },
    pad = {
      step = 4, volume = 0.085, wave = "saw", pan = 0.2, attack = 0.9, sustain = 1, release = 0.4, cutoff = 560,
      low_cut = 200, detune = 22,
    },
    bass = {
      step = 0.25, volume = 0.2, wave = "saw", attack = 0.012, decay = 0.17, sustain = 0.8, release = 0.09,
      cutoff = 230, bloom = 2.4, resonance = 0.45,
    },
    kick = { step = 0.25, volume = 0.31, transpose = -38, drop = 30, decay = 0.24, release = 0.3 },
    hammer = { step = 0.25, volume = 0.59, wave = "noise", decay = 0.2, release = 0.3, cutoff = 3800, low_cut = 500 },
    anvil = {
      step = 0.5, volume = 0.16, transpose = 29, pan = 0.45, attack = 0.001, decay = 0.22, release = 0.4, fm = 1.6,
      fm_ratio = 1.41, cutoff = 6500, low_cut = 1500, echo = 0.25,
    },
    hat = { step = 0.25, volume = 0.53, wave = "noise", pan = -0.3, decay = 0.04, cutoff = 10000, low_cut = 7000 },
    steam = {
      step = 2, volume = 0.26, wave = "noise", attack = 0.9, sustain = 1, release = 0.4, cutoff = 5000, low_cut = 3500,
      echo = 0.4,
    },
  },
  sections = {
    { chords = "Dm Dm F G", pad = "all", bass = RIFF, kick = STOMP, anvil = ANVIL, pistons = PISTONS, steam = STEAM },
    {
      chords = "Dm Dm F G Dm Dm C G",
      lead = ASKING, pad = "all?", bass = RIFF, kick = STOMP, hammer = HAMMER, hat = HAT,
    },
    {
      chords = "Dm Dm F G Dm F G Dm",
      lead = ANSWER, pad = "all", pistons = PISTONS, bass = RIFF, kick = STOMP, hammer = HAMMER, anvil = ANVIL,
      hat = HAT,
    },
    {
      chords = "F C G Dm F C G Am",
      lead = POUR, pad = "all", pistons = BELT, bass = DRIVE, kick = MARCH, hammer = HAMMER, hat = HAT, steam = STEAM,
    },
    { -- A quiet section with no melody.
      chords = "Dm G Dm C",
      pad = "all", pistons = BELT, bass = "r - - - - - - - - - - - - - . .", anvil = ANVIL, steam = STEAM,
    },
    {
      chords = "Dm Dm F G Dm F G Dm",
      lead = ANSWER, pad = "all", pistons = BELT, bass = DRIVE, kick = MARCH, hammer = HAMMER, anvil = ANVIL, hat = HAT,
    },
  },
})
