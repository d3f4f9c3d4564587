local effects = require("shared.lasting")

local COLOR = "#5cf2e6"

game.powerup("shield", {
  name = "Shield",
  description = "A barrier across the floor returns one ball.",
  glyph = "⏏",
  art = require("icons.capsules").shield,
  color = COLOR,
  weight = 2,
  points = 25,
  duration = "level",
  sound = "shield_up",
  data = { tier = 2 },
  modifiers = { floor = { add = 1 } },
  on = {
    collected = function(ctx)
      if not ctx:outline() then -- An outline draws its own shut goals.
        effects.ensure_actor(ctx, "shield_barrier", { x = ctx.width / 2, y = ctx.height - 5, width = ctx.width })
      end
    end,
    wall_hit = function(ctx, event)
      local is_plain_floor = event.side == "floor" and not ctx:outline()
      if is_plain_floor then
        local y = ctx.height - 5
        ctx:beam({ x = 0, y = y, to_x = ctx.width, to_y = y, jagged = true, seconds = 0.5, color = COLOR })
      end
      if is_plain_floor or event.goal then
        ctx:ring(event.x, event.y, 90, COLOR)
        ctx:sound("shield_spent", { x = event.x })
        event.sparks, event.shake = 40, 4
        ctx:remove(ctx.this)
      end
    end,
    expired = function(ctx)
      effects.remove_actors(ctx, "shield_barrier", COLOR)
    end,
  },
})
