-- The engine's bots only chase balls, so this test has its own bot, which dodges and aims.
local SHOT_SPEED = 640
local CLEARANCE = 42 -- the distance that the bot keeps between the ship's centre and where an attack will land

local function best_move(play)
  local ship, actors = play:paddle(), play:all_actors()
  local best, least = ship.x, math.huge
  for x = math.max(ship.x - 60, 20), math.min(ship.x + 60, play.width - 20), 20 do
    local danger, miss = 0, play.width
    for _, actor in ipairs(actors) do
      local above = ship.y - actor.y
      if actor.vy > 50 and above > -40 and above < 130 then
        danger = danger + math.max(CLEARANCE - math.abs(actor.x + actor.vx * above / actor.vy - x), 0)
      elseif actor.kind ~= "swarm:sting" then
        miss = math.min(miss, math.abs(actor.x + actor.vx * above / SHOT_SPEED - x))
      end
    end
    if 100 * danger + miss < least then
      best, least = x, 100 * danger + miss
    end
  end
  return best
end

test("a bot that dodges and aims can win", function()
  local play = start({ mode = "invasion" })
  while not play:outcome() and play.time < 600 do
    if #play:shown().cards > 0 then
      play:choose(play.level % 3 + 1)
    end
    play:wait(0.1, { pointer = best_move(play) })
  end
  expect(play:outcome(), "won")
end)
