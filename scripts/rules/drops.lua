-- A broken brick or a destroyed enemy sometimes drops a capsule.
local drops = require("shared.drops")

-- More capsules than this would hide the ball.
local MAX_FALLING = game.tunable("most falling", 3, { min = 1, max = 20 })

game.stat("drop_chance", {
  description = "How likely a broken brick is to drop a capsule.",
  default = game.tunable("drop chance", 0.12, { min = 0, max = 1 }),
  min = 0,
  max = 1,
})
game.stat("drop_tier", {
  description = "A power-up whose `data.tier` is above this does not drop. The campaign raises it with each world.",
  default = 5,
})

---@param ctx Ctx
---@param event BrickBrokenEvent|ActorDestroyedEvent
local function maybe_drop(ctx, event)
  if ctx:random() < ctx:stat("drop_chance") and #ctx:capsules() < MAX_FALLING then
    drops.random(ctx, event.x, event.y)
  end
end

game.rule("drops", { on = { brick_broken = maybe_drop, actor_destroyed = maybe_drop } })
