local effects = require("shared.lasting")

local COLOR = "#c8ffe8"
local STEP = 0.1 -- seconds

--- Ends the bad effects that have a time limit. A bad effect that lasts the whole run is kept, because the player
--- chose it as a trade-off.
---@param ctx Ctx
local function end_bad_effects(ctx)
  for _, effect in ipairs(ctx:effects()) do
    if effect.bad and effect.time_left then
      local paddle = ctx:paddle()
      ctx:remove(effect.id)
      ctx:ring(paddle.x, paddle.y, 110, COLOR)
    end
  end
end

game.powerup("cleanse", {
  name = "Cleanse",
  description = "Ends bad effects, and for a while any new ones, so that their capsules are free points.",
  glyph = "✓",
  art = require("icons.capsules").cleanse,
  color = COLOR,
  weight = 1.4,
  points = 25,
  duration = 20,
  sound = "wash",
  data = { tier = 4 },
  paddle_art = {
    { shape = "round", width = 1.12, height = 1.9, glow = true, fill = 0.04, rim = 0.7, stroke = 1 },
    { y = 1.6, width = 0.1, height = 0.22, fill = 1.5 },
    { y = 1.6, width = 0.1, height = 0.22, angle = 90, fill = 1.5 },
  },
  timers = { wash = end_bad_effects },
  on = {
    collected = function(ctx)
      end_bad_effects(ctx)
      effects.ensure_timer(ctx, STEP, "wash")
    end,
  },
})
