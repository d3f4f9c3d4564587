-- The field of `rebote bench storm`. The benchmark adds the balls.
local COLUMNS, ROWS = 160, 45

game.brick("post", { unbreakable = true, required = true })

local rows = {}
for row = 0, ROWS - 1 do
  rows[row + 1] = (row % 5 < 2 and "pppp...." or "........"):rep(COLUMNS // 8)
end

game.mode("storm", {
  closed = true,
  field = { width = 1280, height = 720 },
  -- The scene has no paddle, so it is as small as can be and sunk into the floor.
  stats = { ball_speed = 400, ball_radius = 2, floor = 1, paddle_width = 4, paddle_gap = 0 },
  next_level = function()
    return { cell = { 8, 8 }, gap = 0, left = 0, top = 0, bricks = rows, legend = { p = "post" } }
  end,
})
