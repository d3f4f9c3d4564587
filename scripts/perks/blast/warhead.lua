local perk = require("gauntlet.perk")

local RADIUS = 36

---@param ctx Ctx
---@param event PaddleHitEvent|BallLaunchedEvent
local function arm(ctx, event)
  if ctx:exists(event.ball) and perk.count(ctx, 2) then
    ctx:state_for(event.ball).armed = true
    ctx:ring(event.x, event.y, 40, perk.COLORS.blast)
    ctx:sparks({ x = event.x, y = event.y, count = 12, color = perk.COLORS.blast })
  end
end

---@param ctx Ctx
---@param event BrickHitEvent|ActorHitEvent
local function detonate(ctx, event)
  local ball = event.ball and ctx:exists(event.ball) and ctx:state_for(event.ball)
  if ball and ball.armed then
    ball.armed = false
    perk.blast(ctx, event, RADIUS)
  end
end

perk.declare("warhead", "blast", {
  name = "Warhead",
  description = "Every 2nd return arms the ball: the next thing that it hits explodes.",
  glyph = "➹",
  worth = 5,
  data = { gives = { "blasts" } },
  on = { paddle_hit = arm, ball_launched = arm, brick_hit = detonate, actor_hit = detonate },
})
