-- A pass is the return of a ball that the partner hit last. Each pass in a row makes breaks worth more for both
-- players. Passes score nothing by themselves, so a rally that breaks nothing earns nothing.
local coop = require("shared.coop")

local PERCENT_A_PASS = game.tunable("percent a pass", 10, { min = 0, max = 100, step = 5 })
local MAX_PASSES = 5
local SCALE = { 2, 4, 7, 9, 12 } -- semitones: the paddle sounds one note higher for each pass
local COLOR, RESTING_COLOR = "#7dffb8", "#8e9cbe"

game.event("pass", { description = "A partner's ball was returned. Its data has `passes` in a row, `x` and `y`." })

---@param ctx Ctx
---@param passes integer
---@return integer percent
local function set_passes(ctx, passes)
  local counted = math.min(passes, MAX_PASSES)
  local percent = math.floor(PERCENT_A_PASS * counted)
  ctx.state.passes = passes
  ctx:set_modifier("score_factor", { mul = 1 + percent / 100 }, nil, "all")
  local color = passes > 0 and COLOR or RESTING_COLOR
  ctx:hud(ctx:text("hud-teamwork"), ("+%d%%"):format(percent), color, counted / MAX_PASSES)
  return percent
end

---@param ctx Ctx
---@param event PaddleHitEvent
---@param from integer the seat that made the pass
local function pass(ctx, event, from)
  local passes, partner = (ctx.state.passes or 0) + 1, ctx:paddle(from)
  local percent = set_passes(ctx, passes)
  event.pitch = SCALE[math.min(passes, MAX_PASSES)]
  ctx:popup(ctx:text("popup-pass", { percent = percent }), event.x, event.y - 28, COLOR)
  ctx:ring(event.x, event.y, 46, COLOR)
  ctx:ring(partner.x, partner.y, 46, COLOR)
  ctx:emit("pass", { passes = passes, x = event.x, y = event.y })
end

--- Wraps a handler so that it does nothing in a game of one.
---@param handler fun(ctx: Ctx, event: any)
---@return fun(ctx: Ctx, event: any)
local function together(handler)
  return function(ctx, event)
    if ctx.seat_count > 1 then
      handler(ctx, event)
    end
  end
end

game.rule("teamwork", {
  modes = coop.MODES,
  priority = -1, -- This runs after `combo_scoring`, so that its HUD item comes after the combo.
  on = {
    ball_served = together(function(ctx)
      set_passes(ctx, 0)
    end),
    ball_launched = together(function(ctx, event)
      if ctx:exists(event.ball) then
        ctx:state_for(event.ball).hit_by = ctx.seat
      end
    end),
    paddle_hit = together(function(ctx, event)
      local ball = ctx:exists(event.ball) and ctx:state_for(event.ball) or {}
      if ball.hit_by == ctx.seat then
        set_passes(ctx, 0)
      elseif ball.hit_by then -- The first return of an extra ball neither counts nor ends the run.
        pass(ctx, event, ball.hit_by)
      end
      ball.hit_by = ctx.seat
    end),
  },
})
