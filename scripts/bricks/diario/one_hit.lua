local diario = require("shared.diario")

game.brick("diario_one_hit", diario.brick("Green", 1))
