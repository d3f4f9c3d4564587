-- Helpers that perks share. Any power-up of the mode whose `data` has `perk = true` is a perk, and docs/perks.md lists
-- what else its `data` can say.
local balls = require("shared.balls")
local schedule = require("gauntlet.schedule")
local targets = require("shared.targets")

local perk = {}

local MAX_BALLS = 12 -- Perks add no balls beyond this many.
local RESCUE_HEIGHT, RESCUE_SLANT = 17, 15 -- where a saved ball starts above the floor, and its angle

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

--- Declares a perk. Each copy that the player holds is an effect of its own, with its own modifiers and handlers.
---@param id string
---@param family string
---@param definition PowerUpDefinition
function perk.declare(id, family, definition)
  local data = definition.data or {}
  data.perk, data.family, data.most = true, family, data.most or 1
  data.rarity = data.fuses and "epic" or data.rarity or "common"
  definition.data, definition.color = data, perk.COLORS[family]
  definition.sound = data.fuses and "perk_fused" or "perk_taken"
  definition.modes, definition.weight, definition.duration, definition.stacking = schedule.MODES, 0, "run", "stack"
  definition.art = require("icons.perks")[id]
  definition.section = "perk-family-" .. family
  game.powerup(id, definition)
end

--- Makes a `collected` handler that starts a repeating timer, which lasts as long as the perk.
---@param seconds number
---@param timer string
---@return fun(ctx: Ctx)
function perk.repeating(seconds, timer)
  return function(ctx)
    ctx:every(seconds, timer)
  end
end

--- Shows a perk's name as a popup at the place where it took effect.
---@param ctx Ctx
---@param id string
---@param x number
---@param y number
function perk.announce(ctx, id, x, y)
  local definition = ctx:definition(id)
  ctx:popup(definition.name, math.max(70, math.min(x, ctx.width - 70)), math.max(y - 26, 50), definition.color)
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

--- This copy's own table of state for the level, which is empty as each level starts.
---@param ctx Ctx
---@return table
function perk.for_level(ctx)
  local level = ctx.level_state
  level[ctx.this] = level[ctx.this] or {}
  return level[ctx.this]
end

---@param ctx Ctx
---@return integer length of the running seat's combo
function perk.combo(ctx)
  local state = ctx:state_of("combo_scoring")
  return ctx.seat_count == 1 and state.length or state["length_" .. ctx.seat] or 0
end

--- Whether a ball is in flight with something left to break. No perk may attack while the player waits.
---@param ctx Ctx
---@return boolean
function perk.is_in_rally(ctx)
  return ctx.required_left > 0 and #balls.flying(ctx) > 0
end

--- How far the paddle is from where it was when this copy last asked.
---@param ctx Ctx
---@return number
function perk.paddle_travel(ctx)
  local state, x = ctx:state_for(ctx.this), ctx:paddle().x
  local travel = math.abs(x - (state.paddle_x or x))
  state.paddle_x = x
  return travel
end

--- Lists the required bricks and actors that are nearest to a place, nearest first.
---@param ctx Ctx
---@param from { x: number, y: number }
---@param count integer
---@param is_spared (fun(id: integer): boolean?)?
---@return Target[]
function perk.nearest(ctx, from, count, is_spared)
  local found, distances = {}, {}
  for _, target in ipairs(targets.all(ctx)) do
    local distance, place = (target.x - from.x) ^ 2 + (target.y - from.y) ^ 2, #found + 1
    while place > 1 and distance < distances[place - 1] do
      place = place - 1
    end
    if place <= count and not (is_spared and is_spared(target.id)) then
      table.insert(found, place, target)
      table.insert(distances, place, distance)
      found[count + 1], distances[count + 1] = nil, nil
    end
  end
  return found
end

--- Picks different required bricks and actors at random.
---@param ctx Ctx
---@param count integer
---@return Target[]
function perk.at_random(ctx, count)
  local all, picked = targets.all(ctx), {}
  for place = 1, math.min(count, #all) do
    picked[place] = table.remove(all, ctx:random(#all))
  end
  return picked
end

---@param ctx Ctx
---@param at { x: number, y: number }
---@param radius number
---@param hits integer?
function perk.blast(ctx, at, radius, hits)
  ctx:emit("blast", { x = at.x, y = at.y, radius = radius, hits = hits or 1 })
end

---@param ctx Ctx
---@param from { x: number, y: number }
---@param count integer
function perk.bolts(ctx, from, count)
  for _ = 1, count do
    ctx:emit("bolt", { x = from.x, y = from.y })
  end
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

--- Throws a lost ball back up from the floor, in the name of a perk.
---@param ctx Ctx
---@param id string
---@param lost_x number
function perk.rescue(ctx, id, lost_x)
  local x, y = math.max(20, math.min(lost_x, ctx.width - 20)), ctx.height - RESCUE_HEIGHT
  ctx:spawn_ball({ x = x, y = y, angle = x < ctx.width / 2 and RESCUE_SLANT or -RESCUE_SLANT })
  ctx:ring(x, y, 90, ctx:definition(id).color)
  ctx:sound("perk_net", { x = x })
  perk.announce(ctx, id, x, y - 28)
end

return perk
