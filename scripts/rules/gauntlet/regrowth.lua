-- Grows broken plain bricks back, faster on later levels, and heals a boss that is left alone. It stops for good once
-- few bricks are left, so that the end of a level is never put off.
local conditions = require("gauntlet.conditions")
local plain = require("gauntlet.plain")
local schedule = require("gauntlet.schedule")

local AT_FIRST, MORE_EACH_LEVEL, AT_MOST = 0.3, 0.08, 1.4 -- bricks a second, at a regrowth of 1
local DORMANT = 4 -- seconds for which a broken brick stays broken at least
local MOST = 60 -- The limit for one level, so that any build gets through in the end, and points cannot be farmed.
local LAST_FEW = 8
local HEAL_AFTER = 4 -- seconds that a boss must go unhurt for each point of health that it regains
local COLOR = "#96f06e"

---@param ctx Ctx
local function regrow(ctx)
  local level = ctx.level_state
  local cell = level.broken[1]
  if not cell or ctx.level_time - cell.time < DORMANT then
    return
  end
  table.remove(level.broken, 1)
  local handle = ctx:add_brick(cell.kind, cell.column, cell.row, cell.color)
  local brick = handle and ctx:brick(handle --[[@as integer]])
  if brick then
    plain.toughen(ctx, brick, level.toughness)
    ctx:ring(brick.x, brick.y, 40, COLOR)
    ctx:sound("regrow", { x = brick.x })
  end
end

game.rule("gauntlet_regrowth", {
  modes = schedule.MODES,
  timers = {
    grow = function(ctx, seconds)
      local level, oldest = ctx.level_state, ctx:all_balls(1)[1]
      if not oldest or oldest.held then
        return
      elseif ctx.level_data.boss then
        level.unhurt = level.unhurt + seconds
        if level.unhurt >= HEAL_AFTER then
          level.unhurt = 0
          ctx:emit("heal_boss")
        end
      elseif ctx.required_left > LAST_FEW then
        regrow(ctx)
      end
    end,
  },
  on = {
    level_started = function(ctx, event)
      local level, all = ctx.level_state, conditions.of(ctx, event.level)
      if all.regrowth > 0 then
        local rate = all.regrowth * math.min(AT_FIRST + MORE_EACH_LEVEL * (event.level - 1), AT_MOST)
        local seconds = ctx.level_data.boss and 1 or 1 / rate
        level.broken, level.count, level.unhurt = {}, 0, 0
        level.toughness = { extra_hits = all.extra_hits, bedrock = all.bedrock }
        ctx:every(seconds, "grow", seconds, "level")
      end
    end,
    brick_broken = function(ctx, event)
      local level = ctx.level_state
      local drawn = level.broken and level.count < MOST and not event.free and ctx:drawn_brick(event.column, event.row)
      if drawn and plain.HITS[drawn.kind] then
        local cell = { column = event.column, row = event.row, kind = drawn.kind, color = drawn.color }
        level.broken[#level.broken + 1], level.count, cell.time = cell, level.count + 1, ctx.level_time
      end
    end,
    actor_hit = function(ctx, event)
      if ctx.level_state.broken and ctx:definition(event.kind).data.boss then
        ctx.level_state.unhurt = 0
      end
    end,
  },
})
