-- A `base` with one of everything, which loads in a moment.
game.stat("luck", { default = 1 })
game.event("omen")
game.action("poke", { keys = { "x" } })
game.action("pull", { keys = { "c" }, analogue = true })
game.setting("skill", { default = "low", choices = { "low", "high" }, ranked = true })
game.medal("neat")
game.sound("beep", { tones = { { wave = "saw", pitch = 440, length = 0.01 } } })
game.brick("one_hit", { symbol = "1", points = 5 })
game.brick("tough", { symbol = "2", hits = 3, scatter = 5 })
game.powerup("boon", { duration = 9, stacking = "extend", modifiers = { ball_speed = { mul = 3 } } })
game.actor("bug", { hits = 4, gravity = 5, blocked_by_bricks = true, timers = { t = function() end } })

game.mode("campaign", {
  levels = { "one", "one" },
  seats = { min = 1, max = 4 },
  paddles = {
    { seat = 2, track = "top" },
    { seat = 2, track = "left", from = 100, to = 500 },
    { seat = 3, track = "arc", radius = 200 },
    { seat = 4, track = "line", from = { 600, 100 }, to = { 750, 500 } },
  },
  stats = { floor = 1, level_delay = 0, serve_delay = 0, max_balls = 200 },
  state = { seen = { 1.5, "a" } },
  timers = {
    t = function(ctx, number)
      -- A replay has its first snapshot at tick 1,200. The ticks before that are kept cheap.
      if ctx.tick > 60 and ctx.tick < 1140 then
        return
      end
      ctx:fire({ x = 400, y = 500, speed = 50, angle = number })
      ctx:drop("boon", 400, 450)
      ctx:grant("boon")
    end,
  },
  on = {
    level_started = function(ctx)
      ctx:every(0.2, "t", 10)
      ctx:spawn_actor("bug", { vx = 40 })
      ctx:spawn_ball({ x = 400, y = 120, homing = 90, gravity = 10 })
      ctx:hud("seen", 1)
      ctx:add_score(5)
    end,
  },
})
