local TURN = 90 -- degrees a second

game.powerup("magnet", {
  name = "Magnet",
  description = "A rising ball bends towards the bricks.",
  glyph = "M",
  color = "#b58cff",
  weight = 2,
  points = 25,
  duration = 12,
  group = "ball_charm",
  modifiers = { ball_homing = { add = TURN } },
})
