### Model-translated from ../en/four.ftl.

four-rules = Por turnos, cada cual suelta una ficha en una columna; empieza el rojo. Gana quien alinee cuatro en horizontal, vertical o diagonal. Otros tableros pueden pedir tres, cinco o seis. Haz clic en una columna, o tócala y levanta el dedo.
four-rule-on-board = Alinea cuatro fichas tuyas en horizontal, vertical o diagonal. Elige una columna.
four-keys-digits = 1 a 9, 0
four-keys-digits-action = Soltar en esa columna
four-keys-arrows = ← →, Enter
four-keys-arrows-action = Elegir columna y soltar
four-keys-hint-action = Pista: la idea y luego la columna
four-keys-threats = T
four-keys-threats-action = Ver u ocultar las amenazas

who-plays = ¿Quién juega?
person = Persona
computer = Máquina
swap-colors = Cambiar color
colors-swapped = Se cambian los colores. Empieza { $name }.
start = Jugar
move-order =
    { $color ->
        [red] Juega primero
       *[yellow] Juega después
    }
choice-for-color = { color-title }: { $choice }
name-for-color = Nombre del { color-noun }

rematch = Revancha
seat-winner = Ganó
seat-waiting = Espera
seat-paused = En pausa
seat-thinking = Pensando…
seat-your-move = Te toca
play-from-here-question = Llevas el { color-noun } y te toca. ¿Contra qué nivel?

banner-draw = Empate
banner-color-wins = ¡Gana { color-title }!
banner-you-win = ¡Ganaste!
banner-name-wins = ¡Gana { $name }!
summary-players = { $red } vs. { $yellow }
summary-you-won = Ganaste
summary-won = Ganó { $name }
summary-drawn = Empate
summary-moves-so-far =
    { $moves ->
        [one] Va { $moves } jugada
       *[other] Van { $moves } jugadas
    }

coach-near-dangers = Tutor: peligros
coach-warnings = Tutor: avisos
coach-values = Tutor: valores
coaching-off = No
coaching-off-meaning = El tutor solo habla si le pides una pista.
coaching-near-dangers = Peligros
coaching-near-dangers-meaning = Te avisa si pasas algo por alto o puedes perder en tres jugadas o menos, y dibuja el peligro.
coaching-warnings = Avisos
coaching-warnings-meaning = También avisa si una jugada deja ir la victoria o el empate, por lejana que esté la razón.
coaching-values = Valores
coaching-values-meaning = Bajo cada columna, cómo termina con juego perfecto.
play-column = Juega en la { $column }
take-back = Deshacer
touch-to-block = Toca la casilla de la flecha para jugar ahí en su lugar.
touch-to-block-and-lose = Toca la casilla de la flecha para jugar ahí. Cuenta como derrota.
play-on = Seguir
taken-back-caption = Por qué no la { $column }
to-move-caption = Juega el { color-noun }
inquiry-caption = Si el { color-noun } juega en la { $column }
inquiry-draw = Empate
inquiry-draw-detail = Tras esa jugada nadie puede forzar la victoria. Con juego perfecto, el tablero se llena.
not-proved = Aún no se sabe
proved-win = El { color-noun } puede forzar la victoria
values-unknown-detail = Una columna con ? era demasiado profunda para calcularla a tiempo.
move-unknown-detail = Esta jugada era demasiado profunda para calcularla a tiempo.
think-longer = Pensar más ({ $seconds } s)
values-caption-pick = Valores del { color-noun }. Elige uno y verás por qué.
ask-for-reason = Por qué la { $column }
value-win-in = Gana
value-lose-in = Pierde

threats = Amenazas
show-threats = Ver todas las amenazas del tablero
threats-on-notice = Se ven todas las amenazas. En partida, cuenta como ayuda.
threats-off-notice = Amenazas ocultas.
row-odd = impar
row-even = par
drawing-legend =
    { $moves ->
        [1] La ficha con el 1 aún no se ha jugado.
       *[other] Las fichas con número son las próximas jugadas.
    }

habit-win = Antes de cada jugada, busca una columna que gane en el acto.
habit-block = Antes de cada jugada, mira dónde podría ganar tu rival y juega tú ahí primero.
habit-not-under = Antes de soltar una ficha, mira la casilla de encima: ¿ganaría ahí tu rival?
habit-make-two-threats = Busca una jugada que te dé dos formas de ganar a la vez.
habit-stop-two-threats = Vigila las líneas que darían a tu rival dos formas de ganar, y corta una pronto.
habit-make-stack = Si tienes una amenaza, intenta crear otra justo encima o debajo.
habit-stop-stack = Si tu rival puede lograr dos amenazas en una columna, corta pronto una de las líneas.
habit-count = Si quedan pocas jugadas seguras, cuéntalas. Quien las agote tendrá que jugar bajo una amenaza.

set-up-position = Colocar…
editor-title = Crear una posición
editor-erase = Borrar
editor-clear = Vaciar el tablero
editor-analyse = Analizar
editor-empty = Tablero vacío
editor-help = Elige un color y marca las casillas de sus fichas. El rojo es quien empezó.
editor-to-move = Juega el { color-noun }
editor-won = Ganó el { color-noun }
editor-impossible = Ninguna partida queda así
editor-floating = La ficha de la columna { $column }, fila { $row }, flota: la casilla de abajo está vacía.
editor-counts = El rojo tiene { $red } y el amarillo, { $yellow }. El rojo empieza, así que debe tener las mismas fichas o una más.
editor-yellow-began = El rojo tiene { $red } y el amarillo, { $yellow }, pero empieza el rojo. Añade una ficha roja, o cambia los colores si empezó el amarillo.
editor-play-after-win = El { color-noun } tiene una línea ganadora, y después cayeron más fichas.
editor-both-have-a-line = Los dos tienen una línea ganadora, pero la primera termina la partida.
editor-unreachable = Las cuentas cuadran, pero estas fichas no pudieron caer por turnos empezando el rojo. Si empezó el amarillo, cambia los colores.

key-moments = MOMENTOS CLAVE
find-better-move = Mejorar jugada
show-me = Mostrar
try-to-defend = Defender
lesson-link = Lección: { $title }
move-caption = Jugada { $number }
moment-caption = Jugada { $number } · { $title }
line-caption = Juego perfecto · { $shown }/{ $moves }
defence-caption = Defiendes con el { color-noun }
defence-headline = ¿Frenarás al { color-noun }?
defence-detail =
    { $discs ->
        [1] Elige una columna. La máquina lleva el { color-noun } y solo necesita una ficha más.
       *[other] Elige una columna. La máquina lleva el { color-noun } y le bastan { $discs } fichas más.
    }
defence-over = La trampa se cerró
defence-over-detail = Desde ahí nada frena al { color-noun }.
defence-decided-at = Se decidió en la jugada { $number }.
defend-again = Probar otra defensa
review-working-detail = Enseguida verás en el tablero el primer momento clave.
review-standing = { color-title }: { $standing }
show-better-line = Mejor opción
review-start = El inicio
review-start-detail = Avanza con ← y →, o prueba una jugada en el tablero.
review-played = { color-title }, { $column }: { $grade }
percent = { $percent } %
your-accuracy = Tu precisión
accuracy-of = Precisión de { $name }

spoken-columns = Desde abajo. { $columns }
spoken-column =
    { $count ->
        [0] Columna { $column }: vacía.
       *[other] Columna { $column }: { $discs }.
    }
spoken-drop = El { color-noun } juega en la columna { $column }, fila { $row }.
spoken-value = Columna { $column } para el { color-noun }: { $value }
spoken-coming-move = Por jugar, { $number }: { color-noun } en la columna { $column }, fila { $row }
spoken-editor-disc = Columna { $column }, fila { $row }: { color-noun }
spoken-editor-empty = Columna { $column }, fila { $row }: vacía
spoken-marked-cell = Marcada: columna { $column }, fila { $row }
spoken-grade = Nota de la jugada { $number }: { $grade }
spoken-speech = { $name } dice: { $words }
