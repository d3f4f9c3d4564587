-- The pictures of the career's screens.
local kit = require("icons.kit")
local motifs = require("icons.motifs")

local badges = {}

local ICON_SIDE = 24 -- An icon's strokes and corners are measured for this size.
local OWN, DARK = kit.INKS.OWN, kit.INKS.DARK

--- An icon for a choice that is locked.
---@return ArtPart[]
function badges.padlock()
  local keyhole = { kit.disc(0, 2.8, 2, DARK), kit.box(0, 5.6, 1.8, 4, DARK) }
  return kit.flatten({ kit.ring(0, -4, 5.6, 2.6, OWN), kit.box(0, 4, 17, 13, OWN, 2.4), keyhole })
end

--- A motif as an icon for a choice.
---@param motif string
---@return ArtPart[]
function badges.icon(motif)
  return motifs[motif](0, 0, 1, OWN)
end

--- A motif in a ring, for a picture or a drawing that stands beside the icons of perks.
---@param motif string
---@param side number how large it will be drawn
---@return ArtPart[]
function badges.ringed(motif, side)
  local disc = { kit.disc(0, 0, 11.6, DARK), kit.ring(0, 0, 11.2, 0.9, OWN) }
  local parts, scale = kit.flatten({ disc, motifs[motif](0, 0, 0.58, OWN) }), side / ICON_SIDE
  for _, part in ipairs(parts) do
    part.stroke, part.corner = part.stroke and part.stroke * scale, part.corner and part.corner * scale
  end
  return parts
end

return badges
