-- The three strong bricks and the invisible brick take one to four hits. They share their art and colours, so any two
-- with the same hits left look alike.
local POINTS_A_HIT = 100
local COLORS = { "#8fe3dc", "#3fc4d8", "#5f7cf0", "#5f7cf0" }
local NAMES = { "Worn strong brick", "Chipped strong brick", "Strong brick" }

---@param x number
---@param hits integer
---@return ArtPart
local function stud(x, hits)
  return { shape = "diamond", x = x, size = 0.5, fill = 1.5, mirror = x > 0, hits = { hits, hits } }
end

---@type ArtPart[]
local ART = {
  { corner = 3, fill = 0.3, fill_to = 0.1, rim = 1.5, stroke = 1.8 },
  stud(0, 1),
  stud(0.13, 2),
  stud(0, 3),
  stud(0.26, 3),
}

for hits, name in ipairs(NAMES) do
  game.brick("lb_strong_" .. hits, {
    name = name,
    description = hits == #NAMES and "Takes a hit for each of its studs." or nil,
    hits = hits,
    points = POINTS_A_HIT * hits,
    colors = table.move(COLORS, 1, hits, 1, {}),
    style = "none",
    art = ART,
  })
end

game.brick("lb_invisible", {
  name = "Invisible brick",
  description = "One hit shows it, and three more break it.",
  hits = #COLORS,
  points = POINTS_A_HIT * #COLORS,
  colors = COLORS,
  style = "hidden",
  art = ART,
})
