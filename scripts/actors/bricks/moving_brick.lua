-- What the brick `moving` turns into.
local looks = require("shared.bricks.looks")
local movers = require("shared.bricks.movers")

game.actor("moving_brick", {
  required = true,
  points = 30,
  color = "#5fd0ff",
  shape = "none",
  art = looks.SHUTTLE,
  break_sound = "brick_broken",
  blocked_by_bricks = true,
  on = { actor_hit = movers.let_piercing_ball_through },
})
