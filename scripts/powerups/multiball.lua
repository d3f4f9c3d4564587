local seats = require("shared.seats")

local SPREAD = game.tunable("spread", 24, { min = 2, max = 80 }) -- degrees between a ball and each of its copies
local MAX_SPLIT = 4 -- Only this many balls are split, so that the field does not get too busy.
local INHERITED = { "x", "y", "speed", "size", "color", "pierce", "sticky", "homing", "gravity", "damage" }

game.powerup("multiball", {
  name = "Multiball",
  description = "Each ball becomes three.",
  glyph = "×3",
  art = require("icons.capsules").multiball,
  color = "#ffd84f",
  weight = 4,
  points = 25,
  data = { tier = 1 },
  on = {
    collected = function(ctx)
      -- The seat's own balls are split, or anybody's if it has none or is in a team. The copies are its own.
      local balls = ctx:all_balls(MAX_SPLIT, ctx.seat)
      balls = #balls > 0 and not seats.share_lives(ctx) and balls or ctx:all_balls(MAX_SPLIT)
      if #balls == 0 then -- The capsule was caught after a lost life and before the next serve.
        local facing = ctx:paddle().angle or 0
        ctx:spawn_ball({ angle = facing - SPREAD })
        ctx:spawn_ball({ angle = facing + SPREAD })
      end
      for _, ball in ipairs(balls) do
        for _, turn in ipairs({ -SPREAD, SPREAD }) do
          local copy = { angle = ball.angle + turn }
          for _, field in ipairs(INHERITED) do
            copy[field] = ball[field]
          end
          ctx:spawn_ball(copy)
        end
      end
    end,
  },
})
