-- The drone of the perk Wingman. It stays below the paddle, where it cannot be mistaken for a ball or a capsule.
local balls = require("shared.balls")
local perk = require("gauntlet.perk")

local RELOAD = 2 -- seconds

game.actor("perk_drone", {
  width = 30,
  height = 14,
  shape = "none",
  color = perk.COLORS.guard,
  unbreakable = true,
  contact = "ignore",
  art = {
    { shape = "round", y = 0.25, height = 0.4, fill = 0.15, rim = 1.2 },
    { shape = "triangle", width = 0.5, fill = 0.3, rim = 1.7 },
  },
  timers = {
    shoot = function(ctx)
      local drone = ctx:actor()
      if drone and ctx.required_left > 0 and #balls.flying(ctx) > 0 then
        ctx:fire({ x = drone.x, y = drone.y - 10, color = perk.COLORS.guard })
        ctx:sound("perk_shot", { x = drone.x })
      end
    end,
  },
  on = {
    actor_spawned = function(ctx)
      ctx:every(RELOAD, "shoot")
    end,
  },
})
