-- Declares the paddles that a run can be played with. Each is a power-up that lasts the run, and has its own hold.
local schedule = require("gauntlet.schedule")

local paddle = {}

---@param id string
---@param definition PowerUpDefinition
function paddle.declare(id, definition)
  definition.modes, definition.weight, definition.duration, definition.group = schedule.MODES, 0, "run", "paddle"
  definition.data, definition.sound = definition.data or {}, "perk_taken"
  definition.data.paddle = true
  definition.art = require("icons.paddles")[id]
  definition.chapter = "guide-paddles"
  game.powerup(id, definition)
end

return paddle
