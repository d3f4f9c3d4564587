-- Helpers that perks share. The rule `perk_dealer` offers any power-up of the mode whose `data` has `perk = true`.
-- The `data` can also have:
--   family  a word; the dealer leans towards the families that the player has begun
--   most    how many times it can be taken; 1 if left out
--   gives   words for what it brings, such as "blasts"
--   needs   such words, or perks' ids; the player must have them all
--   lives   how many lives the player must have
local schedule = require("gauntlet.schedule")

local perk = {}

local MAX_BALLS = 12 -- Perks add no balls beyond this many.

perk.COLORS = {
  combo = "#ffd84f",
  blast = "#ff9450",
  storm = "#8fd0ff",
  swarm = "#d59cff",
  guard = "#5cf2a5",
  trade = "#ff6680",
  power = "#4ff0f0",
  aim = "#c8f560",
  wall = "#93a4ff",
  capsule = "#ff9fdc",
  coin = "#e8c07a",
  fire = "#ff6a3d",
}

---Declares a perk. Each copy that the player holds is an effect of its own, with its own modifiers and handlers.
---@param id string
---@param family string
---@param definition PowerUpDefinition
function perk.declare(id, family, definition)
  local data = definition.data or {}
  data.perk, data.family, data.most = true, family, data.most or 1
  definition.data, definition.color, definition.sound = data, perk.COLORS[family], "perk_taken"
  definition.modes, definition.weight, definition.duration, definition.stacking = schedule.MODES, 0, "run", "stack"
  definition.art = require("icons.perks")[id]
  game.powerup(id, definition)
end

--- Shows a perk's name as a popup at the place where it took effect.
---@param ctx Ctx
---@param id string
---@param x number
---@param y number
function perk.announce(ctx, id, x, y)
  local definition = ctx:definition(id)
  ctx:popup(definition.name, math.max(70, math.min(x, ctx.width - 70)), y - 26, definition.color)
  ctx:sound("perk_acts", { x = x })
end

--- Counts an occurrence. Each copy of a perk has its own counter.
---@param ctx Ctx
---@param every integer
---@return boolean due true once in `every` calls
function perk.count(ctx, every)
  local state = ctx:state_for(ctx.this)
  state.count = ((state.count or 0) + 1) % every
  return state.count == 0
end

---@param ctx Ctx
---@param x number
---@param y number
---@param angle number
---@return boolean added false if there are already `MAX_BALLS` balls
function perk.add_ball(ctx, x, y, angle)
  if ctx.balls >= MAX_BALLS then
    return false
  end
  ctx:spawn_ball({ x = x, y = y, angle = angle })
  ctx:ring(x, y, 46, perk.COLORS.swarm)
  return true
end

return perk
