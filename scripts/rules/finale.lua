-- The end of a level: grants every seat Overcharge for the last few bricks, and zooms in slow motion on the very last.
-- A player who uses the ability gets energy to finish with instead, and Overcharge only if that stalls.
local meter = require("ability.meter")
local targets = require("shared.targets")
local worlds = require("shared.worlds")

local LAST_FEW = game.tunable("last few", 5, { min = 0, max = 30 })
local SMALLEST_LEVEL = 16 -- A level with fewer required bricks gets no Overcharge, which would clear too much of it.
local PATIENCE = game.tunable("seconds to finish alone", 8, { min = 0, max = 11 }) -- with nothing broken
local ENERGY_EACH_SECOND = 0.35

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
local function overcharge(ctx)
  for seat = 1, ctx.seat_count do
    ctx:grant("overcharge", seat)
  end
end

---@param ctx Ctx
---@param amount number
local function give_energy(ctx, amount)
  for seat = 1, ctx.seat_count do
    ctx:act_for(seat)
    ctx:emit("add_energy", { amount = amount })
  end
end

--- Runs each second while the player is finishing alone.
---@param ctx Ctx
local function wait_for_player(ctx)
  local level, oldest = ctx.level_state, ctx:all_balls(1)[1]
  if ctx.required_left == 0 then
    return
  end
  level.stalled = level.stalled + (oldest and not oldest.held and 1 or 0)
  if level.stalled >= PATIENCE then
    return overcharge(ctx)
  end
  give_energy(ctx, ENERGY_EACH_SECOND)
  for _, target in ipairs(targets.all(ctx)) do
    ctx:ring(target.x, target.y, 44, meter.COLOR)
  end
  ctx:after(1, "wait_for_player", nil, "level")
end

---@param ctx Ctx
local function note_ability(ctx)
  ctx.level_state.used_ability = true
end

---@param ctx Ctx
local function count_down(ctx)
  local left = ctx.required_left
  ctx.level_state.stalled = 0
  if not ctx.level_state.armed or left == 0 then
    return
  end
  local last_few = 0
  for seat = 1, ctx.seat_count do
    last_few = math.max(last_few, ctx:stat("finale_bricks", seat))
  end
  if left > last_few then
    return
  end
  ctx.level_state.armed = false
  -- A raised `finale_bricks` is meant to bring Overcharge sooner.
  if ctx.level_state.used_ability and last_few <= LAST_FEW then
    give_energy(ctx, 1)
    wait_for_player(ctx)
  else
    overcharge(ctx)
  end
end

game.rule("finale", {
  modes = worlds.MODES,
  timers = { wait_for_player = wait_for_player },
  on = {
    smashed = note_ability,
    hold_began = note_ability,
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
