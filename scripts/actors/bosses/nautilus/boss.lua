-- The boss of the shallows. It swims in a ring of pearls, and rewards a ball that gets in behind it.
local fight = require("shared.boss.fight")
local parts = require("shared.boss.parts")

local COLOR = "#ff9a7c"
local HEALTH = 24
local PEARLS = { 5, 7, 9 } -- by phase
local ORBIT_X, ORBIT_Y = 156, 122
local SWIM_X, SWIM_Y = 135, 14

---@param own Fight
---@param index integer
---@return number x
---@return number y
local function pearl_place(own, index)
  local angle = 0.7 * own.age + 2 * math.pi * index / own.pearl_count
  return own.x + ORBIT_X * math.sin(angle), own.y - ORBIT_Y * math.cos(angle)
end

fight.define("nautilus", {
  name = "Nautilus",
  description = "Swims in a ring of pearls and blows bubbles; a hit from above counts double.",
  color = COLOR,
  health = HEALTH,
  picture = require("actors.bosses.nautilus.picture"),
  behind = { "nautilus_far_arms", "nautilus_near_arms" },
  move = function(ctx, own)
    own.x = ctx.width / 2 + (own.home_x - ctx.width / 2) / (1 + own.clock) + SWIM_X * math.sin(0.36 * own.clock)
    own.y, own.lean = own.home_y + SWIM_Y * math.sin(0.9 * own.age), 3 * math.cos(0.9 * own.age)
    for index, arms in ipairs(own.behind) do
      local sway = 7 * math.sin(1.5 * own.age + 2.4 * index)
      fight.steer(ctx, arms, own.x - 44, own.y + 44, { angle = sway, opacity = own.opacity })
    end
    for index, pearl in ipairs(own.pearls or {}) do
      fight.steer(ctx, pearl, pearl_place(own, index))
    end
  end,
  begin_phase = function(ctx, own)
    for _, pearl in ipairs(own.pearls or {}) do
      ctx:remove(pearl)
    end
    own.pearls, own.pearl_count = {}, PEARLS[own.phase]
    for index = 1, own.pearl_count do
      local x, y = pearl_place(own, index)
      own.pearls[index] = fight.spawn(ctx, "nautilus_pearl", { x = x, y = y })
    end
  end,
  weakness = function(ctx, _, event)
    local me = ctx:actor(event.actor) --[[@as Actor]]
    local from_above = event.ball ~= nil and event.y < me.y - me.height / 2 + 3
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
      strike = function(ctx, own, x)
        return parts.throw(ctx, "nautilus_bubble", { x = own.x - 46, y = own.y + 66 }, x, 2.2)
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
      strike = function(ctx, own, x)
        return parts.throw(ctx, "nautilus_spine", { x = own.x + 22, y = own.y + 60 }, x, 1.1)
      end,
    },
  },
})
