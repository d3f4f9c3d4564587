-- The icons of the perks, by id. Most show what sets the perk off, and what comes of it.
local kit = require("icons.kit")
local m = require("icons.motifs")

local arc, box, disc, line, polygon, ring = kit.arc, kit.box, kit.disc, kit.line, kit.polygon, kit.ring
local around, diamond, mirrored, INKS = kit.around, kit.diamond, kit.mirrored, kit.INKS
local OWN, DIM, DARK, WHITE, GREY = INKS.OWN, INKS.DIM, INKS.DARK, INKS.WHITE, INKS.GREY
local GOLD, ORANGE, RED, BLUE = INKS.GOLD, INKS.ORANGE, INKS.RED, INKS.BLUE

--- A fusion's icon is between two halves of a ring.
---@param figure Figure
---@return Figure
local function fused(figure)
  return { arc(0, 0, 13, -45, 140, 1.2, WHITE), arc(0, 0, 13, 135, 140, 1.2, WHITE), figure }
end

--- A pinball table's flipper, which swings about its left end.
local flipper = kit.motif(OWN, function(ink)
  return { disc(0, 0, 2.8, ink), polygon(ink, 0, -2.8, 9, -1.2, 9, 1.2, 0, 2.8), disc(9, 0, 1.2, ink) }
end)

return kit.icons({
  -- Combo
  momentum = { m.bars(-1, 1, 0.9, DIM), m.arrow(-10, 4, 8, -9.5, OWN, 3) },
  high_roller = {
    box(0, 0, 18, 18, OWN, 3.6, 15),
    disc(0, 0, 1.9, DARK),
    around(4, disc(5.5, -3.2, 1.9, DARK)),
  },
  hot_streak = { m.bars(-3, 3, 0.72), m.gap(5.5, -3, 6), m.flame(5.5, -4.5, 0.66, ORANGE) },
  crescendo = {
    disc(-10, 6, 1.7, OWN),
    disc(-5.4, 6, 2.2, OWN),
    disc(0.6, 7, 2.8, OWN),
    m.burst(3.5, -3.5, 0.72, ORANGE),
  },
  unstoppable = {
    mirrored({ m.brick(8, -1.5, 7.4), m.brick(7.4, 4.5, 7.4, DIM) }),
    m.arrow(0, 11, 0, -12.5, WHITE, 3.6),
  },
  dividend = { m.heart(0, 0.6, 1.08, RED), m.star(0, -0.4, 0.55) },
  cash_out = { m.bars(0, 7.5, 0.46), m.dart(0, -5.5, 0.66), mirrored(m.dart(7.5, -3, 0.62, WHITE, 32)) },

  -- Blast
  warhead = kit.place({
    polygon(OWN, 0, 0, 7.4, 11, -7.4, 11),
    box(0, 1, 8.6, 14, WHITE),
    polygon(OWN, 0, -13.5, 3, -10.5, 4.3, -6.5, -4.3, -6.5, -3, -10.5),
  }, 0.5, -0.5, 0.98, 45),
  minelayer = { around(4, line(WHITE, 2.6, 0, 11, 0, -11)), disc(0, 0, 8, OWN), disc(0, 0, 2.8, DARK) },
  volatile = { m.broken(0, 5, 0.92, GREY), m.gap(0, -3, 7), m.burst(0, -3.5, 0.74) },
  big_bang = { m.burst(0, 0, 0.72), around(4, arc(0, 0, 11.4, 45, 56, 2, WHITE)) },
  shrapnel = { m.burst(0, 0, 0.5), around(6, m.dart(0, -9.4, 0.38)) },
  thunderhead = { m.burst(-3, -3, 0.78), m.bolt(5, 4, 0.95, DARK), m.bolt(5, 4, 0.7, BLUE) },
  shaped_charge = { m.burst(0, 0, 0.62), around(4, m.head(7.4, -7.4, 0.46, WHITE, 225)) },

  -- Storm
  static_charge = { m.wall(-9), m.ball(-4.2, 3, 3.4), m.bolt(4.5, -1, 0.82, OWN, 20) },
  live_wire = { m.broken(0, 6, 0.88, GREY), m.bolt(0, -1.5, 1.04, DARK), m.bolt(0, -2.5, 0.82) },
  lightning_rod = { m.paddle(0, 9, 17, WHITE), line(WHITE, 2, 0, 8, 0, 3), m.bolt(1, -5, 0.68) },
  forked_bolts = { m.bolt(0, -5, 0.66, WHITE), mirrored(m.bolt(5.6, 5, 0.58, OWN, -45)) },
  high_voltage = { polygon(OWN, 0, -12.5, 12, 8, -12, 8), m.bolt(0, 0.6, 0.54, DARK) },
  closing_storm = { m.clock(-2.5, -2, 0.8), m.bolt(6, 4, 0.9, DARK), m.bolt(6, 4, 0.66, GOLD) },
  friction = { m.paddle(0, 7, 12, WHITE), mirrored(m.head(10, 6, 0.36, WHITE, 90)), m.bolt(0, -4.5, 0.68) },

  -- Swarm
  twin_serve = { m.paddle(0, 8.6, 16), m.ball(-5.4, -1, 4.4), m.ball(4.6, -6, 4.4), line(DIM, 2, 1, 4.5, 2.8, 0.5) },
  mitosis = { mirrored(disc(5, 0, 7.4, OWN)), mirrored(m.ball(5.6, 0, 3.4)), line(DARK, 1.2, 0, -6, 0, 6) },
  juggler = { m.paddle(0, 8, 20), m.ball(0, -8.4, 3.6), mirrored(m.ball(7.8, -1.6, 3.6)) },
  parting_gift = { m.arrow(-6.5, -9, -6.5, 3, DIM), m.ball(-6, 7, 3.4), m.burst(4.5, -1.5, 0.66, ORANGE) },
  ball_lightning = { disc(0, 0, 8.4, OWN), m.bolt(0, 0, 0.56, DARK), around(6, line(BLUE, 1.8, 0, -10.6, 1, -12.8)) },
  homing_instinct = {
    arc(3, 7, 11, -50, 76, 2.4, OWN),
    m.head(0.5, -4, 0.42, OWN, 70),
    m.ball(-7.6, 6.6, 3.8),
    m.sights(7, -4.5, 0.42, WHITE),
  },
  tether = {
    box(0, 0, 14, 7, DIM),
    line(DARK, 5, -7, 7, 7, -7),
    line(OWN, 2.4, -7, 7, 7, -7),
    around(2, m.ball(7, -7, 3.8)),
  },

  -- Guard
  long_arms = {
    m.paddle(0, 0, 13, WHITE),
    mirrored(m.head(10, 0, 0.66, OWN, 90)),
    mirrored(box(6, 0, 4, 4.2, OWN, 0)),
  },
  safety_net = {
    arc(0, -1, 11, 180, 170, 2.4, OWN),
    mirrored({ line(OWN, 1.3, 10.5, 1, 2, 9.5), line(OWN, 1.3, 4, 1, -4.5, 9), line(OWN, 1.3, 3, 1, 8, 6) }),
    m.gap(0, -4, 6),
    m.ball(0, -4, 4.6),
  },
  second_wind = { m.heart(-4, -3, 0.74, WHITE), m.heart(3.5, 3.5, 0.9, DARK), m.heart(3.5, 3.5, 0.74) },
  wingman = { m.drone(0, 4, 0.85), m.dart(0, -9.4, 0.36), mirrored(m.head(10.4, 1, 0.3, DIM, 90)) },
  parry = { m.shield(-3, 1.5, 0.82), m.bolt(5, -2, 0.92, DARK, 15), m.bolt(5, -2, 0.68, WHITE, 15) },
  last_stand = { m.shield(0, 0, 1.05), m.heart(0, 0, 0.62, DARK), m.heart(0, 0, 0.44, RED) },

  -- Pact
  blood_pact = {
    m.card(-4.5, -3, 0.7, WHITE, -16),
    m.card(4.5, -3, 0.7, WHITE, 16),
    m.heart(0, 6, 0.76, DARK),
    m.heart(0, 6, 0.6),
  },
  dead_of_night = { m.moon(-1.5, 0, 1), m.bolt(5, -2, 0.62, BLUE) },
  glass_cannon = {
    kit.place({ polygon(BLUE, -2.8, -11, 2.8, -11, 4.8, 6, -4.8, 6), box(0, -11, 8.4, 2.6, WHITE) }, 0, -1, 1, 55),
    m.gap(-2.5, 5.5, 6.4),
    ring(-2.5, 5.5, 4, 2.4, OWN),
  },
  redline = { arc(0, 3, 10.4, -32, 150, 3, WHITE), arc(0, 3, 10.4, 82, 46, 3.8, OWN), m.dart(3.2, 1.6, 0.6, OWN, 242) },
  wrecking_ball = {
    line(GREY, 2, -8, -10, 0, 1),
    ring(-5.2, -6, 2, 1.5, GREY),
    disc(3, 4, 7.6, OWN),
    arc(3, 4, 4.6, -50, 60, 1.6, WHITE),
  },
  all_or_nothing = { m.heart(0, 0.6, 1.08), line(WHITE, 2.8, -2.4, -2, 0.6, -4.4, 0.6, 4.4) },
  front_line = { m.paddle(0, -3, 22), m.arrow(0, 12, 0, 1, WHITE, 3), mirrored(m.dart(6, -9, 0.3)) },
  ascetic = {
    m.capsule(0, 0, 0.7, GREY),
    ring(0, 0, 10.6, 2.2, OWN),
    line(DARK, 4.4, -4, 4, 4, -4),
    line(OWN, 2.2, -7.4, 7.4, 7.4, -7.4),
  },
  deadline = m.hourglass(0, 0, 1),
  tunnel_vision = {
    polygon(OWN, -13, 0, -7, -5.8, 0, -7.6, 7, -5.8, 13, 0, 7, 5.8, 0, 7.6, -7, 5.8),
    disc(0, 0, 5.6, DARK),
    disc(0, 0, 2.4, WHITE),
  },

  -- Power
  battery = { m.cell(0, 0, 1.02), m.plus(0, 1, 0.32, DARK) },
  follow_through = { mirrored({ m.brick(8.4, -3, 6.4, GREY), m.brick(8.4, 2.5, 6.4, GREY) }), m.comet(0, -1.5, 0.86), },
  aftershock = { m.burst(4, -4, 0.7, ORANGE), m.comet(-4, 4, 0.68, OWN, 45) },
  thunderclap = { m.comet(0, 0, 0.8), mirrored(m.bolt(8.6, 0, 0.52, BLUE)) },
  split_shot = {
    mirrored(line(OWN, 2.8, 0, 11, 0, 4, 5.5, -3)),
    mirrored({ disc(6.4, -4.6, 5, OWN), m.ball(6.4, -4.6, 3.5) }),
  },
  perfectionist = { m.comet(-2.5, 2.5, 0.82, OWN, 45), m.star(6.5, -6.5, 0.62, DARK), m.star(6.5, -6.5, 0.48, GOLD) },
  time_warp = { m.clock(0, 0, 0.68, WHITE), arc(0, 0, 11, 150, 270, 2.2, OWN), m.head(2, -10.8, 0.44, OWN, -85) },
  sidearm = {
    box(-4.5, 4, 5.4, 11, OWN, 1.4, 14),
    box(-1.5, -3.5, 17, 5.6, OWN),
    arc(-1, -0.6, 3, 150, 130, 1.3, OWN),
    m.dart(10.6, -3.6, 0.26, WHITE, 90),
  },
  overflow = { m.cell(0, 2.5, 0.82), m.spark(0, -10.2, 0.3, GOLD), mirrored(m.bolt(9.2, -3, 0.44, GOLD, 12)) },
  overclock = { m.cell(-4.5, 0, 0.85), m.chevron(7, -3.5, 0.5, RED), m.chevron(7, 2.5, 0.5, RED) },
  railgun = {
    box(0, -3, 6, 20, OWN, 3),
    box(0, -3, 2.4, 18, WHITE),
    mirrored(box(5.8, 3, 2.4, 11, GREY)),
    m.paddle(0, 9, 17, WHITE),
  },

  -- Aim
  bullseye = { ring(0, 0, 10.6, 2.4, OWN), ring(0, 0, 6, 2.2, WHITE), disc(0, 0, 2.8, OWN) },
  razor_edge = {
    polygon(OWN, -12.5, 6, -7, 3.4, 7, 3.4, 12.5, 6, 7, 8.6, -7, 8.6),
    mirrored(m.dart(7, -4, 0.56, WHITE, 12)),
  },
  marksman = { m.brick(0, 0, 21, GREY), m.gap(0, 0, 7.6), m.sights(0, 0, 0.85), disc(0, 0, 2, RED) },
  switch_hitter = {
    { m.paddle(-5.6, 7, 10), m.paddle(5.6, 7, 10, WHITE) },
    arc(0, -1, 7.4, 0, 150, 2.4, OWN),
    mirrored(m.head(7.2, -0.5, 0.48, OWN, 175)),
  },
  backstab = {
    m.brick(0, 6, 17, GREY),
    m.dart(0, 3.5, 1.1, DARK, 180),
    polygon(WHITE, -2.6, -5, 2.6, -5, 2.2, 7, 0, 12, -2.2, 7),
    box(0, -5.5, 12, 2.6, OWN),
    box(0, -9.5, 3, 7, OWN),
  },
  dug_in = { m.paddle(0, 4, 19), mirrored(polygon(GREY, 3.4, 6, 8, 6, 5.7, 12)), m.dart(0, -6, 0.62) },
  hollow_point = { m.dart(0, 0, 1.25, OWN, 45), m.dart(0.8, -0.8, 0.55, DARK, 45), m.plus(6.6, 6.6, 0.36) },

  -- Wall
  bank_shot = { m.wall(-9.5), line(WHITE, 2.2, 2, 10.5, -6.6, 3, 1, -2.6), m.burst(4.5, -4.5, 0.6, ORANGE) },
  icicles = {
    box(0, -8, 20, 3.2, OWN),
    polygon(WHITE, -3, -6.4, 3, -6.4, 0, 12),
    mirrored(polygon(BLUE, 4, -6.4, 9, -6.4, 6.5, 5)),
  },
  pinball = { mirrored(m.wall(9.6)), line(OWN, 2.2, -4, 10, 6.6, 5, -6.6, 0, 1, -5), m.ball(2.6, -6.6, 3.8) },
  wormhole = {
    { box(-7.5, 2.5, 7.4, 15, OWN, 3.7), box(-7.5, 2.5, 3.8, 11.4, DARK, 1.9) },
    { box(2.5, -8, 15, 7.4, BLUE, 3.7), box(2.5, -8, 11.4, 3.8, DARK, 1.9) },
    { polygon(GREY, 2, -8.4, 8.6, 0, 2.2, 2.6), m.ball(5.6, 1.8, 3.6) },
  },
  kickers = { mirrored(flipper(-10, 4, 0.9, OWN, 28)), m.ball(0, -5.5, 4.4) },

  -- Capsule
  lucky_find = { around(4, m.heart(0, -6, 0.52, OWN)), disc(0, 0, 1.6, WHITE) },
  slow_burn = { m.capsule(-1.5, -4, 0.9, OWN, -25), m.clock(4, 4.5, 0.6, WHITE) },
  capacitor = { m.capsule(0, 0, 1.1), m.bolt(0, 0, 1.14, DARK), m.bolt(0, 0, 0.86, BLUE) },
  iron_stomach = { m.burst(0, -5, 0.6, RED), m.dome(0, 1, 1, GREY, 180), box(0, 0.6, 23, 2.8, OWN) },
  care_package = { mirrored(line(GREY, 1.2, 9.4, -3, 3, 6)), m.dome(0, -2.6, 1, WHITE), m.capsule(0, 8, 0.62) },
  recycler = { around(3, { arc(0, 0, 9.6, -12, 66, 2.6, OWN), m.head(5.4, -8, 0.46, OWN, 122) }), m.ball(0, 0, 4.2) },
  gluttony = { m.capsule(0, -7.4, 0.6), m.capsule(-5.8, 0, 0.5), m.capsule(5.8, 0, 0.5), m.capsule(0, 7.4, 0.6, RED) },
  sugar_rush = kit.place({
    { polygon(WHITE, -4, 0, -12.5, -5, -12.5, 5), polygon(WHITE, 4, 0, 12.5, -5, 12.5, 5) },
    disc(0, 0, 7.2, OWN),
    m.bolt(0, 0, 0.48, DARK, 30),
  }, 0, 0, 1, -30),

  -- Coin
  gold_rush = {
    polygon(GOLD, -3.6, -6, 3.6, -6, 5.4, 0.4, -5.4, 0.4),
    mirrored(polygon(OWN, 2.4, 1.8, 9.4, 1.8, 11.2, 8.2, 0.7, 8.2)),
    m.spark(7.5, -7, 0.36),
  },
  haggler = { line(WHITE, 2.6, -6.5, 9, 6.5, -9), m.coin(-6, -5, 0.5), m.coin(6, 5, 0.5) },
  connoisseur = { m.card(-6, 1.5, 0.72, GREY, -22), m.card(0, -1, 0.72), m.card(6, 1.5, 0.72, OWN, 22) },
  war_chest = {
    box(0, -3, 21, 12, OWN, 5),
    box(0, 4, 21, 9, OWN),
    box(0, -1, 22, 1.5, DARK, 0),
    box(0, 0.4, 6.6, 8.4, DARK),
    box(0, 0.4, 4, 5.8, WHITE),
  },
  payday_loan = { m.coin(-3.5, -2.5, 0.8), m.gap(6, 5, 7), m.hourglass(6, 5, 0.52, RED) },
  insurance = {
    m.dome(0, -1, 1.16),
    line(WHITE, 2, 0, -0.2, 0, 9),
    arc(-2.4, 9, 2.4, 180, 180, 2, WHITE),
    m.ball(6.2, 4.5, 3),
  },

  -- Fire
  kindling = { line(WHITE, 2.6, -7, 10, 1, 1), m.flame(3, -4, 0.74, OWN, 8) },
  wildfire = { mirrored(m.flame(7.4, 3, 0.52, OWN, 12)), m.flame(0, -0.5, 1.02, DARK), m.flame(0, -1, 0.84) },
  incendiary = { m.bomb(-1, 2.5, 0.85, GREY), m.gap(6, -5, 4.6), m.flame(5.8, -6, 0.54) },
  scorched_earth = {
    mirrored(m.flame(5, -3.5, 0.6)),
    m.brick(0, 7.4, 7, GREY),
    mirrored(m.brick(7.6, 6.4, 6.6, GREY)),
  },
  flamethrower = {
    { polygon(OWN, 0, 8, -8.4, -4, 8.4, -4), mirrored(m.flame(5.4, -6, 0.42, OWN, 20)), m.flame(0, -7, 0.5) },
    { polygon(GOLD, 0, 8, -3.4, -3, 3.4, -3), m.paddle(0, 9, 16, WHITE) },
  },

  -- Fusions
  supernova = fused({ m.spark(0, 0, 0.8, GOLD, 45), m.spark(0, 0, 1.08, OWN), m.ball(0, 0, 4.2) }),
  cluster_bomb = fused(around(3, m.burst(0, -6, 0.48))),
  tempest = fused({
    { line(OWN, 2.8, -7.5, -7, 7.5, -7), line(WHITE, 2.8, -6.5, -2.4, 5, -2.4) },
    { line(OWN, 2.8, -3, 2.2, 5, 2.2), line(WHITE, 2.8, -1, 6.8, 2, 6.8) },
    disc(-1.5, 10.4, 1.3, OWN),
  }),
  hydra = fused({
    line(OWN, 2.8, 0, 10, 0, -5),
    mirrored({ arc(0, -2, 7.4, 130, 90, 2.8, OWN), m.ball(7.4, -3, 3.2) }),
    m.ball(0, -7.6, 3.4),
  }),
  perpetual_motion = fused({ mirrored(ring(5, 0, 4.8, 2.6, OWN)), m.gap(7.6, -4, 3.4), m.ball(7.6, -4, 2.5) }),
  meteor = fused({ m.comet(1.5, -1.5, 0.88, ORANGE, 225), m.burst(-4.5, 4.5, 0.5) }),
  force_field = fused({ arc(0, 5, 10, 0, 180, 2.4, OWN), m.ball(0, 0.5, 3), m.paddle(0, 7, 13) }),
  squadron = fused({ m.drone(0, -4.5, 0.56), mirrored(m.drone(5.8, 4.5, 0.46)) }),
  diamond_edge = fused({
    polygon(OWN, -5.4, -7.4, 5.4, -7.4, 10, -2, 0, 10.4, -10, -2),
    polygon(WHITE, 0, -7.4, 4, -2, 0, 10.4, -4, -2),
    box(0, -2, 20, 0.9, DARK, 0),
  }),
  black_hole = fused({
    around(3, arc(0, -2.4, 7.4, 50, 130, 2.2, OWN)),
    disc(0, 0, 4.6, WHITE),
    disc(0, 0, 3.4, DARK),
  }),
  tilt = fused({
    box(-7, 0, 2.8, 17, DIM, 1, 12),
    line(OWN, 2, 4, -6, -5, 0, 4, 5),
    m.ball(5, -6, 3),
    m.ball(5, 5.5, 3),
  }),
  mother_lode = fused({
    line(WHITE, 2.2, -7, 7.5, 4, -4),
    arc(-3.5, 3.5, 11.4, 45, 95, 3, OWN),
    diamond(4.5, 6, 7, 7, GOLD),
  }),
  plasma = fused({ m.flame(0, -0.5, 0.96), disc(0, 3.6, 6, OWN), m.bolt(0, 2.6, 0.58, WHITE) }),
  phoenix = fused({
    mirrored({ polygon(OWN, 1, 2, 10.5, -8, 9, 0), polygon(OWN, 1, 0, 10, 2.4, 3, 5) }),
    mirrored(polygon(OWN, 0, 4, 4.4, 10.5, 0, 8)),
    diamond(0, 1.5, 6, 17, GOLD),
    { disc(0, -6, 2.5, GOLD), polygon(WHITE, 1.6, -7.6, 5, -6, 1.6, -4.8) },
  }),
})
