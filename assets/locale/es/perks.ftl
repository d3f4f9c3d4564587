perk-family-combo = Combo
perk-family-blast = Explosión
perk-family-storm = Tormenta
perk-family-swarm = Enjambre
perk-family-guard = Defensa
perk-family-trade = Pacto
perk-family-power = Energía
perk-family-aim = Puntería
perk-family-wall = Pared
perk-family-capsule = Cápsula
perk-family-coin = Moneda
perk-family-fire = Fuego

perk-rarity-common = Común
perk-rarity-rare = Rara
perk-rarity-epic = Épica
perk-rarity-fusion = Fusión

# A name follows each of these three: a perk's, some perks', and a family's.
perk-fuses-with = Se fusiona con
perk-opens = Abre
perk-more-of-family = Atrae más de
perk-fuses-with-family = Se fusiona con { $family ->
        [combo] una de Combo
        [blast] una de Explosión
        [storm] una de Tormenta
        [swarm] una de Enjambre
        [guard] una de Defensa
        [trade] un Pacto
        [power] una de Energía
        [aim] una de Puntería
        [wall] una de Pared
        [capsule] una de Cápsula
        [coin] una de Moneda
        [fire] una de Fuego
       *[other] otra ventaja
    }

perk-fused = ¡Fusión!
perk-build = Tus ventajas
perk-build-seat = Jugador { $seat }
perk-build-paddle = Pala
perk-build-empty = Aún no tienes ventajas. Supera un nivel para elegir una.
