-- Generates a Gauntlet level. The result depends only on the game's seed, the level's number and its conditions,
-- which follow from the rank and the route.
local Rng = require("gauntlet.rng")
local can_be_cleared = require("gauntlet.reachability")
local conditions = require("gauntlet.conditions")
local plain = require("gauntlet.plain")
local rides = require("gauntlet.rides")
local route = require("gauntlet.route")
local schedule = require("gauntlet.schedule")
local pictures = require("gauntlet.pictures")
local shapes = require("gauntlet.shapes")
local themes = require("gauntlet.themes")

local generator = {}

local HALF, ROWS = 6, 11 -- the columns on each side of the middle one, and the rows of a shape
local CELL_WIDTH, CELL_HEIGHT = 54, 26
local HIGHEST, MIDDLE, LOWEST = 56, 200, 340
local MIN_BRICKS, MAX_BRICKS = 35, 75 -- the range for the number of required bricks
-- Early levels have a smaller maximum than `MAX_BRICKS`. Each failed try raises it, because some shapes cannot be so
-- small.
local MAX_AT_FIRST, MORE_EACH_LEVEL = 56, 5
local SHAPES_STREAM = 1 << 32 -- A lap's shapes come from a multiple of this, and a level from the stream of its number.
local TRIES = 24
local HITS_AT_FIRST, HITS_EACH_LEVEL = 1.12, 0.095 -- the hits that an average plain brick takes
local MAX_TRIM = 14
local MAX_GROWING = 3
local EMBLEMS, VAULT_LEVELS = 3, { 4, 6 } -- the number of emblem levels in a run, and the levels that can be its vault
local ENEMIES_FROM = 2
local ENEMY_EVERY, ENEMIES_AT_ONCE = 10, 3
local ARENA_TOP, ARENA_CELL_HEIGHT = 66, 24
local TOUGHNESS_AT_FIRST, TOUGHNESS_EACH_LEVEL = 0.35, 0.06 -- a multiplier on a boss's health
local MAX_TOUGHNESS = 10
local RUSH_PACE = 3 -- Each boss of the rush is as much tougher than the last as this many levels would make it.
local NAME_ENDINGS = 6 -- the number of endings that each world has for level names

local TONES = { "a", "b", "c", "d" }
local FIXED = { S = "switch_a", G = "gate_a", v = "moving", m = "moving_steel", t = "shutter_a" }
-- The marks of required bricks. `+` is a focal point in the middle column, and `x` is the theme's trim.
local REQUIRED = "[abcd*+xvS]"

---@alias Plan string[][] a level as the marks of shapes.lua, by row and then by column

--- Returns the shape for one level. It assigns the whole lap's shapes each time, so that no shape is used twice.
---@param seed integer
---@param number integer
---@return Shape
local function shape_for(seed, number)
  local rng = Rng.new(seed, SHAPES_STREAM * ((number - 1) // schedule.LEVELS))
  number = (number - 1) % schedule.LEVELS + 1
  local others, emblems, vault_level = rng:shuffled(shapes), rng:shuffled(pictures.emblems), rng:pick(VAULT_LEVELS)
  local with_emblem = {}
  -- Each group of five levels has one emblem. Emblems are large, so one is never the first level of its group.
  for third = 1, EMBLEMS do
    repeat
      with_emblem[third] = 5 * third - rng:roll(1, 3)
    until with_emblem[third] ~= vault_level
  end
  for third, level in ipairs(with_emblem) do
    if level == number then
      return emblems[third]
    end
  end
  if number == vault_level then
    return pictures.vault
  end
  local place = 0
  for level = 1, number do
    local taken = level == vault_level or level == with_emblem[(level + 4) // 5] or schedule.has_boss(level)
    place = taken and place or place + 1
  end
  return others[(place - 1) % #others + 1]
end

---@param painter Painter
---@param y integer
---@param half integer?
---@return string[]
local function paint_row(painter, y, half)
  local marks = {}
  for x = -(half or HALF), half or HALF do
    local mark = painter(math.abs(x), y) or ""
    marks[#marks + 1] = mark == "" and "." or mark == "*" and x == 0 and "+" or mark
  end
  return marks
end

---@param shape Shape
---@param rng Rng
---@return Plan plan with no empty row at its top or its bottom
local function paint(shape, rng)
  local painter, plan = shape.design(rng), {}
  for y = 1, ROWS do
    local marks = paint_row(painter, y, shape.half)
    plan[#plan + 1] = (#plan > 0 or table.concat(marks):find("[^.]")) and marks or nil
  end
  while #plan > 1 and not table.concat(plan[#plan]):find("[^.]") do
    plan[#plan] = nil
  end
  return plan
end

---@param plan Plan
---@return string[]
local function rows_of(plan)
  local rows = {}
  for row, marks in ipairs(plan) do
    rows[row] = table.concat(marks)
  end
  return rows
end

---@param plan Plan
---@param pattern string a Lua pattern that matches one mark
---@return integer
local function count(plan, pattern)
  return select(2, table.concat(rows_of(plan)):gsub(pattern, ""))
end

---@param plan Plan
local function add_trim(plan)
  local rarest, least = nil, MAX_TRIM + 1
  for _, tone in ipairs(TONES) do
    local cells = count(plan, tone)
    if cells > 1 and cells < least then
      rarest, least = tone, cells
    end
  end
  for _, marks in ipairs(plan) do
    for column, mark in ipairs(marks) do
      marks[column] = mark == rarest and "x" or mark
    end
  end
end

--- Places a mirrored pair of marks in cells that have no neighbours, so that they cannot wall anything in.
---@param plan Plan
---@param rng Rng
---@param mark string
local function add_ornament(plan, rng, mark)
  local places = {}
  for row = 1, #plan do
    for column = 1, HALF - 2 do
      local alone = true
      for near = row - 1, row + 1 do
        local around = plan[near] and table.concat(plan[near], "", math.max(column - 1, 1), column + 1) or ""
        alone = alone and not around:find("[^.]")
      end
      places[#places + 1] = alone and { row = row, column = column } or nil
    end
  end
  local place = #places > 0 and rng:pick(places) or nil
  if not place and #plan < ROWS then
    plan[#plan + 1] = paint_row(function() end, 0)
    plan[#plan + 1] = paint_row(function() end, 0)
    place = { row = #plan, column = rng:roll(1, 3) }
  end
  if place then
    plan[place.row][place.column], plan[place.row][2 * HALF + 2 - place.column] = mark, mark
  end
end

---@param plan Plan
---@param lane string
local function add_lane(plan, lane)
  if #plan < ROWS then
    plan[#plan + 1] = paint_row(function() end, 0)
  end
  plan[#plan + 1] = paint_row(function(x)
    return lane:sub(HALF + 1 - x, HALF + 1 - x)
  end, 0)
end

---@param shape Shape
---@param theme Theme
---@param rng Rng
---@param number integer
---@return Plan
local function make_plan(shape, theme, rng, number)
  for try = 1, TRIES do
    local plan = paint(shape, rng)
    if theme.trim then
      add_trim(plan)
    end
    if theme.ornament and number > 1 then
      add_ornament(plan, rng, theme.ornament.mark)
    end
    if theme.lanes then
      add_lane(plan, rng:pick(theme.lanes))
    end
    local required, most = count(plan, REQUIRED), MAX_AT_FIRST + MORE_EACH_LEVEL * (number - 1) + 2 * (try - 1)
    if required >= MIN_BRICKS and required <= math.min(most, MAX_BRICKS) and can_be_cleared(plan) then
      return plan
    end
  end
  return paint(pictures.emblems[1], rng) -- This fallback has no steel, so it can always be cleared.
end

--- Chooses the hits for each tone. All bricks of a tone get the same, so that the tough bricks form part of the
--- pattern.
---@param plan Plan
---@param rng Rng
---@param number integer
---@return table<string, integer> hits the hits for each tone
local function assign_hits(plan, rng, number)
  local hits, order = { a = 1, b = 1, c = 1, d = 1 }, rng:shuffled(TONES)
  local spare = count(plan, "[abcd]") * (HITS_AT_FIRST - 1 + HITS_EACH_LEVEL * (number - 1))
  -- The fourth tone always takes one hit, so that some bricks break at once.
  for _, place in ipairs({ 1, 2, 1, 3, 2, 3 }) do
    local tone = order[place]
    local cells = count(plan, tone)
    if cells <= spare * 1.25 and (hits[tone] == 1 or number > 3) then
      hits[tone], spare = hits[tone] + 1, spare - cells
    end
  end
  return hits
end

---@param plan Plan
---@param theme Theme
---@param rng Rng
---@param number integer
---@return table<string, string|LegendEntry>
local function legend_for(plan, theme, rng, number)
  local palette, hits, legend = rng:pick(theme.palettes), assign_hits(plan, rng, number), {}
  for place, tone in ipairs(TONES) do
    legend[tone] = { brick = plain.KINDS[hits[tone]], color = palette[place] }
  end
  local focal = rng:shuffled(theme.focal)
  local crowded = focal[1] == "growing" and count(plan, "%*") > MAX_GROWING
  legend["*"], legend["+"], legend.x = focal[crowded and 2 or 1], focal[crowded and 1 or 2], theme.trim
  if theme.ornament then
    legend[theme.ornament.mark] = theme.ornament.brick
  end
  for mark, kind in pairs(FIXED) do
    legend[mark] = kind
  end
  return legend
end

---@param theme Theme
---@param rate number
---@return table data a level's data for its enemies
local function enemies(theme, rate)
  return { enemy = theme.enemy, enemy_every = ENEMY_EVERY / rate, enemy_most = ENEMIES_AT_ONCE + math.floor(rate) - 1 }
end

---@param ctx Ctx
---@param number integer
---@param theme Theme
---@param all Condition
---@return Level
local function boss_level(ctx, number, theme, all)
  local arena, rng = pictures.arenas[theme.boss], Rng.new(ctx.seed, number)
  local depth = schedule.is_rush(ctx) and RUSH_PACE * number + 1 or number
  local plan = paint(arena, rng)
  local legend = legend_for(plan, theme, rng, depth)
  legend.L, legend["*"] = theme.boss .. "_lair", theme.by_boss
  local boss, data = ctx:definition(theme.boss), all.enemy_rate > 1 and enemies(theme, all.enemy_rate / 2) or {}
  local toughness = (TOUGHNESS_AT_FIRST + TOUGHNESS_EACH_LEVEL * (depth - 1)) * all.boss_health
  data.boss, data.toughness = true, math.min(toughness * (theme.boss_health or 1), MAX_TOUGHNESS)
  return {
    name = boss.name,
    description = boss.description,
    bricks = rows_of(plan),
    legend = legend,
    cell = { arena.width, ARENA_CELL_HEIGHT },
    top = ARENA_TOP,
    data = data,
  }
end

---@param ctx Ctx
---@param number integer from 1
---@return Level
function generator.level(ctx, number)
  local world, all = route.road(ctx, number).world, conditions.of(ctx, number)
  local theme = themes[world.id]
  if schedule.has_boss(number) or schedule.is_rush(ctx) then
    return boss_level(ctx, number, theme, all)
  end
  local rng, shape = Rng.new(ctx.seed, number), shape_for(ctx.seed, number)
  local plan = make_plan(shape, theme, rng, number)
  local lowest = theme.has_rides and rides.TOP or LOWEST
  local height = math.min(CELL_HEIGHT, (lowest - HIGHEST) // #plan)
  local legend = legend_for(plan, theme, rng, number)
  -- Adding the level's number means that no ending is used twice in a leg.
  local ending = (Rng.new(ctx.seed, -schedule.leg_of(number)):roll(1, NAME_ENDINGS) + number) % NAME_ENDINGS + 1
  return {
    name = ctx:text("gauntlet-shape-" .. shape.id) .. " " .. ctx:text(("gauntlet-%s-%d"):format(world.id, ending)),
    bricks = rows_of(plan),
    legend = legend,
    groups = theme.has_rides and rng:pick(rides.all)({ legend.a.color, legend.b.color }) or nil,
    cell = { shape.width or CELL_WIDTH, height },
    top = math.min(MIDDLE - #plan * height // 2, lowest - #plan * height),
    data = number >= ENEMIES_FROM and enemies(theme, all.enemy_rate) or {},
  }
end

--- Lists the bricks, enemies and bosses that a run can have. An id can be there more than once.
---@return string[]
function generator.contents()
  local ids = { "unbreakable", "sprout", "bedrock", table.unpack(plain.KINDS) }
  table.move(rides.KINDS, 1, #rides.KINDS, #ids + 1, ids)
  for _, kind in pairs(FIXED) do
    ids[#ids + 1] = kind
  end
  for _, theme in pairs(themes) do
    table.move(theme.focal, 1, #theme.focal, #ids + 1, ids)
    ids[#ids + 1] = theme.enemy
    ids[#ids + 1] = theme.boss
    ids[#ids + 1] = theme.trim
    ids[#ids + 1] = theme.by_boss
    ids[#ids + 1] = theme.ornament and theme.ornament.brick
  end
  return ids
end

return generator
