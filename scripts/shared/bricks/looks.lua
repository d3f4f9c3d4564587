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

---@param x number where its foot is
---@return ArtPart
local function slanted_bar(x)
  local to = { x + 0.18, -0.26 }
  return { shape = "line", x = x, y = 0.26, to = to, stroke = 3, color = looks.STEEL, fill = 0.2, fill_to = 0.5 }
end

--- The body of whatever never breaks: dark steel with slanted bars. It is the same in every world, and a level's colour
--- only tints its edge, so that it is never taken for something to break.
---@type ArtPart[]
looks.ARMOUR = {
  { corner = 1, color = looks.STEEL, fill = 0.2, fill_to = 0.05 },
  slanted_bar(-0.34),
  slanted_bar(-0.09),
  slanted_bar(0.16),
  { corner = 1, fill = 0, rim = 0.6, stroke = 1.6 },
}

--- A shuttle: a solid, square wagon on wheels. A capsule is hollow and round, with a symbol in it.
---@type ArtPart[]
looks.SHUTTLE = {
  { corner = 1.5, fill = 0.05 },
  { y = -0.16, height = 0.68, corner = 1.5, fill = 0.85, fill_to = 0.4, rim = 1.4, stroke = 1 },
  { y = -0.17, width = 0.17, height = 0.3, corner = 1, fill = 0.04 },
  { x = 0.27, y = -0.17, width = 0.17, height = 0.3, corner = 1, fill = 0.04, mirror = true },
  { shape = "round", x = 0.27, y = 0.28, size = 0.48, color = "#ffffff", fill = 0.02, rim = 0.8, mirror = true },
  { shape = "round", x = 0.27, y = 0.28, size = 0.14, fill = 1.3, mirror = true },
}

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
