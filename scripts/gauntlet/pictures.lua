-- Shapes that are drawn as text instead of computed. They use the marks that shapes.lua lists. Each row is the left
-- half of a level, and its last mark is the middle column.
local pictures = {}

-- Emblems have narrower cells, because a picture looks better in cells that are closer to square.
local EMBLEM_WIDTH = 42
local ARENA_WIDTH, ARENA_HALF = 40, 9

---@param id string
---@param width integer?
---@param ... string the rows of each variant, with white space between
---@return Shape
local function picture(id, width, ...)
  local variants = { ... }
  return {
    id = id,
    width = width,
    design = function(rng)
      local rows = {}
      for row in rng:pick(variants):gmatch("%S+") do
        rows[#rows + 1] = row:reverse()
      end
      return function(x, y)
        return rows[y] and rows[y]:sub(x + 1, x + 1)
      end
    end,
  }
end

pictures.emblems = {
  picture("heart", EMBLEM_WIDTH, [[
    ..aaa..
    .abbba.
    .ab*.ba
    .ab...b
    ..ab..d
    ...ab.*
    ....ab.
    .....ab
    ......a
  ]]),
  picture("crown", EMBLEM_WIDTH, [[
    ......*
    .*....a
    .a...aa
    .aa..ab
    .abaabb
    .abbbbb
    ..c*ccc
    ..ddddd
  ]]),
  picture("anchor", EMBLEM_WIDTH, [[
    .....aa
    .....a*
    ......b
    ...aaab
    ......b
    .d....b
    d*d...b
    .cc...b
    ..cc..b
    ...cccb
    .....cc
  ]]),
  picture("skull", EMBLEM_WIDTH, [[
    ...aaaa
    ..aabbb
    ..abbbb
    ..a...b
    ..a.*.b
    ..ab.bb
    ...bbb.
    ....ccc
    ....d.d
  ]]),
  picture("wings", EMBLEM_WIDTH, [[
    aa...d.
    aba...d
    a*ba..d
    .abba.d
    ..aaacd
    ....ccd
    ...c*.d
    ..ccc..
    ..cc...
  ]]),
  picture("chalice", EMBLEM_WIDTH, [[
    ...aaaa
    .ddbbbb
    .d.bb*b
    .d.bbbb
    ..d.ccc
    .....cc
    ......c
    ......*
    ......c
    ....aaa
  ]]),
  picture("tree", EMBLEM_WIDTH, [[
    ......*
    .....aa
    ....aaa
    .....bb
    ....bbb
    ...*bbb
    ....ccc
    ...cccc
    ..*cccc
    ......d
    .....dd
  ]]),
  picture("phoenix", EMBLEM_WIDTH, [[
    a.....d
    aa...d*
    baa...d
    .baa.cc
    ..ba*cc
    ...bbcc
    ......c
    .....dc
    ....d.d
    ...d..d
  ]]),
  picture("crab", EMBLEM_WIDTH, [[
    a.a....
    a.a....
    aaa..*.
    .b...d.
    .bb.ccc
    ..bccc*
    ...cccc
    .ddd.cc
    d...d..
    ...d...
  ]]),
  picture("trident", EMBLEM_WIDTH, [[
    ......a
    ..a..aa
    .aa...b
    ..b...b
    ..b...b
    ..bb.c*
    ...bccc
    .....cc
    ......d
    ....*dd
    ......d
  ]]),
}

pictures.vault = picture("vault", nil, [[
  a..#GGG
  a.##ccc
  b.#cddd
  b.#cd*d
  a.#cccc
  a.##GGG
  .......
  bSb..aa
]], [[
  #GGG#.a
  #ccc#.b
  #d*d#.b
  #ddd#.*
  #ccc#.b
  #GGG#.a
  .......
  .aaa.bS
]], [[
  .....##
  aa..G*d
  ba.Gddd
  b.Gcccc
  b.Gcc*c
  ...#GGG
  .......
  .aSa..b
]])

--- Makes the shape of a boss's level. Its bricks stay clear of where the boss moves, and `L` places the boss.
---@param id string the boss
---@param ... string
---@return Shape
local function arena(id, ...)
  local shape = picture(id, ARENA_WIDTH, ...)
  shape.half = ARENA_HALF
  return shape
end

--- The boss levels, by the id of the world in which the run meets each boss.
---@type table<string, Shape>
pictures.arenas = {
  foundry = arena("furnace", [[
    aaa.......
    bb........
    b*........
    bb.......L
    c.........
    c.........
    dd........
    d*........
    dd........
    c.........
  ]], [[
    a.........
    ab........
    a*c.......
    ab.......L
    a.........
    d.........
    db........
    d*c.......
    db........
    d.........
  ]]),
  clockwork = arena("regulator", [[
    aa........
    b.........
    bcc.......
    b........L
    d*d.......
    b.........
    bcc.......
    b.........
    aa........
    a.........
  ]], [[
    aaa.......
    .b........
    cbc.......
    .*.......L
    cbc.......
    .b........
    ddd.......
    .b........
    aaa.......
  ]]),
  rift = arena("eclipse", [[
    a.........
    a.........
    b.........
    b........L
    *.........
    b.........
    b.........
    c.........
    cc........
    ccd.......
    .dd*d..aa.
  ]], [[
    a.........
    b.........
    a.........
    b........L
    a.........
    b.........
    a.........
    b.........
    cc........
    .c*c..d...
    ..cc.ddd..
  ]]),
}

return pictures
