-- The pictures of the career's screens.
local kit = require("icons.kit")
local motifs = require("icons.motifs")

local badges = {}

local ICON_SIDE = 24 -- An icon's strokes and corners are measured for this size.
local INKS = kit.INKS

---@param achievement Milestone
---@return ArtPart[]
function badges.achievement(achievement)
  return motifs[achievement.motif](0, 0, 1, INKS.OWN)
end

--- A motif in a ring, to stand beside the icons of perks.
---@param motif string
---@param side number how large it will be drawn, since a picture's strokes do not grow with it as a choice's do
---@return ArtPart[]
function badges.ringed(motif, side)
  local disc = { kit.disc(0, 0, 11.6, INKS.DARK), kit.ring(0, 0, 11.2, 0.9, INKS.OWN) }
  local parts, scale = kit.flatten({ disc, motifs[motif](0, 0, 0.58, INKS.OWN) }), side / ICON_SIDE
  for _, part in ipairs(parts) do
    part.stroke, part.corner = part.stroke and part.stroke * scale, part.corner and part.corner * scale
  end
  return parts
end

---@return ArtPart[]
function badges.padlock()
  local keyhole = { kit.disc(0, 2.8, 2, INKS.DARK), kit.box(0, 5.6, 1.8, 4, INKS.DARK) }
  return kit.flatten({ kit.ring(0, -4, 5.6, 2.6, INKS.OWN), kit.box(0, 4, 17, 13, INKS.OWN, 2.4), keyhole })
end

return badges
