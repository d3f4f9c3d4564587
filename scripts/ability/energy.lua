-- Each seat's meter of energy, which good play fills and the ability spends. It is measured in cells.
local combos = require("shared.combos")
local meter = require("ability.meter")
local seats = require("shared.seats")
local worlds = require("shared.worlds")

local AT_START = 1
local PER_RETURN = game.tunable("energy for a return", 0.1, { min = 0, max = 1 })
local PER_BREAK = game.tunable("energy for a break", 0.04, { min = 0, max = 0.5 })
local PER_COMBO_STEP, MAX_COMBO_STEPS = 0.01, 8
local MAX_BREAKS_A_TICK = 40 -- These fill the meter, so a huge blast needs no more work.
local PER_CAPSULE = 0.2
local PER_BOSS_HIT = 0.15

game.stat("energy_max", { description = "How many cells the meter of energy has.", default = 3, min = 1, max = 8 })
game.stat("energy_gain", { description = "A factor on the energy that play earns.", default = 1, min = 0, max = 10 })
game.event("add_energy", { description = "Adds its data's `amount` of cells to its seat's meter, or takes them away." })
game.event("energy_full", { description = "A seat's meter has just become full." })

local energy = {}

--- How many cells the running seat has.
---@param ctx Ctx
---@return number
function energy.of(ctx)
  return math.min(ctx:state_of("base:energy")[seats.key(ctx, "cells")] or AT_START, ctx:stat("base:energy_max"))
end

---@param ctx Ctx
---@param amount number
local function add(ctx, amount)
  local key, most = seats.key(ctx, "cells"), ctx:stat("energy_max")
  local before = math.min(ctx.state[key] or AT_START, most)
  local after = math.max(0, math.min(before + amount, most))
  ctx.state[key] = after
  meter.show(ctx, after)
  if math.floor(after) > math.floor(before) then
    ctx:sound("energy_cell", { pitch = 2 * math.floor(after), x = ctx:paddle().x })
    meter.flash(ctx)
  end
  if after == most and before < most then
    ctx:emit("energy_full")
  end
end

--- Nothing is earned during a hold, or one that breaks bricks could pay for itself.
---@param ctx Ctx
---@param amount number
local function earn(ctx, amount)
  if not ctx.level_state[seats.key(ctx, "holding")] then
    add(ctx, amount * ctx:stat("energy_gain"))
  end
end

---@param ctx Ctx
local function earn_for_break(ctx)
  local level, tick = ctx.level_state, ctx.tick
  level.breaks, level.tick = level.tick == tick and level.breaks + 1 or 1, tick
  if level.breaks <= MAX_BREAKS_A_TICK then
    earn(ctx, PER_BREAK + PER_COMBO_STEP * math.min(combos.length(ctx), MAX_COMBO_STEPS))
  end
end

game.rule("energy", {
  modes = worlds.MODES,
  priority = -1, -- The combo has grown by now.
  on = {
    ball_served = function(ctx)
      for seat = 1, ctx.seat_count do
        ctx:act_for(seat)
        add(ctx, 0)
      end
    end,
    add_energy = function(ctx, event)
      add(ctx, event.data.amount)
    end,
    paddle_hit = function(ctx)
      earn(ctx, PER_RETURN)
    end,
    brick_broken = earn_for_break,
    actor_destroyed = earn_for_break,
    collected = function(ctx, event)
      if event.caught and not ctx:definition(event.powerup).bad then
        earn(ctx, PER_CAPSULE)
      end
    end,
    actor_hit = function(ctx, event)
      local actor = event.ball and ctx:actor(event.actor)
      if actor and actor.required and actor.hits_left and not actor.shielded then
        earn(ctx, PER_BOSS_HIT)
      end
    end,
    hold_began = function(ctx)
      ctx.level_state[seats.key(ctx, "holding")] = true
    end,
    hold_ended = function(ctx)
      ctx.level_state[seats.key(ctx, "holding")] = nil
    end,
  },
})

return energy
