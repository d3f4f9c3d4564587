-- The things that icons show. Each stands for the same in every icon: a comet is a smash, a dart a shot, a burst a
-- blast, rising bars a combo, and a cell energy. At a scale of 1, a motif fills an icon.
local kit = require("icons.kit")

local arc, box, diamond, disc, line, polygon = kit.arc, kit.box, kit.diamond, kit.disc, kit.line, kit.polygon
local motif, ring, INKS = kit.motif, kit.ring, kit.INKS
local OWN, DIM, DARK, WHITE, GOLD, RED = INKS.OWN, INKS.DIM, INKS.DARK, INKS.WHITE, INKS.GOLD, INKS.RED

local motifs = {}

---@param ink Ink?
---@return Figure
function motifs.ball(x, y, radius, ink)
  return disc(x, y, radius, ink or WHITE)
end

---@param ink Ink?
---@return Figure
function motifs.paddle(x, y, width, ink)
  return box(x, y, width, 4.2, ink or OWN, 2.1)
end

--- A brick, which is half as high as it is wide.
---@param ink Ink?
---@return Figure
function motifs.brick(x, y, width, ink)
  return box(x, y, width, width / 2, ink or OWN, width / 12)
end

--- A gap that sets off what is drawn next from what is under it.
---@return Figure
function motifs.gap(x, y, radius)
  return disc(x, y, radius, DARK)
end

--- An arrow whose tip is at the second point.
---@param ink Ink?
---@param stroke number?
---@return Figure
function motifs.arrow(x, y, to_x, to_y, ink, stroke)
  ink, stroke = ink or WHITE, stroke or 2.4
  local length, head = math.sqrt((to_x - x) ^ 2 + (to_y - y) ^ 2), 2.1 * stroke
  local figure = { line(ink, stroke, 0, head, 0, length), polygon(ink, 0, 0, 0.8 * head, head, -0.8 * head, head) }
  return kit.place(figure, to_x, to_y, 1, math.deg(math.atan(to_x - x, y - to_y)))
end

motifs.head = motif(WHITE, function(ink) return polygon(ink, 0, -6, 8, 5, -8, 5) end)
motifs.chevron = motif(WHITE, function(ink) return line(ink, 3.6, -8, 4, 0, -4, 8, 4) end)
motifs.plus = motif(WHITE, function(ink) return { box(0, 0, 20, 6.4, ink), box(0, 0, 6.4, 20, ink) } end)
motifs.cross = motif(RED, function(ink) return { line(ink, 5, -8, -8, 8, 8), line(ink, 5, 8, -8, -8, 8) } end)
motifs.spark = motif(WHITE, function(ink) return { diamond(0, 0, 7, 24, ink), diamond(0, 0, 24, 7, ink) } end)
motifs.dart = motif(WHITE, function(ink) return polygon(ink, 0, -11, 4.8, -3.5, 0, 11, -4.8, -3.5) end)

motifs.bolt = motif(OWN, function(ink)
  return { polygon(ink, 3.5, -12, 0.8, 2.4, -7.5, 2.4), polygon(ink, -3.5, 12, -0.8, -2.4, 7.5, -2.4) }
end)

motifs.burst = motif(OWN, function(ink)
  return {
    diamond(0, 0, 9.5, 25, ink, 8),
    diamond(0, 0, 9.5, 20, ink, 53),
    diamond(0, 0, 9.5, 25, ink, 98),
    diamond(0, 0, 9.5, 20, ink, 143),
    disc(0, 0, 3.6, ink == WHITE and OWN or WHITE),
  }
end)

motifs.flame = motif(OWN, function(ink)
  return {
    disc(0, 4, 7.4, ink),
    polygon(ink, 1.5, -12, 6.9, 1.3, 0, 6, -4.6, -3),
    polygon(ink, -6.4, -6.5, 0, 0, -7.4, 4),
    polygon(GOLD, 0.4, -1.5, 3.7, 5.2, 3, 8, 0, 9.6, -3, 8, -3.7, 5.2),
  }
end)

motifs.heart = motif(OWN, function(ink)
  local lobes = { disc(-4.9, -3.6, 5.9, ink), disc(4.9, -3.6, 5.9, ink) }
  return { lobes, polygon(ink, 0, 10.4, -9.2, 0.4, 0, -4, 9.2, 0.4) }
end)

motifs.shield = motif(OWN, function(ink)
  return polygon(ink, 0, -11, 9.4, -7.6, 9.2, 0, 7.6, 4.6, 4.6, 8.4, 0, 11.6, -4.6, 8.4, -7.6, 4.6, -9.2, 0, -9.4, -7.6)
end)

motifs.star = motif(OWN, function(ink)
  return {
    polygon(ink, -11.4, -3.7, 11.4, -3.7, 0, 4.6),
    polygon(ink, 0, -12, 7.05, 9.7, -4.36, 1.4),
    polygon(ink, 0, -12, 4.36, 1.4, -7.05, 9.7),
  }
end)

motifs.coin = motif(GOLD, function(ink)
  return { disc(0, 0, 11.6, DARK), disc(0, 0, 10, ink), ring(0, 0, 7, 1.1, DARK), box(0, 0, 2.6, 8, DARK) }
end)

motifs.clock = motif(OWN, function(ink)
  return { disc(0, 0, 12.5, DARK), ring(0, 0, 9.4, 2.8, ink), line(WHITE, 2.4, 0, -5, 0, 0, 3.8, 2.6) }
end)

motifs.hourglass = motif(OWN, function(ink)
  return {
    polygon(ink, -6.5, -9, 6.5, -9, 0, 1.4),
    polygon(ink, -6.5, 9, 6.5, 9, 0, -1.4),
    box(0, -9.6, 16, 2.6, WHITE),
    box(0, 9.6, 16, 2.6, WHITE),
  }
end)

motifs.sights = motif(OWN, function(ink)
  return { box(0, 0, 25, 2.4, ink), box(0, 0, 2.4, 25, ink), disc(0, 0, 5.4, DARK), ring(0, 0, 8.4, 2.4, ink) }
end)

motifs.capsule = motif(OWN, function(ink)
  return { box(0, 0, 22, 11, ink, 5.5), box(4.6, 0, 9, 7.4, WHITE, 3.7), box(2.2, 0, 4.4, 7.4, WHITE, 0) }
end)

motifs.card = motif(WHITE, function(ink)
  return { box(0, 0, 16, 22, DARK, 3), box(0, 0, 13, 19, ink, 2), diamond(0, 0, 6, 9, DARK) }
end)

motifs.bomb = motif(OWN, function(ink)
  return {
    box(4.2, -4.2, 5, 6, ink, 1, 45),
    disc(-2, 2, 8.4, ink),
    arc(-2, 2, 5.2, -55, 55, 1.7, WHITE),
    motifs.spark(8, -8, 0.4, GOLD, 45),
  }
end)

-- It flies up.
motifs.comet = motif(OWN, function(ink)
  local tail = { polygon(ink, -6.4, -5, 6.4, -5, 0, 13), polygon(ink, -6.4, -5, 6.4, -5, 5.6, 7) }
  return { tail, polygon(ink, -6.4, -5, 6.4, -5, -5.6, 7), disc(0, -5, 6.4, ink), disc(0, -5, 4.6, WHITE) }
end)

motifs.bars = motif(OWN, function(ink)
  return { box(-7, 5.5, 5.4, 7, ink), box(0, 2.5, 5.4, 13, ink), box(7, -0.5, 5.4, 19, ink) }
end)

motifs.cell = motif(OWN, function(ink)
  local case = { box(0, -10, 6, 3.4, WHITE), box(0, 1, 14, 20, WHITE, 2.6), box(0, 1, 10.8, 16.8, DARK) }
  return { case, box(0, 1, 8, 14, ink) }
end)

motifs.drone = motif(OWN, function(ink)
  return {
    polygon(ink, 0, -10, 11, 8, 0, 3.5),
    polygon(ink, 0, -10, 0.5, 3.7, -11, 8),
    diamond(0, -0.5, 4.6, 9, WHITE),
  }
end)

-- It is the upper half of a disc.
motifs.dome = motif(OWN, function(ink)
  local right = polygon(ink, -1, 0, -1, -10, 2.6, -9.7, 5, -8.7, 7.1, -7.1, 8.7, -5, 9.7, -2.6, 10, 0)
  return { right, polygon(ink, 1, 0, 1, -10, -2.6, -9.7, -5, -8.7, -7.1, -7.1, -8.7, -5, -9.7, -2.6, -10, 0) }
end)

motifs.moon = motif(OWN, function(ink) return { disc(0, 0, 10.5, ink), disc(5, -3.4, 8.4, DARK) } end)

motifs.magnet = motif(OWN, function(ink)
  return {
    arc(0, 1, 6.6, 180, 180, 5.4, ink),
    box(-6.6, -2, 5.4, 7, ink, 0),
    box(6.6, -2, 5.4, 7, ink, 0),
    box(-6.6, -8, 5.4, 4, WHITE, 0.5),
    box(6.6, -8, 5.4, 4, WHITE, 0.5),
  }
end)

-- It is a brick in two halves.
motifs.broken = motif(OWN, function(ink)
  return { polygon(ink, -12, -3.6, 0, -5.6, -3, 4.6, -10.6, 5.8), polygon(ink, 3, -5.4, 12, -3.6, 10.6, 5.8, 0, 4) }
end)

motifs.two = motif(WHITE, function(ink)
  return { arc(0, -4, 4.6, 25, 210, 3.4, ink), line(ink, 3.4, 3.5, -1, -4.6, 8.4, 5, 8.4) }
end)

motifs.three = motif(WHITE, function(ink)
  return { arc(0, -4.4, 4.2, 55, 250, 3.4, ink), arc(0, 4.2, 4.4, 125, 250, 3.4, ink) }
end)

--- A side wall, which is dim so that what bounces off it stands out.
---@return Figure
function motifs.wall(x)
  return box(x, 0, 3, 19, DIM)
end

return motifs
