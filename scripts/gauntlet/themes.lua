-- The enemy, boss, colours and special bricks that each world uses in generated levels, by the world's id.

---@class Theme
---@field enemy string
---@field boss string its actor. The brick `<boss>_lair` places it, in the shape `pictures.arenas[boss]`
---@field boss_health number? a factor that evens it out with the others, since a run meets them in any order
---@field palettes string[][] four tones each
---@field focal string[] kinds of brick for a shape's focal points
---@field by_boss string the kind of brick for the focal points of the boss's level
---@field trim string? a kind that takes the place of the shape's rarest tone
---@field ornament { mark: string, brick: string }? a brick that is placed as a mirrored pair in open space
---@field lanes string[]? half-rows as in pictures.lua, one of which goes under the shape. `v`, `m` and `t` move
---@field has_rides boolean? whether one of rides.lua goes under the shape

---@type table<string, Theme>
return {
  shallows = {
    enemy = "jelly",
    boss = "nautilus",
    palettes = {
      { "#4fe0d8", "#4fa8ff", "#ff8f7c", "#ffe08a" },
      { "#ff8f7c", "#ffc46b", "#4fe0d8", "#6fb0ff" },
      { "#7ff0c0", "#4fd8ff", "#7f9cff", "#ff9fd0" },
    },
    focal = { "prize", "pearl" },
    by_boss = "pearl",
    ornament = { mark = "o", brick = "bumper" },
  },
  foundry = {
    enemy = "cinder",
    boss = "furnace",
    palettes = {
      { "#ffd06b", "#ff9450", "#ff5a5a", "#8fb4d8" },
      { "#ff7a50", "#ffb347", "#7fc8d8", "#ffe3a0" },
      { "#ffb347", "#e8607a", "#ffe08a", "#a89cd8" },
    },
    focal = { "explosive", "explosive", "row_blast", "column_blast" },
    by_boss = "explosive",
  },
  grove = {
    enemy = "moth",
    boss = "heartwood",
    palettes = {
      { "#c8f06e", "#4fd8a0", "#4fc0e0", "#ffc46b" },
      { "#ff9fd0", "#96f06e", "#4fd8b8", "#ffe08a" },
      { "#ffd06b", "#96e06e", "#b89cff", "#5fd8c8" },
    },
    focal = { "growing", "regenerating", "regenerating" },
    by_boss = "prize",
    trim = "helmet",
  },
  clockwork = {
    enemy = "cog",
    boss = "regulator",
    palettes = {
      { "#ffd27a", "#e89858", "#6fb0ff", "#7fe0d0" },
      { "#8fc0ff", "#ffd27a", "#7f8cff", "#ff9f7a" },
      { "#ffe3a0", "#5fd0c8", "#ffb060", "#8fa8ff" },
    },
    focal = { "prize", "explosive", "row_blast" },
    by_boss = "prize",
    lanes = { ".v..v.v", "v.v..v.", "..mm...", ".v....m", "ttt..tt", ".ttt..." },
  },
  rift = {
    enemy = "wisp",
    boss = "eclipse",
    palettes = {
      { "#ff8fd8", "#c88cff", "#7f8cff", "#5fe0ff" },
      { "#5fe0ff", "#8f9cff", "#e07fff", "#ffd08a" },
      { "#c88cff", "#ff6fa8", "#ffb88a", "#7fd8ff" },
    },
    focal = { "prize", "column_blast", "explosive" },
    by_boss = "pearl",
    trim = "invisible",
    ornament = { mark = "P", brick = "portal_a" },
  },
  carnival = {
    enemy = "dodgem",
    boss = "ringmaster",
    boss_health = 0.75,
    palettes = {
      { "#ffc94f", "#ff78b8", "#5fd8ff", "#ffe6c8" },
      { "#ff5f7a", "#ffe6c8", "#ffc94f", "#7fe0d0" },
      { "#5fd8ff", "#ffc94f", "#c88cff", "#ff78b8" },
    },
    focal = { "firework", "firework", "prize" },
    by_boss = "prize",
    has_rides = true,
  },
}
