local EMBER_EVERY = 0.05 -- seconds
local MAX_BALLS = 8 -- Only this many balls throw embers, because more would hide the bricks.
local COLOR = "#ff8a2e"

game.powerup("fireball", {
  name = "Fireball",
  description = "The ball burns straight through bricks.",
  glyph = "F",
  color = COLOR,
  weight = 1.5,
  points = 25,
  duration = 6,
  -- Effects in one group replace each other. A fireball that also had the magnet would clear a level by itself.
  group = "ball_charm",
  modifiers = { ball_pierce = { add = 1 }, ball_radius = { mul = 1.25 } },
  timers = {
    embers = function(ctx)
      for _, ball in ipairs(ctx:all_balls(MAX_BALLS)) do
        ctx:sparks({ x = ball.x, y = ball.y, count = 4, speed = 60, color = COLOR })
      end
    end,
  },
  on = {
    collected = function(ctx)
      -- A second capsule refreshes the same effect, whose timer is already running.
      local state = ctx:state_for(ctx.this)
      state.embers = state.embers or ctx:every(EMBER_EVERY, "embers")
    end,
  },
})
