local perk = require("gauntlet.perk")

perk.declare("perfectionist", "power", {
  name = "Perfectionist",
  description = "A perfect smash is 50% easier to time, and costs nothing. Any other costs 25% more.",
  glyph = "⚖",
  worth = 2.5,
  data = { gives = { "energy" }, has_price = true, changes_play = true },
  modifiers = { smash_cost = { mul = 1.25 }, smash_window = { mul = 1.5 } },
  on = {
    smashed = function(ctx, event)
      if event.data.perfect then
        ctx:emit("add_energy", { amount = ctx:stat("smash_cost") })
        ctx:ring(event.data.x, event.data.y, 170, perk.COLORS.power)
      end
    end,
  },
})
