local effects = require("shared.lasting")
local targets = require("shared.targets")

local COLOR = "#8fc4ff"
local LEAPS, REACH, PAUSE = 3, 110, 0.07
local RECHARGE = 0.6 -- seconds from one chain to the next, however many balls there are

---@param ctx Ctx
---@param from { x: number, y: number, struck: integer[] }
---@return Brick?
local function nearest_unstruck(ctx, from)
  local struck, nearest, least = {}, nil, math.huge
  for _, handle in ipairs(from.struck) do
    struck[handle] = true
  end
  for _, brick in ipairs(ctx:bricks_in({ x = from.x, y = from.y, radius = REACH })) do
    -- Vertical distance counts double, because bricks are wider than they are tall.
    local distance = math.abs(brick.x - from.x) + 2 * math.abs(brick.y - from.y)
    if brick.required and brick.hits_left and not struck[brick.id] and distance < least then
      nearest, least = brick, distance
    end
  end
  return nearest
end

game.powerup("chain_lightning", {
  name = "Chain lightning",
  description = "Lightning leaps from each brick that the ball strikes to three more.",
  glyph = "Ψ",
  art = require("icons.capsules").chain_lightning,
  color = COLOR,
  weight = 2,
  points = 25,
  duration = 10,
  group = "ball_charge",
  sound = "overcharge",
  data = { tier = 5 },
  ball_color = COLOR,
  ball_art = {
    { shape = "line", y = -0.5, to = { 0.3, -0.95 }, fill = 2, stroke = 1.2, copies = 3, orbit = 420 },
    { shape = "line", x = 0.3, y = -0.95, to = { -0.1, -1 }, fill = 2, stroke = 1.2, copies = 3, orbit = 420 },
    { shape = "line", x = -0.1, y = -1, to = { 0.2, -1.55 }, fill = 2, stroke = 1.2, copies = 3, orbit = 420 },
  },
  timers = {
    leap = function(ctx, from)
      local brick, struck = nearest_unstruck(ctx, from), from.struck
      if brick then
        targets.zap(ctx, from, { id = brick.id, x = brick.x, y = brick.y, is_actor = false }, 1, COLOR)
        struck[#struck + 1] = brick.id
        if #struck <= LEAPS then
          ctx:after(PAUSE, "leap", { x = brick.x, y = brick.y, struck = struck }, "level")
        end
      end
    end,
  },
  on = {
    brick_hit = function(ctx, event)
      if event.ball and event.hits_left and effects.try_cooldown(ctx, RECHARGE) then
        ctx:after(PAUSE, "leap", { x = event.x, y = event.y, struck = { event.brick } }, "level")
      end
    end,
  },
})
