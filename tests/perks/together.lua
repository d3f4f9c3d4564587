local helpers = require("perks._helpers")

local bounce, break_bricks, combo, count = helpers.bounce, helpers.break_bricks, helpers.combo, helpers.count
local wall, with = helpers.wall, helpers.with

test("perks together: a combo's blast throws a bolt that forks, and that feeds the combo", function()
  local rows = "1111....1.1.1.1.\n\n\n\n\n\n\n\n...............3"
  local play = with({ "crescendo", "thunderhead", "forked_bolts", "forked_bolts", "forked_bolts" }, rows)
  break_bricks(play, 4)
  play:wait(2)
  expect({ combo(play), count(play, "blast"), count(play, "bolt") }, { 8, 2, 2 })
end)

test("perks together: momentum carries a hot streak over the paddle", function()
  local play = with({ "hot_streak", "momentum", "momentum" }, wall("1", 1))
  break_bricks(play, 4)
  bounce(play)
  expect(play:stat("ball_damage"), 3)
end)

test("perks together: the level's own explosives grow, and throw shards", function()
  local play = with({ "big_bang", "big_bang", "big_bang", "shrapnel" }, wall("3", 3) .. wall(".", 1) .. wall("3", 3))
  play:break_brick(play:add_brick("explosive", 8, 4))
  play:wait_for("blast")
  expect({ #play:all_shots(), play:brick_at(8, 2).hits_left }, { 3, 1 })
end)

test("perks together: a ball that the net saves still leaves its gift", function()
  local play = with({ "safety_net", "parting_gift" }, "3")
  play:set_modifier("floor", nil)
  play:spawn_ball({ x = 50, y = 560, angle = 180 })
  play:wait_for("ball_lost")
  expect({ play.balls, count(play, "blast") }, { 1, 1 })
end)

test("perks together: a storm of bolts is held to twenty a second", function()
  local play = with({}, wall("1", 4))
  for _ = 1, 50 do
    play:emit("bolt", { x = 0, y = 0 })
  end
  play:step()
  expect(play.bricks_left, 44)
end)
