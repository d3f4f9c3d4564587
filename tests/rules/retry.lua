local campaign = require("rules._campaign")

---@param play Play
local function lose_last_life(play)
  play:add_lives(1 - play.lives)
  play:lose_life()
  play:wait_for("life_lost", 1)
end

test("a retry puts back the level, the points and the lives, and ends timed effects", function()
  local play = start()
  campaign.clear(play)
  play:wait_for("level_started")
  local before = { 2, play.score, play.lives, play.bricks_left, play:stat("paddle_width") }
  campaign.break_bricks(play, 3)
  campaign.miss(play)
  play:grant("wide")
  play:emit("retry_level")
  play:wait_for("level_started", 1)
  expect({ play.level, play.score, play.lives, play.bricks_left, play:stat("paddle_width") }, before)
end)

test("a retry puts back each player's energy, whether it was earned or spent", function()
  local play = start({ seats = 2 })
  for seat, amount in ipairs({ 2, -1 }) do
    play:act_for(seat)
    play:emit("add_energy", { amount = amount })
  end
  expect({ play:state_of("energy").cells, play:state_of("energy").cells_2 }, { 3, 0 })
  play:emit("retry_level")
  play:wait_for("level_started", 1)
  expect({ play:state_of("energy").cells, play:state_of("energy").cells_2 }, { 1, 1 })
end)

test("a boss that takes the last life is offered again, whole, to one player or two", function()
  for seats = 1, 2 do
    local play = start({ level = 10, seats = seats })
    play:wait(3)
    play:add_score(500, seats)
    local boss = play:all_actors("nautilus")[1]
    play:damage_actor(boss.id, 2)
    play:step()
    assert(play:actor(boss.id).hits_left < boss.hits_left)
    lose_last_life(play)
    expect({ play:shown().screen.title, play:outcome() }, { "Nautilus wins this round" })
    play:choose("Fight again")
    play:wait(3)
    expect({ play.level, play.lives, play.score, play.balls, play:seats()[seats].out }, { 10, 3, 0, 1, false })
    expect({ #play:all_actors("nautilus"), play:all_actors("nautilus")[1].hits_left }, { 1, boss.hits_left })
  end
end)

test("turning the offer down ends the game with its points, and bots always do", function()
  local play = start({ level = 10 })
  play:add_score(500)
  lose_last_life(play)
  play:bot(1)
  expect({ play:outcome(), play.score }, { "lost", 500 })
end)

test("an ordinary level offers no second try", function()
  local play = start({ level = 9 })
  lose_last_life(play)
  expect({ play:outcome(), play:shown().screen }, { "lost" })
end)
