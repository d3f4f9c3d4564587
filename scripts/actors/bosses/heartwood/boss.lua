-- The boss of the Grove. It stands still behind a hedge, which grows back one bush at a time.
local fight = require("shared.boss.fight")
local parts = require("shared.boss.parts")

local HEALTH = 21
local LEAF_COLORS = { "#96f06e", "#ffb040", "#ff5060" } -- the colour of its leaves, by phase
local BUSHES, SPACING = 9, 56
local HEDGE_BELOW, HEDGE_CURVE = 128, 3.5 -- how far the hedge is below the boss's centre, and how steeply its ends rise
local REGROWTH = { 6, 5.5, 5 } -- seconds from one bud to the next, by phase
local BUDDING = 1.2 -- seconds from a bud to a bush

---@param ctx Ctx
---@param state Fight
---@param slot integer
---@param delay number
local function plant(ctx, state, slot, delay)
  local across = slot - (BUSHES + 1) / 2
  local x, y = state.home_x + SPACING * across, state.lair_y + HEDGE_BELOW - HEDGE_CURVE * across * across
  state.hedge[slot] = fight.spawn(ctx, "heartwood_bud", { x = x, y = y })
  ctx:after(BUDDING + delay, "bloom", { slot = slot, x = x, y = y }, state.id)
end

--- Returns the hits that a bush takes. Every other bush takes two in the second phase, and all do in the third.
---@param state Fight
---@param slot integer
---@return integer hits
local function bush_hits(state, slot)
  return (state.phase == 3 or state.phase == 2 and slot % 2 == 0) and 2 or 1
end

---@param ctx Ctx
---@param state Fight
---@return integer[]
local function gaps(ctx, state)
  local found = {}
  for slot = 1, BUSHES do
    if not (state.hedge[slot] and ctx:exists(state.hedge[slot])) then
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
  color = LEAF_COLORS[1],
  wreck_color = LEAF_COLORS[3],
  health = HEALTH,
  picture = require("actors.bosses.heartwood.picture"),
  enter = function(ctx, state)
    state.hedge = {}
    ctx:after(REGROWTH[1], "regrow", nil, state.id)
  end,
  move = function(_, state)
    state.x, state.y = state.home_x, state.home_y
    state.lean = state.pose == "windup" and 1.5 * math.sin(14 * state.age) or 2 * math.sin(state.age)
  end,
  begin_phase = function(ctx, state)
    ctx:set_actor(state.id, { color = LEAF_COLORS[state.phase] })
    for slot, bush in pairs(state.hedge) do
      ctx:set_actor(bush, { hits_left = bush_hits(state, slot) })
    end
    for order, slot in ipairs(gaps(ctx, state)) do
      plant(ctx, state, slot, 0.08 * order)
    end
  end,
  timers = {
    regrow = function(ctx)
      local state = ctx.level_state
      local free = gaps(ctx, state)
      if #free > 0 then
        plant(ctx, state, free[ctx:random(#free)], 0)
      end
      ctx:after(REGROWTH[state.phase], "regrow", nil, state.id)
    end,
    bloom = function(ctx, at)
      local state = ctx.level_state
      local bush = { x = at.x, y = at.y, hits_left = bush_hits(state, at.slot) }
      ctx:remove(state.hedge[at.slot])
      state.hedge[at.slot] = fight.spawn(ctx, "heartwood_hedge", bush)
      ctx:sound("boss_bubble", { x = at.x, pitch = -5, volume = 0.5 })
    end,
  },
  attacks = {
    {
      phase = 1,
      sound = "boss_throw",
      width = 44,
      gap = 0.25,
      aim = function(ctx, state)
        return parts.row(ctx, state.phase == 1 and 3 or 4, 200)
      end,
      strike = function(ctx, state, x)
        return parts.throw(ctx, "heartwood_seed", { x = state.x + (x - state.x) / 4, y = state.y - 50 }, x, 1.9)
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
        return parts.from_wall(ctx, 5, 66)
      end,
      strike = root,
    },
  },
})
