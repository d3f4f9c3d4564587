-- Builds a track from sections, so that all its parts have the same length and follow the same chords.
--
-- A section gives each instrument a line. A line is bars of `game.track` notes with `|` between them, and is repeated
-- to fill the section. A line can also refer to the current bar's chord: `r` and `f` are the root and fifth in the
-- bass, `1` to `4` are the four notes above those, and `all` is those four together. A `'` after any of these raises
-- it by an octave.

---@class Section
---@field chords string one chord name for each bar, with spaces between them
---@field [string] string a line for each instrument that plays, by its name

---@class Song
---@field tempo number
---@field beats number the beats in a bar
---@field echo_beats number
---@field chords table<string, string> six notes each: `r`, `f`, and `1` to `4`
---@field instruments table<string, table> each a TrackPart with a `step` and no `notes`
---@field sections Section[]

local music = {}

local CHORD_NOTES = { "r", "f", "1", "2", "3", "4" }

---@param text string
---@param pattern string
---@return string[]
local function split(text, pattern)
  local pieces = {}
  for piece in text:gmatch(pattern) do
    pieces[#pieces + 1] = piece
  end
  return pieces
end

---@param octave string
---@return string
local function octave_above(octave)
  return tostring(tonumber(octave) + 1)
end

---@param chord string
---@return table<string, string> notes the chord's notes, by the names that a line uses for them
local function chord_notes(chord)
  local notes = split(chord, "%S+")
  assert(#notes == #CHORD_NOTES, "a chord needs six notes: " .. chord)
  local all = table.concat(notes, "+", 3)
  local names = { all = all, ["all'"] = all:gsub("%d", octave_above) }
  for index, name in ipairs(CHORD_NOTES) do
    names[name], names[name .. "'"] = notes[index], (notes[index]:gsub("%d", octave_above))
  end
  return names
end

---@param line string
---@param steps number the steps in a bar
---@param where string the place to name in an error message
---@return string[] bars
local function bars_of(line, steps, where)
  local bars = split(line, "[^|]+")
  for number, bar in ipairs(bars) do
    local _, count = bar:gsub("%S+", "")
    assert(count == steps, ("%s, bar %d: %d steps in place of %g"):format(where, number, count, steps))
  end
  return bars
end

---@param bar string
---@param chord table<string, string>
---@return string notes
local function fill_in_chord(bar, chord)
  -- The result is cached, because most bars recur and loading should be quick.
  chord[bar] = chord[bar] or bar:gsub("%w+'?", chord)
  return chord[bar]
end

---Declares a track. A bar of the wrong length, or a line that does not fit its section, is an error.
---@param id string
---@param song Song
function music.track(id, song)
  local chords, harmony = {}, {}
  for name, chord in pairs(song.chords) do
    chords[name] = chord_notes(chord)
  end
  for number, section in ipairs(song.sections) do
    for name in pairs(section) do
      assert(name == "chords" or song.instruments[name], ("%s has no instrument `%s`"):format(id, name))
    end
    harmony[number] = split(section.chords, "%S+")
    for bar, name in ipairs(harmony[number]) do
      harmony[number][bar] = assert(chords[name], ("%s has no chord `%s`"):format(id, name))
    end
  end

  local parts = {}
  for name, instrument in pairs(song.instruments) do
    local steps, played, checked = song.beats / instrument.step, {}, {}
    for number, section in ipairs(song.sections) do
      local where = ("%s, section %d, %s"):format(id, number, name)
      local line = section[name] or (". "):rep(math.floor(steps))
      local bars = checked[line] or bars_of(line, steps, where)
      checked[line] = bars
      assert(#harmony[number] % #bars == 0, where .. ": its bars do not divide the section's")
      for bar, chord in ipairs(harmony[number]) do
        played[#played + 1] = fill_in_chord(bars[(bar - 1) % #bars + 1], chord)
      end
    end
    local part = { notes = table.concat(played, " | ") }
    for field, value in pairs(instrument) do
      part[field] = value
    end
    parts[#parts + 1] = part
  end
  game.track(id, { tempo = song.tempo, echo_beats = song.echo_beats, parts = parts })
end

---@param bar string
---@param fill string
---@return string line the bar three times, and then the fill
function music.with_fill(bar, fill)
  return (bar .. " | "):rep(3) .. fill
end

return music
