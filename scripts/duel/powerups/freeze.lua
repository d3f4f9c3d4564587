local attack = require("duel.attack")

attack("duel_freeze", {
  name = "Freeze",
  description = "Your rivals' paddles slow down.",
  glyph = "❄",
  art = require("icons.capsules").duel_freeze,
  weight = 3,
}, function(ctx, rival)
  ctx:grant("duel_frozen", rival)
end)

game.powerup("duel_frozen", {
  name = "Frozen",
  description = "A rival has slowed your paddle down.",
  modes = { "duel" },
  glyph = "❄",
  art = require("icons.capsules").duel_frozen,
  color = "#bfeaff",
  bad = true,
  weight = 0,
  duration = 5,
  sound = "mishap",
  modifiers = { paddle_speed = { mul = 0.5 }, pointer_speed = { mul = 0.3 } },
  paddle_art = {
    { shape = "round", width = 1.06, height = 1.4, fill = 0.3, rim = 1.4 },
    { shape = "triangle", x = 0.12, y = 1.1, width = 0.08, height = 1, angle = 180, fill = 1.1, mirror = true },
    { shape = "triangle", x = 0.33, y = 0.95, width = 0.07, height = 0.7, angle = 180, fill = 1.1, mirror = true },
  },
})
