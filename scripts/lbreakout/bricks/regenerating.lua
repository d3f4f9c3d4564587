-- The three kinds of regenerating brick. They differ in the hits that they start with, and in their points.
local difficulties = require("lbreakout.difficulties")
local looks = require("shared.bricks.looks")

local HITS = 3
local HEAL_DELAY = 4 -- seconds for each hit that it regains
local POINTS_A_HIT = 200
local COLOR = "#6fe89a"
local NAMES = { "Young moss", "Half-grown moss", "Old moss" }

local crosses = {} -- The art shows a cross for each hit that is left, and a dot for each that is lost.
for hit = 1, HITS do
  local x, alive = (hit - 2) * 0.29, { hit, HITS }
  crosses = looks.join(crosses, {
    { shape = "round", x = x, size = 0.18, fill = 0.7 },
    { x = x, width = 0.22, height = 0.15, corner = 1, fill = 1.5, hits = alive },
    { x = x, width = 0.22, height = 0.15, corner = 1, fill = 1.5, hits = alive, angle = 90 },
  })
end

---@param ctx Ctx
---@param handle integer
---@param seconds number
local function restart_heal_timer(ctx, handle, seconds)
  local state = ctx:state_for(handle)
  if state.timer then
    ctx:remove(state.timer)
  end
  state.timer = ctx:after(seconds, "heal", handle, handle)
end

---@param ctx Ctx
---@param handle integer
local function heal(ctx, handle)
  local brick = ctx:brick(handle)
  if not brick or (brick.hits_left or HITS) >= (brick.hits or HITS) then
    return
  end
  ctx:set_brick(handle, { hits_left = brick.hits_left + 1 })
  -- A brick that has never been hit heals silently. Otherwise many would sound at once early in a level.
  if ctx:state_for(handle).struck then
    ctx:ring(brick.x, brick.y, 26, COLOR)
    ctx:sound("brick_heal", { x = brick.x })
  end
  restart_heal_timer(ctx, handle, HEAL_DELAY)
end

for first_hits, name in ipairs(NAMES) do
  local id = "lb_regenerating_" .. first_hits

  ---@param ctx Ctx
  local function weaken_new_bricks(ctx)
    for _, brick in ipairs(first_hits < HITS and ctx:all_bricks(id) or {}) do
      if not ctx:state_for(brick.id).timer then
        ctx:set_brick(brick.id, { hits_left = first_hits })
        restart_heal_timer(ctx, brick.id, HEAL_DELAY * difficulties.chosen(ctx).time)
      end
    end
  end

  game.brick(id, {
    name = name,
    description = first_hits == HITS and "Regains a hit every four seconds, up to three, and never tires." or nil,
    hits = HITS,
    points = POINTS_A_HIT * first_hits,
    color = COLOR,
    style = "none",
    art = looks.tile(crosses, 6),
    timers = { heal = heal },
    on = {
      level_started = weaken_new_bricks,
      level_edited = weaken_new_bricks,
      brick_hit = function(ctx, event)
        if ctx:exists(event.brick) then
          ctx:state_for(event.brick).struck = true
          restart_heal_timer(ctx, event.brick, HEAL_DELAY * difficulties.chosen(ctx).time)
        end
      end,
    },
  })
end
