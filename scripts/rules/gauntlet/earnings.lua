-- Pays coins for good play.
local coins = require("gauntlet.coins")
local combos = require("shared.combos")
local schedule = require("gauntlet.schedule")

local COMBO_EVERY = 4 -- Every so many breaks of one combo pay a coin, as an enemy and a perfect smash do.
local MOST_IN_PLAY = 10 -- The limit on those for one level, so that the player cannot farm coins by delaying its end.
local CLEARED, FLAWLESS, BOSS = 3, 3, 8

---@param ctx Ctx
---@param at { x: number, y: number }
local function pay_one(ctx, at)
  local level = ctx.level_state
  if (level.paid or 0) < MOST_IN_PLAY then
    level.paid = (level.paid or 0) + 1
    coins.earn(ctx, 1, at.x, at.y)
  end
end

---@param ctx Ctx
---@param event BrickBrokenEvent|ActorDestroyedEvent
local function pay_for_combo(ctx, event)
  local length = combos.length(ctx)
  if length > 0 and length % COMBO_EVERY == 0 then
    pay_one(ctx, event)
  end
end

game.rule("gauntlet_earnings", {
  modes = schedule.MODES,
  on = {
    brick_broken = pay_for_combo,
    actor_destroyed = function(ctx, event)
      pay_for_combo(ctx, event)
      if ctx:definition(event.kind).data.enemy then
        pay_one(ctx, event)
      end
    end,
    smashed = function(ctx, event)
      if event.data.perfect then
        pay_one(ctx, event.data)
      end
    end,
    life_lost = function(ctx)
      ctx.level_state.flawed = true
    end,
    level_cleared = function(ctx)
      local amount = CLEARED + (ctx.level_state.flawed and 0 or FLAWLESS) + (ctx.level_data.boss and BOSS or 0)
      coins.earn(ctx, amount, ctx:paddle().x, ctx:paddle().y - 90)
    end,
  },
})
