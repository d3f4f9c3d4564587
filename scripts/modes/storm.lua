game.mode("storm", {
  name = "Storm",
  description = "Multiply one ball into tens of thousands, and wash whole pictures away.",
  art = require("pictures.modes.storm"),
  order = -8,
  closed = true,
  lives = 3,
  field = { width = 960, height = 720 },
  background = "#0c1028",
  -- Sparks are fine and dim, so that they are never taken for balls.
  look = { sparks = { scale = 0.6, strength = 0.22 }, trail = { length = 0.7 } },
  stats = {
    max_balls = game.tunable("most balls", 40000, { min = 1000, max = 200000, step = 1000 }),
    ball_speed = game.tunable("ball speed", 300, { min = 100, max = 800 }),
    ball_radius = 4,
    paddle_width = game.tunable("paddle width", 140, { min = 40, max = 400 }),
    paddle_gap = 36,
    paddle_speed = 900,
    pointer_speed = 3000, -- If it were faster, shaking the mouse would let the paddle cover the whole floor.
    launch_spread = 8,
    rebound_jitter = 2, -- Without jitter, copies of a ball would follow the same path for ever.
    level_delay = 2.4,
  },
  levels = {
    "storm/balloon",
    "storm/volcano",
    "storm/butterfly",
    "storm/peacock",
    "storm/rose_window",
    "storm/galleon",
  },
  on = {
    level_started = function(ctx, event)
      local data = ctx.level_data --[[@as table<string, string>]]
      ctx:set_look({ accent = data.accent, background = data.background })
      ctx:music(data.music or "rift")
      ctx:banner(event.name, ctx.level_description, 3, true)
    end,
  },
})
