-- Every mode must let a player out of each kind of trap. What each mode does about it has its own tests.
local MODES = { "campaign", "gauntlet", "daily", "turtle", "turtle_plus", "diario", "combo", "lbreakout", "storm" }
local CELL = 40
local CAGE = { "###", "#.#", "###" }

--- Starts a level whose rows begin at the top left. The floor is shut, so that no game ends by luck.
---@param mode string
---@param rows string[]
---@param without string[]?
---@return Play
local function level(mode, rows, without)
  local layout = { bricks = rows, left = 0, top = 0, cell = { CELL, CELL }, gap = 0 }
  local play = start({ mode = mode, layout = layout, without = without })
  play:set_modifier("floor", { add = 1 })
  return play
end

--- Throws the ball, and fails unless it is back on the paddle or near it in time.
---@param play Play
---@param throw BallChanges
---@param most integer seconds
local function expect_a_return(play, throw, most)
  local ball = play:all_balls()[1].id
  throw.held = false
  play:set_ball(ball, throw)
  while play.level_time < most do
    play:wait(0.1)
    local now = play:ball(ball)
    if not now or now.y > play:paddle().y - 60 then
      return
    end
  end
  error(("the ball is still away after %d seconds"):format(most))
end

---@param play Play
---@param most integer seconds
local function expect_a_bot_to_finish(play, most)
  while not play:outcome() and play.time < most do
    play:bot(1)
  end
  expect(play:outcome(), "won")
end

for _, mode in ipairs(MODES) do
  -- The Storm's capsules would bring new balls, and these tests are about the one that is thrown.
  local without = mode == "storm" and { "storm_supply", "storm_sweep" } or nil
  local limit = mode == "storm" and 60 or 35

  test(mode .. " frees a vertical ball between steel and the ceiling", function()
    local play = level(mode, { "#1#......", "###", ".", "...#####" }, without)
    expect_a_return(play, { x = 5.5 * CELL, y = CELL, angle = 0 }, limit)
  end)

  test(mode .. " frees a level ball between the side walls", function()
    local play = level(mode, { "#1#", "###" }, without)
    -- At 92.5 degrees, Turtle's skew at one wall undoes its skew at the other.
    expect_a_return(play, { x = 200, y = 3 * CELL, angle = mode == "turtle" and 92.5 or 90 }, limit)
  end)

  test(mode .. " frees a level ball between two steel bricks", function()
    local play = level(mode, { "#1#", "###", ".", "..#....#" }, without)
    expect_a_return(play, { x = 5 * CELL, y = 3.5 * CELL, angle = 90 }, limit)
  end)

  test(mode .. " frees a ball that is shut in by steel", function()
    local play = level(mode, { "#1#", "###", table.unpack(CAGE) }, without)
    expect_a_return(play, { x = 1.5 * CELL, y = 3.5 * CELL, angle = 30 }, limit)
  end)

  test(mode .. " can be finished when steel surrounds the last brick", function()
    local play = level(mode, { "...###", "...#3#", "...###" })
    play:set_modifier("max_balls", { mul = 0.001 }) -- With fewer balls, the Storm is quicker to test.
    expect_a_bot_to_finish(play, 130)
  end)

  test(mode .. " can be finished when steel keeps the ball from a whole wall", function()
    local row = ("2"):rep(9) .. "#"
    local play = level(mode, { row, row, row, ("#"):rep(10) })
    play:set_modifier("max_balls", { mul = 0.001 }) -- With fewer balls, the Storm is quicker to test.
    expect_a_bot_to_finish(play, 240)
  end)
end

-- The Duel has its goals at the sides, and no level is won by breaking bricks.
local DUEL_GOALS = { { side = "left", seat = 1 }, { side = "right", seat = 2 } }

---@param throw BallChanges
---@return Play
local function duel_with(throw)
  local layout = { bricks = CAGE, left = 400, top = 0, cell = { CELL, CELL }, gap = 0, goals = DUEL_GOALS }
  local play = start({ mode = "duel", layout = layout })
  local ball = play:wait_for("ball_served").ball
  throw.held = false
  play:set_ball(ball, throw)
  return play
end

test("duel turns a vertical ball between the walls towards a goal", function()
  local play = duel_with({ x = 300, y = 300, angle = 0 })
  play:wait_for("paddle_hit", 9, { seats = { { bot = "expert" }, { bot = "expert" } } })
end)

test("duel serves again when its ball is shut in by steel", function()
  duel_with({ x = 400 + 1.5 * CELL, y = 1.5 * CELL, angle = 30 }):wait_for("ball_served", 14.5)
end)
