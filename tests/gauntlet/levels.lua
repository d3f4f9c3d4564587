local BALL = 20 -- a ball's diameter, with room for the perk Wrecking Ball
local PLAIN_DAY = 79 -- a seed whose daily twist leaves the bricks as they are

local function run(seed, level, mode)
  return start({ mode = mode or "gauntlet", seed = seed, level = level, without = { "perk_dealer" } })
end

local function next_level(play)
  play:skip_level()
  play:wait_for("level_started")
end

local function picture(play)
  local parts = { play.level_name }
  for _, brick in ipairs(play:all_bricks()) do
    parts[#parts + 1] = ("%s %d %d %s"):format(brick.kind, brick.x // 1, brick.y // 1, brick.color)
  end
  return table.concat(parts, ",")
end

local function key(column, row)
  return 100 * row + column
end

-- A flood fill over the level's real bricks. A ball from below breaks all that it can touch, and the gates open only
-- once every switch is broken. Returns the number of required bricks that are left.
local function out_of_reach(play, bricks)
  local first, pitch = play:cell_center(1, 1), play:cell_center(2, 2)
  local width, height = pitch.x - first.x, pitch.y - first.y
  assert(width >= BALL and height >= BALL)
  local standing, switches, bottom = {}, 0, 0
  for _, brick in ipairs(bricks) do
    standing[key(brick.column, brick.row)], bottom = brick, math.max(bottom, brick.row)
    switches = switches + (brick.kind == "base:switch_a" and 1 or 0)
  end
  local had_switches = switches > 0
  local function in_field(column, row)
    local x, y = first.x + (column - 1) * width, first.y + (row - 1) * height
    return x >= BALL / 2 and x <= 800 - BALL / 2 and y >= BALL / 2 and row <= bottom + 1
  end
  for _ = 1, 2 do -- Fill once with the gates shut, and again in case they have opened.
    local gates_open, seen, stack = had_switches and switches == 0, {}, { { 7, bottom + 1 } }
    while #stack > 0 do
      local from = table.remove(stack)
      for _, step in ipairs({ { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }) do
        local column, row = from[1] + step[1], from[2] + step[2]
        local brick = standing[key(column, row)]
        local breaks = brick and brick.hits_left and not (brick.kind == "base:helmet" and step[2] == -1)
        local opens = brick and brick.kind == "base:gate_a" and gates_open
        if (not brick or breaks or opens) and not seen[key(column, row)] and in_field(column, row) then
          switches = switches - (brick and brick.kind == "base:switch_a" and 1 or 0)
          standing[key(column, row)], seen[key(column, row)], stack[#stack + 1] = nil, true, { column, row }
        end
      end
    end
    if not had_switches then
      break
    end
  end
  local left = 0
  for _, brick in pairs(standing) do
    left = left + (brick.required and 1 or 0)
  end
  return left
end

test("gauntlet: the test's flood fill does find bricks that cannot be reached", function()
  local function left(rows)
    local play = start({ layout = { bricks = rows, legend = { S = "switch_a", G = "gate_a", h = "helmet" } } })
    return out_of_reach(play, play:all_bricks())
  end
  expect({ left(".#.\n#1#\n.#."), left("###\n#h#") }, { 1, 1 })
  expect({ left("####\n#1S#\n#GG#"), left("###.\n#1#.\n#G#S") }, { 2, 0 })
end)

for first = 1, 26, 25 do
  test(("gauntlet: levels of seeds %d to %d can be cleared, and keep to limits"):format(first, first + 24), function()
    for seed = first, first + 24 do
      local play, nouns = run(seed), {}
      for level = 1, 15 do
        local where, bricks, cells = ("seed %d, level %d"):format(seed, level), {}, {}
        local required = play.required_left
        for _, brick in ipairs(play:all_bricks()) do -- A ride moves in the open, under the grid.
          bricks[#bricks + 1], required = not brick.free and brick or nil, required - (brick.free and 1 or 0)
        end
        assert(out_of_reach(play, bricks) == 0, where)
        assert(required >= (level % 5 == 0 and 20 or 35) and required <= 75, where)
        assert((play.level_data.boss == true) == (level % 5 == 0), where)
        for _, brick in ipairs(bricks) do
          cells[key(math.floor(brick.x + 0.5), brick.row * 10)] = brick.kind
          assert(brick.y + brick.height / 2 <= 340, where)
        end
        for _, brick in ipairs(bricks) do
          assert(cells[key(math.floor(800 - brick.x + 0.5), brick.row * 10)] == brick.kind, where .. " is lopsided")
        end
        local noun = play.level_name:match("%S+")
        assert(not nouns[noun], where .. " repeats a shape")
        nouns[noun] = true
        if level < 15 then
          next_level(play)
        end
      end
    end
  end)
end

test("gauntlet: a level follows from the seed and its number, not from the play or the mode", function()
  local played = run(PLAIN_DAY)
  played:grant("volatile")
  for level = 2, 15 do
    played:add_lives(1)
    played:bot(level % 3)
    next_level(played)
    expect(picture(played), picture(run(PLAIN_DAY, level)))
    expect(picture(played), picture(run(PLAIN_DAY, level, "daily")))
  end
  assert(picture(run(77, 3)) ~= picture(run(78, 3)))
end)

test("gauntlet: each level has its world's look, music and enemy, and a run gets faster and tougher", function()
  local themes, hits, speed = require("base:gauntlet.themes"), { 0, 0, 0 }, 0
  for seed = 1, 4 do
    local play = run(seed)
    for level = 1, 14 do
      local world, plain, sum = play:shown().look.backdrop:match(":(.*)"), 0, 0
      assert(level > 3 or world == "shallows")
      expect(play:shown().music, play.level_data.boss and "base:boss" or "base:" .. world)
      assert(level == 1 or play.level_data.boss or play.level_data.enemy == themes[world].enemy)
      assert(level == 1 or play:stat("ball_speed") > speed)
      speed = play:stat("ball_speed")
      for _, brick in ipairs(play.level_data.boss and {} or play:all_bricks()) do
        if brick.kind:find("_hit$") then
          plain, sum = plain + 1, sum + brick.hits_left
        end
      end
      hits[(level + 4) // 5] = hits[(level + 4) // 5] + sum / math.max(plain, 1)
      next_level(play)
    end
  end
  assert(hits[1] < hits[2] and hits[2] < hits[3], table.concat(hits, " "))
end)
