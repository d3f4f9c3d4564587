-- Helpers that take a test through a run's screens.
local map = require("base:gauntlet.map")

local run = {}

---@param options StartOptions?
---@return Play
function run.start(options)
  options = options or {}
  options.mode = options.mode or "gauntlet"
  return start(options)
end

---@param play Play
---@return integer
function run.coins(play)
  return play:state_of("gauntlet_purse").coins
end

---@param play Play
---@param coins integer
function run.set_coins(play, coins)
  play:emit("add_coins", { amount = coins - run.coins(play) })
  play:step()
end

---@param play Play
---@return string? title that of the screen that is showing
function run.title(play)
  local screen = play:shown().screen
  return screen and screen.title
end

--- Finds the first choice on the screen whose name starts with these words.
---@param play Play
---@param name string
---@return ShownChoice?
function run.choice(play, name)
  for _, choice in ipairs(play:shown().screen.choices) do
    if choice.name:sub(1, #name) == name then
      return choice
    end
  end
end

--- Skips each hand that is showing or waiting, so that no perk disturbs the test.
---@param play Play
function run.skip_hands(play)
  while play:shown().screen and run.choice(play, "Skip") do
    play:choose(assert(run.choice(play, "Skip")).name)
  end
end

--- Clears the level, and waits for its hand.
---@param play Play
function run.clear(play)
  play:clear_level()
  play:wait(2)
end

--- Returns the rarity of each perk on the screen, with false for one that is common.
---@param play Play
---@return (string|false)[]
function run.rarities(play)
  local found = {}
  for place, id in ipairs(play:state_of("perk_dealer").hand.perks) do
    local rarity = play:definition(id).data.rarity
    found[place] = rarity ~= "common" and rarity or false
  end
  return found
end

--- Starts a run at the fork after level 5, with a seed that has this stop there. The hands have been skipped.
---@param stop string
---@param options StartOptions?
---@return Play
function run.at_fork_with(stop, options)
  options = options or {}
  for seed = 1, 100 do
    for _, road in ipairs(map.roads(seed, 3)) do
      if road.stop.id == stop then
        options.seed, options.level = seed, 5
        local play = run.start(options)
        run.clear(play)
        run.skip_hands(play)
        return play
      end
    end
  end
  error("no map has the stop " .. stop)
end

---@param play Play
---@return Actor
function run.boss(play)
  for _, actor in ipairs(play:all_actors()) do
    if play:definition(actor.kind).data.boss then
      return actor
    end
  end
  error("there is no boss")
end

--- Destroys the level's boss, and waits until the level is cleared.
---@param play Play
---@return string boss
function run.beat_boss(play)
  play:wait(2.5)
  local boss = run.boss(play)
  play:destroy_actor(boss.id)
  play:wait_for("level_cleared")
  return boss.kind
end

--- Puts a ball in place of the served one, which counts as in flight but does not move.
---@param play Play
function run.hover(play)
  play:set_ball(play:all_balls()[1].id, { held = false, x = 20, y = 480, speed = 0 })
end

--- Adds up the hits that the plain bricks take.
---@param play Play
---@return integer hits
---@return integer bricks
function run.plain_hits(play)
  local hits, bricks = 0, 0
  for _, brick in ipairs(play:all_bricks()) do
    if brick.kind:find("_hit$") then
      hits, bricks = hits + brick.hits_left, bricks + 1
    end
  end
  return hits, bricks
end

return run
