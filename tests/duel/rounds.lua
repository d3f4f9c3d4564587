local arena = require("duel._arena")

--- Knocks out every seat but one, and waits for the next round.
---@param play Play
---@param winner integer
local function win_round(play, winner)
  for seat = 1, play.seat_count do
    if seat ~= winner then
      arena.knock_out(play, seat)
    end
  end
  play:wait(arena.RESULT + 0.1)
end

test("a round counts down, and then one seat serves a ball that leaves by itself", function()
  local play = arena.start(2, { serves = true })
  play:wait(arena.COUNTDOWN - 0.1)
  expect(play.balls, 0)
  play:wait(0.2)
  expect(play:shown().banners, { "Round 1", "3", "2", "1", "Go!" })
  expect({ play.balls, play:all_balls()[1].held }, { 1, true })
  play:wait(1.5)
  expect(play:all_balls()[1].held, false)
end)

test("any seat can have the first serve", function()
  local servers = {}
  for seed = 1, 24 do
    servers[arena.start(4, { serves = true, seed = seed }):wait_for("ball_served").seat] = true
  end
  expect(servers, { true, true, true, true })
end)

test("a goal costs a life, and shuts that goal for a moment while its seat serves", function()
  for seat = 1, 3 do
    local play, lives = arena.start(3, { serves = true }), { 3, 3, 3 }
    arena.concede(play, seat)
    lives[seat] = 2
    expect(arena.each(play, "lives"), lives)
    expect(play:effects(nil, seat)[1].powerup, "base:duel_respite")
    expect(play:seats()[seat].open, false)
    expect(play:wait_for("ball_served").seat, seat)
    expect(play:seats()[seat].open, true)
  end
end)

test("a seat that is out loses its wall, its goal shuts, and the others play on", function()
  local play = arena.start(3)
  arena.knock_out(play, 2)
  play:wait(1)
  expect(arena.last_banner(play), "Player 2 is out")
  expect(arena.walls(play), { 4, 0, 4 })
  expect(arena.each(play, "open"), { true, false, true })
  expect(#play:events("level_cleared"), 0)
end)

test("the last seats play on if they fall together, whichever ball is first", function()
  for _, order in ipairs({ { 1, 3 }, { 3, 1 } }) do
    local play = arena.start(3)
    arena.knock_out(play, 2)
    play:step()
    arena.knock_out(play, table.unpack(order))
    expect(arena.each(play, "lives"), { 1, 0, 1 })
    expect(arena.each(play, "out"), { false, true, false })
    arena.concede(play, 1)
    expect(play:events("duel_round_won")[1].data.seat, 3)
  end
end)

test("two rounds win, and each starts afresh in another arena", function()
  local play = start({ mode = "duel", seats = 2 })
  local first = play.level_id
  play:grant("wide", 2)
  win_round(play, 2)
  expect({ play.level, play.level_id ~= first, play:effects(nil, "all") }, { 2, true, {} })
  expect(arena.each(play, "lives"), { 3, 3 })
  win_round(play, 1)
  expect(play:outcome(), nil)
  win_round(play, 2)
  expect({ play:outcome(), play.winner, #play:events("level_cleared") }, { "won", 2, 3 })
  expect({ arena.each(play, "score"), arena.each(play, "lives") }, { { 1, 2 }, { 0, 3 } })
  expect(arena.last_banner(play), "Player 2 wins!")
end)

test("four seats need five rounds at most, and no arena comes twice", function()
  local play, seen = start({ mode = "duel", seats = 4 }), {}
  for _, winner in ipairs({ 1, 2, 3, 4, 3 }) do
    expect({ play:outcome(), seen[play.level_id] }, {})
    seen[play.level_id] = true
    win_round(play, winner)
  end
  expect({ play.winner, arena.each(play, "score") }, { 3, { 1, 1, 2, 1 } })
end)

test("the seed chooses the arena", function()
  local seen, count = {}, 0
  for seed = 1, 30 do
    local id = start({ mode = "duel", seed = seed }).level_id
    count, seen[id] = count + (seen[id] and 0 or 1), true
  end
  expect(count, 5)
end)

test("nothing but a round scores", function()
  local play = start({ mode = "duel", layout = { bricks = "12" } })
  play:break_brick(play:brick_at(1, 1).id)
  play:drop("wide", play:paddle().x, play:paddle().y - 20)
  play:wait_for("collected", 1)
  expect(arena.each(play, "score"), { 0, 0 })
end)

test("the balls multiply and speed up, the walls crumble, and the paddles go", function()
  local play = arena.start(2, { serves = true })
  play:set_modifier("floor", { add = 1 }, "level", "all")
  local speed, width = play:stat("ball_speed"), play:stat("paddle_width")
  play:wait(arena.COUNTDOWN + 89)
  expect(play:stat("ball_speed") > 1.4 * speed, true)
  local most = 0
  for _ = 1, 32 do
    play:wait(1)
    most = math.max(most, play.balls)
  end
  expect({ most >= 4, arena.walls(play), arena.last_banner(play) }, { true, { 0, 0 }, "Sudden death" })
  for _, effect in ipairs(play:effects(nil, "all")) do
    play:remove(effect.id)
  end
  expect(play:stat("paddle_width") < width, true)
  play:wait(40)
  expect({ play:stat("paddle_solid", 1), play:stat("paddle_solid", 2) }, { 0, 0 })
end)

test("when time is up, the seat with most lives wins the round", function()
  local play = arena.start(3)
  play:add_lives(-1, 1)
  play:add_lives(-2, 3)
  expect(play:wait_for("duel_round_won", 175).data.seat, 2)
  expect(arena.each(play, "lives"), { 0, 3, 0 })
end)
