-- The boss of the grove. It stands still behind a hedge, which grows back a bush at a time.
local fight = require("shared.boss.fight")
local parts = require("shared.boss.parts")

local HEALTH = 21
local SEASONS = { "#96f06e", "#ffb040", "#ff5060" } -- its leaves, by phase
local BUSHES, SPACING = 9, 56
local HEDGE_BELOW, HEDGE_CURVE = 128, 3.5 -- under its centre, and how its ends rise
local REGROWTH = { 6, 5.5, 5 } -- seconds from one bud to the next, by phase
local BUDDING = 1.2 -- seconds from a bud to a bush

---@param ctx Ctx
---@param own Fight
---@param slot integer
---@param delay number
local function plant(ctx, own, slot, delay)
  local across = slot - (BUSHES + 1) / 2
  local x, y = own.home_x + SPACING * across, own.lair_y + HEDGE_BELOW - HEDGE_CURVE * across * across
  own.hedge[slot] = fight.spawn(ctx, "heartwood_bud", { x = x, y = y })
  ctx:after(BUDDING + delay, "bloom", { slot = slot, x = x, y = y }, own.id)
end

---Every other bush has thorns in the second phase, and all have in the third.
---@param own Fight
---@param slot integer
---@return integer hits
local function thickness(own, slot)
  return (own.phase == 3 or own.phase == 2 and slot % 2 == 0) and 2 or 1
end

---@param ctx Ctx
---@param own Fight
---@return integer[]
local function gaps(ctx, own)
  local found = {}
  for slot = 1, BUSHES do
    if not (own.hedge[slot] and ctx:exists(own.hedge[slot])) then
      found[#found + 1] = slot
    end
  end
  return found
end

---@param ctx Ctx
---@param _ Fight
---@param x number
---@return number
local function root(ctx, _, x)
  return parts.erupt(ctx, "heartwood_root", x)
end

fight.define("heartwood", {
  name = "Heartwood",
  description = "Hides behind a hedge that grows back, and strikes with seeds and roots.",
  color = SEASONS[1],
  wreck_color = SEASONS[3],
  health = HEALTH,
  picture = require("actors.bosses.heartwood.picture"),
  enter = function(ctx, own)
    own.hedge = {}
    ctx:after(REGROWTH[1], "regrow", nil, own.id)
  end,
  move = function(_, own)
    own.x, own.y = own.home_x, own.home_y
    own.lean = own.pose == "windup" and 1.5 * math.sin(14 * own.age) or 2 * math.sin(own.age)
  end,
  begin_phase = function(ctx, own)
    ctx:set_actor(own.id, { color = SEASONS[own.phase] })
    for slot, bush in pairs(own.hedge) do
      ctx:set_actor(bush, { hits_left = thickness(own, slot) })
    end
    for order, slot in ipairs(gaps(ctx, own)) do
      plant(ctx, own, slot, 0.08 * order)
    end
  end,
  timers = {
    regrow = function(ctx)
      local own = ctx.level_state
      local free = gaps(ctx, own)
      if #free > 0 then
        plant(ctx, own, free[ctx:random(#free)], 0)
      end
      ctx:after(REGROWTH[own.phase], "regrow", nil, own.id)
    end,
    bloom = function(ctx, at)
      local own = ctx.level_state
      local bush = { x = at.x, y = at.y, hits_left = thickness(own, at.slot) }
      ctx:remove(own.hedge[at.slot])
      own.hedge[at.slot] = fight.spawn(ctx, "heartwood_hedge", bush)
      ctx:sound("boss_bubble", { x = at.x, pitch = -5, volume = 0.5 })
    end,
  },
  attacks = {
    {
      phase = 1,
      sound = "boss_throw",
      width = 44,
      gap = 0.25,
      aim = function(ctx, own)
        return parts.row(ctx, own.phase == 1 and 3 or 4, 200)
      end,
      strike = function(ctx, own, x)
        return parts.throw(ctx, "heartwood_seed", { x = own.x + (x - own.x) / 4, y = own.y - 50 }, x, 1.9)
      end,
    },
    {
      phase = 2,
      sound = "boss_creak",
      width = 56,
      gap = 0.15,
      aim = function(ctx)
        return parts.row(ctx, 3, 250)
      end,
      strike = root,
    },
    {
      phase = 3,
      sound = "boss_creak",
      width = 56,
      gap = 0.2,
      aim = function(ctx)
        return parts.march(ctx, 5, 66)
      end,
      strike = root,
    },
  },
})
