local perk = require("gauntlet.perk")

local SWEET_SPOT = 0.25 -- a fraction of the paddle's width
local CELLS, HITS = 0.5, 2

perk.declare("bullseye", "aim", {
  name = "Bullseye",
  description = "A return from the middle 25% gives half a cell of energy, and hits 2 harder.",
  glyph = "◍",
  worth = 6.5,
  data = { gives = { "energy" }, likes = { "lightning_rod", "long_arms" }, changes_play = true },
  paddle_art = { { y = -0.5, width = SWEET_SPOT, height = 0.3, corner = 2, fill = 1.8 } },
  on = {
    paddle_hit = function(ctx, event)
      local is_true = math.abs(event.offset) <= SWEET_SPOT
      ctx:set_modifier("ball_damage", is_true and { add = HITS } or nil, "level")
      if is_true then
        ctx:emit("add_energy", { amount = CELLS })
        ctx:ring(event.x, event.y, 60, perk.COLORS.aim)
        ctx:sound("perk_acts", { x = event.x, pitch = 5 })
      end
    end,
  },
})
