-- The campaign's three medals, and the picture of one.
local icons = require("icons.medals")
local kit = require("icons.kit")

local medal_art = {}

local ICON_SIZE = 0.42

medal_art.MISSED = "#8e9cbe"

---@class MedalLook
---@field id string
---@field glyph string
---@field color string

---@type MedalLook[]
medal_art.ALL = {
  { id = "flawless", glyph = "♥", color = "#ff8fd8" },
  { id = "swift", glyph = "»", color = "#7fd8ff" },
  { id = "star", glyph = "★", color = "#ffd84f" },
}

--- A medal on its ribbon, or the empty place of one that was missed.
---@param medal MedalLook
---@param is_won boolean
---@return ArtPart[]
function medal_art.of(medal, is_won)
  local color = is_won and medal.color or medal_art.MISSED
  if not is_won then
    return kit.flatten({
      { shape = "round", size = 0.72, color = color, fill = 0.03, rim = 0.3, stroke = 2 },
      kit.place(kit.tinted(icons[medal.id], color, 0.22), 0, 0, ICON_SIZE),
    })
  end
  return kit.flatten({
    { shape = "round", size = 0.9, color = color, fill = 0.2, glow = true, blur = 22, pulse = 0.8 },
    { x = 0.16, y = 0.36, width = 0.2, height = 0.42, angle = -20, color = color, fill = 0.34, mirror = true },
    { shape = "diamond", y = -0.34, size = 0.16, color = color, fill = 0.6, copies = 12 },
    { shape = "round", size = 0.72, color = color, fill = 0.8, fill_to = 0.3, rim = 1.2, stroke = 2 },
    { shape = "round", size = 0.57, color = color, fill = 0.06, fill_to = 0.2, rim = 0.9, stroke = 1 },
    kit.place(kit.tinted(icons[medal.id], color, 1), 0, 0, ICON_SIZE),
  })
end

return medal_art
