-- The ball stays on the paddle unless a test launches it, so only the test breaks bricks.
local function winter(bricks, weather)
  return start({ mode = "winter", layout = { bricks = bricks }, settings = { weather = weather } })
end

test("cracked ice freezes over as soon as the weather says", function()
  for weather, hits_left in pairs({ mild = { 1, 1 }, cold = { 1, 2 }, bitter = { 2, 2 } }) do
    local play = winter("i", weather)
    local ice = play:brick_at(1, 1).id
    play:damage_brick(ice)
    play:wait(7)
    expect(play:brick(ice).hits_left, hits_left[1])
    play:wait(9)
    expect(play:brick(ice).hits_left, hits_left[2])
  end
end)

test("some broken ice drops a chill", function()
  local play = winter({ "iiiiiiiiiiiiiii", "iiiiiiiiiiiiiii", "s" })
  for _, ice in ipairs(play:all_bricks("ice")) do
    play:break_brick(ice.id)
  end
  play:step()
  expect(play:capsules()[1].powerup, "frost:chill")
  expect(#play:capsules() < 15, true)
end)

test("a chilled ball is slow and breaks ice in one hit, until it wears off", function()
  local play = winter({ "iiiiiiiiiiiiiii" })
  play:grant("chill")
  expect(play:stat("ball_speed"), 285)
  expect(play:wait_for("brick_hit", 5, { launch = true }).hits_left, 0)
  play:remove(play:effects("chill")[1].id)
  expect(play:stat("ball_speed"), 380)
end)

test("a streak doubles the third brick, and melts in a pause", function()
  local play = winter("sssss")
  for column = 1, 3 do
    play:break_brick(play:brick_at(column, 1).id)
    play:wait(2)
  end
  expect({ play.score, play:shown().hud.Snowball }, { 10 + 10 + 20, "×2" })
  play:wait(2)
  play:break_brick(play:brick_at(4, 1).id)
  play:step()
  expect({ play.score, play:shown().hud }, { 50, {} })
end)

test("each night is faster", function()
  local play = start({ mode = "winter", level = 3 })
  expect(play:stat("ball_speed"), 430)
end)

test("a bot reaches spring", function()
  local play = start({ mode = "winter" })
  play:bot(1800)
  expect({ play:outcome(), play:shown().ending.title }, { "won", "Spring is here" })
end)
