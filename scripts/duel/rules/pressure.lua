-- Makes every round end: the balls speed up, then the walls crumble, and then the paddles shrink to nothing.
local clock = require("duel.clock")
local seats = require("duel.seats")

local GAIN = game.tunable("speed gained a second", 0.006, { min = 0, max = 0.02, step = 0.0005 })
local CRUMBLE_EVERY = 2 -- seconds
local DANGER = "#ff5468"

---@param ctx Ctx
---@param second integer
local function set_speed(ctx, second)
  ctx:set_modifier("ball_speed", { mul = (ctx.level_data.duel_pace or 1) * (1 + GAIN * second) }, "level", "all")
end

---@param ctx Ctx
---@param second integer
local function show_time(ctx, second)
  local label, left = ctx:text("duel-hud-sudden-death"), clock.SUDDEN_DEATH - second
  if left > 0 then
    local color = second >= clock.CRUMBLE and "#ffb347" or nil
    ctx:hud(label, ("%d:%02d"):format(left // 60, left % 60), color, left / clock.SUDDEN_DEATH)
  else
    ctx:hud(label, ctx:text("duel-hud-now"), DANGER)
  end
end

---@param ctx Ctx
---@param second integer
local function announce(ctx, second)
  if second == clock.CRUMBLE then
    ctx:banner(ctx:text("duel-crumble"), "", 1.5)
    ctx:sound("duel_alarm")
  elseif second == clock.SUDDEN_DEATH then
    ctx:banner(ctx:text("duel-sudden-death"), ctx:text("duel-sudden-death-text"), 2)
    ctx:sound("duel_alarm", { pitch = 5 })
    ctx:set_look({ accent = DANGER, background = "#380c14" })
    ctx:music("boss")
  end
end

game.rule("duel_pressure", {
  modes = { "duel" },
  timers = {
    press = function(ctx, second)
      ctx.level_state.timer = ctx:after(1, "press", second + 1, "level")
      set_speed(ctx, second)
      if second >= clock.CRUMBLE and second % CRUMBLE_EVERY == 0 then
        local count = second >= clock.SUDDEN_DEATH and math.maxinteger or 1
        for _, each in ipairs(seats.alive(ctx)) do
          ctx:emit("duel_break_wall", { seat = each.seat, count = count })
        end
      end
      if second >= clock.NO_PADDLES then
        ctx:set_modifier("paddle_solid", { mul = 0 }, "level", "all")
      elseif second >= clock.SUDDEN_DEATH then
        local share = (clock.NO_PADDLES - second) / (clock.NO_PADDLES - clock.SUDDEN_DEATH)
        ctx:set_modifier("paddle_width", { mul = share }, "level", "all")
      end
      announce(ctx, second)
      show_time(ctx, second)
    end,
  },
  on = {
    level_started = function(ctx)
      set_speed(ctx, 0)
      show_time(ctx, 0)
      ctx.level_state.timer = ctx:after(clock.COUNTDOWN + 1, "press", 1, "level")
    end,
    level_cleared = function(ctx)
      ctx:remove(ctx.level_state.timer)
    end,
  },
})
