-- Grows broken plain bricks back, each only once, and heals a boss that is left alone. It stops for a level's last
-- bricks, so that the end of a level is never put off.
local conditions = require("gauntlet.conditions")
local plain = require("gauntlet.plain")
local schedule = require("gauntlet.schedule")

local EVERY = 1.5 -- seconds between bricks, at a regrowth of 1
local DORMANT = 5 -- seconds for which a broken brick stays broken at least
local LAST_FEW = 12
local HEAL_AFTER = 4 -- seconds that a boss must go unhurt for each point of health that it regains
local COLOR = "#96f06e"

---@param ctx Ctx
local function regrow(ctx)
  local level = ctx.level_state
  local cell = level.broken[1]
  if cell and ctx.level_time - cell.time >= DORMANT then
    table.remove(level.broken, 1)
    local brick = ctx:add_brick(cell.kind, cell.column, cell.row, cell.color)
    if brick then
      local at = ctx:cell_center(cell.column, cell.row)
      level.regrown[brick] = true
      ctx:ring(at.x, at.y, 40, COLOR)
      ctx:sound("regrow", { x = at.x })
    end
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
      local level, rate = ctx.level_state, conditions.of(ctx, event.level).regrowth
      if rate > 0 then
        level.broken, level.regrown, level.unhurt = {}, {}, 0
        ctx:every(EVERY / rate, "grow", EVERY, "level")
      end
    end,
    brick_broken = function(ctx, event)
      local level = ctx.level_state
      if level.broken and plain.HITS[event.kind] and not event.free and not level.regrown[event.brick] then
        local drawn, cell = ctx:drawn_brick(event.column, event.row), { column = event.column, row = event.row }
        cell.kind, cell.color, cell.time = event.kind, drawn and drawn.color, ctx.level_time
        level.broken[#level.broken + 1] = #level.broken < plain.MAX_BRICKS and cell or nil
      end
    end,
    actor_hit = function(ctx, event)
      if ctx.level_state.broken and ctx:definition(event.kind).data.boss then
        ctx.level_state.unhurt = 0
      end
    end,
  },
})
