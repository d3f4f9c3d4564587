local helpers = {}

--- Starts a game as a window would: with only what the `career` profile has unlocked.
---@param options StartOptions?
---@param career table?
---@return Play
function helpers.start(options, career)
  options = options or {}
  options.mode, options.unlocked = options.mode or "gauntlet", options.unlocked or false
  options.profile = options.profile or { career = career or {} }
  return start(options)
end

--- Takes the first choice of each screen until the game goes on, or is over.
---@param play Play
function helpers.pass_screens(play)
  while play:shown().screen and not play:outcome() do
    local screen = assert(play:shown().screen)
    -- The last choice skips a hand or leaves a shop, so that no perk changes the test.
    local is_hand = screen.funds ~= nil
    for place = is_hand and #screen.choices or 1, is_hand and 1 or #screen.choices, is_hand and -1 or 1 do
      if screen.choices[place].enabled then
        play:choose(place)
        break
      end
    end
  end
end

--- Clears levels without playing them.
---@param play Play
---@param count integer
function helpers.clear(play, count)
  for _ = 1, count do
    local level = play.level
    play:clear_level()
    for _ = 1, 20 do
      if play.level == level and not play:outcome() then
        play:wait(0.5)
        helpers.pass_screens(play)
      end
    end
  end
end

---@param play Play
function helpers.lose(play)
  play:end_game("lost")
  play:step()
end

--- All the words of a screen, with " | " between them.
---@param screen ShownScreen?
---@return string
function helpers.words(screen)
  return assert(screen).title .. " | " .. table.concat(assert(screen).texts, " | ")
end

---@param screen ShownScreen?
---@param part string
function helpers.shows(screen, part)
  assert(helpers.words(screen):find(part, 1, true), ("no `%s` in: %s"):format(part, helpers.words(screen)))
end

---@param play Play
---@param name string
---@return ShownChoice
function helpers.choice(play, name)
  for _, choice in ipairs(assert(play:shown().screen).choices) do
    if choice.name == name then
      return choice
    end
  end
  error("there is no choice " .. name, 2)
end

--- The ids of the milestones that the game has reached so far.
---@param play Play
---@return table<string, true>
function helpers.reached(play)
  local ids = {}
  for _, event in ipairs(play:events("milestone_reached")) do
    ids[event.data.id] = true
  end
  return ids
end

return helpers
