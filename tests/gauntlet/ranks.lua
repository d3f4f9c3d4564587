local run = require("gauntlet._run")

---@param rank integer
---@param level integer?
---@param mode string?
---@return Play
local function at(rank, level, mode)
  return run.start({ mode = mode, level = level, settings = { rank = tostring(rank) }, without = { "stalls" } })
end

---@param play Play
---@return integer seconds
local function fuse(play)
  local minutes, seconds = play:shown().hud.Fuse:match("(%d+):(%d+)")
  return 60 * minutes + seconds
end

test("ranks: a rank above the first is announced, and stays on the HUD", function()
  local first, fourth = at(1), at(4)
  fourth:wait(0.5)
  local banners = fourth:shown().banners
  expect({ banners[#banners], fourth:shown().hud.Rank, first:shown().hud.Rank }, { "Rank 4 · The Fuse", "4" })
end)

test("ranks: the menu's note for each rank has that rank's name and rule", function()
  local play, ranks = at(1), require("base:gauntlet.ranks")
  for rank = 1, #ranks.all do
    local name = ranks.name(play, rank) .. ": " .. ranks.rule(play, rank)
    play:hud("note", play:text("rank.note-" .. rank))
    play:hud("name", name)
    expect(play:shown().hud.note, play:shown().hud.name)
  end
end)

test("ranks: the daily run is at rank 1, whatever the setting", function()
  local play = at(10, 1, "daily")
  expect({ play:shown().hud.Fuse, play:stat("shop_prices") }, { nil, 1 })
end)

test("ranks: 1, Open Road, has a boss give a life back, up to three", function()
  for before, after in ipairs({ 2, 3, 3, 4 }) do
    local play = at(1, 5)
    play:add_lives(before - play.lives)
    run.clear(play)
    expect(play.lives, after)
  end
end)

test("ranks: 2, Thick Walls, adds a hit to every other row, and keeps the colours", function()
  local usual, thick, changed = at(1, 3), at(2, 3), 0
  for _, brick in ipairs(usual:all_bricks()) do
    local other = assert(thick:brick_at(brick.column, brick.row))
    local more = brick.kind:find("_hit$") and brick.row % 2 == 0 and 1 or 0
    expect({ other.hits_left or 0, other.color }, { (brick.hits_left or 0) + more, brick.color })
    changed = changed + more
  end
  assert(changed > 10)
end)

test("ranks: 3, Hunted, brings twice the enemies, and some to a boss's side", function()
  local function enemies(rank, level)
    local play, count = at(rank, level), 0
    play:wait_for("ball_launched", 5, { launch = true })
    run.hover(play)
    play:wait(12)
    for _, spawned in ipairs(play:events("actor_spawned")) do
      count = count + (play:definition(spawned.kind).data.enemy and 1 or 0)
    end
    return count
  end
  expect({ enemies(2, 2), enemies(3, 2), enemies(2, 5), enemies(3, 5) }, { 1, 2, 0, 1 })
end)

test("ranks: 4, The Fuse, burns only while a ball flies, takes a life, and is lit again at half its length", function()
  expect(at(3):shown().hud.Fuse, nil)
  local play = at(4)
  local full = fuse(play)
  play:wait(3)
  expect(fuse(play), full)
  run.hover(play)
  play:wait(full - 1)
  expect({ fuse(play), play.lives, play:drawing("count").text }, { 1, 3, "1" })
  play:wait(3)
  expect({ fuse(play), play.lives }, { math.ceil(full / 2), 2 })
end)

test("ranks: the fuse goes out as a boss is beaten", function()
  local play = at(4, 5)
  run.hover(play)
  play:wait(2.5)
  play:destroy_actor(run.boss(play).id)
  play:step(2)
  local left = fuse(play)
  play:wait(1.5)
  expect({ fuse(play), play:drawing("spark") }, { left })
end)

test("ranks: 5, Tyrants, gives bosses more health, in the boss rush too", function()
  expect(at(5, 5).level_data.toughness, 1.4 * at(4, 5).level_data.toughness)
  expect(at(5, 2, "boss_rush").level_data.toughness, 1.4 * at(4, 2, "boss_rush").level_data.toughness)
end)

test("ranks: 6, Regrowth, grows a brick back as tough as it was, but not among a level's last", function()
  local function hits_after(rank, left)
    local play = at(rank)
    run.hover(play)
    local cell = play:all_bricks("two_hit")[1]
    for _, brick in ipairs(play:all_bricks()) do
      if left and brick.id ~= cell.id and play.required_left > left then
        play:remove(brick.id)
      end
    end
    play:break_brick(cell.id)
    play:wait(8)
    local brick = play:brick_at(cell.column, cell.row)
    return brick and brick.hits_left or 0
  end
  expect({ hits_after(5), hits_after(6), hits_after(6, 8) }, { 0, 2, 0 })
end)

test("ranks: 6, Regrowth, heals a boss that is left alone, but not beyond its health", function()
  for rank, heals in pairs({ [5] = false, [6] = true }) do
    local play = at(rank, 5)
    run.hover(play)
    local boss = run.boss(play)
    for _ = 1, 300 do -- A boss is not always open to a hit.
      if run.boss(play).hits_left == boss.hits_left then
        play:damage_actor(boss.id)
        play:wait(0.1)
      end
    end
    assert(run.boss(play).hits_left < boss.hits_left)
    play:wait(16)
    expect(run.boss(play).hits_left == boss.hits_left, heals)
  end
end)

test("ranks: 7, Bedrock, keeps a piercing ball from ploughing through a brick of four hits", function()
  for rank, hits_left in pairs({ [6] = 0, [7] = 3 }) do
    local layout = { bricks = { "1..", ".3." }, top = 100 }
    local play = run.start({ layout = layout, settings = { rank = tostring(rank) } })
    expect(#play:all_bricks("bedrock"), rank - 6)
    play:spawn_ball({ x = 400, y = 200, pierce = true })
    expect(play:wait_for("brick_hit").hits_left, hits_left)
  end
end)

test("ranks: 8, Inflation, raises the prices", function()
  local function life_price(rank)
    local play = at(rank)
    play:emit("open_shop")
    play:step()
    return run.choice(play, "Spare life").price
  end
  expect({ life_price(7), life_price(8) }, { 60, 78 })
end)

test("ranks: 9, Tightrope, narrows each player's paddle", function()
  local function widths(rank)
    local play = run.start({ seats = 2, settings = { rank = tostring(rank) } })
    return { play:stat("paddle_width", 1), play:stat("paddle_width", 2) }
  end
  local usual = widths(8)
  expect(widths(9), { 0.85 * usual[1], 0.85 * usual[2] })
end)

test("ranks: 10, Short Fuse, shortens the fuse", function()
  expect(fuse(at(10)), 0.8 * fuse(at(9)), 1)
end)
