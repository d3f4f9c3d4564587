local perk = require("gauntlet.perk")

local MAX_BOUNCES, FASTER, CELLS = 3, 0.03, 0.2

---@param ctx Ctx
---@param bounces integer
local function set_bounces(ctx, bounces)
  perk.for_level(ctx).bounces = bounces
  ctx:set_modifier("ball_damage", { add = bounces }, "level")
  ctx:set_modifier("ball_speed", { mul = 1 + FASTER * bounces }, "level")
end

---@param ctx Ctx
local function reset(ctx)
  set_bounces(ctx, 0)
end

perk.declare("pinball", "wall", {
  name = "Pinball",
  description = "Up to 3 wall bounces a return each give energy, 1 more hit, and 3% more speed.",
  glyph = "⊚",
  worth = 4,
  data = { gives = { "energy" }, has_price = true },
  on = {
    paddle_hit = reset,
    ball_served = reset,
    wall_hit = function(ctx, event)
      local bounces = (perk.for_level(ctx).bounces or 0) + 1
      if bounces <= MAX_BOUNCES then
        set_bounces(ctx, bounces)
        ctx:emit("add_energy", { amount = CELLS })
        ctx:ring(event.x, event.y, 30 + 15 * bounces, perk.COLORS.wall)
        ctx:sound("brick_bumper", { x = event.x, pitch = 3 * bounces, volume = 0.6 })
      end
    end,
  },
})
