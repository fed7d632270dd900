### Model-translated from ../en/coach-four.ftl.

column-full = Spalte { $column } ist voll.
no-such-column = Dieses Brett hat keine Spalte { $column }.
game-already-over = Die Partie ist schon vorbei.

forecast-win = Sieg in { $discs }
forecast-draw = Remis
forecast-loss = Verlust in { $discs }

remark = { $headline }. { $detail }
idea-win-now = Gewinne jetzt
idea-block = Du musst blocken
idea-two-threats = Drohe doppelt
idea-stop-two-threats = Vorsicht, Falle
idea-not-under = Spiel nicht unter die Drohung
idea-win = Erzwinge den Sieg
idea-win-detail =
    { $columns ->
        [1] Nur eine Spalte gewinnt, frühestens in { $discs }.
        [every] Jede Spalte gewinnt, frühestens in { $discs }.
       *[other] { $columns } Spalten gewinnen, frühestens in { $discs }.
    }
idea-draw = Du kannst Remis halten
idea-draw-detail =
    { $columns ->
        [1] Nur eine Spalte hält es.
        [every] Jede Spalte hält es.
       *[other] { $columns } Spalten halten es.
    }
idea-loss = Halte durch
idea-loss-detail = Bestes Spiel schlägt dich in { $discs }. Zögere es hinaus.

slip-win-to-draw = Du konntest den Sieg erzwingen. Jetzt ist nur Remis drin.
slip-win-to-loss = Du konntest den Sieg erzwingen. Jetzt kann es die Gegenseite.
slip-draw-to-loss = Du konntest Remis halten. Jetzt kann die Gegenseite den Sieg erzwingen.

grade-best = optimal
grade-good = gut
grade-oversight = Versehen
grade-mistake = Fehler
grade-blunder = Patzer
graded-win = Sieg in { $discs }.
graded-draw = Remis.
graded-loss = Verlust in { $discs }.
graded-missed-win = Es gab einen Sieg in { $best }.
value-unknown = Unbekannt
summary-unknown = Bis Zug { $number } war die Partie zu tief, um sie in der Zeit zu bewerten. Versehen werden trotzdem gezeigt.
refutation-unknown = Spalte { $played } erreicht das Ziel nicht.
graded-slower-win = Gewinnt noch, aber in { $played } statt { $best }.
graded-faster-loss = Schon verloren, aber jetzt in { $played } statt { $best }.
graded-win-to-draw = Remis statt Sieg in { $best }.
graded-win-to-loss = Verlust in { $played } statt Sieg in { $best }.
graded-draw-to-loss = Verlust in { $played } statt Remis.
better-move = Besser: { $column }.
better-line = Besser: { $column }, dann { $rest }.
color-accuracy = Genauigkeit { color-title }: { $percent } %
summary-no-moves = Es gab noch keinen Zug.
summary-no-slip = Keine Fehler: Kein Zug hat den Ausgang verändert.
summary-win-to-draw = In Zug { $number } machte { color-title } mit Spalte { $column } aus dem Sieg ein Remis.
summary-win-to-loss = In Zug { $number } machte { color-title } mit Spalte { $column } aus dem Sieg eine Niederlage.
summary-draw-to-loss = In Zug { $number } machte { color-title } mit Spalte { $column } aus dem Remis eine Niederlage.
summary-missed-win = Theoretisch änderte kein Zug den Ausgang, doch in Zug { $number } verpasste { color-title } mit Spalte { $column } einen Sieg.
summary-missed-block = Theoretisch änderte kein Zug den Ausgang, doch in Zug { $number } verpasste { color-title } mit Spalte { $column } einen Block.
summary-played-under = Theoretisch änderte kein Zug den Ausgang, doch in Zug { $number } spielte { color-title } mit Spalte { $column } unter eine Drohung.
summary-missed-trap = Theoretisch änderte kein Zug den Ausgang, doch in Zug { $number } verpasste { color-title } mit Spalte { $column } eine Falle.
summary-allowed-trap = Theoretisch änderte kein Zug den Ausgang, doch in Zug { $number } ließ { color-title } mit Spalte { $column } eine Falle zu.

mover-title =
    { $who ->
        [you] Du
       *[other] { $name }
    }
moment-missed-win = { mover-title } verpasst den Sieg
moment-missed-block = { mover-title } verpasst den Block
moment-played-under =
    { $who ->
        [you] { mover-title } spielst unter eine Drohung
       *[other] { mover-title } spielt unter eine Drohung
    }
moment-missed-trap = { mover-title } verpasst eine Falle
moment-allowed-trap = { mover-title } lässt eine Falle zu
moment-win-to-draw =
    { $who ->
        [you] { mover-title } vergibst den Sieg
       *[other] { mover-title } vergibt den Sieg
    }
moment-win-to-loss =
    { $who ->
        [you] { mover-title } verschenkst die Partie
       *[other] { mover-title } verschenkt die Partie
    }
moment-draw-to-loss =
    { $who ->
        [you] { mover-title } vergibst das Remis
       *[other] { mover-title } vergibt das Remis
    }
moment-quicker-loss =
    { $who ->
        [you] { mover-title } konntest länger durchhalten
       *[other] { mover-title } konnte länger durchhalten
    }
moment-only-winning-move =
    { $who ->
        [you] { mover-title } findest den einzigen Siegzug
       *[other] { mover-title } findet den einzigen Siegzug
    }
moment-only-drawing-move =
    { $who ->
        [you] { mover-title } findest die einzige Rettung
       *[other] { mover-title } findet die einzige Rettung
    }
praise-only-winning-move = Spalte { $column } hält den Sieg. Jede andere Spalte vergibt ihn.
praise-only-drawing-move = Spalte { $column } hält das Remis. Jede andere Spalte verliert.

line-direction =
    { $direction ->
        [across] waagerecht
        [upward] senkrecht
       *[slanting] schräg
    }
line-length =
    { $length ->
        [3] Dreier
       *[4] Vierer
        [5] Fünfer
        [6] Sechser
    }
in-a-line =
    { $length ->
        [3] Drei
       *[4] Vier
        [5] Fünf
        [6] Sechs
    } in einer Linie
threat-description =
    { $parity ->
        [odd] { color-title } droht in Spalte { $column }, Reihe { $row }: eine ungerade Reihe.
       *[even] { color-title } droht in Spalte { $column }, Reihe { $row }: eine gerade Reihe.
    }
reason-title-four = Ein { line-length }
reason-title-unblocked = Eine offene Drohung
reason-title-under = Unter der Drohung
reason-title-two-threats = Doppeldrohung
reason-title-stacked-threats = Stapeldrohung
reason-title-zugzwang = Kein sicherer Zug
reason-title-deep = { $idea }, am Ende
reason-four =
    { $who ->
        [you] Du kannst in Spalte { $column }, Reihe { $row } einen { line-direction }en { line-length } bilden.
       *[other] { $name } kann in Spalte { $column }, Reihe { $row } einen { line-direction }en { line-length } bilden.
    }
reason-unblocked =
    { $who ->
        [you] Du brauchst nur Spalte { $column }, Reihe { $row } für einen { line-direction }en { line-length }. Spalte { $played } lässt das Feld frei.
       *[other] { $name } braucht nur Spalte { $column }, Reihe { $row } für einen { line-direction }en { line-length }. Spalte { $played } lässt das Feld frei.
    }
reason-under =
    { $who ->
        [you] Du drohst in Spalte { $column }, Reihe { $row }. Landet ein Stein direkt darunter, kannst du darauf einen { line-direction }en { line-length } bilden.
       *[other] { $name } droht in Spalte { $column }, Reihe { $row }. Landet ein Stein direkt darunter, kann { $name } darauf einen { line-direction }en { line-length } bilden.
    }
reason-trap-open =
    { $who ->
        [you] Du kannst Spalte { $first } spielen.
       *[other] { $name } kann Spalte { $first } spielen.
    }
reason-trap-allowed =
    { $who ->
        [you] Nach Spalte { $played } kannst du Spalte { $first } spielen.
       *[other] Nach Spalte { $played } kann { $name } Spalte { $first } spielen.
    }
reason-win-open =
    { $who ->
        [you] Du kannst mit Spalte { $first } den Sieg in { $discs } erzwingen.
       *[other] { $name } kann mit Spalte { $first } den Sieg in { $discs } erzwingen.
    }
reason-win-allowed =
    { $who ->
        [you] Nach Spalte { $played } kannst du mit Spalte { $first } den Sieg in { $discs } erzwingen.
       *[other] Nach Spalte { $played } kann { $name } mit Spalte { $first } den Sieg in { $discs } erzwingen.
    }
reason-deep-win-open =
    { $who ->
        [you] Der Grund liegt tief: Du kannst mit Spalte { $first } den Sieg in { $discs } erzwingen.
       *[other] Der Grund liegt tief: { $name } kann mit Spalte { $first } den Sieg in { $discs } erzwingen.
    }
reason-deep-win-allowed =
    { $who ->
        [you] Der Grund liegt tief: Nach Spalte { $played } kannst du den Sieg in { $discs } erzwingen.
       *[other] Der Grund liegt tief: Nach Spalte { $played } kann { $name } den Sieg in { $discs } erzwingen.
    }
reason-key-threat =
    { $turns ->
        [0] Die wichtige Drohung steht dann auf dem Brett, in Spalte { $column }, Reihe { $row }.
        [1] Die wichtige Drohung kommt mit dem nächsten Zug, in Spalte { $column }, Reihe { $row }.
       *[other] Die wichtige Drohung entsteht nach { $turns } Zügen, in Spalte { $column }, Reihe { $row }.
    }

ending-two-threats =
    { $when ->
        [now] Dann sind zwei Drohungen offen: Spalte { $column }, Reihe { $row } und Spalte { $other_column }, Reihe { $other_row }. Nur eine lässt sich blocken.
        [always] Es endet mit einer Doppeldrohung: Spalte { $column }, Reihe { $row } und Spalte { $other_column }, Reihe { $other_row }.
       *[best-defence] Bei bester Abwehr endet es mit einer Doppeldrohung: Spalte { $column }, Reihe { $row } und Spalte { $other_column }, Reihe { $other_row }.
    }
ending-stacked-threats =
    { $when ->
        [now] Dann stapeln sich zwei Drohungen in Spalte { $column }: Wer Reihe { $lower } blockt, öffnet Reihe { $upper }.
        [always] Es endet mit einer Stapeldrohung in Spalte { $column }: Wer Reihe { $lower } blockt, öffnet Reihe { $upper }.
       *[best-defence] Bei bester Abwehr endet es mit einer Stapeldrohung in Spalte { $column }: Wer Reihe { $lower } blockt, öffnet Reihe { $upper }.
    }
ending-zugzwang =
    { $when ->
        [now]
            { $who ->
                [you] Dann hast du keinen sicheren Zug und musst unter eine Drohung spielen: Spalte { $column }, Reihe { $row }.
               *[other] Dann hat { $name } keinen sicheren Zug und muss unter eine Drohung spielen: Spalte { $column }, Reihe { $row }.
            }
        [always]
            { $who ->
                [you] Du hast am Ende keinen sicheren Zug und musst unter eine Drohung spielen: Spalte { $column }, Reihe { $row }.
               *[other] { $name } hat am Ende keinen sicheren Zug und muss unter eine Drohung spielen: Spalte { $column }, Reihe { $row }.
            }
       *[best-defence]
            { $who ->
                [you] Bei bester Abwehr hast du am Ende keinen sicheren Zug und musst unter eine Drohung spielen: Spalte { $column }, Reihe { $row }.
               *[other] Bei bester Abwehr hat { $name } am Ende keinen sicheren Zug und muss unter eine Drohung spielen: Spalte { $column }, Reihe { $row }.
            }
    }
plan-wins =
    { $who ->
        [you] Antworte auf jeden Zug direkt darüber, dann bekommst du die Felder in deiner Farbe. Das gewinnt.
       *[other] { $name } antwortet auf jeden Zug direkt darüber, bekommt so die Felder in dieser Farbe und gewinnt.
    }
plan-draws =
    { $who ->
        [you] Antworte auf jeden Zug direkt darüber, dann bekommst du die Felder in deiner Farbe. So kannst du nicht verlieren.
       *[other] { $name } antwortet auf jeden Zug direkt darüber, bekommt so die Felder in dieser Farbe und kann nicht verlieren.
    }
plan-pairs = Sind zwei Felder verbunden, folgt auf einen Zug im einen die Antwort im anderen.
row-rule =
    { $color ->
        [red] Das ist eine ungerade Reihe. Die bekommt Rot, wenn sich das Brett füllt.
       *[yellow] Das ist eine gerade Reihe. Die bekommt Gelb, wenn sich das Brett füllt.
    }

advice-block-is-not-enough = Ein Block reicht nicht
advice-no-safe-move = Kein sicherer Zug mehr
advice-trap = Stell eine Falle
advice-trap-coming = Die Falle schnappt zu
advice-make-winning-threat = Bau die Drohung, die gewinnt
advice-keeps-threat = Heb dir die Drohung auf
advice-forces-block = Zwing zum Block
advice-makes-threat = Bau eine Drohung für später
advice-stops-threat = Verhindere eine Drohung
advice-builds-threat = Bereite eine Drohung vor
advice-their-threat = Achte auf die fremde Linie
outlook-win =
    { $columns ->
        [1] Nur eine Spalte erzwingt den Sieg,
        [every] Jede Spalte erzwingt den Sieg, die beste
       *[other] { $columns } Spalten erzwingen den Sieg, die beste
    } in { $discs } { $discs ->
        [one] Zug.
       *[other] Zügen.
    }
outlook-loss =
    { $discs ->
        [one] Bestes Spiel schlägt dich in { $discs } Zug.
       *[other] Bestes Spiel schlägt dich in { $discs } Zügen.
    }
outlook-draw =
    { $columns ->
        [1] Nur eine Spalte hält das Remis.
        [every] Jede Spalte hält das Remis.
       *[other] { $columns } Spalten halten das Remis.
    }
clue-win-now = Ein Stein fehlt zum { line-direction }en { line-length }.
clue-block = Die Gegenseite hat gleich einen { line-direction }en { line-length }.
clue-facing-two-threats = Die Gegenseite hat zwei Drohungen, und du kannst nur eine blocken.
clue-facing-stack = Die Gegenseite hat zwei Drohungen übereinander. Blockst du die untere, öffnest du die obere.
clue-no-safe-move = Jeder übrige Zug landet direkt unter einer Drohung der Gegenseite.
clue-two-threats = Ein Zug gibt dir zwei Wege zum Sieg, und nur einer lässt sich blocken. Einer davon verläuft { line-direction }.
clue-stack = Ein Zug gibt dir zwei Drohungen übereinander. Die untere liegt in Reihe { $row }.
clue-zugzwang = Nach dem richtigen Zug muss die Gegenseite unter eine deiner Drohungen spielen.
clue-forcing-trap = Du kannst in { $discs } Zügen gewinnen. Erzwinge zuerst einen Block und ziele auf einen { line-direction }en { line-length } durch Reihe { $row }.
clue-quiet-trap = Du kannst in { $discs } Zügen gewinnen. Beginne still, ohne direkte Drohung, und ziele auf einen { line-direction }en { line-length } durch Reihe { $row }.
clue-waiting-trap = Du kannst in { $discs } Zügen gewinnen. Zähle die sicheren Züge und lass die Gegenseite unter eine Drohung in Reihe { $row } spielen.
clue-trap-coming =
    { $discs ->
        [one] Die Gegenseite kann den Sieg in { $discs } Zug erzwingen, mit einer { line-direction }en Drohung in Reihe { $row }. Halte möglichst lange durch.
       *[other] Die Gegenseite kann den Sieg in { $discs } Zügen erzwingen, mit einer { line-direction }en Drohung in Reihe { $row }. Halte möglichst lange durch.
    }
clue-stops-trap =
    { $discs ->
        [one] Passt du nicht auf, gewinnt die Gegenseite in { $discs } Zug. Achte auf ihre { line-direction }e Linie durch Reihe { $row }.
       *[other] Passt du nicht auf, gewinnt die Gegenseite in { $discs } Zügen. Achte auf ihre { line-direction }e Linie durch Reihe { $row }.
    }
clue-make-winning-threat = Du kannst eine { line-direction }e Drohung in Reihe { $row } bauen. Bei bestem Spiel kann sie entscheiden.
clue-keep-winning-threat = Du hast eine { line-direction }e Drohung in Reihe { $row }. Bei bestem Spiel kann sie entscheiden.
clue-forces-block = Du kannst eine { line-direction }e Drohung in Reihe { $row } bauen, die sofort zum Block zwingt.
clue-makes-threat = Du kannst eine { line-direction }e Drohung in Reihe { $row } bauen, wo noch kein Stein hinkommt.
clue-stops-threat = Die Gegenseite hat zwei Steine in einer { line-direction }en Linie. Ein dritter ergäbe eine Drohung in Reihe { $row }. Nimm ihm den Platz weg.
clue-not-under = Die Gegenseite droht in Spalte { $column }, Reihe { $row }. Landet ein Stein direkt darunter, kann sie darauf einen { line-length } bilden.
clue-keeps-threat = Du drohst in Spalte { $column }, Reihe { $row }. Füllst du das Feld darunter, kann die Gegenseite blocken.
clue-most-lines =
    { $lines ->
        [one] Suche den Zug, der zu den meisten { line-length }n gehört, die du noch bilden kannst. Hier ist es einer.
       *[other] Suche den Zug, der zu den meisten { line-length }n gehört, die du noch bilden kannst. Hier sind es { $lines }.
    }
clue-long-win =
    { $turns ->
        [one] Bei bestem Spiel kannst du in { $turns } Zug die entscheidende Drohung bauen, { line-direction } in Reihe { $row }.
       *[other] Bei bestem Spiel kannst du in { $turns } Zügen die entscheidende Drohung bauen, { line-direction } in Reihe { $row }.
    }
clue-long-loss =
    { $turns ->
        [0] Bei bestem Spiel kann die { line-direction }e Drohung der Gegenseite in Reihe { $row } entscheiden.
        [1] Die Gegenseite kann im nächsten Zug die entscheidende Drohung bauen, { line-direction } in Reihe { $row }.
       *[other] Bei bestem Spiel kann die Gegenseite in { $turns } Zügen die entscheidende Drohung bauen, { line-direction } in Reihe { $row }.
    }
clue-avoids-loss =
    { $discs ->
        [one] Nach einem Fehler kannst du in { $discs } Zug verlieren, durch eine { line-direction }e Drohung in Reihe { $row }.
       *[other] Nach einem Fehler kannst du in { $discs } Zügen verlieren, durch eine { line-direction }e Drohung in Reihe { $row }.
    }
clue-only-value = Bei bestem Spiel führt jeder Zug zum Remis.
answer-win-now = Spalte { $best } bildet einen { line-direction }en { line-length }.
answer-block = Spalte { $best } blockt die Drohung in Reihe { $row }.
answer-block-is-not-enough = Spalte { $best } blockt eine Drohung. Vielleicht übersieht die Gegenseite die andere.
answer-no-safe-move = Spalte { $best } ist so gut wie jede andere. Vielleicht übersieht die Gegenseite den Sieg.
answer-holds-out = Spalte { $best } hält am längsten durch.
answer-try = Versuch Spalte { $best }.
answer-unproved = Der Zug sieht am besten aus, bewiesen ist das nicht.
answer-holds-draw = Spalte { $best } hält das Remis.
answer-wins =
    { $columns ->
        [1] Nur Spalte { $best } gewinnt.
       *[other] Spalte { $best } gewinnt am schnellsten.
    }
answer-stops-trap = Spielst du Spalte { $best }, hat die Gegenseite keinen Sieg in { $discs }.
answer-makes-winning-threat = Spalte { $best } baut eine Drohung in Spalte { $column }, Reihe { $row }.
answer-keeps-winning-threat = Das hält deine Drohung in Spalte { $column }, Reihe { $row }.
answer-forces-block = Spalte { $best } baut eine Drohung in Spalte { $column }, Reihe { $row }, und die Gegenseite muss blocken.
answer-makes-threat = Spalte { $best } baut eine Drohung in Spalte { $column }, Reihe { $row }. Die Gegenseite muss dann das Feld darunter meiden.
answer-stops-threat = Spalte { $best } besetzt das Feld, das der Gegenseite eine Drohung in Spalte { $column }, Reihe { $row } gäbe.
answer-not-under = Nach Spalte { $best } kommt die Gegenseite nicht an die Drohung in Spalte { $column }, Reihe { $row }.
answer-keeps-threat = Spalte { $best } lässt deine Drohung in Spalte { $column }, Reihe { $row } stehen.
answer-line = Die Züge beider Seiten bis zu dieser Drohung: { $line }.
answer-long-win =
    { $turns ->
        [one] Bei bestem Spiel kannst du nach { $turns } Zug in Spalte { $column }, Reihe { $row } drohen.
       *[other] Bei bestem Spiel kannst du nach { $turns } Zügen in Spalte { $column }, Reihe { $row } drohen.
    }
answer-long-loss =
    { $turns ->
        [one] Spalte { $best } hält am längsten durch. Bei bestem Spiel kann die Gegenseite nach { $turns } Zug in Spalte { $column }, Reihe { $row } drohen.
       *[other] Spalte { $best } hält am längsten durch. Bei bestem Spiel kann die Gegenseite nach { $turns } Zügen in Spalte { $column }, Reihe { $row } drohen.
    }
answer-near-win = Bestes Spiel ist etwa { $line }, dann drohst du in Spalte { $column }, Reihe { $row }.
answer-near-loss =
    { $turns ->
        [0] Spalte { $best } hält am längsten gegen die Drohung in Spalte { $column }, Reihe { $row } durch.
       *[other] Spalte { $best } hält am längsten durch. Bestes Spiel ist etwa { $line }, dann droht die Gegenseite in Spalte { $column }, Reihe { $row }.
    }

four-puzzle-range = Sieg in { $least } bis { $most }
four-puzzle-prompt = Du bist { color-noun }. Nur eine Spalte gewinnt gegen jede Abwehr.
four-puzzle-prompt-at-once = Du bist { color-noun }. Nur eine Spalte gewinnt sofort.
four-puzzle-praise = Dagegen half keine Abwehr.
four-defence = Finde die einzige Abwehr
four-defence-prompt = Du bist { color-noun }. Alle Spalten bis auf eine verlieren in höchstens drei Zügen.
four-defence-praise = Jede andere Spalte hätte verloren.
four-retry-prompt = { color-title } spielte in Zug { $number } Spalte { $column }. Finde eine bessere.
four-retry-draw = Halte das Remis
four-retry-draw-praise = Diese Spalte hält das Remis.
four-retry-win = Halte den Sieg
four-retry-win-praise = Diese Spalte hält den Sieg.
four-retry-last = Halte länger durch
four-retry-last-praise = Diese Spalte hält länger durch.
four-retry-four = Bilde einen { line-length }
four-retry-four-praise = Das ist ein { line-length }. Suche zuerst deinen eigenen Sieg.
four-retry-block = Finde den Block
four-retry-block-praise = Die Drohung ist geblockt, doch eine neue kann folgen. Frag nach jedem Zug der Gegenseite: Was droht?
four-retry-under = Spiel nicht unter die Drohung
four-retry-under-praise = So bleibt die Drohung unerreichbar. Schau auf das Feld über deinem Stein.
four-retry-trap = Sieg in 2
four-retry-escape = Stopp die Falle
four-retry-escape-praise = Jetzt hat die Gegenseite keinen Sieg in 2.
puzzle-idea-four = Die Idee: ein Vierer.
puzzle-idea-two-threats = Die Idee: zwei Drohungen auf einmal. Nur eine ließ sich blocken.
puzzle-idea-stacked-threats = Die Idee: eine Stapeldrohung. Der Block unten öffnete die Drohung oben.
puzzle-idea-zugzwang = Die Idee: keinen sicheren Zug lassen. Die Gegenseite musste unter eine Drohung spielen.
refutation-loss =
    { $discs ->
        [1] Nach Spalte { $played } gewinnt { color-noun } sofort mit { $reply }.
       *[other] Nach Spalte { $played } antwortet { color-noun } mit { $reply } und kann den Sieg in { $discs } erzwingen.
    }
refutation-draw = Nach Spalte { $played } antwortet { color-noun } mit { $reply } und kann Remis halten.
refutation-slow-win = Nach Spalte { $played } antwortet { color-noun } mit { $reply }, und dein Sieg kommt zu spät.
refutation-board-full = Nach Spalte { $played } ist das Brett voll, und niemand hat gewonnen.
