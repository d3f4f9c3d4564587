local swarm = require("storm.swarm")

game.powerup("storm_wide", swarm.capsule({
  name = "Breakwater",
  description = "The paddle is twice as wide.",
  glyph = "⟷",
  art = require("icons.capsules").storm_wide,
  color = "#5cf2a5",
  weight = 1.5,
  duration = game.tunable("seconds", 12, { min = 1, max = 60 }),
  modifiers = { paddle_width = { mul = 2 } },
}))
