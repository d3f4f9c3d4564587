-- A broken brick sometimes drops a capsule, which this mode calls a pill.
local CHANCE = 0.3 -- This is high because the levels have so few bricks.

game.rule("turtle_pills", {
  modes = { "turtle_plus" },
  on = {
    brick_broken = function(ctx, event)
      local pill = ctx:random() < CHANCE and ctx:random_powerup()
      if pill then
        ctx:drop(pill, event.x, event.y)
      end
    end,
  },
})
