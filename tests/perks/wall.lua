local helpers = require("perks._helpers")

local bounce, bounce_off_walls, count, energy = helpers.bounce, helpers.bounce_off_walls, helpers.count, helpers.energy
local is_saved, set_energy, wall, with = helpers.is_saved, helpers.set_energy, helpers.wall, helpers.with

test("perk bank_shot explodes only a return that met a wall first", function()
  local play = with({ "bank_shot" }, wall("3", 2))
  local ball = bounce(play)
  play:wait_for("brick_hit")
  play:remove(ball)
  expect(count(play, "blast"), 0)
  bounce(play, 50)
  play:wait_for("brick_hit")
  expect({ count(play, "wall_hit"), count(play, "blast") }, { 1, 1 })
end)

test("perk icicles rains darts from the ceiling, and not from a side", function()
  local play = with({ "icicles" }, "111")
  play:spawn_ball({ x = 760, y = 100, angle = 45 })
  play:wait_for("wall_hit")
  expect(#play:all_shots(), 0)
  play:wait_for("wall_hit")
  expect(#play:all_shots(), 2)
end)

test("perk pinball grows with three wall bounces, until the paddle", function()
  local play = with({ "pinball" })
  set_energy(play, 0)
  bounce_off_walls(play, 4)
  expect({ play:stat("ball_damage"), play:stat("ball_speed"), energy(play) }, { 4, 436, 0.6 })
  bounce(play)
  expect(play:stat("ball_damage"), 1)
end)

test("fusion tilt splits the ball at the eighth wall", function()
  local play = with({ "tilt" })
  bounce_off_walls(play, 7)
  expect(play.balls, 0)
  bounce_off_walls(play, 1)
  expect(play.balls, 1)
end)

test("perk wormhole sends a rising ball behind the bricks, and then rests", function()
  local play = with({ "wormhole" }, wall("3", 1))
  local function y_after_wall(angle)
    local ball = play:spawn_ball({ x = 780, y = 400, angle = angle })
    play:wait_for("wall_hit")
    local y = play:ball(ball).y
    play:remove(ball)
    return y
  end
  expect({ y_after_wall(120) > 300, y_after_wall(60) < 30, y_after_wall(60) > 300 }, { true, true, true })
end)

test("fusion black_hole grinds through armour where a ball came out", function()
  local play = with({ "wormhole", "black_hole" }, wall("3", 1))
  local ball = play:spawn_ball({ x = 780, y = 400, angle = 60 })
  play:wait_for("wall_hit")
  play:remove(ball)
  play:wait(2)
  assert(play.bricks_left <= 14)
end)

test("perk kickers save a ball once in each corner, and never in the middle", function()
  local play = with({ "kickers" })
  local saves = {}
  for place, x in ipairs({ 250, 40, 40, 760 }) do
    saves[place] = is_saved(play, x)
  end
  expect(saves, { false, true, false, true })
end)
