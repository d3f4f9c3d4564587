-- A mode is what the player picks. This one is open, so it also has base's drops and combos.
game.mode("arcade", {
  name = "Starter Arcade",
  description = "One level, to start from.",
  lives = 3,
  stats = { ball_speed = 380, paddle_width = 110 },
  levels = { "first" }, -- levels/first.toml
})
