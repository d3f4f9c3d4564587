local RELOAD = 0.35 -- seconds
local INSET = 6 -- from each tip of the paddle to its gun
local COLOR = "#ff7ad9"

game.powerup("laser", {
  name = "Laser",
  description = "Hold X or the right mouse button to shoot.",
  glyph = "L",
  color = COLOR,
  weight = 3,
  points = 25,
  duration = 10,
  state = { ready_at = 0 },
  bot = function()
    return { actions = { "fire" } }
  end,
  on = {
    collected = function(ctx, event)
      ctx:popup(ctx:text("laser-hint"), event.x, event.y - 30, COLOR)
    end,
    -- This handler runs only while the effect lasts, so the key does nothing the rest of the time.
    tick = function(ctx)
      if ctx:held("fire") and ctx.time >= ctx.state.ready_at then
        ctx.state.ready_at = ctx.time + RELOAD
        local paddle = ctx:paddle()
        for side = -1, 1, 2 do
          ctx:fire({ x = paddle.x + side * (paddle.width / 2 - INSET), y = paddle.y, color = COLOR })
        end
        ctx:sound("zap", { x = paddle.x })
      end
    end,
  },
})
