local arena, campaign = require("_arena"), require("rules._campaign")

local BRICKS = 300

---@param chance number? added to the usual one
---@return Play
local function wall(chance)
  local rows = {}
  for row = 1, 20 do
    rows[row] = ("1"):rep(16)
  end
  local play = arena(rows, { with = { drops = true } })
  play:set_modifier("drop_chance", { add = chance or 0 })
  return play
end

---Breaks many bricks, and takes each capsule away as it comes.
---@param play Play
---@return table[] powerups their definitions
local function collect_drops(play)
  local found = {}
  for index = 0, BRICKS - 1 do
    play:break_brick(play:brick_at(index % 16 + 1, index // 16 + 1).id)
    play:step()
    for _, capsule in ipairs(play:capsules()) do
      found[#found + 1] = play:definition(capsule.powerup)
      play:remove(capsule.id)
    end
  end
  return found
end

test("about one brick in eight drops a capsule, and none with no chance", function()
  expect(#collect_drops(wall()), 0.12 * BRICKS, 15)
  expect(#collect_drops(wall(-1)), 0)
end)

test("a capsule falls from where the brick or the actor was", function()
  local play = wall(1)
  campaign.break_bricks(play, 1)
  play:destroy_actor(play:spawn_actor("moving_brick", { x = 600, y = 450 }))
  play:step()
  local first, second = table.unpack(play:capsules())
  expect({ first.x, first.y, second.x, second.y }, { 25, 10, 600, 450 }, 4)
end)

test("no more than three capsules fall at once", function()
  local play = wall(1)
  campaign.break_bricks(play, 8)
  expect(#play:capsules(), 3)
end)

test("only power-ups with a weight drop, up to the tier in drop_tier", function()
  for _, tier in ipairs({ 1, 3, 5 }) do
    local play, highest = wall(1), 0
    play:set_modifier("drop_tier", { add = tier - play:stat("drop_tier") })
    for _, powerup in ipairs(collect_drops(play)) do
      assert(powerup.weight > 0)
      highest = math.max(highest, powerup.data and powerup.data.tier or 1)
    end
    expect(highest, tier)
  end
end)
