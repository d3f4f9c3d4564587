-- A ball takes its stats from whoever last hit it, so a capsule that changes the ball would often do nothing for a
-- pair. These go to both players when either catches them, and so does any power-up whose `data.team` is true.
local coop = require("shared.coop")

local FOR_BOTH = {
  ["base:big_ball"] = true,
  ["base:blackout"] = true,
  ["base:bomb_ball"] = true,
  ["base:chain_lightning"] = true,
  ["base:cleanse"] = true, -- It has to undo the bad ones in this list for both.
  ["base:double_points"] = true,
  ["base:duds"] = true,
  ["base:fast"] = true,
  ["base:fireball"] = true,
  ["base:gravity"] = true,
  ["base:heavy_ball"] = true,
  ["base:seeker"] = true,
  ["base:slow"] = true,
  ["base:tiny_ball"] = true,
  ["base:wobble"] = true,
}

---@param ctx Ctx
---@param powerup string
---@return boolean
local function is_for_both(ctx, powerup)
  local data = ctx:definition(powerup).data
  return FOR_BOTH[powerup] or data ~= nil and data.team == true
end

game.rule("coop_capsules", {
  modes = coop.MODES,
  on = {
    collected = function(ctx, event)
      if ctx.seat_count == 1 or not (event.caught and is_for_both(ctx, event.powerup)) then
        return
      end
      for seat = 1, ctx.seat_count do
        if seat ~= ctx.seat then
          ctx:grant(event.powerup, seat)
        end
      end
    end,
  },
})
