local arena = require("_arena")

local helpers = { PRESS = { actions = { "ability" } } }

--- An arena whose paddle is in the middle, with this many cells of energy.
function helpers.arena(cells, rows, options)
  local play = arena(rows or "1", options)
  play:step(2, { pointer = 425 })
  play:emit("add_energy", { amount = -9 })
  play:emit("add_energy", { amount = cells })
  play:step()
  return play
end

function helpers.energy(play, key)
  return play:state_of("energy")[key or "cells"]
end

--- Drops a ball on the middle of the paddle, and taps so many seconds before it lands, or after if that is negative.
function helpers.tap(play, early)
  local paddle = play:paddle()
  local ball = play:spawn_ball({ x = paddle.x, y = paddle.y - 7 - 400 * 0.5, angle = 180 })
  play:wait(0.5 - early)
  play:step(1, helpers.PRESS)
  play:wait(math.max(early, 0) + 0.02)
  return ball
end

function helpers.hold(play, seconds)
  play:wait(0.22 + seconds, helpers.PRESS)
end

return helpers
