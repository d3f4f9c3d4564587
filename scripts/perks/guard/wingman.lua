local perk = require("gauntlet.perk")

local LANE = 581
local SLOWEST, FASTEST = 90, 170

---@param ctx Ctx
local function launch(ctx)
  local state = ctx:state_for(ctx.this)
  if not (state.drone and ctx:exists(state.drone)) then
    local vx = ctx:random(SLOWEST, FASTEST) * (ctx:random(2) == 1 and -1 or 1)
    state.drone = ctx:spawn_actor("perk_drone", { x = ctx.width * (0.2 + 0.6 * ctx:random()), y = LANE, vx = vx })
  end
end

perk.declare("wingman", "guard", {
  name = "Wingman",
  description = "A drone patrols behind the paddle, and fires every 2 seconds.",
  glyph = "✈",
  worth = 7.5,
  data = { most = 3, gives = { "shots" } },
  on = { collected = launch, level_started = launch },
})
