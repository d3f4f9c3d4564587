-- A broken brick or a destroyed enemy sometimes drops a capsule.
local drops = require("shared.drops")
local seats = require("shared.seats")
local worlds = require("shared.worlds")

-- More capsules than this would hide the ball.
local MAX_FALLING = game.tunable("most falling", 3, { min = 1, max = 20 })

game.stat("drop_chance", {
  description = "How likely a broken brick is to drop a capsule.",
  default = game.tunable("drop chance", 0.12, { min = 0, max = 1 }),
  min = 0,
  max = 1,
})
game.stat("life_drops", {
  description = "A factor on the weight of a power-up whose `data.life` is true.",
  default = 1,
  min = 0,
})
game.stat("drop_tier", {
  description = "A power-up whose `data.tier` is above this does not drop. The campaign raises it with each world.",
  default = worlds.USUAL_TIER,
})
game.stat("bad_drops", { description = "At 0, no bad capsule drops at random.", default = 1, min = 0, max = 1 })

--- Counts the capsules that fall for the running seat or its team, so that a rival's do not use up its allowance.
---@param ctx Ctx
---@return integer
local function count_falling(ctx)
  local count, team = 0, seats.team(ctx)
  for _, capsule in ipairs(ctx:capsules()) do
    count = count + ((team == "all" or (capsule.seat or 1) == team) and 1 or 0)
  end
  return count
end

---@param ctx Ctx
---@param event BrickBrokenEvent|ActorDestroyedEvent
local function maybe_drop(ctx, event)
  if ctx:random() < ctx:stat("drop_chance") and count_falling(ctx) < MAX_FALLING then
    drops.random(ctx, event.x, event.y)
  end
end

game.rule("drops", { on = { brick_broken = maybe_drop, actor_destroyed = maybe_drop } })
