local helpers = require("classics._helpers")

local LEGEND = { ["1"] = "diario_one_hit", ["2"] = "diario_two_hit", ["3"] = "diario_three_hit" }
local FULL = ("1"):rep(15)

local function with_rows(rows, seed)
  local layout = { bricks = rows, legend = LEGEND, cell = { 25, 16 }, gap = 1, left = 13, top = 0 }
  return start({ mode = "diario", layout = layout, seed = seed })
end

---The bricks that stand, as rows of hits left.
local function rows_of(play)
  local bricks, rows = play:all_bricks(), {}
  for row = 1, bricks[#bricks].row do
    local cells = {}
    for column = 1, 15 do
      local brick = play:brick_at(column, row)
      cells[column] = brick and brick.hits_left or " "
    end
    rows[row] = table.concat(cells):gsub(" +$", "")
  end
  return rows
end

--- Breaks every brick. Returns each capsule that fell, with the number of bricks that come before the one that hid
--- it.
local function hidden_in(play)
  local found = {}
  helpers.break_all(play)
  for index, capsule in ipairs(play:capsules()) do
    found[index] = { powerup = capsule.powerup, before = (capsule.x - 25) // 25 + 15 * (capsule.y // 16) }
  end
  return found
end

for level, case in ipairs({
  { count = 45, rows = { "", "", FULL, FULL, FULL } },
  { count = 63, rows = { "", "", "  11111111111", " 1111111111111", FULL, " 1111111111111", "  11111111111" } },
  { count = 45, rows = { "", "", ("3"):rep(15), ("2"):rep(15), FULL } },
}) do
  test(("level %d has its %d bricks of 24 by 15, on a pitch of 25 by 16"):format(level, case.count), function()
    local play = start({ mode = "diario", level = level })
    expect({ play.width, play.bricks_left }, { 400, case.count })
    expect(rows_of(play), case.rows)
    for _, brick in ipairs(play:all_bricks()) do
      local left, top = 13 + 25 * (brick.column - 1), 16 * (brick.row - 1)
      expect(helpers.box(brick), { left = left, top = top, width = 24, height = 15 })
    end
  end)
end

test("an empty string is an empty row, and a zero or a space is a hole", function()
  expect(rows_of(with_rows({ "", "102 3", "", "01" })), { "", "1 2 3", "", " 1" })
end)

test("a brick's colour shows its hits left", function()
  local COLORS = { "#00ff00", "#ffffff", "#009999" }
  local play = start({ mode = "diario", level = 3 })
  for row = 3, 5 do
    local id = play:brick_at(1, row).id
    for hits_left = 6 - row, 1, -1 do
      local brick = play:brick(id)
      local kind = play:definition(brick.kind)
      expect({ brick.hits_left, kind.style }, { hits_left, "flat" })
      expect(brick.color or kind.colors[hits_left], COLORS[hits_left])
      play:damage_brick(id)
    end
    expect(play:exists(id), false)
  end
end)

test("a brick scores on each hit and again when it breaks", function()
  local play = with_rows({ "31" })
  for _, score in ipairs({ 5, 10, 35 }) do
    helpers.throw(play, 20, 60, 0)
    play:wait_for("brick_hit", 1)
    expect(play.score, score)
  end
end)

test("a brick hides a good capsule with a chance of 0.01 for each before it, or else a bad one", function()
  -- One row is too short for the caps to matter. Each tolerance is about three standard deviations.
  local GAMES = 480
  local counts, early, late = {}, 0, 0
  for seed = 1, GAMES do
    for _, found in ipairs(hidden_in(with_rows({ FULL }, seed))) do
      assert(found.before > 0, "the first brick never hides one")
      counts[found.powerup] = (counts[found.powerup] or 0) + 1 / GAMES
      if found.before < 8 then
        early = early + 1 / GAMES
      else
        late = late + 1 / GAMES
      end
    end
  end
  -- The chances p run from 0 to 0.14 and sum to 1.05. The chance of a bad capsule is p × (1 − p).
  local bad = counts["base:diario_narrow"]
  counts["base:diario_narrow"] = nil
  expect(counts, { ["base:diario_wide"] = 0.35, ["base:diario_ball"] = 0.35, ["base:diario_life"] = 0.35 }, 0.08)
  expect(bad, 0.9485, 0.13)
  expect(early, 0.546, 0.1)
  expect(late, 1.4525, 0.15)
end)

test("a level hides at most five good capsules and three bad", function()
  for seed = 1, 20 do
    local good, bad = 0, 0
    for _, found in ipairs(hidden_in(start({ mode = "diario", level = 2, seed = seed }))) do
      if found.powerup == "base:diario_narrow" then
        bad = bad + 1
      else
        good = good + 1
      end
    end
    expect({ good, bad }, { 5, 3 })
  end
end)

test("capsules are placed as the level is built, whatever order its bricks break in", function()
  local forwards, backwards = start({ mode = "diario" }), start({ mode = "diario" })
  local bricks = backwards:all_bricks()
  for index = #bricks, 1, -1 do
    backwards:break_brick(bricks[index].id)
  end
  helpers.break_all(forwards)
  local ones, others = forwards:capsules(), backwards:capsules()
  assert(#ones > 0 and #ones == #others)
  for index, one in ipairs(ones) do
    local other = others[#others + 1 - index]
    expect({ other.powerup, other.x, other.y }, { one.powerup, one.x, one.y })
  end
end)

for _, case in ipairs({
  { id = "diario_wide", border = "#00ffff", falls = 60, points = 10, width = 80 },
  { id = "diario_ball", border = "#ffff00", falls = 120, points = 50, balls = 2 },
  { id = "diario_life", border = "#00ff00", falls = 180, points = 10, lives = 4 },
  { id = "diario_narrow", border = "#ff0000", falls = 30, points = 100, width = 51.2, bad = true },
}) do
  test(("%s is a grey brick that falls at %d and pays %d"):format(case.id, case.falls, case.points), function()
    local play = start({ mode = "diario" })
    local look = play:definition(case.id)
    expect({ look.color, look.fill, look.width, look.height }, { case.border, "#808080", 24, 15 })
    expect(look.bad, case.bad or false)

    play:drop(case.id, 200, 150)
    play:wait(1)
    expect(play:capsules()[1].y, 150 + case.falls, 0.01)
    play:wait_for("collected")
    expect(play.score, case.points)
    expect({ play:paddle().width, play.balls, play.lives }, { case.width or 64, case.balls or 1, case.lives or 3 })
  end)
end

test("an extra ball has its own position, radius, angle, speed and colour", function()
  local play = start({ mode = "diario" })
  helpers.throw(play, 50, 300, 45)
  helpers.catch(play, "diario_ball")
  local first, extra = table.unpack(play:all_balls())
  for _, field in ipairs({ "x", "y", "radius", "angle", "speed", "color" }) do
    assert(first[field] ~= extra[field], field)
  end
end)

test("each level starts with one ball, a fresh paddle and nothing falling", function()
  local play = start({ mode = "diario" })
  local fresh = play:paddle()
  for _, powerup in ipairs({ "diario_wide", "diario_wide", "diario_narrow", "diario_ball" }) do
    helpers.catch(play, powerup)
  end
  expect(play:paddle().width, 80)
  play:move_paddle(60)
  helpers.break_all(play)
  assert(#play:capsules() > 0)
  play:wait_for("level_started", 3)
  expect({ play.level, play.balls, play:capsules(), play:paddle() }, { 2, 1, {}, fresh })
  expect(helpers.ball(play).x, fresh.x)
end)

test("there are sounds for a brick hit, a lost life and the win", function()
  local play = start({ mode = "diario" })
  for _, sound in ipairs({ "brick_hit", "life_lost", "game_won" }) do
    play:sound(sound) -- the engine plays these by name, and this fails if one is missing
  end
  expect(#play:shown().sounds, 3)
end)

test("the third lost life ends the game", function()
  local play = start({ mode = "diario" })
  for _ = 1, 3 do
    expect(play:outcome(), nil)
    helpers.miss(play)
    play:wait(1)
  end
  expect(play:outcome(), "lost")
end)

test("the expert bot wins, after three levels", function()
  local play = start({ mode = "diario" })
  play:bot(900)
  expect({ play:outcome(), #play:events("level_cleared") }, { "won", 3 })
end)

test("a run of cells breaks as one brick", function()
  local layout = { bricks = "a..a", cell = { 25, 16 }, legend = { a = "diario_run" }, grids = { runs = ".--." } }
  local play = start({ mode = "diario", layout = layout })
  expect({ #play:all_bricks("diario_run_rest"), play.required_left }, { 2, 2 })
  play:damage_brick(play:brick_at(3, 1).id)
  expect({ #play:all_bricks(), play.required_left, play.score }, { 1, 1, 25 })
end)
