-- The fuse of the higher ranks and the endless continuation. It burns along the floor while a ball flies, and takes a
-- life when it runs out. Then a shorter one is lit.
local conditions = require("gauntlet.conditions")
local schedule = require("gauntlet.schedule")

-- The first levels have a long fuse, because a player has few perks yet, and has had few chances to choose well.
local AT_FIRST, LESS_EACH_LEVEL, AT_LAST = 80, 3, 40 -- seconds
local FOR_A_BOSS = 80
local RELIT = 0.5 -- the length of each later fuse, as a share of the first
local STEP = 0.25 -- seconds
local WARNING = 10 -- the last seconds, which are counted down
local COLOR, WARNING_COLOR = "#ffb060", "#ff5a5a"
local ABOVE_FLOOR = 3

---@type ArtPart[]
local SPARK = {
  { shape = "round", size = 1, fill = 0.6, glow = true, blur = 8, pulse = 3 },
  { shape = "diamond", width = 0.9, height = 0.16, fill = 1.6, spin = 420 },
  { shape = "diamond", width = 0.16, height = 0.9, fill = 1.6, spin = 420 },
  { shape = "round", size = 0.3, fill = 2, color = "#fff4d8" },
}

---@param ctx Ctx
local function show(ctx)
  local fuse = ctx.level_state
  local share, whole = fuse.left / fuse.full, math.ceil(fuse.left)
  local color, width = whole <= WARNING and WARNING_COLOR or COLOR, math.max(share * ctx.width, 1)
  ctx:hud(ctx:text("gauntlet-hud-fuse"), ("%d:%02d"):format(whole // 60, whole % 60), color, share)
  ctx:tween("cord", { seconds = STEP, width = width, color = color })
  ctx:tween("spark", { seconds = STEP, x = width, color = color })
end

---@param ctx Ctx
---@param second integer
local function count_down(ctx, second)
  local place = { x = ctx.width / 2, y = 0.7 * ctx.height }
  ctx:draw("count", { text = second, x = place.x, y = place.y, size = 150, color = WARNING_COLOR, layer = "back" })
  ctx:draw("count", { opacity = 0.4 })
  ctx:tween("count", { seconds = 0.9, opacity = 0, ease = "in" })
  ctx:sound("fuse_tick", { pitch = WARNING - second })
end

---@param ctx Ctx
local function run_out(ctx)
  local fuse = ctx.level_state
  ctx:beam({ x = 0, y = fuse.y, to_x = ctx.width, to_y = fuse.y, width = 14, seconds = 0.7, color = WARNING_COLOR })
  ctx:shake(14)
  ctx:sound("boss_burst")
  ctx:banner(ctx:text("gauntlet-fuse-out"), nil, 1.6)
  ctx:lose_life()
  ctx:act_for(nil) -- Both players' perks hear an event that has no seat.
  ctx:emit("fuse_ran_out")
  fuse.left = math.ceil(RELIT * fuse.full)
end

---@param ctx Ctx
local function put_out(ctx)
  local fuse = ctx.level_state
  if fuse.timer then
    ctx:remove(fuse.timer)
    ctx:erase()
    fuse.timer = nil
  end
end

game.event("fuse_ran_out", { description = "The fuse has burned down, and takes a life at the end of this tick." })

game.rule("gauntlet_fuse", {
  modes = schedule.MODES,
  timers = {
    burn = function(ctx)
      local fuse, oldest = ctx.level_state, ctx:all_balls(1)[1]
      if not oldest or oldest.held and ctx.balls == 1 then
        return
      end
      fuse.left = fuse.left - STEP
      if fuse.left <= 0 then
        run_out(ctx)
      elseif fuse.left <= WARNING and fuse.left % 1 == 0 then
        count_down(ctx, math.floor(fuse.left))
      end
      show(ctx)
    end,
  },
  on = {
    level_started = function(ctx, event)
      local fuse, factor = ctx.level_state, conditions.of(ctx, event.level).fuse
      if not factor then
        return
      end
      local seconds = math.max(AT_FIRST - LESS_EACH_LEVEL * (event.level - 1), AT_LAST)
      fuse.full = math.max(math.ceil(factor * (ctx.level_data.boss and FOR_A_BOSS or seconds)), 1)
      fuse.left, fuse.y = fuse.full, ctx.height - ABOVE_FLOOR
      fuse.timer = ctx:every(STEP, "burn", nil, "level")
      local cord = { { shape = "round", fill = 0.55 } }
      ctx:draw("cord", { art = cord, align = "left", y = fuse.y, width = ctx.width, height = 3, layer = "back" })
      ctx:draw("spark", { art = SPARK, x = ctx.width, y = fuse.y, width = 22, height = 22, layer = "back" })
      show(ctx)
    end,
    -- The fuse does not burn while a beaten boss explodes.
    actor_destroyed = function(ctx, event)
      if ctx.level_state.timer and ctx:definition(event.kind).data.boss then
        put_out(ctx)
      end
    end,
    level_cleared = put_out,
  },
})
