local diario = require("shared.diario")

game.brick("diario_two_hit", diario.brick("White", 2))
