-- What is the Ringmaster's own. `bosses/every_boss.lua` tests him in a plain field, with the other bosses.
local bosses = require("bosses._helpers")
local levels = require("carnival._levels")

local function count(play, kind)
  return #play:all_actors("ringmaster_" .. kind)
end

--- Brings him to the start of an act, with no capsule falling.
---@param play Play
---@param phase integer
local function reach_act(play, phase)
  bosses.reach_phase(play, "ringmaster", phase)
  for _, capsule in ipairs(play:capsules()) do
    play:remove(capsule.id)
  end
  play:wait(2)
end

test("each of the Ringmaster's acts has its own props", function()
  local play = bosses.enter("ringmaster")
  for phase, props in ipairs({ { 5, 0, 0 }, { 0, 3, 0 }, { 0, 2, 4 } }) do
    reach_act(play, phase)
    expect({ count(play, "ball"), count(play, "hoop"), count(play, "firework") }, props)
  end
end)

test("a juggling ball comes into play, up to three balls, and he later replaces it", function()
  local play = bosses.enter("ringmaster")
  play:spawn_ball({ x = 30, y = 500, speed = 0.001 })
  for _, ball in ipairs(play:all_actors("ringmaster_ball")) do
    play:destroy_actor(ball.id)
  end
  play:step()
  expect({ play.balls, count(play, "ball") }, { 3, 0 })
  for _, ball in ipairs(play:all_balls()) do
    play:remove(ball.id)
  end
  play:wait(9)
  expect(count(play, "ball"), 5)
end)

test("his hoop turns a ball away, and one gets through a gap", function()
  for turn, kind in pairs({ [0] = "base:ringmaster_hoop", [60] = "base:ringmaster" }) do
    local play = bosses.enter("ringmaster")
    reach_act(play, 2)
    local boss, angle = bosses.boss(play, "ringmaster"), play:all_actors("ringmaster_hoop")[1].angle + turn
    local x, y = boss.x + 152 * math.sin(math.rad(angle)), boss.y - 152 * math.cos(math.rad(angle))
    play:spawn_ball({ x = x, y = math.max(y, 8), angle = angle + 180 })
    expect(play:wait_for("actor_hit", 0.5).kind, kind)
  end
end)

test("his own fireworks hurt him", function()
  local play = bosses.enter("ringmaster")
  reach_act(play, 3)
  local before = bosses.boss(play, "ringmaster").hits_left
  play:destroy_actor(play:all_actors("ringmaster_firework")[1].id)
  play:wait(0.7)
  assert(bosses.boss(play, "ringmaster").hits_left < before)
end)

test("each act fills the seats of his level again, apart from the prizes", function()
  local play = levels.start("ringmaster")
  local seats = #play:all_bricks() - #play:all_bricks("prize")
  levels.stop_serving(play)
  for index, brick in ipairs(play:all_bricks()) do
    if index % 2 == 0 or brick.kind == "base:prize" then
      play:remove(brick.id)
    end
  end
  reach_act(play, 2)
  expect({ #play:all_bricks(), #play:all_bricks("prize") }, { seats, 0 })
end)

--- Where the pointer puts a paddle on the ring, by its degrees from the bottom.
local function on_ring(degrees)
  return { pointer = 400 + 272 * math.sin(math.rad(degrees)), pointer_y = 300 + 272 * math.cos(math.rad(degrees)) }
end

--- The place on a seat's track that is furthest from the warnings.
local function safest(play, seat)
  local half, left, right = math.deg(play:paddle(seat).width / 2 / 272), table.unpack(play:track_ends(seat))
  local best, most = 0, -math.huge
  for degrees = -left.angle + half, -right.angle - half, 0.5 do
    local room = math.huge
    for _, warning in ipairs(play:all_actors("boss_warning")) do
      room = math.min(room, math.abs(-warning.angle - degrees))
    end
    if room > most then
      best, most = degrees, room
    end
  end
  return on_ring(best)
end

for phase = 1, 3 do
  for seats = 1, 2 do
    test(("on the ring, attack %d strikes its warnings and leaves room for %d"):format(phase, seats), function()
      for _, heeds in ipairs({ true, false }) do
        local play = levels.start("ringmaster", seats)
        levels.stop_serving(play)
        reach_act(play, phase)
        bosses.wait_until(play, "a warning", function()
          return #play:all_actors("boss_warning") > 0
        end)
        local dazed, inputs = #play:events("collected"), {}
        for seat = 1, seats do
          inputs[seat] = heeds and safest(play, seat) or on_ring(-play:all_actors("boss_warning")[1].angle)
        end
        play:wait(3.2, { seats = inputs })
        expect(#play:events("collected") > dazed, not heeds)
      end
    end)
  end
end
