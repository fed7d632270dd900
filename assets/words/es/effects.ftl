### Model-translated from ../en/effects.ftl.

advice-waits = Haz una jugada de espera
advice-joins = Apóyate en una ficha tuya
advice-cuts = Estorba a tu rival
advice-opens-lines = Deja muchas líneas abiertas

look-breaks = Busca una jugada que corte la línea { line-direction } de tu rival.
look-undercuts = Busca una amenaza tuya más abajo que la de tu rival, en la misma columna.
look-makes-threat = Busca una jugada que cree una amenaza { line-direction } en la fila { $row }.
look-stops-threat = Busca una jugada que evite a tiempo una amenaza { line-direction } en la fila { $row }.
look-forces-block = Busca una amenaza { line-direction } que haya que bloquear enseguida.
look-waits =
    { $spare ->
        [1] No toques las amenazas y cuenta las casillas de espera. Queda una.
       *[other] No toques las amenazas y cuenta las casillas de espera. Quedan { $spare }.
    }
look-joins = Tu ficha de la fila { $row } tiene sitio para { line-length } { line-direction }. Súmale otra.
look-cuts = La ficha rival de la fila { $row } tiene sitio para { line-length } { line-direction }. Métete en esa línea.
look-opens-lines =
    { $lines ->
        [0] Busca una jugada que solo gaste un turno.
        [1] Busca una casilla en una línea de { line-length } que aún puedas hacer.
       *[other] Busca una casilla que esté en { $lines } líneas de { line-length } que aún puedas hacer.
    }
look-shuts-lines = Busca una casilla que le sirva a tu rival para { $lines } líneas de { line-length }, y ocúpala antes.

effect-blocks = Bloquea la amenaza de la columna { $column }, fila { $row }.
effect-breaks = Corta la línea { line-direction } que ganó la partida.
effect-undercuts = Crea una amenaza en la columna { $column }, fila { $row }, debajo de la rival, así que llega antes.
effect-makes-threat = Crea una amenaza { line-direction } en la columna { $column }, fila { $row }.
effect-stops-threat = Ocupa la casilla que daría al otro bando una amenaza en la columna { $column }, fila { $row }.
effect-forces-block = Fuerza un bloqueo en la columna { $column }, fila { $row }.
effect-waits = Es una jugada de espera, que no destapa ninguna amenaza.
effect-joins = Se une a la ficha de la columna { $column }, fila { $row } en una línea { line-direction } aún abierta.
effect-cuts = Le corta una línea { line-direction } a la ficha rival de la columna { $column }, fila { $row }.
effect-opens-lines =
    { $lines ->
        [0] Solo gasta un turno.
        [1] Su casilla está en una línea de { line-length } aún abierta.
       *[other] Su casilla está en { $lines } líneas de { line-length } aún abiertas.
    }
effect-shuts-lines = Estropea { $lines } líneas de { line-length } que el otro bando aún podía hacer.
effect-more-lines = Por su casilla pasan más líneas de { line-length } abiertas que por la que se jugó: { $lines } frente a { $fewer }.
