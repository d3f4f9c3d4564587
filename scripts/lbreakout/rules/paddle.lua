-- The paddle's width goes up and down in steps, within the difficulty's range.
local common = require("lbreakout.common")
local difficulties = require("lbreakout.difficulties")

local STEPS = { ["base:lb_wider"] = 18, ["base:lb_narrower"] = -18 }

---@param ctx Ctx
---@param width number
local function set_width(ctx, width)
  local least, most = table.unpack(difficulties.chosen(ctx).widths)
  ctx.state.width = math.max(least, math.min(width, most))
  ctx:set_modifier("paddle_width", { add = ctx.state.width - difficulties.MEDIUM.width })
end

---@param ctx Ctx
local function start_over(ctx)
  set_width(ctx, difficulties.chosen(ctx).width)
end

game.rule("lb_paddle", {
  modes = common.MODES,
  state = { width = difficulties.MEDIUM.width },
  on = {
    game_started = start_over,
    level_started = start_over,
    life_lost = start_over,
    collected = function(ctx, event)
      if STEPS[event.powerup] then
        set_width(ctx, ctx.state.width + STEPS[event.powerup])
      end
    end,
  },
})
