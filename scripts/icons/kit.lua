-- The shapes that icons are built from. An icon is drawn on a grid that runs from -12 to 12 each way, with y down, and
-- keeps within 14 of its middle, so that it fits in a ring. Angles are in degrees, clockwise.
local kit = {}

local GRID = 24

---@class Ink
---@field color string? if left out, it is the colour of whatever has the icon
---@field fill number

---@alias Figure table a part of art, or a list of figures

---@type table<string, Ink>
kit.INKS = {
  OWN = { fill = 1 },
  DIM = { fill = 0.3 },
  DARK = { fill = 0.028 }, -- This matches the disc behind an icon, so it cuts holes.
  WHITE = { color = "#f4f8ff", fill = 1 },
  GREY = { color = "#8e9cbe", fill = 1 },
  GOLD = { color = "#ffd84f", fill = 1 },
  ORANGE = { color = "#ff8a3d", fill = 1 },
  RED = { color = "#ff5468", fill = 1 },
  BLUE = { color = "#8fd0ff", fill = 1 },
}

---@param ink Ink
---@return ArtPart
local function part(shape, x, y, width, height, ink)
  return {
    shape = shape,
    x = x / GRID,
    y = y / GRID,
    width = width / GRID,
    height = height / GRID,
    color = ink.color,
    fill = ink.fill,
  }
end

---@param numbers number[] each point's x and y in turn
---@return ArtPart
local function through(shape, ink, numbers)
  local made, points = part(shape, 0, 0, GRID, GRID, ink), {}
  for index = 2, #numbers, 2 do
    points[index // 2] = { numbers[index - 1] / GRID, numbers[index] / GRID }
  end
  made.points = points
  return made
end

---@param ink Ink
---@return ArtPart
function kit.disc(x, y, radius, ink)
  return part("round", x, y, 2 * radius, 2 * radius, ink)
end

--- A part of a circle, whose middle is `angle` round from the top.
---@param ink Ink
---@return ArtPart
function kit.arc(x, y, radius, angle, span, stroke, ink)
  local made = part("arc", x, y, 2 * radius, 2 * radius, ink)
  made.angle, made.span, made.stroke = angle, span, stroke
  return made
end

---@param ink Ink
---@return ArtPart
function kit.ring(x, y, radius, stroke, ink)
  return kit.arc(x, y, radius, 0, 360, stroke, ink)
end

---@param ink Ink
---@param corner number?
---@param angle number?
---@return ArtPart
function kit.box(x, y, width, height, ink, corner, angle)
  local made = part("box", x, y, width, height, ink)
  made.corner, made.angle = corner or 1, angle
  return made
end

---@param ink Ink
---@param angle number?
---@return ArtPart
function kit.diamond(x, y, width, height, ink, angle)
  local made = part("diamond", x, y, width, height, ink)
  made.angle = angle
  return made
end

--- A convex polygon.
---@param ink Ink
---@param ... number each corner's x and y in turn
---@return ArtPart
function kit.polygon(ink, ...)
  return through("polygon", ink, { ... })
end

---@param ink Ink
---@param ... number each point's x and y in turn
---@return ArtPart
function kit.line(ink, stroke, ...)
  local made = through("line", ink, { ... })
  made.stroke = stroke
  return made
end

--- Lists the parts of a figure in the order that they are drawn. The result is an icon's `art`.
---@param figure Figure
---@param parts ArtPart[]? a list to add them to
---@return ArtPart[]
function kit.flatten(figure, parts)
  parts = parts or {}
  if not figure[1] then
    parts[#parts + 1] = figure
  end
  for index = 1, #figure do
    kit.flatten(figure[index], parts)
  end
  return parts
end

--- Scales and turns a figure about the middle, and then moves it. Its parts are changed, and not copied.
---@param figure Figure
---@param angle number?
---@return ArtPart[]
function kit.place(figure, x, y, scale, angle)
  local parts, turn = kit.flatten(figure), math.rad(angle or 0)
  local across, down = scale * math.cos(turn), scale * math.sin(turn)
  for index = 1, #parts do
    local own = parts[index]
    own.x, own.y = x / GRID + across * own.x - down * own.y, y / GRID + down * own.x + across * own.y
    own.width, own.height = scale * own.width, scale * own.height
    own.stroke, own.corner = own.stroke and scale * own.stroke, own.corner and scale * own.corner
    own.angle = angle and angle + (own.angle or 0) or own.angle
  end
  return parts
end

--- Copies an icon, for a picture that has no owner to take its colour from.
---@param icon ArtPart[]
---@param color string for the parts that have none of their own
---@param light number a factor on its brightness
---@return ArtPart[]
function kit.tinted(icon, color, light)
  local parts = {}
  for index, own in ipairs(icon) do
    local copy = { color = color }
    for field, value in pairs(own) do
      copy[field] = value
    end
    copy.fill = light * copy.fill
    parts[index] = copy
  end
  return parts
end

--- Sets a field of every part of a figure.
---@param figure Figure
---@return ArtPart[]
local function with(figure, field, value)
  local parts = kit.flatten(figure)
  for index = 1, #parts do
    parts[index][field] = value
  end
  return parts
end

--- A figure and its mirror image across the icon's middle. It must not be placed afterwards.
---@param figure Figure
---@return ArtPart[]
function kit.mirrored(figure)
  return with(figure, "mirror", true)
end

--- Copies of a figure, spaced evenly round the icon's middle. They must not be placed afterwards.
---@param figure Figure
---@return ArtPart[]
function kit.around(copies, figure)
  return with(figure, "copies", copies)
end

--- Makes a motif, which draws a figure at any place, size and angle, and in any ink.
---@param usual Ink
---@param draw fun(ink: Ink): Figure
---@return fun(x: number, y: number, scale: number, ink: Ink?, angle: number?): ArtPart[]
function kit.motif(usual, draw)
  return function(x, y, scale, ink, angle)
    return kit.place(draw(ink or usual), x, y, scale, angle)
  end
end

--- Turns each figure of a table into an icon's `art`.
---@param figures table<string, Figure>
---@return table<string, ArtPart[]>
function kit.icons(figures)
  local icons = {}
  for id, figure in pairs(figures) do
    icons[id] = kit.flatten(figure)
  end
  return icons
end

return kit
