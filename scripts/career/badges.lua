-- The pictures of the career's screens.
local kit = require("icons.kit")
local motifs = require("icons.motifs")

local badges = {}

local ICON_SIDE = 24 -- An icon's strokes and corners are measured for this size.
local INKS = kit.INKS

---@param figure Figure
---@param side number how large it will be drawn
---@return ArtPart[]
local function sized(figure, side)
  local parts, scale = kit.flatten(figure), side / ICON_SIDE
  for _, part in ipairs(parts) do
    part.stroke, part.corner = part.stroke and part.stroke * scale, part.corner and part.corner * scale
  end
  return parts
end

---@param achievement Milestone
---@param side number
---@return ArtPart[]
function badges.achievement(achievement, side)
  return sized(motifs[achievement.motif](0, 0, 1, INKS.OWN), side)
end

--- A motif in a ring, to stand beside the icons of perks.
---@param motif string
---@param side number
---@return ArtPart[]
function badges.ringed(motif, side)
  local disc = { kit.disc(0, 0, 11.6, INKS.DARK), kit.ring(0, 0, 11.2, 0.9, INKS.OWN) }
  return sized({ disc, motifs[motif](0, 0, 0.58, INKS.OWN) }, side)
end

---@param side number
---@return ArtPart[]
function badges.padlock(side)
  local keyhole = { kit.disc(0, 2.8, 2, INKS.DARK), kit.box(0, 5.6, 1.8, 4, INKS.DARK) }
  return sized({ kit.ring(0, -4, 5.6, 2.6, INKS.OWN), kit.box(0, 4, 17, 13, INKS.OWN, 2.4), keyhole }, side)
end

return badges
