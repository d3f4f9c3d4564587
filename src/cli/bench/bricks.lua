-- The field of `rebote bench bricks`: the storm's posts, built of large bricks or of tiny ones.
local WIDTH, HEIGHT = 1024, 360 -- the size of the part of the field that has posts

game.brick("post", { unbreakable = true, required = true })

for name, cell in pairs({ few = { 16, 8 }, many = { 1, 1 } }) do
  local posts = (("p"):rep(32 // cell[1]) .. ("."):rep(32 // cell[1])):rep(WIDTH // 64)
  local rows = {}
  for row = 0, HEIGHT // cell[2] - 1 do
    rows[row + 1] = row * cell[2] % 40 < 16 and posts or ""
  end
  game.mode(name, {
    closed = true,
    field = { width = WIDTH, height = 2 * HEIGHT },
    stats = { ball_speed = 400, ball_radius = 2, floor = 1, paddle_width = 4, paddle_gap = 0 },
    next_level = function()
      return { cell = cell, gap = 0, left = 0, top = 0, bricks = rows, legend = { p = "post" } }
    end,
  })
end
