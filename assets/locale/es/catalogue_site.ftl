## La página que escribe `rebote catalogue`

ui-site-title = Paquetes de Rebote
ui-site-lead = { $value ->
    [one] Un paquete para Rebote. Juégalo en el navegador o instálalo en tu juego.
   *[other] { $value } paquetes para Rebote. Juégalos en el navegador o instálalos en tu juego.
}
ui-site-lead-without-play = { $value ->
    [one] Un paquete para Rebote, para instalar en tu juego.
   *[other] { $value } paquetes para Rebote, para instalar en tu juego.
}
ui-site-no-build = No hay enlaces para jugar, porque este catálogo se creó sin la versión de Rebote para el navegador.
ui-site-no-adapter = Algunos paquetes no tienen imagen, porque este catálogo se creó en un equipo sin adaptador gráfico.
ui-site-play = Jugar en el navegador
ui-site-play-short = Jugar
ui-site-download = Descargar
ui-site-authors = De
ui-site-modes = Modos
ui-site-changes = Amplía
ui-site-depends = Necesita
ui-site-optional = Combina con
ui-site-conflicts = No va con
ui-site-licence = Licencia
ui-site-missing = Consigue antes estos paquetes, que no están en este catálogo:
ui-site-too-large = Con todo lo que necesita, es demasiado grande para jugarlo desde un enlace. Instálalo.
ui-site-install = Cómo instalarlo
    .menu = En el juego, elige { ui-packs } → { ui-get-packs } → { ui-add-catalogue } y luego este paquete.
    .address = Ver la dirección del catálogo
    .command = O en un terminal:
ui-site-versions = { $value ->
    [one] Otra versión
   *[other] Otras { $value } versiones
}
ui-site-add = Añade este catálogo a tu juego
    .description = Elige { ui-packs } → { ui-get-packs } → { ui-add-catalogue } y escribe esta dirección. Así podrás instalar estos paquetes con todo lo que necesitan, y ver cuándo tienen actualizaciones.
ui-site-address = DIRECCIÓN-DE-ESTA-PÁGINA
ui-site-index = es el índice que lee el juego, con el SHA-256 de cada zip.
ui-site-copy = Copiar
ui-site-copied = Copiado
