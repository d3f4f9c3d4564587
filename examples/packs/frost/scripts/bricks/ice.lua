-- Cracked ice freezes over again unless a second hit follows in time.
local REFREEZE = { cold = 15, bitter = 6 } -- seconds, by weather; in mild weather it never does
local CHILL_CHANCE = 0.2
local HITS = 2

game.brick("ice", {
  symbol = "i",
  hits = HITS,
  points = 40,
  colors = { "#8fe6ff", "#2f9bff" },
  break_sound = "shatter",
  timers = {
    refreeze = function(ctx, id)
      local brick = ctx:brick(id)
      if brick then
        ctx:set_brick(id, { hits_left = HITS })
        ctx:sparks({ x = brick.x, y = brick.y, count = 10, speed = 70, color = "#ffffff" })
      end
    end,
  },
  on = {
    brick_hit = function(ctx, event)
      local seconds = REFREEZE[ctx:setting("weather")]
      if seconds and event.hits_left > 0 then
        -- The brick owns the timer, so the timer is cancelled if the brick breaks.
        ctx:after(seconds, "refreeze", event.brick, event.brick)
      end
    end,
    brick_broken = function(ctx, event)
      if ctx:random() < CHILL_CHANCE then
        ctx:drop("chill", event.x, event.y)
      end
    end,
  },
})
