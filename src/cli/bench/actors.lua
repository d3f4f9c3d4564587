-- The fields of `rebote bench actors`: an empty one, and ones with 1,000 drifting actors. The benchmark adds the balls.
local COLUMNS, ROWS, SPEED = 50, 20, 40

game.actor("box", { width = 8, height = 8, unbreakable = true })
game.actor("circle", { width = 8, height = 8, unbreakable = true, collider = { shape = "circle" } })

local function scatter(ctx, kind)
  for index = 0, COLUMNS * ROWS - 1 do
    ctx:spawn_actor(kind, {
      x = 28 + 25 * (index % COLUMNS),
      y = 18 + 36 * (index // COLUMNS),
      vx = SPEED * math.sin(index),
      vy = SPEED * math.cos(index),
    })
  end
end

for name, kind in pairs({ empty = false, boxes = "box", circles = "circle" }) do
  game.mode(name, {
    closed = true,
    field = { width = 1280, height = 720 },
    stats = {
      ball_speed = 400,
      ball_radius = 2,
      floor = 1,
      paddle_width = 4,
      paddle_gap = 0,
      auto_serve = 0,
      auto_clear = 0,
    },
    next_level = function()
      return { bricks = "." }
    end,
    on = {
      level_started = function(ctx)
        if kind then
          scatter(ctx, kind)
        end
      end,
    },
  })
end
