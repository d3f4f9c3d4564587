local SPEED = 130 -- field units a second

game.actor("bucket", {
  width = 110,
  height = 26,
  unbreakable = true,
  contact = "pass",
  edges = "bounce",
  color = "#ffe27a",
  shape = "none",
  hit_sound = "free_ball",
  art = {
    { y = -0.1, width = 0.9, height = 0.8, corner = 3, fill = 0.02, fill_to = 0.5 },
    { y = 0.4, height = 0.2, corner = 3, fill = 1.1 },
    { x = 0.47, width = 0.06, corner = 3, fill = 1.1, mirror = true },
  },
  on = {
    actor_spawned = function(ctx, event)
      ctx:set_actor(event.actor, { vx = SPEED })
    end,
    actor_hit = function(ctx, event)
      if event.ball then
        ctx:remove(event.ball)
        ctx:add_lives(1)
        ctx:popup(ctx:text("free-ball"), event.x, event.y - 30, "#ffe27a")
      end
    end,
  },
})
