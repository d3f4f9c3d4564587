-- Makes a level from the game's seed and the level's number, and from nothing else.
local Dice = require("gauntlet.dice")
local can_be_cleared = require("gauntlet.reach")
local course = require("gauntlet.course")
local pictures = require("gauntlet.pictures")
local shapes = require("gauntlet.shapes")
local themes = require("gauntlet.themes")

local generator = {}

local HALF, ROWS = 6, 11 -- columns each side of the middle one, and rows of a shape
local CELL_WIDTH, CELL_HEIGHT = 54, 26
local HIGHEST, MIDDLE, LOWEST = 56, 200, 340
local FEWEST, MOST = 35, 75 -- required bricks
local MOST_AT_FIRST, MORE_EACH_LEVEL = 56, 5 -- it gives way for a shape that cannot be so small
local TRIES = 24
local HITS_AT_FIRST, HITS_EACH_LEVEL = 1.12, 0.095 -- for an average plain brick
local MOST_TRIM = 14
local MOST_GROWING = 3
local EMBLEMS, VAULT_LEVELS = 3, { 4, 6 } -- in a run
local ENEMIES_FROM = 2
local ARENA_TOP, ARENA_CELL_HEIGHT = 66, 24
local TOUGHNESS_AT_FIRST, TOUGHNESS_EACH_LEVEL = 0.35, 0.06 -- a factor on a boss's health
local EPITHETS = 6 -- for each world

local TONES = { "a", "b", "c", "d" }
local BY_HITS = { "one_hit", "two_hit", "three_hit" }
local FIXED = { S = "switch_a", G = "gate_a", v = "moving", m = "moving_steel", t = "shutter_a" }
local REQUIRED = "[abcd*+xvS]" -- `+` is a focal point in the middle column, and `x` the theme's trim

---@alias Plan string[][] marks, by row and then by column

---Deals the run's shapes all at once, so that none comes twice.
---@param seed integer
---@param number integer
---@return Shape
local function shape_for(seed, number)
  local dice = Dice.new(seed, 0)
  local others, emblems, vault_level = dice:shuffled(shapes), dice:shuffled(pictures.emblems), dice:pick(VAULT_LEVELS)
  local with_emblem = {}
  for third = 1, EMBLEMS do -- one between each boss and the next, and never first, as they are large
    repeat
      with_emblem[third] = 5 * third - dice:roll(1, 3)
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
    local taken = level == vault_level or level == with_emblem[(level + 4) // 5] or course.has_boss(level)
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
---@param dice Dice
---@return Plan plan with no empty row at its top or its bottom
local function paint(shape, dice)
  local painter, plan = shape.design(dice), {}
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
---@param pattern string for one mark
---@return integer
local function count(plan, pattern)
  return select(2, table.concat(rows_of(plan)):gsub(pattern, ""))
end

---@param plan Plan
local function add_trim(plan)
  local rarest, least = nil, MOST_TRIM + 1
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

---Puts a mirrored pair where each has nothing beside it, so that neither can wall anything in.
---@param plan Plan
---@param dice Dice
---@param mark string
local function add_ornament(plan, dice, mark)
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
  local place = #places > 0 and dice:pick(places) or nil
  if not place and #plan < ROWS then
    plan[#plan + 1] = paint_row(function() end, 0)
    plan[#plan + 1] = paint_row(function() end, 0)
    place = { row = #plan, column = dice:roll(1, 3) }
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
---@param dice Dice
---@param number integer
---@return Plan
local function draft(shape, theme, dice, number)
  for try = 1, TRIES do
    local plan = paint(shape, dice)
    if theme.trim then
      add_trim(plan)
    end
    if theme.ornament and number > 1 then
      add_ornament(plan, dice, theme.ornament.mark)
    end
    if theme.lanes then
      add_lane(plan, dice:pick(theme.lanes))
    end
    local required, most = count(plan, REQUIRED), MOST_AT_FIRST + MORE_EACH_LEVEL * (number - 1) + 2 * (try - 1)
    if required >= FEWEST and required <= math.min(most, MOST) and can_be_cleared(plan) then
      return plan
    end
  end
  return paint(pictures.emblems[1], dice) -- it has no steel, so it is always sound
end

---Armours whole tones, so that toughness is part of the pattern.
---@param plan Plan
---@param dice Dice
---@param number integer
---@return table<string, integer> hits by tone
local function armour(plan, dice, number)
  local hits, order = { a = 1, b = 1, c = 1, d = 1 }, dice:shuffled(TONES)
  local spare = count(plan, "[abcd]") * (HITS_AT_FIRST - 1 + HITS_EACH_LEVEL * (number - 1))
  for _, place in ipairs({ 1, 2, 1, 3, 2, 3 }) do -- the fourth tone stays glass, for something to give way at once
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
---@param dice Dice
---@param number integer
---@return table<string, string|LegendEntry>
local function legend_for(plan, theme, dice, number)
  local palette, hits, legend = dice:pick(theme.palettes), armour(plan, dice, number), {}
  for place, tone in ipairs(TONES) do
    legend[tone] = { brick = BY_HITS[hits[tone]], color = palette[place] }
  end
  local focal = dice:shuffled(theme.focal)
  local crowded = focal[1] == "growing" and count(plan, "%*") > MOST_GROWING
  legend["*"], legend["+"], legend.x = focal[crowded and 2 or 1], focal[crowded and 1 or 2], theme.trim
  if theme.ornament then
    legend[theme.ornament.mark] = theme.ornament.brick
  end
  for mark, kind in pairs(FIXED) do
    legend[mark] = kind
  end
  return legend
end

---@param ctx Ctx
---@param number integer
---@param world World
---@return Level
local function boss_level(ctx, number, world)
  local arena, theme, dice = pictures.arenas[world.id], themes[world.id], Dice.new(ctx.seed, number)
  local plan = paint(arena, dice)
  local legend = legend_for(plan, theme, dice, number)
  legend.L, legend["*"] = arena.id .. "_lair", theme.by_boss
  local boss = ctx:definition(arena.id)
  return {
    name = boss.name,
    description = boss.description,
    bricks = rows_of(plan),
    legend = legend,
    cell = { arena.width, ARENA_CELL_HEIGHT },
    top = ARENA_TOP,
    data = { boss = true, toughness = TOUGHNESS_AT_FIRST + TOUGHNESS_EACH_LEVEL * (number - 1) },
  }
end

---@param ctx Ctx
---@param number integer from 1
---@return Level
function generator.level(ctx, number)
  local place, world = course.world_of(number)
  if course.has_boss(number) then
    return boss_level(ctx, number, world)
  end
  local theme, dice, shape = themes[world.id], Dice.new(ctx.seed, number), shape_for(ctx.seed, number)
  local plan = draft(shape, theme, dice, number)
  local height = math.min(CELL_HEIGHT, (LOWEST - HIGHEST) // #plan)
  local epithet = (Dice.new(ctx.seed, -place):roll(1, EPITHETS) + number) % EPITHETS + 1 -- none twice in a world
  return {
    name = ctx:text("gauntlet-shape-" .. shape.id) .. " " .. ctx:text(("gauntlet-%s-%d"):format(world.id, epithet)),
    bricks = rows_of(plan),
    legend = legend_for(plan, theme, dice, number),
    cell = { shape.width or CELL_WIDTH, height },
    top = math.min(MIDDLE - #plan * height // 2, LOWEST - #plan * height),
    data = { enemy = number >= ENEMIES_FROM and theme.enemy or nil },
  }
end

return generator
