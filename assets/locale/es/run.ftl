gauntlet-hud-coins = Monedas
gauntlet-coins-gained = { $coins ->
    [one] +1 moneda
   *[other] +{ $coins } monedas
}

rank = Rango
    .description = Las reglas se suman. Gana un Desafío para subir.
    .note-1 = { rank-open_road }: { rank-open_road-rule }
    .note-2 = { rank-thick_walls }: { rank-thick_walls-rule }
    .note-3 = { rank-hunted }: { rank-hunted-rule }
    .note-4 = { rank-fuse }: { rank-fuse-rule }
    .note-5 = { rank-tyrants }: { rank-tyrants-rule }
    .note-6 = { rank-regrowth }: { rank-regrowth-rule }
    .note-7 = { rank-bedrock }: { rank-bedrock-rule }
    .note-8 = { rank-inflation }: { rank-inflation-rule }
    .note-9 = { rank-tightrope }: { rank-tightrope-rule }
    .note-10 = { rank-short_fuse }: { rank-short_fuse-rule }
rank-open_road = Vía libre
rank-open_road-rule = Vencer a un jefe te devuelve una vida, si tienes menos de tres.
rank-thick_walls = Muros gruesos
rank-thick_walls-rule = Una de cada dos filas de ladrillos aguanta un golpe más.
rank-hunted = Acoso
rank-hunted-rule = Llega el doble de enemigos.
rank-fuse = La mecha
rank-fuse-rule = Una mecha arde mientras la bola vuela. Si se consume, pierdes una vida.
rank-inflation = Inflación
rank-inflation-rule = Comprar y cambiar de cartas cuesta un 30% más.
rank-tyrants = Tiranos
rank-tyrants-rule = Los jefes tienen un 40% más de salud.
rank-regrowth = Rebrote
rank-regrowth-rule = Los ladrillos rotos rebrotan, y los jefes se curan si los dejas en paz.
rank-bedrock = Roca viva
rank-bedrock-rule = Ni un remate ni una bola de fuego atraviesan los ladrillos de cuatro golpes o más.
rank-tightrope = Cuerda floja
rank-tightrope-rule = La pala es un 15% más estrecha.
rank-short_fuse = Mecha corta
rank-short_fuse-rule = La mecha es un 20% más corta.

twist-giants = Gigantes
twist-giants-rule = Las bolas son enormes y pegan el doble, pero los ladrillos aguantan un golpe más.
twist-downpour = Chaparrón
twist-downpour-rule = Llueven cápsulas, buenas y malas por igual.
twist-all_in = Último cartucho
twist-all_in-rule = Empiezas con dos vidas menos y eliges cuatro ventajas.
twist-powder = Día de pólvora
twist-powder-rule = Empiezas con Campo minado y Volátil, pero los ladrillos son más duros.
twist-bonanza = Bonanza
twist-bonanza-rule = Ganas un 150% más de monedas, pero cada mano trae una carta menos.
twist-blitz = A toda prisa
twist-blitz-rule = Las bolas van un 15% más rápido y romper da el doble de puntos.
twist-twins = Gemelas
twist-twins-rule = Sacas dos bolas, con una pala un 15% más estrecha.
twist-high_stakes = Palabras mayores
twist-high_stakes-rule = Todas las ventajas son raras o mejores, pero los jefes tienen un 60% más de salud.
twist-black_storm = Tormenta negra
twist-black_storm-rule = Empiezas con rayos ramificados y juegas a oscuras.
twist-drought = Sequía
twist-drought-rule = Los ladrillos normales no sueltan nada, pero cada mano trae una carta más y un cambio gratis.
twist-countdown = Cuenta atrás
twist-countdown-rule = Empiezas con dos ventajas, pero cada nivel tiene una mecha que cuesta una vida.
twist-infestation = Plaga
twist-infestation-rule = Llega el triple de enemigos y ganas un 50% más de monedas.
twist-overgrowth = Maleza
twist-overgrowth-rule = Los ladrillos rotos rebrotan, y medio combo sobrevive a la pala.

gauntlet-hud-rank = Rango
gauntlet-hud-twist = Giro
gauntlet-hud-fuse = Mecha
gauntlet-rank = Rango { $rank }
gauntlet-pause = Ruta y reglas
gauntlet-fuse-out = Se acabó el tiempo
gauntlet-offer-rare = Elige una ventaja rara
gauntlet-offer-epic = Elige una ventaja épica
gauntlet-reroll = Cambiar
gauntlet-reroll-free = Cambiar gratis
gauntlet-skip = Pasar y ganar { $coins }

route-title = Elige tu camino
route-levels = Este camino va del nivel { $first } al { $last }. Ahora tienes { $lives ->
    [one] 1 vida
   *[other] { $lives } vidas
}.
route-boss = Jefe:
route-needs-a-life = No te sobra ninguna vida.
stop-shop = Tienda
stop-shop-rule = Gasta tus monedas en ventajas, una vida y más.
stop-rest = Descanso
stop-rest-rule = Ganas una vida.
stop-peril = Peligro
stop-peril-rule = Más dureza y más velocidad, pero solo ventajas raras y épicas.
stop-mine = Mina de oro
stop-mine-rule = Ganas el doble de monedas, pero cae la mitad de cápsulas.
stop-altar = Altar
stop-altar-rule = Entrega una vida y elige una ventaja épica.

shop-lives = { $lives ->
    [one] 1 vida
   *[other] { $lives } vidas
}
shop-sold = Comprada
shop-sale = Oferta
shop-cannot-take = Ahora no puedes llevarte esta ventaja.
shop-leave = Seguir
service-life = Vida extra
service-life-rule = Una vida más. La siguiente será más cara.
service-supplies = Provisiones
service-supplies-rule = Caen dos cápsulas buenas al empezar cada uno de los tres próximos niveles.
service-charm = Amuleto
service-charm-rule = Las cartas que siguen a tu próximo nivel son épicas.

bedrock = Roca viva
    .description = Aguanta muchos golpes, y ni un remate ni una bola de fuego la atraviesan.
boss_rush = Desfile de jefes
    .description = Seis jefes seguidos, con una ventaja rara tras cada uno.
rush-won = ¡Todos los jefes vencidos!
rush-rule = Empiezas con dos ventajas. Los jefes no dan vidas, y hay una tienda cada dos.
endless = Sin fin
endless-question = ¿Hasta dónde llegarás con estas ventajas?
endless-rule = Cada nivel es más duro, y su mecha es más corta. Si se consume, pierdes una vida.
endless-no-risk = La victoria es tuya pase lo que pase. Si sigues, empiezas con una ventaja épica.
endless-finish = Terminar
endless-go-on = Seguir sin fin
endless-reached = Sin fin: llegaste al nivel { $level }.
