-- The icons of the medals, by id.
local kit = require("icons.kit")
local m = require("icons.motifs")

local WHITE = kit.INKS.WHITE

return kit.icons({
  flawless = { m.heart(0, 0.8, 1.08), m.spark(-4.6, -3.4, 0.36) },
  swift = { kit.box(0, -10.6, 7, 3, WHITE), kit.box(7.6, -6.6, 3, 4, WHITE, 1, 45), m.clock(0, 1.6, 0.88) },
  star = { m.star(0, 0.6, 1.1), m.star(0, 0.6, 0.48, WHITE) },
})
