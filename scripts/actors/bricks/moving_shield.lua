-- What the brick `moving_steel` turns into.
local looks = require("shared.bricks.looks")

game.actor("moving_shield", {
  unbreakable = true,
  color = looks.STEEL,
  shape = "gem",
  hit_sound = "clank",
  blocked_by_bricks = true,
  data = { steel = true },
})
