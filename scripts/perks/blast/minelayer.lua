local perk = require("gauntlet.perk")

local MINES = 4
local PLAIN = { "one_hit", "two_hit", "three_hit" } -- any other kind may be part of a puzzle

---@param ctx Ctx
local function lay(ctx)
  local bricks = {}
  for _, kind in ipairs(PLAIN) do
    local more = ctx:all_bricks(kind)
    table.move(more, 1, #more, #bricks + 1, bricks)
  end
  for _ = 1, math.min(MINES, #bricks) do
    local brick = table.remove(bricks, ctx:random(#bricks))
    ctx:remove(brick.id) -- replaced whole, so that it loses the level's colour
    ctx:add_brick("explosive", brick.column, brick.row)
    ctx:ring(brick.x, brick.y, 48, perk.COLORS.blast)
  end
end

perk.declare("minelayer", "blast", {
  name = "Minelayer",
  description = "4 bricks in every level become explosives.",
  glyph = "⊛",
  data = { most = 3, gives = { "blasts" } },
  on = { level_started = lay },
})
