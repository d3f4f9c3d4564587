ui-install-or-later = { $version } o posterior
ui-install-or-later-in = { $version } o una { $series }.x posterior
ui-install-or-earlier = { $version } o anterior
ui-install-later-than = posterior a { $version }
ui-install-earlier-than = anterior a { $version }
ui-install-both = { $first } y { $second }

ui-install-sentence = { $clauses }.
ui-install-and = { $first }, y { $second }
ui-install-but = { $first }, pero { $second }
ui-install-yours = { $pack }, que ya tienes,
ui-install-needs = { $pack } necesita { $versions }
ui-install-works-only-with = { $pack } solo funciona con { $other } si es { $versions }
ui-install-conflicts = { $pack } no funciona con { $versions }
ui-install-for-later-game = { $pack } es para un Rebote más reciente
ui-install-for-earlier-game = { $pack } es para un Rebote más antiguo
ui-install-you-have = tienes { $pack }
ui-install-is-folder = { $pack } es una carpeta puesta a mano, que nunca se reemplaza
ui-install-not-listed = ninguno de estos catálogos tiene { $pack }
ui-install-only-version = solo hay { $pack } { $version }
ui-install-no-such-version = no hay tal versión (la más reciente es la { $version })

ui-install-remove-first = Quita antes { $pack }.
ui-install-move-folder = Sácala antes de tu carpeta de paquetes.
ui-install-add-catalogue = Añade un catálogo que tenga la versión adecuada de { $pack }, o instálala desde un archivo.
ui-install-update-game = Actualiza antes el juego.

ui-install-unknown-pack = Ninguno de estos catálogos tiene un paquete llamado { $pack }.
ui-install-unknown-version = Ninguno de estos catálogos tiene { $versions }. Las versiones son { $listed }.
ui-install-too-complex = Estos paquetes dependen unos de otros de demasiadas formas para resolverlo.
ui-install-too-much = Es demasiado de una vez. Los límites son { $packs } paquetes y { $limit } MB.

ui-install-bad-address = «{ $value }» no es la dirección de un catálogo, como https://example.org/packs.
ui-install-no-folder = No existe la carpeta «{ $value }». La dirección de un catálogo es como https://example.org/packs.
ui-install-no-catalogue = No hay ningún catálogo en { $value }
ui-install-page-for-index = { $value } envió una página web en vez de un catálogo. Revisa la dirección, y si tu red te pide iniciar sesión.
ui-install-bad-index = El catálogo de { $value } está dañado o necesita un Rebote más reciente.
ui-install-index-too-large = El índice del catálogo de { $value } pasa de { $limit } MB, que es el límite.

ui-install-cannot-fetch = No se pudo obtener { $file }: { $reason }.
ui-install-unreachable = no se puede acceder
ui-install-untrusted = no se pudo establecer una conexión segura
ui-install-missing = ese archivo no existe
ui-install-forbidden = el servidor no lo permite
ui-install-refused = el servidor dio un error
ui-install-timed-out = el servidor tardó demasiado en responder
ui-install-too-slow = llegaba demasiado despacio
ui-install-too-large = es más grande de lo que dice el catálogo
ui-install-cut = se cortó la conexión
ui-install-too-many-redirects = tiene demasiadas redirecciones
ui-install-unsafe-redirect = redirige a una dirección que no es segura

ui-install-page-for-zip = { $value } es una página web, y no un paquete.
ui-install-too-short = { $value } es más pequeño de lo que dice el catálogo.
ui-install-wrong-hash = { $value } está dañado o cambió tras publicarse: su SHA-256 no es el del catálogo.
ui-install-bad-zip = { $value } no se puede abrir como paquete.
ui-install-wrong-pack = { $value } no es el paquete que dice el catálogo.
ui-install-changed = Tu copia de { $value } cambió mientras tanto. Inténtalo de nuevo.
ui-install-does-not-load = Lo descargado no se puede cargar, así que no se instaló nada.
ui-install-clashes = { $value } no se carga junto a los paquetes que tienes, así que no se instaló nada.
ui-install-would-break = { $value }, que ya tienes, dejaría de funcionar, así que no se instaló nada.
ui-install-cannot-store = No se pudieron guardar los paquetes, así que no se instaló nada.
