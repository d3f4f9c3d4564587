local arena = require("_arena")
local levels = require("carnival._levels")

test("a dodgem drives to the ball", function()
  local play = arena()
  local ball = play:spawn_ball({ x = 600, y = 150, speed = 0.001 })
  play:spawn_actor("dodgem", { x = 300, y = 60 })
  expect(play:wait_for("actor_hit", 6).ball, ball)
end)

test("a dodgem that is hit skids away through the bricks, hitting each once, and then crashes", function()
  local play = arena({ "........3", "........3", "........3" }, { top = 100 })
  play:spawn_actor("dodgem", { x = 425, y = 230 })
  local ball = play:spawn_ball({ x = 425, y = 265, angle = 0 })
  play:wait_for("actor_hit", 1)
  play:remove(ball)
  expect(play:wait_for("actor_destroyed", 1).points, 150)
  for _, brick in ipairs(play:all_bricks()) do
    expect(brick.hits_left, 2)
  end
end)

for _, name in ipairs(levels.ARENAS) do
  test("a dodgem keeps away from the goal of " .. name .. ", and leaves in the end", function()
    local play = levels.start(name)
    levels.empty(play)
    local bait, ball = play:paddle_point(0, 30), play:all_balls()[1].id
    local car = play:spawn_actor("dodgem", { x = 400, y = 250 })
    for _ = 1, 50 do
      play:set_ball(ball, { held = false, x = bait.x, y = bait.y, speed = 0.001 })
      play:wait(0.5)
      assert(levels.distance(play:actor(car), bait) > 110)
    end
    play:wait(1.5)
    expect({ play:exists(car), #play:events("actor_destroyed") }, { false, 0 })
  end)
end
