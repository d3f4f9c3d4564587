-- Makes an occasion of taking a fusion.
local build = require("gauntlet.build")
local cards = require("gauntlet.cards")
local schedule = require("gauntlet.schedule")

local SECONDS, RAYS = 3, 16

---@param ctx Ctx
---@param id string
local function celebrate(ctx, id)
  local fusion, definition = build.of(ctx).by_id[id], ctx:definition(id)
  if not fusion then
    return
  end
  local x, y = ctx.width / 2, ctx.height / 2
  ctx:banner("★ " .. definition.name .. " ★", ctx:text("perk-fused") .. " " .. cards.recipe(ctx, fusion), SECONDS, true)
  for ray = 1, RAYS do
    local angle, length = 2 * math.pi * ray / RAYS, ray % 2 == 0 and 285 or 190
    local to_x, to_y = x + length * math.sin(angle), y + length * math.cos(angle)
    ctx:beam({ x = x, y = y, to_x = to_x, to_y = to_y, width = 3, seconds = 1.2, color = definition.color })
  end
  ctx:ring(x, y, 290, definition.color)
  ctx:sparks({ x = x, y = y, count = 120, speed = 620, color = definition.color })
end

game.rule("perk_fusions", {
  modes = schedule.MODES,
  priority = -20, -- This runs after the level's own banner, which it replaces.
  state = {},
  on = {
    collected = function(ctx, event)
      local data = ctx:definition(event.powerup).data or {}
      if data.perk and data.fuses then
        ctx.state.newest, ctx.state.taken_at = event.powerup, ctx.time
        celebrate(ctx, event.powerup)
      end
    end,
    -- A fusion is taken moments before a level starts, which would cut its banner short.
    level_started = function(ctx)
      if ctx.state.newest and ctx.time - ctx.state.taken_at < SECONDS / 2 then
        celebrate(ctx, ctx.state.newest)
      end
      ctx.state.newest = nil
    end,
  },
})
