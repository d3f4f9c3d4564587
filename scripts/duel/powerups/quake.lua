local attack = require("duel.attack")

local BRICKS = 3

attack("duel_quake", {
  name = "Quake",
  description = "Breaks three bricks in each rival's wall.",
  glyph = "↯",
  art = require("icons.capsules").duel_quake,
  weight = 3,
}, function(ctx, rival)
  ctx:emit("duel_break_wall", { seat = rival, count = BRICKS })
  ctx:shake(7)
end)
