local arena = require("_arena")
local bosses = require("bosses._helpers")

local APART = { seats = { { pointer = 130 }, { pointer = 650 } } }

--- The widest stretch of a seat's half that no warning covers.
---@param warnings Actor[]
---@param seat integer
---@return integer
local function widest_gap(warnings, seat)
  local widest, gap = 0, 0
  for x = 400 * (seat - 1), 400 * seat do
    gap = gap + 1
    for _, warning in ipairs(warnings) do
      gap = math.abs(x - warning.x) < warning.width / 2 and 0 or gap
    end
    widest = math.max(widest, gap)
  end
  return widest
end

for _, id in ipairs({ "nautilus", "furnace", "heartwood", "regulator", "eclipse", "ringmaster" }) do
  test(id .. " attacks both players, and always leaves each room to dodge", function()
    local play = arena("........L", { top = 140, legend = { L = id .. "_lair" }, seats = 2 })
    play:wait(2.6)
    bosses.reach_phase(play, id, 3)
    for _ = 1, 90 do
      play:wait(0.5, APART)
      for seat = 1, 2 do
        assert(widest_gap(play:all_actors("boss_warning"), seat) > play:paddle(seat).width)
      end
    end
    local dazed = { 0, 0 }
    for _, event in ipairs(play:events("collected")) do
      dazed[event.seat] = dazed[event.seat] + (event.powerup == "base:dazed" and 1 or 0)
    end
    assert(dazed[1] >= 2 and dazed[2] >= 2, table.concat(dazed, " and "))
  end)
end

test("a cog follows the nearer paddle", function()
  for seat, x in ipairs({ 300, 500 }) do
    local play = arena(nil, { seats = 2 })
    play:step(10, APART)
    local cog = play:spawn_actor("cog", { x = x, y = 100 })
    play:wait(4)
    expect(play:actor(cog).x, play:paddle(seat).x, 60)
  end
end)
