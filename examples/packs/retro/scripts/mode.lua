local SOLID = { { fill = 1 } } -- a plain box of light

-- The switch inside the cabinet, which its owner set.
game.setting("balls", { modes = { "retro" }, choices = { "three", "five" }, default = "three", ranked = true })

game.mode("retro", {
  closed = true,
  lives = 3,
  field = { width = 476, height = 660 },
  levels = { "wall", "wall" },
  stats = {
    ball_speed = 290,
    ball_radius = 4.5,
    paddle_width = 68,
    paddle_height = 12,
    paddle_gap = 60,
    paddle_speed = 560,
    paddle_angle = 55,
    launch_spread = 40,
    rebound_jitter = 1, -- so that no ball goes straight up and down for ever
  },
  backdrop = "cabinet",
  background = "#000000",
  accent = "#2898e8",
  look = {
    hud = false,
    margins = { left = 84, right = 84, top = 66, bottom = 36 }, -- room for the edge of the tube
    prompts = { font = "cabinet", color = "#b0b0b0" },
    ball = { color = "#ffffff", art = SOLID },
    paddle = { art = SOLID },
    glow = { strength = 0.8 },
    -- The numbers say where the cellophane is: the top and the height of the bricks' strips, and of the paddle's.
    effects = { tube = { 140, 28, 592, 28 } },
    walls = false, -- The scoreboard draws square ones.
    trail = false,
    entrance = false,
    flashes = false,
    shards = false,
    sparks = false,
    rings = false,
    pops = false,
    shake = false,
  },
  on = {
    game_started = function(ctx)
      if ctx:setting("balls") == "five" then
        ctx:add_lives(2)
      end
    end,
    game_over = function(ctx, event)
      ctx:set_ending({ title = ctx:text(event.won and "ending-won" or "ending-lost") })
    end,
  },
})
