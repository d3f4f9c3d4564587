-- An actor moves by itself and can be hit.
game.actor("drone", {
  name = "Drone",
  hits = 3,
  color = "#ff6f91",
  on = {
    actor_destroyed = function(ctx)
      ctx:emit("drone_down")
    end,
  },
})
