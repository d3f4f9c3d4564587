local perk = require("gauntlet.perk")

local RADIUS = 48

---@param ctx Ctx
---@param event PaddleHitEvent|BallLaunchedEvent
local function set_off(ctx, event)
  ctx.level_state[event.ball] = "fresh"
  ctx:erase("charge", event.ball)
end

---@param ctx Ctx
---@param event BrickHitEvent|ActorHitEvent
local function arrive(ctx, event)
  if not event.ball then
    return
  end
  if ctx.level_state[event.ball] == "banked" then
    ctx:erase("charge", event.ball)
    perk.blast(ctx, event, RADIUS)
  end
  ctx.level_state[event.ball] = nil
end

perk.declare("bank_shot", "wall", {
  name = "Bank Shot",
  description = "A return that comes off a wall before its 1st brick explodes on that brick.",
  glyph = "∠",
  worth = 5,
  data = { gives = { "blasts" }, changes_play = true },
  on = {
    paddle_hit = set_off,
    ball_launched = set_off,
    brick_hit = arrive,
    actor_hit = arrive,
    wall_hit = function(ctx, event)
      if ctx.level_state[event.ball] == "fresh" then
        ctx.level_state[event.ball] = "banked"
        local halo = { shape = "round", size = 2.3, fill = 0, rim = 1.8, pulse = 3 }
        ctx:draw("charge", { on = event.ball, art = { halo }, color = perk.COLORS.wall })
        ctx:sound("perk_tick", { x = event.x, pitch = 4 })
      end
    end,
  },
})
