-- Bonuses that act on other bonuses.
local bonuses = require("lbreakout.bonus_grid")
local common = require("lbreakout.common")
local difficulties = require("lbreakout.difficulties")

local MORE_TIME = 7 -- seconds
local JOKER_COLOR = "#ffe9a8"
-- A joker removes these capsules without granting them.
local NOT_GRANTED = { ["base:lb_joker"] = true, ["base:lb_random"] = true }

common.bonus("lb_more_time", {
  name = "More time",
  description = "Every running bonus, good or bad, lasts seven seconds longer.",
  glyph = "+" .. MORE_TIME,
  color = "#c8ffe8",
  on = {
    collected = function(ctx)
      for _, effect in ipairs(ctx:effects()) do
        if effect.time_left then
          ctx:extend(effect.id, MORE_TIME)
        end
      end
    end,
  },
})

common.bonus("lb_time_up", {
  name = "Time up",
  description = "Every running bonus ends, good or bad.",
  glyph = "✕",
  color = "#ff9a7a",
  bad = true,
  on = { collected = common.end_effects },
})

common.bonus("lb_joker", {
  name = "Joker",
  description = "Takes all that is falling. The helpful bonuses act twice, and the others not at all.",
  glyph = "♠",
  color = JOKER_COLOR,
  sound = "brick_gift",
  on = {
    collected = function(ctx, event)
      for _, capsule in ipairs(ctx:capsules()) do
        -- A joker leaves a Warp capsule alone, so that skipping the level stays the player's choice.
        if capsule.powerup ~= "base:lb_warp_capsule" then
          ctx:remove(capsule.id)
          if not (capsule.bad or NOT_GRANTED[capsule.powerup]) then
            ctx:beam({ x = capsule.x, y = capsule.y, to_x = event.x, to_y = event.y, width = 1, color = JOKER_COLOR })
            ctx:grant(capsule.powerup)
            ctx:grant(capsule.powerup)
          end
        end
      end
    end,
  },
})

common.bonus("lb_random", {
  name = "Lucky dip",
  description = "Any other bonus, good or bad.",
  glyph = "?",
  color = "#d0d8e8",
  on = {
    collected = function(ctx)
      local harmless, others = difficulties.chosen(ctx).harmless, {}
      for _, id in pairs(bonuses.BY_SYMBOL) do
        if id ~= "lb_random" and not (harmless and ctx:definition(id).bad) then
          others[#others + 1] = id
        end
      end
      local drawn = others[ctx:random(#others)]
      if drawn ~= "lb_joker" then
        ctx:grant(drawn)
      end
    end,
  },
})
