local arena = require("_arena")

--- Starts a game with a boss whose entrance is over.
local function fight()
  local play = arena("1", { data = { boss = true } })
  local boss = play:spawn_actor("nautilus", { x = 400, y = 150 })
  play:wait(3)
  return play, boss
end

for _, id in ipairs({ "laser", "escort" }) do
  test(id .. " hurts a boss, but wears out long before it does", function()
    local play, boss = fight()
    local full = play:actor(boss).hits_left
    play:grant(id)
    while #play:effects(id) > 0 do
      play:wait(0.1, { pointer = play:actor(boss).x })
    end
    assert(play.time - 3 < play:definition(id).duration - 1)
    play:wait(1)
    local left = play:actor(boss).hits_left
    assert(left < full and left >= 0.75 * full, left)
  end)
end

for id, seconds in pairs({ heavy_ball = 5, bomb_ball = 2.5 }) do
  test(("a hit on a boss takes %g seconds from %s"):format(seconds, id), function()
    local play, boss = fight()
    local body = play:actor(boss)
    play:grant(id)
    play:spawn_ball({ x = body.x, y = body.y + body.height / 2 + 10, angle = 0 })
    play:wait(0.1)
    expect(play:effects(id)[1].time_left, play:definition(id).duration - seconds - 0.1, 0.02)
  end)
end

test("the exit stays shut while a boss lives, whatever the level's data says", function()
  local play = arena()
  play:spawn_actor("nautilus", { x = 400, y = 150 })
  play:grant("level_exit")
  expect(#play:all_actors("exit_door"), 0)
end)
