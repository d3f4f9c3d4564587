-- The rank and file. The rule `formation` moves it and tells it when to sting.
game.actor("moth", {
  name = "Moth",
  sprite = "moth",
  color = "#c9a2ff", -- of its sparks
  width = 39,
  height = 30,
  points = 20,
  required = true,
  break_sound = "splat",
})
