local effects = require("shared.lasting")
local paddles = require("shared.paddles")

local COLOR = "#f0f6ff"
local BOSS_LEVEL_POINTS = 1000 -- the points that are given instead of a door on a boss's level

---@param ctx Ctx
---@return boolean
local function has_boss(ctx)
  for _, actor in ipairs(ctx:all_actors()) do
    if effects.is_boss(ctx, actor) then
      return true
    end
  end
  return ctx.level_data.boss == true
end

---@param ctx Ctx
local function close(ctx)
  ctx:remove(ctx.this)
end

---@param from PaddlePoint
---@param to PaddlePoint
---@return number
local function distance(from, to)
  return math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2)
end

--- The two ends of the stretch that a row of paddles covers.
---@param ctx Ctx
---@param row Paddle[]
---@return PaddlePoint left
---@return PaddlePoint right
local function ends_of(ctx, row)
  local left, right = table.unpack(ctx:track_ends())
  for _, paddle in ipairs(row) do
    local from, to = table.unpack(ctx:track_ends(paddle.seat, paddle.number))
    left = distance(from, right) > distance(left, right) and from or left
    right = distance(left, to) > distance(left, right) and to or right
  end
  return left, right
end

--- Opens the door at the end that is furthest from a paddle. It is just inside that end, so that a paddle can reach it
--- by pointer as well as by keys.
---@param ctx Ctx
local function open_door(ctx)
  local row = paddles.row(ctx)
  local left, right = ends_of(ctx, row)
  local is_left = select(2, paddles.nearest(row, left)) > select(2, paddles.nearest(row, right))
  local at, inset = is_left and left or right, ctx:definition("exit_door").width / 2
  local x, y = paddles.point(at, is_left and inset or -inset, -row[1].height / 2)
  effects.ensure_actor(ctx, "exit_door", { x = x, y = y, angle = at.angle + (is_left and 180 or 0) })
end

game.powerup("level_exit", {
  name = "Exit",
  description = "Opens a door in the far wall, unless a boss is there: go through to clear the level, for no medals.",
  glyph = "⇥",
  art = require("icons.capsules").level_exit,
  color = COLOR,
  weight = 0.35,
  points = 25,
  duration = 10,
  sound = "exit_opens",
  data = { tier = 3 },
  on = {
    collected = function(ctx, event)
      if has_boss(ctx) then
        event.points = event.points + BOSS_LEVEL_POINTS
        ctx:popup(ctx:text("exit-barred", { points = BOSS_LEVEL_POINTS }), event.x, event.y - 56, COLOR)
        close(ctx)
        return
      end
      open_door(ctx)
    end,
    level_started = close,
    expired = function(ctx)
      effects.remove_actors(ctx, "exit_door", COLOR)
    end,
  },
})
