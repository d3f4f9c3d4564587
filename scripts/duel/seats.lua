-- Questions about the seats and their goals.
local seats = {}

--- The seats that have lives left.
---@param ctx Ctx
---@return Seat[]
function seats.alive(ctx)
  local alive = {}
  for _, each in ipairs(ctx:seats()) do
    alive[#alive + 1] = each.lives > 0 and each or nil
  end
  return alive
end

--- The seat of a list that is rated highest. A tie is settled at random, so that no seat is favoured.
---@param ctx Ctx
---@param among Seat[]
---@param rate fun(each: Seat): number
---@return Seat
function seats.best(ctx, among, rate)
  local highest, tied = -math.huge, {}
  for _, each in ipairs(among) do
    local rating = rate(each)
    if rating > highest then
      highest, tied = rating, {}
    end
    tied[#tied + 1] = rating == highest and each or nil
  end
  return tied[ctx:random(#tied)]
end

---@param ctx Ctx
---@return Goal[]
function seats.goals(ctx)
  local outline = ctx:outline()
  return outline and outline.goals or {}
end

--- The goal whose middle is nearest to a place.
---@param goals Goal[]
---@param place Point|Brick|BrickBrokenEvent
---@param seat integer? With this, only that seat's goals count.
---@return Goal?
function seats.nearest_goal(goals, place, seat)
  local nearest, least = nil, math.huge
  for _, goal in ipairs(goals) do
    local distance = (goal.x - place.x) ^ 2 + (goal.y - place.y) ^ 2
    if distance < least and (not seat or goal.seat == seat) then
      nearest, least = goal, distance
    end
  end
  return nearest
end

--- The direction from a place to the middle of a goal, in degrees clockwise from straight up.
---@param place Point|Ball|BrickBrokenEvent
---@param goal Goal
---@return number
function seats.angle_to(place, goal)
  return math.deg(math.atan(goal.x - place.x, place.y - goal.y))
end

return seats
