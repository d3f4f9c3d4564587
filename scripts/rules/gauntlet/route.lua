-- Asks which road to take at the end of each leg, once the hands are dealt. In co-op the seats take turns to choose.
local coins = require("gauntlet.coins")
local map = require("gauntlet.map")
local roads = require("gauntlet.screens.roads")
local schedule = require("gauntlet.schedule")

local RUSH_SHOP_EVERY = 2 -- The boss rush has no route, only a shop after every so many bosses.

---@param ctx Ctx
---@param leg integer the leg to choose a road for
---@return Screen
local function fork(ctx, leg)
  local first, last = schedule.levels_of(leg)
  local choices = roads.cards(ctx, leg)
  -- This line also makes its column wide enough for cards that have their picture beside their text.
  table.insert(choices, 1, { text = ctx:text("route-levels", { first = first, last = last, lives = ctx.lives }) })
  return {
    title = ctx:text("route-title"),
    funds = coins.of(ctx),
    seat = leg % ctx.seat_count + 1,
    items = { { row = { { column = choices }, { column = roads.map(ctx, leg - 1, true) } } } },
  }
end

game.rule("gauntlet_route", {
  modes = schedule.MODES,
  state = { lanes = {} }, -- by leg
  screens = { fork = fork },
  on = {
    hands_dealt = function(ctx)
      local leg = schedule.leg_of(ctx.level + 1)
      if schedule.is_rush(ctx) then
        if ctx.level % RUSH_SHOP_EVERY == 0 and ctx.level ~= schedule.RUSH_LEVELS then
          ctx:emit("open_shop")
        end
      elseif leg ~= schedule.leg_of(ctx.level) and leg ~= schedule.lap_start(leg) then
        ctx:screen("fork", leg)
      end
    end,
    card_chosen = function(ctx, event)
      local leg = schedule.leg_of(ctx.level + 1)
      local stop = map.roads(ctx.seed, leg)[event.value].stop --[[@as Stop]]
      ctx.state.lanes[leg] = event.value
      if stop.arrive then
        stop.arrive(ctx)
      end
    end,
  },
})
