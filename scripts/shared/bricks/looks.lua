-- Art that the special bricks share. They are dark tiles with a bright symbol, so that they stand out from plain
-- bricks of any colour.
local looks = { STEEL = "#a9b8d6", DARK = "#04060c" }

---@param under ArtPart[]
---@param over ArtPart[]
---@return ArtPart[]
function looks.join(under, over)
  return table.move(over, 1, #over, #under + 1, table.move(under, 1, #under, 1, {}))
end

---@param symbol ArtPart[]
---@param corner number? 4 if left out
---@return ArtPart[]
function looks.tile(symbol, corner)
  return looks.join({ { corner = corner or 4, fill = 0.04, fill_to = 0.13, rim = 1.55, stroke = 1.3 } }, symbol)
end

--- The symbol for sliding bricks: arrowheads that fade towards the middle.
---@type ArtPart[]
looks.SLIDING = {
  { shape = "triangle", x = 0.29, size = 0.5, angle = 90, fill = 1.6, mirror = true },
  { shape = "triangle", x = 0.11, size = 0.38, angle = 90, fill = 0.7, mirror = true },
}

--- The symbol for orbiting bricks: a moon on a ring.
---@type ArtPart[]
looks.CIRCLING = {
  { shape = "round", size = 0.62, fill = 0, rim = 1.1, stroke = 1.2 },
  { shape = "round", size = 0.14, fill = 1.1 },
  { shape = "round", y = -0.28, size = 0.26, fill = 1.7, orbit = 160 },
}

return looks
