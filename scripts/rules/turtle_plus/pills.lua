-- A broken brick sometimes lets a pill fall.
local CHANCE = 0.3 -- high, since a wall has so few bricks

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
