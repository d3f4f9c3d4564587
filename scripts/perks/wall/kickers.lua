local perk = require("gauntlet.perk")

local WIDTH = 130

---@type ArtPart[]
local SPRING = {
  { y = 0.3, height = 0.3, corner = 2, fill = 1.3 },
  { shape = "triangle", y = -0.2, size = 0.7, fill = 1.5, pulse = 1 },
  { shape = "triangle", x = 0.3, y = -0.2, size = 0.7, fill = 0.9, pulse = 1, mirror = true },
}

---@param ctx Ctx
local function set_springs(ctx)
  for corner, x in pairs({ left = WIDTH / 2, right = ctx.width - WIDTH / 2 }) do
    local place = { x = x, y = ctx.height - 8, width = WIDTH, height = 14, art = SPRING, color = perk.COLORS.wall }
    ctx:draw(corner .. " spring " .. ctx.this, place)
  end
end

perk.declare("kickers", "wall", {
  name = "Kickers",
  description = "Springs in the 2 bottom corners each throw your last ball back once a level.",
  glyph = "⌊⌋",
  worth = 6,
  data = { rarity = "rare", saves = true, changes_play = true },
  priority = 1, -- This runs before the saves that would work anywhere.
  on = {
    collected = set_springs,
    level_started = set_springs,
    last_ball_lost = function(ctx, event)
      local level, x = perk.for_level(ctx), event.data.x
      local corner = x <= WIDTH and "left" or x >= ctx.width - WIDTH and "right"
      if ctx.balls == 0 and corner and not level[corner] then
        level[corner] = true
        ctx:erase(corner .. " spring " .. ctx.this)
        perk.rescue(ctx, "kickers", x)
      end
    end,
  },
})
