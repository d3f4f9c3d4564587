-- Builds `art` in field units from its owner's centre, which suits a large picture better than shares do.
-- A style is an `ArtPart`'s fields, and also `poses`, a list, and `phases`, the first and the last.

---@class Sketch
---@field parts ArtPart[]
---@field width number
---@field height number
local Sketch = {}
Sketch.__index = Sketch

---A boss's `hits` are a scale for its health, with this many to each of its three phases.
Sketch.PHASE_HITS = 1000

---@param width number
---@param height number
---@return Sketch
function Sketch.new(width, height)
  return setmetatable({ parts = {}, width = width, height = height }, Sketch)
end

---@param target table
---@param ... table? later ones win
---@return table target
local function lay_over(target, ...)
  for index = 1, select("#", ...) do
    local style = select(index, ...)
    if style then
      for key, value in pairs(style) do
        target[key] = value
      end
    end
  end
  return target
end

---@param ... table? later ones win
---@return table
function Sketch.merge(...)
  return lay_over({}, ...)
end

---@param radius number
---@param degrees number clockwise from straight up
---@return number x
---@return number y
function Sketch.polar(radius, degrees)
  return radius * math.sin(math.rad(degrees)), -radius * math.cos(math.rad(degrees))
end

---@param sketch Sketch
---@param x number
---@param y number
---@param part table which is kept
---@param ... table? styles
local function place(sketch, x, y, part, ...)
  lay_over(part, ...)
  local poses, phases = part.poses, part.phases
  part.x, part.y, part.poses, part.phases = x / sketch.width, y / sketch.height, nil, nil
  if phases then
    part.hits = { (3 - phases[2]) * Sketch.PHASE_HITS + 1, (4 - phases[1]) * Sketch.PHASE_HITS }
  end
  for index = 1, poses and #poses or 1 do
    local copy = index == 1 and part or Sketch.merge(part)
    copy.pose = poses and poses[index] or part.pose
    sketch.parts[#sketch.parts + 1] = copy
  end
end

---@param x number
---@param y number
---@param ... table? styles
function Sketch:add(x, y, ...)
  place(self, x, y, {}, ...)
end

---@param shape string
---@return fun(self: Sketch, x: number, y: number, width: number, height: number, ...: table?)
local function sized(shape)
  return function(self, x, y, width, height, ...)
    place(self, x, y, { shape = shape, width = width / self.width, height = height / self.height }, ...)
  end
end

Sketch.box, Sketch.pill, Sketch.spike = sized("box"), sized("round"), sized("triangle")

---@param x number
---@param y number
---@param across number
---@param ... table? styles
function Sketch:disc(x, y, across, ...)
  self:pill(x, y, across, across, ...)
end

---@param x number
---@param y number
---@param across number
---@param ... table? styles
function Sketch:diamond(x, y, across, ...)
  place(self, x, y, { shape = "diamond", width = across / self.width, height = across / self.height }, ...)
end

---A soft light.
---@param x number
---@param y number
---@param across number
---@param color string
---@param fill number
---@param ... table? styles
function Sketch:halo(x, y, across, color, fill, ...)
  self:disc(x, y, across, { color = color, fill = fill, glow = true, blur = math.min(0.7 * across, 200) }, ...)
end

---Joins points with lines whose round ends overlap.
---@param points number[] x, y, x, y...
---@param first number the stroke at its start
---@param last number and at its end
---@param ... table? styles
function Sketch:path(points, first, last, ...)
  for index = 1, #points - 3, 2 do
    local x, y, to_x, to_y = table.unpack(points, index, index + 3)
    local stroke = first + (last - first) * (index - 1) / math.max(#points - 4, 1)
    local over = stroke / 2 / math.sqrt((to_x - x) ^ 2 + (to_y - y) ^ 2)
    local dx, dy = (to_x - x) * over, (to_y - y) * over
    local to = { (to_x + dx) / self.width, (to_y + dy) / self.height }
    place(self, x - dx, y - dy, { shape = "line", to = to, stroke = stroke }, ...)
  end
end

---@param x number of its centre
---@param y number
---@param radius number
---@param from number degrees
---@param to number
---@param steps integer
---@return number[] points for `path`
function Sketch.arc(x, y, radius, from, to, steps)
  local points = {}
  for step = 0, steps do
    local dx, dy = Sketch.polar(radius, from + (to - from) * step / steps)
    points[2 * step + 1], points[2 * step + 2] = x + dx, y + dy
  end
  return points
end

---A tendril that bends ever more tightly.
---@param x number
---@param y number
---@param heading number degrees
---@param length number
---@param bend number degrees in all
---@param steps integer
---@return number[] points for `path`
function Sketch.curl(x, y, heading, length, bend, steps)
  local points = { x, y }
  for step = 1, steps do
    local along = (step - 0.5) / steps
    local dx, dy = Sketch.polar(length / steps * (1.5 - along), heading + bend * along ^ 2.5)
    x, y = x + dx, y + dy
    points[2 * step + 1], points[2 * step + 2] = x, y
  end
  return points
end

---The bubble that every boss wears between its phases.
---@param color string
function Sketch:shield(color)
  local across, style = 1.22 * math.max(self.width, self.height), { color = color, pose = "shielded", glow = true }
  self:disc(0, 0, across, style, { fill = 0.05, rim = 1.3, stroke = 2.5 })
  self:diamond(0, -across / 2, 13, style, { fill = 1.5, copies = 10, orbit = 70 })
end

return Sketch
