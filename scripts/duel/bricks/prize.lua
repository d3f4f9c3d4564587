local seats = require("duel.seats")

local SPREAD = 8 -- the most degrees by which a capsule misses the middle of the goal

game.brick("duel_prize", {
  name = "Star",
  description = "Sends a capsule to whoever last hit the ball, and grows back.",
  color = "#ffd84f",
  required = false,
  collider = { shape = "circle" },
  style = "none",
  break_sound = "brick_gift",
  art = {
    { shape = "round", size = 1.2, glow = true, fill = 0.12, blur = 9, pulse = 0.8 },
    { shape = "round", fill = 0.08, rim = 1.3 },
    { shape = "triangle", y = -0.22, width = 0.22, height = 0.32, fill = 1.4, copies = 5, orbit = 30 },
    { shape = "round", size = 0.27, fill = 1.4 },
  },
  on = {
    brick_broken = function(ctx, event)
      local powerup = event.seat and ctx.lives > 0 and ctx:random_powerup()
      local capsule = powerup and ctx:drop(powerup, event.x, event.y) --[[@as integer]]
      local goal = capsule and seats.nearest_goal(seats.goals(ctx), event, event.seat)
      if capsule and goal then -- If it fell straight, it could pass the end of a short track.
        ctx:steer_capsule(capsule, 0, seats.angle_to(event, goal) + SPREAD * (2 * ctx:random() - 1))
      end
    end,
  },
})
