## Niveles que se comparten como texto

ui-paste-code = Pegar el código de un nivel
    .description = Copia el código o el enlace de un nivel y elige esto para añadirlo.
ui-code-none = Eso no es el código de un nivel. Copia un código, que empieza por REBOTE, o un enlace que lo lleve.
ui-code-cut = El código del nivel está incompleto. Cópialo entero y vuelve a pegarlo.
ui-code-damaged = El código del nivel está dañado: una parte ha cambiado o se ha perdido. Pídelo de nuevo.
ui-code-newer = El código del nivel es de una versión más reciente de Rebote. Actualiza el juego para jugarlo.
ui-code-too-large = El nivel de este código es demasiado grande para leerlo.
ui-code-not-playable = Este juego no puede cargar el nivel del código; quizá necesite una versión más reciente: { $value }
