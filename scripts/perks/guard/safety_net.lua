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
  priority = -5, -- This runs late, so that anything else that can save the ball is used first.
  on = {
    collected = spawn_net,
    level_started = spawn_net,
    ball_lost = function(ctx, event)
      local net = ctx:state_for(ctx.this).net
      if ctx.balls == 0 and net and ctx:remove(net) then
        local x = math.max(20, math.min(event.x, ctx.width - 20))
        ctx:spawn_ball({ x = x, y = NET_Y - 12, angle = x < ctx.width / 2 and 15 or -15 })
        ctx:beam({ x = 0, y = NET_Y, to_x = ctx.width, to_y = NET_Y, width = 8, color = perk.COLORS.guard })
        ctx:sound("perk_net", { x = x })
        perk.announce(ctx, "safety_net", x, NET_Y - 40)
      end
    end,
  },
})
