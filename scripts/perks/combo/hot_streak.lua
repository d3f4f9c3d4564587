local perk = require("gauntlet.perk")
local seats = require("shared.seats")

local FROM, HITS = 2, 2

---@param ctx Ctx
local function update_damage(ctx)
  local hot = perk.combo(ctx) >= FROM
  ctx:set_modifier("ball_damage", hot and { add = HITS } or nil)
  ctx.state[seats.key(ctx, "hot")] = hot
end

perk.declare("hot_streak", "combo", {
  name = "Hot Streak",
  description = "While your combo is 2 or more, balls hit 2 harder.",
  glyph = "♨",
  worth = 3.5,
  priority = -1, -- This runs after `combo_scoring` has updated the combo.
  state = { hot = false },
  on = {
    combo = update_damage,
    paddle_hit = update_damage,
    ball_served = update_damage,
    brick_hit = function(ctx, event)
      if ctx.state[seats.key(ctx, "hot")] and event.ball and event.hits_left then
        ctx:sparks({ x = event.x, y = event.y, count = 14, color = perk.COLORS.combo })
        ctx:ring(event.x, event.y, 30, perk.COLORS.combo)
      end
    end,
  },
})
