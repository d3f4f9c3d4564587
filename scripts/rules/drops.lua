-- A broken brick sometimes lets a capsule fall.
local MOST_FALLING = 3 -- more would hide the ball

game.stat("drop_chance", {
  description = "How likely a broken brick is to drop a capsule.",
  default = 0.14,
  min = 0,
  max = 1,
})

game.rule("drops", {
  on = {
    brick_broken = function(ctx, event)
      if ctx:random() < ctx:stat("drop_chance") and #ctx:capsules() < MOST_FALLING then
        local powerup = ctx:random_powerup()
        if powerup then
          ctx:drop(powerup, event.x, event.y)
        end
      end
    end,
  },
})
