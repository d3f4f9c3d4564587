-- The icons of the medals, by id. They have no lines or round corners, so they also scale as parts of a drawing.
local kit = require("icons.kit")
local m = require("icons.motifs")

local box, disc, WHITE = kit.box, kit.disc, kit.INKS.WHITE

return kit.icons({
  flawless = { m.heart(0, 0.8, 1.08), m.spark(-4.6, -3.4, 0.36) },
  swift = {
    { box(0, -10.6, 7, 3, WHITE, 0), box(7.4, -6.2, 3, 4, WHITE, 0, 45) },
    { disc(0, 1.6, 10, kit.INKS.OWN), m.gap(0, 1.6, 7.4) },
    { kit.polygon(WHITE, 5, -3.6, 1.5, 3.1, -1.5, 0.1), disc(0, 1.6, 2.1, WHITE) },
  },
  star = { m.star(0, 0.6, 1.1), m.star(0, 0.6, 0.48, WHITE) },
})
