classics = Clásicos
    .description = Cuatro juegos pequeños, cada uno con sus propias reglas.
ui-medals-won = { $won } de { $all } medallas
ui-up-to-players = Hasta { $value } jugadores a la vez
guide-paddles = Palas
