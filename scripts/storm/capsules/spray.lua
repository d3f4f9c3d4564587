local swarm = require("storm.swarm")

local BALLS = game.tunable("balls in a burst", 5, { min = 1, max = 40 })
local BURST_SECONDS = 0.05
local SPREAD = 9 -- degrees
local MAX_ANGLE = 55 -- degrees
local GATE_Y = 510

---The angle from the paddle to the nearest of the board's gates.
---@param ctx Ctx
---@return number
local function aim(ctx)
  local paddle, gates, nearest = ctx:paddle(), ctx.level_data.gates, nil
  for _, gate in ipairs(type(gates) == "table" and gates or {}) do
    local across = (tonumber(gate) or paddle.x) - paddle.x
    nearest = nearest and math.abs(nearest) < math.abs(across) and nearest or across
  end
  local angle = math.deg(math.atan(nearest or 0, paddle.y - GATE_Y))
  return math.max(-MAX_ANGLE, math.min(angle, MAX_ANGLE))
end

game.powerup("storm_spray", swarm.capsule({
  name = "Geyser",
  description = "The paddle sprays balls at the nearest gate. More get in from right below it.",
  glyph = "⇈",
  art = require("icons.capsules").storm_spray,
  color = "#6fd8ff",
  weight = 1,
  duration = 2,
  stacking = "stack",
  sound = "storm_swell",
  on = {
    collected = function(ctx)
      ctx:every(BURST_SECONDS, "burst")
    end,
    level_cleared = function(ctx)
      ctx:remove(ctx.this)
    end,
  },
  timers = {
    burst = function(ctx)
      swarm.fan(ctx, BALLS, SPREAD, aim(ctx))
    end,
  },
}))
