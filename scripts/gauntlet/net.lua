local perk = require("gauntlet.perk")

local net = { Y = 595 }

--- Spends a net of the perk Safety Net to throw a lost ball back, if that ball was the last.
---@param ctx Ctx
---@param event BallLostEvent
---@param handle integer? the net's actor
function net.save(ctx, event, handle)
  if ctx.balls == 0 and handle and ctx:remove(handle) then
    local x = math.max(20, math.min(event.x, ctx.width - 20))
    ctx:spawn_ball({ x = x, y = net.Y - 12, angle = x < ctx.width / 2 and 15 or -15 })
    ctx:beam({ x = 0, y = net.Y, to_x = ctx.width, to_y = net.Y, width = 8, color = perk.COLORS.guard })
    ctx:sound("perk_net", { x = x })
    perk.announce(ctx, "safety_net", x, net.Y - 40)
  end
end

return net
