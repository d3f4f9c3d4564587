local KEY_SPEED_FACTOR = 0.7 -- a multiplier on the paddle's speed under the keys
local CROSSING_SECONDS = 1.4 -- seconds that the paddle takes to cross the field under the pointer

game.powerup("sluggish", {
  name = "Sluggish",
  description = "The paddle drags an anchor.",
  glyph = "⚓",
  art = require("icons.capsules").sluggish,
  color = "#e0707a",
  bad = true,
  weight = 0.9,
  points = 200,
  fall_speed = 165,
  duration = 7,
  sound = "mishap",
  data = { tier = 4 },
  modifiers = { paddle_speed = { mul = KEY_SPEED_FACTOR } },
  paddle_art = {
    { shape = "round", x = 0.28, y = 0.7, width = 0.045, height = 0.65, fill = 0, rim = 1.3, mirror = true },
    { shape = "round", x = 0.28, y = 1.2, width = 0.045, height = 0.65, fill = 0, rim = 1.3, mirror = true },
    { shape = "triangle", x = 0.28, y = 1.85, size = 1.1, fill = 0.15, rim = 1.6, mirror = true },
  },
  on = {
    -- The multiplier is worked out from the current speed. A fixed one would almost stop the paddle in a mode whose
    -- pointer is already slow.
    collected = function(ctx)
      ctx:set_modifier("pointer_speed", nil)
      ctx:set_modifier("pointer_speed", { mul = math.min(ctx.width / CROSSING_SECONDS / ctx:stat("pointer_speed"), 1) })
    end,
  },
})
