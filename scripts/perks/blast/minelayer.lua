local perk = require("gauntlet.perk")

local MINES = 4
-- Only these are replaced, because any other kind may be part of a puzzle.
local PLAIN = { "one_hit", "two_hit", "three_hit", "bedrock" }

---@param ctx Ctx
local function place_explosives(ctx)
  local bricks = {}
  for _, kind in ipairs(PLAIN) do
    local more = ctx:all_bricks(kind)
    table.move(more, 1, #more, #bricks + 1, bricks)
  end
  for _ = 1, math.min(MINES, #bricks) do
    local brick = table.remove(bricks, ctx:random(#bricks))
    if brick.shape then
      ctx:set_brick(brick.id, { kind = "explosive" })
    else
      ctx:remove(brick.id) -- The brick is removed and added again, so that it loses the colour that the level gave it.
      ctx:add_brick("explosive", brick.column, brick.row)
    end
    ctx:ring(brick.x, brick.y, 48, perk.COLORS.blast)
  end
end

perk.declare("minelayer", "blast", {
  name = "Minelayer",
  description = "4 bricks in every level become explosives.",
  glyph = "⊛",
  worth = 4,
  data = { most = 3, gives = { "blasts" } },
  on = { level_started = place_explosives },
})
