game.mode("invasion", {
  name = "Swarm",
  description = "No ball. Shoot down four waves and their queen.",
  closed = true,
  lives = 4,
  stats = {
    auto_serve = 0, -- no ball, and no life lost for having none
    paddle_width = 39,
    paddle_height = 20,
    paddle_gap = 54,
    paddle_speed = 420,
    pointer_speed = 700, -- Without this limit, a mouse could dodge every sting instantly.
  },
  levels = { "scouts", "shells", "divers", "horde", "queen" },
  background = "#170f2e",
  accent = "#7ee8ff",
  bot = require("bot"),
  on = {
    game_started = function(ctx)
      ctx:set_look({ paddle_sprite = "ship", life_icon = "♥" })
      ctx:music("march")
    end,
    level_started = function(ctx, event)
      ctx:banner(event.name, ctx:text("banner-wave", { number = event.level }), 1.5)
    end,
    game_over = function(ctx)
      ctx:music(nil)
    end,
  },
})
