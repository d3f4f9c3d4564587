-- A mode is a game that the player can choose. This one is not `closed`, so it also gets base's drops and combos.
game.mode("arcade", {
  name = "Starter Arcade",
  description = "One level, to start from.",
  lives = 3,
  stats = { ball_speed = 380, paddle_width = 110 },
  levels = { "first" }, -- levels/first.toml
})
