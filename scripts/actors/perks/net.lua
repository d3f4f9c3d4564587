-- The net of the perk Safety Net. It collides with nothing. The net makes the save, and not the perk, because a perk
-- would hear only of the balls that its own player hit last.
local perk = require("gauntlet.perk")

local KNOTS = 40

---@type ArtPart[]
local art = { { shape = "line", x = -0.5, y = -0.5, to = { 0.5, -0.5 }, fill = 1.2 } }
for knot = 1, KNOTS do
  art[#art + 1] = { shape = "diamond", x = (knot - 0.5) / KNOTS - 0.5, size = 1, fill = 0.08, rim = 0.6, stroke = 1 }
end

game.actor("perk_net", {
  width = 796,
  height = 8,
  shape = "none",
  color = perk.COLORS.guard,
  unbreakable = true,
  contact = "ignore",
  edges = "stop",
  art = art,
  priority = -5, -- This runs late, so that anything else that can save the ball is used first.
  on = {
    ball_lost = function(ctx, event)
      local net = ctx.balls == 0 and ctx:actor()
      if net then
        local x = math.max(20, math.min(event.x, ctx.width - 20))
        ctx:act_for(ctx:seat_of(net.id))
        ctx:remove(net.id)
        ctx:spawn_ball({ x = x, y = net.y - 12, angle = x < ctx.width / 2 and 15 or -15 })
        ctx:beam({ x = 0, y = net.y, to_x = ctx.width, to_y = net.y, width = 8, color = perk.COLORS.guard })
        ctx:sound("perk_net", { x = x })
        perk.announce(ctx, "safety_net", x, net.y - 40)
      end
    end,
  },
})
