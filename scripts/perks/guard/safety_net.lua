local perk = require("gauntlet.perk")

local HEIGHT = 5 -- above the floor

---@param ctx Ctx
local function spawn_net(ctx)
  local state = ctx:state_for(ctx.this)
  if not (state.net and ctx:exists(state.net)) then
    state.net = ctx:spawn_actor("perk_net", { x = ctx.width / 2, y = ctx.height - HEIGHT })
  end
end

perk.declare("safety_net", "guard", {
  name = "Safety Net",
  description = "A net throws your last ball back. It has 1 save in every level.",
  glyph = "▦",
  worth = 9.5,
  data = { rarity = "epic", saves = true },
  on = {
    collected = spawn_net,
    level_started = spawn_net,
    last_ball_lost = function(ctx, event)
      local net, y = ctx:state_for(ctx.this).net, ctx.height - HEIGHT
      if ctx.balls == 0 and net and ctx:remove(net) then
        ctx:beam({ x = 0, y = y, to_x = ctx.width, to_y = y, width = 8, color = perk.COLORS.guard })
        perk.rescue(ctx, "safety_net", event.data.x)
      end
    end,
  },
})
