-- Once in each wave, the player can remove every sting and damage every insect near the ship.
local REACH = 280 -- field units above the ship

game.rule("pulse", {
  modes = { "invasion" },
  on = {
    level_started = function(ctx)
      ctx:hud(ctx:text("hud-pulse"), ctx:text("hud-pulse-ready"))
    end,
    action_pressed = function(ctx, event)
      if event.action ~= "swarm:pulse_key" or ctx.level_state.spent then
        return
      end
      ctx.level_state.spent = true
      local ship = ctx:paddle()
      for _, actor in ipairs(ctx:all_actors()) do
        if actor.kind == "swarm:sting" then
          ctx:remove(actor.id)
        elseif actor.y > ship.y - REACH then
          ctx:damage_actor(actor.id)
        end
      end
      ctx:hud(ctx:text("hud-pulse"), nil)
      ctx:sparks({ x = ship.x, y = ship.y, count = 500, speed = 1000 })
      ctx:sound("blast", { pitch = 7 })
    end,
  },
})
