local common = require("lbreakout.common")

local STEP = 0.1 -- seconds
-- A capsule's sideways speed for each unit of distance from the paddle, and the limit on that speed in units a
-- second.
local PULL, MAX_SPEED = 4, 120
local NOT_ATTRACTED = {
  ["base:lb_time_up"] = true,
  ["base:lb_more_time"] = true,
  ["base:lb_random"] = true,
  ["base:lb_warp_capsule"] = true,
}

---@param id string
---@param definition PowerUpDefinition a bad magnet attracts bad capsules, and a good magnet attracts good ones
local function magnet(id, definition)
  local bad = definition.bad or false
  definition.duration, definition.group = 20, "lb_magnet"
  definition.paddle_art = { { shape = "round", width = 1.3, height = 2.4, fill = 0, rim = 0.9, pulse = 1 } }
  definition.timers = {
    pull = function(ctx)
      local x = ctx:paddle().x
      for _, capsule in ipairs(ctx:capsules()) do
        if capsule.bad == bad and not NOT_ATTRACTED[capsule.powerup] then
          ctx:steer_capsule(capsule.id, math.max(-MAX_SPEED, math.min(PULL * (x - capsule.x), MAX_SPEED)))
        end
      end
    end,
  }
  definition.on = {
    collected = common.repeating(STEP, "pull"),
    expired = function(ctx)
      for _, capsule in ipairs(ctx:capsules()) do
        ctx:steer_capsule(capsule.id, 0)
      end
    end,
  }
  common.bonus(id, definition)
end

magnet("lb_good_magnet", {
  name = "Bonus magnet",
  description = "Helpful bonuses drift towards the paddle.",
  glyph = "Ω",
  color = "#b58cff",
})

magnet("lb_bad_magnet", {
  name = "Trouble magnet",
  description = "Harmful bonuses drift towards the paddle.",
  glyph = "☠",
  color = "#ff6680",
  bad = true,
})
