-- Builds `art` from coordinates that start at the top left of a picture of a known size.

---@class Canvas
---@field parts ArtPart[]
---@field width number
---@field height number
local Canvas = {}
Canvas.__index = Canvas

---@param width number
---@param height number
---@return Canvas
function Canvas.new(width, height)
  return setmetatable({ parts = {}, width = width, height = height }, Canvas)
end

--- A picture of the size that a mode's `art` is measured in.
---@return Canvas
function Canvas.of_mode()
  return Canvas.new(400, 300)
end

--- Adds a part whose middle is at `x` and `y`.
---@param x number
---@param y number
---@param part table its other fields
---@return table part
function Canvas:put(x, y, part)
  part.x, part.y = x / self.width - 0.5, y / self.height - 0.5
  self.parts[#self.parts + 1] = part
  return part
end

--- A box, or whatever `shape` the part has.
---@param x number
---@param y number
---@param width number
---@param height number
---@param part table
function Canvas:box(x, y, width, height, part)
  part.width, part.height = width / self.width, height / self.height
  self:put(x, y, part)
end

--- A circle, or whatever `shape` the part has. It keeps its proportions on an owner of another shape.
---@param x number
---@param y number
---@param size number
---@param part table
function Canvas:dot(x, y, size, part)
  part.shape, part.size = part.shape or "round", size / math.min(self.width, self.height)
  self:put(x, y, part)
end

---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param part table
function Canvas:line(x, y, to_x, to_y, part)
  part.shape, part.to = "line", { to_x / self.width - 0.5, to_y / self.height - 0.5 }
  self:put(x, y, part)
end

--- A patch of soft light.
---@param x number
---@param y number
---@param size number
---@param color string
---@param strength number
function Canvas:light(x, y, size, color, strength)
  self:dot(x, y, 0.7 * size, { color = color, fill = strength, glow = true, blur = math.min(0.7 * size, 200) })
end

--- A row of bricks from the left. Each letter is the key of a colour, and any other character leaves a gap.
---@param left number
---@param y number
---@param size number[] a brick's width and height, with its gap
---@param letters string
---@param colors table<string, string>
function Canvas:bricks(left, y, size, letters, colors)
  local gap = size[2] / 6
  for place = 1, #letters do
    local color = colors[letters:sub(place, place)]
    if color then
      local brick = { color = color, fill = 0.8, fill_to = 0.3, rim = 1.1, corner = gap }
      self:box(left + (place - 0.5) * size[1], y, size[1] - gap, size[2] - gap, brick)
    end
  end
end

--- A ball at the first of some points, with a trail that fades through the others.
---@param points number[][]
---@param color string
function Canvas:ball(points, color)
  for leg = 1, #points - 1 do
    local from, to = points[leg], points[leg + 1]
    local near, far = 1 - (leg - 1) / (#points - 1), 1 - leg / (#points - 1)
    local trail = { color = color, glow = true, stroke = 5 + 6 * near, fill = 0.8 * near ^ 2, fill_to = 0.8 * far ^ 2 }
    self:line(from[1], from[2], to[1], to[2], trail)
  end
  self:light(points[1][1], points[1][2], 64, color, 0.8)
  self:dot(points[1][1], points[1][2], 19, { color = "#ffffff", fill = 1.5 })
end

---@param x number
---@param y number
---@param width number
---@param height number
---@param color string
function Canvas:paddle(x, y, width, height, color)
  self:box(x, y, width + 8, height + 8, { shape = "round", color = color, fill = 0.4, glow = true, blur = 22 })
  self:box(x, y, width, height, { shape = "round", color = color, fill = 1, fill_to = 0.4, rim = 1.6, stroke = 2 })
end

return Canvas
