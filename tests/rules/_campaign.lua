-- Helpers for campaign tests. They look levels up, so that the tests do not depend on which levels a world has.
local campaign = {}

campaign.WORLDS = { "shallows", "foundry", "grove", "clockwork", "rift", "carnival" }

---@param world string
---@return integer first the number of the world's first level
---@return integer boss the number of the world's last level
---@return string[] levels their full ids
function campaign.span(world)
  local first, levels = nil, {}
  for number, level in ipairs(start():definition("campaign").levels) do
    local name = level:gsub("^base:", "")
    if name:sub(1, #world + 1) == world .. "/" then
      first = first or number
      levels[#levels + 1] = "base:" .. name
    end
  end
  return assert(first), first + #levels - 1, levels
end

---@param play Play
---@return LevelClearedEvent
function campaign.clear(play)
  play:clear_level()
  return play:wait_for("level_cleared", 1)
end

---Loses a life, and waits for the next ball.
---@param play Play
function campaign.miss(play)
  play:lose_life()
  play:wait_for("ball_served", 5)
end

---Breaks the first bricks in reading order, one a tick.
---@param play Play
---@param count integer
function campaign.break_bricks(play, count)
  for _ = 1, count do
    play:break_brick(play:all_bricks()[1].id)
    play:step()
  end
end

---Has the paddle return a spare ball, which is then taken away.
---@param play Play
function campaign.return_a_ball(play)
  local paddle = play:paddle()
  local ball = play:spawn_ball({ x = paddle.x + 20, y = paddle.y - 20, angle = 180 })
  play:wait_for("paddle_hit", 1)
  play:remove(ball)
end

return campaign
