-- The icons of the capsules, by id. A capsule is small and moving, so each has a few bold shapes.
local kit = require("icons.kit")
local m = require("icons.motifs")

local arc, box, disc, line, polygon, ring = kit.arc, kit.box, kit.disc, kit.line, kit.polygon, kit.ring
local around, mirrored = kit.around, kit.mirrored
local OWN, DIM, DARK, WHITE = kit.INKS.OWN, kit.INKS.DIM, kit.INKS.DARK, kit.INKS.WHITE

---@param ink Ink
local function snowflake(ink)
  return around(6, { line(ink, 2.2, 0, 0, 0, -11.5), line(ink, 1.9, -3.2, -9.4, 0, -6.4, 3.2, -9.4) })
end

return kit.icons({
  -- The paddle
  wide = { m.paddle(0, 6.5, 21), mirrored(m.arrow(1, -3.5, 12.5, -3.5, WHITE, 3)) },
  narrow = { m.paddle(0, 8, 10), mirrored(m.arrow(11.5, -2.5, 0.8, -2.5, WHITE, 3.2)) },
  catch = { arc(0, -0.5, 9.6, 180, 200, 4.2, OWN), m.ball(0, -0.5, 5.6) },
  laser = { m.paddle(0, 8, 20), mirrored({ box(6, 4.5, 4.6, 6, OWN), box(6, -5.5, 3.2, 11, WHITE, 1.6) }) },
  magnet = m.magnet(0, 0.5, 1.08),
  shield = { m.shield(0, 0, 1.05, WHITE), m.shield(0, 0, 0.78) },
  sluggish = {
    arc(0, 0.5, 9.4, 180, 150, 3, OWN),
    mirrored(m.head(9.2, 2, 0.5, OWN, 15)),
    line(WHITE, 2.8, 0, -6, 0, 9.4),
    line(WHITE, 2.4, -4.6, -3, 4.6, -3),
    ring(0, -9, 2.4, 2, WHITE),
  },
  dazed = { m.paddle(0, 8, 15), m.star(-6.5, -1.5, 0.48, WHITE, -15), m.star(5, -4.5, 0.6, OWN, 15) },
  escort = { m.drone(0, 3, 0.95), box(0, -10.5, 2.6, 5, WHITE) },

  -- The balls
  multiball = { m.ball(0, -6.4, 5.1), mirrored(m.ball(6.2, 4.4, 5.1, OWN)) },
  fountain = {
    m.paddle(0, 10, 13),
    line(OWN, 2, 0, 7, 0, -3),
    mirrored({ arc(9, 7, 8, -48, 62, 2, OWN), m.ball(8.8, -4, 3.5) }),
    m.ball(0, -9, 3.8),
  },
  big_ball = { m.ball(0, 0, 9.4, OWN), m.plus(0, 0, 0.56) },
  tiny_ball = { m.ball(0, 0, 3), around(6, arc(0, 0, 9.4, 0, 26, 2.2, WHITE)) },
  heavy_ball = {
    ring(0, -7, 3.4, 2.4, WHITE),
    polygon(OWN, -6.4, -4.4, 6.4, -4.4, 10, 9, -10, 9),
    m.three(0, 2.3, 0.5, DARK),
  },
  fireball = { m.flame(0, -0.5, 1.08), m.ball(0, 4.6, 4.4) },
  bomb_ball = m.bomb(0.5, -0.5, 1.05),
  seeker = { m.sights(0, 0, 1.02), m.ball(0, 0, 3.8) },
  slow = {
    line(WHITE, 3.4, -10, 7.6, 6, 7.6, 9, 0),
    line(WHITE, 1.5, 7.4, -6, 9, 0, 12, -4.6),
    disc(-2.6, -1, 8, OWN),
    arc(-2.6, -1, 4, 60, 280, 1.7, DARK),
  },
  fast = { m.chevron(-5.5, 0, 1, OWN, 90), m.chevron(5, 0, 1, WHITE, 90) },
  gravity = { arc(-1.5, -1, 8.4, -10, 165, 2.6, OWN), m.arrow(6.8, -2, 6.8, 11, OWN, 3), m.ball(-8.4, 4, 4) },
  wobble = { arc(-7, 2, 4.2, 0, 180, 3, OWN), arc(1.4, 2, 4.2, 180, 180, 3, OWN), m.ball(7.4, -4, 4.4) },
  duds = { m.ball(0, 0, 6), ring(0, 0, 10.2, 2.8, OWN), line(DARK, 5, -4, 4, 4, -4), line(OWN, 2.8, -7, 7, 7, -7) },

  -- The bricks
  chain_lightning = {
    line(WHITE, 2.8, -7, 6, -3, -6, 3, 6, 7, -6),
    around(2, { disc(7, -6, 3.9, OWN), disc(-3.5, -7, 3.2, OWN) }),
  },
  thunder = {
    { disc(-6.6, -3.6, 4.4, OWN), disc(0, -6.4, 5.8, OWN), disc(6.6, -3.6, 4.4, OWN), box(0, -1.7, 13, 5, OWN) },
    m.bolt(0, 4, 1, DARK),
    m.bolt(0, 5, 0.74, kit.INKS.GOLD),
  },
  overcharge = m.bolt(0, 0, 1.12),
  soften = { m.broken(0, -4, 0.98), line(WHITE, 2.4, -9, 8, -4.5, 5, 0, 8, 4.5, 5, 9, 8) },
  harden = { box(0, 0, 23, 16, WHITE, 2), box(0, 0, 18.6, 11.6, DARK), box(0, 0, 15.4, 8.4, OWN) },
  blackout = { m.moon(-0.5, 0.5, 1.05), m.spark(5.5, -4, 0.4) },

  -- The rest
  extra_life = { m.heart(0, 0.6, 1.1), m.plus(0, -0.4, 0.46) },
  double_points = { m.star(-4.6, -2.6, 0.7, WHITE), m.star(3.6, 3, 0.98, DARK), m.star(3.6, 3, 0.76) },
  cleanse = { disc(-1.5, 4, 7, OWN), polygon(OWN, -1.5, -11.5, 4.7, 0.8, -7.7, 0.8), m.spark(7, -5.5, 0.48) },
  level_exit = { line(OWN, 2.6, 1, -9, 9, -9, 9, 9, 1, 9), box(5, 0, 5, 15, DIM), m.arrow(-11, 0, 4.5, 0, WHITE, 3.4) },

  -- The Storm
  storm_double = { m.cross(-6.6, 2, 0.44, OWN), m.two(4.6, 0, 1.05) },
  storm_triple = { m.cross(-6.6, 2, 0.44, OWN), m.three(4.2, 0, 1.05) },
  storm_fissure = { mirrored(box(7, -1, 7, 13, OWN)), m.bolt(0, 0, 1.16, DARK), m.bolt(0, 0, 0.95, WHITE) },
  storm_floor = { box(0, 7, 21, 4.4, OWN), line(OWN, 2.2, -8, -8, -1, 2.5, 3, -3), m.ball(6, -6.5, 4) },
  storm_spray = {
    m.paddle(0, 9.5, 14),
    { m.ball(0, 3, 2.2, OWN), m.ball(0, -3, 2.5), m.ball(0, -10, 2.8) },
    mirrored({ m.ball(5.6, -0.5, 2.5, OWN), m.ball(8.6, -6.6, 2.8) }),
  },
  storm_starburst = { m.burst(0, 0, 0.55), around(8, m.ball(0, -10.4, 2.5)) },
  storm_wide = { m.paddle(0, 0, 12, WHITE), mirrored(m.chevron(9.6, 0, 0.74, OWN, 90)) },

  -- The duel
  duel_freeze = snowflake(OWN),
  duel_frozen = { m.paddle(0, 0, 24), m.gap(0, 0, 5), around(3, line(WHITE, 2.2, 0, 8.5, 0, -8.5)) },
  duel_mend = { mirrored(m.brick(5.4, 6.4, 9.6)), m.plus(0, -4.6, 0.66) },
  duel_quake = { m.broken(0, 4, 0.95), mirrored(line(WHITE, 2.2, 5, -4.6, 8, -8.6)), line(WHITE, 2.2, 0, -5, 0, -11) },
  duel_respite = { m.shield(0, 0, 1.05), mirrored(box(2.8, -0.5, 3.2, 10, DARK)) },
  duel_shrink = { m.paddle(0, 0, 7, WHITE), mirrored(m.chevron(8.4, 0, 0.8, OWN, -90)) },
  duel_smash = m.comet(0, 0, 1.08, OWN, 45),
  duel_volley = { m.paddle(0, 9, 14), m.comet(0, -4, 0.6), mirrored(m.comet(7.6, -1.5, 0.55, OWN, 28)) },
})
