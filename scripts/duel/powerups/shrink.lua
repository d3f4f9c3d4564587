local attack = require("duel.attack")

attack("duel_shrink", {
  name = "Shrink",
  description = "Your rivals' paddles become narrow.",
  glyph = "›‹",
  art = require("icons.capsules").duel_shrink,
  weight = 3,
}, function(ctx, rival)
  ctx:grant("narrow", rival)
end)
