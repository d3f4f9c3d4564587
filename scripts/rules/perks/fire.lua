-- Every perk that starts a fire emits the event `set_fire`. What burns takes a hit each second, until the fire dies.
local perk = require("gauntlet.perk")
local schedule = require("gauntlet.schedule")

local SECONDS, BURNS = 1, 3
local MAX_A_SECOND = 16
local SIZE = 24 -- of the flames' picture
local COLOR = perk.COLORS.fire

---@type ArtPart[]
local FLAMES = {
  { shape = "round", width = 2, height = 1.2, glow = true, fill = 0.45, blur = 12, pulse = 2.2 },
  { shape = "triangle", x = 0.52, width = 0.5, height = 0.75, angle = 12, fill = 1.5, pulse = 2.9, mirror = true },
  { shape = "triangle", y = -0.2, width = 0.7, height = 1.15, fill = 1.7, pulse = 2.1 },
  { shape = "triangle", y = 0.08, width = 0.34, height = 0.6, color = "#ffe66b", fill = 2 },
}

game.event("set_fire", { description = "Lights the `count` things nearest to its `x` and `y`, within any `reach`." })
game.event("burned_down", { description = "A burning brick has broken, at its data's `x` and `y`." })

---@param ctx Ctx
---@param id integer
local function burn(ctx, id)
  local burning = ctx.level_state.burning
  burning[id] = burning[id] - 1
  if ctx:brick(id) then
    ctx:damage_brick(id)
  else
    ctx:damage_actor(id)
  end
  if burning[id] > 0 then
    ctx:after(SECONDS, "burn", id, id)
  else
    ctx:erase("flames", id)
    ctx:after(0, "go_out", id, id) -- A brick that this hit has broken still counts as having burned down.
  end
end

---@param ctx Ctx
---@param event CustomEvent
local function set_fire(ctx, event)
  local level, from, second = ctx.level_state, event.data, math.floor(ctx.time)
  level.lit, level.second = level.second == second and level.lit or 0, second
  level.burning = level.burning or {}
  local count = math.min(from.count or 1, MAX_A_SECOND - level.lit)
  local nearest = count <= 0 and {} or perk.nearest(ctx, from, count, function(id)
    return level.burning[id] ~= nil
  end)
  for _, target in ipairs(nearest) do
    if not from.reach or (target.x - from.x) ^ 2 + (target.y - from.y) ^ 2 <= from.reach ^ 2 then
      level.burning[target.id], level.lit = BURNS, level.lit + 1
      ctx:after(SECONDS, "burn", target.id, target.id)
      local flames = { on = target.id, art = FLAMES, color = COLOR, width = SIZE, height = SIZE, upright = true }
      ctx:draw("flames", flames)
      ctx:beam({ x = from.x, y = from.y, to_x = target.x, to_y = target.y, width = 2, seconds = 0.2, color = COLOR })
      ctx:sound("perk_fire", { x = target.x })
    end
  end
end

game.rule("perk_fire", {
  modes = schedule.MODES,
  timers = {
    burn = burn,
    go_out = function(ctx, id)
      ctx.level_state.burning[id] = nil
    end,
  },
  on = {
    set_fire = set_fire,
    brick_broken = function(ctx, event)
      local burning = ctx.level_state.burning
      if burning and burning[event.brick] then
        burning[event.brick] = nil
        ctx:sparks({ x = event.x, y = event.y, count = 12, speed = 170, color = COLOR })
        ctx:emit("burned_down", { x = event.x, y = event.y })
      end
    end,
  },
})
