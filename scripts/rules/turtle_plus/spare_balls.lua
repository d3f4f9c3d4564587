-- A key serves another ball.
local turtle = require("shared.turtle")

local PER_LEVEL = 3 -- With no limit, the player could never lose.

---@param ctx Ctx
---@param count integer
local function set_spares(ctx, count)
  ctx.state.spares = count
  ctx:hud(ctx:text("hud-spare-balls"), count)
end

game.rule("turtle_spare_balls", {
  modes = { "turtle_plus" },
  state = { spares = 0 },
  on = {
    level_started = function(ctx)
      set_spares(ctx, PER_LEVEL)
    end,
    level_cleared = function(ctx)
      set_spares(ctx, 0)
    end,
    action_pressed = function(ctx, event)
      if event.action == "base:turtle_add_ball" and ctx.state.spares > 0 then
        set_spares(ctx, ctx.state.spares - 1)
        ctx:spawn_ball(turtle.serve())
      end
    end,
  },
})
