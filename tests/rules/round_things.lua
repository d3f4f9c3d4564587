local arena = require("_arena")
local bosses = require("bosses._helpers")
local brick_arena = require("bricks._arena")

--- Drops a ball from just above a circle, so that it meets it where the normal is 30 degrees.
---@param play Play
---@param circle { x: number, y: number, width: number, height: number }
local function drop_beside_top(play, circle)
  local reach = circle.height / 2 + play:stat("ball_radius")
  local x = circle.x + (circle.width - circle.height) / 2 + reach / 2
  return play:spawn_ball({ x = x, y = circle.y - reach * math.cos(math.rad(30)) - 0.5, angle = 180 })
end

for _, kind in ipairs({ "jelly", "cinder", "cog", "wisp", "nautilus_pearl", "regulator_bob", "heartwood_hedge" }) do
  test(kind .. " sends a ball that falls on its side off sideways", function()
    local play = arena()
    local actor = play:spawn_actor(kind, { x = 400, y = 200 })
    play:step()
    local ball = drop_beside_top(play, play:actor(actor))
    expect(play:wait_for("actor_hit", 0.1).normal, 30, 3)
    expect(play:ball(ball).angle, 60, kind == "jelly" and 30 or 6)
  end)
end

for _, kind in ipairs({ "nautilus", "eclipse" }) do
  test(kind .. " is hit as the round thing that it looks", function()
    local play = bosses.enter(kind)
    drop_beside_top(play, bosses.boss(play, kind))
    local hit = play:wait_for("actor_hit", 0.1)
    expect(hit.kind, "base:" .. kind)
    expect(hit.normal, 30, 6)
  end)
end

test("regulator is hurt through its round dial and through a gear", function()
  for across, kind in pairs({ [0] = "base:regulator", [70] = "base:regulator_corner" }) do
    local play = bosses.enter("regulator")
    local boss = bosses.boss(play, "regulator")
    play:spawn_ball({ x = boss.x + across, y = boss.y + 97 })
    play:wait_for("actor_hit", 0.1)
    expect({ play:events("actor_hit")[1].kind, bosses.health(play) }, { kind, 96 })
    expect(#play:all_actors("regulator_corner"), 4)
  end
end)

test("a boss leans by its spin, so that it is swept against balls", function()
  local play = bosses.enter("heartwood")
  local before = bosses.boss(play, "heartwood").angle
  for _ = 1, 20 do
    play:step()
    local angle = bosses.boss(play, "heartwood").angle
    assert(angle ~= before and math.abs(angle - before) < 0.03)
    before = angle
  end
end)

test("a bumper has round ends", function()
  local play = brick_arena({ "....b" })
  drop_beside_top(play, play:brick_at(5, 1))
  expect(play:wait_for("brick_hit", 0.1).normal, 30, 0.1)
end)

test("a ball misses a portal if it crosses only the corner of the portal's square", function()
  for offset, trips in pairs({ [34] = 1, [42] = 0 }) do
    local play = brick_arena({ "....A......A" })
    play:spawn_ball({ x = 225 + offset - 60, y = 110 + 60, angle = 45 })
    play:wait(0.3)
    expect(#play:events("actor_hit"), trips)
  end
end)

test("a piercing ball keeps its way through any side or corner of a shuttle", function()
  for _, from in ipairs({ { 225, 60, 170 }, { 150, 105, 85 }, { 183, 144, 45 } }) do
    local play = brick_arena({ "....m" }, { data = { speed = 0 } })
    local ball = play:spawn_ball({ x = from[1], y = from[2], angle = from[3], pierce = true })
    play:wait_for("actor_destroyed", 1)
    expect(play:ball(ball).angle, from[3], 0.01)
  end
end)
