## Otro intento contra un jefe

retry-title = { $boss } gana este asalto
retry-health = Salud que le queda
    .figure = { $percent }%
retry-terms = Vuelve a luchar con vidas nuevas y los puntos con los que llegaste. Tu puntuación se marcará con ↻.
retry-fight = Volver a luchar
retry-give-up = Terminar la partida

## Lecciones

lesson-move = { $device ->
    [keyboard] Mueve la pala con { $move_keys } o con el ratón
    [mouse] Mueve la pala con el ratón
    [pad] Mueve la pala con la palanca
    [touch] Arrastra para mover la pala
   *[other] Mueve la pala: { $move_keys }
}
lesson-launch = { $device ->
    [mouse] Haz clic para lanzar, y que no caiga la bola
    [touch] Toca para lanzar, y que no caiga la bola
   *[other] Lanza con { $launch_key }, y que no caiga la bola
}
lesson-smash = { $device ->
    [mouse] Remate: haz clic justo cuando llegue la bola
    [touch] Remate: toca Habilidad justo cuando llegue la bola
   *[other] Remate: pulsa { $launch_key } justo cuando llegue la bola
}
    .detail = Gasta una celda de energía. Romper ladrillos la recarga.
lesson-pull = { $device ->
    [mouse] Atracción: mantén pulsado el botón del ratón
    [touch] Atracción: mantén pulsado Habilidad
   *[other] Atracción: mantén pulsado { $launch_key }
}
    .detail = Su haz atrae la bola y las cápsulas. Muévete para guiarlas.

## Medallas

hud-missed = Perdida
medal-flawless = Medalla Impecable
    .short = Impecable
    .terms = No pierdas vidas
    .result = { $lost ->
        [0] Sin perder vidas
        [one] Una vida perdida
       *[other] { $lost } vidas perdidas
    }
medal-swift = Medalla Veloz
    .short = Veloz
    .terms = Acaba antes de { $par }
    .result = { $time } / { $par }
medal-star = Medalla Estrella
    .short = Estrella
    .terms = Suma { $goal } puntos
    .result = { $points } / { $goal }
medal-walked-out = Usaste la salida

## El final

ending-title = Campaña completada
ending-text = Has dejado atrás los { $levels } niveles y han caído todos los jefes. Gracias por jugar.
ending-onward = Ver tu viaje
ending-summary = Tu viaje
ending-journey = Todo el camino
ending-time = Tiempo de juego
    .figure = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
ending-bricks = Ladrillos rotos
ending-smashes = Remates
ending-combo = Combo más largo
ending-lives = Vidas perdidas
ending-figure = { $value }
ending-game = Esta partida
ending-next = ¿Y ahora?
    .gauntlet = Arma tu pala con ventajas y sube diez rangos.
    .daily = Los mismos niveles para todos, con un giro nuevo cada día.
    .storm = Una bola se convierte en miles.
    .medals = O vuelve por las medallas que te faltan. Todos los niveles siguen abiertos.
