local arena = require("_arena")

local helpers = {}

--- Starts a game with only this boss, and waits until its entrance is over.
---@param id string
---@param data table?
---@return Play
function helpers.enter(id, data)
  local play = arena("........L", { top = 140, legend = { L = id .. "_lair" }, data = data })
  play:wait(2.6)
  return play
end

---@param play Play
---@param id string
---@return Actor?
function helpers.boss(play, id)
  return play:all_actors(id)[1]
end

--- Returns the boss's health as the HUD shows it, in percent.
---@param play Play
---@return number?
function helpers.health(play)
  local text = play:shown().hud.Boss
  return text and tonumber(text:match("%d+"))
end

---@param play Play
---@param what string
---@param done fun(): boolean
---@param input Input?
function helpers.wait_until(play, what, done, input)
  for _ = 1, 1200 do
    if done() then
      return
    end
    play:step(6, input)
  end
  error("gave up waiting for " .. what)
end

---@param play Play
---@param id string
---@param hits integer?
function helpers.hit(play, id, hits)
  helpers.wait_until(play, "an opening", function()
    return not helpers.boss(play, id).shielded
  end)
  play:damage_actor(helpers.boss(play, id).id, hits)
  play:step()
end

--- Hits the boss until it enters this phase.
---@param play Play
---@param id string
---@param phase integer
function helpers.reach_phase(play, id, phase)
  while helpers.boss(play, id).hits_left > 1000 * (4 - phase) do
    helpers.hit(play, id)
  end
end

return helpers
