-- The effect of being hit by an enemy or a boss. An attack never takes a life: the player has to go where the ball
-- goes, so a lethal attack could make a loss unavoidable.
game.powerup("dazed", {
  name = "Dazed",
  description = "A hit shrinks the paddle for a moment.",
  glyph = "✶",
  art = require("icons.capsules").dazed,
  color = "#ff5468",
  bad = true,
  weight = 0,
  duration = 3.5,
  sound = "dazed",
  modifiers = { paddle_width = { mul = 0.7 } },
  paddle_art = {
    { shape = "round", fill = 0, rim = 1.8, pulse = 2.5 },
    { shape = "diamond", x = 0.22, y = -1.2, size = 0.6, fill = 1.8, spin = 300, mirror = true },
    { shape = "diamond", y = -1.7, size = 0.7, fill = 1.8, spin = -300 },
  },
  on = {
    collected = function(ctx, event)
      event.shake = 7
      ctx:popup(ctx:definition("dazed").name, event.x, event.y - 30, "#ff5468")
    end,
  },
})
