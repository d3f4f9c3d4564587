local POINTS = 100

game.brick("lb_plain", { name = "Brick", points = POINTS, color = "#4f9bff" })
game.brick("lb_grown", { name = "Grown brick", points = POINTS, color = "#5fdc6a" })
