local turn = {}

--- Starts a run, and waits for its first turn. Then it empties the field.
---@param options StartOptions?
---@return Play
function turn.start(options)
  options = options or {}
  options.mode = "volley"
  local play = start(options)
  play:wait_for("turn_started")
  for _, things in ipairs({ play:all_bricks(), play:all_actors() }) do
    for _, thing in ipairs(things) do
      play:remove(thing.id)
    end
  end
  return play
end

--- Adds a brick to the wall. The launcher starts under column 4.
---@return integer brick
function turn.brick(play, column, row, hits, kind)
  local with = { x = 64 * column - 32, y = 64 * row - 32, width = 60, height = 60, hits = hits }
  with.group = play:group("wall").id
  return play:spawn_brick(kind or "block", with)
end

--- Fires the way that the launcher points, and waits for the next turn.
function turn.play(play)
  play:step(1, { launch = true })
  play:wait_for("turn_started")
end

return turn
