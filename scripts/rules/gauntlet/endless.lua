-- Offers to go on after the run is won. The levels then get harder until the last life goes, and the run still counts
-- as won.
local schedule = require("gauntlet.schedule")

local FOR_PEOPLE = -1000 -- No bot takes a choice with this worth, even one that picks at random.
local GOLD = "#ffd84f"

---@type ArtPart[]
local CROWN = {
  { shape = "round", size = 1, fill = 0.25, glow = true, blur = 30, pulse = 0.5 },
  { shape = "triangle", y = -0.06, width = 0.36, height = 0.56, fill = 0.85 },
  { shape = "triangle", x = 0.27, y = 0.01, width = 0.3, height = 0.44, angle = 14, fill = 0.7, mirror = true },
  { shape = "round", y = -0.37, size = 0.11, fill = 1.4 },
  { shape = "round", x = 0.33, y = -0.24, size = 0.09, fill = 1.4, mirror = true },
  { y = 0.29, width = 0.76, height = 0.13, corner = 2, fill = 0.95 },
}

---@param ctx Ctx
---@return Screen
local function offer(ctx)
  return {
    title = ctx:text(schedule.is_rush(ctx) and "rush-won" or "gauntlet-won"),
    color = GOLD,
    seat = 1,
    items = {
      { art = CROWN, size = 130, color = GOLD },
      { heading = ctx:text("endless-question") },
      { text = ctx:text("endless-rule") },
      { text = ctx:text("endless-no-risk"), color = GOLD },
    },
    footer = {
      { button = ctx:text("endless-finish"), value = false },
      { button = ctx:text("endless-go-on"), value = true, worth = FOR_PEOPLE },
    },
  }
end

game.rule("gauntlet_endless", {
  modes = schedule.MODES,
  priority = -20, -- A perk that gives the last life back has done so by now.
  state = { going_on = false },
  screens = { offer = offer },
  timers = {
    finish = function(ctx)
      ctx:add_lives(-1)
      if ctx.lives <= 0 then
        local prompt = ctx:text("endless-reached", { level = ctx.level })
        ctx:set_ending({ title = ctx:text(schedule.is_rush(ctx) and "rush-won" or "gauntlet-won"), prompt = prompt })
        ctx:end_game("won")
      end
    end,
  },
  on = {
    hands_dealt = function(ctx)
      if ctx.level == schedule.length(ctx) then
        ctx:screen("offer")
      end
    end,
    card_chosen = function(ctx, event)
      ctx.state.going_on = event.value == true
      for seat = 1, ctx.state.going_on and ctx.seat_count or 0 do
        ctx:act_for(seat)
        ctx:emit("deal", { rarity = "epic" })
      end
    end,
    life_lost = function(ctx)
      -- With no lives the engine would end the game as lost in this very tick, so one is lent until the next.
      if ctx.state.going_on and ctx.lives <= 0 then
        ctx:add_lives(1)
        ctx:after(0, "finish")
      end
    end,
  },
})
