local helpers = require("perks._helpers")

local bounce, count, energy, hover = helpers.bounce, helpers.count, helpers.energy, helpers.hover
local set_energy, strike, wall, with = helpers.set_energy, helpers.strike, helpers.wall, helpers.with

test("perk bullseye rewards only a return from the middle", function()
  local play = with({ "bullseye" })
  set_energy(play, 0)
  play:remove(bounce(play, 30))
  local plain = energy(play)
  expect(play:stat("ball_damage"), 1)
  bounce(play, 5)
  expect({ energy(play) - 2 * plain, play:stat("ball_damage") }, { 0.5, 3 })
end)

test("perk razor_edge fires only from a tip", function()
  local play = with({ "razor_edge" }, wall("1", 1))
  play:remove(bounce(play, 20))
  expect(#play:all_shots(), 0)
  bounce(play, -48)
  expect(#play:all_shots(), 5)
end)

test("fusion diamond_edge cuts through armour from a tip", function()
  local play = with({ "razor_edge", "diamond_edge" }, wall("3", 4))
  bounce(play, 48)
  assert(play.bricks_left <= 60)
end)

test("perk marksman explodes the marked brick, and marks another", function()
  local play = with({ "marksman" }, "3.3.3.3.3.3.3.3.")
  local function marked()
    play:wait(1.1)
    for _, drawing in ipairs(play:shown().drawings) do
      if drawing.name:find("^sight") then
        return play:brick(drawing.on)
      end
    end
  end
  local first = marked()
  strike(play, 25)
  expect(count(play, "blast"), 0)
  strike(play, first.x)
  expect(count(play, "blast"), 1)
  assert(marked().id ~= first.id)
end)

test("perk switch_hitter builds up while the halves alternate", function()
  local play, bolts = with({ "switch_hitter" }, wall("3", 1)), {}
  for place, off in ipairs({ 20, -20, 20, -20, 20, 20 }) do
    local before = count(play, "bolt")
    play:remove(bounce(play, off))
    bolts[place] = count(play, "bolt") - before
  end
  expect(bolts, { 0, 1, 2, 3, 3, 0 })
end)

test("perk backstab drives down through a column, only from above", function()
  local play = with({ "backstab" }, "2.2\n2.2\n2.2")
  strike(play, 125)
  expect(play.bricks_left, 6)
  play:spawn_ball({ x = 25, y = 50, angle = 180 })
  play:wait_for("brick_hit")
  expect(play.bricks_left, 3)
end)

test("perk dug_in fires only while the paddle is still", function()
  local play = with({ "dug_in" }, wall("1", 1))
  hover(play)
  for step = 1, 8 do
    play:wait(0.25, { axis = step % 4 < 2 and 0.3 or -0.3 })
  end
  expect(#play:all_shots() + count(play, "brick_hit"), 0)
  assert(play:wait_for("brick_broken", 3).shot)
end)

test("perk hollow_point breaks armour with one shot", function()
  local play = with({ "hollow_point" }, "33")
  play:fire({ x = 25, y = 200 })
  play:wait(0.3)
  expect(play.bricks_left, 1)
end)
