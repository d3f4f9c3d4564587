local effects = require("shared.lasting")

local BOSS_HIT_COST = 5 -- seconds that the effect loses for each hit on a boss

game.powerup("heavy_ball", {
  name = "Heavy ball",
  description = "Each hit counts as three.",
  glyph = "◆",
  art = require("icons.capsules").heavy_ball,
  color = "#c9d4ea",
  weight = 2,
  points = 25,
  duration = 12,
  group = "ball_force",
  data = { tier = 3 },
  priority = 1, -- This runs before the boss's handler, which shields the boss after a hit.
  modifiers = { ball_damage = { add = 2 } },
  ball_art = {
    { shape = "triangle", y = -0.95, width = 0.45, height = 0.55, fill = 1.2, copies = 8, orbit = 160 },
    { shape = "round", size = 1.5, fill = 0.08, rim = 1.1 },
  },
  on = {
    brick_hit = function(_, event)
      if event.ball then
        event.shake, event.pitch = math.max(event.shake, 3), event.pitch - 12
      end
    end,
    actor_hit = function(ctx, event)
      if event.ball then
        effects.shorten_on_boss_hit(ctx, event, BOSS_HIT_COST)
      end
    end,
  },
})
