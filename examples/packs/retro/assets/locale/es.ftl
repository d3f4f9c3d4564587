pack-description = Una máquina recreativa de 1976: dos muros, tres bolas y un tubo tras celofán de colores.
retro = Retro
    .description = Una máquina recreativa de 1976. Dos muros suman 896 puntos.
red = Rojo
    .description = La bola sale de él a toda velocidad.
orange = Naranja
    .description = La bola sale de él a toda velocidad.
green = Verde
    .description = La segunda franja.
yellow = Amarillo
    .description = La primera franja.
balls = Bolas
    .description = Cuántas bolas da una moneda.
    .three = Tres
    .five = Cinco
level-wall = El muro

points = { $count ->
    [one] 1 punto
   *[other] { $count } puntos
}
ending-won = Han caído los dos muros
ending-lost = Inserta una moneda
