-- Makes sure that no level traps the player. The warp opens when few bricks are left. A stalled level drops Rescue
-- capsules, and later Warp capsules.
-- Only destroying a brick ends a stall. Hits do not, because bricks can heal without limit, whereas the number of
-- bricks that a level can hold or grow is finite.
local common = require("lbreakout.common")

local WARP_SHARE = 5 -- The warp opens when fewer than 1 in this many bricks are left.
local RESCUE_AFTER, RESCUE_EVERY = 30, 15 -- seconds of play with no required brick destroyed
local WARP_AFTER, WARP_EVERY = 100, 10 -- seconds of play with no required brick destroyed
local DROP_HEIGHT = 130 -- how far above the paddle these capsules appear
local COLOR = "#c88cff"

game.action("lb_warp", {
  name = "Warp",
  description = "Skips the level, once the warp is open.",
  modes = common.MODES,
  keys = { "w" },
})

---@param ctx Ctx
local function open_warp(ctx)
  if ctx.level_state.open then
    return
  end
  ctx.level_state.open = true
  local key = ctx:keys("lb_warp")[1]:upper()
  ctx:hud(ctx:text("lb-hud-warp"), ctx:text("lb-warp-key", { key = key }), COLOR, 1)
  ctx:popup(ctx:text("lb-warp-prompt", { key = key }), ctx.width / 2, ctx:paddle().y - 30, COLOR)
  ctx:sound("exit_opens")
end

---@param ctx Ctx
local function show_progress(ctx)
  local level = ctx.level_state
  if level.open or not level.needed then
    return
  elseif level.broken >= level.needed then
    open_warp(ctx)
  else
    local left = ctx:text("lb-warp-left", { count = level.needed - level.broken })
    ctx:hud(ctx:text("lb-hud-warp"), left, COLOR, level.broken / level.needed)
  end
end

---@param ctx Ctx
---@param powerup string
local function drop_above_paddle(ctx, powerup)
  local paddle = ctx:paddle()
  ctx:drop(powerup, paddle.x, paddle.y - DROP_HEIGHT)
  ctx:ring(paddle.x, paddle.y - DROP_HEIGHT, 40, COLOR)
end

---@param ctx Ctx
local function count_stall(ctx)
  if not common.is_playing(ctx) then -- Time with the ball on the paddle does not count as a stall.
    return
  end
  local stalled = ctx.level_state.stalled + 1
  ctx.level_state.stalled = stalled
  if stalled >= WARP_AFTER and (stalled - WARP_AFTER) % WARP_EVERY == 0 then
    open_warp(ctx)
    drop_above_paddle(ctx, "lb_warp_capsule")
  elseif stalled >= RESCUE_AFTER and (stalled - RESCUE_AFTER) % RESCUE_EVERY == 0 then
    drop_above_paddle(ctx, "lb_rescue")
  end
end

game.rule("lb_ways_out", {
  modes = common.MODES,
  timers = { count = count_stall },
  on = {
    level_started = function(ctx)
      local level, bricks = ctx.level_state, ctx.bricks_left - #ctx:all_bricks("lb_grown")
      local limit = bricks // WARP_SHARE
      level.stalled, level.broken, level.needed = 0, 0, limit > 0 and bricks - limit + 1 or nil
      ctx:hud(ctx:text("lb-hud-warp"), nil)
      show_progress(ctx)
      ctx:every(1, "count", nil, "level")
    end,
    brick_broken = function(ctx, event)
      local level = ctx.level_state
      if common.is_required(event.kind) then
        level.stalled = 0
        if event.kind ~= common.GROWN and ctx.bricks_left > 0 then
          level.broken = level.broken + 1
          show_progress(ctx)
        end
      end
    end,
    action_pressed = function(ctx, event)
      if event.action == "base:lb_warp" and ctx.level_state.open and ctx.required_left > 0 then
        ctx:sound("brick_portal")
        ctx:skip_level()
      end
    end,
  },
})
