-- The field, paddle and serve that the modes `turtle` and `turtle_plus` share.
local SIDE = 460
local PADDLE_TOP = 410
local PADDLE_SPEED = 420 -- units a second: enough to cross the field while the ball falls from the wall
local SERVE_DIP = 50 -- degrees below horizontal, to the right

local turtle = {}

--- Builds a mode's definition with Turtle's field, ball and paddle.
---@param options table its `name`, `description`, `art`, `levels`, `accent` and any `rebound_jitter`
---@return table definition for `game.mode`
function turtle.mode(options)
  return {
    name = options.name,
    description = options.description,
    art = options.art,
    group = "classics",
    closed = true,
    include = { "classic_stalls" },
    guide = { "thunder" },
    lives = 1,
    field = { width = SIDE, height = SIDE },
    backdrop = "flat",
    background = "#0d1a16",
    accent = options.accent,
    levels = options.levels,
    stats = {
      ball_speed = 200,
      ball_radius = 10,
      rebound_skew = 5,
      rebound_jitter = options.rebound_jitter,
      paddle_mirror = 1,
      paddle_width = 100,
      paddle_height = 20,
      paddle_gap = SIDE - PADDLE_TOP,
      paddle_speed = PADDLE_SPEED,
      pointer_speed = PADDLE_SPEED, -- the mouse is no faster than the keys
    },
  }
end

--- Returns the position and angle at which every ball starts, already in flight.
---@return BallChanges
function turtle.serve()
  return { held = false, x = SIDE / 2, y = SIDE / 2, angle = 90 + SERVE_DIP }
end

return turtle
