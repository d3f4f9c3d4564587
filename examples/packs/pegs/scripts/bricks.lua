-- A circle with no radius fits its brick, so a level can make pegs of any size. It can also give one another shape.
game.brick("peg", {
  symbol = "o",
  collider = { shape = "circle" },
  bounce = 0.8, -- The ball leaves with this share of its speed towards the peg.
  color = "#4f9dff",
  points = 10,
  required = false,
})

game.brick("target", { extends = "peg", color = "#ff8a2e", points = 100, required = true })

game.brick("twin", {
  extends = "peg",
  color = "#5cf28a",
  glyph = "2",
  on = {
    brick_broken = function(ctx, event)
      local ball = event.ball and ctx:ball(event.ball)
      if ball then
        ctx:spawn_ball({ x = event.x, y = event.y, angle = -ball.angle, speed = ball.speed, color = "#5cf28a" })
      end
    end,
  },
})

local KICK = 1.1 -- a factor on the stat `ball_speed`

game.brick("kicker", {
  unbreakable = true,
  collider = { shape = "circle" },
  color = "#ff6fd8",
  style = "none",
  hit_sound = "brick_bumper",
  scatter = 4, -- so that a ball cannot bounce straight up and down for ever
  art = {
    { shape = "round", fill = 0.3, fill_to = 0.08, rim = 1.7, stroke = 2.5 },
    { shape = "round", size = 0.55, fill = 0.03, rim = 1.2 },
    { shape = "round", size = 0.2, fill = 1.5, pulse = 0.8 },
  },
  on = {
    brick_hit = function(ctx, event)
      if event.ball then
        ctx:set_ball(event.ball, { speed = KICK })
        ctx:ring(event.x, event.y, 40, "#ff6fd8")
      end
    end,
  },
})

-- The levels give each rail its shape. They tilt or spin it, so that the ball cannot come to rest on top.
game.brick("rail", { unbreakable = true, bounce = 0.85, color = "#a9b8d6", hit_sound = "clank" })
