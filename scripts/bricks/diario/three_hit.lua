local diario = require("shared.diario")

game.brick("diario_three_hit", diario.brick("Teal", 3))
