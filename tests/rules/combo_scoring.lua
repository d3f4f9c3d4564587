local arena, campaign = require("_arena"), require("rules._campaign")

---@return Play
local function wall()
  return arena(("1"):rep(16), { with = { combo_scoring = true } })
end

---@param play Play
---@param field string
---@return number[] that field of each break so far
local function breaks(play, field)
  local values = {}
  for index, event in ipairs(play:events("brick_broken")) do
    values[index] = event[field]
  end
  return values
end

test("each break in a flight is worth more, up to eight times, and sounds higher", function()
  local play = wall()
  campaign.break_bricks(play, 12)
  expect(breaks(play, "points"), { 10, 20, 30, 40, 50, 60, 70, 80, 80, 80, 80, 80 })
  expect(breaks(play, "pitch"), { 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 24 })
  expect({ play.score, play:shown().hud.Combo }, { 680, "×8" })
  expect(play:events("combo")[12].data, { length = 12, x = 575, y = 10 })
end)

test("the paddle ends a combo, but for the share in combo_kept", function()
  for _, case in ipairs({ { 0, 10 }, { 0.5, 30 }, { 1, 60 } }) do
    local play = wall()
    play:set_modifier("combo_kept", { add = case[1] })
    campaign.break_bricks(play, 5)
    campaign.return_a_ball(play)
    campaign.break_bricks(play, 1)
    expect(breaks(play, "points")[6], case[2])
  end
end)

test("a new ball starts with no combo", function()
  local play = start({ layout = { bricks = "11111" }, without = { "drops" } })
  play:set_modifier("combo_kept", { add = 1 })
  campaign.break_bricks(play, 3)
  campaign.miss(play)
  expect(play:shown().hud.Combo, "×1")
  campaign.break_bricks(play, 1)
  expect(breaks(play, "points"), { 10, 20, 30, 10 })
end)

test("the stats combo_limit and score_factor change what a break pays", function()
  local play = wall()
  play:set_modifier("combo_limit", { add = -6 })
  play:set_modifier("score_factor", { mul = 3 })
  campaign.break_bricks(play, 3)
  expect(breaks(play, "points"), { 30, 60, 60 })
end)

test("an actor adds to a combo, and a hit that breaks nothing does not", function()
  local play = arena("131", { with = { combo_scoring = true } })
  play:damage_brick(play:brick_at(2, 1).id)
  play:destroy_actor(play:spawn_actor("moving_brick"))
  play:step()
  campaign.break_bricks(play, 1)
  expect(breaks(play, "points"), { 20 })
end)
