local BRICKS = 5

game.powerup("duel_mend", {
  name = "Mend",
  description = "Puts five bricks back in your wall.",
  modes = { "duel" },
  glyph = "✚",
  art = require("icons.capsules").duel_mend,
  color = "#5cf2a5",
  weight = 3,
  on = {
    collected = function(ctx)
      ctx:emit("duel_mend_wall", { seat = ctx.seat, count = BRICKS })
    end,
  },
})
