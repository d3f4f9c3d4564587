local effects = require("shared.lasting")
local swarm = require("storm.swarm")

local COLOR = "#5cf2e6"

---@param ctx Ctx
local function show(ctx)
  effects.ensure_actor(ctx, "shield_barrier", { x = ctx.width / 2, y = ctx.height - 5, width = ctx.width })
end

game.powerup("storm_floor", swarm.capsule({
  name = "Levee",
  description = "Shuts the floor for a few seconds.",
  glyph = "⊔",
  art = require("icons.capsules").storm_floor,
  color = COLOR,
  weight = 2,
  duration = game.tunable("seconds", 7, { min = 1, max = 30 }),
  sound = "shield_up",
  modifiers = { floor = { add = 1 } },
  on = {
    collected = show,
    level_started = show,
    expired = function(ctx)
      effects.remove_actors(ctx, "shield_barrier", COLOR)
    end,
  },
}))
