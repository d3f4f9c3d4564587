game.actor("beetle", {
  name = "Beetle",
  description = "Two hits crack its shell, and a third kills it. It aims.",
  sprite = "beetle",
  color = "#4ff0b0",
  width = 39,
  height = 33,
  collider = { shape = "box", corner = 14 },
  hits = 3,
  points = 50,
  required = true,
  break_sound = "splat",
  on = {
    actor_hit = function(ctx, event)
      if event.hits_left == 1 then
        ctx:set_actor(event.actor, { sprite = "beetle_bare" })
      end
    end,
  },
})
