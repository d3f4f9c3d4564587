local SPREAD = game.tunable("spread", 24, { min = 2, max = 80 }) -- degrees between a ball and each of its copies
local MOST_SPLIT = 4 -- beyond this many balls the field is busy enough
local INHERITED = { "x", "y", "speed", "size", "color", "pierce", "sticky", "homing", "gravity", "damage" }

game.powerup("multiball", {
  name = "Multiball",
  description = "Each ball becomes three.",
  glyph = "×3",
  color = "#ffd84f",
  weight = 4,
  points = 25,
  data = { tier = 1 },
  on = {
    collected = function(ctx)
      local balls = ctx:all_balls(MOST_SPLIT)
      if #balls == 0 then -- caught between two lives
        ctx:spawn_ball({ angle = -SPREAD })
        ctx:spawn_ball({ angle = SPREAD })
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
