local COLUMNS = 10
local ROW_COLORS = { "#d07277", "#dfa067", "#e5c07b", "#a1c181", "#6eb4bf", "#74ade8" } -- from the top
local LEVELS = 3

--- Builds the same wall each time, with one more row of two-hit bricks for each level cleared.
---@param ctx Ctx
---@param cleared integer
---@return Level?
local function next_level(ctx, cleared)
  if cleared >= LEVELS then
    return nil
  end
  local rows, legend = {}, {}
  for row, color in ipairs(ROW_COLORS) do
    local symbol = tostring(row)
    rows[row] = symbol:rep(COLUMNS)
    legend[symbol] = { brick = row <= cleared and "combo_plate" or "combo_brick", color = color }
  end
  local name = ctx:text("combo-level-" .. cleared + 1)
  return { name = name, bricks = rows, legend = legend, cell = { 62, 24 }, gap = 4, top = 56 }
end

game.mode("combo", {
  name = "Combo",
  description = "Each brick in one flight multiplies the next. Beat your best.",
  art = require("pictures.modes.combo"),
  group = "classics",
  closed = true,
  include = { "classic_stalls" },
  lives = 3,
  field = { width = 640, height = 480 },
  backdrop = "flat",
  background = "#101216",
  accent = "#74ade8",
  stats = {
    ball_speed = 330, -- `combo_pace` adds to it
    ball_radius = 7,
    launch_spread = 30,
    paddle_width = 96,
    paddle_height = 12,
    paddle_gap = 40,
    paddle_speed = 520,
    paddle_angle = 60,
  },
  next_level = next_level,
  guide = { "combo_brick", "combo_plate", "thunder" },
  on = {
    game_started = function(ctx)
      ctx:set_look({ life_icon = "♥" })
    end,
    level_started = function(ctx, event)
      ctx:banner(ctx:text("banner-level", { number = event.level }), event.name, 1.5, true)
    end,
  },
})
