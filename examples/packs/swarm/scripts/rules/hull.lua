-- Being hit costs a life. The ship is then invulnerable for a moment, so that one volley cannot take every life.
local GRACE = 2 -- seconds

game.rule("hull", {
  modes = { "invasion" },
  timers = {
    recover = function(ctx)
      ctx.state.safe = false
      ctx:set_look({ paddle_sprite = "ship" })
    end,
  },
  state = { safe = false },
  on = {
    ship_struck = function(ctx)
      if ctx.state.safe or ctx.required_left == 0 then
        return
      end
      local ship = ctx:paddle()
      ctx.state.safe = true
      ctx:add_lives(-1)
      ctx:set_look({ paddle_sprite = "ship_hurt" })
      ctx:sparks({ x = ship.x, y = ship.y, count = 120, speed = 380, color = "#ffb347" })
      ctx:shake(12)
      ctx:sound("blast", { x = ship.x }) -- assets/sounds/blast.wav
      ctx:after(GRACE, "recover")
    end,
  },
})
