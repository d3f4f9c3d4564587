local EMBER_EVERY = 0.05 -- seconds
local MOST_ALIGHT = 8 -- balls; more embers would hide the bricks
local COLOR = "#ff8a2e"

game.powerup("fireball", {
  name = "Fireball",
  description = "The ball burns straight through bricks.",
  glyph = "F",
  color = COLOR,
  weight = 1.5,
  points = 25,
  duration = 6,
  group = "ball_charm", -- a fireball that also steered would clear a level by itself
  modifiers = { ball_pierce = { add = 1 }, ball_radius = { mul = 1.25 } },
  timers = {
    embers = function(ctx)
      for _, ball in ipairs(ctx:all_balls(MOST_ALIGHT)) do
        ctx:sparks({ x = ball.x, y = ball.y, count = 4, speed = 60, color = COLOR })
      end
    end,
  },
  on = {
    collected = function(ctx)
      -- A second capsule refreshes the same effect, whose timer is already running.
      local own = ctx:state_for(ctx.this)
      own.embers = own.embers or ctx:every(EMBER_EVERY, "embers")
    end,
  },
})
