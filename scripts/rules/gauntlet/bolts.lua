-- Every perk that makes lightning emits the event `bolt`, so that the stats below strengthen all of it.
local schedule = require("gauntlet.schedule")
local perk = require("gauntlet.perk")
local targets = require("shared.targets")

local JUMP_PAUSE = 0.09 -- seconds, so that the eye can follow a chain
local MAX_A_SECOND = 20

game.event("bolt", { description = "Lightning from its data's `x` and `y` to the nearest thing that must go." })
game.stat("bolt_hits", { description = "Hits that a bolt takes from what it strikes.", default = 1, min = 1, max = 9 })
game.stat("bolt_jumps", { description = "How many more things a bolt goes on to strike.", min = 0, max = 6 })

---@param ctx Ctx
---@param bolt { x: number, y: number, jumps: integer, struck: integer[] }
local function strike(ctx, bolt)
  local level, second = ctx.level_state, math.floor(ctx.time)
  level.count, level.second = level.second == second and level.count + 1 or 1, second
  if level.count > MAX_A_SECOND then
    return
  end
  local spared = {}
  for _, id in ipairs(bolt.struck) do
    spared[id] = true
  end
  local nearest = perk.nearest(ctx, bolt, 1, function(id)
    return spared[id]
  end)[1]
  if not nearest then
    return
  end
  local hits = math.floor(ctx:stat("bolt_hits"))
  targets.zap(ctx, bolt, nearest, hits, perk.COLORS.storm)
  ctx:ring(nearest.x, nearest.y, 14 + 14 * hits, perk.COLORS.storm)
  if bolt.jumps > 0 then
    local struck = { nearest.id, table.unpack(bolt.struck) }
    ctx:after(JUMP_PAUSE, "strike", { x = nearest.x, y = nearest.y, jumps = bolt.jumps - 1, struck = struck }, "level")
  end
end

game.rule("perk_bolts", {
  modes = schedule.MODES,
  timers = { strike = strike },
  on = {
    bolt = function(ctx, event)
      strike(ctx, { x = event.data.x, y = event.data.y, jumps = math.floor(ctx:stat("bolt_jumps")), struck = {} })
    end,
  },
})
