pack-description = Cuatro niveles de invierno, donde el hielo agrietado vuelve a congelarse.
winter = Invierno
    .description = Cuatro noches de nieve. El hielo agrietado vuelve a congelarse.
snow = Nieve
    .description = Se rompe al primer toque.
ice = Hielo
    .description = Aguanta dos golpes y se repara si el segundo tarda.
chill = Escarcha
    .description = Una bola más lenta y dura, que rompe el hielo de un golpe.
streak = Racha
    .description = Sigue rompiendo ladrillos y valdrán más.
weather = Clima
    .description = Cuánto tarda en congelarse el hielo agrietado.

level-first_snow = Primera nevada
level-icicles = Carámbanos
level-snowflake = Copo de nieve
level-igloo = Iglú

hud-streak = Racha
banner-night = Noche { $number }
ending-won = Llegó la primavera
ending-lost = Bajo la nieve
