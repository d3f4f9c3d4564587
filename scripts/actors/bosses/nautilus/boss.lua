-- The boss of the Shallows. It swims inside a ring of pearls, and takes extra damage from a ball that hits it from
-- above.
local fight = require("shared.boss.fight")
local parts = require("shared.boss.parts")

local COLOR = "#ff9a7c"
local HEALTH = 24
local PEARLS = { 5, 7, 9 } -- the number of pearls, by phase
local ORBIT_X, ORBIT_Y = 156, 122
local SWIM_X, SWIM_Y = 135, 14
local FROM_ABOVE = 60 -- A hit is from above where the shell faces within this many degrees of straight up.

---@param state Fight
---@param index integer
---@return number x
---@return number y
local function pearl_place(state, index)
  local angle = 0.7 * state.age + 2 * math.pi * index / state.pearl_count
  return state.x + ORBIT_X * math.sin(angle), state.y - ORBIT_Y * math.cos(angle)
end

fight.define("nautilus", {
  name = "Nautilus",
  description = "Swims in a ring of pearls and blows bubbles; a hit from above counts double.",
  color = COLOR,
  health = HEALTH,
  picture = require("actors.bosses.nautilus.picture"),
  behind = { "nautilus_far_arms", "nautilus_near_arms" },
  move = function(ctx, state)
    state.x = ctx.width / 2 + (state.home_x - ctx.width / 2) / (1 + state.clock) + SWIM_X * math.sin(0.36 * state.clock)
    state.y, state.lean = state.home_y + SWIM_Y * math.sin(0.9 * state.age), 3 * math.cos(0.9 * state.age)
    for index, arms in ipairs(state.behind) do
      local sway = 7 * math.sin(1.5 * state.age + 2.4 * index)
      fight.steer(ctx, arms, state.x - 44, state.y + 44, { angle = sway, opacity = state.opacity })
    end
    for index, pearl in ipairs(state.pearls or {}) do
      fight.steer(ctx, pearl, pearl_place(state, index))
    end
  end,
  begin_phase = function(ctx, state)
    for _, pearl in ipairs(state.pearls or {}) do
      ctx:remove(pearl)
    end
    state.pearls, state.pearl_count = {}, PEARLS[state.phase]
    for index = 1, state.pearl_count do
      local x, y = pearl_place(state, index)
      state.pearls[index] = fight.spawn(ctx, "nautilus_pearl", { x = x, y = y })
    end
  end,
  weakness = function(ctx, _, event)
    local from_above = event.ball ~= nil and math.abs(event.normal) <= FROM_ABOVE
    if from_above then
      ctx:popup("×2", event.x, event.y, "#ffd84f")
    end
    return from_above
  end,
  attacks = {
    {
      phase = 1,
      sound = "boss_bubble",
      width = 44,
      gap = 0.3,
      aim = function(ctx)
        return parts.row(ctx, 3, 220)
      end,
      strike = function(ctx, state, x)
        return parts.throw(ctx, "nautilus_bubble", { x = state.x - 46, y = state.y + 66 }, x, 2.2)
      end,
    },
    {
      phase = 2,
      sound = "boss_gush",
      width = 64,
      aim = function(ctx)
        return { ctx:paddle().x }
      end,
      strike = function(ctx, _, x)
        return parts.erupt(ctx, "nautilus_spout", x)
      end,
    },
    {
      phase = 3,
      sound = "boss_throw",
      width = 44,
      gap = 0.08,
      aim = function(ctx)
        return parts.row(ctx, 4, 190)
      end,
      strike = function(ctx, state, x)
        return parts.throw(ctx, "nautilus_spine", { x = state.x + 22, y = state.y + 60 }, x, 1.1)
      end,
    },
  },
})
