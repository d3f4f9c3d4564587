-- All that is drawn besides the game: the walls and the digits on the tube, and the print on the cabinet.
local bands = require("bands")

local SOLID = { { fill = 1 } }
local WHITE, INK = "#dcdcdc", "#e6d8b0"
local SIDE_WALL, TOP_WALL = 10, 26
local COUNT_SECONDS = 0.07 -- for each point that the score counts up

local function box(ctx, name, x, y, width, height, color)
  ctx:draw(name, { art = SOLID, align = "top_left", x = x, y = y, width = width, height = height, color = color })
end

local function write(ctx, name, text, x, y, size, color)
  ctx:draw(name, { text = text, font = "cabinet", x = x, y = y, size = size, color = color, layer = "back" })
end

local function draw_cabinet(ctx)
  box(ctx, "top", -SIDE_WALL, -TOP_WALL, ctx.width + 2 * SIDE_WALL, TOP_WALL, WHITE)
  box(ctx, "left", -SIDE_WALL, 0, SIDE_WALL, ctx.height, WHITE)
  box(ctx, "right", ctx.width, 0, SIDE_WALL, ctx.height, WHITE)
  write(ctx, "title", "RETRO", -170, 140, 46, INK)
  write(ctx, "year", "1976", -170, 182, 26, INK)
  for row, band in ipairs(bands) do
    local y = 100 + 28 * row
    box(ctx, band.id, ctx.width + 100, y - 6, 30, 12, band.color)
    write(ctx, band.id .. " points", ctx:text("points", { count = band.points }), ctx.width + 192, y, 20, INK)
  end
end

local function draw_digits(ctx)
  write(ctx, "wall", ctx.level, 28, 34, 70, WHITE)
  write(ctx, "ball", ctx.state.ball, 288, 34, 70, WHITE)
  write(ctx, "score", ("%03d"):format(ctx.state.counted), 106, 98, 70, WHITE)
  write(ctx, "best", ("%03d"):format(math.max(ctx.best, ctx.state.counted)), 366, 98, 70, WHITE)
end

game.rule("scoreboard", {
  modes = { "retro" },
  state = { counted = 0, ball = 1 },
  timers = {
    -- The score counts up one point at a time, so a brick's worth can be heard.
    count = function(ctx)
      if ctx.state.counted < ctx.score then
        ctx.state.counted = ctx.state.counted + 1
        ctx:sound("point")
        draw_digits(ctx)
      end
    end,
  },
  on = {
    game_started = function(ctx)
      ctx:every(COUNT_SECONDS, "count")
    end,
    level_started = function(ctx)
      draw_cabinet(ctx)
      draw_digits(ctx)
    end,
    life_lost = function(ctx)
      ctx.state.ball = ctx.state.ball + math.min(ctx.lives, 1)
      draw_digits(ctx)
    end,
    game_over = function(ctx)
      ctx.state.counted = ctx.score
      draw_digits(ctx)
    end,
  },
})
