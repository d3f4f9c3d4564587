local KEYS = 0.7 -- a factor on the paddle's speed
local CROSSING = 1.4 -- seconds in which the pointer can still take it across the field

game.powerup("sluggish", {
  name = "Sluggish",
  description = "The paddle drags an anchor.",
  glyph = "⚓",
  color = "#e0707a",
  bad = true,
  weight = 0.9,
  points = 200,
  fall_speed = 165,
  duration = 7,
  sound = "mishap",
  data = { tier = 4 },
  modifiers = { paddle_speed = { mul = KEYS } },
  paddle_art = {
    { shape = "round", x = 0.28, y = 0.7, width = 0.045, height = 0.65, fill = 0, rim = 1.3, mirror = true },
    { shape = "round", x = 0.28, y = 1.2, width = 0.045, height = 0.65, fill = 0, rim = 1.3, mirror = true },
    { shape = "triangle", x = 0.28, y = 1.85, size = 1.1, fill = 0.15, rim = 1.6, mirror = true },
  },
  on = {
    -- A fixed factor would all but stop the paddle in a mode whose pointer is slow already.
    collected = function(ctx)
      ctx:set_modifier("pointer_speed", nil)
      ctx:set_modifier("pointer_speed", { mul = math.min(ctx.width / CROSSING / ctx:stat("pointer_speed"), 1) })
    end,
  },
})
