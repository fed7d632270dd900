### Model-translated from ../en/coach-four.ftl.

column-full = La columna { $column } está llena.
no-such-column = Este tablero no tiene columna { $column }.
game-already-over = La partida ya terminó.

forecast-win = Gana en { $discs }
forecast-draw = Empate
forecast-loss = Pierde en { $discs }

remark = { $headline }. { $detail }
idea-win-now = Ya puedes ganar
idea-block = Debes bloquear
idea-two-threats = Crea dos amenazas
idea-stop-two-threats = Cuidado con la trampa
idea-not-under = No juegues bajo una amenaza
idea-win = Tienes victoria forzada
idea-win-detail =
    { $columns ->
        [1] Solo gana una columna, en { $discs } como mínimo.
        [every] Todas las columnas ganan, la mejor en { $discs }.
       *[other] Ganan { $columns } columnas, la mejor en { $discs }.
    }
idea-draw = Puedes empatar
idea-draw-detail =
    { $columns ->
        [1] Solo sirve una columna.
        [every] Sirve cualquier columna.
       *[other] Sirven { $columns } columnas.
    }
idea-loss = Resiste
idea-loss-detail = Con juego perfecto te ganan en { $discs }: alárgalo.

slip-win-to-draw = Podías forzar la victoria. Ahora solo el empate.
slip-win-to-loss = Podías forzar la victoria. Ahora puede tu rival.
slip-draw-to-loss = Podías empatar. Ahora tu rival puede forzar la victoria.

grade-best = óptima
grade-good = buena
grade-oversight = descuido
grade-mistake = error
grade-blunder = error grave
graded-win = Gana en { $discs }.
graded-draw = Empate.
graded-loss = Pierde en { $discs }.
graded-missed-win = Había una victoria en { $best }.
value-unknown = Desconocido
summary-unknown = Hasta la jugada { $number }, la partida era demasiado profunda para valorarla a tiempo. Los descuidos sí se muestran.
refutation-unknown = La columna { $played } no logra el objetivo.
graded-slower-win = Aún gana, pero en { $played } y no en { $best }.
graded-faster-loss = Ya perdía, pero ahora en { $played } y no en { $best }.
graded-win-to-draw = Empata en vez de ganar en { $best }.
graded-win-to-loss = Pierde en { $played } en vez de ganar en { $best }.
graded-draw-to-loss = Pierde en { $played } en vez de empatar.
better-move = Mejor: { $column }.
better-line = Mejor: { $column } y luego { $rest }.
color-accuracy = Precisión del { color-noun }: { $percent } %
summary-no-moves = Aún no hay jugadas.
summary-no-slip = Nadie falló: todas las jugadas mantuvieron el resultado de la primera.
summary-win-to-draw = En la jugada { $number }, el { color-noun } pasó de ganar a empatar con la columna { $column }.
summary-win-to-loss = En la jugada { $number }, el { color-noun } pasó de ganar a perder con la columna { $column }.
summary-draw-to-loss = En la jugada { $number }, el { color-noun } pasó de empatar a perder con la columna { $column }.
summary-missed-win = Ninguna jugada cambió el resultado teórico, pero en la { $number } (columna { $column }) el { color-noun } no vio una victoria.
summary-missed-block = Ninguna jugada cambió el resultado teórico, pero en la { $number } (columna { $column }) el { color-noun } no bloqueó.
summary-played-under = Ninguna jugada cambió el resultado teórico, pero en la { $number } (columna { $column }) el { color-noun } jugó bajo una amenaza.
summary-missed-trap = Ninguna jugada cambió el resultado teórico, pero en la { $number } (columna { $column }) el { color-noun } dejó ir una trampa.
summary-allowed-trap = Ninguna jugada cambió el resultado teórico, pero en la { $number } (columna { $column }) el { color-noun } permitió una trampa.

mover-title =
    { $who ->
        [you] Tú
       *[other] { $name }
    }
moment-missed-win =
    { $who ->
        [you] No viste una victoria
       *[other] { mover-title } no vio una victoria
    }
moment-missed-block =
    { $who ->
        [you] No bloqueaste
       *[other] { mover-title } no bloqueó
    }
moment-played-under =
    { $who ->
        [you] Jugaste bajo una amenaza
       *[other] { mover-title } jugó bajo una amenaza
    }
moment-missed-trap =
    { $who ->
        [you] Dejaste ir una trampa
       *[other] { mover-title } dejó ir una trampa
    }
moment-allowed-trap =
    { $who ->
        [you] Permitiste una trampa
       *[other] { mover-title } permitió una trampa
    }
moment-win-to-draw =
    { $who ->
        [you] Dejaste ir la victoria
       *[other] { mover-title } dejó ir la victoria
    }
moment-win-to-loss =
    { $who ->
        [you] Pasaste de ganar a perder
       *[other] { mover-title } pasó de ganar a perder
    }
moment-draw-to-loss =
    { $who ->
        [you] Dejaste ir el empate
       *[other] { mover-title } dejó ir el empate
    }
moment-quicker-loss =
    { $who ->
        [you] Podías resistir más
       *[other] { mover-title } podía resistir más
    }
moment-only-winning-move =
    { $who ->
        [you] Viste la única jugada ganadora
       *[other] { mover-title } vio la única jugada ganadora
    }
moment-only-drawing-move =
    { $who ->
        [you] Viste la única jugada salvadora
       *[other] { mover-title } vio la única jugada salvadora
    }
praise-only-winning-move = La columna { $column } mantiene la victoria. Las demás la dejan ir.
praise-only-drawing-move = La columna { $column } salva el empate. Las demás pierden.

line-direction =
    { $direction ->
        [across] en horizontal
        [upward] en vertical
       *[slanting] en diagonal
    }
line-length =
    { $length ->
        [3] tres
       *[4] cuatro
        [5] cinco
        [6] seis
    }
in-a-line =
    { $length ->
        [3] Tres
       *[4] Cuatro
        [5] Cinco
        [6] Seis
    } en línea
threat-description =
    { $parity ->
        [odd] El { color-noun } tiene una amenaza en la columna { $column }, fila { $row } (impar).
       *[even] El { color-noun } tiene una amenaza en la columna { $column }, fila { $row } (par).
    }
reason-title-four = { in-a-line }
reason-title-unblocked = Amenaza sin bloquear
reason-title-under = Bajo una amenaza
reason-title-two-threats = Dos amenazas a la vez
reason-title-stacked-threats = Amenazas apiladas
reason-title-zugzwang = Sin jugada segura
reason-title-deep = { $idea }, al final
reason-four =
    { $who ->
        [you] Puedes hacer { line-length } { line-direction } en la columna { $column }, fila { $row }.
       *[other] { $name } puede hacer { line-length } { line-direction } en la columna { $column }, fila { $row }.
    }
reason-unblocked =
    { $who ->
        [you] Te basta la columna { $column }, fila { $row }, para hacer { line-length } { line-direction }. La columna { $played } deja libre esa casilla.
       *[other] A { $name } le basta la columna { $column }, fila { $row }, para hacer { line-length } { line-direction }. La columna { $played } deja libre esa casilla.
    }
reason-under =
    { $who ->
        [you] Tienes una amenaza en la columna { $column }, fila { $row }. Con una ficha justo debajo, puedes jugar encima y hacer { line-length } { line-direction }.
       *[other] { $name } tiene una amenaza en la columna { $column }, fila { $row }. Con una ficha justo debajo, puede jugar encima y hacer { line-length } { line-direction }.
    }
reason-trap-open =
    { $who ->
        [you] Puedes jugar la columna { $first }.
       *[other] { $name } puede jugar la columna { $first }.
    }
reason-trap-allowed =
    { $who ->
        [you] Tras la columna { $played }, puedes jugar la { $first }.
       *[other] Tras la columna { $played }, { $name } puede jugar la { $first }.
    }
reason-win-open =
    { $who ->
        [you] Puedes forzar la victoria en { $discs } si empiezas por la columna { $first }.
       *[other] { $name } puede forzar la victoria en { $discs } si empieza por la columna { $first }.
    }
reason-win-allowed =
    { $who ->
        [you] Tras la columna { $played }, puedes forzar la victoria en { $discs } si empiezas por la { $first }.
       *[other] Tras la columna { $played }, { $name } puede forzar la victoria en { $discs } si empieza por la { $first }.
    }
reason-deep-win-open =
    { $who ->
        [you] Es difícil de ver: puedes forzar la victoria en { $discs } si empiezas por la columna { $first }.
       *[other] Es difícil de ver: { $name } puede forzar la victoria en { $discs } si empieza por la columna { $first }.
    }
reason-deep-win-allowed =
    { $who ->
        [you] Es difícil de ver: tras la columna { $played }, puedes forzar la victoria en { $discs }.
       *[other] Es difícil de ver: tras la columna { $played }, { $name } puede forzar la victoria en { $discs }.
    }
reason-key-threat =
    { $turns ->
        [0] La amenaza clave queda ya en el tablero, en la columna { $column }, fila { $row }.
        [1] La amenaza clave llega con la próxima jugada, en la columna { $column }, fila { $row }.
       *[other] La amenaza clave tarda { $turns } turnos en llegar, en la columna { $column }, fila { $row }.
    }

ending-two-threats =
    { $when ->
        [now] Eso crea dos amenazas a la vez: columna { $column }, fila { $row }, y columna { $other_column }, fila { $other_row }. Solo se puede bloquear una.
        [always] Termina con dos amenazas a la vez: columna { $column }, fila { $row }, y columna { $other_column }, fila { $other_row }.
       *[best-defence] Con la mejor defensa, termina con dos amenazas a la vez: columna { $column }, fila { $row }, y columna { $other_column }, fila { $other_row }.
    }
ending-stacked-threats =
    { $when ->
        [now] Eso crea dos amenazas apiladas en la columna { $column }. Bloquear la fila { $lower } abre la { $upper }.
        [always] Termina con dos amenazas apiladas en la columna { $column }: bloquear la fila { $lower } abre la { $upper }.
       *[best-defence] Con la mejor defensa, termina con dos amenazas apiladas en la columna { $column }: bloquear la fila { $lower } abre la { $upper }.
    }
ending-zugzwang =
    { $when ->
        [now]
            { $who ->
                [you] Así no tienes jugada segura y debes jugar bajo una amenaza: columna { $column }, fila { $row }.
               *[other] Así { $name } no tiene jugada segura y debe jugar bajo una amenaza: columna { $column }, fila { $row }.
            }
        [always]
            { $who ->
                [you] Te quedas sin jugadas seguras y debes jugar bajo una amenaza: columna { $column }, fila { $row }.
               *[other] { $name } se queda sin jugadas seguras y debe jugar bajo una amenaza: columna { $column }, fila { $row }.
            }
       *[best-defence]
            { $who ->
                [you] Con la mejor defensa, te quedas sin jugadas seguras y debes jugar bajo una amenaza: columna { $column }, fila { $row }.
               *[other] Con la mejor defensa, { $name } se queda sin jugadas seguras y debe jugar bajo una amenaza: columna { $column }, fila { $row }.
            }
    }
plan-wins =
    { $who ->
        [you] Responde encima de cada jugada y tendrás las casillas de tu color. Así ganas.
       *[other] Si responde encima de cada jugada, { $name } se lleva las casillas de su color y gana.
    }
plan-draws =
    { $who ->
        [you] Responde encima de cada jugada y tendrás las casillas de tu color. Así no puedes perder.
       *[other] Si responde encima de cada jugada, { $name } se lleva las casillas de su color y no puede perder.
    }
plan-pairs = Pero si dos casillas están unidas, a una jugada en una se responde en la otra.
row-rule =
    { $color ->
        [red] Es una fila impar, que le toca al rojo al llenarse el tablero.
       *[yellow] Es una fila par, que le toca al amarillo al llenarse el tablero.
    }

advice-block-is-not-enough = Un bloqueo no basta
advice-no-safe-move = No queda jugada segura
advice-trap = Pon una trampa
advice-trap-coming = Se cierra una trampa
advice-make-winning-threat = Crea la amenaza que gana
advice-keeps-threat = Guarda tu amenaza para luego
advice-forces-block = Fuerza un bloqueo
advice-makes-threat = Crea una amenaza para luego
advice-stops-threat = Evita una amenaza a tiempo
advice-builds-threat = Prepara una amenaza
advice-their-threat = Vigila la línea de tu rival
outlook-win =
    { $columns ->
        [1] Solo una columna fuerza la victoria, en { $discs } { $discs ->
            [one] turno
           *[other] turnos
        }.
        [every] Todas las columnas fuerzan la victoria, la mejor en { $discs } { $discs ->
            [one] turno
           *[other] turnos
        }.
       *[other] Hay { $columns } columnas que fuerzan la victoria, la mejor en { $discs } { $discs ->
            [one] turno
           *[other] turnos
        }.
    }
outlook-loss =
    { $discs ->
        [one] Con juego perfecto te ganan en { $discs } turno.
       *[other] Con juego perfecto te ganan en { $discs } turnos.
    }
outlook-draw =
    { $columns ->
        [1] Solo una columna salva el empate.
        [every] Cualquier columna salva el empate.
       *[other] Hay { $columns } columnas que salvan el empate.
    }
clue-win-now = Una ficha más y haces { line-length } { line-direction }.
clue-block = Tu rival está a punto de hacer { line-length } { line-direction }.
clue-facing-two-threats = Tu rival tiene dos amenazas a la vez, y solo puedes bloquear una.
clue-facing-stack = Tu rival tiene dos amenazas, una sobre otra. Bloquear la de abajo abre la de arriba.
clue-no-safe-move = Todas las jugadas que quedan caen justo bajo una amenaza de tu rival.
clue-two-threats = Una jugada te da dos formas de ganar, y solo se puede bloquear una. Una de ellas va { line-direction }.
clue-stack = Una jugada te da dos amenazas, una sobre otra. La de abajo está en la fila { $row }.
clue-zugzwang = Tras la jugada correcta, tu rival solo puede jugar bajo una amenaza tuya.
clue-forcing-trap = Puedes ganar en { $discs } turnos. Empieza con una amenaza que obligue a bloquear, y busca { line-length } { line-direction } por la fila { $row }.
clue-quiet-trap = Puedes ganar en { $discs } turnos. Empieza con una jugada tranquila, que no obligue a bloquear, y busca { line-length } { line-direction } por la fila { $row }.
clue-waiting-trap = Puedes ganar en { $discs } turnos. Cuenta las jugadas seguras y deja que tu rival juegue bajo una amenaza en la fila { $row }.
clue-trap-coming = Tu rival puede forzar la victoria en { $discs } turnos, con una amenaza { line-direction } en la fila { $row }. Resiste cuanto puedas.
clue-stops-trap = Si te descuidas, tu rival gana en { $discs } turnos. Mira su línea { line-direction }, que pasa por la fila { $row }.
clue-make-winning-threat = Puedes crear una amenaza { line-direction } en la fila { $row }. Con juego perfecto, puede ser decisiva.
clue-keep-winning-threat = Tienes una amenaza { line-direction } en la fila { $row }. Con juego perfecto, puede ser decisiva.
clue-forces-block = Puedes crear una amenaza { line-direction } en la fila { $row }, que obliga a bloquear ya.
clue-makes-threat = Puedes crear una amenaza { line-direction } en la fila { $row }, donde aún no llega ninguna ficha.
clue-stops-threat = Tu rival tiene dos fichas alineadas { line-direction }. La tercera crearía una amenaza en la fila { $row }: juega donde iría esa ficha.
clue-not-under = Tu rival tiene una amenaza en la columna { $column }, fila { $row }. Con una ficha justo debajo, puede jugar encima y hacer { line-length }.
clue-keeps-threat = Tienes una amenaza en la columna { $column }, fila { $row }. Si ocupas la casilla de abajo, tu rival puede bloquearla.
clue-most-lines =
    Busca la jugada que esté en más líneas de { line-length } que aún puedas hacer. Aquí { $lines ->
        [one] es { $lines } línea
       *[other] son { $lines } líneas
    }.
clue-long-win =
    Con juego perfecto, puedes crear la amenaza decisiva en { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }, { line-direction } en la fila { $row }.
clue-long-loss =
    { $turns ->
        [0] Con juego perfecto, la amenaza de tu rival { line-direction } en la fila { $row } puede ser decisiva.
        [1] La próxima jugada de tu rival puede crear la amenaza decisiva, { line-direction } en la fila { $row }.
       *[other] Con juego perfecto, tu rival puede crear la amenaza decisiva en { $turns } turnos, { line-direction } en la fila { $row }.
    }
clue-avoids-loss = Si fallas, puedes perder en { $discs } turnos por una amenaza { line-direction } en la fila { $row }.
clue-only-value = Con juego perfecto, toda jugada que queda empata.
answer-win-now = La columna { $best } hace { line-length } { line-direction }.
answer-block = La columna { $best } bloquea la amenaza de la fila { $row }.
answer-block-is-not-enough = La columna { $best } bloquea una amenaza. Quizá tu rival no vea la otra.
answer-no-safe-move = La columna { $best } no es peor que las demás. Quizá tu rival no vea la victoria.
answer-holds-out = La columna { $best } resiste más.
answer-try = Prueba la columna { $best }.
answer-unproved = Parece la mejor jugada, pero no está demostrado.
answer-holds-draw = La columna { $best } salva el empate.
answer-wins =
    { $columns ->
        [1] Solo gana la columna { $best }.
       *[other] La columna { $best } gana antes.
    }
answer-stops-trap = Si juegas la columna { $best }, tu rival no puede ganar en { $discs }.
answer-makes-winning-threat = La columna { $best } crea una amenaza en la columna { $column }, fila { $row }.
answer-keeps-winning-threat = Mantiene tu amenaza en la columna { $column }, fila { $row }.
answer-forces-block = La columna { $best } crea una amenaza en la columna { $column }, fila { $row }, y tu rival debe bloquearla.
answer-makes-threat = La columna { $best } crea una amenaza en la columna { $column }, fila { $row }. Tu rival tendrá que evitar la casilla de abajo.
answer-stops-threat = La columna { $best } ocupa la casilla que daría a tu rival una amenaza en la columna { $column }, fila { $row }.
answer-not-under = La columna { $best } deja la amenaza de la columna { $column }, fila { $row }, fuera del alcance de tu rival.
answer-keeps-threat = La columna { $best } mantiene tu amenaza en la columna { $column }, fila { $row }.
answer-line = Jugadas de ambos bandos hasta esa amenaza: { $line }.
answer-long-win = Tras { $turns } turnos de juego perfecto, puedes tener una amenaza en la columna { $column }, fila { $row }.
answer-long-loss = La columna { $best } resiste más. Tras { $turns } turnos de juego perfecto, tu rival puede tener una amenaza en la columna { $column }, fila { $row }.
answer-near-win = El juego perfecto puede ser { $line }, y así tienes una amenaza en la columna { $column }, fila { $row }.
answer-near-loss =
    { $turns ->
        [0] La columna { $best } resiste más ante la amenaza de la columna { $column }, fila { $row }.
       *[other] La columna { $best } resiste más. El juego perfecto puede ser { $line }, y así tu rival tiene una amenaza en la columna { $column }, fila { $row }.
    }

four-puzzle-range = Gana en { $least }–{ $most }
four-puzzle-prompt = Llevas el { color-noun }. Solo una columna gana ante cualquier defensa.
four-puzzle-prompt-at-once = Llevas el { color-noun }. Solo una columna gana de inmediato.
four-puzzle-praise = No había defensa posible.
four-defence = Busca la única defensa
four-defence-prompt = Llevas el { color-noun }. Salvo una, toda columna pierde en tres jugadas o menos.
four-defence-praise = Con cualquier otra columna perdías.
four-retry-prompt = El { color-noun } eligió la columna { $column } en la jugada { $number }. Busca una mejor.
four-retry-draw = Salva el empate
four-retry-draw-praise = Esa columna salva el empate.
four-retry-win = Sigue ganando
four-retry-win-praise = Esa columna mantiene la victoria.
four-retry-last = Resiste más
four-retry-last-praise = Esa columna resiste más.
four-retry-four = Haz { line-length }
four-retry-four-praise = { in-a-line }. Mira primero si puedes ganar tú.
four-retry-block = Busca el bloqueo
four-retry-block-praise = Bloqueaste esa amenaza, pero puede venir otra. Tras cada jugada rival, pregúntate qué amenaza.
four-retry-under = No juegues bajo la amenaza
four-retry-under-praise = Así la amenaza queda fuera de alcance. Mira la casilla de encima de donde cae tu ficha.
four-retry-trap = Gana en 2
four-retry-escape = Evita la trampa
four-retry-escape-praise = Tu rival ya no puede ganar en 2.
puzzle-idea-four = La idea: cuatro en línea.
puzzle-idea-two-threats = La idea: dos amenazas a la vez. Solo se podía bloquear una.
puzzle-idea-stacked-threats = La idea: amenazas apiladas. Bloquear la de abajo abrió la de arriba.
puzzle-idea-zugzwang = La idea: no dejar jugada segura. Tu rival tuvo que jugar bajo una amenaza.
refutation-loss =
    { $discs ->
        [1] Tras la columna { $played }, el { color-noun } gana ya con la { $reply }.
       *[other] Tras la columna { $played }, el { color-noun } responde con la { $reply } y puede forzar la victoria en { $discs }.
    }
refutation-draw = Tras la columna { $played }, el { color-noun } responde con la { $reply } y puede empatar.
refutation-slow-win = Tras la columna { $played }, el { color-noun } responde con la { $reply } y ya no ganas a tiempo.
refutation-board-full = Tras la columna { $played }, el tablero se llena y nadie gana.
