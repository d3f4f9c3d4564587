local helpers = require("gauntlet._helpers")

local with, wall, break_bricks, count = helpers.with, helpers.wall, helpers.break_bricks, helpers.count

local function combo(play)
  return play:state_of("combo_scoring").length
end

local function blast(play, x, y, radius)
  play:emit("blast", { x = x, y = y, radius = radius, hits = 1 })
  play:step()
end

local function catch(play, powerup)
  play:drop(powerup, play:paddle().x, 530)
  play:wait_for("collected")
end

-- What a perk multiplies a stat by.
local function factor(perk, stat)
  return with({ perk }):stat(stat) / with({}):stat(stat)
end

test("perk momentum keeps 30% of a combo for each copy", function()
  local play = with({ "momentum", "momentum" }, wall("1", 2))
  break_bricks(play, 11)
  helpers.bounce(play)
  expect(combo(play), 6)
end)

test("perk high_roller pays more, up to a higher multiplier", function()
  local play = with({ "high_roller" }, wall("1", 2))
  break_bricks(play, 14)
  expect(play:events("brick_broken")[14].points, 10 * 12 * 1.25)
end)

test("perk hot_streak breaks armour at a touch until the combo ends", function()
  local play = with({ "hot_streak" }, "11333")
  expect(helpers.strike(play, 225).hits_left, 2)
  break_bricks(play, 2)
  expect(helpers.strike(play, 175).hits_left, 0)
  helpers.bounce(play)
  expect(play:stat("ball_damage"), 1)
end)

test("perk crescendo sets off a blast at the fourth break", function()
  local play = with({ "crescendo" }, "11113333")
  break_bricks(play, 3)
  play:wait(0.5)
  expect(count(play, "blast"), 0)
  break_bricks(play, 1)
  play:wait(0.5)
  expect({ count(play, "blast"), play:brick_at(5, 1).hits_left }, { 1, 2 })
end)

test("perk unstoppable pierces for two seconds from the eighth break", function()
  local play = with({ "unstoppable" }, wall("1", 2))
  break_bricks(play, 7)
  expect(play:stat("ball_pierce"), 0)
  break_bricks(play, 1)
  play:wait(1.9)
  expect(play:stat("ball_pierce"), 1)
  play:wait(0.2)
  expect(play:stat("ball_pierce"), 0)
end)

test("perk dividend sells lives for new points, at a price that doubles", function()
  local play = with({}, wall("1", 1))
  play:add_score(50000)
  play:grant("dividend")
  local gained = {}
  for _, points in ipairs({ 9000, 1000, 10000, 10000 }) do
    play:add_score(points)
    break_bricks(play, 1)
    gained[#gained + 1] = play.lives - 3
  end
  expect(gained, { 0, 1, 1, 2 })
end)

test("perk warhead arms the ball on every second return, for one blast", function()
  local play = with({ "warhead" }, wall("3", 2))
  helpers.bounce(play)
  local blasts = {}
  for flight = 1, 4 do
    play:wait_for("paddle_hit")
    blasts[flight] = count(play, "blast")
  end
  expect(blasts, { 0, 1, 1, 2 })
end)

test("perk minelayer turns four plain bricks of each level into explosives", function()
  local function second_level(copies)
    local play = start({ mode = "gauntlet", without = { "perk_dealer" } })
    for _ = 1, copies do
      play:grant("minelayer")
    end
    play:skip_level()
    play:wait_for("level_started")
    return { #play:all_bricks("explosive"), play.bricks_left }
  end
  expect(second_level(2), { 8, second_level(0)[2] })
end)

test("perk volatile makes about one brick in eight explode", function()
  local play = with({ "volatile" }, wall("1", 16) .. ("\n"):rep(4) .. "3")
  for _, brick in ipairs(play:all_bricks("one_hit")) do
    play:break_brick(brick.id)
  end
  play:wait(0.5)
  expect(count(play, "blast"), 256 * 0.12, 14)
end)

test("perk big_bang reaches bricks that a plain blast does not", function()
  local plain, big = with({}, "11111"), with({ "big_bang" }, "11111")
  blast(plain, 125, 110, 20)
  blast(big, 125, 110, 20)
  expect({ plain.bricks_left, big.bricks_left }, { 4, 2 })
end)

test("perk shrapnel throws three shards that hit bricks", function()
  local play = with({ "shrapnel" }, "33333\n3...3\n3...3\n3...3\n33333")
  blast(play, 125, 150, 1)
  expect(#play:all_shots(), 3)
  play:wait(0.5)
  expect(count(play, "brick_hit"), 3)
end)

test("perk thunderhead throws a bolt from a blast", function()
  local play = with({ "thunderhead" }, "1..............1")
  blast(play, 300, 300, 10)
  play:wait(0.3)
  expect({ play.bricks_left, play:all_bricks()[1].column }, { 1, 16 })
end)

test("perk static_charge throws a bolt at every third wall", function()
  local play = with({ "static_charge" }, "111")
  play:spawn_ball({ x = 400, y = 300, angle = 90 })
  local left = {}
  for bounce = 1, 3 do
    play:wait_for("wall_hit")
    left[bounce] = play.bricks_left
  end
  expect(left, { 3, 3, 2 })
end)

test("perk live_wire arcs from a quarter of the balls' breaks, and from no other", function()
  local play = with({ "live_wire" }, wall("1", 8))
  break_bricks(play, 32)
  expect(count(play, "bolt"), 0)
  for shot = 1, 48 do
    helpers.strike(play, shot % 16 * 50 + 25)
  end
  expect(count(play, "bolt"), 12, 8)
end)

test("perk lightning_rod throws a bolt only from the paddle's middle", function()
  local play = with({ "lightning_rod" }, "111")
  play:remove(helpers.bounce(play, 40))
  expect(play.bricks_left, 3)
  helpers.bounce(play, 10)
  expect(play.bricks_left, 2)
end)

test("perk forked_bolts jumps to a new brick for each copy", function()
  local play = with({ "forked_bolts", "forked_bolts" }, "3333")
  play:emit("bolt", { x = 0, y = 0 })
  play:wait(0.5)
  local hits = {}
  for column, brick in ipairs(play:all_bricks()) do
    hits[column] = brick.hits_left
  end
  expect(hits, { 2, 2, 2, 3 })
end)

test("perk high_voltage breaks armour with one bolt", function()
  local play = with({ "high_voltage" }, "33")
  play:emit("bolt", { x = 0, y = 0 })
  play:step()
  expect(play.bricks_left, 1)
end)

test("perk closing_storm brings Overcharge at twelve bricks", function()
  local play = with({ "closing_storm" }, wall("1", 1), { "finale" })
  break_bricks(play, 3)
  expect(#play:effects("overcharge"), 0)
  break_bricks(play, 1)
  expect(#play:effects("overcharge"), 1)
end)

test("perk twin_serve adds a ball to each serve, and none to a catch", function()
  local play = start({ mode = "gauntlet" })
  play:grant("twin_serve")
  play:grant("twin_serve")
  play:step(2, { launch = true })
  expect(play.balls, 3)
  play:set_ball(play:all_balls()[1].id, { held = true })
  play:step(2)
  play:step(2, { launch = true })
  expect({ count(play, "ball_launched"), play.balls }, { 2, 3 })
  play:lose_life()
  play:wait_for("ball_served")
  play:step(2, { launch = true })
  expect(play.balls, 3)
end)

test("perk mitosis lets out a ball at the twelfth break", function()
  local play = with({ "mitosis" }, wall("1", 1))
  helpers.hover(play)
  break_bricks(play, 11)
  expect(play.balls, 1)
  break_bricks(play, 1)
  expect(play.balls, 2)
end)

test("perk juggler grows with the balls, up to five extra, and shrinks again", function()
  local play = with({ "juggler" })
  for ball = 1, 8 do
    helpers.hover(play, 50 * ball)
  end
  play:wait(0.6)
  expect({ play:stat("paddle_width"), play:stat("score_factor") }, { 108 * 1.5, 2 })
  for _, ball in ipairs(play:all_balls(7)) do
    play:remove(ball.id)
  end
  play:wait(0.6)
  expect({ play:stat("paddle_width"), play:stat("score_factor") }, { 108, 1 })
end)

test("perk parting_gift blasts the bricks when a ball is lost", function()
  local play = with({ "parting_gift" }, "3")
  play:set_modifier("floor", nil)
  play:spawn_ball({ x = 50, y = 560, angle = 180 })
  play:wait_for("ball_lost")
  expect(play:brick_at(1, 1).hits_left, 1)
end)

test("perk ball_lightning throws a bolt from each ball in flight", function()
  local play = with({ "ball_lightning" }, wall("1", 1))
  helpers.hover(play, 100)
  helpers.hover(play, 700)
  play:spawn_ball({ held = true })
  play:wait(3.5)
  expect(play.bricks_left, 14)
end)

test("perk homing_instinct bends a ball into a brick that it would miss", function()
  local play = with({ "homing_instinct" }, ".......1.......1")
  play:spawn_ball({ x = 300, y = 540 })
  expect(play:wait_for("brick_hit", 1.5).column, 8)
end)

test("perk long_arms widens the paddle", function()
  expect(with({ "long_arms", "long_arms" }):paddle().width, 108 * 1.15 * 1.15)
end)

test("perk safety_net saves the last ball once in each level", function()
  local play = start({ mode = "gauntlet", without = { "perk_dealer" } })
  play:grant("safety_net")
  local function drop()
    play:set_ball(play:all_balls()[1].id, { held = false, x = 30, y = 570, angle = 180 })
    play:wait_for("ball_lost")
    return { play.lives, #play:all_actors("perk_net") }
  end
  play:spawn_ball({ held = true })
  expect(drop(), { 3, 1 })
  expect(drop(), { 3, 0 })
  expect(drop(), { 2, 0 })
  play:skip_level()
  play:wait_for("level_started")
  expect(drop(), { 2, 0 })
end)

test("perk lucky_find raises the chance of a capsule", function()
  expect(factor("lucky_find", "drop_chance"), 1.6)
end)

test("perk slow_burn lengthens good capsules only", function()
  local play = with({ "slow_burn" })
  catch(play, "slow")
  catch(play, "narrow")
  expect(play:effects("slow")[1].time_left, play:definition("slow").duration * 1.75, 0.3)
  expect(play:effects("narrow")[1].time_left, play:definition("narrow").duration, 0.1)
end)

test("perk capacitor throws three bolts for a caught capsule, and none for a gift", function()
  local play = with({ "capacitor" }, wall("1", 1))
  play:grant("wide")
  catch(play, "slow")
  play:wait(1)
  expect(play.bricks_left, 13)
end)

test("perk second_wind gives two lives", function()
  expect(with({ "second_wind" }).lives, 5)
end)

test("perk wingman fires only while a ball is in flight, and is back on the next level", function()
  local play = with({ "wingman", "wingman" }, wall("1", 1))
  play:wait(3)
  expect(play.bricks_left, 16)
  helpers.hover(play)
  play:wait(4.5)
  assert(play.bricks_left <= 14 and play:events("brick_broken")[1].shot)
  play = start({ mode = "gauntlet", without = { "perk_dealer" } })
  play:grant("wingman")
  play:skip_level()
  play:wait_for("level_started")
  expect(#play:all_actors("perk_drone"), 1)
end)

test("perk glass_cannon trades the paddle's width for damage", function()
  expect(helpers.strike(with({ "glass_cannon" }, "33"), 25).hits_left, 0)
  expect(factor("glass_cannon", "paddle_width"), 0.8)
end)

test("perk redline trades speed for points", function()
  local play = with({ "redline" }, "11")
  break_bricks(play, 1)
  expect({ play.score, factor("redline", "ball_speed") }, { 20, 1.12 })
end)

test("perk blood_pact takes a life for two more hands, each time", function()
  local play = with({})
  play:add_lives(10)
  for copies = 1, 2 do
    play:grant("blood_pact")
    local hands = 0
    play:step(3)
    expect(play.lives, 13 - copies)
    while #play:shown().cards > 0 do
      local cards, pick = play:shown().cards, 1
      while cards[pick]:find("Blood Pact") or cards[pick] == "Second Wind" do
        pick = pick + 1
      end
      play:choose(pick)
      play:step(3)
      hands = hands + 1
    end
    expect(hands, 2)
  end
end)

test("perk blood_pact never takes the last life", function()
  local play = with({})
  play:add_lives(-2)
  play:grant("blood_pact")
  play:step(3)
  expect({ play.lives, play:shown().cards }, { 1, {} })
end)

test("perk dead_of_night darkens the field, and strikes while a ball flies", function()
  local play = with({ "dead_of_night" }, wall("1", 1))
  play:wait(3)
  helpers.hover(play)
  play:wait(4)
  expect({ play.bricks_left, play:stat("darkness") }, { 14, 0.8 })
end)

test("perk wrecking_ball is larger, harder and wilder", function()
  local play = with({ "wrecking_ball" }, "33")
  expect(helpers.strike(play, 25).hits_left, 1)
  expect({ play:stat("ball_radius"), play:stat("rebound_jitter") }, { 7 * 1.4, 8 })
end)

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
  helpers.bounce(play)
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
