local arena = require("_arena")

--- Starts the arena with these bricks in one still group, at the field's own coordinates.
---@param bricks GroupBrick[]
---@param spin number?
---@return Play
local function with_bricks(bricks, spin)
  local play = arena("1", { groups = { { name = "ride", spin = spin, bricks = bricks } } })
  play:set_modifier("auto_clear", { mul = 0 })
  return play
end

local function round(kind, x, y)
  return { brick = kind, at = { x, y }, size = { 30, 30 } }
end

test("a peg takes two hits, and a ball glances off its side", function()
  local play = with_bricks({ round("peg", 400, 300) })
  local ball = play:spawn_ball({ x = 411, y = 250, angle = 180 })
  local hit = play:wait_for("brick_hit", 1)
  expect({ hit.hits_left, hit.points }, { 1, 5 })
  expect(play:ball(ball).angle, 60, 0.1)
  play:damage_brick(hit.brick)
  expect(#play:all_bricks("peg"), 0)
end)

for _, pierce in ipairs({ false, true }) do
  test(("a %s ball pops balloons and keeps its way"):format(pierce and "piercing" or "plain"), function()
    local play = with_bricks({ round("balloon", 410, 300), round("balloon", 388, 250), round("balloon", 400, 200) })
    local ball = play:spawn_ball({ x = 400, y = 360, angle = 0, pierce = pierce })
    play:wait(0.5)
    expect(#play:all_bricks("balloon"), 0)
    expect(play:ball(ball).angle, 0, 0.01)
  end)
end

test("a firework's stars hit the bricks near it, and fade before the far ones", function()
  local function hoop(kind, radius)
    local collider = { shape = "arc", radius = radius, thickness = 10, span = 360 }
    return { brick = kind, at = { 400, 300 - radius }, collider = collider, hits = 50 }
  end
  for radius, hits_left in pairs({ [120] = 40, [220] = 50 }) do
    local play = with_bricks({ round("firework", 400, 300), hoop("two_hit", radius) })
    play:break_brick(play:all_bricks("firework")[1].id)
    play:wait(1)
    expect({ play:all_bricks("two_hit")[1].hits_left, #play:all_shots() }, { hits_left, 0 })
  end
end)

test("a row of ducks drops one good capsule as its last falls, even if two fall at once", function()
  local in_grid = arena({ "1", "", "..ddd", "..d" }, { legend = { d = "duck" } })
  local grouped = with_bricks({ round("duck", 200, 100), round("duck", 300, 200), round("duck", 400, 300) })
  for _, play in ipairs({ in_grid, grouped }) do
    local ducks = play:all_bricks("duck")
    play:break_brick(ducks[1].id)
    play:step()
    expect(#play:capsules(), 0)
    play:break_brick(ducks[2].id)
    play:break_brick(ducks[3].id)
    play:step()
    expect({ #play:capsules(), play:capsules()[1].bad }, { 1, false })
  end
end)

test("a horse that falls speeds its ride up, as far as a limit", function()
  for spin, after in pairs({ [-20] = -24, [80] = 90, [200] = 200 }) do
    local play = with_bricks({ round("horse", 100, 100) }, spin)
    play:damage_brick(play:all_bricks("horse")[1].id, 2)
    play:step()
    expect(play:group("ride").spin, after)
  end
end)

test("a cabin of the Ferris wheel takes two hits, and stays upright as it goes round", function()
  local play = start({ level = require("rules._campaign").span("carnival") + 1 })
  local before = play:all_bricks("cabin")[1]
  play:wait(3)
  local after = play:brick(before.id)
  assert(math.abs(after.x - before.x) + math.abs(after.y - before.y) > 50)
  expect({ after.angle, after.hits_left }, { 0, 2 }, 0.01)
end)
