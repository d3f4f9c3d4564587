local swarm = require("storm.swarm")

local COLOR = "#ffa050"
local STARS, RAYS = 6, 60

local turns = {}
for ray = 1, RAYS - 1 do
  turns[ray] = 360 * ray / RAYS
end

game.powerup("storm_starburst", swarm.capsule({
  name = "Starburst",
  description = "The six oldest balls each burst into a ring of sixty.",
  glyph = "✺",
  art = require("icons.capsules").storm_starburst,
  color = COLOR,
  weight = 1,
  sound = "storm_swell",
  on = {
    collected = function(ctx)
      for _, ball in ipairs(ctx:all_balls(STARS)) do
        ctx:ring(ball.x, ball.y, 90, COLOR)
      end
      swarm.split(ctx, turns, COLOR, STARS)
    end,
  },
}))
