# Un juego que `rebote export` ha hecho a partir de un paquete.

ui-another-game = Nueva partida
ui-game-options = Opciones de juego
ui-about-game = Acerca de
ui-made-with = Hecho con Rebote
    .description = Rebote es un Breakout libre cuyas reglas puede cambiar cualquiera. Sus licencias vienen con este juego.
ui-not-for-this-game = { $value } solo abre sus propias repeticiones y sus archivos exportados.
