### Model-translated from ../en/boards-four.ftl.

board-heading = Tablero
board-and-start = Tablero e inicio
board-choice = Tablero: { $board }
board-with-line = { $size }, { line-length } en línea
board-with-start =
    { $start ->
        [swap] { $board }, elección
       *[fair] { $board }, inicio justo
    }
board-small = Pequeño
board-classic = Clásico
board-roomy = Amplio
board-large = Grande
board-five = Cinco
board-columns = Columnas
board-rows = Filas
board-line = En línea para ganar
best-play-wins =
    { $color ->
        [red] Desde el tablero vacío, con juego perfecto gana el rojo, que empieza.
       *[yellow] Desde el tablero vacío, con juego perfecto gana el amarillo, que juega segundo.
    }
best-play-draws = Con juego perfecto, este tablero acaba en tablas.
best-play-unknown = El juego no sabe quién gana en este tablero con juego perfecto.
start-heading = Cómo empieza la partida
start-usual = Normal
start-swap = Elección
start-fair = Inicio justo
start-usual-meaning = El rojo empieza con el tablero vacío.
start-swap-meaning = Un jugador pone las tres primeras fichas, y el otro elige color.
start-fair-meaning = Se ponen unas fichas al azar, de modo que el juego perfecto acabe en tablas.
no-fair-start = Este tablero no tiene inicio justo, porque no se puede demostrar ninguno con rapidez.
fair-start-detail = Estas fichas se ponen al azar. Con juego perfecto desde aquí, nadie gana.
swap-places =
    { $who ->
        [you] Tú pones tres fichas
       *[other] { $name } pone tres fichas
    }
swap-places-detail =
    { $who ->
        [you] Roja, amarilla, roja. Luego eliges tu color.
       *[other] Roja, amarilla, roja. Luego { $name } elige color, así que déjalo igualado.
    }
swap-chooses =
    { $who ->
        [you] Elige tu color
       *[other] { $name } elige color
    }
swap-chooses-detail = El rojo tiene dos fichas, y le toca al amarillo.
take-color =
    { $color ->
        [red] Elegir rojo
       *[yellow] Elegir amarillo
    }
swap-done =
    { $who ->
        [you] Juegas con el { color-noun }
       *[other] { $name } juega con el { color-noun }
    }
swap-done-detail = { $other }. Le toca al amarillo.
swap-placer = Pone tres fichas
swap-chooser = Elige color
change-places = Cambiar de sitio
