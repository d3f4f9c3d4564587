pack-description = Turno a turno, lanza una ráfaga de bolas contra ladrillos numerados antes de que lleguen a la línea.

volley = Ráfaga
    .description = Turno a turno, lanza una ráfaga de bolas contra ladrillos numerados. Rompe cinco gigantes para ganar.
    .level_label = Etapa
recall = Recoger
    .description = Termina el turno al instante.

block = Bloque
    .description = Su número indica los golpes que le quedan. Cuesta una vida si cruza la línea roja.
wedge = Cuña
    .description = Su pendiente desvía las bolas hacia un lado.
giant = Gigante
    .description = Rómpelo para superar la etapa. Si cruza la línea roja, cuesta una vida y retrocede.
spare = Bola extra
    .description = Una bola más para el resto de la partida.
coin = Moneda
    .description = Gástala en la tienda. El banco recibe otra, para el taller.
row_laser = Láser de fila
    .description = Durante un turno, cada bola que lo cruza golpea toda su fila.
column_laser = Láser de columna
    .description = Durante un turno, cada bola que lo cruza golpea toda su columna.

pouch = Bolsa
    .description = Tres bolas más en cada ráfaga.
heavy = Bolas pesadas
    .description = Una bola más de cada cinco golpea el doble.
lens = Lente
    .description = Los láseres dan un golpe más.
scope = Mira
    .description = La línea de tiro muestra un rebote más.
shrapnel = Metralla
    .description = Al romperse, un ladrillo daña a los que lo rodean.
heart = Corazón
    .description = Una vida más.

stage-1 = La orilla
stage-2 = La espesura
stage-3 = El horno
stage-4 = La torre
stage-5 = El vacío
banner-goal = Que los ladrillos no crucen la línea roja
hud-coins = Monedas
hud-giant = Gigante en
popup-sweep = ¡Todo limpio! +1 moneda

shop-title = Tienda
shop-text = Lo que compres aquí dura esta partida.
shop-owned = Tienes { $count }
shop-sold-out = Agotado
shop-leave = Siguiente etapa

workshop-title = Taller
workshop-text = El banco iguala cada moneda que ganas. Lo que compres aquí vale para todas las partidas.
workshop-complete = Completo
workshop-start = Empezar la partida

recap-won = Ha caído el último gigante
recap-lost = Los ladrillos han pasado
recap-giants = Gigantes rotos
recap-turns = Turnos
recap-best-turn = Más golpes en un turno
recap-coins = Monedas ganadas
recap-all-runs = Todas las partidas
recap-wins = Victorias
recap-bank = Monedas en el banco
