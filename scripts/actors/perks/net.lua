-- The net of the perk Safety Net. It collides with nothing, and shows that the perk can still save a ball.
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
})
