local perk = require("gauntlet.perk")

perk.declare("recycler", "capsule", {
  name = "Recycler",
  description = "Each good capsule that you let fall comes back up as 1 more ball.",
  glyph = "♻",
  worth = 4,
  data = { gives = { "balls" }, likes = { "capsules" }, changes_play = true },
  on = {
    good_capsule_missed = function(ctx, event)
      local x, y = event.data.x, ctx.height - 20
      if perk.is_in_rally(ctx) and perk.add_ball(ctx, x, y, ctx:random(-25, 25)) then
        perk.announce(ctx, "recycler", x, y - 30)
      end
    end,
  },
})
