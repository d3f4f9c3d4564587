-- Lamps along the walls of an outline, as round a fairground's sign.
local Sketch = require("shared.boss.sketch")
local arena = require("shared.arena")

local PITCH, OUTSET = 34, 2 -- the distance between lamps, and how far outside the outline they are
local MAX_LAMPS = 100
local COLORS = { "#ffd27a", "#ffb0d8" }

---@param outline Outline
---@return Point[]
local function places_round(outline)
  local places = {}
  if outline.shape == "circle" then
    local count = 2 * math.floor(math.pi * outline.radius / PITCH)
    for index = 1, count do
      local x, y = Sketch.polar(outline.radius + OUTSET, 360 * index / count)
      places[index] = { x = outline.x + x, y = outline.y + y }
    end
  end
  for index, from in ipairs(outline.points) do
    local to = outline.points[index % #outline.points + 1]
    local dx, dy = to[1] - from[1], to[2] - from[2]
    local length = math.sqrt(dx * dx + dy * dy)
    local count = math.max(math.floor(length / PITCH + 0.5), 1)
    for step = 0, count - 1 do
      local place = { x = from[1] + dx * step / count, y = from[2] + dy * step / count }
      local x, y = Sketch.polar(OUTSET, arena.bearing(outline, place))
      places[#places + 1] = { x = place.x + x, y = place.y + y }
    end
  end
  return places
end

---@param outline Outline
---@param place Point
---@return boolean
local function is_in_a_goal(outline, place)
  for _, goal in ipairs(outline.goals) do
    if (arena.bearing(outline, place) - goal.from + 1) % 360 <= (goal.to - goal.from) % 360 + 2 then
      return true
    end
  end
  return false
end

---@param sketch Sketch
---@param outline Outline?
return function(sketch, outline)
  for index, place in ipairs(outline and places_round(outline) or {}) do
    if outline and index <= MAX_LAMPS and not is_in_a_goal(outline, place) then
      local color, pulse = COLORS[index % 2 + 1], 0.4 + 0.1 * (index % 3)
      sketch:halo(place.x, place.y, 17, color, 0.22, { pulse = pulse })
      sketch:disc(place.x, place.y, 7, { color = color, fill = 1.5, pulse = pulse })
    end
  end
end
