local COLOR = "#ff8a2e"

game.powerup("fireball", {
  name = "Fireball",
  description = "The ball burns straight through bricks.",
  glyph = "F",
  art = require("icons.capsules").fireball,
  color = COLOR,
  weight = 1.6,
  points = 25,
  duration = 6,
  sound = "ignite",
  data = { tier = 2 },
  modifiers = { ball_pierce = { add = 1 } },
  ball_color = "#ffb347",
  ball_art = {
    { shape = "round", y = 0.3, size = 2.2, color = "#ff4a1e", glow = true, fill = 0.6, blur = 12 },
    { shape = "triangle", y = 1.5, width = 1.5, height = 3, angle = 180, color = "#ff4a1e", fill = 0.5, fill_to = 1.4 },
    { shape = "triangle", x = 0.7, y = 0.85, width = 0.6, height = 1.8, angle = 165, fill = 1.5, pulse = 3,
      mirror = true },
    { shape = "triangle", y = 1, width = 0.9, height = 1.9, angle = 180, color = "#ffd84f", fill = 1.6, pulse = 2.3 },
    { shape = "round", size = 1.5, fill = 1.5 },
  },
  on = {
    brick_broken = function(ctx, event)
      if event.ball then
        ctx:sparks({ x = event.x, y = event.y, count = 10, speed = 180, color = COLOR })
      end
    end,
  },
})
