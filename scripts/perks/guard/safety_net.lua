local perk = require("gauntlet.perk")

local NET_Y = 595

---@param ctx Ctx
local function spawn_net(ctx)
  local state = ctx:state_for(ctx.this)
  if not (state.net and ctx:exists(state.net)) then
    state.net = ctx:spawn_actor("perk_net", { x = ctx.width / 2, y = NET_Y })
  end
end

perk.declare("safety_net", "guard", {
  name = "Safety Net",
  description = "A net throws your last ball back. It has 1 save in every level.",
  glyph = "▦",
  on = { collected = spawn_net, level_started = spawn_net },
})
