local ranks = require("gauntlet.ranks")

game.setting("rank", { modes = { "gauntlet" }, ranked = true, default = 1, min = 1, max = #ranks.all, step = 1 })
