-- A square arena with a goal and a wall of four bricks on each side, and a star and a pane in the middle.
local arena = { COUNTDOWN = 4, RESULT = 3.5 }

local LAYOUT = {
  outline = { { 120, 0 }, { 840, 0 }, { 840, 720 }, { 120, 720 } },
  goals = { { edge = 4, seat = 1 }, { edge = 2, seat = 2 }, { edge = 1, seat = 3 }, { edge = 3, seat = 4 } },
  groups = { { at = { 480, 360 }, bricks = { { brick = "duel_prize" }, { brick = "duel_glass", at = { 0, 60 } } } } },
}
for _, x in ipairs({ -200, -150, 150, 200 }) do
  table.insert(LAYOUT.groups[1].bricks, { brick = "duel_wall", at = { x, -340 }, ring = 4 })
end

--- Starts one round in the square arena. No ball is served, unless `serves` is set.
---@param seats integer
---@param options { serves: boolean?, seed: integer? }?
---@return Play
function arena.start(seats, options)
  options = options or {}
  local without = not options.serves and { "duel_serving" } or nil
  return start({ mode = "duel", seats = seats, layout = LAYOUT, seed = options.seed, without = without })
end

--- Puts a tiny ball on the goal line of each of these seats, and runs until they have gone in.
---@param play Play
---@param ... integer
function arena.concede(play, ...)
  local outline = play:outline()
  for _, seat in ipairs({ ... }) do
    local goal = outline.goals[seat]
    local dx, dy = goal.x - outline.x, goal.y - outline.y
    local back = 1 - 2 / math.sqrt(dx * dx + dy * dy)
    local x, y = outline.x + dx * back, outline.y + dy * back
    play:spawn_ball({ x = x, y = y, angle = math.deg(math.atan(dx, -dy)), size = 0.1 })
  end
  play:wait_for("ball_lost", 0.5)
end

--- Leaves these seats one life each, and then takes those in one tick.
---@param play Play
---@param ... integer
function arena.knock_out(play, ...)
  for _, seat in ipairs({ ... }) do
    play:add_lives(1 - play:seats()[seat].lives, seat)
  end
  arena.concede(play, ...)
end

--- Lists one field of every seat.
---@param play Play
---@param field string
---@return any[]
function arena.each(play, field)
  local values = {}
  for seat, each in ipairs(play:seats()) do
    values[seat] = each[field]
  end
  return values
end

--- Counts the bricks that have each seat's colour.
---@param play Play
---@return integer[]
function arena.walls(play)
  local counts = {}
  for seat, color in ipairs(arena.each(play, "color")) do
    counts[seat] = 0
    for _, brick in ipairs(play:all_bricks("duel_wall")) do
      counts[seat] = counts[seat] + (brick.color == color and 1 or 0)
    end
  end
  return counts
end

---@param play Play
---@return string title
function arena.last_banner(play)
  local banners = play:shown().banners
  return banners[#banners]
end

return arena
