-- Drops the bonuses. A bonus belongs to a cell and not to a brick. It falls once, when any brick in that cell is
-- destroyed.
local bonuses = require("lbreakout.bonus_grid")
local common = require("lbreakout.common")
local difficulties = require("lbreakout.difficulties")

---@param ctx Ctx
---@param event BrickBrokenEvent
---@return string? powerup
local function take_bonus(ctx, event)
  local bonus = bonuses.BY_SYMBOL[ctx:cell("bonus", event.column, event.row) or "."]
  local cell = bonus and event.column .. "," .. event.row
  if not cell or ctx.level_state[cell] then
    return nil
  end
  ctx.level_state[cell] = true
  return bonus
end

---@param ctx Ctx
local function clear_bonuses(ctx)
  common.end_effects(ctx)
  for _, capsule in ipairs(ctx:capsules()) do
    ctx:remove(capsule.id)
  end
end

game.rule("lb_bonuses", {
  modes = common.MODES,
  on = {
    brick_broken = function(ctx, event)
      local bonus = take_bonus(ctx, event) or common.is_running(ctx, "lb_gold_shower") and "lb_points_1000"
      if bonus and not (difficulties.chosen(ctx).harmless and ctx:definition(bonus).bad) then
        ctx:drop(bonus, event.x, event.y)
      end
    end,
    collected = function(ctx, event)
      local factor = difficulties.chosen(ctx).time
      local duration = factor > 1 and event.effect and ctx:definition(event.powerup).duration
      if type(duration) == "number" then
        ctx:extend(event.effect, duration * (factor - 1))
      end
    end,
    life_lost = clear_bonuses,
    level_cleared = clear_bonuses,
    level_started = clear_bonuses, -- A warp skips the level, so `level_cleared` does not come.
  },
})
