game.brick("balloon", {
  name = "Balloon",
  description = "Pops without turning the ball, so one shot can burst a whole bunch.",
  points = 10,
  color = "#ff5f8f",
  style = "none",
  collider = { shape = "circle" },
  break_sound = "balloon_pop",
  art = {
    { shape = "line", y = 0.58, to = { 0.05, 0.86 }, color = "#ffe9d0", fill = 0.4, stroke = 1 },
    { shape = "line", x = 0.05, y = 0.84, to = { -0.03, 1.15 }, color = "#ffe9d0", fill = 0.25, stroke = 1 },
    { shape = "triangle", y = 0.55, size = 0.17, fill = 1.1 },
    { shape = "round", fill = 0.62, fill_to = 0.2, rim = 1.25, stroke = 1.2 },
    { shape = "round", x = -0.2, y = -0.22, width = 0.3, height = 0.13, angle = -45, color = "#ffffff", fill = 0.75 },
  },
  on = {
    -- The ball has already bounced, so this mirrors it back. A piercing ball is still heading in, and is left alone.
    brick_broken = function(ctx, event)
      local ball = event.ball and event.normal and ctx:ball(event.ball)
      if ball and math.cos(math.rad(ball.angle - event.normal)) > 0 then
        ctx:set_ball(ball.id, { angle = 2 * event.normal + 180 - ball.angle })
      end
    end,
  },
})
