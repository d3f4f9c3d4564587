local balls = require("shared.balls")
local perk = require("gauntlet.perk")

local RADIUS, HITS = 65, 2
local COLOR = perk.COLORS.capsule
local BOT_STEP = 5 -- units a tick, which is within the casual bot's speed
local BOT_GLANCE = 0.2 -- seconds

--- Steers a bot under a bad capsule while no ball is falling, where it would otherwise dodge.
---@param ctx Ctx
---@return BotInput
local function fetch(ctx)
  local paddle = ctx:paddle()
  for _, ball in ipairs(balls.flying(ctx)) do
    if math.abs(ball.angle) > 90 and ball.y > 0.3 * ctx.height then
      return { seconds = BOT_GLANCE }
    end
  end
  for _, capsule in ipairs(ctx:capsules()) do
    if capsule.bad and capsule.y < paddle.y and capsule.y > paddle.y - 120 then
      return { pointer = paddle.x + math.max(-BOT_STEP, math.min(capsule.x - paddle.x, BOT_STEP)) }
    end
  end
  return { seconds = BOT_GLANCE }
end

perk.declare("iron_stomach", "capsule", {
  name = "Iron Stomach",
  description = "Catch bad capsules: their effect ends at once, in a blast worth 2 hits.",
  glyph = "☣",
  worth = 4.5,
  data = { likes = { "lucky_find", "gluttony" }, changes_play = true },
  bot = fetch,
  on = {
    capsule_caught = function(ctx, event)
      local caught = event.data
      if not ctx:definition(caught.powerup).bad then
        return
      end
      for _, effect in ipairs(ctx:effects(caught.powerup, "all")) do
        ctx:remove(effect.id)
      end
      for _, target in ipairs(perk.at_random(ctx, 1)) do
        ctx:beam({ x = caught.x, y = caught.y, to_x = target.x, to_y = target.y, width = 6, color = COLOR })
        perk.blast(ctx, target, RADIUS, HITS)
      end
      perk.announce(ctx, "iron_stomach", caught.x, caught.y - 30)
    end,
  },
})
