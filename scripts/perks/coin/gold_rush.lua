local coins = require("gauntlet.coins")
local perk = require("gauntlet.perk")
local schedule = require("gauntlet.schedule")

local BRICKS, SECONDS, COINS = 4, 20, 2

---@type ArtPart[]
local GILT = {
  { width = 1.2, height = 1.5, corner = 8, glow = true, fill = 0.5, blur = 12, pulse = 1.2 },
  { corner = 4, fill = 0.9, fill_to = 0.45, rim = 2.2 },
  { shape = "round", size = 1.15, fill = 0.12, rim = 2.4, stroke = 2 },
  { text = "$", size = 0.9, color = "#fff2c4", fill = 1.8 },
}

game.event("gild", { description = "Turns some bricks to gold for its seat, for the perk Gold Rush." })
game.event("gold_broken", { description = "A gold brick of its seat's has broken, at its data's `x` and `y`." })

perk.declare("gold_rush", "coin", {
  name = "Gold Rush",
  description = "4 bricks are gold for a level's first 20 seconds. Each that you break pays 2 coins.",
  glyph = "¤",
  worth = 5,
  data = { gives = { "coins" }, pays_later = true, changes_play = true },
  on = {
    rally_began = function(ctx)
      ctx:emit("gild")
    end,
  },
})

-- A rule keeps the gold, because the perk would not hear of a brick that its owner's partner breaks.
game.rule("perk_gold", {
  modes = schedule.MODES,
  on = {
    gild = function(ctx)
      local left = BRICKS
      for _, target in ipairs(perk.at_random(ctx, 4 * BRICKS)) do -- Some may be actors, or gold already.
        if left > 0 and not (target.is_actor or ctx.level_state[target.id]) then
          left = left - 1
          ctx.level_state[target.id] = { seat = ctx.seat, ends_at = ctx.time + SECONDS }
          ctx:draw("gold", { on = target.id, art = GILT, color = coins.COLOR, seconds = SECONDS })
          ctx:tween("gold", { on = target.id, opacity = 0.3, seconds = 0.25, delay = SECONDS - 3, mode = "to_and_fro" })
          ctx:ring(target.x, target.y, 50, coins.COLOR)
        end
      end
    end,
    brick_broken = function(ctx, event)
      local gold = ctx.level_state[event.brick]
      if gold and ctx.time <= gold.ends_at then
        ctx:act_for(gold.seat)
        coins.earn(ctx, COINS, event.x, event.y)
        ctx:emit("gold_broken", { x = event.x, y = event.y })
      end
    end,
  },
})
