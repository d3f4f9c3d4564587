-- Builds an `art` list from coordinates in field units, measured from the owner's centre. For a large picture that is
-- easier than `art`'s own coordinates, which are fractions of the owner's size.
-- The methods take any number of styles. A style has the fields of an `ArtPart`, and can also have `poses` (a list of
-- poses in which the part shows) and `phases` (the first and last phase in which it shows).

---@class Sketch
---@field parts ArtPart[]
---@field width number
---@field height number
---@field collider Collider? the shape that the picture is hit as, or nil for an upright box
local Sketch = {}
Sketch.__index = Sketch

--- A boss's actor has this many `hits` for each of its three phases, so a part's `hits` range can select a phase.
Sketch.PHASE_HITS = 1000

---@param width number
---@param height number
---@param corner number? with this, it is hit as a box that turns and has corners of this radius
---@return Sketch
function Sketch.new(width, height, corner)
  local collider = corner and { shape = "box", corner = corner }
  return setmetatable({ parts = {}, width = width, height = height, collider = collider }, Sketch)
end

--- Starts a picture that is hit as a circle.
---@param diameter number
---@return Sketch
function Sketch.round(diameter)
  local sketch = Sketch.new(diameter, diameter)
  sketch.collider = { shape = "circle" }
  return sketch
end

---@param target table
---@param ... table? tables to copy fields from. Later ones override earlier ones
---@return table target
local function merge_into(target, ...)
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

---@param ... table? tables to copy fields from. Later ones override earlier ones
---@return table
function Sketch.merge(...)
  return merge_into({}, ...)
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
---@param part table the part itself is changed and added to the sketch, not a copy
---@param ... table? styles
local function place(sketch, x, y, part, ...)
  merge_into(part, ...)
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
---@param diameter number
---@param ... table? styles
function Sketch:disc(x, y, diameter, ...)
  self:pill(x, y, diameter, diameter, ...)
end

---@param x number
---@param y number
---@param diameter number
---@param ... table? styles
function Sketch:diamond(x, y, diameter, ...)
  place(self, x, y, { shape = "diamond", width = diameter / self.width, height = diameter / self.height }, ...)
end

---A soft light.
---@param x number
---@param y number
---@param diameter number
---@param color string
---@param fill number
---@param ... table? styles
function Sketch:halo(x, y, diameter, color, fill, ...)
  self:disc(x, y, diameter, { color = color, fill = fill, glow = true, blur = math.min(0.7 * diameter, 200) }, ...)
end

---Joins points with lines whose round ends overlap.
---@param points number[] x, y, x, y...
---@param first number the stroke width at the start of the path
---@param last number the stroke width at the end of the path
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

---@param x number the x of the arc's centre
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

--- Adds the shield bubble that every boss shows between its phases.
---@param color string
function Sketch:shield(color)
  local diameter, style = 1.22 * math.max(self.width, self.height), { color = color, pose = "shielded", glow = true }
  self:disc(0, 0, diameter, style, { fill = 0.05, rim = 1.3, stroke = 2.5 })
  self:diamond(0, -diameter / 2, 13, style, { fill = 1.5, copies = 10, orbit = 70 })
end

return Sketch
