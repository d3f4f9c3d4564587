storm = Tormenta
    .description = Multiplica una bola hasta tener decenas de miles y arrasa cuadros enteros.

storm-hud-balls = Bolas
storm-hud-multiplier = Multiplicador
storm-hud-left = Queda
storm-gained = +{ $count }
storm-balls-1000 = 1.000 bolas
storm-weather-1000 = Aguacero
storm-balls-10000 = 10.000 bolas
storm-weather-10000 = Tempestad
storm-balls-30000 = 30.000 bolas
storm-weather-30000 = Huracán

storm_tile = Mosaico
    .description = Una mota de un cuadro. Cuanto mayor es el enjambre, más golpes resiste.
storm_wall = Emplomado
    .description = Retiene el enjambre dentro del cuadro hasta el barrido final.

storm_double = Doble
    .description = Cada bola se convierte en dos.
storm_triple = Triple
    .description = Cada bola se convierte en tres.
storm_spray = Géiser
    .description = La pala lanza un chorro de bolas a la entrada más cercana. Entran más desde justo debajo.
storm_starburst = Palmera de fuego
    .description = Las seis bolas más antiguas estallan en anillos de sesenta.
storm_floor = Dique
    .description = Cierra el suelo durante unos segundos.
storm_wide = Rompeolas
    .description = La pala es el doble de ancha.
storm_fissure = Grieta
    .description = Un rayo sale de la pala y parte el cuadro para que entre el enjambre.

level-storm-balloon = Globo
    .description = Llénalo por la boca hasta que se desborde hacia el cielo.
level-storm-volcano = Volcán
    .description = Haz subir el enjambre por la chimenea y entrará en erupción.
level-storm-butterfly = Mariposa
    .description = Sube por el cuerpo y sigue las venas de cada ala.
level-storm-peacock = Pavo real
    .description = Una sola entrada, a sus pies, lleva a todas las cámaras del abanico.
level-storm-rose_window = Rosetón
    .description = Llega al centro y la luz se extenderá por todos los vidrios.
level-storm-galleon = Galeón
    .description = Trepa por los rayos y cae sobre el barco desde las nubes.
