local arena = require("duel._arena")

local ARENAS = 5

--- Fails unless the arena looks the same from the next seat: every brick, goal and paddle has its like there.
---@param play Play
local function expect_symmetry(play)
  local outline, turn = play:outline(), 2 * math.pi / play.seat_count
  local corners = {}
  for index, point in ipairs(outline.points) do
    corners[index] = { x = point[1], y = point[2] }
  end
  for _, things in ipairs({ play:all_bricks(), outline.goals, play:paddles("all"), corners }) do
    for _, thing in ipairs(things) do
      local dx, dy = thing.x - outline.x, thing.y - outline.y
      local x = outline.x + dx * math.cos(turn) - dy * math.sin(turn)
      local y = outline.y + dx * math.sin(turn) + dy * math.cos(turn)
      local has_like = false
      for _, other in ipairs(things) do
        has_like = has_like or (other.kind == thing.kind and math.abs(other.x - x) + math.abs(other.y - y) < 0.5)
      end
      assert(has_like, ("%s has nothing like what is at %d, %d"):format(play.level_id, thing.x // 1, thing.y // 1))
    end
  end
end

for seats = 2, 4 do
  test(("every arena for %d is the same for each seat, at rest and in motion"):format(seats), function()
    local seen, count = {}, 0
    for seed = 1, 40 do
      local play = count < ARENAS and start({ mode = "duel", seats = seats, seed = seed })
      if play and not seen[play.level_id] then
        seen[play.level_id], count = true, count + 1
        expect(#play:outline().goals, seats)
        for _, bricks in ipairs(arena.walls(play)) do
          expect(bricks * seats, #play:all_bricks("duel_wall"))
        end
        expect_symmetry(play)
        play:wait(3)
        expect_symmetry(play)
      end
    end
    expect(count, ARENAS)
  end)
end
