local arena = require("_arena")

local LEGEND = {
  e = "explosive",
  r = "row_blast",
  c = "column_blast",
  R = "regenerating",
  g = "growing",
  i = "invisible",
  h = "helmet",
  m = "moving",
  M = "moving_steel",
  o = "orbiting",
  O = "orbiting_steel",
  H = "hub",
  A = "portal_a",
  B = "portal_b",
  C = "portal_c",
  k = "switch_a",
  K = "gate_a",
  l = "switch_b",
  L = "gate_b",
  t = "shutter_a",
  T = "shutter_b",
  p = "prize",
  P = "pearl",
  b = "bumper",
}

--- Starts the arena with its bricks 100 units down and a letter for each special brick. The level is never cleared.
---@param rows (string|string[])?
---@param options table?
---@return Play
return function(rows, options)
  options = options or {}
  options.legend, options.top = LEGEND, options.top or 100
  local play = arena(rows, options)
  play:set_modifier("auto_clear", { mul = 0 })
  return play
end
