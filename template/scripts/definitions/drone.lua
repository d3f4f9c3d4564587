-- An actor moves by itself and can be hit.
game.actor("drone", {
  name = "Drone",
  hits = 3,
  collider = { shape = "circle" }, -- Without a collider, it would be hit as a box.
  color = "#ff6f91",
  on = {
    actor_destroyed = function(ctx)
      ctx:emit("drone_down")
    end,
  },
})
