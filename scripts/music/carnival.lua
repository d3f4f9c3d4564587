-- The Carnival's music, a waltz in A minor with a trio in C: a steam organ, a glockenspiel and a small brass band.
-- Its notes are spelt with flats, because a digit after `#` would be read as a note of the chord.
local music = require("shared.music")

local WALTZ_CHORDS = "Am Am E E E E Am Am A A Dm Dm Am E Am Am"
local WALTZ = [[
  E4 - A4 - C5 - | B4 A4 Ab4 A4 E4 - | F4 - E4 - Eb4 E4 | B4 - - - . . |
  D4 - Ab4 - B4 - | D5 C5 B4 C5 B4 - | A4 - E4 - Eb4 E4 | C5 - - - . . |
  Db5 - A4 - E4 G4 | Bb4 A4 Ab4 A4 Db5 - | D5 - A4 - F4 - | D4 E4 F4 A4 D5 - |
  C5 - A4 - E4 - | B4 C5 B4 Ab4 E4 - | A4 - - - - - | . . . . . . ]]
local TRIO_CHORDS = "C C G G G G C C F Fm C A Dm G C E"
local TRIO = [[
  G4 - - - E5 - | E5 - D5 - C5 - | B4 - - - F4 - | F4 - - - G4 A4 |
  B4 - - - F5 - | F5 - E5 - D5 - | E5 - - - C5 - | G4 - - - A4 Bb4 |
  A4 - C5 - F5 - | Ab4 - C5 - F5 - | E5 - C5 - G4 - | A4 - Db5 - E5 - |
  F5 - D5 - A4 - | B4 - D5 - G4 - | C5 - - - - - | B4 - Ab4 - E4 - ]]

local OOM, PAH = "r . . | f . .", ". all all?"
local WALK = "r . . | f . . | r . . | f r? f?"
local SPARKLE = "1' 2'? 3'? 4' 3'? 2'?"
local TWINKLE = ". . 3'? . 4'? . | . . . . . ."
local DRUM, BRUSH = "x . .", ". . . . x . . . x? . . ."
local ROLL = music.with_fill(BRUSH, ". . . . x . x? x? x x? x x")
local CYMBAL = "x | . | . | ."

music.track("carnival", {
  tempo = 174,
  beats = 3,
  echo_beats = 1.5,
  chords = {
    Am = "A2 E2 E3 A3 C4 E4",
    A = "A2 E2 E3 G3 A3 Db4",
    C = "C3 G2 E3 G3 C4 E4",
    Dm = "D2 A2 F3 A3 D4 F4",
    E = "E2 B2 E3 Ab3 B3 D4",
    F = "F2 C3 F3 A3 C4 F4",
    Fm = "F2 C3 F3 Ab3 C4 F4",
    G = "G2 D2 F3 G3 B3 D4",
  },
  instruments = {
    organ = {
      step = 0.5, volume = 0.2, attack = 0.02, decay = 0.5, sustain = 0.75, release = 0.12, fm = 1.1, fm_ratio = 2,
      detune = 14, echo = 0.18,
    },
    piccolo = {
      step = 0.5, volume = 0.08, wave = "triangle", transpose = 12, pan = 0.3, attack = 0.02, sustain = 0.7,
      release = 0.1, detune = 9, echo = 0.2,
    },
    bells = { step = 0.5, volume = 0.14, pan = 0.4, decay = 0.7, release = 0.5, fm = 0.8, fm_ratio = 7, echo = 0.3 },
    horns = {
      step = 1, volume = 0.105, wave = "saw", pan = -0.35, attack = 0.012, decay = 0.22, release = 0.08, cutoff = 1000,
      bloom = 1.2, low_cut = 150, detune = 9,
    },
    reeds = {
      step = 3, volume = 0.075, wave = "triangle", pan = -0.15, attack = 0.2, sustain = 1, release = 0.3, low_cut = 180,
      detune = 16,
    },
    tuba = {
      step = 1, volume = 0.34, wave = "saw", attack = 0.015, decay = 0.3, sustain = 0.5, release = 0.12, cutoff = 230,
      bloom = 1.4,
    },
    drum = { step = 1, volume = 0.34, transpose = -38, drop = 22, decay = 0.22, release = 0.25 },
    snare = { step = 0.25, volume = 0.45, wave = "noise", pan = 0.15, decay = 0.08, cutoff = 6000, low_cut = 1500 },
    cymbal = { step = 3, volume = 0.22, wave = "noise", pan = -0.3, decay = 1.1, release = 0.6, low_cut = 6000 },
  },
  sections = {
    { chords = "Am Am E E", tuba = OOM, horns = PAH, bells = TWINKLE },
    { chords = WALTZ_CHORDS, organ = WALTZ, tuba = OOM, horns = PAH, drum = DRUM, bells = TWINKLE },
    {
      chords = WALTZ_CHORDS,
      organ = WALTZ, piccolo = WALTZ, tuba = WALK, horns = PAH, reeds = "all?", drum = DRUM, snare = ROLL,
    },
    {
      chords = TRIO_CHORDS,
      organ = TRIO, bells = SPARKLE, tuba = WALK, horns = PAH, reeds = "all", drum = DRUM, snare = ROLL,
      cymbal = CYMBAL,
    },
    { chords = WALTZ_CHORDS, bells = WALTZ, reeds = "all", tuba = "r? - ." }, -- The fair, heard from far away.
    {
      chords = TRIO_CHORDS,
      organ = TRIO, piccolo = TRIO, bells = SPARKLE, tuba = WALK, horns = PAH, drum = DRUM, snare = ROLL,
      cymbal = CYMBAL,
    },
  },
})
