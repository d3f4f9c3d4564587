-- Helpers that the Storm's capsules share.

-- If no ball is in flight, a split launches this many new balls for each copy that it would have made.
local FALLBACK_BALLS = 8

local swarm = {}

--- Fills in the default fields of a capsule's definition. Capsules are large, to stand out against a picture.
---@generic T: table
---@param definition T
---@return T
function swarm.capsule(definition)
  local usual = { modes = { "storm" }, width = 58, height = 28, fall_speed = 190, points = 500 }
  for field, value in pairs(usual) do
    definition[field] = definition[field] or value
  end
  return definition
end

--- Picks one of the level's ball colours. Each batch of new balls shares a colour, so that the streams can be told
--- apart.
---@param ctx Ctx
---@return string?
local function tint(ctx)
  local colors = ctx.level_data.swarm
  return type(colors) == "table" and #colors > 0 and colors[ctx:random(#colors)] or nil
end

--- Launches a fan of balls up from the paddle, but no more than the stat `max_balls` allows.
---@param ctx Ctx
---@param count integer
---@param spread number degrees to each side
---@param aim number? the angle of its middle
function swarm.fan(ctx, count, spread, aim)
  local color = tint(ctx)
  for index = 1, math.min(count, ctx:stat("max_balls") - ctx.balls) do
    ctx:spawn_ball({ angle = (aim or 0) + spread * (2 * (index - ctx:random()) / count - 1), color = color })
  end
end

---Copies the balls, and shows how many that made.
---@param ctx Ctx
---@param turns number[]
---@param color string
---@param most integer? if given, only this many of the oldest balls are copied
function swarm.split(ctx, turns, color, most)
  local before, paddle = ctx.balls, ctx:paddle()
  if ctx:split_balls(turns, most, tint(ctx)) == 0 then
    swarm.fan(ctx, FALLBACK_BALLS * #turns, 40)
  end
  ctx:ring(paddle.x, paddle.y, 220, color)
  if ctx.balls > before then
    ctx:popup(ctx:text("storm-gained", { count = ctx.balls - before }), paddle.x, paddle.y - 80, color)
  end
end

return swarm
