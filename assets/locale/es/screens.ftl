# Las pantallas del juego.

## General

ui-language-name = Español
ui-thousands = .
ui-decimal = ,
pack-description = El juego que viene con Rebote.
ui-back = Volver
ui-on = Sí
ui-off = No
ui-none = Ninguno
ui-points = { $value } puntos
ui-level = Nivel { $value }
ui-labelled-level = { $label } { $value }
ui-labelled-score = { $label }: { $value }
ui-player = Jugador { $value }

## In play

ui-score = Puntos
ui-lives = Vidas
ui-press-to-launch = { $value } para lanzar
ui-tap-to-launch = Toca para lanzar
ui-drag-to-move = Arrastra para moverte
ui-drag-here = Arrastra aquí para moverte
ui-too-dear = No te alcanza.
ui-screen-by-keys = Flechas e Intro, o un clic
ui-screen-by-numbers = Flechas e Intro, un número o un clic
ui-screen-by-pad = Palanca o cruceta, y A
ui-screen-by-half = { $keys } y { $take }
ui-screen-by-mouse = Haz clic para elegir
ui-screen-by-touch = Toca para elegir
ui-tap-again = Toca otra vez para elegir
ui-choose-by-keys = ← → e Intro, un número o un clic
ui-choose-by-pad = ← → y A
ui-choose-by-half = { $left } { $right } y { $take }, o un número
ui-choose-by-mouse = Haz clic en una carta
ui-choose-by-touch = Toca una carta

## The title, and choosing a game

ui-play = Jugar
ui-continue = Continuar
ui-new-game = Elegir juego
ui-saves = Partidas guardadas
ui-scores = Récords
ui-guide = Guía
ui-packs = Paquetes
ui-settings = Ajustes
ui-quit = Salir
ui-best = Récord: { $value }
ui-start = Empezar
ui-players = Jugadores
    .description = Hasta cuatro juegan por turnos, una vida cada vez, cada uno en su propia copia de la partida.
ui-players-in-turns = { $value }, por turnos
ui-players-together = A la vez
    .description = A la vez, se comparte un campo y cada cual tiene su pala. Un bot puede ocupar cualquier puesto.
ui-so-many-together = { $value } a la vez
ui-locked = Avanza más en el juego para empezar desde aquí.
ui-locked-short = Bloqueado
ui-so-many-players = { $value } jugadores
ui-pack-missing = Falta un paquete
ui-save-needs = Esta partida se conserva, pero necesita: { $value }
ui-last-game = Última partida
ui-last-game-needs = Necesita { $value }
ui-rules-updated = La partida sigue con las reglas actualizadas.
ui-rules-kept = Los paquetes instalados ya no encajan con esta partida, así que conserva las reglas con las que se guardó.
ui-save-split = Otra ventana ha cambiado esta partida guardada, así que la tuya sigue como una nueva.
ui-save-changed = Otra ventana ha seguido jugando esta partida, así que se conserva.
ui-delete = Borrarla
ui-delete-surely = ¿Borrarla para siempre?
ui-sets = Colecciones de niveles
    .description = Las colecciones de LBreakout2 y LBreakoutHD de este equipo y los niveles que hayas añadido.
ui-so-many-levels = { $value ->
    [one] Un nivel
   *[other] { $value } niveles
}
ui-add-sets = Añade una colección, un nivel o una imagen.
    .description = Se guardan en { $value }
ui-set-added = { $value } ya está entre las colecciones de niveles

## Seats

ui-take-your-seats = A sus puestos
ui-change-seats = Cambiar los puestos
ui-seats-how-to-join = Para unirte: { $left }, { $right }, un clic o A en un mando
ui-seats-how-to-join-by-touch = Toca un puesto para ocuparlo, o pulsa A en un mando.
ui-seats-how-to-leave = Para dejar el puesto: Esc, clic derecho o B
ui-seats-replace-pad = Conéctalo de nuevo, o da el puesto a otro dispositivo o a un bot.
ui-seats-lacking = { $value ->
    [one] Falta un jugador
   *[other] Faltan { $value } jugadores
}
ui-seats-not-ready = Antes, una persona o un bot debe ocupar otro puesto.
ui-pad-of-player-lost = Falta el mando del jugador { $value }
ui-seat-empty = Libre
ui-seat-unplugged = Desconectado
ui-seat-free-advice = Pulsa un botón para ocuparlo, o elige un bot.
ui-seat-free-advice-by-touch = Toca para ocuparlo, o elige un bot.
ui-seat-bot-advice = Una partida con un bot no da récords ni medallas.
ui-seat-won = Gana
ui-seat-out = Fuera
ui-returns = { $value ->
    [one] devolución
   *[other] devoluciones
}
ui-won-together = ¡Victoria!
ui-chooser = Elige el jugador { $value }
ui-team-score = Puntos del equipo
ui-bot = Bot { $value }
ui-bot-expert = Bot experto
ui-bot-casual = Bot aficionado
ui-bot-idle = Bot inmóvil
ui-left_keys = Teclado izq.
ui-right_keys = Teclado der.
ui-mouse = Ratón
ui-touch = Pantalla táctil
ui-gamepad = Mando { $value }
ui-stick = Palanca
ui-move = Mover

## Pause and results

ui-paused = Pausa
ui-go-on = Seguir jugando
ui-turn-of = Turno del jugador { $value }
ui-so-many-lives = { $value ->
    [one] Una vida
   *[other] { $value } vidas
}
ui-finished = Ha terminado
ui-winner = ¡Gana el jugador { $value }!
ui-draw = Empate
ui-restart = Reiniciar
ui-restart-level = Repetir este nivel
    .description = Repetir marca tu puntuación con ↻.
ui-restart-game = Empezar otra partida
ui-restart-game-from = Otra partida desde el nivel { $value }
ui-restart-keeps = Si empiezas otra, esta queda guardada.
ui-restart-drops = Si empiezas otra, esta se descarta.
ui-save-and-title = Guardar e ir al inicio
ui-save-and-quit = Guardar y salir
ui-won = ¡Has ganado!
ui-lost = Fin de la partida
ui-place = N.º { $value }
ui-sign = Firmar tu récord
ui-sign-as = { $value }: firmar
ui-go-on-from = Seguir desde el nivel { $level }, { $name }
ui-again = Jugar otra vez
ui-title = Ir al inicio
ui-your-name = Tu nombre
ui-erase = Borrar
ui-done = Listo
ui-type-seed = Semilla
    .description = La misma semilla da los mismos niveles. Los récords y los desbloqueos cuentan igual.
ui-any-seed = Al azar
ui-open-to = Abierto hasta el { $value }.
ui-copied = Copiado al portapapeles
ui-not-copied = No se puede usar el portapapeles

## Scores and replays

ui-mode = Modo
ui-day = Día
ui-seed = Semilla { $value }
ui-no-scores = Aún no hay récords
ui-nameless = Anónimo
ui-levels-played = Niveles { $first } a { $last }
ui-levels-won = { $value }, con victoria
ui-mark-unlocked = Con todo desbloqueado
ui-mark-assisted = Con el juego más lento o la guía de tiro
ui-mark-retried = Con algún nivel repetido
ui-mark-edited = Con reglas editadas o actualizadas
ui-mark-packs = Con otros paquetes
ui-watch = Ver la repetición
ui-verify = Verificar
ui-export = Copiar a un archivo para compartir
ui-exported = Guardada en { $value }. Se abre desde Repeticiones de amigos.
ui-replays = Repeticiones de amigos
    .description = Aquí aparecen las que hay en { $value }
ui-add-replays = Mira una repetición que te hayan enviado.
ui-check-running = Verificando…
ui-check-verified = ✓ Verificada
ui-check-other-rules = ✓ Verificada, con otras reglas
ui-check-other-version = Sin verificar: otra versión
ui-check-differs = ✗ No coincide
ui-replay-play = ▶ Seguir
ui-replay-hold = ❚❚ Pausa

## The guide

ui-chapter = Capítulo
ui-guide-bricks = Ladrillos
ui-guide-powerups = Cápsulas
ui-guide-perks = Ventajas
ui-guide-actors = Enemigos
ui-unbreakable-fact = Irrompible
ui-hits = { $value ->
    [one] Un golpe
   *[other] { $value } golpes
}
ui-only-in = Solo en { $value }
ui-harmful = Perjudicial
ui-lasts = { $value } s

## Packs

ui-always-on = Siempre activo
ui-damaged = Dañado
ui-pack-by = De { $value }
ui-pack-changes = Modifica: { $value }
ui-reset-profile = Restablecer su perfil
    .description = Olvida todo lo que este paquete guarda entre partidas, como monedas y desbloqueos. Se conservan las puntuaciones, las medallas y las partidas guardadas.
ui-reset-profile-surely = ¿Restablecerlo para siempre?
ui-profile-reset = Se ha restablecido el perfil del paquete.
ui-profile-not-migrated = Un paquete no pudo actualizar tu perfil ({ $value }). No se pierde nada: se recuperará cuando se corrija el paquete.
ui-remove-pack = Quitarlo
    .description = Borra este paquete. Sus puntuaciones, sus partidas y su perfil se conservan por si vuelves a añadirlo.
ui-remove-pack-surely = ¿Quitarlo para siempre?
ui-removed = Quitado: { $value }
ui-add-packs = Añade un paquete desde su zip.
    .description = Los paquetes se guardan en { $value }
ui-open-studio = Abrir el estudio
    .description = Cambia las reglas y los niveles del juego, y descarga tu trabajo como paquete. El estudio está en inglés.
ui-free-text = Se cambia en [options], en settings.toml.
ui-installed = Instalado: { $value }
ui-changed-game = Juegas con una copia modificada de Rebote hasta que cierres el juego
ui-reloaded = Recargado
ui-storage-full = El almacenamiento del navegador está lleno y algunos archivos nuevos no se guardan. Borra una partida o un paquete, o exporta tus archivos.
ui-storage-blocked = El navegador no deja que esta página guarde nada, así que tus partidas y puntuaciones se perderán al cerrarla. Exporta tus archivos para conservarlas.
ui-file-too-large = { $value } es demasiado grande: el límite es de 256 MB, en 10.000 archivos
ui-file-not-read = No se puede leer { $value }
ui-files-gone = { $value } se ha movido o borrado; sigue cargado hasta que salgas
ui-edit-refused = Siguen las reglas anteriores. Corrígelo y guarda, u oculta esto con F1.
ui-game-goes-on = El juego continúa. Corrígelo y guarda, u oculta esto con F1.
ui-tap-to-hide = Toca para ocultar esto.
ui-more-problems-unseen = Hay { $value } más.
ui-more-problems = Hay { $value } más en la terminal.

## Settings

ui-language = Idioma
ui-language-auto = El del sistema
ui-key-is-needed = Es la única forma de lanzar o pausar con este dispositivo. Asígnales otra antes.
ui-key-is-reserved = { $value } siempre oculta los errores, así que no puede hacer otra cosa.
ui-key-swapped = { $key } era de «{ $other }», que ahora tiene { $left }.
ui-key-taken = { $key } era de «{ $other }», que se queda sin nada en este dispositivo.
ui-key-shared = { $key } sirve a la vez para «{ $one }» y para «{ $other }».
ui-settings-file = Todos los ajustes están también en { $value }
ui-display = Pantalla
    .description = Pantalla completa, fluidez y calidad.
ui-display-full_screen = Pantalla completa
    .description = Ocupa toda la pantalla en lugar de una ventana.
ui-display-vsync = Sincronía vertical
    .description = Sigue el ritmo de la pantalla para que la imagen no se parta.
ui-display-frame_cap = Límite de FPS
    .description = El máximo de fotogramas por segundo. El juego es igual a cualquier ritmo.
ui-display-quality = Calidad
    .description = La media tiene fondos fijos. La baja, además, un brillo más simple y menos chispas.
    .auto = Automática
    .high = Alta
    .medium = Media
    .low = Baja
ui-display-show_fps = Mostrar FPS
    .description = Muestra los fotogramas por segundo en una esquina.
ui-sound = Sonido
    .description = El volumen de la música y de los efectos.
ui-sound-master = General
    .description = El volumen de todo.
ui-sound-music = Música
    .description = El volumen de la música.
ui-sound-effects = Efectos
    .description = El volumen de los golpes, las cápsulas y los menús.
ui-sound-muted = Silencio
    .description = Nada en el juego se indica solo con sonido.
ui-sound-on = Sonido activado
ui-sound-off = Sonido desactivado
ui-accessibility = Accesibilidad
    .description = Velocidad, puntería, colores, movimiento y tamaño del texto.
ui-accessibility-game_speed = Velocidad
    .description = Lo ralentiza todo. Los récords conseguidos así llevan una marca.
ui-accessibility-aim_guide = Guía de tiro
    .description = Muestra adónde va la bola y adónde la enviará la pala. Los récords conseguidos así llevan una marca.
ui-accessibility-palette = Colores
    .description = Separa los colores que confunde cada tipo de daltonismo.
    .standard = Normales
    .protan = Protanopía
    .deutan = Deuteranopía
    .tritan = Tritanopía
ui-accessibility-shake = Temblor
    .description = Cuánto tiembla y se acerca la imagen. Al 0%, una cámara salta en vez de deslizarse.
ui-accessibility-glow = Brillo
    .description = Cuánta luz desprenden las cosas brillantes.
ui-accessibility-no_flashes = Sin destellos
    .description = Nada destella ni palpita, y las chispas y los rayos son tenues.
ui-accessibility-no_screen_effects = Sin efectos de pantalla
    .description = Quita lo que los paquetes ponen sobre toda la imagen, como las líneas de barrido.
ui-accessibility-text_size = Tamaño del texto
    .description = En los menús y junto al campo.
ui-controls = Controles
    .description = Teclas, botones, sensibilidad y vibración.
ui-controls-mouse_speed = Ratón
    .description = Su sensibilidad. Al 100% la pala sigue al puntero.
ui-controls-touch_speed = Pantalla táctil
    .description = Cuánto se mueve la pala al arrastrar el dedo.
ui-controls-key_speed = Teclas
    .description = A qué velocidad mueven la pala las teclas y la cruceta.
ui-controls-stick_speed = Palanca
    .description = A qué velocidad mueve la pala la palanca, a fondo.
ui-controls-rumble = Vibración
    .description = Con cuánta fuerza vibra el mando.
ui-keys-left = Izquierda
ui-keys-right = Derecha
ui-keys-launch = Lanzar
ui-keys-pause = Pausa
ui-keys-mute = Silenciar
ui-keys-full_screen = Pantalla completa
ui-half = Mitad del teclado
    .description = Cuando varios juegan a la vez, cada mitad del teclado es de un jugador.
ui-half-left = izquierda
ui-half-right = derecha
ui-half-up = arriba
ui-half-down = abajo
ui-half-launch = lanzar
ui-half-action_1 = acción 1
ui-half-action_2 = acción 2
ui-half-action_3 = acción 3
ui-half-action_4 = acción 4
ui-key-not-on-keyboard = Tiene que ser una tecla del teclado.
ui-rebind = Elige esto y pulsa una tecla o un botón. Sustituye a los demás del mismo dispositivo.
ui-press-a-key = Pulsa uno… { $value }
ui-reset-keys = Restablecer las teclas
ui-key-space = Espacio
ui-key-enter = Intro
ui-key-shift = Mayús
ui-key-mouse_left = Clic
ui-key-mouse_right = Clic derecho
ui-key-mouse_middle = Clic central
ui-key-mouse_back = Ratón atrás
ui-key-mouse_forward = Ratón adelante
ui-key-pad = Mando { $value }
ui-pad-connected = Mando conectado
ui-pad-lost = Mando desconectado

## Stored files

ui-set-aside = { $file } estaba dañado. Se ha apartado como { $aside }.
ui-newer-file = Un Rebote más reciente escribió { $value }, así que este no lo toca.
ui-unreadable = No se puede leer { $file }: { $cause }
ui-unwritable = No se puede guardar { $file }: { $cause }
ui-bad-line = { $file }: { $text } no es TOML válido y se ignora.
ui-unknown-setting = { $file }: no existe el ajuste `{ $key }`.
ui-bad-setting = { $file }: `{ $key }` debe ser { $expected }, así que se usa su valor normal.

## Opening, exporting and importing files

ui-open-file = Abrir un archivo…
ui-no-file-dialog = No se puede mostrar el selector de archivos. Instala xdg-desktop-portal o zenity, o abre el archivo con Rebote desde tu gestor de archivos.
ui-downloading = Descargando { $value }
ui-export-files = Exportar mis archivos
    .description = Crea un zip con tus ajustes, puntuaciones, progreso, partidas, paquetes y niveles, para guardarlo o llevarlo a otro dispositivo.
    .folder = Se guarda en { $value }
ui-files-exported = Guardado en { $value }
ui-not-exported = No se puede crear el zip de tus archivos: { $value }
ui-import-files = Importar archivos…
    .description = Añade lo que hay en un zip exportado. No pierdes nada de lo que tienes aquí.
ui-imported = Importado: { $value }.
ui-imported-nothing = No había nada nuevo que importar.
ui-imported-scores = { $value ->
    [one] una puntuación
   *[other] { $value } puntuaciones
}
ui-imported-replays = { $value ->
    [one] una repetición
   *[other] { $value } repeticiones
}
ui-imported-saves = { $value ->
    [one] una partida
   *[other] { $value } partidas
}
ui-imported-progress = tu progreso
ui-imported-packs = { $value ->
    [one] un paquete
   *[other] { $value } paquetes
}
ui-imported-sets = { $value ->
    [one] una colección de niveles
   *[other] { $value } colecciones de niveles
}
ui-imported-settings = { $value ->
    [one] un ajuste
   *[other] { $value } ajustes
}
ui-imported-profiles = { $value ->
    [one] el perfil de un paquete
   *[other] { $value } perfiles de paquetes
}
ui-left-out = Se ha omitido { $value }
ui-left-out-damaged = Se ha omitido { $value }, que está dañado.
ui-left-out-newer = Se ha omitido { $value }, que escribió un Rebote más reciente.
ui-left-out-profile = Se conserva tu perfil de { $value }. Para combinar los dos, añade la última versión de ese paquete y vuelve a importar.
