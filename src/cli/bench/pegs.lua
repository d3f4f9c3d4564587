-- The field of `rebote bench pegs`. The benchmark adds the balls.
local COLUMNS, ROWS = 38, 10

game.brick("peg", { unbreakable = true, required = true, collider = { shape = "circle", radius = 6 } })

local pegs = {}
for row = 0, ROWS - 1 do
  for column = 0, COLUMNS - 1 do
    pegs[#pegs + 1] = { brick = "peg", at = { 40 + 32 * column + 16 * (row % 2), 40 + 32 * row } }
  end
end

game.mode("pegs", {
  closed = true,
  field = { width = 1280, height = 720 },
  -- The scene has no paddle, so it is as small as can be and sunk into the floor.
  stats = { ball_speed = 400, ball_radius = 2, floor = 1, paddle_width = 4, paddle_gap = 0 },
  next_level = function()
    return { groups = { { at = { 0, 0 }, bricks = pegs } } }
  end,
})
