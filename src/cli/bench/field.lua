-- The field of `rebote bench quads`, which is as empty as a level can be. The benchmark adds the balls.
game.brick("post", { unbreakable = true, required = true, style = "none" })

game.mode("field", {
  closed = true,
  field = { width = 1280, height = 720 },
  stats = { ball_speed = 400, ball_radius = 2, floor = 1, paddle_width = 4, paddle_gap = 0 },
  next_level = function()
    return { cell = { 16, 16 }, gap = 0, left = 0, top = 0, bricks = "p", legend = { p = "post" } }
  end,
})
