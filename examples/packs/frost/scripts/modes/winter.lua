local SPEED_PER_LEVEL = 25 -- units a second

game.mode("winter", {
  closed = true, -- A closed mode gets no rules or random drops from other packs.
  include = { "classic_stalls" }, -- This one rule of base's frees a ball that is trapped.
  lives = 4,
  stats = { ball_speed = 380, paddle_width = 116, level_delay = 1.8 },
  levels = { "first_snow", "icicles", "snowflake", "igloo" },
  backdrop = "snowfall",
  background = "#0b1c38",
  accent = "#aee9ff",
  on = {
    level_started = function(ctx, event)
      ctx:set_modifier("ball_speed", { add = SPEED_PER_LEVEL * (event.level - 1) })
      ctx:banner(event.name, ctx:text("banner-night", { number = event.level }))
    end,
    game_over = function(ctx, event)
      ctx:set_ending({ title = ctx:text(event.won and "ending-won" or "ending-lost") })
    end,
  },
})
