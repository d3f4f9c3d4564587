paddle = Pala
    .description = La pala del Desafío y del Desfile de jefes. Si eliges una que ya tienes, no se te preguntará.
    .ask = Preguntar siempre
    .striker = { striker }
    .gunner = { gunner }
    .prism = { prism }
    .dynamo = { dynamo }
    .pendulum = { pendulum }
    .bulwark = { bulwark }
career-choose-paddle = Elige tu pala
career-paddle-open = Sin victorias
career-paddle-won = ★ Con victoria
career-locked = Por desbloquear
career-progress = { $value } / { $target }
career-number = { $value }
career-goal-paddle = Pala { $name }
career-goal-perk = { $name }
career-goal-achievement = «{ $name }»
career-new-paddle = Pala desbloqueada
career-new-perk = Ventaja desbloqueada
career-new-achievement = Logro

career-recap-won = ¡Victoria!
career-recap-endless = ¡Victoria, y hasta el nivel { $level }!
career-recap-lost = Fin en el nivel { $level }
career-news = Novedades de esta partida
career-run-score = Puntos
career-new-best = ¡Nuevo récord!
career-run-time = Tiempo
career-run-streak = Racha

career-records = Palmarés
career-achievements = Logros
    .count = { $value } de { $target } logros
career-goals = Objetivos
    .count = { $value } de { $target } palas y ventajas desbloqueadas
career-collection = Ventajas
    .count = Has probado { $value } de { $target } ventajas
career-figures = Cifras
    .count = De la campaña y de todos tus desafíos
career-undiscovered = Aún sin descubrir. Una de sus dos partes es { $name }.
career-in-runs = Desafíos
career-in-play = Juego
career-in-all = Progreso
career-runs = Partidas jugadas
career-wins = Partidas ganadas
career-rush_wins = Desfiles ganados
career-rank_won = Mayor rango ganado
career-furthest = Más niveles seguidos
career-score = Mejor puntuación
career-levels = Niveles superados
career-run_bosses = Jefes derrotados
career-seconds = Tiempo de juego
career-bricks = Ladrillos rotos
career-combo = Combo más largo
career-smashes = Remates
career-perfects = Remates perfectos
career-holds = Poderes usados
career-capsules = Cápsulas atrapadas
career-lives_lost = Vidas perdidas
career-perks = Ventajas distintas
career-fusions = Fusiones descubiertas
career-coins = Monedas ganadas
career-purchases = Ventajas compradas
career-days = Desafíos diarios
career-streak = Racha más larga
career-worlds = Mundos completados
career-triples = Tripletes de medallas

daily-twist = Giro
daily-paddle = Pala
daily-copy = Copiar
daily-streak = Racha
    .days = { $count ->
        [one] 1 día
       *[other] { $count } días
    }
    .to-play = { $count ->
        [0] Juega hoy para empezar una racha.
       *[other] Juega hoy para mantenerla.
    }
    .played = Hoy ya cuenta. Vuelve mañana.
    .other-day = No es el desafío de hoy, así que no cuenta.
daily-result = Rebote diario { $day } · { $twist }
    .won = Victoria con { $score } puntos
    .endless = Victoria, y hasta el nivel { $level }, con { $score } puntos
    .lost = Nivel { $level }, con { $score } puntos
    .streak = Intento { $try } · Racha de { $count ->
        [one] 1 día
       *[other] { $count } días
    }
    .practice = Jugado otro día

# What a goal or an achievement takes, for each lifetime figure.
figure-levels = Supera { $count } niveles en desafíos
figure-furthest = Supera el nivel { $count } de un desafío
figure-runs = Juega { $count } desafíos hasta el final
figure-run_bosses = Derrota a { $count } jefes en desafíos
figure-wins = Gana un Desafío o un Desafío diario
figure-rank_won = Gana el Desafío en el rango { $count }
figure-paddles_won = Gana el Desafío con { $count } palas distintas
figure-rush_wins = Gana un Desfile de jefes
figure-clean_wins = Gana un desafío de 15 niveles sin perder ninguna vida
figure-close_wins = Gana un desafío de 15 niveles con tu última vida
figure-quick_wins = Gana un desafío de 15 niveles en menos de 5 minutos
figure-bare_wins = Gana un desafío de 15 niveles sin usar la habilidad
figure-perks = Consigue { $count } ventajas distintas
figure-family = Reúne { $count } ventajas de una misma familia
figure-fusions = { $count ->
        [one] Descubre una fusión
       *[other] Descubre { $count } fusiones
    }
figure-run_fusions = Haz { $count } fusiones en una partida
figure-coins = Gana { $count } monedas
figure-purse = Ten { $count } monedas a la vez
figure-purchases = Compra { $count } ventajas en tiendas
figure-days = Juega un Desafío diario
figure-streak = Juega el Desafío diario { $count } días seguidos
figure-bricks = Rompe { $count } ladrillos
figure-combo = Haz un combo de { $count } roturas
figure-blasts = Provoca { $count } explosiones
figure-bolts = Lanza { $count } rayos con ventajas
figure-capsules = Atrapa { $count } cápsulas
figure-smashes = Remata la bola { $count } veces
figure-perfects = Haz { $count } remates perfectos
figure-perfect_streak = Haz { $count } remates perfectos seguidos
figure-holds = Usa el poder de tu pala { $count } veces
figure-passes = Haz { $count } pases seguidos en cooperativo
figure-worlds = { $count ->
        [one] Derrota a un jefe de la campaña
       *[other] Derrota a { $count } jefes distintos de la campaña
    }
figure-hard_worlds = Derrota a los { $count } jefes de la campaña en difícil
figure-clean_bosses = Derrota a { $count } jefes distintos de la campaña sin perder vidas ante ellos
figure-clean_streak = Supera { $count } niveles seguidos de la campaña sin perder ninguna vida
figure-triples = Gana las tres medallas a la vez en { $count } niveles de la campaña

achievement-first_crack = Primera grieta
achievement-halfway = Ecuador
achievement-roads_end = Fin del camino
achievement-the_hard_way = Por las malas
achievement-untouched = Intocable
achievement-sure_footed = Paso firme
achievement-decorated = Con honores
achievement-full_cabinet = Vitrina llena
achievement-heavy_hitter = Buen brazo
achievement-thunder_arm = Brazo de oro
achievement-metronome = Metrónomo
achievement-hands_off = Vieja escuela
achievement-chain_reaction = En cadena
achievement-demolition = Demolición
achievement-in_step = Al compás
achievement-deep_pockets = Bolsa llena
achievement-champion = Primer triunfo
achievement-veteran = Veteranía
achievement-legend = Leyenda
achievement-not_a_scratch = Sin un rasguño
achievement-by_a_thread = Por los pelos
achievement-express = Exprés
achievement-all_rounder = Todoterreno
achievement-giant_killer = Matagigantes
achievement-overtime = Prórroga
achievement-no_end_in_sight = Sin fin
achievement-alchemist = Alquimista
achievement-grand_unifier = Unificación
achievement-specialist = Especialista
achievement-collector = Coleccionista
achievement-regular = Habitual
achievement-devoted = Incondicional
