game.mode("diario", {
  name = "Diario",
  description = "Three levels of small bricks, with capsules hidden inside.",
  art = require("pictures.modes.diario"),
  group = "classics",
  closed = true,
  include = { "classic_stalls" },
  guide = { "thunder" },
  lives = 3,
  field = { width = 400, height = 400 },
  backdrop = "flat",
  background = "#0a0c10",
  accent = "#9fd8e8",
  stats = {
    ball_speed = 240,
    ball_radius = 5,
    paddle_width = 64,
    paddle_height = 10,
    paddle_gap = 30,
    paddle_speed = 420,
  },
  levels = { "diario/rows", "diario/lozenge", "diario/layers" },
  imports = {
    levels_js = {
      cell = { 25, 16 },
      gap = 1,
      left = 13,
      top = 0,
      legend = { ["1"] = "diario_one_hit", ["2"] = "diario_two_hit", ["3"] = "diario_three_hit" },
      letters = "diario_run",
    },
  },
  on = {
    -- Each level starts with the paddle in the middle. Its width resets by itself, because the effects end with the
    -- level.
    level_started = function(ctx)
      ctx:move_paddle(ctx.width / 2)
    end,
  },
})
