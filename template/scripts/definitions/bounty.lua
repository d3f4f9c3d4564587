-- A rule is active for the whole game. Keep anything that it must remember in `ctx.state`, so that saves and replays
-- include it.
game.stat("reward", { default = 100 })
game.event("drone_down")
game.setting("drone_speed", { name = "Drone speed", default = 90, min = 0, max = 600 })
game.sound("chime", { tones = { { wave = "triangle", pitch = 660, slide_to = 1320, length = 0.3 } } })

---@param ctx Ctx
local function send_drone(ctx)
  ctx:spawn_actor("drone", { x = 60, y = 300, vx = ctx:setting("drone_speed") })
end

game.rule("bounty", {
  modes = { "arcade" },
  state = { drones = 0 },
  timers = { send_drone = send_drone },
  on = {
    level_started = send_drone,
    drone_down = function(ctx, event)
      ctx.state.drones = ctx.state.drones + 1
      event.points = ctx:stat("reward") * ctx.state.drones
      ctx:hud(ctx:text("drones"), ctx.state.drones) -- assets/locale/en.ftl
      ctx:sound("chime")
      ctx:after(5, "send_drone", nil, "level")
    end,
  },
})
