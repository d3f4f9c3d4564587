local effects = require("shared.lasting")

local COLOR = "#f0f6ff"
local BOSS_LEVEL_POINTS = 1000 -- the points that are given instead of a door on a boss's level

---@param ctx Ctx
---@return boolean
local function has_boss(ctx)
  for _, actor in ipairs(ctx:all_actors()) do
    if effects.is_boss(ctx, actor) then
      return true
    end
  end
  return ctx.level_data.boss == true
end

---@param ctx Ctx
local function close(ctx)
  ctx:remove(ctx.this)
end

game.powerup("level_exit", {
  name = "Exit",
  description = "Opens a door in the far wall, unless a boss is there: go through to clear the level, for no medals.",
  glyph = "⇥",
  color = COLOR,
  weight = 0.35,
  points = 25,
  duration = 10,
  sound = "exit_opens",
  data = { tier = 3 },
  on = {
    collected = function(ctx, event)
      if has_boss(ctx) then
        event.points = event.points + BOSS_LEVEL_POINTS
        ctx:popup(ctx:text("exit-barred", { points = BOSS_LEVEL_POINTS }), event.x, event.y - 56, COLOR)
        close(ctx)
        return
      end
      -- The door is just inside the field, so that the paddle can reach it by pointer as well as by keys.
      local paddle, inset = ctx:paddle(), ctx:definition("exit_door").width / 2
      local left = paddle.x > ctx.width / 2
      local x, y = left and inset or ctx.width - inset, paddle.y + paddle.height / 2
      effects.ensure_actor(ctx, "exit_door", { x = x, y = y, angle = left and 180 or 0 })
    end,
    level_started = close,
    expired = function(ctx)
      effects.remove_actors(ctx, "exit_door", COLOR)
    end,
  },
})
