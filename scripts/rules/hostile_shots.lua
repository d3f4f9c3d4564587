local worlds = require("shared.worlds")

game.rule("hostile_shots", {
  modes = worlds.MODES,
  on = {
    paddle_shot = function(ctx)
      ctx:grant("dazed")
    end,
  },
})
