local arena = require("_arena")

---@param play Play
---@param blast { x: number, y: number, radius: number, hits: integer }
---@return integer[] hits left on each brick of the first row: 0 once it has gone, and -1 for steel
local function set_off(play, blast)
  play:emit("blast", blast)
  play:step()
  local left = {}
  for column = 1, 7 do
    local brick = play:brick_at(column, 1)
    left[column] = brick and (brick.hits_left or -1) or 0
  end
  return left
end

test("a blast hits each brick that it touches, and passes over steel", function()
  local play = arena("33#1233")
  expect(set_off(play, { x = 175, y = 10, radius = 80, hits = 2 }), { 3, 1, -1, 0, 0, 1, 3 })
  expect(#play:events("brick_hit"), 4)
  expect(play:shown().sounds, { "base:blast" })
end)

test("the stat blast_size widens every blast", function()
  local play = arena("3333333")
  expect(set_off(play, { x = 175, y = 10, radius = 40, hits = 1 }), { 3, 3, 2, 2, 2, 3, 3 })
  play:set_modifier("blast_size", { mul = 2 })
  expect(set_off(play, { x = 175, y = 10, radius = 40, hits = 1 }), { 3, 2, 1, 1, 1, 2, 3 })
end)

test("a blast is round, reaches an actor by its edge, and spares a shielded one", function()
  local play = arena()
  local near = play:spawn_actor("moving_brick", { x = 499, y = 300, width = 100, height = 20 })
  local corner = play:spawn_actor("moving_brick", { x = 350, y = 250, width = 20, height = 20 })
  local shielded = play:spawn_actor("moving_brick", { x = 400, y = 300, shielded = true })
  set_off(play, { x = 400, y = 300, radius = 50, hits = 1 })
  expect({ play:exists(near), play:exists(corner), play:exists(shielded) }, { false, true, true })
end)

test("a blast misses a round actor if it reaches only the corner of its square", function()
  for radius, hits in pairs({ [50] = 0, [56] = 1 }) do
    local play = arena()
    play:spawn_actor("regulator_corner", { x = 450, y = 350, width = 34, height = 34 })
    set_off(play, { x = 400, y = 300, radius = radius, hits = 1 })
    expect(#play:events("actor_hit"), hits)
  end
end)
