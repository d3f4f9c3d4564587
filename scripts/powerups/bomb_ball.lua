local effects = require("shared.lasting")

local RADIUS, HITS = 42, 1
local FUSE = 0.7 -- seconds from one blast to the next, however many balls there are
local BOSS_HIT_COST = 2.5 -- seconds that the effect loses for each hit on a boss

---@param ctx Ctx
---@param event BrickHitEvent|ActorHitEvent
---@return boolean exploded
local function explode(ctx, event)
  if not (event.ball and event.hits_left and effects.try_cooldown(ctx, FUSE)) then
    return false
  end
  ctx:emit("blast", { x = event.x, y = event.y, radius = RADIUS, hits = HITS })
  return true
end

game.powerup("bomb_ball", {
  name = "Bomb ball",
  description = "The ball sets off a blast where it strikes.",
  glyph = "☀",
  art = require("icons.capsules").bomb_ball,
  color = "#ffb347",
  weight = 1.8,
  points = 25,
  duration = 8,
  group = "ball_charge",
  sound = "ignite",
  data = { tier = 2 },
  priority = 1, -- This runs before the boss's handler, which shields the boss after a hit.
  ball_art = {
    { shape = "line", y = 0.8, to = { 0.35, 1.5 }, fill = 1, stroke = 2 },
    { shape = "round", size = 1.8, fill = 0.04, rim = 1.6, pulse = 1.5 },
    { shape = "diamond", x = 0.4, y = 1.65, size = 0.6, color = "#fff08a", fill = 2.2, spin = 500, pulse = 3 },
  },
  on = {
    brick_hit = function(ctx, event)
      explode(ctx, event)
    end,
    actor_hit = function(ctx, event)
      if explode(ctx, event) then
        effects.shorten_on_boss_hit(ctx, event, BOSS_HIT_COST)
      end
    end,
  },
})
