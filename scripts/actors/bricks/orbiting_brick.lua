-- What the brick `orbiting` turns into.
local looks = require("shared.bricks.looks")
local movers = require("shared.bricks.movers")

game.actor("orbiting_brick", {
  required = true,
  points = 30,
  color = "#7fe8d0",
  shape = "none",
  art = looks.tile(looks.CIRCLING),
  break_sound = "brick_broken",
  edges = "stop",
  on = { actor_hit = movers.let_piercing_ball_through },
})
