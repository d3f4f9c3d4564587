game.mode("campaign", {
  name = "Campaign",
  description = "Three levels and three lives.",
  lives = 3,
  field = { width = 800, height = 600 },
  stats = { ball_speed = 390, ball_radius = 7, paddle_width = 108, level_delay = 1.8 },
  levels = { "campaign/sunrise", "campaign/twin_gems", "campaign/the_keep" },
})
