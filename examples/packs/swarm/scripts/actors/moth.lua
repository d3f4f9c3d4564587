-- The basic enemy. The rule `formation` moves it and makes it sting.
game.actor("moth", {
  name = "Moth",
  sprite = "moth",
  color = "#c9a2ff", -- the colour of its sparks
  width = 39,
  height = 30,
  collider = { shape = "box", corner = 10 },
  points = 20,
  required = true,
  break_sound = "splat",
})
