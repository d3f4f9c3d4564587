-- Bonuses that act on the field or on the game.
local common = require("lbreakout.common")
local difficulties = require("lbreakout.difficulties")
local effects = require("shared.lasting")

local FLOOR_COLOR = "#5cf2e6"

common.bonus("lb_life", {
  name = "Extra life",
  description = "One more life, up to the difficulty's limit.",
  glyph = "♥",
  color = "#ff8fd8",
  sound = "extra_life",
  on = {
    collected = function(ctx)
      if ctx.lives < difficulties.chosen(ctx).most_lives then
        ctx:add_lives(1)
      end
    end,
  },
})

common.bonus("lb_floor", {
  name = "Floor",
  description = "Closes the bottom of the field for a while.",
  glyph = "⏏",
  color = FLOOR_COLOR,
  duration = 10,
  sound = "shield_up",
  modifiers = { floor = { add = 1 } },
  on = {
    collected = function(ctx)
      effects.ensure_actor(ctx, "shield_barrier", { x = ctx.width / 2, y = ctx.height - 5, width = ctx.width })
    end,
    expired = function(ctx)
      if not common.is_running(ctx, "lb_floor") then
        effects.remove_actors(ctx, "shield_barrier", FLOOR_COLOR)
      end
    end,
  },
})

common.bonus("lb_darkness", {
  name = "Darkness",
  glyph = "◐",
  color = "#d05cff",
  bad = true,
  duration = 20,
  modifiers = { darkness = { add = 1 } },
})

common.bonus("lb_warp_capsule", {
  name = "Warp",
  description = "Skips the level. It falls when not even a rescue has helped.",
  glyph = "⇥",
  color = "#c88cff",
  fall_speed = 70,
  sound = "brick_portal",
  on = {
    collected = function(ctx)
      ctx:skip_level()
    end,
  },
})
