local lasting = require("shared.lasting")

local COLOR = "#f0f6ff"
local INSTEAD = 1000 -- points, where a boss bars the way

---@param ctx Ctx
---@return boolean
local function is_barred(ctx)
  for _, actor in ipairs(ctx:all_actors()) do
    if lasting.is_boss(ctx, actor) then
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
      if is_barred(ctx) then
        event.points = event.points + INSTEAD
        ctx:popup(ctx:text("exit-barred", { points = INSTEAD }), event.x, event.y - 56, COLOR)
        close(ctx)
        return
      end
      -- The door stands inside the wall, where the pointer can reach it as well as the keys can.
      local paddle, inset = ctx:paddle(), ctx:definition("exit_door").width / 2
      local left = paddle.x > ctx.width / 2
      local x, y = left and inset or ctx.width - inset, paddle.y + paddle.height / 2
      lasting.show(ctx, "exit_door", { x = x, y = y, angle = left and 180 or 0 })
    end,
    level_started = close,
    expired = function(ctx)
      lasting.hide(ctx, "exit_door", COLOR)
    end,
  },
})
