## Otro intento contra un jefe

retry-title = { $boss } gana este asalto
retry-health = Vida restante
    .figure = { $percent }%
retry-terms = Vuelve a luchar con vidas nuevas y los puntos con los que llegaste. Tu puntuación se marcará con ↻.
retry-fight = Volver a luchar
retry-give-up = Terminar la partida
