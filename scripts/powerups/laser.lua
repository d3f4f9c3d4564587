local effects = require("shared.lasting")
local paddles = require("shared.paddles")
local seats = require("shared.seats")

local COLOR = game.tunable("colour", "#ff7ad9")
local RELOAD = game.tunable("reload", 0.36, { min = 0.05, max = 1 }) -- seconds; the two guns take turns
local GUN = 0.42 -- a gun's distance from the paddle's middle, as a fraction of the paddle's width
local BOSS_HIT_COST = 2 -- seconds that the effect loses for each hit on a boss

game.powerup("laser", {
  name = "Laser",
  description = "Two guns on the paddle fire by themselves.",
  glyph = "↑↑",
  art = require("icons.capsules").laser,
  color = COLOR,
  weight = 3,
  points = 25,
  duration = 8,
  data = { tier = 1 },
  priority = 1, -- This runs before the boss's handler, which shields the boss after a hit.
  state = { side = 1 },
  paddle_art = {
    { x = GUN, y = -0.85, width = 0.04, height = 1.1, corner = 1.5, fill = 1.8, fill_to = 0.4, mirror = true },
    { x = GUN, y = -0.1, size = 0.95, corner = 4, fill = 0.12, rim = 1.7, mirror = true },
    { shape = "round", x = GUN, y = -0.1, size = 0.32, fill = 2.2, pulse = 1.4, mirror = true },
  },
  timers = {
    shoot = function(ctx)
      local key = seats.key(ctx, "side")
      ctx.state[key] = -(ctx.state[key] or 1)
      for _, paddle in ipairs(ctx:paddles()) do
        local x, y = paddles.point(paddle, ctx.state[key] * GUN * paddle.width, 12)
        effects.fire(ctx, { x = x, y = y, angle = paddle.angle, speed = 900, radius = 3, color = COLOR })
        ctx:sound("laser_shot", { x = x })
      end
    end,
  },
  on = {
    collected = function(ctx)
      effects.ensure_timer(ctx, RELOAD, "shoot")
    end,
    actor_hit = function(ctx, event)
      effects.shorten_on_boss_shot(ctx, event, BOSS_HIT_COST)
    end,
  },
})
