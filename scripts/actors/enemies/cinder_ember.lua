local COLOR = "#ff5430"

game.actor("cinder_ember", {
  name = "Ember",
  shape = "none",
  width = 16,
  height = 16,
  collider = { shape = "circle" },
  color = COLOR,
  unbreakable = true,
  bad = true,
  contact = "ignore",
  edges = "leave",
  gravity = 160,
  art = { -- It is dark and pointed, so that it is never mistaken for a ball.
    { shape = "triangle", y = -1, width = 0.9, height = 1.9, fill = 0.3, fill_to = 1.3, pulse = 2.5 },
    { shape = "diamond", size = 1.25, fill = 0.04, rim = 2 },
    { shape = "diamond", size = 0.35, color = "#ffd86a", fill = 1.4, spin = 200 },
  },
  on = {
    actor_touched = function(ctx, event)
      ctx:sparks({ x = event.x, y = event.y, color = COLOR })
      ctx:grant("dazed")
      ctx:remove(event.actor)
    end,
  },
})
