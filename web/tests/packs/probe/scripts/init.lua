-- A game that does not end, with colours that a test can find, and which prints what a test wants to know.
game.brick("orange", { color = "#c86420", style = "flat", hits = 1000 })

game.mode("probe", {
  name = "Probe",
  closed = true,
  lives = 99,
  seats = { min = 1, max = 2 },
  levels = { "row", "row" },
  look = { paddle = { art = { { shape = "box", color = "#ff00ff", fill = 0.85 } } }, banners = false },
  on = {
    level_started = function(ctx, event)
      print(("level %d draws %d"):format(event.level, ctx:random(1, 1000000)))
      -- The main font has no such block.
      ctx:draw("block", { text = "█", x = 100, y = 250, size = 120, color = "#00ff00" })
    end,
    ball_launched = function()
      print("launched")
    end,
    tick = function(ctx)
      if ctx.tick % 12 == 0 then
        print(("tick %d paddle %.0f"):format(ctx.tick, ctx:paddle().x))
      end
    end,
  },
})
