local perk = require("gauntlet.perk")

perk.declare("plasma", "fire", {
  name = "Plasma",
  description = "Every bolt also sets 1 brick on fire.",
  glyph = "⚛",
  worth = 8,
  data = { fuses = { "kindling", "live_wire" }, gives = { "fire" }, likes = { "lightning" } },
  on = {
    bolt = function(ctx, event)
      ctx:emit("set_fire", { x = event.data.x, y = event.data.y })
    end,
  },
})
