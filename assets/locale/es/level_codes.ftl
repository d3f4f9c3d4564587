## Niveles que se comparten como texto

ui-paste-code = Pegar el código de un nivel
    .description = Copia el código o el enlace de un nivel y elige esto para añadirlo.
