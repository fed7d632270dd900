### Model-translated from ../en/effects.ftl.

advice-waits = Mach einen Wartezug
advice-joins = Bau an deinen Stein an
advice-cuts = Stell dich in den Weg
advice-opens-lines = Halte viele Linien offen

look-breaks = Suche einen Zug, der die { line-direction }e Linie der Gegenseite unterbricht.
look-undercuts = Suche eine eigene Drohung, die in derselben Spalte tiefer liegt als die der Gegenseite.
look-makes-threat = Suche einen Zug, der eine { line-direction }e Drohung in Reihe { $row } baut.
look-stops-threat = Suche einen Zug, der eine { line-direction }e Drohung in Reihe { $row } verhindert, bevor sie entsteht.
look-forces-block = Suche eine { line-direction }e Drohung, die sofort geblockt werden muss.
look-waits =
    { $spare ->
        [1] Lass die Drohungen stehen und zähle die Wartefelder. Eines ist noch frei.
       *[other] Lass die Drohungen stehen und zähle die Wartefelder. { $spare } sind noch frei.
    }
look-joins = Dein Stein in Reihe { $row } hat Platz für einen { line-direction }en { line-length }. Bau dort an.
look-cuts = Der fremde Stein in Reihe { $row } hat Platz für einen { line-direction }en { line-length }. Stell dich in diese Linie.
look-opens-lines =
    { $lines ->
        [0] Suche einen Zug, der nur abwartet.
        [1] Suche ein Feld in einem { line-length }, den du noch bilden kannst.
       *[other] Suche ein Feld, das zu { $lines } { line-length }n gehört, die du noch bilden kannst.
    }
look-shuts-lines = Suche ein Feld, das die Gegenseite für { $lines } { line-length } brauchen könnte, und nimm es zuerst.

effect-blocks = Das blockt die Drohung in Spalte { $column }, Reihe { $row }.
effect-breaks = Das unterbricht die { line-direction }e Linie, die die Partie gewonnen hat.
effect-undercuts = Das baut eine Drohung in Spalte { $column }, Reihe { $row }. Sie liegt unter der fremden und kommt zuerst dran.
effect-makes-threat = Das baut eine { line-direction }e Drohung in Spalte { $column }, Reihe { $row }.
effect-stops-threat = Das besetzt das Feld, das der Gegenseite eine Drohung in Spalte { $column }, Reihe { $row } gäbe.
effect-forces-block = Das erzwingt einen Block in Spalte { $column }, Reihe { $row }.
effect-waits = Das ist ein Wartezug, der keine Drohung freilegt.
effect-joins = Das baut an den Stein in Spalte { $column }, Reihe { $row } an, in einer noch offenen { line-direction }en Linie.
effect-cuts = Das nimmt dem fremden Stein in Spalte { $column }, Reihe { $row } eine { line-direction }e Linie.
effect-opens-lines =
    { $lines ->
        [0] Der Zug wartet nur ab.
        [1] Das Feld gehört zu einem { line-length }, der noch möglich ist.
       *[other] Das Feld gehört zu { $lines } { line-length }n, die noch möglich sind.
    }
effect-shuts-lines = Das verdirbt { $lines } { line-length }, die die Gegenseite noch bilden könnte.
effect-more-lines = Durch dieses Feld laufen mehr mögliche { line-length } als durch das gespielte: { $lines } gegen { $fewer }.
