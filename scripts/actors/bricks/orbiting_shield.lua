-- What the brick `orbiting_steel` turns into.
local looks = require("shared.bricks.looks")

game.actor("orbiting_shield", {
  unbreakable = true,
  color = looks.STEEL,
  shape = "gem",
  hit_sound = "clank",
  edges = "stop",
  data = { steel = true },
})
