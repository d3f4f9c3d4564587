local arena = require("_arena")

local lair = {}

-- A boss alone in the arena, once it has made its entrance.
function lair.enter(id, data)
  local play = arena("........L", { top = 140, legend = { L = id .. "_lair" }, data = data })
  play:wait(2.6)
  return play
end

function lair.boss(play, id)
  return play:all_actors(id)[1]
end

-- The percentage on its gauge.
function lair.health(play)
  local text = play:shown().hud.Boss
  return text and tonumber(text:match("%d+"))
end

function lair.wait_until(play, what, done, input)
  for _ = 1, 1200 do
    if done() then
      return
    end
    play:step(6, input)
  end
  error("gave up waiting for " .. what)
end

function lair.hit(play, id, hits)
  lair.wait_until(play, "an opening", function()
    return not lair.boss(play, id).shielded
  end)
  play:damage_actor(lair.boss(play, id).id, hits)
  play:step()
end

-- Stops at the hit that ends the phase before.
function lair.reach_phase(play, id, phase)
  while lair.boss(play, id).hits_left > 1000 * (4 - phase) do
    lair.hit(play, id)
  end
end

return lair
