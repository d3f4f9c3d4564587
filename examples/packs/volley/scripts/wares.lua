-- What the shop sells for one run, and the workshop for every run. A ware's `data` has its price in the shop, and how
-- many of it a player can have.
game.stat("bonus_balls", { default = 0 })
game.stat("heavy_share", { default = 0, max = 1 })
game.stat("laser_hits", { default = 1 })
game.stat("sight", { default = 1 }) -- the rebounds that the aim line shows

local ids = {}

---@param id string
---@param definition PowerUpDefinition
local function ware(id, definition)
  definition.modes, definition.duration, definition.stacking = { "volley" }, "run", "stack"
  game.powerup(id, definition)
  ids[#ids + 1] = id
end

ware("pouch", {
  glyph = "+3", color = "#ffffff", worth = 4, data = { price = 3, most = 20 },
  modifiers = { bonus_balls = { add = 3 } },
})
ware("heavy", {
  glyph = "×2", color = "#ffa447", worth = 5, data = { price = 6, most = 5 },
  modifiers = { heavy_share = { add = 0.2 } },
})
ware("lens", {
  glyph = "↔", color = "#ff7ad9", worth = 2, data = { price = 5, most = 4 },
  modifiers = { laser_hits = { add = 1 } },
})
ware("scope", {
  glyph = "◎", color = "#6ef3ff", worth = 1, data = { price = 3, most = 3 },
  modifiers = { sight = { add = 1 } },
})
ware("shrapnel", {
  glyph = "✸", color = "#ff6b5e", worth = 3, data = { price = 6, most = 4 },
  on = {
    brick_broken = function(ctx, event)
      ctx:ring(event.x, event.y, 70, "#ff6b5e")
      for _, brick in ipairs(ctx:bricks_in({ x = event.x, y = event.y, radius = 60 })) do
        ctx:damage_brick(brick.id, 2 * ctx.level)
      end
    end,
  },
})
ware("heart", {
  glyph = "♥", color = "#ff6e7d", worth = 3, data = { price = 7, most = 5 },
  on = {
    collected = function(ctx)
      ctx:add_lives(1)
    end,
  },
})

return ids
