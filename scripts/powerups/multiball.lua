local SPREAD = 24 -- degrees between a ball and each of its copies
local MOST_SPLIT = 4 -- beyond this many balls the field is busy enough

game.powerup("multiball", {
  name = "Multiball",
  description = "Each ball becomes three.",
  glyph = "×3",
  color = "#ffd84f",
  weight = 4,
  points = 25,
  on = {
    collected = function(ctx)
      local balls = ctx:all_balls(MOST_SPLIT)
      if #balls == 0 then -- caught between two lives
        ctx:spawn_ball({ angle = -SPREAD })
        ctx:spawn_ball({ angle = SPREAD })
      end
      for _, ball in ipairs(balls) do
        for _, turn in ipairs({ -SPREAD, SPREAD }) do
          ctx:spawn_ball({ x = ball.x, y = ball.y, angle = ball.angle + turn, speed = ball.speed, size = ball.size })
        end
      end
    end,
  },
})
