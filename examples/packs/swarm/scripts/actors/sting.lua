-- A sting is an actor and not a hostile shot, so that it can damage every brick around the place where it lands.
local attacks = require("attacks")

local SPLASH = 7 -- how far from its centre it chips a bunker

game.actor("sting", {
  name = "Sting",
  sprite = "sting",
  width = 9,
  height = 18,
  contact = "ignore", -- it cannot be shot down
  edges = "leave",
  on = {
    tick = function(ctx)
      local sting = assert(ctx:actor())
      local bricks = ctx:bricks_in({ x = sting.x, y = sting.y, radius = SPLASH })
      for _, brick in ipairs(bricks) do
        ctx:damage_brick(brick.id)
      end
      if #bricks > 0 then
        ctx:remove(sting.id)
      end
    end,
    actor_touched = attacks.ram,
  },
})
