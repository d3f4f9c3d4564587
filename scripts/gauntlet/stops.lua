-- What a road of the route can hold. The messages `stop-<id>` and `stop-<id>-rule` are each one's name and rule.
local coins = require("gauntlet.coins")

local SAFE_LIVES = 4 -- A bot with fewer lives than this wants more, and gives none away.
local COINS_PER_WORTH = 9

---@class Stop: Condition
---@field color string
---@field art ArtPart[]
---@field least_lives integer? the lives that a player must have to go there
---@field arrive (fun(ctx: Ctx))? what happens as the road is chosen
---@field worth fun(ctx: Ctx): number how much a bot wants to go there

local stops = {}

---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@return ArtPart
local function line(x, y, to_x, to_y)
  return { shape = "line", x = x, y = y, to = { to_x, to_y }, stroke = 4, fill = 1, mirror = true }
end

--- The picture of a lap's first road, which has no stop.
---@type ArtPart[]
stops.START_ART = {
  { x = -0.26, width = 0.08, height = 0.9, fill = 1 },
  { shape = "triangle", x = 0.08, y = -0.2, width = 0.5, height = 0.6, angle = 90, fill = 0.8 },
}

---@type Stop
stops.shop = {
  id = "shop",
  color = "#6fd8ff",
  art = {
    { y = 0.18, width = 0.7, height = 0.5, fill = 0.25, rim = 1 },
    { y = 0.26, width = 0.2, height = 0.34, fill = 1 },
    { y = -0.3, width = 0.9, height = 0.26, corner = 2, fill = 0.9 },
    { shape = "round", y = -0.16, size = 0.3, fill = 0.9 },
    { shape = "round", x = 0.3, y = -0.16, size = 0.3, fill = 0.9, mirror = true },
  },
  arrive = function(ctx)
    ctx:emit("open_shop")
  end,
  worth = function(ctx)
    return coins.of(ctx) / COINS_PER_WORTH
  end,
}

---@type Stop
stops.rest = {
  id = "rest",
  color = "#ff8fd8",
  art = {
    { shape = "diamond", y = 0.08, size = 0.76, fill = 0.9 },
    { shape = "round", x = 0.19, y = -0.11, size = 0.54, fill = 0.9, mirror = true },
  },
  arrive = function(ctx)
    ctx:add_lives(1)
    ctx:sound("perk_net")
  end,
  worth = function(ctx)
    return 3 + 2 * math.max(SAFE_LIVES - ctx.lives, 0)
  end,
}

---@type Stop
stops.peril = {
  id = "peril",
  color = "#ff6680",
  art = { line(-0.38, 0.38, 0.38, -0.38), line(-0.38, 0.12, -0.12, 0.38) },
  extra_hits = 0.5,
  boss_health = 1.2,
  modifiers = { ball_speed = { mul = 1.08 } },
  rarity = "rare",
  worth = function(ctx)
    return math.min(ctx.lives, SAFE_LIVES)
  end,
}

---@type Stop
stops.mine = {
  id = "mine",
  color = coins.COLOR,
  art = {
    { shape = "round", x = -0.05, y = 0.28, width = 0.8, height = 0.22, fill = 0.6, rim = 1 },
    { shape = "round", x = 0.08, width = 0.8, height = 0.22, fill = 0.75, rim = 1 },
    { shape = "round", x = -0.08, y = -0.28, width = 0.8, height = 0.22, fill = 0.9, rim = 1 },
  },
  modifiers = { coin_gain = { mul = 2 }, drop_chance = { mul = 0.5 } },
  worth = function()
    return 3.5
  end,
}

---@type Stop
stops.altar = {
  id = "altar",
  color = "#c88cff",
  art = {
    { shape = "diamond", y = -0.22, width = 0.4, height = 0.54, fill = 1.1 },
    { y = 0.16, width = 0.8, height = 0.11, fill = 0.8 },
    { y = 0.33, width = 0.46, height = 0.26, fill = 0.45 },
  },
  least_lives = 2,
  arrive = function(ctx)
    ctx:add_lives(-1)
    for seat = 1, ctx.seat_count do
      ctx:act_for(seat)
      ctx:emit("deal", { rarity = "epic" })
    end
  end,
  worth = function(ctx)
    return ctx.lives >= SAFE_LIVES and 7 or 1
  end,
}

return stops
