-- The rule `finale` grants this, so that the last few bricks of a level go quickly.
local paddles = require("shared.paddles")
local targets = require("shared.targets")

local COLOR = "#fff08a"
local HITS = 3

game.powerup("overcharge", {
  name = "Overcharge",
  description = "Comes with the last few bricks. The ball seeks them, and each return calls lightning down on one.",
  glyph = "ϟ",
  art = require("icons.capsules").overcharge,
  color = COLOR,
  weight = 0,
  duration = "level",
  sound = "overcharge",
  modifiers = { ball_homing = { add = 45 } },
  paddle_art = {
    { shape = "round", width = 1.05, height = 1.5, glow = true, fill = 0.35, blur = 14, pulse = 2 },
    { shape = "line", x = -0.3, y = 0.2, to = { -0.1, -0.25 }, fill = 2.6, mirror = true },
    { shape = "line", x = -0.1, y = -0.25, to = { 0, 0.25 }, fill = 2.6, mirror = true },
  },
  timers = {
    mark = function(ctx)
      for _, target in ipairs(targets.all(ctx)) do
        ctx:ring(target.x, target.y, 44, COLOR)
      end
    end,
  },
  on = {
    collected = function(ctx, event)
      ctx:popup(ctx:definition("overcharge").name, event.x, event.y - 34, COLOR)
      ctx:ring(event.x, event.y, 140, COLOR)
      local state = ctx:state_for(ctx.this)
      state.marking = state.marking or ctx:every(0.8, "mark")
    end,
    paddle_hit = function(ctx, event)
      -- Strike the target that is furthest ahead, because the ball is more likely to reach the others by itself.
      local paddle, highest, least = ctx:paddle(), nil, math.huge
      for _, target in ipairs(targets.all(ctx)) do
        local _, y = paddles.upright(paddle, target.x, target.y)
        if y < least then
          highest, least = target, y
        end
      end
      if highest then
        targets.zap(ctx, event, highest, HITS, COLOR)
      end
    end,
  },
})
