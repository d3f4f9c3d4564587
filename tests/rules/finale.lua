local arena, campaign = require("_arena"), require("rules._campaign")

local SIXTEEN = ("1"):rep(16)

---@param play Play
---@return integer
local function overcharges(play)
  return #play:effects("overcharge")
end

test("Overcharge comes once, with five bricks left, and steel does not count", function()
  local play = arena({ SIXTEEN, "###" }, { with = { finale = true } })
  campaign.break_bricks(play, 10)
  expect(overcharges(play), 0)
  campaign.break_bricks(play, 1)
  expect(overcharges(play), 1)
  campaign.break_bricks(play, 3)
  expect(#play:events("collected"), 1)
end)

test("a small level and a boss's level get no Overcharge", function()
  local small = arena(("1"):rep(15), { with = { finale = true } })
  local boss = arena(SIXTEEN, { with = { finale = true }, data = { boss = true } })
  campaign.break_bricks(small, 14)
  campaign.break_bricks(boss, 15)
  expect({ overcharges(small), overcharges(boss) }, { 0, 0 })
end)

test("the stat finale_bricks brings Overcharge sooner", function()
  local play = arena(SIXTEEN, { with = { finale = true } })
  play:set_modifier("finale_bricks", { add = 7 })
  campaign.break_bricks(play, 3)
  expect(overcharges(play), 0)
  campaign.break_bricks(play, 1)
  expect(overcharges(play), 1)
end)

test("moving bricks count among the last five", function()
  local play = arena({ ("1"):rep(10), "m.m.m.m.m.m" }, { with = { finale = true }, legend = { m = "moving" } })
  campaign.break_bricks(play, 10)
  expect(overcharges(play), 0)
  play:destroy_actor(play:all_actors()[1].id)
  play:step()
  expect(overcharges(play), 1)
end)

test("a blow that takes all that is left brings no Overcharge", function()
  local play = arena(SIXTEEN, { with = { finale = true } })
  play:emit("blast", { x = 400, y = 10, radius = 400, hits = 1 })
  play:wait_for("level_cleared", 1)
  expect(#play:events("collected"), 0)
end)
