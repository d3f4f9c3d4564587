-- The ship fires automatically, except under a bunker. The player has to choose between cover and shooting.
local SHOT_SPEED = 640 -- units a second
local BARREL_GAP = 11
local COVER = 120 -- A bunker within this distance above the ship stops it firing.

game.rule("cannon", {
  modes = { "invasion" },
  state = { ready_at = 0 },
  on = {
    tick = function(ctx)
      if ctx.time < ctx.state.ready_at or ctx.required_left == 0 then
        return
      end
      local ship, barrels = ctx:paddle(), math.floor(ctx:stat("barrels"))
      local damage = math.floor(ctx:stat("shot_damage"))
      local radius = 2 + damage / 2
      local width = BARREL_GAP * (barrels - 1) + 2 * radius
      if #ctx:bricks_in({ x = ship.x, y = ship.y - COVER / 2, width = width, height = COVER }) > 0 then
        return
      end
      for barrel = 1, barrels do
        local x = ship.x + BARREL_GAP * (barrel - (barrels + 1) / 2)
        ctx:fire({ x = x, y = ship.y - 10, speed = SHOT_SPEED, damage = damage, radius = radius })
      end
      ctx:sound("pew", { x = ship.x })
      ctx.state.ready_at = ctx.time + 1 / ctx:stat("fire_rate")
    end,
  },
})
