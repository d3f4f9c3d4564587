local field = require("field")

local SCENERY = { "shallows", "grove", "foundry", "clockwork", "rift" } -- `base` has a backdrop and a track for each
local BACKGROUNDS = { "#0c2238", "#0e261c", "#2a1410", "#221c10", "#1c1034" }

game.mode("volley", {
  closed = true,
  lives = 2,
  auto_unlock = false,
  level_label = "Stage",
  field = { width = field.WIDTH, height = field.HEIGHT },
  stats = {
    auto_serve = 0, auto_clear = 0, level_delay = 1.5, ball_speed = 850, ball_radius = 8, launch_spread = 0,
    paddle_width = 4, paddle_height = 2, paddle_speed = 16, paddle_solid = 0,
  },
  look = {
    paddle = false, tracks = false, aim_guide = false, pops = false, life_icon = "♥",
    trail = { length = 0.4 }, flashes = { strength = 0.35 }, -- so that the numbers can be read under fire
  },
  guide = { "block", "wedge", "giant", "spare", "coin", "row_laser", "column_laser" },
  bot = require("bot"),
  next_level = function(ctx, cleared)
    if cleared < field.STAGES then
      return { name = ctx:text("stage-" .. cleared + 1), groups = { { name = "wall" } } }
    end
  end,
  on = {
    level_started = function(ctx, event)
      ctx:banner(event.name, ctx.level == 1 and ctx:text("banner-goal") or nil)
      ctx:set_look({ backdrop = SCENERY[ctx.level], background = BACKGROUNDS[ctx.level] })
      ctx:music(SCENERY[ctx.level])
    end,
  },
})
