hud-boss = Jefe
boss-phase-2 = ¡Furia!
boss-phase-3 = ¡Último asalto!
boss-blown-open = ¡Puertas abiertas!

nautilus = Nautilo
    .description = Nada en un anillo de perlas y lanza burbujas; un golpe desde arriba vale el doble.
furnace = Horno
    .description = Solo recibe daño con las puertas abiertas, y cualquier explosión las abre de par en par.
heartwood = Duramen
    .description = Se oculta tras un seto que vuelve a crecer y ataca con semillas y raíces.
regulator = Regulador
    .description = Un reloj cuyos escudos, péndulo y disparos siguen su compás.
eclipse = Eclipse
    .description = Salta de un lugar a otro entre señuelos; solo el verdadero abre el ojo.

level-shallows-nautilus = Nautilo
    .description = Lleva la bola por encima: esos golpes valen el doble.
level-foundry-furnace = Horno
    .description = Golpéalo con las puertas abiertas. Una explosión las abre.
level-grove-heartwood = Duramen
    .description = Abre un hueco en el seto antes de que vuelva a crecer.
level-clockwork-regulator = Regulador
    .description = Sigue el compás y cuela la bola entre los escudos.
level-rift-eclipse = Eclipse
    .description = Solo el verdadero abre el ojo.
