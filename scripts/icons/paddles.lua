-- The icons of the paddles, by id. Each shows the paddle under what its power does.
local kit = require("icons.kit")
local m = require("icons.motifs")

local arc, box, line, polygon, mirrored = kit.arc, kit.box, kit.line, kit.polygon, kit.mirrored
local OWN, DIM, WHITE = kit.INKS.OWN, kit.INKS.DIM, kit.INKS.WHITE

return kit.icons({
  striker = { m.comet(0, -4, 0.76), mirrored(line(DIM, 1.8, 5.5, 4, 9.5, 0)), m.paddle(0, 8.4, 19) },
  gunner = {
    { box(0.5, -0.5, 4.6, 12, WHITE, 1, 35), m.dart(6.8, -9, 0.3, OWN, 35) },
    { m.dome(-2, 6, 0.7), m.paddle(0, 8.4, 19) },
  },
  prism = {
    polygon(WHITE, 0, -3, 5.4, 5.4, -5.4, 5.4),
    line(kit.INKS.GOLD, 2.2, 0, -6, 0, -12),
    { line(kit.INKS.RED, 2.2, -3.4, -3.6, -8.4, -8.6), line(kit.INKS.BLUE, 2.2, 3.4, -3.6, 8.4, -8.6) },
    m.paddle(0, 8.4, 19),
  },
  dynamo = { m.bolt(0, -3.6, 0.72, WHITE), mirrored(arc(0, -3, 8.4, 90, 70, 1.8, OWN)), m.paddle(0, 8.4, 19) },
  pendulum = {
    arc(0, -11, 13, 180, 84, 1.6, DIM),
    line(OWN, 1.8, 0, -11, 5, -1),
    m.ball(5.6, 0.4, 3.8),
    m.paddle(0, 8.4, 19),
  },
  bulwark = { m.shield(0, -4, 0.76, WHITE), m.shield(0, -4, 0.52), m.paddle(0, 8.4, 19) },
})
