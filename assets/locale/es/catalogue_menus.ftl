## The Packs page

ui-get-packs = Conseguir más paquetes
    .description = Instala paquetes de un catálogo y mira cuáles de los tuyos tienen actualización.
ui-update = Actualizar
    .description = Un catálogo tiene una versión más nueva. Tus partidas, tus puntuaciones y tu perfil se conservan.
ui-update-all = Actualizar todo
    .description = { $value ->
        [one] Uno de tus paquetes tiene actualización.
       *[other] { $value } de tus paquetes tienen actualización.
    }

## The list of catalogues

ui-catalogues = Catálogos
ui-all-catalogues = Todos los catálogos
    .description = Abre todos los catálogos, para ver juntos sus paquetes y sus actualizaciones.
ui-site-catalogue = Paquetes de este sitio
    .description = El catálogo del sitio en el que estás jugando.
ui-game-catalogue = El sitio del juego
    .description = El catálogo del sitio que indican tus ajustes.
ui-example-catalogue = Paquetes de ejemplo
    .description = Vienen con el juego y no necesitan conexión.
ui-opening-contacts = Al abrirlo se contacta con { $value }
ui-add-catalogue = Añadir un catálogo
    .description = Cualquiera puede publicar uno. El juego solo contacta con él cuando lo abres.
ui-catalogue-address = Dirección del catálogo
    .description = Escribe o pega su dirección, como example.org/packs.
ui-paste-key = Pegar
ui-too-many-catalogues = Puedes tener { $value } catálogos como máximo. Quita uno primero.
ui-remove-catalogue = Quitarlo
    .description = Quita este catálogo de la lista. Los paquetes que vinieron de él se conservan.
ui-remove-catalogue-surely = ¿Quitar este catálogo?

## A catalogue's packs

ui-fetching = Conectando…
ui-catalogue-not-opened = No se ha abierto
ui-install-blocked = o no se puede acceder, o su sitio no deja que lo lea un juego de otro sitio. El sitio debe enviar la cabecera Access-Control-Allow-Origin (CORS), y usar https si el juego lo usa
ui-try-again = Reintentar
ui-change-address = Cambiar la dirección
ui-packs-listed = { $value ->
    [0] Ningún paquete
    [one] 1 paquete
   *[other] { $value } paquetes
}
ui-list-page = Página
ui-page-of = { $page } de { $pages }
ui-search-packs = Buscar
    .description = Busca palabras en los nombres, las descripciones y los autores.
ui-all-packs = Ver todos
ui-is-installed = Instalado
ui-you-have = Tienes la { $value }
ui-update-to = Actualizar { $value }
ui-needs-newer-game = Necesita un Rebote más nuevo
ui-installing-so-far = Instalando… { $value } %

## An installation

ui-install = Instalar
ui-also-installs = También instala { $value }.
ui-also-updates = También actualiza { $value }.
ui-will-update = Actualiza { $value }.
ui-and-more = { $first } y { $more } más
ui-comes-from = Desde { $value }
ui-held-back = La versión { $version } queda pendiente: { $reason }
ui-up-to-date = Tienes la versión más nueva.
ui-cannot-install = No se puede instalar.
ui-try-all-catalogues = Si otro de tus catálogos tiene lo que necesita, instálalo desde «Todos los catálogos».
ui-downloading-pack = Descargando { $value }
ui-checking-packs = Comprobando la descarga
ui-so-much-of = { $part } de { $all }
ui-in-background = Seguir en segundo plano
ui-cancel-install = Cancelar
ui-one-at-a-time = Todavía hay otra instalación en curso.
ui-not-installed = No se ha instalado
ui-packs-untouched = Tus paquetes siguen como estaban.
ui-nothing-installed = No se ha instalado nada.
ui-switch-on = Activarlo
