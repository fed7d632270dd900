### Model-translated from ../en/story.ftl.

grade-defence = defensa
nothing-at-stake = Nada en juego
summary-kept-win = { color-title } podía forzar la victoria desde el inicio y nunca la soltó.

story-start = El inicio
story-moves = Jugadas { $earlier } y { $last }
story-end = El final

story-left-opening =
    { $who ->
        [you] Te saliste de tu apertura
       *[other] { $name } se salió de la apertura
    }
story-last-chance = La última ocasión de cortar la línea
story-blocks =
    { $who ->
        [you] Tuviste que bloquear
       *[other] { $name } tuvo que bloquear
    }
story-threat-at-start = Ya espera una amenaza
story-threat =
    { $who ->
        [you] Creaste una amenaza para luego
       *[other] { $name } creó una amenaza para luego
    }
story-row-threat =
    { $color ->
        [red] { mover-title } { $who ->
            [you] creaste
           *[other] creó
        } una amenaza en fila impar
       *[yellow] { mover-title } { $who ->
            [you] creaste
           *[other] creó
        } una amenaza en fila par
    }
story-undercuts =
    { $who ->
        [you] Amenazaste por debajo
       *[other] { $name } amenazó por debajo
    }
story-held = Una amenaza quedó en nada
story-no-safe-move =
    { $who ->
        [you] Te quedaste sin jugadas seguras
       *[other] { $name } se quedó sin jugadas seguras
    }
story-full = El tablero se llenó
story-unfinished = La partida se detiene aquí

story-not-the-opening = La columna { $played } no es la jugada de la apertura.
story-opening-plays = La apertura juega la columna { $best }.
story-no-harm = Esta jugada no hizo daño.
story-avoids-it = La columna { $best } lo evita.
story-standing-unknown = No se sabe quién puede forzar la victoria desde aquí.
story-had-slipped = { $name } había fallado en la jugada { $number }.
story-now-loses =
    { $who ->
        [you] Tras la columna { $played }, puedes forzar la victoria en { $discs }.
       *[other] Tras la columna { $played }, { $name } puede forzar la victoria en { $discs }.
    }
story-missed = Había una victoria en { $discs }, y la columna { $played } la dejó pasar.
story-left-open = A una línea { line-direction } solo le faltaba una ficha, y la columna { $played } dejó libre su casilla.
story-went-under = La columna { $played } abrió la casilla de encima, en la fila { $row }, donde una ficha hace { line-length } { line-direction }.
story-gave-cell = Esa jugada regaló la casilla de encima, en la fila { $row }, que acabó en la línea ganadora.
story-spoilt-threat = Esa jugada cayó justo bajo la amenaza propia de la fila { $row }, que ya se podía bloquear.
story-best-defence = Contra la mejor defensa habría sido en { $discs }.
story-keeps-win = La columna { $best } conserva la victoria.

story-line =
    { $who ->
        [you] Tu línea ganadora iba { line-direction }, de la columna { $column }, fila { $row } a la columna { $other_column }, fila { $other_row }.
       *[other] { $name } ganó con una línea { line-direction }, de la columna { $column }, fila { $row } a la columna { $other_column }, fila { $other_row }.
    }
story-chance = La última ocasión de cortarla pronto fue la jugada { $number }, en la columna { $column }.
story-chance-here = La columna { $column } la habría cortado aquí.
story-chance-saves = Eso habría salvado al menos el empate.
story-chance-fails = Pero contra el juego perfecto, eso también pierde.
story-no-chance = No se pudo ocupar sin peligro ninguna de sus casillas antes de que fuera una amenaza.

story-threat-place = Espera en la columna { $column }, fila { $row }, para hacer { line-length } { line-direction }.
story-keep-out = El otro bando tiene que evitar la casilla de abajo.
story-second-threat = Otra espera en la columna { $column }, fila { $row }.
story-above = { color-title } tiene la suya más arriba, en la columna { $column }, fila { $row }, y la de abajo llega antes.
story-no-odd-threat = Rojo no tiene ninguna amenaza en fila impar que oponerle.
story-odd-beats-even = La amenaza de Amarillo en fila par no puede con ella.
story-not-enough = Eso solo no ganaba: la partida aún se podía salvar.
story-held-detail =
    { $number ->
        [0] La amenaza de { color-title } en la columna { $column }, fila { $row } esperaba desde el inicio, y ahora quedó bloqueada.
       *[other] La amenaza de { color-title } en la columna { $column }, fila { $row } esperaba desde la jugada { $number }, y ahora quedó bloqueada.
    }

story-four = La última ficha hizo { line-length } { line-direction } en la columna { $column }, fila { $row }.
story-forced =
    { $count ->
        [1] La jugada { $numbers } fue un bloqueo forzado.
       *[other] Estas jugadas fueron bloqueos forzados: { $numbers }.
    }
story-two-threats =
    { $number ->
        [0] Desde el inicio
       *[other] Tras la jugada { $number }
    } había dos amenazas abiertas: columna { $column }, fila { $row } y columna { $other_column }, fila { $other_row }. Solo se podía bloquear una.
story-stacked-threats =
    { $number ->
        [0] Desde el inicio
       *[other] Tras la jugada { $number }
    } había dos amenazas apiladas en la columna { $column }. Bloquear la fila { $row } abre la fila { $other_row }.
story-gave-up =
    { $who ->
        [you] En la jugada { $number } renunciaste a tu amenaza de la columna { $column }, al jugar debajo.
       *[other] En la jugada { $number }, { $name } renunció a su amenaza de la columna { $column }, al jugar debajo.
    }
story-ran-out = En la jugada { $number }, todas las columnas libres caían bajo una amenaza. La columna { $column } abrió la casilla ganadora, en la fila { $row }.
story-blocks-made = Amenazas bloqueadas: { $red } por el rojo y { $yellow } por el amarillo.
story-no-room =
    { $number ->
        [0] Desde el inicio,
       *[other] Tras la jugada { $number },
    } ningún bando tenía sitio para { line-length } en línea.
story-standing =
    { $who ->
        [you] Puedes forzar la victoria en { $discs }.
       *[other] { $name } puede forzar la victoria en { $discs }.
    }
story-standing-draw = Con juego perfecto, es empate.

loss-cause =
    { $cause ->
        [oversight] Un descuido
        [trap] Una trampa
        [stacked_threats] Amenazas apiladas
        [odd_threat] Una amenaza impar
        [even_threat] Una amenaza par
        [undercut] Una amenaza por debajo
       *[opening] La apertura
    }
loss-cause-commonest =
    { $cause ->
        [oversight] Pierdes sobre todo por descuidos.
        [trap] Pierdes sobre todo por trampas.
        [stacked_threats] Pierdes sobre todo por amenazas apiladas.
        [odd_threat] Pierdes sobre todo por amenazas impares.
        [even_threat] Pierdes sobre todo por amenazas pares.
        [undercut] Pierdes sobre todo por amenazas debajo de las tuyas.
       *[opening] Pierdes sobre todo en la apertura.
    }
