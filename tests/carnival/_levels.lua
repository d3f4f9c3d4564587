local campaign = require("rules._campaign")

local levels = {}

-- One level for each kind of arena.
levels.ARENAS = { "big_top", "carousel", "balloon_darts", "roller_coaster", "roulette" }

--- Starts a level of the Carnival in which nothing drops by chance.
---@param name string
---@param seats integer?
---@return Play
function levels.start(name, seats)
  local first, _, ids = campaign.span("carnival")
  for index, id in ipairs(ids) do
    if id == "base:carnival/" .. name then
      return start({ level = first + index - 1, seats = seats, without = { "drops" } })
    end
  end
  error("the Carnival has no level " .. name)
end

--- Takes away every brick, and keeps the level going.
---@param play Play
function levels.empty(play)
  play:set_modifier("auto_clear", { mul = 0 })
  for _, brick in ipairs(play:all_bricks()) do
    play:remove(brick.id)
  end
end

--- Takes away the ball, and lets no other be served.
---@param play Play
function levels.stop_serving(play)
  play:set_modifier("auto_serve", { mul = 0 })
  play:remove(play:all_balls()[1].id)
end

---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@return number
function levels.distance(from, to)
  return math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2)
end

return levels
