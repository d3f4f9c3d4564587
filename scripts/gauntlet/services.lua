-- What the shop sells besides perks. The messages `service-<id>` and `service-<id>-rule` describe each.
local stops = require("gauntlet.stops")

local SAFE_LIVES = 5 -- Each life short of this many makes a bot want one more.

---@class Service
---@field id string
---@field price integer
---@field dearer integer? how much each purchase adds to its price for the rest of the run
---@field color string
---@field art ArtPart[]
---@field buy fun(ctx: Ctx)
---@field worth fun(ctx: Ctx): number how much a bot wants it

---@type Service[]
return {
  {
    id = "life",
    price = 60,
    dearer = 30,
    color = stops.rest.color,
    art = stops.rest.art,
    buy = function(ctx)
      ctx:add_lives(1)
    end,
    worth = function(ctx)
      return 3 + 2 * math.max(SAFE_LIVES - ctx.lives, 0)
    end,
  },
  {
    id = "supplies",
    price = 15,
    color = "#5cf2a5",
    art = {
      { shape = "round", width = 0.95, height = 0.5, fill = 0.3, rim = 1 },
      { width = 0.32, height = 0.09, fill = 1 },
      { width = 0.09, height = 0.32, fill = 1 },
    },
    buy = function(ctx)
      ctx:emit("order_supplies")
    end,
    worth = function()
      return 3
    end,
  },
  {
    id = "charm",
    price = 20,
    color = stops.altar.color,
    art = { { shape = "diamond", size = 0.95, fill = 0.25, rim = 1 }, { shape = "diamond", size = 0.45, fill = 1.1 } },
    buy = function(ctx)
      ctx:emit("charm_hand")
    end,
    worth = function()
      return 2
    end,
  },
}
