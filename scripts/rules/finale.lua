-- The end of a level: grants every seat Overcharge for the last few bricks, and zooms in slow motion on the very last.
local worlds = require("shared.worlds")

local LAST_FEW = game.tunable("last few", 5, { min = 0, max = 30 })
local SMALLEST_LEVEL = 16 -- A level with fewer required bricks gets no Overcharge, which would clear too much of it.

game.stat("finale_bricks", {
  description = "Overcharge comes when this many bricks are left.",
  default = LAST_FEW,
  min = 0,
})

---@param ctx Ctx
local function arm(ctx)
  local level = ctx.level_state
  level.armed = (level.armed or ctx.required_left >= SMALLEST_LEVEL) and not ctx.level_data.boss
end

---@param ctx Ctx
local function count_down(ctx)
  local left = ctx.required_left
  if not ctx.level_state.armed or left == 0 then
    return
  end
  local last_few = 0
  for seat = 1, ctx.seat_count do
    last_few = math.max(last_few, ctx:stat("finale_bricks", seat))
  end
  if left <= last_few then
    ctx.level_state.armed = false
    for seat = 1, ctx.seat_count do
      ctx:grant("overcharge", seat)
    end
  end
end

game.rule("finale", {
  modes = worlds.MODES,
  on = {
    level_started = arm,
    level_edited = arm,
    brick_broken = count_down,
    actor_destroyed = count_down,
    level_cleared = function(ctx, event)
      ctx:focus({ x = event.x, y = event.y, zoom = 1.12, speed = 0.3, seconds = 0.9 })
      for ray = 1, 12 do
        local angle, length = math.rad(30 * ray + 15), ray % 2 == 0 and 260 or 150
        local to_x, to_y = event.x + length * math.sin(angle), event.y + length * math.cos(angle)
        ctx:beam({ x = event.x, y = event.y, to_x = to_x, to_y = to_y, width = 2.5, seconds = 0.35 })
      end
      ctx:ring(event.x, event.y, 180, "#ffffff")
    end,
  },
})
