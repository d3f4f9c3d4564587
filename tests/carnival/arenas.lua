-- The campaign's rules and power-ups in the Carnival's arenas, alone and in co-op.
local campaign = require("rules._campaign")
local levels = require("carnival._levels")
local powerups = require("powerups._helpers")

--- Declares a test that runs in each kind of arena, for one player and for two.
---@param name string
---@param body fun(play: Play)
local function in_each_arena(name, body)
  for _, level in ipairs(levels.ARENAS) do
    for seats = 1, 2 do
      test(("%s (%s, %d)"):format(name, level, seats), function()
        body(levels.start(level, seats))
      end)
    end
  end
end

local function is_inside(play, point)
  local outline = play:outline()
  local angle = math.deg(math.atan(point.x - outline.x, outline.y - point.y))
  local from = { x = outline.x, y = outline.y, angle = angle, distance = levels.distance(outline, point), radius = 1 }
  return not play:cast(from)
end

test("in every level, two paddles share the one paddle's track and meet in its middle", function()
  local first, last = campaign.span("carnival")
  for level = first, last do
    local whole, pair = start({ level = level }):track_ends(), start({ level = level, seats = 2 })
    local one, two = pair:track_ends(1), pair:track_ends(2)
    if levels.distance(one[1], whole[1]) > 1 then
      one, two = two, one
    end
    expect({ one[1], one[2], two[2] }, { whole[1], two[1], whole[2] }, 0.01)
    expect(levels.distance(one[1], one[2]), levels.distance(two[1], two[2]), 0.01)
  end
end)

in_each_arena("the left and right keys alone take a paddle from end to end", function(play)
  local reached = {}
  for index, axis in ipairs({ -1, 1 }) do
    play:step()
    play:wait(1.3, { axis = axis })
    reached[index] = play:paddle()
  end
  for _, at in ipairs(play:track_ends()) do
    local nearest = math.min(levels.distance(at, reached[1]), levels.distance(at, reached[2]))
    expect(nearest, play:paddle().width / 2, 3)
  end
end)

in_each_arena("every capsule falls to the paddle, and play goes on with them all", function(play)
  play:set_modifier("auto_clear", { mul = 0 })
  for _, powerup in ipairs(powerups.dropping(play)) do
    if powerup.id ~= "base:level_exit" then
      local above = play:paddle_point(0, 30)
      play:drop(powerup.id, above.x, above.y, 1)
      play:wait_for("collected", 1)
    end
  end
  expect(#play:events("capsule_missed"), 0)
  play:bot(2)
end)

in_each_arena("the laser and the escort hit bricks", function(play)
  levels.stop_serving(play)
  for _, prize in ipairs(play:all_bricks("prize")) do -- Its capsule could hit bricks too.
    play:remove(prize.id)
  end
  for _, powerup in ipairs({ "laser", "escort" }) do
    play:grant(powerup)
    assert(play:wait_for("brick_hit", 5).shot)
    play:remove(play:effects(powerup)[1].id)
    play:wait(1)
  end
end)

in_each_arena("the shield returns one ball from anywhere in the goal", function(play)
  levels.empty(play)
  levels.stop_serving(play)
  play:set_modifier("paddle_solid", { mul = 0 }, nil, "all")
  play:grant("shield", 1)
  for _, expected in ipairs({ "wall_hit", "ball_lost" }) do
    local from = play:paddle_point(0, 40, play.seat_count)
    local ball = play:spawn_ball({ x = from.x, y = from.y, angle = from.angle + 180, seat = play.seat_count })
    expect(play:wait_for(expected, 1).goal, 1)
    play:remove(ball)
  end
end)

in_each_arena("the exit opens at an end of the whole track, where a paddle can reach it", function(play)
  play:grant("level_exit", 1)
  play:wait(0.2)
  local door = play:all_actors("exit_door")[1]
  assert(#play:events("level_cleared") == 0 and levels.distance(door, play:outline().goals[1]) > 220)
  local to_door = { pointer = door.x, pointer_y = door.y }
  play:wait_for("level_cleared", 1, { seats = { to_door, play.seat_count == 2 and to_door or nil } })
end)

in_each_arena("a stalled ball is put back on its paddle", function(play)
  levels.empty(play)
  local ball = play:all_balls()[1].id
  play:set_ball(ball, { held = false, x = 400, y = 300, speed = 0.001 })
  play:wait(13)
  assert(play:ball(ball).held)
end)

in_each_arena("a rally that breaks nothing earns a Thunder capsule, which falls to the paddle", function(play)
  levels.empty(play)
  local ball = play:all_balls()[1].id
  play:set_ball(ball, { held = false, x = 400, y = 300, speed = 0.001 })
  play:wait(6)
  local above = play:paddle_point(0, 20)
  local spare = play:spawn_ball({ x = above.x, y = above.y, angle = above.angle + 180 })
  play:wait_for("paddle_hit", 1)
  play:remove(spare)
  expect(play:wait_for("collected", 10).powerup, "base:thunder")
end)

in_each_arena("Overcharge comes for the last bricks, and a return strikes one", function(play)
  for _, brick in ipairs(play:all_bricks()) do
    if brick.required and play.required_left > 5 then
      play:remove(brick.id)
    end
  end
  local left = play:all_bricks()
  play:break_brick(left[#left].id)
  play:step()
  expect(#play:effects("overcharge", "all"), play.seat_count)
  local hits, above = #play:events("brick_hit"), play:paddle_point(0, 20)
  play:spawn_ball({ x = above.x, y = above.y, angle = above.angle + 180 })
  play:wait_for("paddle_hit", 1)
  assert(#play:events("brick_hit") > hits)
end)

in_each_arena("a tap as the ball lands smashes it", function(play)
  levels.stop_serving(play)
  play:emit("add_energy", { amount = 3 })
  local above = play:paddle_point(0, 50)
  local ball = play:spawn_ball({ x = above.x, y = above.y, angle = above.angle + 180 })
  play:press("ability")
  expect(play:wait_for("smashed", 1).data.ball, ball)
  play:step(6)
  assert(play:ball(ball).speed > 1)
end)

in_each_arena("a hold pulls a ball that would miss to the paddle", function(play)
  levels.empty(play)
  levels.stop_serving(play)
  play:emit("add_energy", { amount = 3 })
  local paddle, beside = play:paddle(), play:paddle_point(0, 220)
  local turn = math.rad(beside.angle)
  local x, y = beside.x + (paddle.width / 2 + 30) * math.cos(turn), beside.y + (paddle.width / 2 + 30) * math.sin(turn)
  play:spawn_ball({ x = x, y = y, angle = beside.angle + 180, speed = 0.6 })
  expect(play:wait_for("paddle_hit", 2, { actions = { "ability" } }).seat, 1)
end)

test("enemies come in inside the walls, on the side away from the goal", function()
  local plans = {
    { outline = "circle" },
    { outline = "rectangle", goals = { { side = "left" } } },
    { outline = { { 400, 0 }, { 800, 600 }, { 0, 600 } } },
  }
  for _, layout in ipairs(plans) do
    layout.bricks, layout.top, layout.data = "1", 300, { enemy = "dodgem", enemy_every = 1 }
    local play = start({ layout = layout })
    levels.empty(play)
    play:step(1, { launch = true })
    play:set_ball(play:all_balls()[1].id, { speed = 0.001 })
    for _ = 1, 4 do
      local entry = play:wait_for("actor_spawned", 3)
      play:remove(entry.actor)
      assert(is_inside(play, entry) and levels.distance(entry, play:outline().goals[1]) > 300)
    end
  end
end)

test("a ball that creeps round a round wall is lifted off it, so that it crosses the paddle's track", function()
  local play = levels.start("carousel")
  levels.empty(play)
  local ball = play:spawn_ball({ x = 400, y = 10, angle = 90 })
  local hit = play:wait_for("wall_hit", 1)
  expect(math.abs((play:ball(ball).angle - hit.normal + 180) % 360 - 180), 52, 0.01)
end)

test("a level's pace is a factor on the ball's speed, for that level only", function()
  local play = start({ layout = { bricks = "1", data = { pace = 0.5 } } })
  expect(play:stat("ball_speed"), start({ layout = { bricks = "1" } }):stat("ball_speed") / 2)
  play = levels.start("carousel")
  local slowed = play:stat("ball_speed")
  play:skip_level()
  play:step()
  expect(play:stat("ball_speed"), levels.start("balloon_darts"):stat("ball_speed"))
  assert(play:stat("ball_speed") > slowed)
end)

test("the player is told where the paddle has gone, until just after the launch", function()
  local play = levels.start("shooting_gallery")
  assert(not play:drawing("guide"))
  for _, words in ipairs({ "Move round the ring", "You are on the left:\nmove up and down", "Back at the bottom" }) do
    play:skip_level()
    play:wait(4)
    expect(play:drawing("guide").text, words)
    assert(play:drawing("guide_arrows", "paddle"))
    play:set_modifier("floor", { add = 1 })
    play:step(1, { launch = true })
    play:wait(2.2)
    assert(not play:drawing("guide") and not play:drawing("guide_arrows"))
  end
end)

test("on an arc the pointer is shown, unless it is on the paddle", function()
  local play = levels.start("carousel")
  play:wait(0.2, { pointer = 450, pointer_y = 400 })
  local pointer = play:drawing("pointer_1")
  expect({ pointer.x, pointer.y, pointer.visible }, { 450, 400, true })
  play:wait(0.2, { pointer = 400, pointer_y = 572 })
  expect(play:drawing("pointer_1").visible, false)
end)

test("a level's scenery rides its groups, and goes with the level", function()
  local play = levels.start("ferris_wheel")
  local wheel = play:group("wheel").id
  local function layers_on_the_wheel()
    local count = 0
    for _, drawing in ipairs(play:shown().drawings) do
      count = count + (drawing.on == wheel and drawing.definition == "base:scenery" and 1 or 0)
    end
    return count
  end
  expect(layers_on_the_wheel(), 1)
  play:skip_level()
  play:step()
  expect(layers_on_the_wheel(), 0)
end)

test("a scenery leaves out the parts whose groups a level lacks", function()
  local play = start({ layout = { bricks = "1", data = { scenery = "roller_coaster" } } })
  assert(play:drawing("layer_1", "field"))
  play = start({ layout = { bricks = "1", data = { scenery = "carousel" } } })
  assert(not play:drawing("layer_1"))
end)
