local net = require("gauntlet.net")
local perk = require("gauntlet.perk")

---@param ctx Ctx
local function spawn_net(ctx)
  local state = ctx:state_for(ctx.this)
  if not (state.net and ctx:exists(state.net)) then
    state.net = ctx:spawn_actor("perk_net", { x = ctx.width / 2, y = net.Y })
  end
end

perk.declare("safety_net", "guard", {
  name = "Safety Net",
  description = "A net throws your last ball back. It has 1 save in every level.",
  glyph = "▦",
  priority = -5, -- This runs late, so that anything else that can save the ball is used first.
  on = {
    collected = spawn_net,
    level_started = spawn_net,
    ball_lost = function(ctx, event)
      net.save(ctx, event, ctx:state_for(ctx.this).net)
    end,
  },
})
