-- Balls fly through pick-ups, which step down with the bricks.
local field = require("field")

local RING = { shape = "round", fill = 0.12, rim = 1.4, stroke = 2.5 }

game.actor("spare", {
  contact = "pass",
  shape = "none",
  color = "#ffffff",
  break_sound = "gain",
  art = { RING, { text = "+1", size = 0.5 } },
  on = {
    actor_destroyed = function(ctx)
      ctx:emit("ball_gained")
    end,
  },
})

game.actor("coin", {
  contact = "pass",
  shape = "none",
  color = "#ffd84f",
  break_sound = "coin",
  art = { { shape = "round", size = 0.8, fill = 0.7, rim = 1.3 }, { shape = "diamond", size = 0.4, fill = 1.5 } },
  on = {
    actor_destroyed = function(ctx)
      ctx:emit("coins_earned", 1)
    end,
  },
})

--- Declares a laser, which fires for every ball that crosses it, and is spent at the end of that turn.
---@param id string
---@param across boolean whether it fires along its row, and not its column
local function laser(id, across)
  local color = across and "#ff7ad9" or "#6ef3ff"
  local reach_x, reach_y = across and field.WIDTH or 0, across and 0 or field.HEIGHT
  game.actor(id, {
    contact = "pass",
    shape = "none",
    unbreakable = true,
    color = color,
    hit_sound = "laser",
    art = { RING, { shape = "diamond", width = 1.3, height = 0.3, fill = 1.5, angle = across and 0 or 90 } },
    on = {
      actor_hit = function(ctx, event)
        local at = ctx:actor(event.actor) --[[@as Actor]]
        ctx:state_for(at.id).fired = true
        local x, y = across and 0 or at.x, across and at.y or 0
        ctx:beam({ x = x, y = y, to_x = x + reach_x, to_y = y + reach_y, color = color, seconds = 0.15 })
        for _, brick in ipairs(ctx:bricks_in({ x = at.x, y = at.y, width = 2 * reach_x, height = 2 * reach_y })) do
          ctx:damage_brick(brick.id, math.floor(ctx:stat("laser_hits")))
        end
      end,
      turn_ended = function(ctx)
        if ctx:state_for(ctx.this).fired then
          ctx:remove(ctx.this)
        end
      end,
    },
  })
end

laser("row_laser", true)
laser("column_laser", false)
