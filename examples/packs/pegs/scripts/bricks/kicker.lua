local COLOR = "#ff6fd8"
local MAX_SPEED = 1.15 -- a factor on the stat `ball_speed`

game.brick("kicker", {
  unbreakable = true,
  collider = { shape = "circle" },
  bounce = 1.4,
  color = COLOR,
  style = "none",
  hit_sound = "brick_bumper",
  art = {
    { shape = "round", fill = 0.3, fill_to = 0.08, rim = 1.7, stroke = 2.5 },
    { shape = "round", size = 0.55, fill = 0.03, rim = 1.2 },
    { shape = "round", size = 0.2, fill = 1.5, pulse = 0.8 },
  },
  on = {
    brick_hit = function(ctx, event)
      local ball = event.ball and ctx:ball(event.ball)
      if ball then
        -- Without a limit, a ball between a kicker and a wall would get faster and faster.
        ctx:set_ball(ball.id, { speed = math.min(ball.speed, MAX_SPEED) })
        ctx:ring(event.x, event.y, 40, COLOR)
      end
    end,
  },
})
